"""A sheet that is open in the page: the file as it was given, and what its edits add up to."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from styleicl.app import edits
from styleicl.app.job import Job
from styleicl.app.journal import Journal
from styleicl.app.messages import gathered_warnings
from styleicl.app.storage import TableFolder
from styleicl.errors import InputError
from styleicl.filling.table.added import name_unheaded
from styleicl.filling.table.columns import OutputColumn, output_column
from styleicl.filling.table.outline import asides
from styleicl.tables.opening import open_table
from styleicl.tables.table import Row, Table


@dataclass
class Target:
    """A column that may be typed in and filled. Its cells are by row number."""

    setup: edits.Setup = field(default_factory=edits.Setup)
    typed: dict[int, str] = field(default_factory=dict)
    guesses: dict[int, tuple[str | None, float]] = field(default_factory=dict)
    findings: dict[str, Any] | None = None

    def kept_guess(self, number: int) -> str | None:
        output, confidence = self.guesses[number]
        return output if confidence >= self.setup.min_confidence else None


class EditedTable(Table):
    """Some rows of a table with other cells laid over them, as `fill` is to read them."""

    def __init__(
        self, table: Table, name: str, rows: Sequence[Row], cells: Mapping[str, Mapping[int, str]]
    ) -> None:
        self.name, self.path, self.has_header_row = name, table.path, table.has_header_row
        self.columns = tuple(dict.fromkeys([*table.columns, *cells]))
        self.has_formats, self.totals = table.has_formats, frozenset(asides(table))
        changed: dict[int, dict[str, str]] = {}
        for column, texts in cells.items():
            for number, text in texts.items():
                changed.setdefault(number, {})[column] = text
        self._rows = [
            replace(row, values={**row.values, **changed[row.number]})
            if row.number in changed
            else row
            for row in rows
        ]

    def _read(self) -> Iterator[Row]:
        return iter(self._rows)

    def rows(self) -> Iterator[Row]:
        """Their size was checked when they were read or typed."""
        return self._read()

    def last_rows(self, count: int) -> list[Row]:
        """None, so that the file alone decides which rows are totals and notes."""
        return []


class Document:
    def __init__(self, folder: TableFolder, about: Mapping[str, Any], sheet: str) -> None:
        self.folder, self.sheet = folder, sheet
        self.name: str = about["name"]
        self.path = folder.file("original", self.name)
        self.lock = threading.RLock()
        self.job: Job | None = None
        self.notes: list[str] = []  # on the last download
        self.targets: dict[str, Target] = {}
        self._about = about
        self._read(edits.Reading())
        self.journal = Journal(folder.journal, sheet)
        self.refresh()

    def refresh(self) -> None:
        anew, added = self.journal.catch_up()
        reading = self.reading
        if anew:
            self.targets, reading = {}, edits.Reading()
        for edit in added:
            if isinstance(edit, edits.Reread):
                reading = edits.changed(reading, edit.reading)
            else:
                self._apply(edit)
        if dict(reading) != dict(self.reading):
            self._read(reading)

    def record(self, step: str, edit: edits.Edit) -> None:
        with self.lock:
            self.journal.append(step, edit)
            self.refresh()

    def names(self) -> dict[str, str]:
        """Of all columns, by their ids."""
        names = {str(at): name for at, name in enumerate(self.table.columns)}
        for column, target in self.targets.items():
            if not column.isdecimal():
                name = target.setup.name
                while name in names.values():  # the headings have been switched on since
                    name += " (new)"
                names[column] = name
        return names

    def target(self, column: str) -> Target:
        if column not in self.targets:
            raise InputError("That column is no longer open to changes. Undo brings it back.")
        return self.targets[column]

    def in_file(self, name: str) -> OutputColumn:
        """The column as the file has it, perhaps with the guesses of an earlier `fill`."""
        if name not in self._in_file:
            self._in_file[name] = output_column(self.table, name)
        return self._in_file[name]

    def edited(self, rows: Sequence[Row], filling: str | None = None) -> EditedTable:
        """With all that was typed, and the guesses of the columns that are not being filled."""
        cells: dict[str, Mapping[int, str]] = {}
        for column, name in self.names().items():
            if target := self.targets.get(column):
                read = filling in self.targets and column in self.targets[filling].setup.inputs
                guessed = {n: target.kept_guess(n) or "" for n in target.guesses} if read else {}
                cells[name] = target.typed | guessed
                guesses = self.in_file(name).guesses
                for mark in {guesses.confidence, guesses.record}.intersection(self.table.columns):
                    cells[mark] = dict.fromkeys(target.typed, "")
        return EditedTable(self.table, self.name, rows, cells)

    def rows_numbered(self, numbers: Iterable[int]) -> list[Row]:
        return [self._by_number[number] for number in sorted(numbers) if number in self._by_number]

    def open(self, path: Path, reading: edits.Reading | None = None) -> Table:
        """The file or a copy of it, read in the same way."""
        reading = reading or self.reading
        encoding = reading.encoding.strip() or self._about["encoding"] or None
        table = open_table(path, sheet=self.sheet or None, encoding=encoding, header=reading.header)
        name_unheaded(table)
        return table

    def _read(self, reading: edits.Reading) -> None:
        with gathered_warnings() as warnings:
            table = self.open(self.path, reading)
            rows = list(table.rows())
        self.reading, self.table, self.rows, self.warnings = reading, table, rows, warnings
        self._by_number = {row.number: row for row in rows}
        self._in_file: dict[str, OutputColumn] = {}
        self.memory: dict[object, Any] = {}  # what others have worked out from these rows

    def _apply(self, edit: edits.Edit) -> None:
        match edit:
            case edits.Configure(column=column, setup=setup):
                target = self.targets.setdefault(column, Target())
                target.setup = edits.changed(target.setup, setup)
            case edits.Remove(column=column):
                self.targets.pop(column, None)
            case edits.Type(cells=columns):
                for column in columns.keys() & self.targets.keys():
                    self.targets[column].typed.update(columns[column])
                    for number in columns[column]:
                        self.targets[column].guesses.pop(number, None)
            case edits.Guess(column=column, cells=cells) if column in self.targets:
                target = self.targets[column]
                for number, guess in cells.items():
                    if not target.typed.get(number, "").strip():  # it may be typed meanwhile
                        target.guesses[number] = guess
            case edits.Report(column=column, findings=findings) if column in self.targets:
                self.targets[column].findings = findings
