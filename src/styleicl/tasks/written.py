"""`builtin:labels` and `builtin:columns`: a task for each column of the model-written tables."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files

from styleicl.tasks.language import detect_language
from styleicl.tasks.task import NOTHING, Example, Split, Task

MIN_EXAMPLES = 40  # 32 shots, with queries to spare
MANY_LABELS = 6  # a column with this many also gives tasks over some of its labels
SUBSETS = 3
HELD_OUT: dict[int, Split] = {0: "validation", 1: "test"}  # by a family's fold
BLANKS = (NOTHING[0], NOTHING[0], *NOTHING)  # mostly the word that `fill` shows

Pairs = list[tuple[str, str]]


def label_tasks() -> list[Task]:
    """Classifications, some of them over a part of a column's labels."""
    tasks = []
    for name, family, pairs in _columns("labels"):
        tasks.append(_classification(name, family, pairs))
        for number, subset in enumerate(_subsets(name, pairs), 1):
            tasks.append(_classification(f"{name}/subset{number}", family, subset))
    return tasks


def column_tasks() -> list[Task]:
    """Columns that need meaning: attributes, categories, canonical names, codes and facts."""
    tasks = []
    for name, family, pairs in _columns("columns"):
        nothing = BLANKS[_hash(name) % len(BLANKS)]
        examples = tuple(Example(text, cell or nothing) for text, cell in pairs)
        tasks.append(_task(name, family, examples, folds=10))
    return tasks


def _columns(folder: str) -> Iterator[tuple[str, str, Pairs]]:
    """A task's name, its family and its pairs, for each column but the first of each table."""
    tables = (files("styleicl.tasks") / "data" / folder).iterdir()
    for table in sorted(tables, key=lambda table: table.name):
        if table.name.endswith(".tsv"):
            family = table.name.removesuffix(".tsv")
            header, *rows = (line.split("\t") for line in table.read_text("utf-8").splitlines())
            # A table may be written label by label, and its first examples should not share one.
            rows.sort(key=lambda row: _hash(row[0]))
            texts, *columns = zip(*rows, strict=True)
            for attribute, cells in zip(header[1:], columns, strict=True):
                name = f"{family}/{attribute.replace(' ', '-')}"
                yield name, family, list(zip(texts, cells, strict=True))


def _subsets(name: str, pairs: Pairs) -> Iterator[Pairs]:
    """Different choices of labels, each taking labels until it has enough examples."""
    sizes = Counter(label for _, label in pairs)
    if len(sizes) < MANY_LABELS:
        return
    seen = [set(sizes)]
    for draw in range(SUBSETS):
        kept: set[str] = set()
        for label in sorted(sizes, key=lambda label: _hash(f"{name}/{draw}/{label}")):
            if len(kept) < 2 or sum(sizes[each] for each in kept) < MIN_EXAMPLES:
                kept.add(label)
        if kept not in seen:
            seen.append(kept)
            yield [(text, label) for text, label in pairs if label in kept]


def _classification(name: str, family: str, pairs: Pairs) -> Task:
    options = tuple(sorted({label for _, label in pairs}))
    examples = tuple(Example(text, label, options=options) for text, label in pairs)
    return _task(name, family, examples, folds=7)


def _task(name: str, family: str, examples: tuple[Example, ...], folds: int) -> Task:
    return Task(
        name=name,
        examples=examples,
        family=family,
        language=detect_language("", examples),
        split=HELD_OUT.get(_hash(family) % folds, "train"),
    )


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")
