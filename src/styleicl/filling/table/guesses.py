"""Telling an earlier guess from a cell that the user has typed or corrected.

Beside each guess stand its confidence and a record of the guess itself. So the file says which
cells were changed, however it was renamed, sorted, reformatted or sent around.
"""

import re
import unicodedata
from collections import Counter
from functools import cached_property
from itertools import islice
from typing import Literal

from styleicl.console import count, log
from styleicl.filling.table.added import confidence_in, names_beside
from styleicl.filling.table.outline import data_rows, is_data
from styleicl.migrations.filling import guess_in, marks_in
from styleicl.tables.spellings import Conventions, matches
from styleicl.tables.table import Row, Table
from styleicl.tables.values import kind_of
from styleicl.tables.writer import Value

# Only a guess is replaced. A doubtful cell may be one, so it is kept but not learned from.
Origin = Literal["empty", "typed", "correction", "guess", "doubtful"]

SAMPLE_ROWS = 2000  # of the cells that are spelled as their record is, and of the others
MAX_PAIRS = 20


class Guesses:
    def __init__(self, table: Table, column: str) -> None:
        self._table, self._column = table, column
        pairs = list(islice(names_beside(column), MAX_PAIRS + len(table.columns)))
        recorded = [pair for pair in pairs if pair[1] in table.columns]
        marks = {
            pair: marks_in(table, column, pair[0])
            for pair in pairs
            if pair[0] in table.columns and pair not in recorded
        }
        with_checksums = [pair for pair in marks if marks[pair] == "checksums"]
        unused = (pair for pair in pairs if pair not in marks or self._is_blank(pair[0]))
        self.confidence, self.record = (recorded or with_checksums or [next(unused)])[0]
        self._has_checksums = bool(with_checksums) and not recorded
        marking = [self.confidence, *(pair[0] for pair in marks if marks[pair] != "none")]
        self._marking = [name for name in dict.fromkeys(marking) if name in table.columns]
        self.exist = bool(recorded or self._marking)

    def origin(self, row: Row) -> Origin:
        if row.is_empty(self._column):
            return "empty"
        if not self.exist or self._column in row.derived:
            return "typed"
        if (guess := self._guess(row)) is None:
            is_marked = any(confidence_in(row, name) is not None for name in self._marking)
            return "doubtful" if is_marked else "typed"
        cell = _tidy(row.exact(self._column))
        # Where a whole column has one type, a value has no spelling that the user could choose.
        is_typed = not self._table.has_formats and kind_of(row.values[self._column]) is not str
        is_same = guess == cell or (is_typed and matches(guess, cell).get((0, 0)))
        origin: Origin = "guess" if is_same else self._compared(guess, cell)
        # A note in its confidence's place, or a deleted column, may have been meant to confirm it.
        return "doubtful" if origin == "guess" and self.confidence_of(row) is None else origin

    @cached_property
    def typed_rows(self) -> list[Row]:
        """Those with an answer that may be learned from."""
        filled = (row for row in self._table.rows() if row[self._column].strip())
        typed = (row for row in filled if self.origin(row) in ("typed", "correction"))
        return [row for row in typed if is_data(self._table, row)]

    def confidence_of(self, row: Row) -> float | None:
        return confidence_in(row, self.confidence)

    def cleared(self, row: Row) -> dict[str, None]:
        """The cells to blank in a row whose answer is no longer that guess."""
        cells = dict.fromkeys([self.record] if row[self.record] else [])
        return cells | ({} if self.confidence_of(row) is None else {self.confidence: None})

    def recorded(self, row: Row, guess: str, confidence: float | None) -> dict[str, Value | None]:
        """The cells to write beside a guess. A note in the confidence's place stays."""
        if self.exist and not row.is_empty(self.confidence) and self.confidence_of(row) is None:
            return {self.record: guess}
        return {self.confidence: confidence, self.record: guess}

    def report(self) -> None:
        origins = Counter(map(self.origin, data_rows(self._table) if self.exist else ()))
        if origins["guess"]:
            log.info("Redoing %s in %r.", count(origins["guess"], "earlier answer"), self._column)
        if origins["correction"]:
            log.info("Learning from %s.", count(origins["correction"], "corrected cell"))
        if origins["doubtful"]:
            log.warning(
                "Keeping %s in %r, but not as examples, since the table does not show whether they "
                "were typed or guessed. To confirm one, delete its confidence. To have it redone, "
                "clear it.",
                *(count(origins["doubtful"], "cell"), self._column),
            )

    def _is_blank(self, name: str) -> bool:
        return all(row.is_empty(name) for row in self._table.rows())

    def _guess(self, row: Row) -> str | None:
        """None if there is no record, or if the user confirmed it by deleting its confidence."""
        if self.confidence in self._table.columns and row.is_empty(self.confidence):
            return None
        if self._has_checksums:
            guess = guess_in(row, self._column, self.confidence)
            return guess and _tidy(guess)
        return _tidy(row.exact(self.record)) or None

    def _compared(self, guess: str, cell: str) -> Origin:
        """A spreadsheet respells all cells of one form, where a person corrects some."""
        conventions, intact, respelled = self._changes
        is_whole = _matches(guess, cell).get(conventions)
        form = _form(guess)
        if is_whole is None or intact[form] >= max(respelled[form], 1):
            return "correction"
        return "guess" if is_whole and not intact[form] and respelled.total() > 1 else "doubtful"

    @cached_property
    def _changes(self) -> tuple[Conventions, Counter[str], Counter[str]]:
        """The conventions that explain most cells, and by form those left intact and respelled."""
        same: list[tuple[str, str]] = []
        others: list[tuple[str, str]] = []
        for row in data_rows(self._table):
            if (cell := _tidy(row.exact(self._column))) and (guess := self._guess(row)):
                pairs = same if guess == cell else others
                pairs += [(guess, cell)] if len(pairs) < SAMPLE_ROWS else []
        votes = Counter(each for pair in (*same, *others) for each in _matches(*pair))
        best = max([(0, 0), (1, 1), (0, 1), (1, 0)], key=votes.__getitem__)
        respelled = (guess for guess, cell in others if best in _matches(guess, cell))
        return best, Counter(_form(guess) for guess, _ in same), Counter(map(_form, respelled))


def _matches(guess: str, cell: str) -> dict[Conventions, bool]:
    found = matches(guess, cell)
    if re.fullmatch(r"0\d+", cell) and guess.isdecimal() and len(guess) < len(cell):
        return {}  # nothing puts a code's zeros back unless the user wants them
    if found and not re.match(r"\d{4}", guess) and sorted(guess) == sorted(cell) and guess != cell:
        swapped = re.sub(r"\d", "9", guess) == re.sub(r"\d", "9", cell)
        return dict.fromkeys(found, False) if swapped else found  # a day for a month
    return found


def _tidy(text: str) -> str:
    """Without what saving a file may add or drop in any cell."""
    text = text.strip().removeprefix("'").removesuffix(" 00:00:00")
    return (
        text
        if text.isascii() and "\r" not in text
        else unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
    )


def _form(text: str) -> str:
    """All that decides how a format respells a value: `9.90` for `8.50`, `0/9/9999` for a date."""

    def digits(run: re.Match[str]) -> str:
        if run["decimals"]:
            return "9" * (len(run[0]) - 1) + ("0" if run[0].endswith("0") else "9")
        return "9" * len(run[0]) if len(run[0]) > 3 else "0" if re.match(r"0\d", run[0]) else "9"

    return re.sub(r"(?P<decimals>(?<=[.,])\d+$)|\d+", digits, text)
