"""What the rest of the package asks of a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from styleicl.errors import InputError


@dataclass(frozen=True)
class Request:
    prompt: str
    max_new_tokens: int
    draft: str | None = None  # a guess at the completion: it changes the speed, never the answer
    forced: str | None = None  # a completion to score, in place of writing one


@dataclass(frozen=True)
class Answer:
    text: str  # as written: not stripped, line breaks still escaped
    stopped: bool  # False if the length limit ended it
    log_probability: float  # of all its tokens, the stop included


class Unfinished(InputError):
    """A batch failed part of the way through. These answers did come."""

    def __init__(self, message: str, answers: Mapping[Request, Answer]) -> None:
        super().__init__(message)
        self.answers = answers


class Model(Protocol):
    def generate(self, requests: Sequence[Request]) -> list[Answer]:
        """Decode greedily, up to a line break (causal) or EOS."""

    def score(self, completions: Sequence[tuple[str, str]]) -> list[float]:
        """For each prompt and completion, the log probability of the completion and its stop."""

    def batching_key(self, request: Request) -> Any:
        """Requests are answered fastest in the order of this key."""
