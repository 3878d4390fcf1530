"""Ollama's own interface, translated from and to OpenAI's.

Its compatible one wraps a completion's prompt in the chat template, and has no field for the
repetition penalty, which is 1.1 by default.
"""

from typing import Any

PATHS = {"completions": "../api/generate", "chat": "../api/chat"}
_OUTSIDE_OPTIONS = ("model", "prompt", "messages", "think", "format", "keep_alive")


def is_from_ollama(document: Any) -> bool:
    return bool(document.get("system_fingerprint") == "fp_ollama")


def native_body(body: dict[str, Any]) -> dict[str, Any]:
    rest = {name: value for name, value in body.items() if name != "repetition_penalty"}
    native: dict[str, Any] = {"stream": False, "truncate": False, "shift": False}
    if "prompt" in rest:
        native["raw"] = True
    if rest.pop("logprobs", None):
        native["logprobs"] = True
    if rest.pop("chat_template_kwargs", {}).get("enable_thinking") is False:
        native["think"] = False
    if effort := rest.pop("reasoning_effort", None):
        native["think"] = effort != "none" and effort
    if form := rest.pop("response_format", None):
        native["format"] = form["json_schema"]["schema"] if "json_schema" in form else "json"
    native |= {name: rest.pop(name) for name in _OUTSIDE_OPTIONS if name in rest}
    rest["num_predict"] = rest.pop("max_tokens", -1)
    given = rest.pop("options", {})
    return native | {"options": rest | given}


def compatible_reply(document: Any) -> dict[str, Any]:
    choice = {
        "finish_reason": document.get("done_reason"),
        "logprobs": {"content": document.get("logprobs")},
    }
    if message := document.get("message"):
        choice["message"] = {"content": message["content"], "reasoning": message.get("thinking")}
    else:
        choice["text"] = document["response"]
    usage = {
        "prompt_tokens": document.get("prompt_eval_count"),
        "completion_tokens": document.get("eval_count"),
    }
    return {"choices": [choice], "usage": usage}
