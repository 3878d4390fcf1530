"""Calculating with numbers."""

import decimal
import operator
from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from functools import partial
from typing import Any

from styleicl.filling.rules.ops.base import Choice, Op
from styleicl.filling.rules.ops.date_shifts import DAY, Shift, ShiftMonths
from styleicl.filling.rules.ops.moments import Moment, as_date
from styleicl.filling.rules.wording import counted, plain

MODES = {
    "nearest": ("to the nearest", decimal.ROUND_HALF_UP),
    "down": ("down to a multiple of", decimal.ROUND_FLOOR),
    "towards zero": ("towards zero to a multiple of", decimal.ROUND_DOWN),
    "up": ("up to a multiple of", decimal.ROUND_CEILING),
    "even": ("(halves to even) to the nearest", decimal.ROUND_HALF_EVEN),
}


def _days(first: Moment, second: Moment) -> Decimal | None:
    start, end = as_date(first), as_date(second)
    return Decimal((end - start).days) if start and end else None


def _months(first: Moment, second: Moment, size: int) -> Decimal | None:
    start, end = as_date(first), as_date(second)
    if not (start and end and start <= end):
        return None
    months = 12 * (end.year - start.year) + end.month - start.month - (end.day < start.day)
    return Decimal(months // size)


def _later(moment: Moment, count: Decimal, days: bool) -> Moment | None:
    if count % 1 or abs(count) > (100_000 if days else 3000):
        return None
    return (Shift(DAY * int(count)) if days else ShiftMonths(int(count))).run(moment)


OPERATORS: dict[str, tuple[str, Callable[[Any, Any], Any]]] = {
    "+": ("{} plus {}", operator.add),
    "-": ("{} minus {}", operator.sub),
    "*": ("{} times {}", operator.mul),
    "/": ("{} divided by {}", lambda a, b: a / b if b else None),
    "//": ("{} divided by {} without the remainder", operator.floordiv),
    "%": ("{} modulo {}", operator.mod),
    "max": ("the larger of {} and {}", max),
    "min": ("the smaller of {} and {}", min),
    "days": ("the days from {} to {}", _days),
    "months": ("the whole months from {} to {}", partial(_months, size=1)),
    "years": ("the whole years from {} to {}", partial(_months, size=12)),
    "plus days": ("{} plus {} days", partial(_later, days=True)),
    "plus months": ("{} plus {} months", partial(_later, days=False)),
}


class Round(Op):
    size: Decimal
    mode: str

    def run(self, value: Decimal) -> Decimal:
        return (value / self.size).to_integral_value(MODES[self.mode][1]) * self.size

    def words(self, of: str) -> str:
        return f"{of} rounded {MODES[self.mode][0]} {plain(self.size)}"

    @property
    def choice(self) -> Choice:
        return Choice("rounding", self)


class Significant(Op):
    digits: int

    def run(self, value: Decimal) -> Decimal:
        return Context(prec=self.digits, rounding=decimal.ROUND_HALF_UP).plus(value)

    def words(self, of: str) -> str:
        return f"{of} rounded to {counted(self.digits, 'significant digit')}"


class Absolute(Op):
    def run(self, value: Decimal) -> Decimal:
        return abs(value)

    def words(self, of: str) -> str:
        return f"{of} without its sign"


class Apply(Op):
    """One of `OPERATORS`, with a constant on its right."""

    operator: str
    amount: Decimal

    def run(self, value: Decimal) -> Any:
        return OPERATORS[self.operator][1](value, self.amount)

    def words(self, of: str) -> str:
        if self.operator == "+" and self.amount < 0:
            return f"{of} minus {plain(-self.amount)}"
        return OPERATORS[self.operator][0].format(of, plain(self.amount))


class Operand(Op):
    """One of the sources of a piece, read as a number or a date."""

    index: int
    reader: Op

    def run(self, texts: Sequence[str]) -> Any:
        return self.reader.run(texts[self.index])

    def words(self, of: Sequence[str]) -> str:
        return self.reader.words(of[self.index])


class OrZero(Op):
    reader: Op

    def run(self, text: str) -> Any:
        return self.reader.run(text) if text else Decimal(0)

    def words(self, of: str) -> str:
        return f"{self.reader.words(of)} (0 if empty)"


class Calculate(Op):
    """One of `OPERATORS` between two operands, calculations or constants."""

    operator: str
    left: Op | Decimal
    right: Op | Decimal

    def run(self, texts: Sequence[str]) -> Any:
        a, b = (x.run(texts) if isinstance(x, Op) else x for x in (self.left, self.right))
        return None if a is None or b is None else OPERATORS[self.operator][1](a, b)

    def words(self, of: Any) -> str:
        sides = (x.words(of) if isinstance(x, Op) else plain(x) for x in (self.left, self.right))
        return f"({OPERATORS[self.operator][0].format(*sides)})"
