"""Pieces that treat a part of a cell as text."""

from collections.abc import Iterator
from dataclasses import replace

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.learn.candidates import Candidates, Sources
from styleicl.filling.rules.ops.base import Op, Steps, Texts, run_steps, suggested
from styleicl.filling.rules.ops.cleaning import CLEAN, UNACCENTED, WITHOUT_ZEROS, unaccented
from styleicl.filling.rules.ops.digits import GroupDigits, LastDigits
from styleicl.filling.rules.ops.loops import loops
from styleicl.filling.rules.ops.text import Slice, slices

_ALPHANUMERIC = CLEAN["with only its letters and digits"]


class TextCandidates:
    """For one column. What works on one example is remembered, as many spans share its text."""

    def __init__(self, found: Candidates, cells: Texts) -> None:
        self.found, self.cells = found, cells
        found.budget.spend(sum(50 + 5 * min(len(cell), 200) for cell in cells))
        cleanings = dict.fromkeys(suggested("cleaning", cells, found.outputs))
        self.cleanings: list[Steps] = [(step,) for step in cleanings]
        if any(unaccented(cell) != cell for cell in cells):
            self.cleanings += [(UNACCENTED, *steps) for steps in [(), *self.cleanings]]
        self._steps: dict[tuple[str, bool], list[Steps]] = {}
        self._loops: dict[tuple[str, int], list[Op]] = {}

    def add(self, sources: Sources, values: Texts, token: bool) -> None:
        found = self.found
        if (key := (values[0], token)) not in self._steps:
            self._steps[key] = list(self._useful(*key))
        for steps in self._steps[key]:
            if not isinstance(steps[0], Slice) or not _by_chance(steps[0], values):
                found.offer(sources, values, steps)
        if sources[0][0].span.cost <= 0.75:
            at = max(range(len(values)), key=lambda index: values[index].count(" "))
            if (values[at], at) not in self._loops:
                found.budget.spend(60 + 8 * len(values[at]))
                self._loops[values[at], at] = list(loops(values[at], found.outputs[at]))
            for step in self._loops[values[at], at]:
                found.offer(sources, values, (step,))
        if token:
            self._add_token(sources, values)

    def _useful(self, value: str, token: bool) -> Iterator[Steps]:
        output = self.found.lowered[0]
        self.found.budget.spend(30 + len(self.cleanings) * (2 + len(value) // 20))
        yield from ((step,) for step in slices(value.lower(), output, inner=token))
        for steps in self.cleanings:
            if (cleaned := run_steps(steps, value)) and cleaned.lower() in output:
                yield steps

    def _add_token(self, sources: Sources, values: Texts) -> None:
        found = self.found
        steps = list(suggested("token", values, found.outputs))
        if digits := all(any(map(str.isdigit, value)) for value in values):
            steps.append(WITHOUT_ZEROS)
        if values == self.cells:
            found.budget.spend(100)
            steps += suggested("cell", values, found.outputs)
            if not digits and (cleaned := tuple(map(_ALPHANUMERIC.run, values))) != values:
                for cut in slices(cleaned[0].lower(), found.lowered[0], inner=True):
                    found.offer(sources, cleaned, (cut,), (_ALPHANUMERIC,))
        for step in dict.fromkeys(steps):
            found.offer(sources, values, (step,))
        for step in LastDigits.suggest(values, found.outputs) if digits else ():
            found.offer(sources, values, (step,))
            if None not in (national := tuple(map(step.run, values))):
                for grouping in GroupDigits.suggest(national, found.outputs):
                    found.offer(sources, national, (grouping,), (step,))
                for cut in slices(national[0], found.lowered[0], inner=True):
                    if not _by_chance(cut, national):
                        # Cutting such a number into groups is the usual thing to do with it.
                        group = replace(cut, cost=cut.cost + COSTS["slice"]["of a long number"])
                        found.offer(sources, national, (group,), (step,))


def _by_chance(cut: Slice, values: Texts) -> bool:
    """Whether a slice takes one and the same digit from all values, or a whole word from each."""
    parts = list(map(cut.run, values))
    if (
        len(parts) > 2
        and len(set(parts)) == 1
        and len(first := parts[0] or "") == 1
        and first.isdigit()
    ):
        return True
    for value, part in zip(values, parts, strict=True):
        if not part or len(part) < 2 or not part.isalpha():
            return False
        before, _, after = value.partition(part)
        if before[-1:].isalpha() or after[:1].isalpha():
            return False
    return True
