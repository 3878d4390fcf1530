"""Coordinates, between decimal degrees and degrees, minutes and seconds."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import product

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.patterns import pattern
from styleicl.filling.rules.wording import quoted

_NUMBER = r"([0-9]{1,3}(?:\.[0-9]{1,12})?)"
_ANGLE = regex.compile(
    rf"([-−NSEW]?) ?{_NUMBER}(?:(?: ?(?:[°ºd:]|deg) ?| ){_NUMBER}(?:(?: ?['′’m:] ?| ){_NUMBER})?)?"
    r" ?(?:''|[°º'′’\"″”ms])? ?([NSEW]?)"
)
_WRITTEN = regex.compile(r"([NSEW] ?|-?)\d+(\D+)(?:([\d.]+)(\D*?))(?:([\d.]+)(\D*?))?([NSEW]?)")


class ReadAngle(Op):
    """South and west are negative."""

    role = "number"
    careful = True

    def run(self, text: str) -> Decimal | None:
        if not (found := _ANGLE.fullmatch(text)):
            return None
        before, *numbers, after = found.groups("")
        degrees, minutes, seconds = (Decimal(number or 0) for number in numbers)
        if (before and after) or degrees > 360 or max(minutes, seconds) >= 60:
            return None
        value = degrees + minutes / 60 + seconds / 3600
        return -value if (before or after or "+") in "-−SW" else value

    def words(self, of: str) -> str:
        return f"{of} in decimal degrees"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if regex.search(r"[°º]|deg|^[NSEW] ?\d|\d\W*[NSEW]$|^\S+ \d+ [\d.]+$", values[0]):
            yield cls(cost=COSTS["read number"]["angle"])


class WriteAngle(Op):
    role = "notation"
    marks: tuple[str, ...]  # after the degrees, the minutes and perhaps the seconds
    places: int
    width: int  # of the minutes and seconds
    before: tuple[str, str]  # if it is positive, and if not
    after: tuple[str, str]

    def run(self, value: Decimal) -> str | None:
        if abs(value) > 360:
            return None
        unit = Decimal(1).scaleb(-self.places)
        rest = (abs(value) * 60 ** (len(self.marks) - 1)).quantize(unit, ROUND_HALF_UP)
        width, parts = self.width + self.places + bool(self.places), list[str]()
        for mark in self.marks[:0:-1]:
            rest, part = divmod(rest, 60)
            parts.insert(0, f"{part:f}".zfill(self.width if parts else width) + mark)
        return (
            f"{self.before[value < 0]}{rest}{self.marks[0]}{''.join(parts)}{self.after[value < 0]}"
        )

    def words(self, of: str) -> str:
        return f"{of} as an angle like {quoted(self.run(Decimal('-12.51')) or '')}"

    @classmethod
    def suggest(cls, values: Sequence[Decimal], outputs: Texts) -> Iterator[Op]:
        for text in pattern("angle").compiled.findall(outputs[0]) if "°" in outputs[0] else ():
            if found := _WRITTEN.fullmatch(text):
                before, degrees, minutes, mark, seconds, last, after = found.groups("")
                marks = (degrees, mark, last) if seconds else (degrees, mark)
                places = len((seconds or minutes).partition(".")[2])
                letter, gap = after or before.strip(" -"), before[1:]
                signs = (("N", "S") if letter in "NS" else ("E", "W")) if letter else ("", "-")
                lead = ("", "") if after else (signs[0] + gap, signs[1] + gap)
                for width, tail in product((1, 2), [signs if after else ("", "")]):
                    yield cls(marks, places, width, lead, tail, cost=COSTS["write number"]["angle"])
