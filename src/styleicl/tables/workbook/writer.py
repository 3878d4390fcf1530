"""Filling a workbook: its parts are copied, and the new cells are spliced into one sheet."""

import re
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from styleicl.console import first_few
from styleicl.errors import InputError
from styleicl.tables.table import Row
from styleicl.tables.values import Shown, kind_of
from styleicl.tables.workbook.cells import RowEditor
from styleicl.tables.workbook.formatted import Formatted, like
from styleicl.tables.workbook.formulas import Formulas
from styleicl.tables.workbook.markup import (
    attribute,
    edit_tags,
    elements,
    tags,
    whole_rows,
    with_attribute,
)
from styleicl.tables.workbook.ranges import AddedColumns
from styleicl.tables.workbook.reader import WorkbookTable
from styleicl.tables.workbook.styles import AddedStyles
from styleicl.tables.writer import Answers, FileWriter, UnfitError, Value

MAX_EXCEL_CHARACTERS = 32_767
_PLAIN_CODES = {datetime: "yyyy-mm-dd", date: "yyyy-mm-dd", time: "hh:mm:ss"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class WorkbookWriter(FileWriter):
    suffixes = (".xlsx",)
    table: WorkbookTable

    def write(self, path: Path, answers: Answers) -> None:
        table, self._styles = self.table, AddedStyles(self.table.sheet.package)
        edits: dict[int, dict[str, Any]] = {
            row.number: edit for row, edit in self.edits(answers) if edit
        }
        numbers = {name: number for number, name in enumerate(table.columns, 1)}
        filled = {numbers[name] for edit in edits.values() for name in edit if name in numbers}
        added = AddedColumns(table, self.new_columns, filled)
        numbers |= {name: number for number, name in enumerate(self.new_columns, added.first)}
        if self.new_columns and table.has_header_row:
            edits[table.header_row] = {name: name for name in self.new_columns}
        if added.is_outside:
            self.remarks.append(
                f"{table.name}: {first_few(map(repr, self.new_columns))} had to go outside the "
                "sheet's Excel table. Take it in with Resize Table before you sort the rows."
            )

        with table.sheet.package.opened() as source:
            changed = {numbers[name] for edit in edits.values() for name in edit}
            read = [numbers[name] for name in self.changes.read]
            formulas = Formulas(table.sheet.package, source, table.sheet.part, changed, read)

        with ZipFile(table.path) as source, ZipFile(path, "w") as output:
            for part in source.infolist():
                name = part.filename
                with source.open(part) as old, output.open(copy(part), "w") as new:
                    chunks = (formulas.without_outdated_results(name, c) for c in whole_rows(old))
                    if name == table.sheet.part:
                        spliced = map(added.in_sheet, self._spliced(chunks, edits, numbers))
                        new.writelines(added.with_hidden(xml, self.records) for xml in spliced)
                    elif name in formulas.outdated_parts:
                        new.writelines(chunks)
                    elif self._styles.codes and name in table.sheet.package.style_parts:
                        new.write(self._styles.in_styles(old.read()))
                    elif name == added.part:
                        new.write(added.in_table(old.read()))
                    elif name == table.sheet.package.part:
                        xml = added.in_workbook(old.read())
                        new.write(_calculated_on_opening(xml) if edits and formulas.exist else xml)
                    else:
                        shutil.copyfileobj(old, new)

    def typed(self, column: str, text: str) -> str:
        typed = self.memo(("typed", column), lambda: self._typed_cells(column))
        return (typed and like(text, typed)) or text

    def _typed_cells(self, column: str) -> list[Formatted]:
        """A cell of each format that the column's values have, the commonest first."""
        rows = (row for row in self.table.rows() if row.number not in self.table.totals)
        cells = [cell for row in rows if isinstance(cell := row.values.get(column), Formatted)]
        uses = Counter((type(cell.stored), cell.style.code) for cell in cells)
        first = {(type(cell.stored), cell.style.code): cell for cell in reversed(cells)}
        return [first[kind] for kind, _ in uses.most_common()] or self._like_declared(column)

    def _like_declared(self, column: str) -> list[Formatted]:
        """For a column with no value yet, which takes after the examples in another table."""
        cell = self.changes.like.get(column)
        value = cell.stored if isinstance(cell, Shown) else cell
        if value is None or (self.added.get(column) is str and not isinstance(value, timedelta)):
            return []
        if isinstance(value, int | Decimal) and not isinstance(value, bool):
            value = float(value)
        code = _PLAIN_CODES.get(kind_of(value), "General")
        if isinstance(value, datetime) and value.time() != time():
            code += " hh:mm:ss"
        style = self._styles.style_for(cell.style.code if isinstance(cell, Formatted) else code)
        return [Formatted.value(value, style)] if style else []

    def encode(self, row: Row, column: str, value: Value) -> Value:
        if _NOT_IN_XML.search(str(value)):
            raise UnfitError("a workbook cannot hold the control characters in the answer")
        if len(str(value)) > MAX_EXCEL_CHARACTERS:
            raise UnfitError(f"a workbook's cell holds {MAX_EXCEL_CHARACTERS:,} characters at most")
        return value

    def _spliced(
        self, chunks: Iterable[bytes], edits: dict[int, dict[str, Any]], columns: dict[str, int]
    ) -> Iterator[bytes]:
        editor, pending, number = RowEditor(self.table), dict(edits), 0

        def edited(row: re.Match[bytes]) -> bytes:
            nonlocal number
            number = int(attribute(row["tag"], "r") or number + 1)
            if not row["body"] or number not in pending:
                return row[0]
            values = {columns[name]: value for name, value in pending.pop(number).items()}
            return editor.edited(row, number, values)

        for chunk in chunks:
            yield elements("row").sub(edited, chunk) if pending else chunk
        if pending:
            raise InputError(
                f"{self.table.name}: row {min(pending)} is stored in a way that cannot be edited. "
                "Open the workbook in a spreadsheet and save it again."
            )


def _calculated_on_opening(xml: bytes) -> bytes:
    if not tags("calcPr").search(xml):  # the schema gives it a place after these
        *_, last = [
            found
            for name in ("sheets", "functionGroups", "externalReferences", "definedNames")
            for found in elements(name).finditer(xml)
        ]
        xml = xml[: last.end()] + b"<%bcalcPr/>" % last["prefix"] + xml[last.end() :]
    return edit_tags(xml, "calcPr", lambda tag: with_attribute(tag, "fullCalcOnLoad", 1))
