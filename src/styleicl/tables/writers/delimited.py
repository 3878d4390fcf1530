"""Filling a CSV or TSV file, copying every untouched record as it is."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from styleicl.errors import InputError
from styleicl.tables.delimited import DelimitedTable, Record
from styleicl.tables.encoding import BOM
from styleicl.tables.table import Row
from styleicl.tables.writers.base import Cells, UnfitError, Value, Writer, can_encode

# A sign is harmless alone, before a quantity (-5, -1e-3, +2 °C) or in a spaced phone number.
_HARMLESS = re.compile(r"[+-](\d[\d.,]*([eE][+-]?\d+)?[^-+*/^&=<>(|!]*)?|\+\d+ [\d ()-]+")


def looks_like_formula(text: str) -> bool:
    text = text.strip()
    return text.startswith(("=", "+", "-", "@")) and not _HARMLESS.fullmatch(text)


class DelimitedWriter(Writer):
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
        with path.open("w", encoding=file.encoding, newline="") as output:
            output.write(BOM * file.has_bom + self.table.preamble)
            output.writelines(self._lines(answers))

    def encode(self, row: Row, column: str, value: Value) -> str:
        text, encoding = str(value), self.table.file.encoding
        if not can_encode(text, encoding):
            raise UnfitError(f"{encoding} cannot hold the answer; save the table as UTF-8")
        if not self.table.has_quoting and re.search(r"[\t\r\n]", text):
            raise UnfitError("a file without quoting cannot hold a tab or a line break")
        if looks_like_formula(text):
            self.note(row, "an apostrophe was put before the answer, or it would run as a formula")
            return f"'{text}"
        return text

    def _lines(self, answers: Iterable[Cells | None]) -> Iterator[str]:
        edits = self.edits(answers)
        header = self.table.header.index
        for index, record in enumerate(self.table.records()):
            if index < header or record.is_blank:
                yield record.source
            elif index == header:
                yield self._changed(record, {name: name for name in self.new_columns})
            else:
                yield self._changed(record, next(edits)[1])
        next(edits, None)  # fails if there were answers to spare

    def _changed(self, record: Record, edit: dict[str, object]) -> str:
        if not edit and not self.new_columns:
            return record.source
        text = record.source.rstrip("\r\n")
        line_end = record.source[len(text) :]
        quote_all = text.startswith('"') and text == self._joined(record.cells, quote_all=True)
        # Readers of TSV often know no quoting, so a row that has none gains none without need.
        bare = self.table.separator == "\t" and text == "\t".join(record.cells)
        joined = partial(self._joined, quote_all=quote_all, bare=bare)
        added = [edit.get(name, "") for name in self.new_columns]

        columns = self.table.columns
        if len(record.cells) != len(columns) or any(name in edit for name in columns):
            old = dict(zip(columns, record.cells, strict=False))
            cells = [edit.get(name, old.get(name, "")) for name in columns]
            return joined([*cells, *added]) + line_end
        return self.table.separator.join([text, joined(added)]) + line_end

    def _joined(self, cells: Sequence[object], *, quote_all: bool, bare: bool = False) -> str:
        bare = bare and not any(re.search(r'^"|[\t\r\n]', str(cell)) for cell in cells)
        if (
            bare or not self.table.has_quoting or cells == [""]
        ):  # `csv` would quote a lone empty cell
            return self.table.separator.join(map(str, cells))
        buffer = io.StringIO()
        dialect = csv.excel()
        dialect.delimiter = self.table.separator
        dialect.quoting = csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
        csv.writer(buffer, dialect).writerow(cells)
        return buffer.getvalue().removesuffix("\r\n")
