"""Finished work on disk, so that memory stays flat and an interrupted job can resume."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.migrations.runs import released_work
from styleicl.runs.ledger import record
from styleicl.runs.privacy import restrict

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS job (fingerprint TEXT);
CREATE TABLE IF NOT EXISTS work (key TEXT PRIMARY KEY, value TEXT);
COMMIT;
"""


class Store:
    """JSON values by key."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def earlier_fingerprint(self) -> str | None:
        found = self._database.execute("SELECT fingerprint FROM job").fetchone()
        return found[0] if found else None

    def begin(self, fingerprint: str) -> None:
        """Keep earlier work only if the same model, examples and settings made it."""
        earlier = self.earlier_fingerprint()
        if earlier == fingerprint:
            log.info("Resuming where an earlier run stopped.")
            return
        if earlier:
            log.info("The model, examples or options changed since an earlier run. Starting anew.")
        with self._database:
            self._database.execute("DELETE FROM work")
            self._database.execute("DELETE FROM job")
            self._database.execute("INSERT INTO job VALUES (?)", [fingerprint])

    def get(self, key: str) -> Any:
        found = self._database.execute("SELECT value FROM work WHERE key = ?", [key]).fetchone()
        return found and json.loads(found[0])

    def add(self, items: Iterable[tuple[str, Any]]) -> None:
        rows = ((key, json.dumps(value)) for key, value in items)
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO work VALUES (?, ?)", rows)


@contextmanager
def open_store(path: Path, *, keep: bool) -> Iterator[Store]:
    """A file that one process holds. Without `keep`, it is deleted when the job succeeds."""
    worth_keeping, journal = True, path.with_name(f"{path.name}-journal")
    record(path, journal)
    if not keep:  # it holds the user's rows, and serves nobody else
        with suppress(OSError):  # opening it explains the failure
            path.touch(mode=0o600)
        restrict([path], 0o077)
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.executescript(_SCHEMA)
            store = Store(database)
            store.add(released_work(path, database))
            try:
                yield store
                worth_keeping = keep
            except InputError:
                worth_keeping = bool(database.execute("SELECT 1 FROM work").fetchone())
                raise
    except sqlite3.DatabaseError as error:
        raise InputError(_explained(error, path)) from error
    finally:
        if not worth_keeping:
            path.unlink()
            journal.unlink(missing_ok=True)


def _explained(error: sqlite3.DatabaseError, path: Path) -> str:
    if error.sqlite_errorname.startswith("SQLITE_BUSY"):
        return f"Another process is writing to {path}. Wait for it, or choose another output."
    if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return (
            f"Cannot write to {path.parent}; the disk may be full. Answers so far are kept: "
            "free some space and run the same command."
        )
    return f"{path}, which keeps the answers so far, cannot be used ({error}). Delete it."
