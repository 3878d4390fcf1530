"""Filling JSON and JSON Lines by editing the text, so that layout and numerals stay."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from styleicl.tables.encoding import BOM
from styleicl.tables.json_syntax import Span, members_at, value_at
from styleicl.tables.json_tables import JsonLinesTable, JsonTable
from styleicl.tables.table import Row
from styleicl.tables.writers.base import Cells, Value, Writer, can_encode


class JsonWriter(Writer):
    suffixes = (".json", ".jsonl", ".ndjson", ".txt")
    table: JsonTable | JsonLinesTable

    def write(self, path: Path, answers: Iterable[Cells | None]) -> None:
        table, edits = self.table, self.edits(answers)
        parts = [(table.text, table.spans())] if isinstance(table, JsonTable) else table.lines()
        with path.open("w", encoding=table.file.encoding, newline="") as output:
            output.write(BOM * table.file.has_bom)
            for text, spans in parts:
                position = 0
                for span in spans:
                    output.write(text[position : span.start])
                    output.writelines(self._edited(text, span, next(edits)[1]))
                    position = span.end
                output.write(text[position:])
        next(edits, None)  # fails if there were answers to spare

    def encode(self, row: Row, column: str, value: Value) -> str:
        """In a column of numbers, lists or objects, an answer that is one is written as one."""
        types = self._types[column]
        if isinstance(value, str) and str not in types and self._fits(value):
            with suppress(ValueError):
                if type(value_at(value, 0).value) in types:
                    json.loads(value)  # stricter than our reader, and minds what follows
                    return " ".join(value.split("\n")).replace("\r", "")
        return self._dumped(value)

    @cached_property
    def _types(self) -> dict[str, set[type]]:
        types = defaultdict(set)
        for row in self.table.rows():
            for column, value in row.values.items():
                if not row.is_empty(column):
                    types[column].add(type(value))
        return types

    def _edited(self, text: str, span: Span, edit: dict[str, object]) -> Iterator[str]:
        if not edit:
            yield text[span.start : span.end]
            return
        members = list(members_at(text, span.start))
        position = span.start
        for key, value in members:
            yield text[position : value.start]
            yield str(edit.get(key.value, text[value.start : value.end]))
            position = value.end
        if not members:
            yield "{"
            position += 1

        comma, colon = _punctuation(text, members)
        missing = [name for name in edit if name not in span.value]
        for order, name in enumerate(missing, len(members)):
            yield f"{comma if order else ''}{self._dumped(name)}{colon}{edit[name]}"
        yield text[position : span.end]

    def _dumped(self, value: Value) -> str:
        return json.dumps(value, ensure_ascii=not self._fits(str(value)))

    def _fits(self, text: str) -> bool:
        return can_encode(text, self.table.file.encoding)


def _punctuation(text: str, members: list[tuple[Span, Span]]) -> tuple[str, str]:
    """The comma and the colon with the white space that this object puts around them."""
    if len(members) < 2:
        return ", ", ": "
    (first_key, first_value), (second_key, _) = members[:2]
    return text[first_value.end : second_key.start], text[first_key.end : first_value.start]
