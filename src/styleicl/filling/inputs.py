"""Rows, from a table or from Python, as the text that predictors read."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self
from zlib import crc32

from styleicl.tables.table import join_cells


class JoinedCells(str):
    """Several cells as the model reads them, which a rule can still read apart."""

    cells: tuple[str, ...]

    @classmethod
    def of(cls, cells: Mapping[str, str]) -> Self:
        text = cls(join_cells(cells))
        text.cells = tuple(cells.values())
        return text


def input_of(cells: Mapping[str, str]) -> str:
    stripped = {name: cell.strip() for name, cell in cells.items()}
    return JoinedCells.of(stripped) if len(cells) > 1 else join_cells(stripped)


def sample_of(texts: Iterable[str], size: int) -> list[str]:
    """Distinct inputs from all over a table, whatever the order of its rows, in flat memory."""
    kept: dict[str, None] = {}
    limit = 2**32

    def rank(text: str) -> int:
        return crc32(text.encode(errors="replace"))

    for text in texts:
        if text and rank(text) <= limit:
            kept[text] = None
            if len(kept) == 2 * size:
                kept = dict.fromkeys(least := sorted(kept, key=rank)[:size])
                limit = rank(least[-1])
    return sorted(kept, key=rank)[:size]


def cells_of(text: str, columns: Sequence[str]) -> tuple[str, ...] | None:
    """None where one text is given for several columns."""
    cells = text.cells if isinstance(text, JoinedCells) else (text,)
    return cells if len(cells) == len(columns) else None
