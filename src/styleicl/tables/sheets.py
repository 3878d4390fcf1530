"""Streaming the cells of a workbook's sheets, as their user sees them."""

import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO, Any

import openpyxl
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import from_excel

from styleicl.errors import InputError
from styleicl.tables.format_codes import BUILTIN_CODES
from styleicl.tables.limits import MAX_UNPACKED_WORKBOOK_BYTES
from styleicl.tables.number_formats import show

_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"')


@dataclass(slots=True)
class SheetRow:
    number: int
    cells: list[str | None]  # None for a formula whose result was never saved
    derived: set[int] = field(default_factory=set)  # formulas, and cells under a merged one


def check_package(path: Path) -> None:
    """Refuse other zip files, and any that would unpack to too much, from the index alone."""
    with _readable(path), zipfile.ZipFile(path) as package:
        size = sum(part.file_size for part in package.infolist())
        is_workbook = "xl/workbook.xml" in package.namelist()
    if not is_workbook:
        raise InputError(f"{path} is a zip file but no xlsx workbook. Unpack it or save as xlsx.")
    if size > MAX_UNPACKED_WORKBOOK_BYTES:
        raise InputError(
            f"{path} unpacks to {size / 1e6:,.0f} MB, over the limit of "
            f"{MAX_UNPACKED_WORKBOOK_BYTES / 1e6:,.0f} MB. Save the sheet as CSV."
        )


@contextmanager
def open_workbook(path: Path, **options: bool) -> Iterator[Any]:
    with path.open("rb") as file:  # given a name, openpyxl would judge the file by its suffix
        with _readable(path), warnings.catch_warnings(action="ignore"):  # of parts it cannot keep
            workbook = openpyxl.load_workbook(file, **options)
        yield workbook


def sheet_rows(path: Path, sheet: Any) -> Iterator[SheetRow]:
    """Every row of a sheet that was opened read-only, empty rows included."""
    merges = _merges(path, sheet)
    open_merges: list[tuple[range, int, str | None]] = []  # columns, last row, text
    with ExitStack() as stack, _readable(path):
        results = None
        for number, cells in enumerate(_cells(sheet), 1):
            formulas = {index for index, cell in enumerate(cells) if cell.data_type == "f"}
            if formulas and results is None:  # openpyxl gives formulas or results, never both
                book = stack.enter_context(open_workbook(path, read_only=True, data_only=True))
                results = islice(_cells(book[sheet.title]), number - 1, None)
            shown = cells if results is None else next(results)
            row = SheetRow(number, [_text(cell) for cell in shown], formulas)
            for index in formulas:
                if shown[index].value is None and shown[index].data_type == "n":
                    row.cells[index] = None

            for columns, last_row in merges.get(number, ()):
                text = row.cells[columns.start] if columns.start < len(row.cells) else ""
                open_merges.append((columns, last_row, text))
                row.derived.update(columns[1:])
            open_merges = [merge for merge in open_merges if merge[1] >= number]
            if any(row.cells):
                _fill_down(row, open_merges, starting=len(merges.get(number, ())))
            yield row


def _fill_down(row: SheetRow, merges: list[tuple[range, int, str | None]], starting: int) -> None:
    """A cell merged over several rows is seen in each of them."""
    for columns, _, text in merges[: len(merges) - starting]:
        row.cells += [""] * (columns.start + 1 - len(row.cells))
        row.cells[columns.start] = text
        row.derived.update(columns)


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs state too small a size, which would drop rows
    rows = sheet.iter_rows()
    while True:
        with warnings.catch_warnings(action="ignore"):
            batch = list(islice(rows, 100))
        if not batch:
            return
        yield from batch


def _text(cell: Any) -> str | None:
    value = cell.value
    if value is None:
        return ""
    code = BUILTIN_CODES.get(cell.style_array.numFmtId, cell.number_format)
    if cell.data_type == "n" and code != "General" and is_date_format(code):
        value = from_excel(value, cell.parent.parent.epoch)  # a format unknown to openpyxl
    return show(value, code)


def _merges(path: Path, sheet: Any) -> dict[int, list[tuple[range, int]]]:
    """By first row. They are stored after the cells, and read-only sheets do not report them."""
    merges = defaultdict(list)
    with _readable(path), sheet._get_source() as xml:
        for chunk in whole_tags(xml):
            for first, last in _MERGE.findall(chunk) if b"mergeCell" in chunk else ():
                top, left = coordinate_to_tuple(first.decode())
                bottom, right = coordinate_to_tuple(last.decode())
                merges[top].append((range(left - 1, right), bottom))
    return merges


def whole_tags(xml: IO[bytes]) -> Iterator[bytes]:
    """The stream in chunks that end between tags, for searches that need no parser."""
    rest = b""
    while chunk := xml.read(1 << 20):
        whole, end, cut = chunk.rpartition(b">")
        if end:
            yield rest + whole + end
        rest = cut


@contextmanager
def _readable(path: Path) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever zip, XML or its own code raised
        raise InputError(
            f"{path}: the workbook is damaged ({error}). Open it in a spreadsheet and save again."
        ) from error
