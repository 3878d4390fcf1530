"""Writing a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def atomic_path(destination: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a path to write to, which becomes `destination` only if the block succeeds.

    The path is a hidden sibling, since a rename is atomic only within one file system, and it
    keeps the suffix, which some writers take the format from.
    """
    target = Path(destination)
    temporary = target.with_name(f".partial-{secrets.token_hex(6)}{target.suffix}")
    try:
        yield temporary
        with temporary.open("r+b") as written:
            os.fsync(written.fileno())
        temporary.replace(target)
    finally:
        with suppress(OSError):  # gone after the rename; otherwise the first error matters more
            temporary.unlink()
