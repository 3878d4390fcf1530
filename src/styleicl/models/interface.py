"""What the rest of the package asks of a model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from styleicl.errors import InputError
from styleicl.prompts.context import ContextWindow
from styleicl.prompts.templates import PromptFormat
from styleicl.prompts.tokenizer import TextTokenizer

REFUSED = "The server refused the request, which counts as a miss."
TOO_LONG = "The request is too long for the server's context."
SHORTENED = "Some prompts show fewer examples, so that they fit the server's context."


@dataclass(frozen=True)
class Request:
    prompt: str
    max_new_tokens: int
    draft: str | None = None  # a guess at the completion: it changes the speed, never the answer
    forced: str | None = None  # a completion to score, in place of writing one
    multiline: bool = False  # a line break does not end the answer
    # The same with fewer examples, if there is such a one, for a server that finds this too long.
    shorter: "Callable[[], Request | None] | None" = field(default=None, compare=False)


@dataclass(frozen=True)
class Answer:
    text: str  # as written: not stripped, and not unescaped
    stopped: bool  # False if the length limit ended it
    log_probability: float  # of all its tokens, the stop included; zero if a server gives none
    notes: Sequence[str] = ()  # what the user should know of how it came about, in sentences


class Unfinished(InputError):
    """A batch failed part of the way through. These answers did come."""

    def __init__(self, message: str, answers: Mapping[Request, Answer]) -> None:
        super().__init__(message)
        self.answers = answers


class Model(Protocol):
    def generate(self, requests: Sequence[Request]) -> list[Answer]:
        """Decode greedily, up to EOS or, unless the request is multiline, a line break."""

    def score(self, completions: Sequence[tuple[str, str]]) -> list[float]:
        """For each prompt and completion, the log probability of the completion and its stop."""

    def batching_key(self, request: Request) -> Any:
        """Requests are answered fastest in the order of this key."""


class Backend(ContextWindow, Protocol):
    """A model wherever it lives, and all that can be known of it before it is loaded."""

    name: str
    max_length: int
    prompt_format: Mapping[str, Any]  # what styleicl saved with it, if styleicl trained it

    @property
    def tokens(self) -> TextTokenizer | None: ...
    def template(self, asked: PromptFormat | None) -> PromptFormat: ...
    def template_note(self, asked: PromptFormat | None) -> str | None: ...
    def count_tokens(self, text: str) -> int: ...
    def can_write(self, texts: Sequence[str]) -> list[bool]: ...
    def trained_pairs(self) -> frozenset[str]: ...
    def fingerprint(self) -> str: ...
    def hardware(self) -> dict[str, str] | None: ...
    def code_path(self) -> str | None: ...
    def load(self) -> Model: ...
