"""Frozen dataclasses to JSON values and back, by their type hints.

A part of a rule is tagged with its class's name. No other class can be named by a file.
"""

import dataclasses
import json
import math
from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from styleicl.filling.rules.node import NODES, Node

TAG, WIDTH = "is", 100


class MisfitError(ValueError):
    """A value is not what its place in the file calls for."""


def encode(value: Any) -> Any:
    """Fields that have their defaults are left out."""
    if dataclasses.is_dataclass(value):
        tag: dict[str, Any] = {TAG: type(value).__name__} if isinstance(value, Node) else {}
        fields = (each for each in dataclasses.fields(value) if each.compare)
        given = ((each, getattr(value, each.name)) for each in fields)
        return tag | {each.name: encode(held) for each, held in given if held != each.default}
    if isinstance(value, frozenset):
        return sorted(map(encode, value))
    if isinstance(value, tuple):
        return [encode(each) for each in value]
    return str(value) if isinstance(value, Decimal) else value


def decode(kind: Any, value: Any, place: str) -> Any:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        if value is None and NoneType in parts:
            return None
        *others, last = (part for part in parts if part is not NoneType)
        for part in others:
            try:
                return decode(part, value, place)
            except MisfitError:
                continue
        return decode(last, value, place)
    if origin in (tuple, frozenset) and isinstance(value, list):
        kinds = parts if origin is tuple and ... not in parts else parts[:1] * len(value)
        if len(kinds) == len(value):
            pairs = enumerate(zip(kinds, value, strict=True))
            return origin([decode(part, each, f"{place}[{at}]") for at, (part, each) in pairs])
    elif dataclasses.is_dataclass(origin) or origin is Node:
        if isinstance(value, dict):
            return _instance(origin, dict(value), place)
    elif origin is Decimal:
        if isinstance(value, str) and Decimal(value).is_finite():
            return Decimal(value)
    elif origin is float:
        if type(value) in (int, float) and math.isfinite(value):
            return value
    elif value in parts if origin is Literal else type(value) is origin:
        return value
    elif origin in (int, bool) and value in (0, 1) and isinstance(value, int):
        return value  # Python takes either for the other
    raise MisfitError(f"{place} cannot be {json.dumps(value):.40}")


def _instance(kind: Any, given: dict[str, Any], place: str) -> Any:
    if issubclass(kind, Node):
        name = str(given.pop(TAG, None))
        if name not in NODES or not issubclass(NODES[name], kind):
            raise MisfitError(f"{place} is {name!r:.40}, which is no known {kind.__name__}")
        kind = NODES[name]
    hints, required = _fields(kind)
    for name in given.keys() - hints.keys():
        raise MisfitError(f"{place} has the unknown field {name!r:.40}")
    for name in required - given.keys():
        raise MisfitError(f"{place} lacks {name!r}")
    return kind(**{name: decode(hints[name], given[name], f"{place}.{name}") for name in given})


@cache
def _fields(kind: Any) -> tuple[dict[str, Any], set[str]]:
    hints, fields = get_type_hints(kind), [f for f in dataclasses.fields(kind) if f.compare]
    required = {f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING}
    return {each.name: hints[each.name] for each in fields}, required


def readable(value: Any, indent: str = "") -> str:
    """JSON in which whatever fits a line has one, so that a diff shows what changed."""
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list) or len(indent + line) <= WIDTH:
        return line
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + readable(v, inner) for v in value) + f"\n{indent}]"
    items = (f"{inner}{readable(key)}: {readable(each, inner)}" for key, each in value.items())
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"
