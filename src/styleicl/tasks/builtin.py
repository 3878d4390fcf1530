"""The task sets that ship with the package."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib.resources import files

from styleicl.errors import InputError, unknown
from styleicl.tasks.programs import program_tasks
from styleicl.tasks.task import Example, Task
from styleicl.tasks.written import column_tasks, label_tasks

PREFIX = "builtin:"
TRAINING_PROGRAMS = 6_000
MAX_TRAINING_PROGRAMS = 200_000  # all are held in memory


def _stored(language: str) -> Iterator[Task]:
    with (files("styleicl.tasks") / "data" / f"{language}.jsonl").open(encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            yield Task(
                name=record["task"],
                instruction=record["instruction"],
                family=record["family"],
                category=record["category"],
                language=language,
                split=record["split"],
                examples=tuple(
                    Example(given, answer, options=tuple(record.get("options", ())))
                    for given, answer in record["examples"]
                ),
            )


def _programs(training: int = TRAINING_PROGRAMS) -> list[Task]:
    return [
        *program_tasks("train", training),
        *program_tasks("validation", 240),
        *program_tasks("test", 300),
    ]


_SETS: dict[str, Callable[[], Iterable[Task]]] = {
    "columns": column_tasks,
    "en": partial(_stored, "en"),
    "ja": partial(_stored, "ja"),
    "labels": label_tasks,
    "programs": _programs,
}


@cache
def builtin_tasks(source: str) -> tuple[Task, ...]:
    name = source.removeprefix(PREFIX)
    if name.startswith("programs:"):
        size = name.removeprefix("programs:")
        if not re.fullmatch("[0-9]{1,9}", size) or not 1 <= int(size) <= MAX_TRAINING_PROGRAMS:
            raise InputError(
                f"{source}: the number of training tasks must be a whole number from 1 to "
                f"{MAX_TRAINING_PROGRAMS}. Write it in digits, as in {PREFIX}programs:20000."
            )
        return tuple(_programs(int(size)))
    if name not in _SETS:
        raise unknown("built-in set", source, [PREFIX + known for known in _SETS])
    return tuple(_SETS[name]())
