"""A sheet's edits, in order. Each is on the disk before the page is told so."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from styleicl.app.edits import EDITS, Edit, Undo
from styleicl.errors import InputError

FORMAT = 1
FIRST_STEP = "first"  # how the table was set up when it was opened, which is not undone


class Journal:
    """The edits of a step are undone together. Another process may be adding to the same file."""

    def __init__(self, path: Path, sheet: str) -> None:
        self._path, self._sheet = path, sheet
        self.revision = 0
        self._edits: list[tuple[str, Edit]] = []
        self._done: list[str] = []
        self._undone: list[str] = []
        self._steps = {FIRST_STEP}
        self._dropped: set[str] = set()
        if not path.exists():
            path.touch(0o600)
        with self._database() as database:
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise InputError("A later styleicl has changed this table. Upgrade to open it.")
            if not found:
                database.execute("CREATE TABLE IF NOT EXISTS edits (sheet, step, edit)")
                database.execute(f"PRAGMA user_version = {FORMAT}")

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def has(self, step: str) -> bool:
        return step in self._steps

    def sheets(self) -> list[str]:
        with self._database() as database:
            query = "SELECT DISTINCT sheet FROM edits WHERE step != ?"
            return [sheet for (sheet,) in database.execute(query, [FIRST_STEP])]

    def append(self, step: str, edit: Edit) -> None:
        text = json.dumps(edit.model_dump(exclude_unset=True))
        with self._database() as database:
            database.execute("INSERT INTO edits VALUES (?, ?, ?)", [self._sheet, step, text])

    def catch_up(self) -> tuple[bool, list[Edit]]:
        """Whether to start again from the file, and the edits to apply."""
        query = "SELECT rowid, step, edit FROM edits WHERE rowid > ? AND sheet = ? ORDER BY rowid"
        with self._database() as database:
            added = database.execute(query, [self.revision, self._sheet]).fetchall()
        anew, known = False, len(self._edits)
        for revision, step, text in added:
            edit = EDITS.validate_python(json.loads(text))
            if isinstance(edit, Undo):
                anew = True
                self._turn(back=edit.kind == "undo")
            else:
                self._edits.append((step, edit))
                if step not in self._steps:
                    self._done.append(step)
                    self._undone.clear()
            self._steps.add(step)
            self.revision = revision
        edits = self._edits if anew else self._edits[known:]
        return anew, [edit for step, edit in edits if step not in self._dropped]

    def edits_to_turn(self, undo: Undo) -> list[Edit]:
        steps = (self._done if undo.kind == "undo" else self._undone)[-1:]
        return [edit for step, edit in self._edits if step in steps]

    def _turn(self, *, back: bool) -> None:
        source, target = (self._done, self._undone) if back else (self._undone, self._done)
        if source:
            target.append(step := source.pop())
            self._dropped ^= {step}

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        address = f"{self._path.absolute().as_uri()}?mode=rw"
        try:
            with closing(sqlite3.connect(address, uri=True)) as database, database:
                yield database
        except sqlite3.DatabaseError as error:
            if not self._path.exists():
                raise InputError("This table has been deleted.") from None
            # Not the user's fault, so the page holds on to the edit and sends it again.
            raise OSError(0, f"Your work cannot be kept in {self._path.parent}: {error}") from error
