"""Writing a date or a time, one field at a time."""

from calendar import monthrange
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cache, cached_property, partial
from itertools import product
from typing import Any

from babel import Locale

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Choice, Op, Texts
from styleicl.filling.rules.ops.moments import LANGUAGES, Moment, as_date, names
from styleicl.filling.rules.wording import ORDINALS, ordinal

_FISCAL_STARTS = (("April", 4), ("July", 7), ("October", 10))
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


def _week(day: date) -> int:
    """Weeks start on Sunday, and the first has 1 January."""
    return (day.timetuple().tm_yday + day.replace(month=1, day=1).isoweekday() % 7 + 6) // 7


def _half(seconds: int) -> str:
    return "AM" if seconds < 43200 else "PM"


def _fiscal_year(start: int, lag: int, day: date) -> int:
    return day.year + (day.month >= start) - lag


def _fiscal_quarter(start: int, month: int) -> int:
    return (month - start) % 12 // 3 + 1


# Each is worked out from one field of a Moment, or from its whole date.
PARTS: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "year": ("year", int),
    "month": ("month", int),
    "day": ("day", int),
    "quarter": ("month", lambda month: (month + 2) // 3),
    "half of the year": ("month", lambda month: (month + 5) // 6),
    "next year": ("year", lambda year: year + 1),
    "decade": ("year", lambda year: year // 10 * 10),
    "last year of the decade": ("year", lambda year: year // 10 * 10 + 9),
    "next decade": ("year", lambda year: year // 10 * 10 + 10),
    "century": ("year", lambda year: (year + 99) // 100),
    "week of the month": ("day", lambda day: (day + 6) // 7),
    "weekday or weekend": ("date", lambda day: ("weekday", "weekend")[day.weekday() > 4]),
    "ISO week": ("date", lambda day: day.isocalendar().week),
    "days in the month": ("date", lambda day: monthrange(day.year, day.month)[1]),
    "Julian day": ("date", lambda day: day.toordinal() + 1721425),
    "ISO year": ("date", lambda day: day.isocalendar().year),
    "week as spreadsheets count it": ("date", _week),
    "day of the year": ("date", lambda day: day.timetuple().tm_yday),
    "weekday from 1 for Monday": ("date", date.isoweekday),
    "weekday from 1 for Sunday": ("date", lambda day: day.isoweekday() % 7 + 1),
    "minute": ("seconds", lambda seconds: seconds // 60 % 60),
    "second": ("seconds", lambda seconds: seconds % 60),
    "AM/PM": ("seconds", _half),
    "A/P": ("seconds", lambda seconds: _half(seconds)[0]),
    "a.m./p.m.": ("seconds", lambda seconds: _half(seconds)[0].lower() + ".m."),
    "minutes since midnight": ("seconds", lambda seconds: seconds // 60),
    "seconds since midnight": ("seconds", int),
    "fraction of a second": ("fraction", str),
} | {
    f"year that starts in {name}, named by its {end}": ("date", partial(_fiscal_year, month, lag))
    for name, month in _FISCAL_STARTS
    for lag, end in enumerate(("end", "start"))
}
PARTS |= {
    f"quarter of a year that starts in {name}": ("month", partial(_fiscal_quarter, month))
    for name, month in _FISCAL_STARTS
}
STYLES: dict[str, tuple[str, Callable[[Any], str]]] = {
    "": ("{}", str),
    "2-digit": ("2-digit {}", lambda number: f"{number % 100:02}"),
    "3-digit": ("3-digit {}", lambda number: f"{number:03}"),
    "ordinal": ("ordinal {}", ordinal),
    "words": ("{} in words", lambda number: ORDINALS[number - 1]),
    "roman": ("{} in Roman numerals", lambda number: _ROMAN[number - 1]),
}


class DateField(Op):
    role = "field"
    part: str
    style: str = ""

    def run(self, moment: Moment) -> str | None:
        source, get = PARTS[self.part]
        value = as_date(moment) if source == "date" else getattr(moment, source)
        return None if value is None or value == "" else STYLES[self.style][1](get(value))

    def words(self, of: str) -> str:
        return of + STYLES[self.style][0].format(self.part)

    @cached_property
    def choice(self) -> Choice | None:
        kind = {"month": "dates", "day": "dates", "minute": "times", "second": "times"}
        if self.part in kind and self.style in ("", "2-digit"):
            return Choice(f"zeros in {kind[self.part]}", bool(self.style))
        return None

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> list[Op]:
        return _fields(all(moment.seconds is not None for moment in values))


@cache
def _fields(timed: bool) -> list[Op]:
    found: list[Op] = []
    for part, style in product(PARTS, STYLES):
        name = STYLES[style][0].format(f"fiscal {part.split()[0]}" if "starts in" in part else part)
        if name in COSTS["date field"] and (timed or PARTS[part][0] not in ("seconds", "fraction")):
            found.append(DateField(part, style, cost=COSTS["date field"][name]))
    return found


class DateName(Op):
    role = "field"
    part: str  # "month" or "weekday"
    length: str  # "full", "short" or "2-letter"
    language: str = "en"

    @cached_property
    def names(self) -> tuple[str, ...]:
        """From January, or from Monday."""
        short = self.length != "full"
        found = names("months" if self.part == "month" else "days", self.language, short)
        return tuple(name[:2] for name in found) if self.length == "2-letter" else found

    def run(self, moment: Moment) -> str | None:
        if self.part == "month":
            return self.names[moment.month - 1] if moment.month else None
        return self.names[day.weekday()] if (day := as_date(moment)) else None

    def words(self, of: str) -> str:
        language = f"{Locale(self.language).english_name} " * (self.language != "en")
        length = f"{self.length} " * (self.length != "full")
        return f"{of}{length}{language}{'month name' if self.part == 'month' else 'weekday'}"

    @cached_property
    def choice(self) -> Choice | None:
        weight = COSTS["agreement"]["month name"]
        return Choice("zeros in dates", False, weight) if self.part == "month" else None

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> list[Op]:
        return _names(LANGUAGES) if any(map(str.isalpha, outputs[0])) else []


@cache
def _names(languages: tuple[str, ...]) -> list[Op]:
    costs = COSTS["date name"]
    kinds = [*product(languages, ("full", "short"), ("month", "weekday"))]
    kinds += [("en", "2-letter", "weekday")] * (len(languages) > 1)
    return [
        DateName(part, length, code, cost=cost + costs["not English"] * (code != "en"))
        for code, length, part in kinds
        for cost in [costs.get(part, 0) + costs[length]]
    ]


@cache
def common_fields() -> list[Op]:
    """Those in which a date is written after it was moved."""
    plain = {DateField(*each) for each in product(("year", "month", "day"), ("", "2-digit"))}
    return [*filter(plain.__contains__, _fields(False)), *_names(("en",))]


class Clock(Op):
    """A whole time of day, so that a rounded time is rounded alike in all its fields."""

    role = "field"
    twelve: bool
    width: int  # of the hour
    rest: str  # such as ":mm:ss"
    gap: str | None  # before AM or PM, if that is written

    def run(self, moment: Moment) -> str | None:
        if (seconds := moment.seconds) is None:
            return None
        hour = (seconds // 3600 - 1) % 12 + 1 if self.twelve else seconds // 3600
        tail = self.rest.replace("mm", f"{seconds // 60 % 60:02}")
        half = "" if self.gap is None else self.gap + _half(seconds)
        return f"{hour:0{self.width}}{tail.replace('ss', f'{seconds % 60:02}')}{half}"

    def words(self, of: str) -> str:
        half = "" if self.gap is None else self.gap + "AM/PM"
        return of + ("h" if self.twelve else "H") * self.width + self.rest + half

    @cached_property
    def choice(self) -> Choice:
        if self.rest:
            return Choice("clock", (self.twelve, self.width))
        return Choice("zeros in times", self.width == 2, COSTS["agreement"]["hour"])

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> list[Op]:
        return clocks() if all(moment.seconds is not None for moment in values) else []


@cache
def clocks() -> list[Op]:
    costs, found = COSTS["clock"], list[Op]()
    for twelve, gap in ((False, None), (True, None), (True, ""), (True, " ")):
        for width, rest in product((1, 2), ("", ":mm", ":mm:ss", "mm", ".mm")):
            # Beside AM or PM an hour has no leading zero as a rule, and on a 24-hour clock it has.
            cost = costs["any"] + costs["unusual zero"] * (twelve == (width == 2))
            cost += costs["no AM/PM"] * (twelve and gap is None)
            found.append(Clock(twelve, width, rest, gap, cost=cost))
    return found


class WeekdayName(Op):
    """From the start of a weekday's English name, with no date."""

    role = "token"
    short: bool

    def run(self, text: str) -> str | None:
        written = names("days", "en", self.short)
        for full, name in zip(names("days", "en", False), written, strict=True):
            if len(text) > 1 and full.lower().startswith(text.lower()):
                return name
        return None

    def words(self, of: str) -> str:
        return f"{of} as a weekday's {'short' if self.short else 'full'} name"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if len(values[0]) <= 10 and values[0].isalpha():
            yield cls(False, cost=COSTS["text"]["full weekday"])
            yield cls(True, cost=COSTS["text"]["short weekday"])
