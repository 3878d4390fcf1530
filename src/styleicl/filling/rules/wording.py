"""Words for describing a rule."""

from collections.abc import Sequence
from decimal import Decimal

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def quoted(text: str) -> str:
    """In quotes, with control characters spelled out so that a terminal shows them."""
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + '"'


def plain(value: Decimal) -> str:
    return f"{value.normalize():f}"


def ordinal_suffix(number: int) -> str:
    return "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def ordinal(number: int) -> str:
    return f"{number}{ordinal_suffix(number)}"


def nth(index: int) -> str:
    """A Python index in words: 0 is "first", and -2 is "second to last"."""
    if index < 0:
        return "last" if index == -1 else f"{nth(-index - 1)} to last"
    return ORDINALS[index] if index < len(ORDINALS) else ordinal(index + 1)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
