"""The formulas that are tried on several numbers of a row."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import reduce
from itertools import permutations, product
from operator import add
from typing import Any

from styleicl.filling.rules.ops.arithmetic import Calculate
from styleicl.filling.rules.ops.base import Op
from styleicl.filling.rules.ops.numbers import Target

Formula = Callable[..., Any]
# A surcharge, a discount or a share, in percent or as a fraction.
_RATES: list[Formula] = [
    lambda x: 1 - x / 100,
    lambda x: 1 + x / 100,
    lambda x: x / 100,
    lambda x: 1 - x,
    lambda x: 1 + x,
]
# Each is run on floats to test it, and on terms to build it. `r` and `s` stand for rates.
_FORMULAS: list[Formula] = [
    lambda a, r: a * r,
    lambda a, r: a / r,
    lambda a, b: a / (a + b),
    lambda a, b: (a - b) / a,
    lambda a, b: a / (b * b),
    lambda a, b: a / (b / 100 * b / 100),
    lambda a, b, c: a * b * c,
    lambda a, b, c: a + b - c,
    lambda a, b, c: a - b - c,
    lambda a, b, c: a * b + c,
    lambda a, b, c: a * b - c,
    lambda a, b, c: a - b * c,
    lambda a, b, c: (a + b) * c,
    lambda a, b, c: (a - b) * c,
    lambda a, b, c: a * b / c,
    lambda a, b, c: (a + b) / c,
    lambda a, b, c: (a - b) / c,
    lambda a, b, c: a / (b + c),
    lambda a, b, c: a / (b * c),
    lambda a, b, c: a / b + c,
    lambda a, b, c: a / (a + b + c),
    lambda a, b, r: a * b * r,
    lambda a, b, r: (a + b) * r,
    lambda a, b, r: (a - b) * r,
    lambda a, b, r: a * r + b,
    lambda a, b, r: a * r - b,
    lambda a, r, s: a * r * s,
    lambda a, b, c, d: a * b + c * d,
    lambda a, b, c, d: a * b - c * d,
    lambda a, b, c, d: a * b + c - d,
    lambda a, b, c, d: a * b + c + d,
    lambda a, b, c, d: a + b + c - d,
    lambda a, b, c, d: a + b - c - d,
    lambda a, b, c, d: a - b - c - d,
    lambda a, b, c, d: (a - b) * c + d,
    lambda a, b, c, d: (a - b) * c - d,
    lambda a, b, c, d: a * b * c * d,
    lambda a, b, c, d: a * b * c / d,
    lambda a, b, c, r: a * b * r + c,
    lambda a, b, c, r: a * b * r - c,
    lambda a, b, c, r: (a * b + c) * r,
    lambda a, b, c, r: (a * b - c) * r,
    lambda a, b, r, s: a * b * r * s,
]


def _joining(operator: str, swapped: bool = False) -> Formula:
    def join(term: "Term", other: "Term | int") -> "Term":
        sides = term.op, other.op if isinstance(other, Term) else Decimal(other)
        return Term(Calculate(operator, *(sides[::-1] if swapped else sides)))

    return join


class Term:
    def __init__(self, op: Op) -> None:
        self.op = op

    __add__, __sub__, __mul__, __truediv__ = map(_joining, "+-*/")
    __radd__, __rsub__ = _joining("+", True), _joining("-", True)


def _rated(formula: Formula, rates: Sequence[Formula]) -> Formula:
    def run(*numbers: Any) -> Any:
        plain = len(numbers) - len(rates)
        return formula(*numbers[:plain], *map(lambda f, x: f(x), rates, numbers[plain:]))

    return run if rates else formula


def _candidates(columns: Sequence[Sequence[float]]) -> Iterator[tuple[Formula, tuple[int, ...]]]:
    count = len(columns)
    for size in range(2, count + 1):
        for start in range(count - size + 1):  # of neighbouring columns
            run = tuple(range(start, start + size))
            yield (lambda *numbers: reduce(add, numbers)), run
            yield (lambda *numbers: reduce(add, numbers) / len(numbers)), run
    small = {at for at, column in enumerate(columns) if all(abs(x) <= 100 for x in column)}
    for formula in _FORMULAS:
        names = formula.__code__.co_varnames
        rated = sum(name in "rs" for name in names)
        variants = [_rated(formula, rates) for rates in product(_RATES, repeat=rated)]
        for order in permutations(range(min(count, 5)), len(names)):
            if small.issuperset(order[len(names) - rated :]):
                yield from ((variant, order) for variant in variants)


def fitting(
    columns: Sequence[Sequence[Decimal]], target: Target
) -> Iterator[tuple[Formula, tuple[int, ...]]]:
    """The formulas that come near the target, perhaps in percent, and the columns they take."""
    floats = [[float(value) for value in column] for column in columns]
    rows = list(zip(zip(*floats, strict=True), map(float, target.values), strict=True))
    unit = 10.0**-target.places
    for formula, order in _candidates(floats):
        with suppress(ZeroDivisionError):
            for row, wanted in rows:
                value = formula(*[row[at] for at in order])
                if abs(value - wanted) >= unit and abs(100 * value - wanted) >= unit:
                    break
            else:
                yield formula, order
