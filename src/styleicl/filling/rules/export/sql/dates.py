"""Dates and times in their plain notations. The rule reads many more, which SQL cannot.

Days are counted by arithmetic, so no engine's own calendar, zone or parser comes into it.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import regex

from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    Value,
    call,
    coalesce,
    concat,
    constant,
    dialect,
    equal,
    every,
    known,
    same,
    unless,
    when,
)
from styleicl.filling.rules.export.sql.lowering import express
from styleicl.filling.rules.export.sql.regexes import InexpressibleError
from styleicl.filling.rules.export.sql.spans import cut
from styleicl.filling.rules.export.sql.strings import (
    after,
    among,
    found,
    left,
    length,
    mapped,
    padded,
    rewritten,
    sub,
    test,
)
from styleicl.filling.rules.export.sql.text import ordinal
from styleicl.filling.rules.ops import date_fields, date_shifts, moments
from styleicl.filling.rules.ops.dates import ReadDate
from styleicl.filling.rules.program import Rule, tidy

DAY = date_shifts.DAY
_ORDERS = ("ymd", "mdy", "dmy", "ydm")
_WEEKDAY = "(?i:(?:mon|tue|wed|thu|fri|sat|sun)(?:day|sday|nesday|rsday|urday)?,? )"
_DAY, _YEAR, _MONTH = "[0-9][0-9]?(?i:st|nd|rd|th)?", "(?:[0-9]{4}|[0-9]{2})", r"\p{L}{3,}"
_NUMERIC = "|".join(f"[0-9]{{1,4}}{gap}[0-9][0-9]?{gap}[0-9]{{1,4}}" for gap in ("-", "/", r"\."))
_DATE = (
    rf"{_WEEKDAY}?(?:{_NUMERIC}|{_DAY}(?:[-/ ]|\. ){_MONTH}(?:[-/]|\.?,? ){_YEAR}"
    rf"|{_MONTH}\.? {_DAY},? {_YEAR})"
)
_TIME = r"[0-9][0-9]?:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?(?i: ?[ap]m)?"
_ZONE = "(?:Z| UTC| GMT|[-+][0-9]{2}:[0-9]{2})?"
_PLAIN = rf"^(?:{_DATE}(?:(?:T|,? ){_TIME}{_ZONE})?|{_TIME}|[0-9]{{8}})$"
_LAYOUTS = regex.compile(r"[-/.][yn]n[yn]|a(?:nm|mn)[yn]|4 pairs|")


class Moment(NamedTuple):
    year: Expr
    month: Expr
    day: Expr
    seconds: Expr
    fraction: Expr


@cache
def _may_be_date() -> str:
    return rf"\p{{N}}|(?i:{'|'.join(sorted({name[:3] for name in moments._months()}))})"


def is_plain(rule: Rule, row: Sequence[str]) -> bool:
    """Whether all that the rule may read as a date in this row is in a plain notation."""
    pieces = (p for branch in rule.branches for program in branch.programs for p in program.pieces)
    texts = (s.read(tidy(row)) for piece in pieces if piece.has(ReadDate) for s in piece.sources)
    return all(
        regex.match(_PLAIN, text or "")
        for text in texts
        if regex.search(_may_be_date(), text or "")
    )


def _int(text: Expr) -> Expr:
    return call("int", found(text, "^[0-9]{1,4}$"))


def _between(value: Expr, least: int, most: Value) -> Expr:
    return (value >= least) & (value <= most)


def _days_in(year: Expr, month: Expr) -> Expr:
    leap = equal(year % 4, 0) & (~equal(year % 100, 0) | equal(year % 400, 0))
    return when(equal(month, 2), when(leap, 29, 28), constant(31) - (month - 1) % 7 % 2)


def _first_of(year: Expr, month: Value) -> Expr:
    """As `date.toordinal`, by years that start in March."""
    months = year * 12 + month - 3
    years = months // 12
    leaps = years // 4 - years // 100 + years // 400
    return years * 365 + leaps + (months % 12 * 153 + 2) // 5 - 305


def day_number(moment: Moment) -> Expr:
    year, month, day, *_ = moment
    return when(day <= _days_in(year, month), _first_of(year, month) + day - 1)


def _on(number: Expr, moment: Moment) -> Moment:
    """The moment on another day. This is Hinnant's `civil_from_days`."""
    era, day = (number + 305) // 146097, (number + 305) % 146097
    years = (day - day // 1460 + day // 36524 - day // 146096) // 365
    days = day - (years * 365 + years // 4 - years // 100)
    months = (days * 5 + 2) // 153
    year = era * 400 + years + (months + 2) // 12
    rest = (when(known(number), each) for each in moment[3:])
    return Moment(year, (months + 2) % 12 + 1, days - (months * 153 + 2) // 5 + 1, *rest)


def _clock(time: Expr) -> Expr:
    hour, rest = _int(found(time, "^[0-9]+")), found(time, ":[0-9:]+")
    minute, second = _int(cut(rest, 1, 3)), coalesce(_int(cut(rest, 4, 6)), 0)
    twelve = test(time, "[mM]$")
    sound = every([minute <= 59, second <= 59, hour <= when(twelve, 12, 23)])
    hour = when(twelve, hour % 12 + when(test(time, "[pP]"), 12, 0), hour)
    return when(sound, hour * 3600 + minute * 60 + second)


def _in_order(parts: Sequence[Expr], order: str, month: Expr) -> Expr:
    """Its year, month and day as one number, such as 20240305."""
    y, m, d = (parts[order.index(unit)] for unit in "ymd")
    year = call("int", found(y, "^(?:[12][0-9])?[0-9]{2}$"))
    number, day = (call("int", found(part, "^[0-9][0-9]?$")) for part in (m, d))
    number = when(test(m, r"\p{L}"), month, number)
    days = _days_in(when(year < 100, year + 2000, year), number)
    return when(_between(number, 1, 12) & _between(day, 1, days), year * 10000 + number * 100 + day)


@express.register
def _(op: ReadDate, cell: Expr) -> Moment:
    if not all(_LAYOUTS.fullmatch(layout) for layout, _ in op.orders):
        raise InexpressibleError("a reader of the typed rows' notation")
    if not dialect().plain_dates:
        raise InexpressibleError(
            "the rule's many notations. With --plain-dates it reads those such as 2024-03-05, "
            "5/3/24, 5 March 2024 and 14:30, and has no answer for the others"
        )
    text = found(cell, _PLAIN)
    text = unless(~known(text) & test(cell, _may_be_date()), text)
    time = found(text, _TIME)
    written = sub(sub(text, f"^{_WEEKDAY}", ""), f"(?:T|,? )?{_TIME}{_ZONE}$", "")
    written = rewritten(call("lower", written), "(?P<it>[0-9])(?:st|nd|rd|th)")
    name, packed = found(written, _MONTH), test(written, "^[0-9]{8}$")
    month = call("int", mapped(name, {word: str(n) for word, n in moments._months().items()}))
    spaced = sub(written, "[-/., ]+", " ")
    parts = [found(spaced, "^[^ ]+"), sub(spaced, "^[^ ]+ | [^ ]+$", ""), found(spaced, "[^ ]+$")]

    dates = {}
    for order in _ORDERS:
        ends = (0, 4, 6, 8) if order[0] == "y" else (0, 2, 4, 8)
        own = [when(packed, cut(written, *ends[at : at + 2]), parts[at]) for at in range(3)]
        allowed = [~(known(name) & (_int(own[0]) <= 31))] if order[0] == "y" else []
        allowed += [equal(length(own[0]), 4), ~packed] if order == "ydm" else []
        dates[order] = when(every(allowed), _in_order(own, order, month))
    kinds = sub(sub(sub(spaced, _MONTH, "m"), "[0-9]{4}", "y"), "[0-9]+", "n")
    gap = when(known(name), "a", found(written, "[-/.]"))
    layout = when(packed, "4 pairs", concat(gap, sub(kinds, " ", "")))
    meant = {order: when(_is_meant(op, order, layout), dates[order]) for order in _ORDERS}
    settled = known(coalesce(*meant.values()))
    possible = [when(settled, meant[order], dates[order]) for order in _ORDERS[:3]] + [meant["ydm"]]

    seconds = _clock(time)
    dated = known(coalesce(*possible))
    sound = (dated | same(written, "")) & (~known(time) | known(seconds))

    def agreed(part: Callable[[Expr], Expr]) -> Expr:
        first = part(coalesce(*possible))
        return when(
            every([sound, *(~(~equal(part(x), first) & known(x)) for x in possible)]), first
        )

    year = agreed(lambda date: date // 10000)
    return Moment(
        when(year < 100, year + when(year < op.pivot, 2000, 1900), year),
        agreed(lambda date: date // 100 % 100),
        agreed(lambda date: date % 100),
        when(sound, seconds),
        when(sound, after(found(time, r"\.[0-9]+"), 1)),
    )


def _is_meant(op: ReadDate, order: str, layout: Expr) -> Expr:
    """A layout that no example has follows one with the same separator."""
    orders = {name: own for name, own in op.orders if name}
    having = [name for name in orders if order in orders[name]]
    like = among(left(layout, 1), [name[0] for name in having])
    return among(layout, having) | (like & ~among(layout, orders)) if having else call("false")


def _nth(number: Expr, words: Sequence[str | None], first: int = 1) -> Expr:
    table = {str(at): word for at, word in enumerate(words, first) if word is not None}
    return mapped(call("text", number), table)


def _weekday(moment: Moment) -> Expr:
    """From 0 for Monday."""
    return (day_number(moment) + 6) % 7


def _day_of_year(moment: Moment) -> Expr:
    return day_number(moment) - _first_of(moment.year, 1) + 1


def _thursday(moment: Moment) -> Moment:
    return _on(day_number(moment) - _weekday(moment) + 3, moment)


def _half(moment: Moment, morning: str = "AM", later: str = "PM") -> Expr:
    return when(known(moment.seconds), when(moment.seconds < DAY // 2, morning, later))


_NUMBERS: dict[str, Callable[[Moment], Expr]] = {
    "year": lambda at: at.year,
    "month": lambda at: at.month,
    "day": lambda at: at.day,
    "next year": lambda at: at.year + 1,
    "decade": lambda at: at.year // 10 * 10,
    "century": lambda at: (at.year + 99) // 100,
    "ISO week": lambda at: (_day_of_year(_thursday(at)) + 6) // 7,
    "ISO year": lambda at: _thursday(at).year,
    "day of the year": _day_of_year,
    "weekday from 1 for Monday": lambda at: _weekday(at) + 1,
    "weekday from 1 for Sunday": lambda at: day_number(at) % 7 + 1,
    "minute": lambda at: at.seconds // 60 % 60,
    "second": lambda at: at.seconds % 60,
    "minutes since midnight": lambda at: at.seconds // 60,
    "seconds since midnight": lambda at: at.seconds,
}
_STYLES: dict[str, Callable[[Expr], Expr]] = {
    "": lambda number: call("text", number),
    "2-digit": lambda number: padded(call("text", number % 100), 2, "0"),
    "3-digit": lambda number: padded(call("text", number), 3, "0"),
    "ordinal": lambda number: ordinal(call("text", number)),
}
_TEXTS: dict[str, Callable[[Moment], Expr]] = {
    "weekday or weekend": lambda at: _nth(_weekday(at), ["weekday"] * 5 + ["weekend"] * 2, 0),
    "AM/PM": _half,
    "A/P": lambda at: _half(at, "A", "P"),
    "a.m./p.m.": lambda at: _half(at, "a.m.", "p.m."),
    "fraction of a second": lambda at: at.fraction,
}


@express.register
def _(op: date_fields.DateField, moment: Moment) -> Expr:
    if op.part in _NUMBERS and op.style in _STYLES:
        return _STYLES[op.style](_NUMBERS[op.part](moment))
    if op.part in _TEXTS and not op.style:
        return _TEXTS[op.part](moment)
    source = date_fields.PARTS[op.part][0]
    if source == "month":
        return _nth(moment.month, [op.run(moments.Moment(month=n)) for n in range(1, 13)])
    if source == "day":
        return _nth(moment.day, [op.run(moments.Moment(day=n)) for n in range(1, 32)])
    raise InexpressibleError


@express.register
def _(op: date_fields.DateName, moment: Moment) -> Expr:
    return _nth(moment.month if op.part == "month" else _weekday(moment) + 1, op.names)


@express.register
def _(op: date_fields.Clock, moment: Moment) -> Expr:
    hour = moment.seconds // 3600
    hour = (hour + 11) % 12 + 1 if op.twelve else hour
    fields = {"mm": moment.seconds // 60, "ss": moment.seconds}
    parts = regex.split("(mm|ss)", op.rest)
    rest = [_STYLES["2-digit"](fields[part] % 60) if part in fields else part for part in parts]
    half: list[Value] = [] if op.gap is None else [op.gap, _half(moment)]
    return concat(padded(call("text", hour), op.width, "0"), *rest, *half)


def _at(moment: Moment, seconds: Expr) -> Moment:
    later = seconds + 2 * DAY  # so that no engine divides a negative number
    moved = _on(day_number(moment) + later // DAY - 2, moment)
    return moved._replace(seconds=later % DAY, fraction=when(call("false"), ""))


@express.register
def _(op: date_shifts.Shift, moment: Moment) -> Moment:
    if op.seconds % DAY == 0:
        return _on(day_number(moment) + op.seconds // DAY, moment)
    if abs(op.seconds) > DAY:
        raise InexpressibleError
    return _at(moment, moment.seconds + op.seconds)


@express.register
def _(op: date_shifts.ShiftMonths, moment: Moment) -> Moment:
    months = moment.year * 12 + moment.month + (op.months - 1)
    year, month = months // 12, months % 12 + 1
    last = _days_in(year, month)
    rest = [when(moment.day > last, last, moment.day), *moment[3:]]
    return Moment(year, month, *(when(known(months), each) for each in rest))


@express.register
def _(op: date_shifts.RoundTime, moment: Moment) -> Moment:
    lift = {"down": 0, "up": op.size - 1, "nearest": op.size // 2}[op.mode]
    return _at(moment, (moment.seconds + lift) // op.size * op.size + op.shift)


_MOVES: dict[str, Callable[[Moment, Expr], Expr]] = {
    "at the start of its quarter": lambda at, _: _first_of(at.year, (at.month - 1) // 3 * 3 + 1),
    "at the end of its quarter": lambda at, _: _first_of(at.year, (at.month + 2) // 3 * 3 + 1) - 1,
    "at the start of its month": lambda at, _: _first_of(at.year, at.month),
    "at the end of its month": lambda at, _: _first_of(at.year, at.month + 1) - 1,
    "at the start of the next month": lambda at, _: _first_of(at.year, at.month + 1),
    "at the end of the previous month": lambda at, day: day - at.day,
    "moved back to Monday": lambda at, day: day - _weekday(at),
    "moved back to Sunday": lambda _, day: day - day % 7,
    "moved on to Sunday": lambda at, day: day + 6 - _weekday(at),
    "moved on to Saturday": lambda _, day: day + 6 - day % 7,
    "moved on to Friday": lambda at, day: day + (constant(11) - _weekday(at)) % 7,
    "moved on to the next Monday": lambda at, day: day + 7 - _weekday(at),
}


@express.register
def _(op: date_shifts.MoveDay, moment: Moment) -> Moment:
    if op.to not in _MOVES:
        raise InexpressibleError
    day = day_number(moment)
    return _on(when(known(day), _MOVES[op.to](moment, day)), moment)
