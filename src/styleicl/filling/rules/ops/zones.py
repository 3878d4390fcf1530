"""Time zones and Unix time."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import permutations
from zoneinfo import ZoneInfo

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.date_shifts import Shift, gaps_shown
from styleicl.filling.rules.ops.dates import ReadDate
from styleicl.filling.rules.ops.moments import EPOCHS, Moment, as_date

# Those that are looked for. Where two keep the same time in the examples, the first is meant.
ZONES = (
    *("UTC", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"),
    *("Europe/London", "Europe/Berlin", "Europe/Athens", "Asia/Kolkata", "Asia/Shanghai"),
    *("Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
_OFFSET = regex.compile(
    r"(?<=\d:\d\d(?:[.,]\d+)?(?i: ?[ap]m)?) ?"
    r"(?:(?:UTC|GMT)? ?([-+−])([01]?\d)(?::?([0-5]\d))?(?!\d)|([A-Z]{1,4})\b(?<![AP]M))"
)


@cache
def _abbreviations() -> dict[str, int]:
    """Such as "PDT". CST is taken for America's; IST has too many meanings."""
    found = {"Z": 0}
    for zone in ZONES:
        for at in (datetime(2020, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7)):
            found.setdefault(
                at.tzname() or "", int((at.utcoffset() or timedelta()).total_seconds())
            )
    return {name: offset for name, offset in found.items() if name != "IST"}


def _datetime(moment: Moment) -> datetime | None:
    if not (day := as_date(moment)):
        return None
    return datetime(day.year, day.month, day.day) + timedelta(seconds=moment.seconds or 0)


class ReadInUTC(Op):
    """A time that names its zone or its offset."""

    careful = True
    reader: ReadDate

    def run(self, text: str) -> Moment | None:
        if not (found := _OFFSET.search(text)) or not (moment := self.reader.run(text)):
            return None
        if found[4]:
            offset = _abbreviations().get(found[4])
        else:
            offset = (3600 * int(found[2]) + 60 * int(found[3] or 0)) * (
                1 if found[1] == "+" else -1
            )
        return None if offset is None else Shift(-offset).run(moment) if offset else moment

    def words(self, of: str) -> str:
        return f"{self.reader.words(of)} in UTC"

    def settled(self, typed: Sequence[str], texts: Sequence[str]) -> Iterator[Op]:
        return (ReadInUTC(reader) for reader in self.reader.settled(typed, texts))


class ChangeZone(Op):
    """A time that the change to or from summer time skips or repeats has no answer."""

    role = "move"
    source: str
    target: str

    def run(self, moment: Moment) -> Moment | None:
        if moment.seconds is None or not (at := _datetime(moment)):
            return None
        at = at.replace(tzinfo=ZoneInfo(self.source))
        if at.utcoffset() != at.replace(fold=1).utcoffset():
            return None
        at = at.astimezone(UTC).astimezone(ZoneInfo(self.target))
        seconds = 3600 * at.hour + 60 * at.minute + at.second
        return Moment(at.year, at.month, at.day, seconds, moment.fraction)

    def words(self, of: str) -> str:
        return f"{of} moved from {self.source} to {self.target} time"

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> Iterator[Op]:
        if len(values) < 2 or not all(m.seconds is not None and as_date(m) for m in values):
            return
        shown = [{gap % 86400 for gap in gaps} - {0} for gaps in gaps_shown(values, outputs)]
        if not any(gap % 1800 == 0 for gaps in shown for gap in gaps):
            return
        for zones in permutations(ZONES, 2):
            moved = map(cls(*zones).run, values)
            if all(
                new and ((new.seconds or 0) - (old.seconds or 0)) % 86400 in {0, *gaps}
                for old, new, gaps in zip(values, moved, shown, strict=True)
            ):
                yield cls(*zones, cost=COSTS["move"]["zone" if "UTC" in zones else "two zones"])


class SinceEpoch(Op):
    role = "field"
    epoch: str

    def run(self, moment: Moment) -> str | None:
        if not (at := _datetime(moment)):
            return None
        since = at - EPOCHS[self.epoch]
        return str(int(since.total_seconds()) if self.epoch == "Unix time" else since.days)

    def words(self, of: str) -> str:
        return of + self.epoch

    @classmethod
    def suggest(cls, values: Sequence[Moment], outputs: Texts) -> Iterator[Op]:
        if regex.search(r"\d{5}", outputs[0]):
            yield from (cls(epoch, cost=COSTS["date field"]["epoch"]) for epoch in EPOCHS)
