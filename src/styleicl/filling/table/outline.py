"""Which rows of a table are data. Repeated headings, units, totals and notes are not."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import chain, islice, pairwise
from weakref import WeakKeyDictionary

from styleicl.filling.table.added import added_columns
from styleicl.tables.spellings import numbers_in
from styleicl.tables.table import Row, Table

SAMPLE_ROWS, LAST_ROWS = 200, 12

_SUM = (
    r"(grand |sub-?)?totals?|totale?|totaal|sum|summe|gesamt(summe)?|[合小総总]?[計计]|합계|итого"
)
_SUM_LABEL = re.compile(rf"({_SUM})\W*", re.IGNORECASE)
_NAMES_A_SUM = re.compile(rf"\b({_SUM})\b", re.IGNORECASE)
_OTHER_SUMMARY = re.compile(
    r"((grand |sub-?)totals?|average|mean|median|count|durchschnitt|平均)\W*", re.IGNORECASE
)
_NOTE_MARK = re.compile(
    r"[*†‡※©¹²³]|```$|[(\[]\d[)\]] |(出典|資料|注)\d*[:：)）]|end of (report|table|data)|"
    r"(sources?|notes?|nb|n\.b\.|quelle|hinweis|fuente|(last )?updated)\s*:|"
    r"(report |data )?(generated|exported|printed|prepared|downloaded) (on|at|by|from)\b",
    re.IGNORECASE,
)

_found: WeakKeyDictionary[Table, dict[int, str]] = WeakKeyDictionary()


def is_data(table: Table, row: Row) -> bool:
    return row.number not in asides(table) and not table.repeats_header(row)


def data_rows(table: Table) -> Iterator[Row]:
    aside = asides(table)
    return (
        row for row in table.rows() if row.number not in aside and not table.repeats_header(row)
    )


def asides(table: Table) -> dict[int, str]:
    """The place of each total and note, by its row's number."""
    if (found := _found.get(table)) is None:
        found = _found[table] = _Outline(table).asides()
    return found


class _Outline:
    def __init__(self, table: Table) -> None:
        self._table = table
        added = added_columns(table)
        self._columns = {*table.columns} - {*added}
        self._head = list(islice(table.rows(), SAMPLE_ROWS))
        self._tail = table.last_rows(LAST_ROWS + 1)

    def asides(self) -> dict[int, str]:
        totals = self._table.totals
        found = [row for row in self._table.rows() if row.number in totals] if totals else []
        notes: list[Row] = []  # they count only if no data follows
        for above, row in pairwise(self._tail):
            skipped = {each.number for each in (*found, *notes)}
            body = [r for r in self._head if r.number < row.number and r.number not in skipped]
            lines = 1 + sum(above[name].count("\n") for name in above.values)
            is_set_off = above.number in skipped or row.number > above.number + lines
            if len(body) < 2 or row.number in totals:
                continue
            if self._is_total(row, body, is_set_off):
                found.append(row)
            elif self._is_note(row, body, is_set_off):
                notes.append(row)
            else:
                notes.clear()
        if len(self._head) > 3 and self._belongs_to_header(self._head[0], self._head[1:4]):
            found.append(self._head[0])
        return {row.number: row.place for row in (*found, *notes)}

    def _belongs_to_header(self, first: Row, below: Sequence[Row]) -> bool:
        """A row of units over numbers, or the name of the index under pandas' levels of labels."""
        cells = self._cells(first)
        has_gaps = any(
            name not in cells for name in self._cells(below[0]) if _amount(below[0], name) is None
        )
        return (
            has_gaps
            and all(
                (name == "column 1" or all(_amount(row, name) is not None for row in below))
                and not any(map(str.isdigit, text))
                and len(text.split()) < 3
                for name, text in cells.items()
            )
            and (len(self._columns) > 2 and "column 2" not in self._columns)
        )

    def _is_total(self, row: Row, body: Sequence[Row], is_set_off: bool) -> bool:
        """A company may be called Total, so the word needs something more to bear it out."""
        cells = self._cells(row)
        numbers = {name: n for name in cells if (n := _amount(row, name)) is not None}
        labels = [text for name, text in cells.items() if name not in numbers]
        label = " ".join(text for text in labels if any(map(str.isalpha, text)))
        has_gaps = self._has_gaps(row, body)
        if not label:
            return has_gaps and self._sums_up(row, numbers, exactly=True)
        if _OTHER_SUMMARY.fullmatch(label) or _SUM_LABEL.fullmatch(label):
            if (
                has_gaps
                or (is_set_off and numbers)
                or (numbers and label[:3].lower() in ("gra", "sub"))
            ):
                return True
            return self._sums_up(row, numbers, exactly=False)
        return bool(_NAMES_A_SUM.search(label)) and self._sums_up(row, numbers, exactly=True)

    def _sums_up(self, row: Row, numbers: dict[str, Decimal], *, exactly: bool) -> bool:
        """Whether a number is the sum of those above it, or else about their sum or their mean."""
        for name, number in numbers.items():
            total, count = self._sums[row.number].get(name, (0, 0))
            slack = abs(number) / 100 if not exactly else Decimal("0.02") if number % 1 else 0
            targets = [total] if exactly else [total, total / Decimal(count or 1)]
            if count > 1 and total and any(abs(number - each) <= slack for each in targets):
                return True
        return False

    @cached_property
    def _sums(self) -> dict[int, dict[str, tuple[Decimal, int]]]:
        """For each of the last rows, the sum and the count of each column's numbers above it."""
        running: dict[str, tuple[Decimal, int]] = {}
        found = {row.number: running for row in self._tail}
        for row in self._table.rows():
            if row.number in found:
                found[row.number] = running.copy()
            cells = self._cells(row)
            if row.number in self._table.totals or any(map(_SUM_LABEL.fullmatch, cells.values())):
                continue
            for name in cells:
                if (number := _amount(row, name)) is not None:
                    total, count = running.get(name, (0, 0))
                    running[name] = total + number, count + 1
        return found

    def _is_note(self, row: Row, body: Sequence[Row], is_set_off: bool) -> bool:
        """A lone cell may also be a row with gaps, so it takes a note's mark or two other signs."""
        cells = self._cells(row)
        if not cells:
            return False
        name, text = next(iter(cells.items()))
        above = [cell for each in body if (cell := each[name].strip())]
        if len(cells) <= 1 + text.endswith(":") and _NOTE_MARK.match(text):
            return not any(map(_NOTE_MARK.match, above))
        if len(cells) > 1 or name != next(iter(self._cells(body[0])), name):
            return False
        is_prose = len(text.split()) >= max([4, *(len(cell.split()) + 2 for cell in above)])
        among_numbers = text[0].isalpha() and not any(map(str.isalpha, "".join(above)))
        is_merged = len(row.derived) > 1 and not any(each.derived for each in body)
        return is_set_off + self._has_gaps(row, body) + (is_prose or among_numbers) + is_merged > 1

    def _has_gaps(self, row: Row, body: Sequence[Row]) -> bool:
        """Whether it lacks a cell that all rows above have, beside the one that is to fill."""
        uses = Counter(chain.from_iterable(map(self._cells, body)))
        lacking = sum(not row[name].strip() for name in uses if uses[name] == len(body))
        return lacking > all(uses[name] == len(body) for name in uses)

    def _cells(self, row: Row) -> dict[str, str]:
        return {n: text for n in row.values if n in self._columns and (text := row[n].strip())}


def _amount(row: Row, column: str) -> Decimal | None:
    numbers = (number for number in numbers_in(row.exact(column)) if number is not None)
    return next((number for number in numbers if number.adjusted() < 20), None)
