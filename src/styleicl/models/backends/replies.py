"""Reading a server's reply: the answer, apart from any thought, and how it ended."""

import re
from dataclasses import dataclass
from typing import Any

from styleicl.models.backends.ollama import is_from_ollama
from styleicl.models.interface import REFUSED, TOO_LONG, Answer, Request
from styleicl.prompts.thoughts import after_thought, mentions_thought, opened_thought

_NORMAL_ENDS = ("stop", "eos", "eos_token", "end_turn", "stop_sequence", "complete")
_LENGTH_ENDS = ("length", "max_tokens", "model_length")
_REFUSALS = ("content_filter", "refusal", "safety", "recitation", "prohibited_content")
# gpt-oss writes in channels. A server that skips special tokens leaves only their names.
_CHANNEL = re.compile(r"<\|channel|assistantfinal")
_FINAL = re.compile(r"(?s)(?:<\|channel\|>\s*final.*?<\|message\|>|assistantfinal)(.*)")
_END_OF_CHANNEL = re.compile(r"<\|(?:return|end|start)\|>")
_CONTEXT_STEP = 256  # context sizes are multiples of it
_SURE = -1e-9  # since a log probability of zero stands for none


class BrokenReply(Exception):
    """The server said "OK", but did not give a whole answer."""


class EmptyAnswer(BrokenReply):
    """The model is said to have stopped at once: possible, but worth asking again."""


class Refused(BrokenReply):
    """The server or its model declines this one request."""

    answer = Answer("", stopped=True, log_probability=0.0, notes=(REFUSED,))


class TooLong(Exception):
    """The server's context cannot hold this request."""

    answer = Answer("", stopped=False, log_probability=0.0, notes=(TOO_LONG,))


@dataclass(frozen=True)
class Reply:
    request: Request
    text: str  # after any thought
    reason: str
    tokens: int | None
    prompt_tokens: int | None
    room: int  # what the limit allowed beyond the request's
    thought: bool
    log_probability: float
    from_ollama: bool

    @property
    def at_limit(self) -> bool:
        return self.reason in _LENGTH_ENDS

    @property
    def ended(self) -> bool:
        return not self.at_limit or self._breaks_line

    @property
    def filled_the_context(self) -> bool:
        """llama.cpp then stops as if at our limit, but sooner."""
        if self.ended or not (self.tokens and self.prompt_tokens):
            return False
        early = self.tokens < self.request.max_new_tokens + self.room
        return early and (self.prompt_tokens + self.tokens + 2) % _CONTEXT_STEP <= 4

    @property
    def lost_to_thinking(self) -> bool:
        return self.thought and not self._breaks_line and (self.at_limit or not self.text)

    @property
    def _breaks_line(self) -> bool:
        return "\n" in self.text and not self.request.multiline

    def answer(self) -> Answer:
        line = self.text if self.request.multiline else self.text.partition("\n")[0]
        if not self._breaks_line:
            limit = self.request.max_new_tokens
            cut_early = self.at_limit and self.tokens and self.tokens < limit
            if cut_early or self.reason not in (*_NORMAL_ENDS, *_LENGTH_ENDS):
                raise BrokenReply(f"its reply was cut off (finish_reason: {self.reason})")
            if not line.strip() and not self.thought:
                own = self.tokens and not self.at_limit
                raise (EmptyAnswer if own else BrokenReply)("its reply was empty")
        return Answer(line, self.ended, self.log_probability)


def read_reply(document: Any, request: Request, room: int) -> Reply:
    choice = document["choices"][0]
    reason, message = str(choice.get("finish_reason")).lower(), choice.get("message") or {}
    if reason in _REFUSALS or message.get("refusal"):
        raise Refused
    text = (message.get("content") if message else choice["text"]) or ""
    if isinstance(text, list):  # in parts, of which a thought may be one
        text = "".join(part["text"] for part in text if part["type"] == "text")
    tokens = (usage := document.get("usage") or {}).get("completion_tokens")
    thought = bool(
        message.get("reasoning")
        or message.get("reasoning_content")
        or (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
        # A thought that the server hides shows only as tokens without text.
        or (reason in _LENGTH_ENDS and not text.strip() and (tokens or 0) >= request.max_new_tokens)
    )
    if _CHANNEL.search(text) and not _CHANNEL.search(request.prompt):
        final = _FINAL.search(text)
        text, *after = _END_OF_CHANNEL.split(final[1] if final else "")
        thought, reason = True, "stop" if after else reason
    elif not mentions_thought(request.prompt):
        rest = after_thought(text)
        if rest is not None or opened_thought(text):
            text, thought = rest or "", True
    if (message or thought) and text.partition("\n")[0].strip() == "":
        text = text.lstrip()
    # After a thought, a model is sure of whatever it has concluded.
    chance = 0.0 if thought else _log_probability(choice.get("logprobs") or {}, request.multiline)
    counts = tokens, usage.get("prompt_tokens"), room
    return Reply(request, text, reason, *counts, thought, chance, is_from_ollama(document))


def _log_probability(logprobs: Any, multiline: bool) -> float:
    """Up to the answer's end. llama.cpp gives completions the form that others give to chat."""
    pairs = [(each["token"], each["logprob"]) for each in logprobs.get("content") or ()] or list(
        zip(logprobs.get("tokens") or (), logprobs.get("token_logprobs") or (), strict=False)
    )
    total, text = 0.0, ""
    for token, value in pairs:
        if value is None:
            return 0.0
        total, text = total + value, text + token
        if "\n" in text.lstrip() and not multiline:
            break
    return min(total, _SURE) if pairs else 0.0
