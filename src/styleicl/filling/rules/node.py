"""The one base of everything in a rule."""

import dataclasses
from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar, dataclass_transform

NODES: dict[str, type["Node"]] = {}  # by the names of their classes


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
class Node:
    """A subclass is a frozen dataclass, and is registered under its name.

    Its fields hold text, numbers, None, other nodes and tuples of these. They say all that it
    does, so a rule can be compared, pickled, saved and exported.
    """

    _names: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        made: Any = dataclasses.dataclass(frozen=True, eq=False)(cls)
        cls._names = tuple(each.name for each in dataclasses.fields(made) if each.compare)
        if NODES.setdefault(cls.__name__, cls).__module__ != cls.__module__:
            raise TypeError(f"Two parts of a rule are called {cls.__name__}.")

    def fields(self) -> dict[str, Any]:
        """The arguments that make an equal node."""
        return {name: getattr(self, name) for name in self._names}

    def walk(self) -> Iterator["Node"]:
        """This node, and all that are inside it."""
        yield self
        for value in self._key[1:]:
            for each in value if isinstance(value, tuple) else (value,):
                if isinstance(each, Node):
                    yield from each.walk()

    @cached_property
    def _key(self) -> tuple[Any, ...]:
        return (type(self), *[getattr(self, name) for name in self._names])

    @cached_property
    def _hash(self) -> int:
        return hash(self._key)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Node) and self._key == other._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._key[1:]  # without what it has cached
