"""What a command would have printed, gathered and worded for the page."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from styleicl.console import log
from styleicl.errors import InputError

_CONTROLS = {
    "--encoding": "“Encoding”",
    "--input-column": "“Read from”",
    "--instruction": "“Instruction”",
    "--labels": "“Labels”",
    "--lookup": "“Reference table”",
    "--min-confidence": "“Least confidence”",
    "--model": "“Model”",
    "--no-header": "“The first row holds headings”",
    "--plain-dates": "this format",
    "--sheet": "“Sheet”",
}
_QUOTED = r"""(?<!\w)(?:'[^']*'|"[^"]*")"""  # the user's own text, which may look like a flag
_FLAG = re.compile(rf"{_QUOTED}|(?<![\w-])(--[a-z][a-z-]+)")
_SENTENCE = re.compile(rf"(?:{_QUOTED}|.)+?(?:\.\s+|$)", re.DOTALL)


@contextmanager
def gathered_warnings() -> Iterator[list[str]]:
    """Of this thread alone, since another may be at work on another tab's table."""
    warnings: list[str] = []
    thread = threading.get_ident()

    class Gatherer(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread and (text := reworded(record.getMessage())) not in warnings:
                warnings.append(text)

    log.addHandler(handler := Gatherer(logging.WARNING))
    try:
        yield warnings
    finally:
        log.removeHandler(handler)


def message_of(error: Exception) -> str:
    if isinstance(error, InputError):
        return reworded(str(error))
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}."
    return f"styleicl failed with {type(error).__name__}: {error}. The terminal has the details."


def reworded(message: str) -> str:
    """With the page's controls for the command's flags, and no advice to use one that it lacks."""

    def can_be_followed(sentence: str) -> bool:
        return set(_FLAG.findall(sentence)) <= {"", *_CONTROLS}

    def control(found: re.Match[str]) -> str:
        return _CONTROLS.get(found[1], found[1][2:].replace("-", " ")) if found[1] else found[0]

    finding, *advice = _SENTENCE.findall(message) or [""]
    return _FLAG.sub(control, "".join([finding, *filter(can_be_followed, advice)])).strip()


def with_own_name(message: str, path: Path, name: str) -> str:
    """Messages name the kept file, which the user knows by another name."""
    return message.replace(str(path), name)


@contextmanager
def naming(path: Path, name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(with_own_name(str(error), path, name)) from None
