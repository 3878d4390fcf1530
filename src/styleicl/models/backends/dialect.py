"""What a request to a server holds, and how that changes when the server or its model objects."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from styleicl.models.backends.connection import Complaint
from styleicl.models.interface import Request
from styleicl.prompts.templates import ChatPrompt
from styleicl.settings.groups import ServerSettings

# Tried in turn. vLLM and transformers read the first; OpenAI and Ollama the second.
_THINKING_OFF: tuple[dict[str, Any], ...] = (
    {"chat_template_kwargs": {"enable_thinking": False}},
    {"reasoning_effort": "none"},
)
_UNSUPPORTED = re.compile("support|unknown|unrecognized|unexpected|not (permitted|allowed)|only")
# Left out, they come from the model's files. vLLM reads the first, llama.cpp and Ollama the second,
# and transformers makes a repetition penalty of the third.
PENALTIES = {
    "repetition_penalty": 1.0,
    "repeat_penalty": 1.0,
    "frequency_penalty": 0.0,
    "presence_penalty": 0.0,
}
_OPTIONAL = frozenset({*PENALTIES, "logprobs"})
_PENALIZED = "Ollama's /api/chat is out of reach, so the model's own repetition penalty applies."
_WITHOUT = {
    "max_tokens": "The server refuses max_tokens, so max_completion_tokens was sent.",
    "temperature": "The server refuses temperature 0, so it was left out and answers may vary.",
    "stop": "The server refuses stop, so it was left out.",
}


@dataclass(frozen=True)
class Dialect:
    settings: ServerSettings
    refused: frozenset[str] = frozenset()
    remedies_tried: int = 0  # against thinking
    ollama: Literal["native", "compatible"] | None = None  # which interface of it is in use

    def body(self, model: str, request: Request, *, room: bool = True) -> dict[str, Any]:
        prompt, extra = request.prompt, self.room * room
        limit = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        body: dict[str, Any] = {limit: request.max_new_tokens + extra, "temperature": 0}
        body |= PENALTIES | {"logprobs": True if self.settings.api == "chat" else 1}
        if self.settings.api == "chat":
            alone = [{"role": "user", "content": prompt}]
            body["messages"] = prompt.messages if isinstance(prompt, ChatPrompt) else alone
        else:
            body |= {"prompt": prompt, "stop": None if extra else ["\n"]}
        body |= dict.fromkeys(self.refused) | self._switch | (self.settings.extra_body or {})
        return {"model": model} | {name: value for name, value in body.items() if value is not None}

    @property
    def room(self) -> int:
        """Tokens for a thought, once nothing has switched thinking off."""
        return self.settings.thinking_tokens if self.remedies_tried > len(self._switches) else 0

    @property
    def notes(self) -> list[str]:
        notes = [_WITHOUT[field] for field in sorted(self.refused - _OPTIONAL)]
        if self.ollama == "compatible":
            notes.append(_PENALIZED)
        if self._switch:
            notes.append(f"The model's thinking was switched off with {json.dumps(self._switch)}.")
        if self.room:
            notes.append(f"The model thinks first, and was given {self.room:,} tokens for that.")
        return notes

    def against_thinking(self) -> Self | None:
        """With the next remedy. None if the last is in use."""
        spent = self.remedies_tried > len(self._switches)
        return None if spent else replace(self, remedies_tried=self.remedies_tried + 1)

    def with_room(self) -> Self:
        return replace(self, remedies_tried=len(self._switches) + 1)

    def after_complaint(self, complaint: Complaint) -> Self | None:
        """Without what the server objects to. None if that is nothing of ours."""
        ours = {*_WITHOUT, *_OPTIONAL} - self.refused - set(self.settings.extra_body or ())
        invalid = complaint.status in (400, 422)
        named = {field for field in ours if re.search(rf"\b{field}\b", complaint.text)}
        if invalid and complaint.param in named:
            return replace(self, refused=self.refused | {complaint.param})
        # A complaint may quote the whole request, so first go the fields that matter least.
        if dropped := named & _OPTIONAL:
            return replace(self, refused=self.refused | dropped)
        if not invalid:
            return None
        if named and _UNSUPPORTED.search(complaint.text.lower()):
            return replace(self, refused=self.refused | {min(named)})
        # OpenAI answers so when a hidden thought has used up the limit.
        if self._switch or "output limit was reached" in complaint.text:
            return self.against_thinking()
        return replace(self, refused=self.refused | ours & _OPTIONAL) if ours & _OPTIONAL else None

    @property
    def _switches(self) -> tuple[dict[str, Any], ...]:
        """None if the user has made a choice about thinking."""
        chosen = any(each.keys() & (self.settings.extra_body or {}) for each in _THINKING_OFF)
        return () if chosen or self.settings.api != "chat" else _THINKING_OFF

    @property
    def _switch(self) -> dict[str, Any]:
        trying = 0 < self.remedies_tried <= len(self._switches)
        return self._switches[self.remedies_tried - 1] if trying else {}
