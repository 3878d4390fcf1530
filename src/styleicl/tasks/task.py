"""Tasks and their examples."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = ("train", "validation", "test")
NOTHING = ("N/A", "none", "-")  # outputs that say that an input has no answer


@dataclass(frozen=True, slots=True)
class Example:
    """An input, the output shown and trained on, and any other answers that count as right."""

    input: str
    output: str
    alternatives: tuple[str, ...] = ()
    options: tuple[str, ...] = ()

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.output, *self.alternatives)


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    """One thing to do, shown by examples whose inputs all differ."""

    name: str
    examples: tuple[Example, ...]
    instruction: str = ""
    family: str = ""
    category: str = ""
    language: str = "en"
    split: Split | None = None
    evaluation_only: bool = False  # its publisher asks that nobody trains on it

    @property
    def group(self) -> str:
        """What splits and intervals keep together: the family, or else the task alone."""
        return self.family or self.name


def outputs_mostly_repeat(task: Task) -> bool:
    return 2 <= len({example.output for example in task.examples}) <= len(task.examples) / 2


def closed_labels(task: Task) -> list[str]:
    """All the outputs that the task can have, if it is a classification. Otherwise none."""
    outputs = {example.output for example in task.examples}
    options = {frozenset(example.options) for example in task.examples}
    if len(options) == 1 and len(stated := options.pop()) > 1:
        return sorted(outputs | stated)
    return sorted(outputs) if outputs_mostly_repeat(task) else []


def task_rows(task: Task) -> Iterator[dict[str, Any]]:
    """The task in the task format, one row an example, without the fields that are empty."""
    for example in task.examples:
        optional = {
            "instruction": task.instruction,
            "family": task.family,
            "category": task.category,
            "language": task.language,
            "split": task.split,
            "options": list(example.options),
            "evaluation_only": task.evaluation_only,
        }
        yield {
            "task": task.name,
            "input": example.input,
            "output": list(example.answers) if example.alternatives else example.output,
            **{field: value for field, value in optional.items() if value},
        }


def tasks_hash(tasks: Iterable[Task]) -> str:
    digest = hashlib.sha256()
    for task in tasks:
        for row in task_rows(task):
            digest.update(json.dumps(row).encode())
    return digest.hexdigest()[:16]
