"""What the rest of the package asks of a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Request:
    prompt: str
    max_new_tokens: int
    draft: str | None = None  # a guess at the completion: it changes the speed, never the answer


@dataclass(frozen=True)
class Answer:
    text: str  # as written: not stripped, line breaks still escaped
    stopped: bool  # False if the length limit ended it
    log_probability: float  # of all its tokens, the stop included


class Model(Protocol):
    def generate(self, requests: Sequence[Request]) -> list[Answer]:
        """Decode greedily, up to a line break (causal) or EOS."""

    def score(self, completions: Sequence[tuple[str, str]]) -> list[float]:
        """For each prompt and completion, the log probability of the completion and its stop."""

    def batching_key(self, request: Request) -> Any:
        """Requests are answered fastest in the order of this key."""
