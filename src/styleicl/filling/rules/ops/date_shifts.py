"""Rounding a date or a time, or moving it by a fixed amount."""

from calendar import monthrange
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from functools import cache

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Choice, Op, Texts
from styleicl.filling.rules.ops.moments import TIME, Moment, as_date, readings
from styleicl.filling.rules.wording import counted

DAY = 86400
_COSTS = COSTS["move"]


def _at(moment: Moment, seconds: int) -> Moment:
    """The moment at another time of day, which may fall on another day."""
    days, seconds = divmod(seconds, DAY)
    if day := as_date(moment):
        day += timedelta(days)
        return Moment(day.year, day.month, day.day, seconds)
    return Moment(seconds=seconds)


def _on_day(moment: Moment, move: Callable[[date], date]) -> Moment | None:
    day = as_date(moment)
    return Moment(*move(day).timetuple()[:3], *moment[3:]) if day else None


def _month_end(year: int, month: int) -> date:
    return date(year, month, monthrange(year, month)[1])


def _length(seconds: int) -> str:
    units = (("day", DAY), ("hour", 3600), ("minute", 60), ("second", 1))
    return next(counted(seconds // size, unit) for unit, size in units if not seconds % size)


def _moved(seconds: int) -> str:
    return f" {'plus' if seconds > 0 else 'minus'} {_length(abs(seconds))}" if seconds else ""


class Shift(Op):
    role = "move"
    seconds: int

    def run(self, moment: Moment) -> Moment | None:
        if self.seconds % DAY == 0:
            return _on_day(moment, lambda day: day + timedelta(seconds=self.seconds))
        return None if moment.seconds is None else _at(moment, moment.seconds + self.seconds)

    def words(self, of: str) -> str:
        return of + _moved(self.seconds)

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> Iterator[Op]:
        gaps = gaps_shown(values, outputs)
        for gap in sorted(set.intersection(*gaps) - {0}) if len(set(values)) > 2 else ():
            if abs(gap) < DAY or (gap % DAY == 0 and abs(gap) <= 1000 * DAY):
                yield cls(gap, cost=_COSTS["confirmed"])


def gaps_shown(moments: Sequence[Moment], outputs: Texts) -> list[set[int]]:
    """For each moment, the seconds to those that its output may be read as."""
    gaps = []
    for moment, output in zip(moments, outputs, strict=True):
        shown = [output, *(time[0] for time in regex.finditer(TIME, output))][:3]
        # An output may leave the seconds out.
        starts = {moment, moment._replace(seconds=moment.seconds and moment.seconds // 60 * 60)}
        ends = [end for text in shown for end in readings(text).by_order.values()]
        gaps.append({_gap(start, end) for start in starts for end in ends})
    return gaps


def _gap(first: Moment, second: Moment) -> int:
    start, end = as_date(first), as_date(second)
    gap = 0 if first.seconds is None or second.seconds is None else second.seconds - first.seconds
    return gap + (end - start).days * DAY if start and end else gap % DAY


def days_shown(outputs: Texts) -> list[set[tuple[int | None, ...]]]:
    """For each output, the days that it may be read as."""
    return [{moment[:3] for moment in readings(text).by_order.values()} for text in outputs]


def moves_whole_days(step: Op) -> bool:
    return isinstance(step, ShiftMonths) or (isinstance(step, Shift) and not step.seconds % DAY)


class ShiftMonths(Op):
    """A day that the new month lacks becomes its last."""

    role = "move"
    months: int

    def run(self, moment: Moment) -> Moment | None:
        if not (moment.year and moment.month):
            return None
        year, month = divmod(12 * moment.year + moment.month - 1 + self.months, 12)
        day = moment.day and min(moment.day, _month_end(year, month + 1).day)
        return moment._replace(year=year, month=month + 1, day=day)

    def words(self, of: str) -> str:
        return f"{of} {'plus' if self.months > 0 else 'minus'} {counted(abs(self.months), 'month')}"

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> Iterator[Op]:
        gaps = [
            {
                12 * (other.year - moment.year) + other.month - moment.month
                for other in readings(output).by_order.values()
                if moment.year and moment.month and other.year and other.month
            }
            for moment, output in zip(values, outputs, strict=True)
        ]
        for gap in sorted(set.intersection(*gaps) - {0}) if len(set(values)) > 2 else ():
            if abs(gap) <= 600:
                yield cls(gap, cost=_COSTS["months"])


MOVES: dict[str, Callable[[date], date]] = {
    "at the start of its quarter": lambda d: date(d.year, d.month - (d.month - 1) % 3, 1),
    "at the end of its quarter": lambda d: _month_end(d.year, d.month + -d.month % 3),
    "moved back to Monday": lambda d: d - timedelta(d.weekday()),
    "moved back to Sunday": lambda d: d - timedelta(d.isoweekday() % 7),
    "moved on to Sunday": lambda d: d + timedelta(6 - d.weekday()),
    "moved on to Saturday": lambda d: d + timedelta(6 - d.isoweekday() % 7),
    "moved on to Friday": lambda d: d + timedelta((4 - d.weekday()) % 7),
    "at the end of its month": lambda d: _month_end(d.year, d.month),
    "at the start of its month": lambda d: d.replace(day=1),
    "at the start of the next month": lambda d: _month_end(d.year, d.month) + timedelta(1),
    "at the end of the previous month": lambda d: d - timedelta(d.day),
    "moved on to the next Monday": lambda d: d + timedelta(7 - d.weekday()),
}


class MoveDay(Op):
    to: str

    def run(self, moment: Moment) -> Moment | None:
        return _on_day(moment, MOVES[self.to])

    def words(self, of: str) -> str:
        return f"{of} {self.to}"

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> Iterator[Op]:
        shown = days_shown(outputs)
        for to, move in MOVES.items():
            moved = ((_on_day(moment, move) or moment)[:3] for moment in values)
            confirmed = len(values) > 1 and all(map(set.__contains__, shown, moved))
            yield cls(to, cost=_COSTS["confirmed" if confirmed else to])


class RoundTime(Op):
    size: int  # seconds
    mode: str  # "down", "nearest" or "up"
    shift: int  # seconds that are added afterwards

    def run(self, moment: Moment) -> Moment | None:
        if moment.seconds is None:
            return None
        lift = 0 if self.mode == "down" else self.size - 1 if self.mode == "up" else self.size // 2
        return _at(moment, (moment.seconds + lift) // self.size * self.size + self.shift)

    def words(self, of: str) -> str:
        mode = "to the nearest" if self.mode == "nearest" else f"{self.mode} to"
        return f"{of} rounded {mode} {_length(self.size)}{_moved(self.shift)}"

    @property
    def choice(self) -> Choice:
        return Choice("rounding", (self.size, self.mode), COSTS["agreement"]["rounded time"])


@cache
def time_roundings() -> list[Op]:
    """Rounded times, and the two ends of the range in which a time falls."""
    found: list[Op] = []
    minutes = (60, 30, 15, 10, 5, 120, 180, 20, 240, 360, 1, 720, 480, 45, 90, 2, 1440)
    for rank, size in enumerate((*(60 * each for each in minutes), 30, 15, 10, 5)):
        cost = _COSTS["round time"] + _COSTS["each rarer size"] * rank
        shifts = {
            "down": {max(size - 60, 0): "last minute", 0: "", size: "end", size - 1: "last second"}
            | dict.fromkeys((-size, 2 * size), "neighbour")
            | dict.fromkeys((-size // 2, 3 * size // 2), "off the middle"),
            "nearest": {0: "", size: "neighbour", -size: "neighbour"}
            | {size // 2: "half", -size // 2: "half", size // 2 - 60: "half less a minute"},
            "up": {0: "up", -size: "start from up"},
        }
        for mode, kinds in shifts.items():
            for by, kind in kinds.items():
                extra = COSTS["time range"].get(kind, 0)
                found.append(RoundTime(size, mode, by, cost=cost + extra))
    return found
