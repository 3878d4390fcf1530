"""Telling an earlier guess from a cell that the user has corrected since.

A confidence has two decimals, and four more that are a checksum of the guess. So the file itself
says which cells were changed, however it was renamed, sorted or sent around.
"""

import re
import zlib
from typing import Literal

from styleicl.tables.table import Row
from styleicl.tables.writer import as_number

Origin = Literal["typed", "guess", "unmarked guess", "correction"]

_UNIT, _MARKS = 1_000_000, 5000  # under half of 0.01, so rounding gives the confidence back


def marked(confidence: float, guess: str) -> float:
    return (min(round(100 * confidence) * 10_000, _UNIT - _MARKS) + _mark(guess)) / _UNIT


def confidence_in(row: Row, column: str) -> float | None:
    number = as_number(text) if (text := row[column]) else None
    return number if number is not None and 0 <= number <= 1 and column not in row.derived else None


def origin(row: Row, output: str, confidence_column: str) -> Origin:
    if (confidence := confidence_in(row, confidence_column)) is None:
        return "typed"
    mark = round(confidence * _UNIT) % _MARKS
    if not mark % 10:  # version 0.1 wrote it, or it has been rounded
        return "unmarked guess"
    return "guess" if mark in map(_mark, _spellings(row[output].strip())) else "correction"


def _mark(guess: str) -> int:
    """From 1 to 4999, and never with a zero at its end."""
    tens, rest = divmod(zlib.crc32(guess.strip().encode(errors="replace")) % 4500, 9)
    return 10 * tens + rest + 1


def _spellings(cell: str) -> list[str]:
    """What may have been written, before a spreadsheet or a typed column tidied it."""
    if re.fullmatch(r"-?\d+", cell):
        return [
            cell,
            *(start + cell for start in ("+", "0", "00", "000")),
            cell + ".0",
            cell + ".00",
        ]
    if re.fullmatch(r"-?\d+[.,]\d+", cell):
        return [cell, cell + "0", cell + "00", cell.removesuffix(".0")]
    if cell.lower() in ("true", "false"):
        return [cell.lower(), cell.title(), cell.upper()]
    return [cell, cell.removeprefix("'"), cell.removesuffix(" 00:00:00")]
