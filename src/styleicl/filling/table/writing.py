"""Putting the answers into a copy of a file or of a DataFrame."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from styleicl.console import log
from styleicl.filling.progress import Progress
from styleicl.filling.table.columns import UNSAVED, OutputColumn
from styleicl.filling.table.jobs import Job
from styleicl.filling.table.result import FilledRow, Tally
from styleicl.runs.store import Store
from styleicl.settings.commands import FillSettings
from styleicl.tables.frames import FrameTable, FrameWriter
from styleicl.tables.table import Row, Table
from styleicl.tables.values import kind_of
from styleicl.tables.writer import Cells, Changes, ColumnType, RecordOf
from styleicl.tables.writing import write_filled

_ROWS_A_REPORT = 5000


class AnswerWriter:
    def __init__(
        self,
        jobs: Sequence[Job],
        store: Store,
        settings: FillSettings,
        tally: Tally,
        progress: Progress | None,
        more: Table | None = None,
    ) -> None:
        self._settings, self._tally, self._progress = settings, tally, progress
        self._columns = [_Column.of(job, store, settings, more) for job in jobs]
        self._added = {name: kind for each in self._columns for name, kind in each.added.items()}
        self._changes: dict[str, Any] = {
            "replace": [job.column.name for job in jobs],
            "like": {
                job.column.name: next(iter(_answers_in(more, job.column)), None) for job in jobs
            },
            "read": jobs[0].column.inputs,
            "on_refusal": self._on_refusal,
        }
        self._refusal: str | None = None

    def to_file(self, table: Table, path: Path) -> None:
        answers, overwrite = self._answers, self._settings.overwrite
        for note in write_filled(
            table, path, answers, added_columns=self._added, overwrite=overwrite, **self._changes
        ):
            log.warning("%s", note)

    def to_frame(self, table: FrameTable) -> Any:
        writer = FrameWriter(table, Changes(self._added, **self._changes))
        return writer.edited(self._answers)

    def _on_refusal(self, _: Row, reason: str) -> None:
        self._refusal = reason

    def _answers(self, rows: Iterator[Row]) -> Iterator[Cells]:
        for number, row in enumerate(rows):
            if self._progress is not None and not number % _ROWS_A_REPORT:
                self._progress("Writing", number, 0)
            cells: dict[str, Any] = {}
            filled = [found for each in self._columns if (found := self._answer(each, row, cells))]
            self._refusal = None
            yield cells
            for found in filled:
                if self._refusal:
                    self._tally.left_empty(found, self._refusal)
                else:
                    self._tally.filled(found)

    def _answer(self, written: "_Column", row: Row, cells: dict[str, Any]) -> FilledRow | None:
        """Adds the row's new cells, where None clears one."""
        column, guesses = written.column, written.column.guesses
        origin = guesses.origin(row)
        if origin == "doubtful" or not column.is_data(row):
            return None
        if guesses.exist:
            cells |= guesses.cleared(row)
        if origin not in ("empty", "guess"):
            return None
        cells[column.name] = None
        text, output, confidence, note = next(written.answers)
        confidence = round(confidence, 2)
        about = FilledRow(confidence, row.place, str(text), output or "", column.name, row.number)
        if output is None:
            note = f"the input is {UNSAVED}" if column.lacks_result(row) else note
        elif confidence < (self._settings.min_confidence or 0):
            output, note = None, "below --min-confidence"
        if output is None:
            self._tally.left_empty(about, note)
            return None
        cells[column.name] = output or written.blank
        if guesses.record in written.added:
            cells |= guesses.recorded(row, output or self._settings.blank, confidence)
        return about


@dataclass(frozen=True)
class _Column:
    column: OutputColumn
    answers: Iterator[tuple[str, str | None, float, str]]
    added: dict[str, ColumnType]
    blank: str | None  # the word for "nothing" if typed cells have it, so that all are alike

    @classmethod
    def of(cls, job: Job, store: Store, settings: FillSettings, more: Table | None) -> "_Column":
        column, guesses = job.column, job.column.guesses
        added: dict[str, ColumnType] = {}
        if not any(row[column.name].strip() for row in column.table.rows()):
            added[column.name] = _kind(_answers_in(more, column))
        if settings.confidence or {guesses.confidence, guesses.record} & {*column.table.columns}:
            added |= {guesses.confidence: float, guesses.record: RecordOf(column.name)}
        has_blanks = any(
            row[column.name].strip() == settings.blank for row in column.example_rows()
        )
        return cls(column, job.answers(store), added, settings.blank if has_blanks else None)


def _answers_in(more: Table | None, column: OutputColumn) -> list[Any]:
    same = column.same_in(more) if more else None
    return [row.values[same.name] for row in same.example_rows()] if same else []


def _kind(cells: Sequence[Any]) -> type:
    """The type that they share."""
    kinds = set(map(kind_of, cells))
    return float if kinds == {int, float} else kinds.pop() if len(kinds) == 1 else str
