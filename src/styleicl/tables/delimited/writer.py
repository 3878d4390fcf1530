"""Filling a CSV or TSV file by splicing new fields into its bytes."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.delimited.reader import DelimitedTable, Record
from styleicl.tables.delimited.style import CellStyle, fields_of
from styleicl.tables.splicing import Piece, write_spliced
from styleicl.tables.table import Row
from styleicl.tables.writer import Cells, FileWriter, UnfitError, Value, can_encode

# A sign is harmless alone, or before a quantity (-5, -$1e-3, +2 °C) or a phone number.
_QUANTITY = re.compile(
    r"[+-](?:[$€£¥₹]? ?\(?\d(?:[\d .,()/-]*[\d)])?(?:[eE][+-]?\d+)?[^-+*/^&=<>(|!]*)?"
)
# A function's call, a cell, a range, or a link to another sheet or program.
_REACHES_OUT = re.compile(
    r"[^\W\d][\w.]*\s*\(|[|!\[]|\w:\$?\w|(?<![\w.])\$?(?:[a-z]{1,3}\$?\d+|r\d*c\d*)(?!\w)",
    re.IGNORECASE,
)


def needs_guard(text: str, usual_signs: Collection[str]) -> bool:
    """Whether a spreadsheet would run the text, or spoil it unlike the column's typed cells."""
    text = text.strip()
    if not text.startswith(("=", "+", "-", "@")) or _QUANTITY.fullmatch(text):
        return False
    return bool(_REACHES_OUT.search(text)) or not (text[0] == "@" or text[0] in usual_signs)


class DelimitedWriter(FileWriter):
    suffixes = (".csv", ".tsv", ".tab", ".txt")
    table: DelimitedTable

    def write(self, path: Path, answers: Iterable[Cells | None]) -> None:
        file = self.table.file
        for name in self.new_columns:
            if not can_encode(name, file.encoding):
                raise InputError(
                    f"{self.table.name}: {file.encoding} cannot hold the column name {name!r}. "
                    "Save the table as UTF-8."
                )
        self._style = CellStyle(self.table)
        self._indices = {name: index for index, name in enumerate(self.table.columns)}
        write_spliced(file, path, self._pieces(answers))

    def encode(self, row: Row, column: str, value: Value) -> Value:
        text, encoding = str(value), self.table.file.encoding
        if not can_encode(text, encoding):
            raise UnfitError(f"{encoding} cannot hold the answer; save the table as UTF-8")
        if not self.table.has_quoting and re.search(r"[\t\r\n]", text):
            raise UnfitError("a file without quoting cannot hold a tab or a line break")
        index = self._indices.get(self.records.get(column, column), -1)
        if needs_guard(text, self._style.signs[index]) and not self.changes.as_typed:
            if column not in self.records:
                self.note(
                    row, "an apostrophe was put before the answer, or it would run as a formula"
                )
            return f"'{text}"
        return value

    def _pieces(self, answers: Iterable[Cells | None]) -> Iterator[Piece]:
        edits = self.edits(answers)
        header = self.table.header_index
        yield self.table.preamble
        for index, record in enumerate(self.table.records()):
            if index < self.table.header_top or record.is_blank:
                yield record.source
            elif index <= header:
                yield from self._header(record, is_lowest=index == header)
            elif (edit := next(edits)[1]) or self.new_columns:
                yield from self._row(record, edit)
            else:
                yield record.source
        next(edits, None)  # fails if there were answers to spare

    def _header(self, record: Record, *, is_lowest: bool) -> Iterator[Piece]:
        text, last = record.source.rstrip("\r\n"), fields_of(self.table, record)[-1]
        yield text
        for index, name in enumerate(self.new_columns, len(self.table.columns)):
            yield (
                "",
                self.table.separator + self._style.spell_heading(name * is_lowest, index, last),
            )
        yield record.source[len(text) :]

    def _row(self, record: Record, edit: Mapping[str, Any]) -> Iterator[Piece]:
        separator, width, spell = self.table.separator, len(self.table.columns), self._style.spell
        fields = fields_of(self.table, record)[:width]  # empty ones beyond stay at the end
        changes = {self._indices[name]: edit[name] for name in edit if name in self._indices}
        position = 0
        for index in sorted(index for index in changes if index < len(fields)):
            start = sum(map(len, fields[:index])) + index
            yield record.source[position:start]
            yield fields[index], spell(changes[index], index, fields[index])
            position = start + len(fields[index])

        # A short row is made up as far as its last new cell.
        reach = width if self.new_columns else max(changes) + 1
        values = [changes.get(index, "") for index in range(len(fields), reach)]
        values += [edit.get(name, "") for name in self.new_columns]
        end = sum(map(len, fields)) + len(fields) - 1
        yield record.source[position:end]
        yield (
            "",
            "".join(separator + spell(v, index) for index, v in enumerate(values, len(fields))),
        )
        yield record.source[end:]
