"""The two columns that `fill` adds beside each that it fills: a confidence, and the guess again."""

import re
from collections.abc import Iterator
from itertools import count, islice

from styleicl.tables.spellings import numbers_in
from styleicl.tables.table import Row, Table

# The record's name is one that no user would choose, so it alone shows that a pair is ours.
CONFIDENCE, RECORD = "_confidence", "_styleicl_guess"
_SAMPLE_ROWS = 2000
_ADDED = re.compile(rf"(.+)(?:{CONFIDENCE}|{RECORD})(_\d+)?", re.DOTALL)


def names_beside(column: str) -> Iterator[tuple[str, str]]:
    """The confidence's name and the record's, and then others in case those are taken."""
    for number in count(1):
        end = f"_{number}" if number > 1 else ""
        yield column + CONFIDENCE + end, column + RECORD + end


def added_columns(table: Table) -> dict[str, str]:
    """The columns that are named like added ones, each with the column that it is about."""
    found = filter(None, map(_ADDED.fullmatch, table.columns))
    return {name[0]: name[1] for name in found if name[1] in table.columns or RECORD in name[0]}


def name_unheaded(table: Table) -> None:
    """In a table without headings, the pairs at its right are known by their cells, and named."""
    names = list(table.columns)
    end = len(names)
    while end > 3 and names[end - 1] == f"column {end}" and not table.has_header_row:
        confidence, record = names[end - 2 : end]
        rows = list(islice(table.rows(), _SAMPLE_ROWS))
        guesses = [
            row for row in rows if row[record] and confidence_in(row, confidence) is not None
        ]
        kept = {
            n: sum(row.exact(n) == row.exact(record) for row in guesses) for n in names[: end - 2]
        }
        column = max(reversed(kept), key=kept.__getitem__)
        has_typed = any(row[column] and not (row[confidence] or row[record]) for row in rows)
        if not (
            has_typed and 2 * kept[column] >= max(sum(bool(row[confidence]) for row in rows), 1)
        ):
            break
        names[end - 2 : end] = next(names_beside(column))
        end -= 2
    table.columns = tuple(names)


def confidence_in(row: Row, column: str) -> float | None:
    """Whatever format a spreadsheet has given it."""
    text = row.exact(column)
    if not text or column in row.derived:
        return None
    try:
        return number if 0 <= (number := float(text)) <= 1 else None
    except ValueError:
        return next((float(n) for n in numbers_in(text) if n is not None and 0 <= n <= 1), None)
