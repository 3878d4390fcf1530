"""Pieces that treat a part of a cell as a date or a time."""

from collections.abc import Sequence

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.learn.candidates import Candidates, Sources
from styleicl.filling.rules.ops.base import Op, Texts, suggested
from styleicl.filling.rules.ops.date_fields import clocks, common_fields
from styleicl.filling.rules.ops.date_shifts import (
    MoveDay,
    days_shown,
    moves_whole_days,
    time_roundings,
)
from styleicl.filling.rules.ops.dates import date_readers
from styleicl.filling.rules.ops.moments import Moment, as_date, readings
from styleicl.filling.rules.ops.spans import Source
from styleicl.filling.rules.ops.zones import ReadInUTC

Moments = tuple[Moment, ...]


class DateCandidates:
    def __init__(self, found: Candidates) -> None:
        self.found = found
        self.dates: dict[Moments, tuple[Source, Op]] = {}  # whole ones, to count days between
        self._costs: dict[tuple[int, Moments], float] = {}

    def add(self, sources: Sources, values: Texts, whole: bool) -> None:
        source = sources[0][0]
        if not whole and (source.span.cost > 0.8 or not all(map(_may_be_date, values))):
            return
        self.found.budget.spend(sum(30 + len(value) for value in values))
        read = [(r, tuple(filter(None, map(r.run, values)))) for r in date_readers(values)]
        # 03/04 is 3 April as it stands, and only by chance 4 March plus 30 days.
        unmoved = any(self._are_shown(moments) for _, moments in read)
        for reader, moments in read:
            key = (source.column, moments)
            if len(moments) < len(values) or self._costs.get(key, 9.0) < source.span.cost:
                continue
            if not whole and self._within_whole(*key):
                continue
            for field in suggested("field", moments, self.found.outputs):
                self.found.offer(sources[:2], moments, (field,), (reader,))
            if key not in self._costs:
                zoned = ReadInUTC(reader, cost=reader.cost + COSTS["read date"]["in UTC"])
                universal = tuple(filter(None, map(zoned.run, values)))
                if len(universal) == len(values):
                    self._add_moved(sources[:1], universal, zoned, only_times=True)
                    for field in suggested("field", universal, self.found.outputs):
                        if universal != moments:
                            self.found.offer(sources[:1], universal, (field,), (zoned,))
                self._add_moved(sources[:1], moments, reader, unmoved=unmoved)
            self._costs[key] = source.span.cost

    def _are_shown(self, moments: Moments) -> bool:
        """Whether the outputs are these very days."""
        outputs = self.found.outputs
        if len(moments) < len(outputs) or not all(map(as_date, moments)):
            return False
        return all(m[:3] in days for m, days in zip(moments, days_shown(outputs), strict=True))

    def _within_whole(self, column: int, moments: Moments) -> bool:
        """Whether reading the whole cell tells all that these moments do."""
        return any(
            (where, cost) == (column, 0)
            and all(
                part in (None, "", other)
                for moment, full in zip(moments, whole, strict=True)
                for part, other in zip(moment, full, strict=True)
            )
            for (where, whole), cost in self._costs.items()
        )

    def _add_moved(
        self,
        sources: Sources,
        moments: Moments,
        reader: Op,
        only_times: bool = False,
        unmoved: bool = False,
    ) -> None:
        found = self.found
        fields = [*common_fields(), *clocks()]
        moves = suggested("move", moments, found.outputs)
        changes = [(step, fields) for step in moves if not (unmoved and moves_whole_days(step))]
        if reader.cost < 0 and not only_times and all(map(as_date, moments)):
            roundings = MoveDay.suggest(moments, found.outputs)
            changes += [(step, common_fields()) for step in roundings]
            self.dates.setdefault(moments, (sources[0][0], reader))
        timed = all(moment.seconds is not None for moment in moments)
        if (
            timed
            and not only_times
            and len(moments) > 1
            and any(map(str.isdigit, found.outputs[0]))
        ):
            dated = all(map(as_date, moments)) and all(map(_may_be_date, found.outputs))
            formats = fields if dated else clocks()
            changes += [(step, formats) for step in time_roundings()]
        written: dict[tuple[Moment, int], list[Op]] = {}
        for change, formats in changes:
            found.budget.spend(4)
            if (first := change.run(moments[0])) is None:
                continue
            if (key := (first, len(formats))) not in written:
                written[key] = self._in_first_output(first, formats)
            if written[key] and None not in (changed := tuple(map(change.run, moments))):
                found.budget.spend(3 * len(moments))
                for field in written[key] if changed != moments else ():
                    # The day at the start of a month is a constant in disguise.
                    if not isinstance(change, MoveDay) or _varies(field, changed, moments):
                        found.offer(sources, changed, (field,), (reader, change))

    def _in_first_output(self, moment: Moment, formats: Sequence[Op]) -> list[Op]:
        self.found.budget.spend(2 * len(formats))
        output = self.found.lowered[0]
        return [form for form in formats if (text := form.run(moment)) and text.lower() in output]


def _varies(field: Op, changed: Moments, moments: Moments) -> bool:
    """Whether the field differs among the changed moments, if it did among the others."""
    return len(set(map(field.run, changed))) >= min(2, len(set(map(field.run, moments))))


def _may_be_date(text: str) -> bool:
    if text.isdecimal():
        return len(text) >= 6
    return len(text) <= 40 and any(map(str.isdigit, text)) and readings(text).certain
