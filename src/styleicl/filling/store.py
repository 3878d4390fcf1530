"""Predictions on disk, so that memory stays flat and a killed job can go on."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple
from pathlib import Path

from styleicl.errors import InputError, log
from styleicl.filling.prompter import Prediction

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = TRUNCATE;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS job (fingerprint TEXT);
CREATE TABLE IF NOT EXISTS predictions (
    input TEXT PRIMARY KEY, output TEXT, confidence REAL, note TEXT
);
COMMIT;
"""


class PredictionStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def begin(self, fingerprint: str) -> None:
        """Keep earlier predictions only if the same model, examples and settings made them."""
        earlier = self._database.execute("SELECT fingerprint FROM job").fetchone()
        if earlier == (fingerprint,):
            log.info("Going on where an earlier run stopped.")
            return
        if earlier:
            log.info("The model, examples or options changed since an earlier run. Starting anew.")
        with self._database:
            self._database.execute("DELETE FROM predictions")
            self._database.execute("DELETE FROM job")
            self._database.execute("INSERT INTO job VALUES (?)", [fingerprint])

    def get(self, text: str) -> Prediction | None:
        query = "SELECT output, confidence, note FROM predictions WHERE input = ?"
        found = self._database.execute(query, [text]).fetchone()
        return Prediction(*found) if found else None

    def add(self, predictions: Iterable[tuple[str, Prediction]]) -> None:
        rows = [(text, *astuple(prediction)) for text, prediction in predictions]
        with self._database:
            self._database.executemany("INSERT INTO predictions VALUES (?, ?, ?, ?)", rows)


@contextmanager
def open_store(output: Path) -> Iterator[PredictionStore]:
    """A hidden file beside the output, held by one process, and deleted when the job succeeds."""
    path = output.with_name(f".{output.name}.styleicl")
    worth_keeping = True
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.executescript(_SCHEMA)
            try:
                yield PredictionStore(database)
                worth_keeping = False
            except InputError:
                worth_keeping = bool(database.execute("SELECT 1 FROM predictions").fetchone())
                raise
    except sqlite3.DatabaseError as error:
        raise InputError(_explained(error, output, path)) from error
    finally:
        if not worth_keeping:
            path.unlink()
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def _explained(error: sqlite3.DatabaseError, output: Path, path: Path) -> str:
    if error.sqlite_errorname.startswith("SQLITE_BUSY"):
        return f"Another process is filling {output}. Wait for it, or change --output."
    if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return (
            f"Cannot write to {path.parent}; the disk may be full. Answers so far are kept: "
            "free some space and run the same command."
        )
    return f"{path}, which keeps the answers so far, cannot be used ({error}). Delete it."
