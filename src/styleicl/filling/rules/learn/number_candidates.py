"""Pieces that calculate a number of the output from one or two numbers or dates of the input."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.learn.calculations import calculations
from styleicl.filling.rules.learn.candidates import Candidates, Sources
from styleicl.filling.rules.ops.arithmetic import Calculate, Operand
from styleicl.filling.rules.ops.base import Op, Texts, suggested
from styleicl.filling.rules.ops.numbers import targets
from styleicl.filling.rules.ops.spans import Cells, Source

MAX_OPERANDS, MAX_DATES = 6, 4
Operands = dict[tuple[Any, ...], tuple[Source, Op]]  # by their values: where and how to read


class NumberCandidates:
    def __init__(self, found: Candidates, rows: Sequence[Cells]) -> None:
        self.found, self.rows = found, rows
        self.targets = list(targets(found.outputs))
        self.notations = list(suggested("notation", (), found.outputs))
        self.operands: Operands = {}

    def add(self, sources: Sources, values: Texts) -> None:
        if not self.targets or not all(any(map(str.isdigit, value)) for value in values):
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
        if len(set(self.found.outputs)) < 3:
            return
        operands = sorted(self.operands.items(), key=lambda item: _cost(item[1]))[:MAX_OPERANDS]
        for choices in (operands, list(dates.items())[:MAX_DATES]):
            for (a, (left, read_a)), (b, (right, read_b)) in permutations(choices, 2):
                rows = [(left.read(row), right.read(row)) for row in self.rows]
                kind = "days" if choices is not operands else "any" if a < b else "ordered"
                for step in _formulas(read_a, read_b, kind) if left != right else ():
                    if None not in (inputs := tuple(map(step.run, rows))):
                        self._calculate([(left, right)], inputs, step, simple=True)

    def _calculate(self, sources: Sources, inputs: Sequence[Any], read: Op, simple: bool) -> None:
        for target in self.targets:
            for steps in calculations(inputs, target, self.found.budget, simple):
                for form in target.formats:
                    self.found.add(sources, target.texts, (read, *steps, form))
        for notation in self.notations:
            self.found.offer(sources, inputs, (notation,), (read,))


def _cost(operand: tuple[Source, Op]) -> float:
    return operand[0].span.cost + operand[1].cost


def _formulas(first: Op, second: Op, kind: str) -> Iterator[Op]:
    a, b, costs = Operand(0, first), Operand(1, second), COSTS["arithmetic"]
    cost = costs["two numbers"] + max(first.cost, second.cost)
    for operator in {"days": ["days"], "any": "+*-/", "ordered": "-/"}[kind]:
        yield Calculate(operator, a, b, cost=cost)
    if kind != "days":
        yield Calculate("/", Calculate("-", b, a), a, cost=cost)
    for operator in ("max", "min") if kind == "any" else ():
        yield Calculate(operator, a, b, cost=cost + costs["picking one"])  # often fits by chance
