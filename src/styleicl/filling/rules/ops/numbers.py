"""Writing numbers, as decimals so that no digit is lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Context, Decimal
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.amounts import MAX_DIGITS
from styleicl.filling.rules.ops.base import Op
from styleicl.filling.rules.wording import counted, quoted

CONTEXT = Context(prec=60, traps=[])  # exact for any product, whatever the caller has set
MAX_NUMBERS = 4  # in one output
_SIGNS = regex.compile(r"(?r)[-+(]?\p{Sc}?-?")  # matched backwards from the digits
_CURRENCY = regex.compile(r"\p{Sc}")
_COSTS = COSTS["write number"]
_MARKS = {".": ",", ",": "."}


@cache
def _expression(point: str) -> regex.Pattern[str]:
    mark, other = regex.escape(point), regex.escape(_MARKS[point])
    return regex.compile(
        r"(?P<sign>(?<![\p{L}\d])[-−]\p{Sc}?)?"
        rf"(?P<whole>[1-9][0-9]{{0,2}}(?P<group>[{other} '’\u00a0\u202f])[0-9]{{3}}"
        r"(?:(?P=group)[0-9]{3})*(?![0-9])"
        rf"|[0-9]+|(?<![\p{{L}}\d.])(?={mark}[0-9]))(?:{mark}(?P<fraction>[0-9]+))?"
    )


def _value(found: regex.Match[str]) -> Decimal | None:
    whole = found["whole"].replace(found["group"] or ",", "")
    fraction = found["fraction"] or ""
    if len(whole) + len(fraction) > MAX_DIGITS:
        return None
    return Decimal(f"{'-' * bool(found['sign'])}{whole or 0}.{fraction}")


@lru_cache(maxsize=256)
def numbers_in(text: str) -> tuple[Decimal, ...]:
    """With either decimal mark."""
    values = (_value(found) for point in _MARKS for found in _expression(point).finditer(text))
    return tuple(value for value in values if value is not None)


class WriteNumber(Op):
    point: str
    group: str
    places: int  # at least
    width: int  # digits before the point, at least
    signs: tuple[str, str, str] = ("", "-", "")  # before, if positive; before and after, if not

    def run(self, value: Decimal) -> str | None:
        whole, _, fraction = f"{abs(value):f}".partition(".")
        if not value.is_finite() or len((whole + fraction).strip("0")) > 2 * MAX_DIGITS:
            return None  # a fraction that does not end, and no example says where to round it
        whole = f"{int(whole):,}".replace(",", self.group) if self.group else whole
        fraction = fraction.rstrip("0").ljust(self.places, "0")
        whole = whole.zfill(self.width) if self.width or whole != "0" or not fraction else ""
        digits = whole + (self.point + fraction if fraction else "")
        return self.signs[1] + digits + self.signs[2] if value < 0 else self.signs[0] + digits

    def words(self, of: str) -> str:
        signed = self.signs != ("", "-", "")
        notes = [
            f"at least {counted(self.places, 'decimal')}" * bool(self.places),
            "a decimal comma" * (self.point == ","),
            f"{quoted(self.group)} between thousands" * bool(self.group),
            f"zeros up to {self.width} digits" * (self.width > 1),
            f"signs as in {self.run(Decimal(1))} and {self.run(Decimal(-1))}" * signed,
        ]
        words = ", written with " + " and ".join(filter(None, notes)) if any(notes) else ""
        return of + (words or ", as a plain number")


class Target(NamedTuple):
    """A number that each output has, and the formats that write it as it stands there."""

    values: tuple[Decimal, ...]
    texts: tuple[str, ...]
    places: int  # the most that any of them shows
    formats: list[WriteNumber]

    @property
    def digits(self) -> int:
        """The more there are to explain, the less likely a formula is to fit by chance."""
        return sum(len(value.normalize().as_tuple().digits) for value in set(self.values))


def _formats(point: str, found: Sequence[regex.Match[str]]) -> Iterator[WriteNumber]:
    places = min(len(each["fraction"] or "") for each in found)
    width = min(len(each["whole"]) for each in found)
    groups = {each["group"]: _COSTS["group"] for each in found if each["group"]} or {"": 0.0}
    ragged = len({len(each["fraction"] or "") for each in found}) > 1
    padded = not ragged or any((each["fraction"] or "").endswith("0") for each in found)
    for (group, cost), least, digits in product(groups.items(), {0, places}, {1, width}):
        # Decimals of one length in every example are meant to have that length.
        cost += _COSTS["zeros dropped" if padded else "ragged"] * (least < places)
        cost += _COSTS["width"] * (digits != 1) + _COSTS["comma"] * (point == ",")
        yield WriteNumber(point, group, least, digits, cost=cost)


def _target(point: str, found: Sequence[regex.Match[str]], signed: bool) -> Target | None:
    """The numbers as they stand or, if `signed`, with the signs and brackets around them."""
    values = [value for each in found if (value := _value(each)) is not None]
    if len(values) < len(found):
        return None
    texts, signs = [each[0] for each in found], ["", "-", ""]
    for at, each in enumerate(found) if signed else ():
        before = _SIGNS.match(each.string, 0, each.start("whole"))
        lead = before[0] if before else ""
        close = ")" * (lead[:1] == "(" and each.string[each.end() :].startswith(")"))
        texts[at] = lead + each.string[each.start("whole") : each.end()] + close
        if close or "-" in lead:
            values[at], signs[1:] = -abs(values[at]), (lead, close)
        else:
            signs[0] = lead
    if signed and min(values) >= 0 and _CURRENCY.fullmatch(signs[0]):
        signs[1] = "-" + signs[0]  # -$5, though no example is negative
    elif signed and not min(values) < 0 < max(values):
        return None
    forms = [replace(f, signs=(signs[0], signs[1], signs[2])) for f in _formats(point, found)]
    steps = [form for form in forms if list(map(form.run, values)) == texts]
    places = max(len(each["fraction"] or "") for each in found)
    return Target(tuple(values), tuple(texts), places, steps) if steps else None


def targets(outputs: Sequence[str]) -> list[Target]:
    found: dict[object, Target] = {}
    for point in _MARKS:
        numbers = [list(_expression(point).finditer(output)) for output in outputs]
        for index, signed in product(range(min(MAX_NUMBERS, *map(len, numbers))), (False, True)):
            if target := _target(point, [each[index] for each in numbers], signed):
                found.setdefault((target.values, target.texts), target)
    return list(found.values())
