"""Writing a file or a folder whole or not at all."""

import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from styleicl.runs.ledger import is_foreign, record
from styleicl.runs.privacy import restrict

MODEL_CONFIGS = ("config.json", "adapter_config.json")


@contextmanager
def atomic_path(destination: str | os.PathLike[str], *, overwrite: bool = True) -> Iterator[Path]:
    """Yield a path to write to, which becomes `destination` only if the block succeeds.

    The path is a hidden sibling, since a rename is atomic only within one file system, and it
    keeps the suffix, which some writers take the format from. Without `overwrite`, a file that is
    there at the end raises `FileExistsError`.
    """
    target = Path(destination)
    prefix = f".partial-{zlib.crc32(os.fsencode(target.name)):08x}-"
    for leftover in target.parent.glob(f"{prefix}*"):  # from a process that was killed
        with suppress(OSError):
            leftover.unlink()
    temporary = target.with_name(f"{prefix}{secrets.token_hex(4)}{target.suffix}")
    try:
        yield temporary
        with temporary.open("r+b") as written:
            os.fsync(written.fileno())
        if target.exists():  # the user may have closed it to others
            restrict([temporary], ~target.stat().st_mode & 0o077)
        record(target)
        if overwrite:
            temporary.replace(target)
        else:
            _publish_new(temporary, target)
    finally:
        with suppress(OSError):  # gone after the rename; otherwise the first error matters more
            temporary.unlink()


def _publish_new(temporary: Path, target: Path) -> None:
    try:
        target.hardlink_to(temporary)  # unlike a rename, this fails if the name is taken
    except OSError:  # some file systems have no links, so the name is claimed first
        target.touch(exist_ok=False)
        temporary.replace(target)


@contextmanager
def atomic_folder(destination: Path) -> Iterator[Path]:
    """Yield an empty folder, which becomes `destination` only if the block succeeds."""
    temporary = destination.with_name(f".partial-{destination.name}")
    remove(temporary)  # left by a process that was killed
    temporary.mkdir()
    try:
        yield temporary
        record(*temporary.rglob("*"))
        move_folder(temporary, destination)
    finally:
        remove(temporary)


def move_folder(source: Path, destination: Path) -> None:
    """Rename a run's folder or, if the destination has the user's files, fill that one."""
    own = [path for path in source.rglob("*") if path.is_file() and not is_foreign(path)]
    own.sort(key=lambda path: path.name in MODEL_CONFIGS)  # last, since it marks a whole model
    targets = [destination / path.relative_to(source) for path in own]
    record(*targets)
    if not destination.exists():
        source.rename(destination)
        return
    for path, target in zip(own, targets, strict=True):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)
    for path in own:
        path.unlink()
    with suppress(OSError):
        source.rmdir()


def holds_model(folder: Path) -> bool:
    return any((folder / name).is_file() for name in MODEL_CONFIGS)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
