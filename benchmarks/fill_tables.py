"""Tables with some rows typed and the right answers to the others, for measuring `fill`."""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from styleicl import Example, Task, read_tasks
from styleicl.tasks.splits import spread_over_families

ROWS = 5
TRANSFORMATIONS = Path(__file__).with_name("transformations.jsonl")
CONVERSIONS = Path(__file__).with_name("conversions.jsonl")
UNTIDY = Path(__file__).with_name("untidy.jsonl")
UNTIDY_HELD_OUT = Path(__file__).with_name("untidy_held_out.jsonl")  # nothing is fitted on these
_HEADING = re.compile(r"(?:^|; )([^:;]+):(?: |(?=;)|$)")

Pair = tuple[tuple[str, ...], str]


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: list[str]
    typed: list[Pair]
    asked: list[Pair]
    reference: Path | None = None  # for --lookup

    def examples(self) -> list[tuple[dict[str, str], str]]:
        return [(dict(zip(self.columns, cells, strict=True)), out) for cells, out in self.typed]

    def inputs(self) -> list[dict[str, str]]:
        return [dict(zip(self.columns, cells, strict=True)) for cells, _ in self.asked]


def sheet_of(task: Task, typed: int, asked: int = ROWS) -> Sheet:
    """Inputs such as `first: Ann; last: Lee` are split into columns again."""
    parts = [_HEADING.split(example.input) for example in task.examples]
    headings = parts[0][1::2]
    if len(headings) > 1 and all(not each[0] and each[1::2] == headings for each in parts):
        cells = [tuple(each[2::2]) for each in parts]
    else:
        headings, cells = ["input"], [(example.input,) for example in task.examples]
    rows = list(zip(cells, (example.output for example in task.examples), strict=True))
    return Sheet(task.name, headings, rows[:typed], rows[typed : typed + asked])


def transformations(path: Path = TRANSFORMATIONS) -> Iterator[Task]:
    """Model-labelled tables. The rule learner was developed on those of the default file."""
    for table in map(json.loads, path.read_text("utf-8").splitlines()):
        examples = tuple(Example(*row) for row in table["rows"])
        yield Task(name=table["name"], examples=examples)


def shuffled(source: str, split: Literal["validation", "test"], most: int) -> Iterator[Task]:
    """Built-in tasks from many families, with their rows in a random order."""
    for task in spread_over_families(read_tasks(source, split=split), most):
        rows = random.Random(task.name).sample(task.examples, len(task.examples))
        yield Task(name=task.name, examples=tuple(rows))
