"""Dealing a relation's pairs into tasks of ten examples."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TypeVar

from tasksets.relation import EXAMPLES_PER_TASK, Pair, Relation

T = TypeVar("T")

MAX_TASKS_PER_FAMILY = 80
MIN_NEW_PAIRS = 5  # a last task is topped up from earlier ones if it has this many of its own
MAX_SHARE_OF_ONE_ANSWER = 0.8  # above this, repeating the commonest answer solves the task


@dataclass(frozen=True)
class DealtTask:
    relation: Relation
    number: int
    pairs: Sequence[Pair]

    @property
    def name(self) -> str:
        return f"{self.relation.family}/{self.relation.name}/{self.number}"

    @property
    def instruction(self) -> str:
        wordings = self.relation.instructions
        return wordings[(self.number - 1) % len(wordings)]


def position(*keys: str) -> float:
    """A fixed pseudo-random number in [0, 1), the same on every machine and Python version."""
    return int.from_bytes(hashlib.sha256("\0".join(keys).encode()).digest()[:6]) / 2**48


def deal_family(relations: Sequence[Relation], without: set[Pair]) -> list[DealtTask]:
    """Tasks from each relation in turn, so that any first few of them are varied."""
    ordered = sorted(relations, key=lambda relation: position(relation.family, relation.name))
    return _in_turn(_deal(relation, without) for relation in ordered)[:MAX_TASKS_PER_FAMILY]


def _deal(relation: Relation, without: set[Pair]) -> list[DealtTask]:
    pairs = _spread_answers(set(relation.pairs) - without, relation.name)
    hands = []
    for start in range(0, len(pairs) - MIN_NEW_PAIRS + 1, EXAMPLES_PER_TASK):
        hand = (pairs[start:] + pairs[:start])[:EXAMPLES_PER_TASK]
        answers = [answer for _, answer in hand]
        commonest = max(map(answers.count, answers))
        if len(hand) == EXAMPLES_PER_TASK and commonest <= MAX_SHARE_OF_ONE_ANSWER * len(hand):
            hands.append(sorted(hand, key=lambda pair: position("order", *pair)))
    return [DealtTask(relation, number, hand) for number, hand in enumerate(hands, 1)]


def _spread_answers(pairs: set[Pair], salt: str) -> list[Pair]:
    """Shuffle, with each answer spread evenly, so that every task gets a fair mix of labels."""
    by_answer = defaultdict(list)
    for pair in sorted(pairs, key=lambda pair: position(salt, *pair)):
        by_answer[pair[1]].append(pair)
    places = {
        pair: (index + position(salt, answer)) / len(group)
        for answer, group in by_answer.items()
        for index, pair in enumerate(group)
    }
    return sorted(places, key=places.__getitem__)


def _in_turn(lists: Iterable[list[T]]) -> list[T]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]
