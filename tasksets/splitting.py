"""The fixed rule that sends each family to a split, and the tasks that result.

A family's split depends on its name alone, so adding a family moves no other.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tasksets.dealing import DealtTask, deal_family, position
from tasksets.relation import Pair, Relation


class Rule(NamedTuple):
    test_below: float
    validation_below: float
    # Intervals are taken over families, so many small ones measure more than a few large ones.
    tasks_per_held_out_family: int


# Set to give at least the paper's numbers of tasks, before any model was run on a test task.
RULES = {"en": Rule(0.09, 0.21, 8), "ja": Rule(0.17, 0.28, 14)}


def split_of(language: str, family: str) -> str:
    place, rule = position("split", language, family), RULES[language]
    if place < rule.test_below:
        return "test"
    return "validation" if place < rule.validation_below else "train"


def deal_splits(language: str, relations: Iterable[Relation]) -> dict[str, list[DealtTask]]:
    """Deal the test split first. A pair that a split has used is kept out of the later ones."""
    families = defaultdict(list)
    for relation in relations:
        families[relation.family].append(relation)

    splits = {}
    used: set[Pair] = set()
    for split in ("test", "validation", "train"):
        limit = None if split == "train" else RULES[language].tasks_per_held_out_family
        splits[split] = [
            task
            for family in sorted(families)
            if split_of(language, family) == split
            for task in deal_family(families[family], without=used)[:limit]
        ]
        pairs = {pair for task in splits[split] for pair in task.pairs}
        used |= pairs | {(answer, given) for given, answer in pairs}
    return splits
