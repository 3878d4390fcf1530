"""What training keeps back for validation: whole tasks or, where tasks are few, rows of each."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from styleicl.episodes.demonstrations import paired_task
from styleicl.tasks.splits import Splits
from styleicl.tasks.task import Task

HoldOut = Literal["auto", "tasks", "rows", "nothing"]

FEW_TASKS = 50
ROW_SHARE = 0.2
MOST_ROWS = 100  # of one task


def donors(tasks: Sequence[Task]) -> list[Task]:
    """The tasks to hold something out of. None, if the source has settled its own validation."""
    if unsplit := [task for task in tasks if task.split is None]:
        return unsplit
    settled = any(task.split == "validation" for task in tasks)
    return [] if settled else [task for task in tasks if task.split == "train"]


def chosen_hold_out(asked: HoldOut, tasks: Sequence[Task]) -> HoldOut:
    if asked != "auto":
        return asked
    return "rows" if 0 < len(donors(tasks)) < FEW_TASKS else "tasks"


def with_rows_held_out(splits: Splits, giving: Sequence[Task], shots: int) -> Splits:
    """A task keeps enough rows for an episode. Its other rows are asked after those it keeps."""
    names = {task.name for task in giving}
    training, validation = [], list(splits.validation)
    for task in splits.train:
        rows = len(task.examples)
        size = min(round(rows * ROW_SHARE), MOST_ROWS, rows - shots - 1)
        if task.name in names and size > 0:
            held = random.Random(f"held out/{task.name}").sample(task.examples, size)
            inputs = {example.input for example in held}
            task = replace(task, examples=tuple(e for e in task.examples if e.input not in inputs))
            validation.append(paired_task(task, held, shown=task))
        training.append(task)
    return Splits(training, validation, splits.test)
