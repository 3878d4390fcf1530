"""Pieces that calculate a number of the output from numbers or dates of the input."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, permutations, product
from typing import Any

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.learn.calculations import calculations
from styleicl.filling.rules.learn.candidates import Candidates, Sources
from styleicl.filling.rules.learn.formulas import Term, fitting
from styleicl.filling.rules.ops.arithmetic import Calculate, Operand, OrZero
from styleicl.filling.rules.ops.base import Op, Texts, suggested
from styleicl.filling.rules.ops.date_fields import common_fields
from styleicl.filling.rules.ops.numbers import targets
from styleicl.filling.rules.ops.patterns import NUMBER
from styleicl.filling.rules.ops.spans import Cells, Source, WholeOrEmpty

MAX_OPERANDS, MAX_DATES = 6, 4
MAX_COLUMNS, MAX_FORMULAS = 12, 12
MIN_DIGITS = 6  # in two outputs, for them to bear a calculation out
Operands = dict[tuple[Any, ...], tuple[Source, Op]]  # by their values: where and how to read


class NumberCandidates:
    def __init__(self, found: Candidates, rows: Sequence[Cells]) -> None:
        self.found, self.rows = found, rows
        self.targets = list(targets(found.outputs))
        self._optional: Operands = {}
        self.operands: Operands = {}

    def add(self, sources: Sources, values: Texts) -> None:
        if not self.targets or not all(any(map(str.isnumeric, value)) for value in values):
            return
        source, seen = sources[0][0], set()
        for reader in suggested("number", values, self.found.outputs):
            self.found.budget.spend(5 * len(values))
            inputs = tuple(map(reader.run, values))
            if None in inputs or inputs in seen:
                continue
            seen.add(inputs)
            known = self.operands.setdefault(inputs, (source, reader))
            if _cost((source, reader)) <= _cost(known) + 0.3:
                self._calculate(sources[:3], inputs, reader, simple=False)

    def add_pairs(self, dates: Operands) -> None:
        digits = max((target.digits for target in self.targets), default=0)
        if len(set(self.found.outputs)) < (2 if digits >= MIN_DIGITS else 3):
            return
        self._add_formulas()
        self._add_later_dates(dates)
        operands = sorted(self.operands.items(), key=lambda item: _cost(item[1]))[:MAX_OPERANDS]
        for choices in (operands, list(dates.items())[:MAX_DATES]):
            for (a, (left, read_a)), (b, (right, read_b)) in permutations(choices, 2):
                rows = [(left.read(row), right.read(row)) for row in self.rows]
                kind = "days" if choices is not operands else "any" if a < b else "ordered"
                for step in _formulas(read_a, read_b, kind) if left != right else ():
                    if None not in (inputs := tuple(map(step.run, rows))):
                        self._calculate([(left, right)], inputs, step, simple=True)

    def add_optional(self, column: int, cells: Texts) -> None:
        """A column with some empty cells, such as discounts."""
        given = tuple(filter(None, cells))
        for reader in suggested("number", given, self.found.outputs) if given else ():
            step = OrZero(reader, cost=reader.cost)
            if None not in (inputs := tuple(map(step.run, cells))):
                self._optional[inputs] = Source(column, WholeOrEmpty()), step
                return

    def _add_later_dates(self, dates: Operands) -> None:
        counts = [operand for operand in self.operands.values() if not operand[0].span.cost]
        for (left, date), (right, count) in product(dates.values(), counts[:MAX_OPERANDS]):
            rows: list[Any] = [(left.read(row), right.read(row)) for row in self.rows]
            for operator in ("plus days", "plus months") if left != right else ():
                cost = date.cost + COSTS["arithmetic"]["date and number"]
                step = Calculate(operator, Operand(0, date), Operand(1, count), cost=cost)
                if None not in (moments := list(map(step.run, rows))):
                    for field in common_fields():
                        self.found.offer([(left, right)], moments, (field,), (step,))

    def _add_formulas(self) -> None:
        """On one number from each column, or on the numbers of the only column that has any."""
        operands = sorted((self.operands | self._optional).items(), key=lambda item: _cost(item[1]))
        by_column = {
            source.column: (values, (source, read)) for values, (source, read) in operands[::-1]
        }
        chosen = [by_column[column] for column in sorted(by_column)]
        if len(chosen) == 1:
            chosen = [
                item for item in operands if getattr(item[1][0].span, "pattern", None) == NUMBER
            ]
            chosen = sorted(
                chosen,
                key=lambda item: item[1][0].span.locate(self.rows[0][item[1][0].column]) or (0, 0),
            )
        elif len(chosen) > 4:  # codes and dates are left out first
            chosen = [item for item in chosen if not item[1][0].span.cost]
        chosen = chosen[:MAX_COLUMNS]
        for target in self.targets if len(chosen) > 1 else ():
            self.found.budget.spend(15 * min(len(chosen), 5) ** 4)
            found = fitting([values for values, _ in chosen], target)
            for formula, order in islice(found, MAX_FORMULAS if target.digits >= 4 else 0):
                sources, readers = zip(*(chosen[at][1] for at in order), strict=True)
                op = formula(*(Term(Operand(*each)) for each in enumerate(readers))).op
                costs = COSTS["arithmetic"]
                cost = costs["two numbers"] + max(reader.cost for reader in readers)
                step = replace(op, cost=cost + costs["each further number"] * (len(order) - 1.5))
                inputs = [step.run([source.read(row) for source in sources]) for row in self.rows]
                if None not in inputs:
                    self._calculate([sources], inputs, step, simple=True)

    def _calculate(self, sources: Sources, inputs: Sequence[Any], read: Op, simple: bool) -> None:
        for target in self.targets:
            for steps in calculations(inputs, target, self.found.budget, simple):
                for form in target.formats:
                    self.found.add(sources, target.texts, (read, *steps, form))
        for notation in suggested("notation", inputs, self.found.outputs):
            self.found.offer(sources, inputs, (notation,), (read,))


def _cost(operand: tuple[Source, Op]) -> float:
    return operand[0].span.cost + operand[1].cost


def _formulas(first: Op, second: Op, kind: str) -> Iterator[Op]:
    a, b, costs = Operand(0, first), Operand(1, second), COSTS["arithmetic"]
    cost = costs["two numbers"] + max(first.cost, second.cost)
    for operator in {"days": ["days", "years", "months"], "any": "+*-/", "ordered": "-/"}[kind]:
        # From 01/03 to 05/03 is four days or four months, and days are counted more often.
        rarer = costs["months or years between"] * (operator in ("years", "months"))
        yield Calculate(operator, a, b, cost=cost + rarer)
    if kind != "days":
        yield Calculate("/", Calculate("-", b, a), a, cost=cost)
    for operator in ("max", "min") if kind == "any" else ():
        yield Calculate(operator, a, b, cost=cost + costs["picking one"])  # often fits by chance
