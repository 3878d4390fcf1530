"""Outputs hold the user's rows, so they are open to no more people than the inputs are."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_GROUP, _OTHERS = stat.S_IRWXG, stat.S_IRWXO


def closed_to(inputs: object, folder: Path) -> int:
    """The permission bits that outputs in the folder must lack. Of `inputs`, only paths count."""
    listed = inputs if isinstance(inputs, list | tuple) else [inputs]
    paths = (os.path.expanduser(each) for each in listed if isinstance(each, str | os.PathLike))  # noqa: PTH111
    bits, group = 0, folder.stat().st_gid
    for given in map(Path, paths):
        with suppress(OSError, ValueError):  # a name on the hub, or of a built-in set
            for status in map(Path.stat, [given, *given.rglob("[!.]*")]):
                if not status.st_mode & stat.S_IROTH:
                    shared = status.st_mode & stat.S_IRGRP and status.st_gid == group
                    bits |= _OTHERS if shared else _OTHERS | _GROUP
    return bits


def restrict(paths: Iterable[Path], bits: int) -> None:
    for path in paths if bits else ():
        with suppress(OSError):  # someone else's, or a file system without permissions
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~bits)
