"""The cells of a sheet that hold something: what each stores, and what its user sees."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.cell import column_index_from_string, get_column_letter
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.worksheet.cell_range import CellRange

from styleicl.errors import InputError
from styleicl.tables.limits import MAX_MERGED_ROWS
from styleicl.tables.workbook.formatted import Formatted, Style
from styleicl.tables.workbook.markup import parsed
from styleicl.tables.workbook.package import Package, decoded, read_part, related, rich_text

_AGGREGATE = re.compile(
    r"(?:SUM|SUBTOTAL|AVERAGE|MEDIAN|COUNTA?|MIN|MAX)\((?:\d+,)?"
    r"(?:\$?([A-Z]+)\$?\d+:\$?\1\$?\d+)\)"
)


class Sheet:
    """Rows and columns count from 1. With a `limit`, only that many rows are read."""

    def __init__(self, package: Package, title: str, limit: int | None = None) -> None:
        self.package = package
        self.part = package.sheets[title]
        self.rows: dict[int, dict[int, str | None]] = {}  # None: a formula with no saved result
        self.derived: defaultdict[int, list[range]] = defaultdict(list)  # formulas, merged cells
        self.totals: set[int] = set()  # rows that sum up those above
        self._arrays: list[CellRange] = []
        self._styles = {number: Style(number, code) for number, code in package.formats.items()}
        with package.opened() as archive, archive.open(self.part) as xml:
            number = 0
            for element in parsed(xml):
                if element.tag.endswith("}row"):
                    number = int(element.get("r", number + 1))
                    if any(map(len, element)):  # else its cells are only formatted
                        self._add_row(number, element)
                    element.clear()
                    if len(self.rows) == limit:
                        break
            self.layout: Element = element  # all but the cells: merges, filter, column styles
            merges = self.layout.iterfind("{*}mergeCells/*")
            self.merges = [CellRange(merge.attrib["ref"]) for merge in merges]
            parts = related(archive, self.part, "table").values()
            self.tables = {part: read_part(archive, part) for part in parts}
            self.table_totals = [
                CellRange(table.attrib["ref"])
                for table in self.tables.values()
                if table.get("totalsRowCount", "0") != "0"
            ]

        # An array formula owns all its cells, and a cell merged over rows is seen in each.
        numbers, areas = sorted(self.rows), [*self._arrays, *self.merges]
        spans = [
            range(bisect_left(numbers, a.min_row), bisect_right(numbers, a.max_row)) for a in areas
        ]
        if sum(map(len, spans)) > MAX_MERGED_ROWS:
            raise InputError(
                f"{package.path}: its merged ranges span over {MAX_MERGED_ROWS:,} rows in all, "
                "which is the limit. Unmerge them."
            )
        for order, (left, top, right, _) in enumerate(area.bounds for area in areas):
            for number in map(numbers.__getitem__, spans[order]):
                self.derived[number].append(range(left + (number == top), right + 1))
                if order >= len(self._arrays):
                    self.rows[number][left] = self.rows.get(top, {}).get(left, "")

    def _add_row(self, number: int, row: Element) -> None:
        namespace, column = row.tag.removesuffix("row"), 0
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            text: str | None = self._text(cell, namespace) if len(cell) else ""
            if (formula := cell.find(f"{namespace}f")) is not None:
                self.derived[number].append(range(column, column + 1))
                is_text = cell.get("t") == "str" and cell.find(f"{namespace}v") is not None
                text = text if text or is_text else None
                if formula.get("t") == "array":
                    self._arrays.append(CellRange(formula.attrib["ref"]))
                summed = _AGGREGATE.fullmatch(formula.text or "")
                if summed and summed[1] == get_column_letter(column):
                    self.totals.add(number)
            if text != "" or formula is not None:
                self.rows.setdefault(number, {})[column] = text

    def _text(self, cell: Element, namespace: str) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{namespace}v")
        style = self._styles.get(cell.get("s", "0"), Style())
        if (inline := cell.find(f"{namespace}is")) is not None:
            return Formatted.text(rich_text(inline), style)
        if not value or kind == "e":
            return value or ""
        if kind == "b":
            return Formatted.value(value in ("1", "true"), style)
        if kind not in ("n", "d"):
            text = self.package.strings[int(value)] if kind == "s" else decoded(value)
            return Formatted.text(text, style)
        number: Any = from_ISO8601(value) if kind == "d" else float(value)
        if kind == "n" and style.code != "General" and is_date_format(style.code):
            try:
                number = from_excel(number, self.package.epoch, is_timedelta_format(style.code))
            except (OverflowError, ValueError):  # such as 20240305, which Excel shows as ####
                style = Style()
        return Formatted.value(number, style)
