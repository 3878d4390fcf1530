"""Finding the header of a grid of cells, below any title."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple
from unicodedata import category

from styleicl.console import log
from styleicl.tables.table import NotATableError, name_key

SAMPLE_ROWS = 100

Grid = Sequence[Sequence[str]]


class Header(NamedTuple):
    top: int  # above the names there may be rows that group them
    row: int  # that of the names in the grid, or -1 if there are none
    columns: tuple[str, ...]


def find_header(
    name: str, grid: Grid, header: bool, expected: Collection[str], first_row: int = 1
) -> Header:
    if not any(map(count_filled, grid)):
        raise NotATableError(f"{name} is empty.")
    if not header:
        return Header(-1, -1, _column_names([""] * max(map(len, grid))))
    index = _by_names(grid, expected)
    index = _by_shape(grid, expected) if index is None else index
    top = index
    while _groups_next_row(grid, index, expected):
        index += 1
    while top and _groups_next_row(grid, top - 1, expected):
        top -= 1
    if top < index:
        return Header(top, index, _column_names(stacked_names(_levels(grid[top : index + 1]))))
    widths = [count_filled(row) for row in grid[: index + 1]]
    # In two columns, a title cannot be told for sure from a heading beside an empty one.
    is_unsure = len(grid[index]) == 2 and 1 in widths[-2:] and grid[index][0]
    if max(widths[:-1], default=0) > 1 or (is_unsure and not count_expected(grid[index], expected)):
        log.warning(
            f"{name}: assuming that the header is in row {index + first_row}. If it is not, name "
            "its columns with --input-column and --output-column, or use --no-header."
        )
    return Header(index, index, _column_names(grid[index]))


def stacked_names(columns: Sequence[Sequence[str]]) -> list[str]:
    """Each column's lowest heading, with those above it if another column has the same."""
    levels = [[heading for heading in column if heading] or [""] for column in columns]
    uses = Counter(column[-1] for column in levels)
    return [column[-1] if uses[column[-1]] == 1 else " ".join(column) for column in levels]


def count_filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def count_expected(row: Sequence[str], expected: Collection[str]) -> int:
    names = {name_key(name) for name in expected if not name.isdecimal()}  # not column numbers
    return len(names.intersection(map(name_key, row)))


def _groups_next_row(grid: Grid, index: int, expected: Collection[str]) -> bool:
    """Whether a row of headings stands over another, as pandas writes levels of labels."""
    below = [row for row in grid[index + 2 :] if count_filled(row) > 1]
    if not below or count_filled(grid[index]) < 2:
        return False
    upper, lower = ([cell.strip() for cell in row] for row in grid[index : index + 2])
    names = [cell for cell in lower if cell]
    if len(names) < 2 or not all(any(map(str.isalpha, name)) for name in names):
        return False
    lead = count_expected(lower, expected) - count_expected(upper, expected)
    beside_index = not (upper[0] or lower[0]) and all(row[0].strip() for row in below)
    spans = any(
        a and b in (a, "") and c for a, b, c in zip(upper, upper[1:], lower[1:], strict=False)
    )
    columns = ([cell for cell in column if cell] for column in zip_longest(*below, fillvalue=""))
    over_numbers = any(
        name
        and not any(map(str.isdigit, name))
        and len(cells) > 1
        and not any(map(str.isalpha, "".join(cells)))
        for name, cells in zip(lower, columns, strict=False)
    )
    if beside_index:
        return lead >= 0 and (spans or lead > 0 or all(row[0].isdecimal() for row in below))
    return spans and (lead > 0 or (lead == 0 and over_numbers))


def _levels(rows: Grid) -> list[tuple[str, ...]]:
    """By column. A group's heading reaches over the gaps to its right."""
    *groups, names = zip(*zip_longest(*rows, fillvalue=""), strict=True)
    spread: list[list[str]] = [
        list(accumulate(row, lambda left, cell: cell.strip() or left)) for row in groups
    ]
    own = [any(map(str.strip, column)) for column in zip(*groups, names, strict=True)]
    columns = zip(*spread, map(str.strip, names), strict=True)
    return [
        tuple(dict.fromkeys(c)) if is_used else () for c, is_used in zip(columns, own, strict=True)
    ]


def _by_names(grid: Grid, expected: Collection[str]) -> int | None:
    """The first row with two expected names. One is too few: data has words like `answer`."""
    for index, row in enumerate(grid):
        if count_expected(row, expected) > 1:
            above = grid[max(index - 3, 0) : index]
            rows_as_wide = sum(count_filled(each) >= count_filled(row) for each in above)
            return index if rows_as_wide < 3 else None  # amid data, it is data too
    return None


def _by_shape(grid: Grid, expected: Collection[str]) -> int:
    """The first row that is as wide as the data. Titles and notes are narrower."""
    widths = {index: width for index, row in enumerate(grid) if (width := count_filled(row))}
    tally = Counter(width for width in widths.values() if width > 1)
    usual = max(tally, key=lambda width: (tally[width], width), default=1)
    for (index, width), (next_index, next_width) in pairwise(widths.items()):
        unnamed_first_column = width > 1 and not grid[index][0].strip()  # as pandas writes
        over_index = unnamed_first_column and bool(grid[next_index][0].strip())
        is_note = next_index > index + 1 and next_width > width + over_index
        if width + unnamed_first_column >= usual and not is_note:
            return index
        may_lack_headings = len(grid[index]) >= usual and 2 * width >= usual and not is_note
        if may_lack_headings and _heads_data(grid[index], grid[next_index:], expected):
            return index
    return max(widths)


def _heads_data(row: Sequence[str], below: Grid, expected: Collection[str]) -> bool:
    """Whether a row with gaps is a header: it is no phrase, and the next row is like the rest."""
    if lead := count_expected(row, expected) - count_expected(below[0], expected):
        return lead > 0
    kinds = [[category(cell[0]) if cell else "" for cell in each] for each in below]
    columns = (set(column) - {""} for column in zip_longest(*kinds[1:], fillvalue=""))
    is_alike = all(kind in seen for kind, seen in zip(kinds[0], columns, strict=False) if seen)
    return is_alike and all(len(cell.split()) < 3 for cell in row)


def _column_names(headings: Sequence[str]) -> tuple[str, ...]:
    names = [heading.strip() or f"column {number}" for number, heading in enumerate(headings, 1)]
    uses = Counter(names)
    return tuple(n if uses[n] == 1 else f"{n} (column {i})" for i, n in enumerate(names, 1))
