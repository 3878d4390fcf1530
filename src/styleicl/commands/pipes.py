"""`-` for standard input and output. A table is read more than once, so it is kept in a file."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from styleicl.errors import InputError


def is_pipe(given: Any) -> bool:
    return isinstance(given, str | os.PathLike) and os.fspath(given) == "-"


@contextmanager
def piped_in() -> Iterator[Path]:
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError("- stands for standard input, but nothing is piped to it.")
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, "standard input")).open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        yield path


@contextmanager
def piped_out() -> Iterator[Path]:
    """Nothing is sent unless the block succeeds."""
    with tempfile.TemporaryDirectory() as folder:
        yield (path := Path(folder, "standard output"))
        if path.exists():
            with path.open("rb") as file:
                shutil.copyfileobj(file, sys.stdout.buffer)
            sys.stdout.buffer.flush()
