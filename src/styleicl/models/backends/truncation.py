"""Noticing that a server has cut a prompt, which some do without a word.

The tokenizer is unknown, so the count of tokens that a server reports says little by itself.
But a prompt that was read whole gets a larger count when words are put before it.
"""

import threading
from collections.abc import Callable
from typing import Any

Body = dict[str, Any]

_PADDING = "number " * 16
_LEAST_GROWTH = 8  # tokens
_ALWAYS_FITS = 128  # bytes


class TruncationCheck:
    """Asks again only for a prompt that is longer than all those that were found whole."""

    def __init__(self, count: Callable[[Body], int | None]) -> None:
        """`count` gives the server's count of a request's prompt, or None if it is refused."""
        self._count = count
        self._whole_bytes = self._whole_tokens = 0
        self._cuts: bool | None = None  # whether this server does, once that is known
        self._lock = threading.Lock()

    def was_cut(self, body: Body, tokens: int | None) -> bool:
        texts = [turn["content"] for turn in body.get("messages", ())] or [body["prompt"]]
        size = len("".join(texts).encode())
        with self._lock:
            if not tokens or size < _ALWAYS_FITS or self._cuts is False:
                return False
            if not self._cuts and size <= self._whole_bytes and tokens <= self._whole_tokens:
                return False
            padded = self._count(_padded(body))
            if padded is None or padded >= tokens + _LEAST_GROWTH:
                self._whole_bytes = max(size, self._whole_bytes)
                self._whole_tokens = max(tokens, self._whole_tokens)
                return False
            if self._cuts is None:  # some servers give one number for any prompt
                self._cuts = (self._count(_shortest(body)) or 0) < tokens
            return self._cuts


def _padded(body: Body) -> Body:
    """At the start of the oldest turn, which is the first to go."""
    if "prompt" in body:
        return body | {"prompt": _PADDING + body["prompt"]}
    turns = [dict(turn) for turn in body["messages"]]
    first = next(turn for turn in turns if turn["role"] != "system")
    first["content"] = _PADDING + first["content"]
    return body | {"messages": turns}


def _shortest(body: Body) -> Body:
    turn = {"role": "user", "content": "a"}
    return body | ({"prompt": "a"} if "prompt" in body else {"messages": [turn]})
