"""Filling a CSV or TSV file by splicing new fields into its bytes."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, tee
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.delimited.reader import DelimitedTable, Record
from styleicl.tables.delimited.style import CellStyle, fields_of
from styleicl.tables.encoding import UNICODE_ENCODINGS
from styleicl.tables.splicing import Piece, write_spliced
from styleicl.tables.table import Row
from styleicl.tables.writer import Answers, FileWriter, UnfitError, Value, can_encode

# A sign is harmless alone, or before a quantity (-5, -$1e-3, +2 °C) or a phone number.
_QUANTITY = re.compile(
    r"[+-](?:[$€£¥₹]? ?\(?\d(?:[\d .,()/-]{0,60}[\d)])?(?:[eE][+-]?\d+)?[^-+*/^&=<>(|!]*)?"
)
# A function's call, a cell, a range, or a link to another sheet or program.
_REACHES_OUT = re.compile(
    r"[^\W\d][\d.]*+\s*+\(|[|!\[]|\w:\$?\w|(?<![\w.])\$?(?:[a-z]{1,3}\$?\d+|r\d*c\d*)(?!\w)",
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

    def write(self, path: Path, answers: Answers) -> None:
        file = self.table.file
        for name in self.new_columns:
            if not can_encode(name, file.encoding):
                raise InputError(
                    f"{self.table.name}: {file.encoding} cannot hold the column name {name!r}. "
                    "Save the table as UTF-8."
                )
        self._style = CellStyle(self.table)
        columns = (*self.table.columns, *self.new_columns)
        self._indices = {name: index for index, name in enumerate(columns)}
        self._blanks = [self._style.spell("", index) for index in range(len(columns))]
        write_spliced(file, path, self._pieces(answers))

    def encode(self, row: Row, column: str, value: Value) -> Value:
        if not isinstance(value, str):
            return value
        if not (value.isascii() or can_encode(value, encoding := self.table.file.encoding)):
            raise UnfitError(f"{encoding} cannot hold the answer; save the table as UTF-8")
        if not self.table.has_quoting and re.search(r"[\t\r\n]", value):
            raise UnfitError("a file without quoting cannot hold a tab or a line break")
        name = self.records.get(column, column)
        in_file, typed = self._style.signs[self._indices[name]], self.changes.typed_signs
        if not (needs_guard(value, in_file) and needs_guard(value, typed.get(name, ()))):
            return value
        if column not in self.records:
            self.note(row, "an apostrophe was put before the answer, or it would run as a formula")
        return f"'{value}"

    def _pieces(self, answers: Answers) -> Iterator[Piece]:
        table, records = self.table, self.table.records()
        yield table.preamble
        for index, record in enumerate(islice(records, table.header_index + 1)):
            if index < table.header_top or record.is_blank:
                yield record.source
            else:
                yield from self._header(record, is_lowest=index == table.header_index)
        records, again = tee(records)
        edits = self.edits(answers, table.rows_of(again))
        for record in records:
            if not record.is_blank and ((edit := next(edits)[1]) or self.new_columns):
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

    def _row(self, record: Record, edit: Mapping[str, Any]) -> list[Piece]:
        separator, width, spell = self.table.separator, len(self.table.columns), self._style.spell
        old = fields_of(self.table, record)
        new = old[:width]  # empty ones beyond stay at the end
        # A short row is made up as far as its last new cell.
        reach = (
            len(self._indices)
            if self.new_columns
            else max(map(self._indices.__getitem__, edit)) + 1
        )
        new += self._blanks[len(new) : reach]
        for name, value in edit.items():
            index = self._indices[name]
            new[index] = spell(value, index, old[index] if index < min(len(old), width) else "")
        new += old[width:]
        line_end = record.source[len(record.source.rstrip("\r\n")) :]
        if self.table.file.encoding in UNICODE_ENCODINGS:
            return [(record.source, separator.join(new) + line_end)]

        pieces: list[Piece] = []  # other encodings may have two codes for a character
        for before, after in zip(old[:width], new, strict=False):
            pieces += [separator, before if before == after else (before, after)]
        rest = (fields[min(len(old), width) :] for fields in (old, new))
        before, after = ("".join(separator + field for field in fields) for fields in rest)
        return [*pieces[1:], (before, after), line_end]
