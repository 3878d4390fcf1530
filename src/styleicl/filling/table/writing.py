"""Putting the answers into a copy of a file or of a DataFrame."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from styleicl.console import log
from styleicl.filling.progress import Progress
from styleicl.filling.table.guesses import confidence_in, marked
from styleicl.filling.table.jobs import Job
from styleicl.filling.table.result import FilledRow, Tally
from styleicl.runs.store import Store
from styleicl.settings.commands import FillSettings
from styleicl.tables.frames import FrameTable
from styleicl.tables.table import Row, Table
from styleicl.tables.values import text_of
from styleicl.tables.writer import Cells, ColumnType
from styleicl.tables.writing import write_filled

_ROWS_A_REPORT = 5000


@dataclass(frozen=True)
class AnswerWriter:
    jobs: Sequence[Job]
    store: Store
    settings: FillSettings
    tally: Tally
    progress: Progress | None

    def to_file(self, table: Table, path: Path) -> None:
        refused = None

        def on_refusal(row: Row) -> None:
            nonlocal refused
            refused = row.number

        def answers() -> Iterator[Cells]:
            for number, row in enumerate(table.rows()):
                cells, filled = self._cells(row, number, None)
                yield cells
                for found in filled:
                    if refused == row.number:
                        self.tally.left_empty(found, None)
                    else:
                        self.tally.filled(found)

        for note in write_filled(
            table,
            path,
            answers(),
            added_columns=self._added_columns(table),
            replace=[job.column.name for job in self.jobs],
            overwrite=self.settings.overwrite,
            on_refusal=on_refusal,
        ):
            log.warning("%s", note)

    def to_frame(self, table: FrameTable) -> Any:
        names = [*(job.column.name for job in self.jobs), *self._added_columns(table)]
        edits: dict[str, dict[int, Any]] = {name: {} for name in names}
        for number, row in enumerate(table.rows()):
            cells, filled = self._cells(row, number, table)
            for name, value in cells.items():
                edits[name][row.number] = value
            for found in filled:
                self.tally.filled(found)
        return table.edited(edits)

    def _added_columns(self, table: Table) -> dict[str, ColumnType]:
        added: dict[str, ColumnType] = {}
        for column in (job.column for job in self.jobs):
            if column.name not in table.columns:
                added[column.name] = str
            if self.settings.confidence or column.confidence in table.columns:
                added[column.confidence] = float
        return added

    def _cells(
        self, row: Row, number: int, frame: FrameTable | None
    ) -> tuple[dict[str, Any], list[FilledRow]]:
        """A row's new cells, where None clears one, and the answers among them."""
        if self.progress is not None and not number % _ROWS_A_REPORT:
            self.progress("Writing", number, 0)
        cells: dict[str, Any] = {}
        filled = []
        for job in self.jobs:
            column = job.column
            if confidence_in(row, column.confidence) is not None:
                cells[column.confidence] = None
            if not column.is_open(row):
                continue
            if not row.is_empty(column.name):
                cells[column.name] = None
            found = job.answer(text := column.input_of(row), self.store)
            confidence, output = round(found.confidence, 2), found.output or ""
            about = FilledRow(confidence, row.place, str(text), output, column.name, row.number)
            value = frame.value_for(column.name, output) if frame and output else output
            if found.output is None:
                self.tally.left_empty(about, found.note)
            elif confidence < (self.settings.min_confidence or 0):
                self.tally.left_empty(about, "below --min-confidence")
            elif value is None:
                self.tally.left_empty(about, "the answer is not of the column's type")
            else:
                filled.append(about)
                if output:
                    cells[column.name] = value
                if self.settings.confidence or column.confidence in column.table.columns:
                    cells[column.confidence] = marked(confidence, text_of(value))
        return cells, filled
