"""The fixed rule that sends each family to a split, and the tasks that result.

A family's split depends on its name alone, so adding a family moves no other.
"""

from collections import defaultdict
from collections.abc import Iterable

from tasksets.dealing import DealtTask, deal_family, position
from tasksets.relation import Pair, Relation

TEST_SHARE = 0.09
VALIDATION_SHARE = 0.12
# Intervals are taken over families, so many small ones measure more than a few large ones.
MAX_TASKS_PER_HELD_OUT_FAMILY = 8


def split_of(language: str, family: str) -> str:
    place = position("split", language, family)
    if place < TEST_SHARE:
        return "test"
    return "validation" if place < TEST_SHARE + VALIDATION_SHARE else "train"


def deal_splits(language: str, relations: Iterable[Relation]) -> dict[str, list[DealtTask]]:
    """Deal the test split first. A pair that a split has used is kept out of the later ones."""
    families = defaultdict(list)
    for relation in relations:
        families[relation.family].append(relation)

    splits = {}
    used: set[Pair] = set()
    for split in ("test", "validation", "train"):
        limit = None if split == "train" else MAX_TASKS_PER_HELD_OUT_FAMILY
        splits[split] = [
            task
            for family in sorted(families)
            if split_of(language, family) == split
            for task in deal_family(families[family], without=used)[:limit]
        ]
        pairs = {pair for task in splits[split] for pair in task.pairs}
        used |= pairs | {(answer, given) for given, answer in pairs}
    return splits
