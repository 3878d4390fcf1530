"""Making the relations of one family from pools of candidate pairs."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import TypeVar

from tasksets.dealing import position
from tasksets.relation import EXAMPLES_PER_TASK, Pair, Relation

T = TypeVar("T")

GENERATED = "generated"
POOL = 200  # draws for one relation: enough to balance its labels
TASKS_PER_PROCEDURE = 3


def words(text: str) -> list[str]:
    """The distinct words of a list that is written with spaces."""
    return list(dict.fromkeys(text.split()))


def records(text: str) -> list[list[str]]:
    """The entries of such a list, when each has fields that are joined by colons."""
    return [word.split(":") for word in words(text)]


def unambiguous(pairs: Iterable[Pair]) -> list[Pair]:
    """The pairs whose input has only one answer."""
    distinct = list(dict.fromkeys(pairs))
    answers = Counter(given for given, _ in distinct)
    return [pair for pair in distinct if answers[pair[0]] == 1]


class Family:
    """A family of procedures or, when it names the source of its facts, of knowledge."""

    def __init__(self, name: str, category: str, source: str = GENERATED) -> None:
        self.name = name
        self.category = category
        self.source = source
        self.rng = random.Random(name)

    def draws(self, draw: Callable[[random.Random], T]) -> list[T]:
        return [draw(self.rng) for _ in range(POOL)]

    def numbers(self, low: int, high: int, step: int = 1) -> list[int]:
        """Distinct numbers from `low` to `high` inclusive."""
        candidates = range(low, high + 1, step)
        return self.rng.sample(candidates, min(POOL, len(candidates)))

    def ask(
        self, name: str, instructions: Sequence[str], pairs: Iterable[Pair], tasks: int = 0
    ) -> Relation:
        """A relation with enough pairs for `tasks`; by default, all facts or a few procedures."""
        is_procedure = self.source == GENERATED
        whole = Relation(  # made first, so that the whole pool is validated
            family=self.name,
            name=name,
            category=self.category,
            kind="procedure" if is_procedure else "knowledge",
            source=self.source,
            instructions=instructions,
            pairs=list(dict.fromkeys(pairs)),
        )
        if not tasks and not is_procedure:
            return whole
        wanted = (tasks or TASKS_PER_PROCEDURE) * EXAMPLES_PER_TASK
        return replace(whole, pairs=_balanced(whole.pairs, name)[:wanted])

    def both(
        self,
        name: str,
        forward: Sequence[str],
        backward: Sequence[str],
        pairs: Iterable[Pair],
        tasks: int = 0,
    ) -> Iterator[Relation]:
        """A relation and the part of its inverse that is one-to-one."""
        pool = list(pairs)
        yield self.ask(name, forward, pool, tasks)
        yield self.ask(f"{name}-inverse", backward, unambiguous((b, a) for a, b in pool), tasks)


def _balanced(pairs: Sequence[Pair], salt: str) -> list[Pair]:
    """Shuffled, with the answers taking turns, so that any first few are evenly labelled."""
    by_answer = defaultdict(list)
    for pair in sorted(pairs, key=lambda pair: position("pool", salt, *pair)):
        by_answer[pair[1]].append(pair)
    return [pair for pair in chain.from_iterable(zip_longest(*by_answer.values())) if pair]
