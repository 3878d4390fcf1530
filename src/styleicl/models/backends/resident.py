"""Models that stay loaded between calls, so that filling many tables loads each of them once."""

import gc
import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from styleicl.models.interface import Model

if TYPE_CHECKING:
    from styleicl.models.backends.huggingface import TransformersBackend

T = TypeVar("T")


class Shelf(Generic[T]):
    """Keeps the two that were used last. Room is made before loading, which a cache would not."""

    SIZE = 2

    def __init__(self) -> None:
        self._kept: dict[Hashable, T] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, load: Callable[[], T]) -> T:
        with self._lock:
            if key not in self._kept:
                if len(self._kept) == self.SIZE:
                    del self._kept[next(iter(self._kept))]
                    gc.collect()  # a network's modules refer to one another
                self._kept[key] = cast(T, _TakingTurns(load()))
            self._kept[key] = self._kept.pop(key)
            return self._kept[key]

    def __len__(self) -> int:
        return len(self._kept)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


class _TakingTurns:
    """An engine has one KV cache, so threads that share it call it one at a time."""

    def __init__(self, shared: object) -> None:
        self._shared, self._turn = shared, threading.RLock()

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._shared, name)
        if not hasattr(member, "__self__"):  # not a method
            return member

        def in_turn(*arguments: Any, **options: Any) -> Any:
            with self._turn:
                return member(*arguments, **options)

        return in_turn


language_models: Shelf[Model] = Shelf()
embedders: Shelf[Any] = Shelf()


def resident_model(backend: "TransformersBackend") -> Model:
    """The model of a name or a folder. It is loaded again only if its files have changed."""
    files = file_stamps(backend.location), file_stamps(backend.base)
    key = backend.fingerprint(), backend.base_revision, files, str(backend.hardware())
    return language_models.get(key, backend.load)


def file_stamps(location: str) -> Hashable:
    """Changes when a file of the folder does. A name on the hub stands for itself."""
    if not (folder := Path(location)).is_dir():
        return location
    files = (path for path in folder.resolve().iterdir() if path.is_file())
    return frozenset((path, path.stat().st_size, path.stat().st_mtime_ns) for path in files)


def unload() -> None:
    """Free the memory of the models that `fill` and `Filler` keep loaded for their next call."""
    language_models.clear()
    embedders.clear()
    gc.collect()
