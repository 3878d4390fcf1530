"""What `builtin:1.7b` trains on: tasks that other people wrote, beside the built-in sets."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any

import styleicl
from styleicl.episodes.sampling import task_at
from styleicl.styles import catalog
from styleicl.styles.recipes import Recipe
from styleicl.tasks.splits import by_family, large_enough
from styleicl.tasks.task import Task

OUTSIDE = "superni_short"
SHARES = {
    OUTSIDE: 0.40,
    "builtin:columns": 0.28,
    "builtin:programs": 0.20,
    "builtin:en": 0.09,
    "builtin:labels": 0.03,
}
RECIPE = Recipe(
    "mixed",
    {
        catalog.PLAIN: 56,
        catalog.BEFORE_OR_AFTER: 12,
        catalog.FRAMED: 9,
        catalog.CUT: 10,
        catalog.MARKED: 7,
        catalog.REPLACED: 6,
    },
    without_instruction=0.92,  # a table seldom comes with one, and they are long
    varied_templates=0.1,
    loss_on_every_answer=True,
)
WITHOUT_SYMBOLS = replace(RECIPE, name="mixed-plain", mix={catalog.PLAIN: 1})
SHOTS = (6, 9)
TASKS_A_GROUP = 8  # a source with more, such as the collection's own synthetic tasks, is split


def is_used_by(training: Mapping[str, Any]) -> bool:
    return training.get("recipe") in (RECIPE, WITHOUT_SYMBOLS)


def outside_tasks(data: Path, split: str) -> list[Task]:
    """Super-NaturalInstructions files, with each one's source as its family."""
    folder = data / OUTSIDE / split
    sources = {
        path.stem: json.loads(path.read_bytes())["Source"][0] for path in folder.glob("*.json")
    }
    return [replace(task, family=sources[task.name]) for task in styleicl.read_tasks(folder)]


def mixed_tasks(data: Path, episodes: int, seed: int) -> list[Task]:
    """A task for each episode, so that drawing them in turn gives each source its share."""
    drawn: list[Task] = []
    for source, share in SHARES.items():
        if source == OUTSIDE:
            groups = _by_source(large_enough(outside_tasks(data, "train"), max(SHOTS)))
        else:
            tasks = styleicl.read_tasks(source, split="train")
            groups = by_family(tasks) if source == "builtin:en" else [[task] for task in tasks]
        drawn += islice(_in_turn(groups, seed), round(share * episodes))
    training = [replace(t, name=f"{t.name}#{n}", split="train") for n, t in enumerate(drawn)]
    return training + [replace(t, split="validation") for t in outside_tasks(data, "validation")]


def _by_source(tasks: Sequence[Task]) -> list[list[Task]]:
    groups = defaultdict(list)
    for family in by_family(tasks):
        for place, task in enumerate(family):
            groups[task.family, place // TASKS_A_GROUP].append(task)
    return list(groups.values())


def _in_turn(groups: Sequence[Sequence[Task]], seed: int) -> Iterator[Task]:
    for draw in count():
        yield task_at(task_at(groups, seed, draw), seed, draw // len(groups))
