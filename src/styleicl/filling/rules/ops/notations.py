"""Numbers with a letter for their size, as in 1.2M, with an exponent, or as a duration."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import product

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.moments import readings
from styleicl.filling.rules.wording import counted

_ABBREVIATED = regex.compile(r"(?i)(?<=\d)( ?)([kmbt])\b")
_TIME_OF_DAY = regex.compile(r"(?i)\d[\d:.]* ?[ap]\.?m?\.?")
_EXPONENT = regex.compile(r"[0-9](?:\.([0-9]{1,15}))?[eE]([-+]?)([0-9]{1,3})")
_DURATION = regex.compile(r"[0-9]{1,6}(?::[0-5][0-9]){1,2}")
_LETTERS = ("", "K", "M", "B", "T")
_COSTS = COSTS["write number"]


class ReadClock(Op):
    """`1:30` or `1:30:00` in the unit of its last part. A time of day is in minutes."""

    role = "number"
    careful = True
    parts: tuple[int, ...]  # how many the examples have

    def run(self, text: str) -> Decimal | None:
        if _DURATION.fullmatch(text):
            parts = text.split(":")[::-1]
            total = sum(int(part) * 60**at for at, part in enumerate(parts))
            return Decimal(total) if len(parts) in self.parts else None
        moment = readings(text).by_order.get("") if _TIME_OF_DAY.fullmatch(text) else None
        if moment and moment.seconds is not None and 2 in self.parts:
            return Decimal(moment.seconds // 60)
        return None

    def words(self, of: str) -> str:
        return f"{of} in its smallest unit"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        parts = {text.count(":") + 1 if _DURATION.fullmatch(text) else 2 for text in values}
        yield cls(tuple(sorted(parts)), cost=COSTS["read number"]["clock"])


def _decimals(places: int, zeros: bool) -> str:
    return f"with {'at most ' * (not zeros)}{counted(places, 'decimal')}"


class Abbreviate(Op):
    role = "notation"
    places: int
    zeros: bool  # whether those at the end are kept
    gap: str

    def run(self, value: Decimal) -> str:
        size = min(max(value.adjusted(), 0) // 3, len(_LETTERS) - 1)
        if not size:
            return f"{value:f}"
        short = value.scaleb(-3 * size).quantize(Decimal(1).scaleb(-self.places), ROUND_HALF_UP)
        return f"{short if self.zeros else short.normalize():f}{self.gap}{_LETTERS[size]}"

    def words(self, of: str) -> str:
        return f"{of} as K, M or B {_decimals(self.places, self.zeros)}"

    @classmethod
    def suggest(cls, values: Sequence[Decimal], outputs: Texts) -> Iterator[Op]:
        sized = [_ABBREVIATED.search(output) for output in outputs]
        gaps = {found[1] for found in sized if found}
        # One letter throughout may as well be a fixed unit.
        several = len({found and found[2] for found in sized}) > 1
        cost = _COSTS["abbreviated" if several else "one abbreviation"]
        for places, zeros, gap in product(range(3), (True, False), sorted(gaps)):
            if places or zeros:
                yield cls(places, zeros, gap, cost=cost + _COSTS["at most"] * (not zeros))


class Duration(Op):
    role = "notation"
    parts: int
    width: int  # of the first

    def run(self, value: Decimal) -> str | None:
        if value < 0 or value % 1:
            return None
        first, *rest = (int(value) // 60**power for power in reversed(range(self.parts)))
        return ":".join([f"{first:0{self.width}}", *(f"{part % 60:02}" for part in rest)])

    def words(self, of: str) -> str:
        return f"{of} as a duration like {self.run(Decimal(65))}"

    @classmethod
    def suggest(cls, values: Sequence[Decimal], outputs: Texts) -> Iterator[Op]:
        for parts, width in product((2, 3), (1, 2)) if all(":" in o for o in outputs) else ():
            cost = _COSTS["duration"] + _COSTS["each digit of a duration"] * width
            yield cls(parts, width, cost=cost)


class Scientific(Op):
    role = "notation"
    places: int
    zeros: bool
    plus: bool
    width: int  # of the exponent

    def run(self, value: Decimal) -> str:
        unit = Decimal(1).scaleb(value.adjusted() - self.places)
        digits, _, power = f"{value.quantize(unit, ROUND_HALF_UP):.{self.places}e}".partition("e")
        digits = digits if self.zeros or not self.places else digits.rstrip("0").rstrip(".")
        exponent = int(power) if value else 0
        return f"{digits}e{'-' if exponent < 0 else '+' * self.plus}{abs(exponent):0{self.width}}"

    def words(self, of: str) -> str:
        return f"{of} in scientific notation {_decimals(self.places, self.zeros)}"

    @classmethod
    def suggest(cls, values: Sequence[Decimal], outputs: Texts) -> Iterator[Op]:
        powers = [found for output in outputs if (found := _EXPONENT.search(output))]
        for zeros in (True, False) if len(powers) == len(outputs) else ():
            places = max(len(found[1] or "") for found in powers)
            plus, width = all(f[2] for f in powers), min(len(f[3]) for f in powers)
            cost = _COSTS["scientific"] + _COSTS["at most"] * (not zeros)
            yield cls(places, zeros, plus, width, cost=cost)
