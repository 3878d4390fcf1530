"""New cells as XML, each in its place among the cells of its row."""

import re
from collections.abc import Mapping
from functools import cache

from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.cell import get_column_letter
from openpyxl.utils.datetime import to_excel

from styleicl.tables.workbook.formatted import Formatted
from styleicl.tables.workbook.markup import attribute, cells_of, escaped, with_attribute
from styleicl.tables.workbook.reader import WorkbookTable
from styleicl.tables.writer import Value


class RowEditor:
    """Text goes into the cell itself, so the shared strings do not have to change."""

    def __init__(self, table: WorkbookTable) -> None:
        self._table = table
        self._package = table.sheet.package
        self._column_style = cache(self._find_column_style)

    def edited(self, row: re.Match[bytes], number: int, values: Mapping[int, Value]) -> bytes:
        """The row with these values, by column. Its other cells keep their bytes."""
        xml, tag, prefix = row.string, row["tag"], row["prefix"].decode()
        row_style = attribute(tag, "s") if attribute(tag, "customFormat") in ("1", "true") else ""
        old = dict(cells_of(row))
        pieces, position = [], row.start("body")
        for column, value in sorted(values.items()):
            before = old.get(max((each for each in old if each <= column), default=0))
            start = end = before.end() if before else position
            style = row_style or self._column_style(column)
            if before and (column in old or number == self._table.header_row):
                style = attribute(before["tag"], "s")  # a new heading looks like its neighbour
            if column in old:
                start = old[column].start()
            pieces += [xml[position:start], self._cell(prefix, number, column, value, style)]
            position = end
        if spans := re.fullmatch(r"(\d+):(\d+)", attribute(tag, "spans")):
            reach = [*map(int, spans.groups()), *values]
            tag = with_attribute(tag, "spans", f"{min(reach)}:{max(reach)}")
        return b"".join([tag, *pieces, xml[position : row.end()]])

    def _cell(self, prefix: str, row: int, column: int, value: Value, style: str) -> bytes:
        stored = value
        if isinstance(value, Formatted):
            stored, style = value.stored, self._style_for(value, style)
        start = f'<{prefix}c r="{get_column_letter(column)}{row}"' + (style and f' s="{style}"')
        if stored == "":
            return f"{start}/>".encode()
        if isinstance(stored, str):
            text = f'<{prefix}t xml:space="preserve">{escaped(stored)}</{prefix}t>'
            return f'{start} t="inlineStr"><{prefix}is>{text}</{prefix}is></{prefix}c>'.encode()
        if isinstance(stored, bool):
            start, stored = f'{start} t="b"', int(stored)
        elif not isinstance(stored, int | float):
            stored = to_excel(stored, self._package.epoch)
        return f"{start}><{prefix}v>{stored!r}</{prefix}v></{prefix}c>".encode()

    def _style_for(self, value: Formatted, own: str) -> str:
        """The cell's own style, unless only a typed cell's has a format for such a value."""
        code, typed = self._package.formats.get(own or "0", "General"), value.style.code
        suits = code not in ("General", "@") and is_date_format(code) == is_date_format(typed)
        return own if suits or code == typed else value.style.number

    def _find_column_style(self, column: int) -> str:
        for each in self._table.sheet.layout.iterfind("{*}cols/*"):
            if int(each.get("min", 0)) <= column <= int(each.get("max", 0)):
                return each.get("style", "")
        return ""
