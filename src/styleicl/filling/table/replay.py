"""Going through a costly stream several times, in flat memory."""

import pickle
import tempfile
import weakref
from collections.abc import Iterator
from itertools import islice
from typing import Generic, TypeVar

Item = TypeVar("Item")

BATCH = 256


class Replay(Generic[Item]):
    """Each item is made once, when it is first needed, and then kept in a nameless file."""

    def __init__(self, items: Iterator[Item]) -> None:
        self._items, self._size = items, 0
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def __iter__(self) -> Iterator[Item]:
        position = 0
        while True:
            self._file.seek(position)
            if position < self._size:
                batch = pickle.load(self._file)
            elif batch := list(islice(self._items, BATCH)):
                pickle.dump(batch, self._file)
                self._size = self._file.tell()
            else:
                return
            position = self._file.tell()
            yield from batch
