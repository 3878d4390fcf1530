"""What the user takes away: the file with its edits, as `fill` writes it, and a column's rule."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from styleicl.app.document import Document
from styleicl.app.grid import reader
from styleicl.app.messages import gathered_warnings, naming
from styleicl.commands.export import export_rule
from styleicl.console import count, first_few
from styleicl.errors import InputError
from styleicl.settings.commands import FillerSettings
from styleicl.tables.delimited.reader import DelimitedTable
from styleicl.tables.table import Row, Table
from styleicl.tables.writer import Cells, ColumnType, RecordOf, can_encode
from styleicl.tables.writing import write_filled

BLANK = FillerSettings().blank
_WHOLE, _DECIMAL = re.compile(r"0|-?[1-9]\d{0,14}"), re.compile(r"-?(0|[1-9]\d{0,8})\.\d{0,5}[1-9]")


def filled_copy(document: Document) -> bytes:
    sheets = (sheet for sheet in document.journal.sheets() if sheet != document.sheet)
    others = [Document(document.folder, document.folder.about(), sheet) for sheet in sheets]
    document.notes = []
    with tempfile.TemporaryDirectory(dir=document.folder.path) as folder:
        path = document.path
        for number, sheet in enumerate([document, *others]):
            if columns := [_Column(sheet, key) for key in sheet.targets if _is_edited(sheet, key)]:
                table = sheet.open(path) if number else sheet.table
                if not all(column.fits(table) for column in columns):
                    table = _in_utf8(sheet, Path(folder, f"utf-8{path.suffix}"))
                    document.notes.append("The copy is in UTF-8, which can hold all the answers.")
                path = Path(folder, f"{number}{path.suffix}")
                document.notes += _write(table, columns, path, document.name)
        return path.read_bytes()


def saved_rule(document: Document, key: str, to: str) -> bytes:
    """That of the column's last fill: for `fill --load`, or else exported."""
    if not (findings := document.target(key).findings):
        raise InputError("This column has no rule yet. Press Fill first.")
    path: Path = document.folder.path / findings["plan"]
    if to == "plan":
        return path.read_bytes()
    with naming(path, "The last fill"), gathered_warnings() as document.notes:
        try:
            code = export_rule(path, to)
        except InputError:  # if dates are not the cause, this names it again
            code = export_rule(path, to, plain_dates=True)
            document.notes.append(
                "The saved rule reads only plain dates and times, such as 2024-03-05, 5/3/24, "
                "5 March 2024 and 14:30, and has no answer for others. Python reads them all."
            )
    return code.encode(errors="backslashreplace")


def _is_edited(document: Document, key: str) -> bool:
    target = document.targets[key]
    typed = target.typed if key.isdecimal() else any(target.typed.values())
    return bool(typed or target.guesses or (key.isdecimal() and target.setup.min_confidence))


class _Column:
    def __init__(self, document: Document, key: str) -> None:
        self.name, self._target = document.names()[key], document.targets[key]
        self._read, self._guesses = reader(document, key), document.in_file(self.name).guesses
        self.typed = self._target.typed
        guessed = (output for output, _ in self._target.guesses.values())
        self.texts = [text for text in (*self.typed.values(), *guessed) if text]
        in_file = (row[self.name].strip() for row in document.rows)
        self._blank = BLANK if BLANK in self.typed.values() or BLANK in in_file else None
        self.added: dict[str, ColumnType] = {}
        if not any(row[self.name].strip() for row in document.rows):
            self.added[self.name] = self._kind()
        if self._target.guesses or self._guesses.exist:
            self.added[self._guesses.confidence] = float
            self.added[self._guesses.record] = RecordOf(self.name)

    def fits(self, table: Table) -> bool:
        text = "".join([*self.added, *self.texts]).encode(errors="replace").decode()
        return not isinstance(table, DelimitedTable) or can_encode(text, table.file.encoding)

    def cells(self, row: Row) -> Cells:
        text, kind, confidence = self._read(row)
        is_guessed = row.number in self._target.guesses
        if kind == "fixed" or not (is_guessed or row.number in self.typed or kind == "dropped"):
            return self._guesses.cleared(row) if kind == "typed" and self._guesses.exist else {}
        cells: dict[str, Any] = {self.name: text if kind == "typed" else None}
        cells |= self._guesses.cleared(row) if self._guesses.exist else {}
        if kind == "guess":
            cells[self.name] = text or self._blank
            cells |= self._guesses.recorded(row, text or BLANK, confidence)
        return cells

    def _kind(self) -> type:
        """Numbers become numbers, as when typed in a spreadsheet, if no digit is lost that way."""
        if all(map(_WHOLE.fullmatch, self.texts)):
            return int
        return (
            float if all(_WHOLE.fullmatch(t) or _DECIMAL.fullmatch(t) for t in self.texts) else str
        )


def _in_utf8(document: Document, path: Path) -> Table:
    """With a byte-order mark, without which Excel would misread it."""
    assert isinstance(document.table, DelimitedTable)
    path.write_text("".join(document.table.file.lines()), "utf-8-sig", newline="")
    return document.open(path)


def _write(table: Table, columns: list[_Column], path: Path, name: str) -> list[str]:
    refused: dict[str, list[int]] = {}

    def on_refusal(row: Row, reason: str) -> None:
        if any(row.number in column.typed for column in columns):
            raise InputError(f"{name} cannot take row {row.number}, since {reason}. Correct it.")
        refused.setdefault(reason, []).append(row.number)

    def answers(rows: Iterator[Row]) -> Iterator[Cells]:
        for row in rows:
            yield {name: cell for column in columns for name, cell in column.cells(row).items()}

    notes = write_filled(
        table,
        path,
        answers,
        added_columns={name: kind for column in columns for name, kind in column.added.items()},
        replace=[column.name for column in columns],
        read=table.columns,
        like={c.name: 0 for c in columns if c.added.get(c.name) in (int, float)},
        typed_signs={c.name: {text.strip()[:1] for text in c.typed.values()} for c in columns},
        on_refusal=on_refusal,
    )
    return notes + [
        f"The copy has no guess in {count(len(rows), 'row')} ({first_few(rows)}), since {why}."
        for why, rows in refused.items()
    ]
