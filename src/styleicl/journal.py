"""Finished pieces of a long job, kept as they come, so that a killed job can go on."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any


class Journal:
    """An append-only file of JSON lines. A line that a kill cut short does not count."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._whole_bytes: int | None = None

    def __iter__(self) -> Iterator[Any]:
        return map(json.loads, self._whole_lines())

    def append(self, entry: Any) -> None:
        if self._whole_bytes is None:
            self._whole_bytes = sum(map(len, self._whole_lines()))
        line = json.dumps(entry).encode() + b"\n"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.truncate(self._whole_bytes)
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        self._whole_bytes += len(line)

    def _whole_lines(self) -> Iterator[bytes]:
        if self.path.exists():
            with self.path.open("rb") as file:
                yield from (line for line in file if line.endswith(b"\n"))
