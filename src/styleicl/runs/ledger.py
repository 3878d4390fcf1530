"""The list of files that a run wrote, by which they are told from the user's."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

LEDGER = ".written"


class Ledger:
    """One name on each line, added before its file appears, so that a kill loses none."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))  # noqa: PTH100 (links must stay as they are)
        self._path = folder / LEDGER
        lines = self._path.read_bytes().splitlines() if self._path.exists() else []
        # A full disk may have cut a line short.
        self._names = {json.loads(line) for line in lines if line[1:].endswith(b'"')}

    def files(self) -> list[Path]:
        """Those that still exist. An edited list cannot name any outside the folder."""
        names = (Path(name) for name in sorted(self._names))
        inside = (
            self.folder / name for name in names if not name.anchor and ".." not in name.parts
        )
        return [path for path in inside if path.is_file()]

    def add(self, paths: Iterable[Path]) -> None:
        if new := {name for path in paths if (name := self._name(path))} - self._names:
            with self._path.open("a", encoding="ascii") as file:
                file.writelines(f"\n{json.dumps(name)}" for name in sorted(new))
            self._names |= new

    def lacks(self, path: Path) -> bool:
        return (name := self._name(path)) is not None and name not in self._names

    def clear(self) -> None:
        self._path.write_bytes(b"")
        self._names.clear()

    def _name(self, path: Path) -> str | None:
        path = Path(os.path.abspath(path))  # noqa: PTH100
        inside = path.is_relative_to(self.folder)
        return path.relative_to(self.folder).as_posix() if inside else None


_open: list[Ledger] = []  # `compare` has runs inside its own


@contextmanager
def recording(ledger: Ledger) -> Iterator[None]:
    _open.append(ledger)
    try:
        yield
    finally:
        _open.remove(ledger)


def record(*paths: Path) -> None:
    """As the own files of any open run in whose folder they lie."""
    for ledger in _open:
        ledger.add(paths)


def is_foreign(path: Path) -> bool:
    return any(ledger.lacks(path) for ledger in _open)
