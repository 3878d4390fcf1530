"""A cell's stored value, the text that stands for it, and the way back from text."""

import math
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from numbers import Number
from typing import Any, Self

from styleicl.errors import InputError

FLOAT_DIGITS = 15  # any number of so many digits comes back from a double as it was


class Shown(str):
    """The text that a cell shows, with the value that it stores."""

    __slots__ = ("stored",)
    stored: Any

    @classmethod
    def of(cls, text: str, stored: object) -> Self:
        cell = cls(text)
        cell.stored = stored
        return cell

    @property
    def exact(self) -> str:
        """The stored value in full, whatever the cell's format hides."""
        return str(self)


def text_of(value: Any) -> str:
    """A cell's value as a user would type it. A missing one is empty."""
    if isinstance(value, str):
        return str(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    if isinstance(value, datetime) and value.time() == time() and not value.tzinfo:
        return value.date().isoformat()
    if isinstance(value, float) or getattr(getattr(value, "dtype", None), "kind", "") == "f":
        return plain_digits(str(value))  # NumPy knows the shortest spelling of a float32
    if isinstance(value, Number | date | time):
        return str(value)
    if getattr(value, "shape", None) == ():  # a NumPy scalar
        return text_of(value.item())
    raise InputError(f"{value!r:.60} is no cell. Give text, a number or a date.")


def plain_digits(spelled: str) -> str:
    """A float's spelling without `.0`, and without an exponent where all its digits are known."""
    if "e" in spelled and -10 < (number := Decimal(spelled)).adjusted() <= FLOAT_DIGITS:
        return f"{number:f}"
    return "" if spelled == "nan" else spelled.removesuffix(".0")


def kind_of(value: object) -> type:
    """The type by which `parse` knows a value."""
    value = value.stored if isinstance(value, Shown) else value
    return next((kind for kind in _PARSERS if isinstance(value, kind)), str)


def parse(text: str, kind: type) -> Any:
    """The value of this kind that the text spells. Raises `ValueError` if there is none."""
    try:
        return _PARSERS[kind](text.strip()) if kind in _PARSERS else text
    except (KeyError, ArithmeticError) as error:
        raise ValueError(text) from error


def as_float(text: str, precision: Callable[[str], Any] = float) -> Any:
    """Raises `ValueError` if other digits would be stored, as for a long ID."""
    meant, stored = Decimal(text), precision(text)
    is_short = len(meant.normalize().as_tuple().digits) <= FLOAT_DIGITS
    is_kept = math.isfinite(stored) and (
        Decimal(str(stored)) == meant if is_short else int(stored) == int(meant)
    )
    if not is_kept:
        raise ValueError(text)
    return stored


def _as_int(text: str) -> int:
    return int(text.removesuffix(".0"))


_PARSERS: dict[type, Callable[[str], Any]] = {  # a subclass comes before its base
    bool: lambda text: {"true": True, "false": False}[text.lower()],
    int: _as_int,
    float: as_float,
    Decimal: Decimal,
    datetime: datetime.fromisoformat,
    date: date.fromisoformat,
    time: time.fromisoformat,
}
