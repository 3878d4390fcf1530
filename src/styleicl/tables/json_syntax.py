"""JSON values with their positions, so that errors name a line and edits leave the rest alone."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from styleicl.tables.limits import MAX_JSON_DEPTH
from styleicl.tables.table import Numeral

_SPACE = re.compile(r"[ \t\r\n]*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"the nesting is over the limit of {MAX_JSON_DEPTH} levels"


class Span(NamedTuple):
    value: Any
    start: int
    end: int


def skip_space(text: str, position: int) -> int:
    match = _SPACE.match(text, position)
    return match.end() if match else position


def value_at(text: str, start: int) -> Span:
    """The value that starts here. Every fault is a `JSONDecodeError`, which knows its line."""
    try:
        value, end = _DECODER.raw_decode(text, start)
        brackets = text.count("[", start, end) + text.count("{", start, end)
        if brackets > MAX_JSON_DEPTH or _SURROGATE_ESCAPE.search(text, start, end):
            _check(value, depth=1)
    except json.JSONDecodeError:
        raise
    except RecursionError:
        raise json.JSONDecodeError(_TOO_DEEP, text, start) from None
    except ValueError as error:
        raise json.JSONDecodeError(str(error), text, start) from None
    return Span(value, start, end)


def values_in(text: str) -> Iterator[Span]:
    """Values that follow each other with only white space between them."""
    position = skip_space(text, 0)
    while position < len(text):
        yield (span := value_at(text, position))
        position = skip_space(text, span.end)


def items_at(text: str, start: int, *, is_whole_text: bool = False) -> Iterator[Span]:
    """The items of the list that starts here, one at a time."""
    position = skip_space(text, start + 1)
    while not text.startswith("]", position):
        yield (item := value_at(text, position))
        position = skip_space(text, item.end)
        if text.startswith(",", position):
            position = skip_space(text, position + 1)
        elif not text.startswith("]", position):
            raise json.JSONDecodeError("Expecting ',' or ']'", text, position)
    if is_whole_text and (rest := skip_space(text, position + 1)) < len(text):
        raise json.JSONDecodeError("more follows the end of the list", text, rest)


def members_at(text: str, start: int) -> Iterator[tuple[Span, Span]]:
    """The keys and values of the object that starts here, which must be valid."""
    position = skip_space(text, start + 1)
    while text[position] != "}":
        key = value_at(text, position)
        value = value_at(text, skip_space(text, skip_space(text, key.end) + 1))
        yield key, value
        position = skip_space(text, value.end)
        position = skip_space(text, position + (text[position] == ","))


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(members)
    if len(result) < len(members):
        for key, value in members:
            if value is not result[key] and value != result[key]:
                raise ValueError(f"the key {key!r} has two values")
    return result


def _check(value: object, depth: int) -> None:
    if isinstance(value, str) and _SURROGATE.search(value):
        raise ValueError("a \\u escape is only half of a character")
    if isinstance(value, list | dict):
        if depth > MAX_JSON_DEPTH:
            raise ValueError(_TOO_DEEP)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, depth + 1)


_DECODER = json.JSONDecoder(
    parse_int=Numeral, parse_float=Numeral, object_pairs_hook=_without_repeats, strict=False
)
