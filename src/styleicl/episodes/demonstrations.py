"""Demonstrations from another split of the same task, as in MetaICL's protocol."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from styleicl.console import count, first_few, log
from styleicl.errors import InputError
from styleicl.tasks.entries import SPLIT_NAMES
from styleicl.tasks.task import Example, Split, Task

# A task's splits are named apart, as `sst/train` or `sst_16_13_train/sst`.
_SPLIT_WORD = re.compile(rf"(?<![a-z])({'|'.join(SPLIT_NAMES)})(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True, slots=True, kw_only=True)
class PairedTask(Task):
    """A task whose own examples are only asked."""

    shown: Task


def paired_task(task: Task, asked: Sequence[Example], shown: Task) -> PairedTask:
    own = {field.name: getattr(task, field.name) for field in fields(Task)}
    return replace(PairedTask(**own, shown=shown), examples=tuple(asked))


def paired_tasks(
    asked: Sequence[Task], everything: Sequence[Task], split: Split, shots: int
) -> list[Task]:
    """The asked tasks that have examples enough in `split`. The others are named."""
    sources = {_stem(task): task for task in everything if task.split == split}
    paired: list[Task] = []
    lacking, shared = [], []
    for task in asked:
        shown = sources.get(_stem(task)) if task.split != split else None
        taken = {example.input for example in shown.examples} if shown else set()
        unseen = tuple(example for example in task.examples if example.input not in taken)
        if not shown or not unseen or len(shown.examples) < shots:
            lacking.append(f"{task.name} ({len(taken)})")
            continue
        shared += [f"{e.input[:30]!r} in {task.name}" for e in task.examples if e.input in taken]
        paired.append(paired_task(task, unseen, shown))

    need = f"{count(shots, 'other example')} in a {split} split"
    if not paired:
        raise InputError(
            f"--demonstrations-from {split}: no task has {need}: {first_few(lacking)}. Give each "
            "task rows of both splits, with a split column or as train and test files in a folder."
        )
    if lacking:
        log.warning(
            "Skipping %s without %s: %s.", count(len(lacking), "task"), need, first_few(lacking)
        )
    if shared:
        rows = count(len(shared), "query")
        log.warning("Leaving out %s that the %s split has too: %s.", rows, split, first_few(shared))
    return paired


def _stem(task: Task) -> str:
    return _SPLIT_WORD.sub("", task.name)
