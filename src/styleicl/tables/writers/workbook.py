"""Filling a sheet of a workbook, and telling beforehand what openpyxl will not keep."""

import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from styleicl.tables.number_formats import show
from styleicl.tables.sheets import open_workbook, whole_tags
from styleicl.tables.table import Row
from styleicl.tables.workbook import WorkbookTable
from styleicl.tables.writers.base import Cells, UnfitError, Value, Writer
from styleicl.tables.writers.delimited import looks_like_formula

MAX_EXCEL_CHARACTERS = 32_767
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

LOST_PARTS = {  # by the start of their names in the package
    "xl/charts/": "charts, or their styling",
    "xl/media/": "images, or their cropping and effects",
    "xl/pivotTables/": "pivot tables' newer features",
    "xl/slicers/": "slicers",
    "xl/timelines/": "timelines",
    "xl/comments": "the size and formatting of notes",
    "xl/threadedComments/": "threaded comments",
    "xl/ctrlProps/": "form controls",
    "xl/activeX/": "ActiveX controls",
    "xl/embeddings/": "embedded objects",
    "xl/connections": "queries and data connections",
    "xl/model/": "the data model",
    "xl/metadata": "the spilling of dynamic array formulas",
    "_xmlsignatures/": "digital signatures",
}
LOST_MARKUP = {  # in sheets and drawings
    rb"(</(\w+:)?f>|<(\w+:)?f [^>]*/>)<(\w+:)?v>[^<]": (
        "the saved results of formulas, until a spreadsheet opens and saves the file"
    ),
    rb"<(xdr:)?(sp|cxnSp)[ >]": "shapes and text boxes",
    rb"<x14:sparklineGroup": "sparklines",
    rb"<x14:conditionalFormatting": "newer kinds of conditional formatting",
    rb"<x14:dataValidation": "drop-down lists that refer to other sheets",
}


class WorkbookWriter(Writer):
    table: WorkbookTable

    @property
    def suffixes(self) -> tuple[str, ...]:
        return (".xlsm",) if self._keeps_macros else (".xlsx",)

    @property
    def _keeps_macros(self) -> bool:
        return self.table.path.suffix.lower() == ".xlsm"

    def write(self, path: Path, answers: Iterable[Cells | None]) -> None:
        with open_workbook(self.table.path, rich_text=True, keep_vba=self._keeps_macros) as book:
            sheet = book[self.table.sheet]
            numbers = self._number_columns(sheet)
            formats = cache(lambda name: self._number_formats(sheet, numbers[name]))
            for row, edit in self.edits(answers):
                for name, value in edit.items():
                    cell = sheet.cell(row.number, numbers[name])
                    if not _set_number(cell, value, formats(name)):
                        _set(cell, value)
            # In memory first: on a full disk openpyxl would leave a zip file open, to fail later.
            book.save(package := BytesIO())
        path.write_bytes(package.getbuffer())

    def encode(self, row: Row, column: str, value: Value) -> Value:
        if _NOT_IN_XML.search(str(value)):
            raise UnfitError("a workbook cannot hold the control characters in the answer")
        if len(str(value)) > MAX_EXCEL_CHARACTERS:
            raise UnfitError(f"a workbook's cell holds {MAX_EXCEL_CHARACTERS:,} characters at most")
        return value

    def losses(self) -> list[str]:
        with zipfile.ZipFile(self.table.path) as package:
            names = package.namelist()
            lost = [
                what for start, what in LOST_PARTS.items() for n in names if n.startswith(start)
            ]
            if "xl/vbaProject.bin" in names and not self._keeps_macros:
                lost.append("macros")
            for name in names:
                if re.fullmatch(r"xl/(worksheets|drawings)/[^/]+\.xml", name):
                    with package.open(name) as xml:
                        for chunk in whole_tags(xml):
                            lost += [
                                what for tag, what in LOST_MARKUP.items() if re.search(tag, chunk)
                            ]
        return list(dict.fromkeys(lost))

    def _number_columns(self, sheet: Any) -> dict[str, int]:
        """Each column's place. New ones get their headings here, right of everything in use."""
        numbers = {name: number for number, name in enumerate(self.table.columns, 1)}
        in_use = [cell.column for cell in sheet._cells.values() if cell.value is not None]
        last = max(len(numbers), *in_use, *(merge.max_col for merge in sheet.merged_cells.ranges))
        header_row = self.table.header.index + 1
        for number, name in enumerate(self.new_columns, last + 1):
            numbers[name] = number
            if header_row:
                heading = sheet.cell(header_row, number)
                heading._style = copy(sheet.cell(header_row, len(self.table.columns))._style)
                _set(heading, name)
        return numbers

    def _number_formats(self, sheet: Any, column: int) -> list[str]:
        """Those of the column's typed cells, if they are all numbers. A total does not count."""
        below_header = sheet.iter_rows(self.table.header.index + 2, None, column, column)
        typed = [
            cell for (cell,) in below_header if cell.value is not None and cell.data_type != "f"
        ]
        all_numbers = all(cell.data_type == "n" for cell in typed)
        return list(dict.fromkeys(cell.number_format for cell in typed)) if all_numbers else []


def _set_number(cell: Any, value: object, typed_formats: list[str]) -> bool:
    """Store a number, which sums can count, if the cell can show it exactly as it was written."""
    if not typed_formats:
        return False
    formats = [cell.number_format, *(typed_formats if cell.number_format == "General" else ())]
    with suppress(ValueError):
        number = float(str(value).replace(",", ""))
        for code in formats:
            if abs(number) < 1e11 and show(number, code) == value:
                cell.value, cell.number_format = number, code
                return True
    return False


def _set(cell: Any, value: object) -> None:
    cell.value = value
    if isinstance(value, str):
        cell.data_type = "s"  # openpyxl takes `=1+1` for a formula and `#N/A` for an error
        if looks_like_formula(value):
            cell.quotePrefix = True  # and so would Excel, once the cell is edited
