"""One sheet of an xlsx workbook as a table."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from styleicl.console import first_few, log
from styleicl.errors import unknown
from styleicl.tables.header import SAMPLE_ROWS, Grid, count_expected, count_filled, find_header
from styleicl.tables.table import NotATableError, Row, Table, find_name
from styleicl.tables.workbook.package import Package
from styleicl.tables.workbook.sheet import Sheet


class WorkbookTable(Table):
    """Its cells are kept in memory, since parsing them is slow and a job reads them many times."""

    has_formats = True

    def __init__(
        self, path: Path, *, sheet: str | None, header: bool, expected: Collection[str]
    ) -> None:
        self.path = path
        package = Package(path)
        named = find_name(list(package.sheets), sheet or "")
        if sheet and not named:
            raise NotATableError(f"{path}: {unknown('--sheet', sheet, package.sheets)}")
        titles = [named] if named else package.visible or list(package.sheets)
        starts = {title: Sheet(package, title, SAMPLE_ROWS) for title in titles}
        grids = {title: _grid(start) for title, start in starts.items()}
        if not grids:
            raise NotATableError(f"{path} is empty.")

        chosen = max(grids, key=lambda title: _merit(grids[title], expected))
        self.name = f"{path}, sheet {chosen!r}" if len(package.sheets) > 1 else str(path)
        if others := [title for title in grids if title != chosen and any(grids[title])]:
            log.warning(
                f"{path}: read the sheet {chosen!r}, not {first_few(map(repr, others))}. "
                "Choose another with --sheet."
            )
        is_long = len(starts[chosen].rows) == SAMPLE_ROWS
        self.sheet = Sheet(package, chosen) if is_long else starts[chosen]
        first = min(self.sheet.rows, default=1)
        _, index, self.columns = find_header(self.name, _grid(self.sheet), header, expected, first)
        self.header_row = first + index
        self.has_header_row = header
        self.title, self.sheets = chosen, tuple(package.sheets)
        # The totals row of a narrow Excel table beside the rows is no total of theirs.
        wide = (
            area
            for area in self.sheet.table_totals
            if area.min_row <= self.header_row + 1
            and 2 * area.size["columns"] >= len(self.columns) - 2
        )
        self.totals = frozenset(self.sheet.totals).union(area.max_row for area in wide)
        self._names_in = cache(self._find_names_in)

    def _read(self) -> Iterator[Row]:
        names = dict(enumerate(self.columns, 1))
        for number, cells in self.sheet.rows.items():
            if number > self.header_row and any(c is None or c.strip() for c in cells.values()):
                values = {names[column]: cell for column, cell in cells.items() if column in names}
                derived = self._names_in(*self.sheet.derived.get(number, ()))
                yield Row(number, f"row {number}", values, derived)

    def _find_names_in(self, *spans: range) -> frozenset[str]:
        return frozenset(n for span in spans for n in self.columns[span.start - 1 : span.stop - 1])


def _grid(sheet: Sheet) -> Grid:
    """The first rows, from the first that is in use, all as wide as the widest."""
    first = min(sheet.rows, default=1)
    rows = [sheet.rows.get(number, {}) for number in range(first, first + SAMPLE_ROWS)]
    texts = [{c: "=" if cell is None else cell for c, cell in row.items()} for row in rows]
    width = max((c for row in texts for c, cell in row.items() if cell.strip()), default=0)
    return [[row.get(column, "") for column in range(1, width + 1)] for row in texts]


def _merit(grid: Grid, expected: Collection[str]) -> tuple[bool, bool, bool]:
    """Ranks a sheet with the expected headings over any table, and that over a cover page."""
    return (
        any(count_expected(row, expected) > 1 for row in grid),
        sum(count_filled(row) > 1 for row in grid) > 2,
        any(grid),
    )
