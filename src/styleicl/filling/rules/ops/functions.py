"""Functions of one number, and of all the numbers in a cell."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Context, Decimal
from math import prod

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts

_SHORT = Context(prec=20, traps=[])  # logarithms to more digits are slow
FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "square": lambda x: x**2,
    "cube": lambda x: x**3,
    "square root": Decimal.sqrt,
    "reciprocal": lambda x: 1 / x,
    "natural logarithm": lambda x: x.ln(_SHORT),
    "logarithm to base 10": lambda x: x.log10(_SHORT),
}
TOTALS: dict[str, Callable[[list[Decimal]], Decimal]] = {
    "sum": lambda numbers: sum(numbers, Decimal(0)),
    "mean": lambda numbers: sum(numbers, Decimal(0)) / len(numbers),
    "product": lambda numbers: prod(numbers, start=Decimal(1)),
    "largest": max,
    "smallest": min,
}
_NUMBER = regex.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?")
_LIST = regex.compile(
    rf"[\[(]?{_NUMBER.pattern}(?:(?: ?[,;|+] ?| ){_NUMBER.pattern}){{0,99}}[\])]?"
)


class Function(Op):
    name: str

    def run(self, value: Decimal) -> Decimal | None:
        result = FUNCTIONS[self.name](value)
        return result if result.is_finite() else None

    def words(self, of: str) -> str:
        return f"the {self.name} of {of}"


class Total(Op):
    """Of a list of plain numbers."""

    role = "number"
    careful = True
    name: str

    def run(self, text: str) -> Decimal | None:
        if not _LIST.fullmatch(text):
            return None
        return TOTALS[self.name](list(map(Decimal, _NUMBER.findall(text))))

    def words(self, of: str) -> str:
        return f"the {self.name} of the numbers in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if len(set(outputs)) > 2 and any(len(_NUMBER.findall(value)) > 2 for value in values):
            yield from (cls(name, cost=COSTS["read number"]["total"]) for name in TOTALS)
