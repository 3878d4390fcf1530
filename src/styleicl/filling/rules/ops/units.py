"""Quantities in any unit of one kind. Babel knows how units are spelled, and Pint their sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, cached_property
from itertools import permutations, product
from typing import Any

import regex
from babel.units import format_unit

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.amounts import MINUS, point_shown, point_words, value_of
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.moments import LANGUAGES
from styleicl.filling.rules.ops.numbers import numbers_in
from styleicl.filling.rules.wording import listed, plain, quoted

# The units that are looked for, by their names in both libraries, each kind from its smallest.
# Tons and months are left out, as they have several sizes.
KINDS = {
    "length": "millimeter centimeter meter kilometer inch foot yard mile nautical-mile",
    "mass": "milligram gram kilogram tonne ounce pound stone",
    "volume": "milliliter centiliter deciliter liter cubic-meter fluid-ounce teaspoon tablespoon "
    "cup pint quart gallon",
    "duration": "millisecond second minute hour day week",
    "digital": "byte kilobyte megabyte gigabyte terabyte petabyte",
    "temperature": "fahrenheit celsius kelvin",
    "area": "square-centimeter square-meter square-kilometer square-foot square-mile hectare acre",
    "speed": "kilometer-per-hour meter-per-second mile-per-hour knot",
    "energy": "joule kilojoule calorie kilocalorie kilowatt-hour",
    "power": "watt kilowatt horsepower",
    "pressure": "hectopascal kilopascal bar atmosphere pound-force-per-square-inch",
    "angle": "degree radian",
}
MAX_LENGTH = 100  # characters
PART = regex.compile(
    r"(\.?[0-9](?:[0-9.,\xa0\u202f ]*[0-9])?)\s*([^0-9,]+?)(?:,? and |,? ?)(?=[0-9]|$)"
)
_NOISE = str.maketrans("′’″”²³º", "''\"\"23°", " .\xa0\u202f")


@cache
def spellings(kind: str) -> dict[str, str]:
    """The unit for each spelling, which is in lower case and has no spaces."""
    found: dict[str, str] = {}
    forms: list[Any] = [(e, form) for e in ("en", "en_GB") for form in ("long", "short", "narrow")]
    for language, length in forms + [(language, "long") for language in LANGUAGES[1:]]:
        for unit in KINDS[kind].split():
            for number in (1, 2):
                text = format_unit(number, f"{kind}-{unit}", length, locale=language)
                word = text.replace(str(number), "", 1).lower().translate(_NOISE)
                for each in (word, word + "s" * (len(word) > 1), word.lstrip("°") or word):
                    found.setdefault(each, unit)
    return {word: unit for word, unit in found.items() if word not in ("°", "#")}


@cache
def _registry() -> Any:
    import pint  # slow to import

    registry: Any = pint.UnitRegistry()
    registry.define("international_acre = 43560 * foot ** 2")  # its own is the old surveyors'
    return registry


@cache
def _scales(kind: str, binary: bool) -> tuple[tuple[str, Decimal, Decimal], ...]:
    units = KINDS[kind].split()
    names = [regex.sub(r"^(square|cubic)_", r"\1 ", unit.replace("-", "_")) for unit in units]
    names = [name.replace("acre", "international_acre") for name in names]
    names = [regex.sub(r"^(..)..byte", r"\1bibyte", name) if binary else name for name in names]
    found = []
    for unit, name in zip(units, names, strict=True):
        zero, one = (_registry().Quantity(x, name).m_as(names[0]) for x in (0, 1))
        size = Decimal(one - zero) if kind == "digital" else Decimal(f"{one - zero:.12g}")
        found.append((unit, size, Decimal(f"{zero:.12g}")))
    return tuple(found)


def _parts(text: str) -> list[tuple[str, str]]:
    """The digits and the unit of each part of such as `5 ft 11 in`, or nothing."""
    text = text.lower().lstrip(MINUS + "+")
    found = list(PART.finditer(text[:MAX_LENGTH]))
    whole = sum(len(part[0]) for part in found) == len(text)
    return [(part[1], part[2].translate(_NOISE)) for part in found] if whole else []


class ReadQuantity(Op):
    """The sum of parts in ever smaller units, as a number of `unit`."""

    role = "number"
    careful = True
    kind: str
    unit: str
    scales: tuple[tuple[str, Decimal, Decimal], ...]  # each unit's size and zero, in the first
    point: str = "."

    @cached_property
    def table(self) -> dict[str, tuple[Decimal, Decimal]]:
        """The size and the zero for each spelling."""
        scales = {unit: (size, zero) for unit, size, zero in self.scales}
        return {word: scales[unit] for word, unit in spellings(self.kind).items()} | scales

    def run(self, text: str) -> Decimal | None:
        total, last = Decimal(0), None
        for digits, word in _parts(text):
            if word not in self.table or (value := value_of(digits, self.point)) is None:
                return None
            size, zero = self.table[word]
            if last is not None and (size >= last or self.kind == "temperature"):
                return None
            total, last = total + (-value if text[0] in MINUS else value) * size + zero, size
        size, zero = self.table[self.unit]
        return None if last is None else (total - zero) / size

    def words(self, of: str) -> str:
        unit = format_unit(2, f"{self.kind}-{self.unit}", locale="en").removeprefix("2 ")
        notes = point_words(self.point) + ["1,024 bytes to a kB"] * (self.scales[1][1] == 1024)
        return f"{of} in {unit}" + f" (with {' and '.join(notes)})" * bool(notes)

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        parts = list(map(_parts, values))
        if not all(parts):
            return
        words = {word for each in parts for _, word in each}
        point = point_shown([digits for each in parts for digits, _ in each], False) or "."
        shown = [numbers_in(output) for output in outputs]
        if all(value_of(p[0][0], point) in own for p, own in zip(parts, shown, strict=True)):
            return  # nothing was converted
        for kind in (kind for kind in KINDS if words <= spellings(kind).keys()):
            cost = COSTS["read number"]["quantity"]
            for binary in (False, True) if kind == "digital" else (False,):
                for unit in KINDS[kind].split():
                    reader = cls(kind, unit, _scales(kind, binary), point, cost=cost)
                    if all(map(_is_near, map(reader.run, values), shown)):
                        yield reader

    def settled(self, typed: Sequence[str], texts: Sequence[str]) -> Iterator[Op]:
        numbers = [digits for text in (*typed, *texts) for digits, _ in _parts(text)]
        if shown := point_shown(numbers, False):
            yield from (replace(self, point=point) for point in (shown, "unknown"))


def _is_near(value: Decimal | None, numbers: Sequence[Decimal]) -> bool:
    """Whether one of the numbers may be the value, rounded."""
    if value is None:
        return False
    return any(abs(value - x) < max(Decimal(1), abs(value) / 20) for x in numbers)


class Convert(Op):
    """A bare number from one unit to another: times `above`, plus `offset`, divided by `below`."""

    source: str
    target: str
    above: Decimal
    offset: Decimal
    below: Decimal

    def run(self, value: Decimal) -> Decimal:
        return (value * self.above + self.offset) / self.below

    def words(self, of: str) -> str:
        return f"{of} converted from {self.source} to {self.target}"


@cache
def conversions() -> list[Convert]:
    """One for each factor, between the commonest units that have it."""
    found: dict[object, Convert] = {}
    kinds = [_scales(kind, False) for kind in KINDS] + [_scales("digital", True)]
    for (source, a, zero), (target, b, other) in (p for k in kinds for p in permutations(k, 2)):
        op = Convert(source, target, a, zero - other, b, cost=COSTS["arithmetic"]["units"])
        found.setdefault((f"{a / b:.10g}", op.offset), op)
    return list(found.values())


class WriteQuantity(Op):
    """In several units, as `5 ft 11 in`, or in the largest that fits, as `1.5 MB`."""

    role = "notation"
    unit: str  # of the number that it is given
    size: Decimal  # of that unit
    labels: tuple[tuple[Decimal, str, str], ...]  # a size, and what follows 1 and other numbers
    joint: str | None  # None for a single unit
    places: int
    zeros: bool  # whether parts that are 0 are written, or for a single unit, decimals

    def run(self, value: Decimal) -> str | None:
        if value < 0:
            return None
        total, step, labels = value * self.size, Decimal(1).scaleb(-self.places), self.labels
        if self.joint is None:
            labels = (next((each for each in labels if each[0] <= total), labels[-1]),)
        rest = (total / labels[-1][0]).quantize(step, ROUND_HALF_UP) * labels[-1][0]
        parts: list[str] = []
        for size, one, many in labels:
            count, rest = divmod(rest, size) if size != labels[-1][0] else (rest / size, rest)
            fixed = self.joint is None and self.zeros and size != self.size
            if count or self.zeros or (size == labels[-1][0] and not parts):
                digits = f"{count.quantize(step):f}" if fixed else plain(count)
                parts.append(digits + (one if count == 1 else many))
        return (self.joint or "").join(parts)

    def words(self, of: str) -> str:
        labels = [quoted(many.strip()) for _, _, many in self.labels]
        how = "the largest that fits of " * (self.joint is None)
        return f"{of} from {self.unit} to {how}{listed(labels)}"

    @classmethod
    def suggest(cls, values: Sequence[Decimal], outputs: Texts) -> Iterator[Op]:
        if not all(parts := list(map(_parts, outputs))):
            return
        words = {word for each in parts for _, word in each}
        written = [found for text in outputs for found in PART.finditer(text)]
        labels = [
            (f[1], f.string[f.end(1) : f.end(2)], f.string[f.end(2) : f.end()]) for f in written
        ]
        joint = max((gap for *_, gap in labels), key=len) if len(labels) > len(parts) else None
        places = max(len(digits.partition(".")[2]) for digits, *_ in labels)
        for kind in (k for k in KINDS if len(words) > 1 and words <= spellings(k).keys()):
            for binary in (True, False) if kind == "digital" else (False,):
                sizes = {unit: size for unit, size, _ in _scales(kind, binary)}
                if len(named := _labels(kind, sizes, labels)) < 2:
                    continue
                total = ReadQuantity(kind, KINDS[kind].split()[0], _scales(kind, binary)).run(
                    outputs[0]
                )
                for (unit, size), zeros in product(
                    sizes.items(), (kind != "duration", kind == "duration")
                ):
                    if total is not None and abs(values[0] * size - total) <= max(
                        total / 10, named[-1][0]
                    ):
                        cost = COSTS["write number"]["quantity"]
                        yield cls(unit, size, named, joint, places, zeros, cost=cost)


def _labels(
    kind: str, sizes: dict[str, Decimal], written: Sequence[tuple[str, str, str]]
) -> tuple[tuple[Decimal, str, str], ...]:
    """The labels that the outputs have, from the largest unit down."""
    seen: dict[str, dict[bool, str]] = {}
    for digits, label, _ in written:
        unit = spellings(kind)[label.lower().translate(_NOISE)]
        seen.setdefault(unit, {})[digits == "1"] = label
    if prefixed := next((own.get(False, "") for own in seen.values() if kind == "digital"), ""):
        gap = " " * prefixed.startswith(" ")
        for unit in sizes:
            seen.setdefault(unit, {False: f"{gap}{unit[0].upper() * (unit != 'byte')}B"})
    found = []
    for unit, own in seen.items():
        word = len(next(iter(own.values())).strip()) > 2 and (" " + unit) in "".join(own.values())
        many = own.get(False) or own[True] + "s" * word
        found.append((sizes[unit], own.get(True) or many.removesuffix("s" * word), many))
    return tuple(sorted(found, reverse=True))
