"""A workbook's cell with its format, and the way back from an answer to such a cell."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import permutations
from typing import Any, NamedTuple, Self

from styleicl.tables.values import Shown, text_of
from styleicl.tables.workbook.date_formats import MONTHS
from styleicl.tables.workbook.number_formats import show

_MONTH_NUMBERS = {month[:3]: number for number, month in enumerate(MONTHS, 1)}
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?")  # Excel keeps only 15 digits


class Style(NamedTuple):
    number: str = ""
    code: str = "General"


class Formatted(Shown):
    __slots__ = ("style",)
    style: Style

    @classmethod
    def value(cls, stored: object, style: Style) -> Self:
        """A format that shows nothing must not make a cell look free to fill."""
        cell = cls.of(show(stored, style.code) or show(stored), stored)
        cell.style = style
        return cell

    @classmethod
    def text(cls, stored: str, style: Style) -> str:
        return (
            stored if not stored or show(stored, style.code) == stored else cls.value(stored, style)
        )

    @property
    def exact(self) -> str:
        stored, code = self.stored, self.style.code
        if isinstance(stored, datetime):
            return str(stored) if "h" in code.lower() else text_of(stored)
        if isinstance(stored, timedelta):
            return show(stored, "[h]:mm:ss")
        if not isinstance(stored, float):
            return show(stored)
        # Zeros that pad a whole number make it a code, such as a ZIP code, and belong to it.
        plain, digits = show(stored), re.sub(r"\D", "", self)
        return digits if "." not in self and digits.lstrip("0") == plain else plain


def like(text: str, typed: Sequence[Formatted]) -> Formatted | None:
    """The value that the text spells or shows, in the style of one of these cells."""
    for cell in typed:
        for value in _meanings(text, cell.stored):
            if (made := Formatted.value(value, cell.style)) == text:
                return made
    for cell in typed:
        for value in _meanings(text, cell.stored):
            made = Formatted.value(value, cell.style)
            if _is_spelled(text, made):
                return made
    return None


def _is_spelled(text: str, cell: Formatted) -> bool:
    if isinstance(cell.stored, date | time):
        with suppress(ValueError):
            return bool(type(cell.stored).fromisoformat(text) == cell.stored)
    if isinstance(cell.stored, float) and _PLAIN_NUMBER.fullmatch(text):
        return cell.stored == float(text)
    return text.upper() == cell.exact


def _meanings(text: str, sample: Any) -> Iterator[Any]:
    """What the text might stand for, among values like the sample."""
    if isinstance(sample, bool):
        yield from (True, False)
    elif isinstance(sample, float):
        with suppress(ValueError):
            number = float(re.sub(r"[^\d.]", "", text) + ("e-2" if "%" in text else ""))
            yield from (number, -number) if number < 1e15 else ()
    elif not isinstance(sample, str):
        with suppress(ValueError):
            yield datetime.fromisoformat(text).replace(tzinfo=None)
        yield from _moments(text, sample)


def _moments(text: str, sample: date | time | timedelta) -> Iterator[date | time | timedelta]:
    """A time or a duration, or a date in any order that a time may follow."""
    parts = re.findall(r"\d{1,4}|" + "|".join(_MONTH_NUMBERS), text)[:6]
    numbers = [_MONTH_NUMBERS.get(part) or int(part) for part in parts]
    if not isinstance(sample, date):
        hour, minute, second = (*numbers, 0, 0, 0)[:3]
        if isinstance(sample, timedelta):
            yield timedelta(hours=hour, minutes=minute, seconds=second)
        elif hour < 24 and max(minute, second) < 60:
            yield from (time((hour + half) % 24, minute, second) for half in (0, 12))
        return
    hour, minute, second = (*numbers[3:], 0, 0, 0)[:3]
    has_day = len(numbers) > 2
    for year, month, day in permutations(numbers[:3] if has_day else [*numbers, 1], 3):
        if year < 100:  # of the centuries, the one that is nearest to the typed cell
            year += round((sample.year - year) / 100) * 100
        with suppress(ValueError):
            if year > 1900 and (has_day or day == 1) and re.search(rf"{year % 100:02}", text):
                for half in (0, 12):
                    yield datetime(year, month, day, (hour + half) % 24, minute, second)
