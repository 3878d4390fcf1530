"""What all writers share: which cells may change, and notes on those that could not."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import tee
from pathlib import Path
from typing import Any

from styleicl.console import count
from styleicl.tables.spellings import numbers_in
from styleicl.tables.table import Row, Table, exact_text
from styleicl.tables.values import kind_of, parse, text_of

Value = str | float
Cells = Mapping[str, Value | None]  # None, like "", clears a cell

# One item for each of the table's rows, or a function that makes those from the rows.
Answers = Iterable[Cells | None] | Callable[[Iterator[Row]], Iterable[Cells | None]]

PLACES_NAMED = 5


@dataclass(frozen=True)
class RecordOf:
    """A column of text, hidden in a workbook, that says what was stored in another."""

    column: str


ColumnType = type | RecordOf


@dataclass(frozen=True)
class Changes:
    """What may be written. Otherwise only empty cells are, and a formula never is."""

    added: Mapping[str, ColumnType] = field(default_factory=dict)  # reused if they are there
    like: Mapping[str, object] = field(default_factory=dict)  # a cell to format an added one by
    replace: Collection[str] = ()
    read: Collection[str] = ()  # columns whose formulas keep their saved results
    # By column, what cells start with that the user has typed, but that are not in the file yet.
    typed_signs: Mapping[str, Collection[str]] = field(default_factory=dict)
    on_refusal: Callable[[Row, str], None] | None = None  # hears why, in place of a note


class UnfitError(Exception):
    """The file cannot hold a value. The message completes "left unchanged, since …"."""


class Writer(ABC):
    def __init__(self, table: Table, changes: Changes) -> None:
        self.table, self.changes, self.added = table, changes, changes.added
        self.remarks: list[str] = []  # on the file as a whole
        self.new_columns = [name for name in self.added if name not in table.columns]
        self.records = {n: k.column for n, k in self.added.items() if isinstance(k, RecordOf)}
        self._counts: Counter[str] = Counter()
        self._places: defaultdict[str, list[str]] = defaultdict(list)
        self._memo: dict[Hashable, Any] = {}

    def typed(self, column: str, text: str) -> Any:
        """The answer as a value like the column's others. May raise `UnfitError`."""
        return text

    @abstractmethod
    def encode(self, row: Row, column: str, value: Any) -> object:
        """The value as this format stores it, where "" is no value. May raise `UnfitError`."""

    def declared(self, column: str, text: str) -> Any:
        """The text as a value of an added column's type, if it is one."""
        kind = self.added.get(column)
        with suppress(ValueError):
            return parse(text, kind) if isinstance(kind, type) else text
        return text

    def rebuilt(
        self, column: str, old: Mapping[int, str], new: Mapping[int, Any]
    ) -> tuple[list[Any], type]:
        """All values of a column that has no type to keep, and the one type that they share."""
        values = [
            new[number] if number in new else self.declared(column, text) if text else None
            for number, text in old.items()
        ]
        kinds = {kind_of(value) for value in values if value is not None}
        if len(kinds) > 1:
            return [None if value is None else text_of(value) for value in values], str
        return values, kinds.pop() if kinds else float if self.added.get(column) is float else str

    def sample(self, column: str) -> Any:
        """The column's first cell that holds anything."""
        cells = (row.values[column] for row in self.table.rows() if row[column].strip())
        return self.memo(("sample", column), lambda: next(cells, None))

    def memo(self, key: Hashable, find: Callable[[], Any]) -> Any:
        if key not in self._memo:
            self._memo[key] = find()
        return self._memo[key]

    def edit(self, row: Row, cells: Cells | None) -> dict[str, object]:
        """A row's encoded new cells: all of them, or none if one may not be written."""
        try:
            return {
                name: self._checked(row, name, "" if value is None else value)
                for name, value in (cells or {}).items()
                if value not in (None, "") or row[name].strip()  # else nothing is to clear
            }
        except UnfitError as error:
            if self.changes.on_refusal:
                self.changes.on_refusal(row, str(error))
            else:
                self.note(row, f"left unchanged, since {error}")
            return {}

    def edits(
        self, answers: Answers, rows: Iterator[Row] | None = None
    ) -> Iterator[tuple[Row, dict[str, object]]]:
        rows = rows or self.table.rows()
        if callable(answers):
            rows, given = tee(rows)
            answers = answers(given)
        for row, cells in zip(rows, answers, strict=True):
            yield row, self.edit(row, cells)

    def by_column(self, answers: Answers) -> dict[str, dict[int, Any]]:
        """The new cells of each column that is added or changed, by the row's number."""
        columns: dict[str, dict[int, Any]] = {name: {} for name in self.added}
        for row, edit in self.edits(answers):
            for name, value in edit.items():
                columns.setdefault(name, {})[row.number] = value
        return columns

    def note(self, row: Row, what: str) -> None:
        self._counts[what] += 1
        if self._counts[what] <= PLACES_NAMED:
            self._places[what].append(row.place)

    def notes(self) -> list[str]:
        return self.remarks + [
            f"{count(number, 'row')} ({', '.join(self._places[what])}"
            f"{', ...' if number > PLACES_NAMED else ''}): {what}."
            for what, number in self._counts.items()
        ]

    def _checked(self, row: Row, column: str, value: Value) -> object:
        if column not in self.added and column not in self.table.columns:
            raise KeyError(f"{column!r} is neither a column of the table nor an added one")
        is_free = row.values.get(column, "") == "" or row.is_empty(column)
        if column in row.derived or not (is_free or self._may_replace(row, column)):
            raise UnfitError(f"the cell in {column!r} is not empty")
        if not (value and isinstance(value, str)):
            return self.encode(row, column, value)
        if not (value.isascii() or can_encode(value, "utf-8")):
            raise UnfitError("the answer holds only half of a character")
        if column not in self.records:
            return self.encode(row, column, self.typed(column, value))
        try:
            stored = self.typed(self.records[column], value)
        except UnfitError:  # the word for an empty cell
            stored = value
        if stored is not value:
            value = text_of(stored) if isinstance(stored, float) else exact_text(stored)
        return self.encode(row, column, value)

    def _may_replace(self, row: Row, column: str) -> bool:
        if self.added.get(column) is float:  # words there are someone's notes
            return numbers_in(row.exact(column)) != (None, None)
        return column in self.changes.replace or column in self.added


class FileWriter(Writer):
    suffixes: tuple[str, ...]  # what a file of this format may be called

    @abstractmethod
    def write(self, path: Path, answers: Answers) -> None: ...


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
