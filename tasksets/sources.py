"""Finding a language's relations, in its tables and its modules."""

import importlib
import tomllib
from collections.abc import Iterator
from pathlib import Path

from tasksets.relation import Relation

ROOT = Path(__file__).parent


def source_files(language: str) -> list[Path]:
    folder = ROOT / language
    modules = [path for path in folder.glob("*.py") if not path.name.startswith("_")]
    return sorted([*modules, *folder.glob("tables/*.toml")])


def read_relations(path: Path) -> list[Relation]:
    """The relations of a table file, or those that a module's `relations()` yields."""
    if path.suffix == ".toml":
        return list(_table_relations(path))
    return list(importlib.import_module(f"tasksets.{path.parent.name}.{path.stem}").relations())


def _table_relations(path: Path) -> Iterator[Relation]:
    document = tomllib.loads(path.read_text(encoding="utf-8"))
    for table in document["table"]:
        rows = _rows(table["rows"])
        for ask in table["ask"]:
            given, answer = ask["input"], ask["output"]
            yield Relation(
                family=ask.get("family") or table["family"],
                name=f"{given}-to-{answer}",
                category=document["category"],
                kind="knowledge",
                source="model-labelled",
                instructions=ask["instructions"],
                # An empty cell means that the question has no single right answer for that row.
                pairs=[(row[given], row[answer]) for row in rows if row[given] and row[answer]],
            )


def _rows(text: str) -> list[dict[str, str]]:
    header, *rows = [
        [cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()
    ]
    for row in rows:
        if len(row) != len(header):
            raise ValueError(f"{row} does not have the columns {header}")
    return [dict(zip(header, row, strict=True)) for row in rows]
