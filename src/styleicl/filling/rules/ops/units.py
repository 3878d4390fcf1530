"""Quantities in any unit of one kind. Babel knows how units are spelled, and Pint their sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache, cached_property
from typing import Any

import regex
from babel.units import format_unit

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.amounts import MINUS, point_shown, point_words, value_of
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.moments import LANGUAGES
from styleicl.filling.rules.ops.numbers import numbers_in

# The units that are looked for, by their names in both libraries. Each size in the first is a
# decimal that ends. Tons and months are left out, as they have several sizes.
KINDS = {
    "length": "millimeter centimeter meter kilometer inch foot yard mile",
    "mass": "milligram gram kilogram tonne ounce pound stone",
    "volume": "milliliter centiliter deciliter liter cubic-meter fluid-ounce teaspoon tablespoon "
    "cup pint quart gallon",
    "duration": "millisecond second minute hour day week",
    "digital": "byte kilobyte megabyte gigabyte terabyte petabyte",
    "temperature": "fahrenheit celsius kelvin",
    "area": "square-centimeter square-meter square-kilometer square-foot square-mile hectare acre",
    "speed": "kilometer-per-hour meter-per-second mile-per-hour knot",
}
PART = regex.compile(
    r"(\.?[0-9](?:[0-9.,\xa0\u202f ]*[0-9])?)\s*([^0-9,]+?)(?:,? and |,? ?)(?=[0-9]|$)"
)
_NOISE = str.maketrans({"′": "'", "’": "'", "″": '"', "”": '"', "²": "2", "³": "3", "º": "°"})
_NOISE |= dict.fromkeys(map(ord, " .\xa0\u202f"))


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

    return pint.UnitRegistry()


@cache
def _scales(kind: str, binary: bool) -> tuple[tuple[str, Decimal, Decimal], ...]:
    units = KINDS[kind].split()
    names = [unit.replace("-", "_") for unit in units]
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
    found = list(PART.finditer(text))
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

    def settled(self, texts: Sequence[str]) -> Iterator[Op]:
        if shown := point_shown([digits for text in texts for digits, _ in _parts(text)], False):
            yield from (replace(self, point=point) for point in (shown, "unknown"))


def _is_near(value: Decimal | None, numbers: Sequence[Decimal]) -> bool:
    """Whether one of the numbers may be the value, rounded."""
    return value is not None and any(abs(value - x) < max(1, abs(value) / 20) for x in numbers)
