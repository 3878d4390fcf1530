"""The pieces whose value is part of the output in every example, grouped by those values."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from styleicl.filling.rules.costs import COSTS, MARGIN
from styleicl.filling.rules.learn.budget import Budget
from styleicl.filling.rules.ops.arithmetic import Apply
from styleicl.filling.rules.ops.base import Steps, Texts, run_steps
from styleicl.filling.rules.ops.spans import Cells, Source
from styleicl.filling.rules.ops.text import CASES
from styleicl.filling.rules.program import Piece

KEPT = 8  # pieces for each group
Sources = Sequence[tuple[Source, ...]]  # alternatives that read the same texts, cheapest first


class Example(NamedTuple):
    cells: Cells
    output: str


class Candidates:
    def __init__(self, outputs: Texts, budget: Budget) -> None:
        self.outputs, self.budget = outputs, budget
        self.lowered = tuple(output.lower() for output in outputs)
        self.scaled: dict[int, Texts] = {}  # by column: digits that only scaling may give
        self._groups: dict[Texts, list[Piece]] = defaultdict(list)
        self._cheapest: dict[Texts, float] = {}

    def offer(
        self, sources: Sources, values: Sequence[Any], steps: Steps, done: Steps = ()
    ) -> None:
        """Tries `steps` on values that `done` made of the sources, and then each change of case."""
        results = []
        for value, output in zip(values, self.lowered, strict=True):
            self.budget.spend(2)
            if not (value := run_steps(steps, value)) or value.lower() not in output:
                return
            results.append(value)
        found = tuple(results)
        self.add(sources, found, (*done, *steps))
        for case in (
            CASES.values() if any(value.lower() != value.upper() for value in found) else ()
        ):
            self.budget.spend(3)
            if case.run(found[0]) in self.outputs[0]:
                self.budget.spend(2 * len(found))
                if (cased := tuple(map(case.run, found))) != found:
                    self.add(sources, cased, (*done, *steps, case))

    def add(self, sources: Sources, values: Texts, steps: Steps) -> None:
        if not all(map(str.__contains__, self.outputs, values)):
            return
        if self.scaled and not any(isinstance(step, Apply) for step in steps):
            sources = [each for each in sources if self.scaled.get(each[0].column) != values]
        cost = COSTS["program"]["piece"] + sum(step.cost for step in steps)
        for each in sources:
            self.budget.spend(3)
            total = round(cost + sum(source.span.cost for source in each), 6)
            cheapest = self._cheapest[values] = min(total, self._cheapest.get(values, total))
            if total > cheapest + MARGIN:
                break
            self._groups[values].append(Piece(each, steps, cost=total))

    def groups(self) -> dict[Texts, list[Piece]]:
        """The cheapest pieces of each group, in order."""
        return {
            values: sorted(pieces, key=attrgetter("cost"))[:KEPT]
            for values, pieces in self._groups.items()
        }
