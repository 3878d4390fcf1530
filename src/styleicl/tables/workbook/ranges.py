"""Where added columns go, and the ranges of the table or filter that must take them in."""

import re
from collections.abc import Collection, Sequence
from xml.etree.ElementTree import Element, fromstring

from openpyxl.utils.cell import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from styleicl.errors import InputError
from styleicl.tables.workbook.markup import (
    attribute,
    edit_tags,
    elements,
    escaped,
    tags,
    with_attribute,
)
from styleicl.tables.workbook.reader import WorkbookTable

MAX_COLUMNS = 16_384
_AREA = re.compile(r"[A-Z]+\d+(:[A-Z]+\d+)?")


class AddedColumns:
    """Right beside the rows' Excel table or filter if there is room, else right of everything."""

    def __init__(self, table: WorkbookTable, names: Sequence[str], filled: Collection[int]) -> None:
        self._table, self._names = table, names
        sheet = table.sheet
        owners = dict(sheet.tables)
        if (sheet_filter := sheet.layout.find("{*}autoFilter")) is not None:
            owners[sheet.part] = sheet_filter
        areas = {
            part: CellRange(ref)
            for part, owner in owners.items()
            if _AREA.fullmatch(ref := owner.get("ref", ""))
        }
        used = [max(cells) for cells in sheet.rows.values()]
        used += [area.max_col for area in (*sheet.merges, *areas.values())]
        self.first = max([len(table.columns), *used]) + 1
        self.part = ""  # that holds the range to widen
        self._area: CellRange | None = None
        self.is_outside = False

        for part, area in areas.items() if names else ():
            is_here = area.min_row <= table.header_row + 1 <= area.max_row + 1
            if is_here and any(area.min_col <= column <= area.max_col for column in filled or [1]):
                others = [*sheet.merges, *(each for each in areas.values() if each is not area)]
                if self._has_room(area, others) and self._can_grow(owners[part], area):
                    self.first, self.part, self._area = area.max_col + 1, part, area
                elif part == sheet.part:  # a filter may span the columns between
                    self.part, self._area = part, area
                self.is_outside = not self.part
                break
        self.last = self.first + len(names) - 1
        if self.last > MAX_COLUMNS:
            raise InputError(
                f"{table.name}: no column can be added, as the sheet's last one is in use or "
                "merged. Clear it, or pass --no-confidence."
            )

    def _has_room(self, area: CellRange, others: list[CellRange]) -> bool:
        columns = range(area.max_col + 1, area.max_col + 1 + len(self._names))
        top, rows = self._table.header_row, self._table.sheet.rows
        return not any(
            column in cells for number, cells in rows.items() if number >= top for column in columns
        ) and not any(
            other.max_row >= top and other.min_col <= columns[-1] and other.max_col >= columns[0]
            for other in others
        )

    def _can_grow(self, owner: Element, area: CellRange) -> bool:
        """Excel calls a file corrupt whose table disagrees with its headings or with its query."""
        if not owner.tag.endswith("}table"):
            return True
        taken = {each.get("name", "").casefold() for each in owner.iterfind("{*}tableColumns/*")}
        is_headed = self._table.has_header_row and area.min_row == self._table.header_row
        return (
            owner.get("tableType", "worksheet") == "worksheet"
            and (is_headed or owner.get("headerRowCount") == "0")
            and taken.isdisjoint(name.casefold() for name in self._names)
        )

    def in_sheet(self, xml: bytes) -> bytes:
        if self._names and b"dimension" in xml:
            xml = edit_tags(xml, "dimension", self._widened)
        return self._with_ranges(xml) if self.part == self._table.sheet.part else xml

    def with_hidden(self, xml: bytes, names: Collection[str]) -> bytes:
        """If this is the start of the sheet, the added columns of these names are hidden in it."""
        for column, name in enumerate(self._names, self.first):
            if name in names and (data := tags("sheetData").search(xml)):
                xml = (
                    _with_hidden(xml[: data.start()], data["prefix"], column) + xml[data.start() :]
                )
        return xml

    def in_table(self, xml: bytes) -> bytes:
        def with_columns(found: re.Match[bytes]) -> bytes:
            ids = [
                int(attribute(old["tag"], "id")) for old in elements("tableColumn").finditer(xml)
            ]
            new = "".join(
                f'<{found["prefix"].decode()}tableColumn id="{number}" name="{_as_name(name)}"/>'
                for number, name in enumerate(self._names, max(ids) + 1)
            )
            tag = with_attribute(found["tag"], "count", len(ids) + len(self._names))
            return tag + found["body"] + new.encode() + found["end"]

        return elements("tableColumns").sub(with_columns, self._with_ranges(xml))

    def in_workbook(self, xml: bytes) -> bytes:
        """A sheet's filter is also a hidden name in the workbook."""

        def widened(name: re.Match[bytes]) -> bytes:
            is_filter = attribute(name["tag"], "name") == "_xlnm._FilterDatabase"
            if not is_filter or attribute(name["tag"], "localSheetId") != str(position):
                return name[0]
            letters = get_column_letter(self.last).encode()
            return re.sub(rb"(:\$?)[A-Z]+(?=\$?\d+</)", rb"\g<1>" + letters, name[0])

        sheet = self._table.sheet
        if self.part != sheet.part:
            return xml
        titles = [each.get("name") for each in fromstring(xml).iterfind("{*}sheets/*")]
        position = [sheet.package.sheets.get(title or "") for title in titles].index(sheet.part)
        return elements("definedName").sub(widened, xml)

    def _with_ranges(self, xml: bytes) -> bytes:
        def widened_if_ours(tag: bytes) -> bytes:
            ref = attribute(tag, "ref")
            is_ours = self._area and _AREA.fullmatch(ref) and CellRange(ref) <= self._area
            return self._widened(tag) if is_ours else tag

        return edit_tags(xml, "table|autoFilter|sortState", widened_if_ours)

    def _widened(self, tag: bytes) -> bytes:
        if not _AREA.fullmatch(ref := attribute(tag, "ref")):
            return tag
        area = CellRange(ref)
        area.max_col = max(area.max_col, self.last)
        return with_attribute(tag, "ref", area.coord)


def _with_hidden(start: bytes, prefix: bytes, column: int) -> bytes:
    """Columns are described in ranges that are in order and may not overlap."""
    ranges = [
        (column, b'<%bcol min="%d" max="%d" width="12" hidden="1"/>' % (prefix, column, column))
    ]
    for old in elements("col").finditer(start):
        first, last = (int(attribute(old["tag"], end)) for end in ("min", "max"))
        for low, high in ((first, min(last, column - 1)), (max(first, column + 1), last)):
            if low <= high:
                tag = with_attribute(with_attribute(old["tag"], "min", low), "max", high)
                ranges.append((low, tag + old[0][len(old["tag"]) :]))
    listed = b"".join(tag for _, tag in sorted(ranges))
    return elements("cols").sub(b"", start) + b"<%bcols>%b</%bcols>" % (prefix, listed, prefix)


def _as_name(heading: str) -> str:
    return escaped(heading).replace("\n", "_x000a_").replace("\t", "_x0009_")
