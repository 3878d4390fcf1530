"""Choosing the tasks to train on, validate on and test on. A split never separates a family."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from styleicl.console import count, first_few, log
from styleicl.errors import InputError
from styleicl.tasks.task import Split, Task

HELD_OUT_SHARE = 0.05


@dataclass(frozen=True)
class Splits:
    train: list[Task]
    validation: list[Task]
    test: list[Task]


def select(tasks: Sequence[Task], split: Split | None, default: Split) -> list[Task]:
    """The tasks of one split. Unless one is asked for, tasks that name none are taken too."""
    wanted = {split} if split else {default, None}
    if chosen := [task for task in tasks if task.split in wanted]:
        return chosen
    named = sorted({task.split for task in tasks if task.split})
    remedy = f"Pass --split with one of: {', '.join(named)}." if named else "Leave --split out."
    raise InputError(f"No task is in the {split or default} split. {remedy}")


def split_tasks(tasks: Sequence[Task], *, with_test: bool, hold_out: bool = True) -> Splits:
    """Keep the splits that the source names, and hold families out for those that it does not."""
    named = {task.group: task.split for task in tasks if task.split}
    tasks = [replace(task, split=task.split or named.get(task.group)) for task in tasks]
    _warn_of_shared_families(tasks)
    wanted: dict[Split, bool] = {"test": with_test, "validation": hold_out}
    for split in filter(wanted.get, wanted):
        donors = [task for task in tasks if task.split is None]
        if not donors and all(task.split != split for task in tasks):
            donors = [task for task in tasks if task.split == "train"]
        held_out = _hold_out(donors, round(len(donors) * HELD_OUT_SHARE))
        tasks = [replace(task, split=split) if task.name in held_out else task for task in tasks]

    splits = Splits(
        train=[task for task in tasks if task.split in ("train", None)],
        validation=[task for task in tasks if task.split == "validation"],
        test=[task for task in tasks if task.split == "test"],
    )
    if not splits.train:
        raise InputError("No task is in the train split. Add some, or drop the split column.")
    if with_test and not splits.test:
        raise InputError(
            "A comparison tests on families that it did not train on, and these tasks are all of "
            "one family. Add others, for example with a second --tasks builtin:en."
        )
    return splits


def spread_over_families(tasks: Sequence[Task], limit: int | None) -> list[Task]:
    """Up to `limit` tasks, from each family in turn. A smaller choice is part of a larger one."""
    if limit is None or limit >= len(tasks):
        return list(tasks)
    in_turn = chain.from_iterable(zip_longest(*by_family(tasks)))
    chosen = set([task.name for task in in_turn if task][:limit])
    return [task for task in tasks if task.name in chosen]


def large_enough(tasks: Sequence[Task], shots: int) -> list[Task]:
    """The tasks with examples for `shots` demonstrations and a query; the others are named."""
    small = [task for task in tasks if len(task.examples) <= shots]
    need = f"{count(shots, 'shot')} and a query take {shots + 1} examples with different inputs"
    names = first_few(f"{task.name} ({len(task.examples)})" for task in small)
    if small and len(small) == len(tasks):
        raise InputError(
            f"Every task is too small: {need}, but they have: {names}. "
            "Add examples, or ask for fewer shots."
        )
    if small:
        log.warning("Skipping %s as too small (%s): %s.", count(len(small), "task"), need, names)
    return [task for task in tasks if len(task.examples) > shots]


def refuse_evaluation_only(tasks: Sequence[Task]) -> None:
    if reserved := [task.name for task in tasks if task.evaluation_only]:
        raise InputError(
            f"{first_few(reserved)}: a canary marks this data as for evaluation only. "
            "Leave it out of --tasks when training."
        )


def by_family(tasks: Sequence[Task]) -> list[list[Task]]:
    """Families in a fixed order that depends on neither the seed nor the order of the rows."""
    groups = defaultdict(list)
    for task in sorted(tasks, key=lambda task: random.Random(task.name).random()):
        groups[task.group].append(task)
    return [groups[name] for name in sorted(groups, key=lambda name: random.Random(name).random())]


def _hold_out(tasks: Sequence[Task], size: int) -> set[str]:
    """Names of whole families' tasks, about `size` of them, never taking the largest family."""
    groups = by_family(tasks)
    if len(groups) < 2:
        return set()
    groups.remove(max(groups, key=len))
    chosen: list[Task] = []
    for group in groups:
        if len(chosen) + len(group) / 2 <= size:
            chosen += group
    return {task.name for task in chosen or min(groups, key=len)}


def _warn_of_shared_families(tasks: Sequence[Task]) -> None:
    splits = defaultdict(set)
    for task in tasks:
        splits[task.group].add(task.split)
    if shared := [family for family, named in splits.items() if len(named) > 1]:
        log.warning(
            "The source puts %s in more than one split, so held-out scores will flatter: %s.",
            count(len(shared), "family"),
            first_few(shared),
        )
