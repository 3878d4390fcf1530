"""The two columns that `fill` adds beside each that it fills: a confidence, and the guess again."""

import itertools
import re
from collections.abc import Iterator

from styleicl.tables.spellings import numbers_in
from styleicl.tables.table import Row, Table

# The record's name is one that no user would choose, so it alone shows that a pair is ours.
CONFIDENCE, RECORD = "_confidence", "_styleicl_guess"
_ADDED = re.compile(rf"(.+)(?:{CONFIDENCE}|{RECORD})(_\d+)?", re.DOTALL)


def names_beside(column: str) -> Iterator[tuple[str, str]]:
    """The confidence's name and the record's, and then others in case those are taken."""
    for number in itertools.count(1):
        end = f"_{number}" if number > 1 else ""
        yield column + CONFIDENCE + end, column + RECORD + end


def added_columns(table: Table) -> dict[str, str]:
    """The columns that are named like added ones, each with the column that it is about."""
    found = filter(None, map(_ADDED.fullmatch, table.columns))
    return {name[0]: name[1] for name in found if name[1] in table.columns or RECORD in name[0]}


def confidence_in(row: Row, column: str) -> float | None:
    """Whatever format a spreadsheet has given it."""
    text = row.exact(column)
    if not text or column in row.derived:
        return None
    try:
        return number if 0 <= (number := float(text)) <= 1 else None
    except ValueError:
        return next((float(n) for n in numbers_in(text) if n is not None and 0 <= n <= 1), None)
