"""Reading the records and the finished work that earlier releases stored."""

import json
import re
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from styleicl.runs.clearing import named_like_outputs
from styleicl.runs.ledger import LEDGER

# Version 0.1 did not record these settings, and another value would replace its results.
UNRECORDED = {"select": "random"}
# Pinning their bases changed the files of the built-in adapters, but not what they compute.
RELEASED_FINGERPRINTS = {
    "d0dc59b8399fbf40": "5c5b37a0905603cb",  # builtin:135m
    "67295f86f201e029": "7ae9dbb769d7bdc1",  # builtin:360m
}
_ANSWERS = re.compile(
    r"(.*\W)?([0-9a-f]{8}|[0-9a-f]{12}|[0-9a-f]{16}|[0-9a-f]{40})\.(jsonl|sqlite.*)"
)


def released_files(folder: Path, command: str) -> Iterator[Path]:
    """Version 0.1 kept no list of the files that a run wrote, so they are known by their names."""
    yield from (folder / name for name in ("run.json", ".lock", LEDGER))
    yield from named_like_outputs(folder, command)
    if command == "pretrain":
        yield from folder.glob("tokenized/*")
    if command in ("eval", "compare"):
        yield from (path for path in folder.glob("answers/*") if _ANSWERS.fullmatch(path.name))
    for record in folder.glob("runs/*-*tasks-seed*/run.json") if command == "compare" else ():
        yield from released_files(record.parent, "train")


def released_work(path: Path, database: sqlite3.Connection) -> Iterator[tuple[str, Any]]:
    """Version 0.1 kept `eval`'s answers in a JSON Lines file, and `fill`'s in their own table."""
    if (journal := path.with_suffix(".jsonl")).exists() and path.suffix == ".sqlite":
        for line in journal.read_bytes().split(b"\n")[:-1]:  # a kill may have cut the last short
            yield from ((key, answer) for key, *answer in json.loads(line))
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'predictions'").fetchone():
        yield from ((key, rest) for key, *rest in database.execute("SELECT * FROM predictions"))
        database.execute("DELETE FROM predictions")


@dataclass(frozen=True)
class ReleasedFill:
    """What version 0.1, which had only the language model, recorded of an unfinished `fill`."""

    fingerprint: str
    model: str  # its fingerprint
    examples: str  # their hash
    settings: dict[str, Any]

    @property
    def default_model(self) -> str | None:
        """That version's default model, if the job used it."""
        name = "HuggingFaceTB/SmolLM2-360M"
        return name if self.model.startswith(f"{name}@") else None


def released_fill(fingerprint: str | None) -> ReleasedFill | None:
    parts = re.fullmatch(r'(\S+) ([0-9a-f]{16}) (\{"dtype":.*\})', fingerprint or "")
    return parts and ReleasedFill(parts[0], parts[1], parts[2], json.loads(parts[3]))
