"""CSV, TSV and their kin, as spreadsheets save them and people type them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from styleicl.console import first_few, log
from styleicl.errors import InputError
from styleicl.tables.encoding import TextFile
from styleicl.tables.header import SAMPLE_ROWS, count_expected, find_header
from styleicl.tables.limits import MAX_CELL_CHARACTERS
from styleicl.tables.table import Row, Table

SEPARATORS = "\t,;|"  # in order of preference
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*\s*', re.IGNORECASE)  # Excel's hint
_TOO_LONG = (
    f"a cell is over the limit of {MAX_CELL_CHARACTERS:,} characters. "
    "Shorten it, or close the double quote that it starts with."
)
_UNCLOSED = (
    "a cell starts with a double quote but does not end with one. "
    'Close it, and write a quote inside a quoted cell as "".'
)


_new = tuple.__new__  # twice as fast as a named tuple's own constructor


class Record(NamedTuple):
    line: int
    cells: list[str]
    source: str  # as the file has it, line end included
    last_line: int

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
        # A file may be typed as `a, "b, c"`, where a quote opens after the space.
        bare = re.sub('"[^"]*"', '""', "".join(start[bool(hint) :]))
        self.is_spaced = bare.count(f"{self.separator} ") > bare.count(self.separator) / 2
        self.has_quoting = True
        if self.separator == "\t":  # many TSV files quote nothing, so that a quote is just text
            try:
                deque(self.records(), maxlen=0)
            except InputError:
                self.has_quoting = False

        grid = [record.cells for record in islice(self.records(), SAMPLE_ROWS)]
        self.header_top, self.header_index, self.columns = find_header(
            self.name, grid, header, expected
        )
        self.has_header_row = header
        self._has_warned = False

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
                end = line + len(pending)
                yield _new(Record, (line, cells, "".join(pending), end - 1))
                line = end
                pending.clear()
        except csv.Error as error:
            cause = _TOO_LONG if "field limit" in str(error) else _UNCLOSED
            raise InputError(f"{self.name}, line {line}: {cause}") from None

    def rows(self) -> Iterator[Row]:
        return self._read()

    def _read(self) -> Iterator[Row]:
        return self.rows_of(islice(self.records(), self.header_index + 1, None))

    def last_rows(self, count: int) -> list[Row]:
        filled = (record for record in self.records() if any(record.cells))
        last = deque(filled, 2 * count)  # some may be spaces
        start = next(islice(self.records(), self.header_index + 1, None), None)
        return list(self.rows_of(r for r in last if start and r.line >= start.line))[-count:]

    def rows_of(self, records: Iterable[Record]) -> Iterator[Row]:
        columns, width, joined = self.columns, len(self.columns), []
        spanned = 1 if self.separator == "\t" else 2
        for line, cells, source, last_line in records:
            if len(cells) > width and "".join(cells[width:]).strip():
                raise InputError(
                    f"{self.name}, line {line}: the row has {len(cells)} cells, "
                    f"but the table has {width} columns. Put double quotes around a cell that "
                    f"holds {self.separator!r}, or give every column a heading."
                )
            if last_line >= line + spanned:
                lines = filter(None, source.splitlines())  # two stray quotes may join rows
                if all(each.count(self.separator) >= max(width - 1, 1) for each in lines):
                    joined.append(f"{line} to {last_line}")
            if "".join(cells).strip():
                row = Row(line, f"line {line}", dict(zip(columns, cells, strict=False)))
                yield row if len(source) <= MAX_CELL_CHARACTERS else self._within_limit(row)
        if joined and not self._has_warned:
            self._has_warned = True
            log.warning(
                f"{self.name}, lines {first_few(joined)}: double quotes join these lines into one "
                "row, though each looks like a row. If the quotes are text, write a cell such as "
                '"Hi as """Hi".'
            )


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
