"""Sharing the examples out among programs that each fit as many as they can."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from styleicl.filling.rules.conditions import shape
from styleicl.filling.rules.learn.budget import Budget, OutOfWork
from styleicl.filling.rules.learn.candidates import Example
from styleicl.filling.rules.learn.search import search
from styleicl.filling.rules.ops.patterns import NAME
from styleicl.filling.rules.ops.spans import Cells
from styleicl.filling.rules.program import Program

SEARCHED = 6  # examples that a search starts with; counter-examples are added
MAX_SEARCHED = 14
MAX_FAILURES = 8  # examples that a group tries to take in without success
MAX_GROUPS = 8
MAX_GROWTH = 1.5


class Group(NamedTuple):
    programs: list[Program]
    examples: list[Example]


def _shape(example: Example) -> Cells:
    return tuple(map(shape, example.cells))


def _fits(program: Program, example: Example) -> bool:
    return program.run(example.cells) == example.output


def _varied(examples: Sequence[Example]) -> list[Example]:
    """The examples with one of each shape first, then a second of each, and so on."""
    seen: Counter[Cells] = Counter()
    ranks = {}
    for example in examples:
        ranks[example] = seen[key := _shape(example)]
        seen[key] += 1
    return sorted(examples, key=ranks.__getitem__)


def _convincing(program: Program, examples: Sequence[Example], leniency: int = 1) -> bool:
    """Whether the program explains more than it costs, as stray letters and constants do not."""
    copied = [piece for piece in program.pieces if piece.sources]
    explained = sum(
        sum(map(str.isalnum, value or ""))
        for piece in copied
        for value in {piece.run(example.cells) for example in examples[:MAX_SEARCHED]}
    )
    if len({example.output for example in examples}) == 1 and leniency == 1:
        explained -= sum(sum(map(str.isalpha, piece.text)) for piece in program.pieces)
    return sum(piece.cost - 0.7 for piece in copied) <= 0.3 + 0.6 * leniency * explained


class Grouping:
    def __init__(self, examples: list[Example], budget: Budget, valued: frozenset[int]) -> None:
        self.examples, self.valued = examples, valued
        self.budget = budget
        self.shapes = {example: _shape(example) for example in examples}
        self.found: list[Group] = []

    def groups(self) -> list[Group]:
        with suppress(OutOfWork):
            self._cover(self.examples)
        left = dict.fromkeys(self.examples)
        groups = []
        while self.found and left:
            best = max(
                self.found, key=lambda g: (sum(e in left for e in g.examples), -g.programs[0].cost)
            )
            self.found.remove(best)
            own = [example for example in best.examples if example in left]
            programs = [p for p in best.programs if own and _convincing(p, own)]
            if programs := [p for p in programs if len(own) > 1 or not self._memorises(p)]:
                groups.append(Group(programs, own))
                for example in own:
                    del left[example]
        return groups

    def _memorises(self, program: Program) -> bool:
        """Whether a constant has a word that is in the output of one example only."""
        words = [word for piece in program.pieces for word in NAME.compiled.findall(piece.text)]
        return len(self.examples) > 1 and any(
            sum(word in example.output for example in self.examples) < 2
            for word in words
            if len(word) > 1
        )

    def _search(self, examples: list[Example]) -> list[Program]:
        """A group that is still small has had little chance to convince."""
        leniency = 3 if len(examples) < 3 else 1
        found = search(examples, self.budget, self.valued)
        return [p for p in found if _convincing(p, examples, leniency)]

    def _cover(self, left: list[Example]) -> None:
        pool, hopeless = left, 0
        if not left:
            return
        start = _varied(left)[:SEARCHED]
        if programs := self._search(start):
            left = self._grow(start, programs, pool, left)
        while left and len(self.found) < MAX_GROUPS and hopeless <= 2 + len(pool) // 10:
            common = Counter(self.shapes[example] for example in left)
            seed = max(left, key=lambda example: common[self.shapes[example]])
            if programs := self._search([seed]):
                left = self._grow([seed], programs, pool, left)
            else:
                hopeless += 1
                left = [example for example in left if example.output != seed.output]

    def _grow(
        self,
        searched: list[Example],
        programs: list[Program],
        pool: list[Example],
        left: list[Example],
    ) -> list[Example]:
        """Adds a group, and returns the examples that are still left."""
        own = self.shapes[searched[0]]
        failures: Counter[Cells] = Counter()
        fitted = list(searched)
        try:
            for example in sorted(left, key=lambda example: self.shapes[example] != own):
                if fitting := [program for program in programs if _fits(program, example)]:
                    programs = fitting
                    fitted.append(example)
                    if len(searched) < 3 and example not in searched:
                        searched = [*searched, example]
                    continue
                key = self.shapes[example]
                if (
                    failures[key] > 2
                    or failures.total() >= MAX_FAILURES
                    or len(searched) >= MAX_SEARCHED
                ):
                    continue
                wider = [*dict.fromkeys([*searched, *fitted[-2:]]), example]
                # A much dearer program for two formats is less likely than a branch for each.
                limit = programs[0].cost + MAX_GROWTH if key != own and len(fitted) > 1 else inf
                found = [program for program in self._search(wider) if program.cost <= limit]
                if found := [p for p in found if all(_fits(p, each) for each in fitted)]:
                    searched, programs = wider, found
                    fitted.append(example)
                else:
                    failures[key] += 1
        finally:
            covered = [example for example in pool if _fits(programs[0], example)]
            self.found.append(
                Group([p for p in programs if all(_fits(p, e) for e in covered)], covered)
            )
        done = set(covered)
        return [example for example in left if example not in done]
