"""Talking to the user: the log, progress bars and wording helpers."""

import logging
import os
import sys
from collections.abc import Iterable
from typing import Any

import regex
from tqdm import tqdm

log = logging.getLogger("styleicl")

SECONDS_BETWEEN_LINES = 30
_LINE = "{desc}: {n:,} of {total:,}{unit} in {elapsed}, {remaining} left{postfix}"


def is_main_process() -> bool:
    """Under `torchrun` or `accelerate launch`, only the first process writes and reports."""
    return os.environ.get("RANK", "0") == "0"


class _Lines(tqdm):  # type: ignore[type-arg]
    """For a log file, which has no use for bars and carriage returns."""

    _shown = 0.0

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        if (elapsed := self.format_dict["elapsed"]) >= self._shown + SECONDS_BETWEEN_LINES:
            self._shown = elapsed
            print(self, file=sys.stderr, flush=True)


def progress_bar(description: str, *, total: int, unit: str, done: int = 0) -> "tqdm[Any]":
    """A bar on a terminal. Elsewhere, a line now and then."""
    options: dict[str, Any] = {"total": total, "initial": done, "unit": f" {unit}"}
    options |= {"desc": printable(description), "disable": not is_main_process(), "smoothing": 0.05}
    if sys.stderr.isatty():
        return tqdm(mininterval=0.2, dynamic_ncols=True, **options)
    return _Lines(bar_format=_LINE, leave=False, position=0, **options)


def printable(text: str) -> str:
    """Show control characters, which could move the cursor or retitle the window, as escapes."""
    return regex.sub(r"(?!\n)[\p{Cc}\p{Bidi_Control}]", lambda match: ascii(match[0])[1:-1], text)


def first_few(names: Iterable[object], limit: int = 5) -> str:
    """`a, b, c and 12 more`, for messages about many things."""
    texts = [str(name) for name in names]
    rest = f" and {len(texts) - limit} more" if len(texts) > limit else ""
    return ", ".join(texts[:limit]) + rest


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"
