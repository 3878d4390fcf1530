"""CSV, TSV and their kin, as spreadsheets save them and people type them."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from styleicl.errors import InputError
from styleicl.tables.encoding import TextFile
from styleicl.tables.header import SAMPLE_ROWS, count_expected, find_header
from styleicl.tables.limits import MAX_CELL_CHARACTERS
from styleicl.tables.table import Row, Table

SEPARATORS = "\t,;|"  # in order of preference
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*\s*', re.IGNORECASE)  # Excel's hint


@dataclass(frozen=True, slots=True)
class Record:
    line: int
    cells: list[str]
    source: str  # as the file has it, line end included

    @property
    def is_blank(self) -> bool:
        return not "".join(self.cells).strip()


class DelimitedTable(Table):
    def __init__(self, file: TextFile, *, header: bool, expected: Collection[str]) -> None:
        # The module's limit is global and low. Ours is checked by `rows`, which names the cell.
        csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_CELL_CHARACTERS))
        self.file = file
        self.path = file.path
        self.name = str(file.path)

        start = list(islice(file.lines(), SAMPLE_ROWS))
        hint = _SEPARATOR_LINE.fullmatch(start[0]) if start else None
        self.preamble = hint[0] if hint else ""
        self.separator = hint[1] if hint else _choose_separator(start, expected)
        self.is_spaced = _is_spaced(start[bool(hint) :], self.separator)
        self.has_quoting = True
        if self.separator == "\t":  # many TSV files quote nothing, so that a quote is just text
            self.has_quoting = self._parses()

        grid = [record.cells for record in islice(self.records(), SAMPLE_ROWS)]
        self.header = find_header(self.name, grid, header=header, expected=expected)
        self.columns = self.header.columns
        self.has_header_row = header

    def records(self) -> Iterator[Record]:
        """Everything after the preamble: titles, header, blank lines and data."""
        pending: list[str] = []

        def lines() -> Iterator[str]:
            for text in islice(self.file.lines(), bool(self.preamble), None):
                pending.append(text)
                yield text

        reader = csv.reader(
            lines(),
            delimiter=self.separator,
            quoting=csv.QUOTE_MINIMAL if self.has_quoting else csv.QUOTE_NONE,
            skipinitialspace=self.is_spaced,
            strict=True,  # otherwise one stray quote swallows the rows after it
        )
        line = 1 + bool(self.preamble)
        try:
            for cells in reader:
                yield Record(line, cells, "".join(pending))
                line += len(pending)
                pending.clear()
        except csv.Error as error:
            raise InputError(f"{self.name}, line {line}: {_explain(error)}") from None

    def _read(self) -> Iterator[Row]:
        width = len(self.columns)
        for record in islice(self.records(), self.header.index + 1, None):
            if "".join(record.cells[width:]).strip():
                raise InputError(
                    f"{self.name}, line {record.line}: the row has {len(record.cells)} cells, "
                    f"but the table has {width} columns. Put double quotes around a cell that "
                    f"holds {self.separator!r}, or give every column a heading."
                )
            if not record.is_blank:
                cells = dict(zip(self.columns, record.cells, strict=False))
                yield Row(record.line, f"line {record.line}", cells)

    def _parses(self) -> bool:
        with suppress(InputError):
            return all(True for _ in self.records())
        return False


def _choose_separator(lines: list[str], expected: Collection[str]) -> str:
    """The one that reveals the expected headings, or else cuts the most lines equally."""

    def merit(separator: str) -> tuple[int, int]:
        grid: list[list[str]] = []
        with suppress(csv.Error):
            grid.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        grid = [row for row in grid if len(row) > 1]
        headings = max((count_expected(row, expected) for row in grid), default=0)
        return headings if headings > 1 else 0, max(Counter(map(len, grid)).values(), default=0)

    best = max(SEPARATORS, key=merit)
    return best if any(merit(best)) else ","


def _is_spaced(lines: list[str], separator: str) -> bool:
    """Whether the file was typed as `a, "b, c"`, where a quote opens after the space."""
    unquoted = re.sub('"[^"]*"', '""', "".join(lines))
    return unquoted.count(f"{separator} ") > unquoted.count(separator) / 2


def _explain(error: csv.Error) -> str:
    if "field limit" in str(error):
        return (
            f"a cell is over the limit of {MAX_CELL_CHARACTERS:,} characters. "
            "Shorten it, or close the double quote that it starts with."
        )
    return (
        "a cell starts with a double quote but does not end with one. "
        'Close it, and write a quote inside a quoted cell as "".'
    )
