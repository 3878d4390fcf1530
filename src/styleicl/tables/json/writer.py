"""Filling JSON and JSON Lines by editing the text, so that layout and numerals stay."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from styleicl.tables.json.reader import JsonTable
from styleicl.tables.json.syntax import Span, members_at, value_at
from styleicl.tables.splicing import Piece, write_spliced
from styleicl.tables.table import Numeral, Row, as_text
from styleicl.tables.writer import Answers, FileWriter, Value, can_encode


class JsonWriter(FileWriter):
    suffixes = (".json", ".jsonl", ".ndjson", ".txt")
    table: JsonTable

    def write(self, path: Path, answers: Answers) -> None:
        write_spliced(self.table.file, path, self._pieces(answers))

    def typed(self, column: str, text: str) -> Any:
        """In a column of numbers, lists or objects, an answer that is one is written as one."""
        kind = self.added.get(column)
        types: Collection[object] = self._types[column] or [
            Numeral if kind in (int, float) else kind
        ]
        if str not in types and self._fits(text):
            with suppress(ValueError):
                spelled = text.lower() if text in ("True", "TRUE", "False", "FALSE") else text
                if type(value := value_at(spelled, 0).value) in types:
                    json.loads(spelled)  # stricter than our reader, and minds what follows
                    return value
        return text

    def encode(self, row: Row, column: str, value: Any) -> str:
        if value == "":
            return "null"
        return self._dumped(value) if type(value) is str else as_text(value)

    @cached_property
    def _types(self) -> dict[str, set[type]]:
        types = defaultdict(set)
        for row in self.table.rows():
            for column, value in row.values.items():
                if not row.is_empty(column):
                    types[column].add(type(value))
        return types

    def _pieces(self, answers: Answers) -> Iterator[Piece]:
        edits = self.edits(answers)
        for text, spans in self.table.parts():
            position = 0
            for span in spans:
                for start, end, new in self._changes(text, span, next(edits)[1]):
                    yield text[position:start]
                    yield text[start:end], new
                    position = end
            yield text[position:]
        next(edits, None)  # fails if there were answers to spare

    def _changes(
        self, text: str, row: Span, edit: dict[str, object]
    ) -> Iterator[tuple[int, int, str]]:
        """The start, end and new text of each stretch that changes, in order."""
        members = list(members_at(text, row.start)) if edit else []
        for key, value in members:
            if key.value in edit:
                yield value.start, value.end, str(edit[key.value])

        comma, colon = _punctuation(text, row, members)
        end = members[-1][1].end if members else row.start + 1
        missing = [name for name in edit if name not in row.value]
        for order, name in enumerate(missing, len(members)):
            yield end, end, f"{comma if order else ''}{self._dumped(name)}{colon}{edit[name]}"

    def _dumped(self, value: Value) -> str:
        return json.dumps(value, ensure_ascii=not self._fits(str(value)))

    def _fits(self, text: str) -> bool:
        return can_encode(text, self.table.file.encoding)


def _punctuation(text: str, row: Span, members: list[tuple[Span, Span]]) -> tuple[str, str]:
    """The comma and the colon with the white space that this object puts around them."""
    if not members:
        return ", ", ": "
    key, value = members[0]
    colon = text[key.end : value.start]
    if len(members) > 1:
        return text[value.end : members[1][0].start], colon
    return "," + (text[row.start + 1 : key.start] or " " * colon.endswith(" ")), colon
