"""Hashes of the pairs that a model trained on, to tell which test tasks it has partly seen."""

import hashlib
from collections.abc import Iterable, Set

from styleicl.tasks.task import Example, Task


def pair_hashes(example: Example) -> list[str]:
    """One hash for each accepted answer, blind to case and spacing."""
    texts = [f"{_fold(example.input)}\0{_fold(answer)}" for answer in example.answers]
    return [hashlib.blake2b(text.encode(), digest_size=6).hexdigest() for text in texts]


def partly_seen(tasks: Iterable[Task], trained_pairs: Set[str]) -> list[str]:
    return [
        task.name
        for task in tasks
        if trained_pairs
        and any(not trained_pairs.isdisjoint(pair_hashes(example)) for example in task.examples)
    ]


def _fold(text: str) -> str:
    return " ".join(text.casefold().split())
