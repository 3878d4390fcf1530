"""How a file spells its cells, so that new ones look like their neighbours."""

import re
from collections import Counter, defaultdict
from itertools import islice

from styleicl.tables.delimited.reader import DelimitedTable, Record
from styleicl.tables.writer import Value

SAMPLE_RECORDS = 2000

# The mark before a number's decimals. `1,234` and `1.234` may be thousands, and so tell nothing.
_DECIMAL_MARK = re.compile(
    r"[^\w.,]*(?:0|\d+(?![.,]\d{3}\b)|\d{1,3}(?:[., \xa0]\d{3})+(?![.,]\d{3}\b))([.,])\d+[^\w.,]*"
)


def fields_of(table: DelimitedTable, record: Record) -> list[str]:
    """The record's cells as the file spells them, with their quotes and leading spaces."""
    text = record.source.rstrip("\r\n")
    if not table.has_quoting or '"' not in text:
        return text.split(table.separator)
    fields, start = [], 0
    for cell in record.cells:
        end = start
        while table.is_spaced and text.startswith(" ", end):
            end += 1
        end += len(cell) + (cell.count('"') + 2 if text.startswith('"', end) else 0)
        fields.append(text[start:end])
        start = end + 1
    return fields


class CellStyle:
    def __init__(self, table: DelimitedTable) -> None:
        self._table = table
        # Readers of TSV often know no quoting, so there a quote inside a cell is left bare.
        self._needs_quotes = re.compile(
            (r'^"' if table.separator == "\t" else '"')
            + ("|^ " if table.is_spaced else "")
            + rf"|[\r\n{re.escape(table.separator)}]"
        )
        # Whether each column quotes even the cells that do not need it, and its decimal marks.
        quoted: defaultdict[int, Counter[bool]] = defaultdict(Counter)
        marks: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.signs: defaultdict[int, set[str]] = defaultdict(set)  # that its cells start with
        first = table.header_index + 1
        for record in islice(table.records(), first, first + SAMPLE_RECORDS):
            fields = fields_of(table, record)
            for index, (cell, field) in enumerate(zip(record.cells, fields, strict=False)):
                if cell and not self._needs_quotes.search(cell) and '"' not in cell:
                    quoted[index][self._is_quoted(field)] += 1
                self.signs[index].add(cell.lstrip()[:1])
                if number := _DECIMAL_MARK.fullmatch(cell):
                    marks[index][number[1]] += 1
        self._quotes = {index: votes[True] > votes[False] for index, votes in quoted.items()}
        self._quotes_all = bool(self._quotes) and all(self._quotes.values())
        self._commas = {index: votes[","] > votes["."] for index, votes in marks.items()}
        all_marks = sum(marks.values(), Counter[str]())
        self._commas_usual = all_marks[","] > all_marks["."]

    def spell(self, value: Value, index: int, old: str = "") -> str:
        """The field for a value in the column with this index, where `old` stood."""
        text = str(value)
        if isinstance(value, float) and self._commas.get(index, self._commas_usual):
            text = text.replace(".", ",")
        is_quoted = self._quotes.get(index, self._quotes_all)
        if old and self._is_quoted(old):  # unless those quotes were only for the old text
            is_quoted = is_quoted or not self._needs_quotes.search(old.strip(' "'))
        return self._field(text, index, old, is_quoted)

    def spell_heading(self, name: str, index: int, neighbour: str) -> str:
        return self._field(name, index, "", self._is_quoted(neighbour))

    def _field(self, text: str, index: int, old: str, is_quoted: bool) -> str:
        if self._table.has_quoting and (is_quoted or self._needs_quotes.search(text)):
            text = '"' + text.replace('"', '""') + '"'
        if not self._table.is_spaced:
            return text
        return (old[: len(old) - len(old.lstrip(" "))] or " " * (index > 0)) + text

    def _is_quoted(self, field: str) -> bool:
        return (field.lstrip(" ") if self._table.is_spaced else field).startswith('"')
