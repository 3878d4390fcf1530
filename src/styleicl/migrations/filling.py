"""Reading the guesses in tables that earlier releases filled, which have no record of them.

Version 0.1 wrote only a confidence. The next release hid a checksum of the guess in the
confidence's third to sixth decimals.
"""

import math
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from styleicl.filling.table.added import confidence_in
from styleicl.filling.table.outline import data_rows
from styleicl.tables.spellings import moments_in, numbers_in
from styleicl.tables.table import Row, Table

Marks = Literal["checksums", "bare", "none"]

_CHECKSUMS = 4500
_BY_CHANCE = 0.003  # if fewer of a user's own columns would fit so well, a column is ours
_ENOUGH_ROWS = 5000
_DATE_FORMATS = (
    *("{0:%Y-%m-%d}", "{0:%Y/%m/%d}", "{0:%m/%d/%Y}", "{0:%d/%m/%Y}", "{0:%d.%m.%Y}"),
    *("{0:%m/%d/%y}", "{0:%d/%m/%y}", "{0.month}/{0.day}/{0:%Y}", "{0.day}/{0.month}/{0:%Y}"),
    *("{0.day} {0:%b %Y}", "{0.day} {0:%B %Y}", "{0:%b} {0.day}, {0:%Y}", "{0:%B} {0.day}, {0:%Y}"),
    *("{0.day}-{0:%b-%y}", "{0:%Y-%m-%d %H:%M:%S}", "{0:%Y-%m-%d %H:%M}", "{0:%H:%M}"),
)


def marks_in(table: Table, column: str, confidence: str) -> Marks:
    """How a column of that name marks guesses. A user's own marks none."""
    kinds, tries = Counter[str](), 0
    for row in data_rows(table):
        if confidence_in(row, confidence) is None:
            kinds["other" if row[confidence].strip() else "typed"] += bool(row[column].strip())
        elif _checksum_in(row, confidence) is None:
            kinds["bare"] += bool(row[column].strip())
        elif row[column].strip() and kinds["fit"] + kinds["unfit"] < _ENOUGH_ROWS:
            guess, spellings = guess_in(row, column, confidence), list(_spellings(row, column))
            kinds["fit" if guess else "unfit"] += 1
            tries += spellings.index(guess) + 1 if guess else len(spellings)
    chance = kinds["fit"] * math.log(max(tries, 1) / _CHECKSUMS) - math.lgamma(kinds["fit"] + 1)
    if kinds["fit"] > tries / _CHECKSUMS and chance < math.log(_BY_CHANCE):
        return "checksums"
    is_bare = kinds["typed"] and kinds["bare"] > kinds["other"] + kinds["unfit"]
    return "bare" if is_bare else "none"


def guess_in(row: Row, column: str, confidence: str) -> str | None:
    """The guess as written, "" if the cell no longer holds it, and None if that is unknown."""
    if (checksum := _checksum_in(row, confidence)) is None:
        return None
    return next((text for text in _spellings(row, column) if _checksum(text) == checksum), "")


def _checksum_in(row: Row, confidence: str) -> int | None:
    millionths = 1_000_000 * (confidence_in(row, confidence) or 0)
    checksum = round(millionths) % 5000
    return checksum if checksum % 10 and abs(millionths - round(millionths)) < 0.05 else None


def _checksum(guess: str) -> int:
    """From 1 to 4999, and never with a zero at its end."""
    tens, rest = divmod(zlib.crc32(guess.encode(errors="replace")) % _CHECKSUMS, 9)
    return 10 * tens + rest + 1


def _spellings(row: Row, column: str) -> Iterator[str]:
    """What may have been written, before a spreadsheet or a typed column tidied it."""
    shown, cell = row[column].strip(), row.exact(column).strip()
    yield from dict.fromkeys([shown, cell, cell.removeprefix("'")])
    if cell.lower() in ("true", "false"):
        yield from (cell.lower(), cell.title(), cell.upper())
    for number in islice((n for n in numbers_in(cell) if n is not None and n.adjusted() < 20), 1):
        for spelled in (
            f"{number.normalize():f}",
            f"{number:.1f}",
            f"{number:.2f}",
            f"{number:,.2f}",
        ):
            if numbers_in(spelled)[0] == number:
                yield (
                    spelled.translate(str.maketrans(".,", ",."))
                    if re.search(r",\d\d?$", cell)
                    else spelled
                )
        if number == int(number):
            yield from (f"{start}{int(number)}" for start in ("+", "0", "00", "000"))
    for moment in moments_in(cell):
        yield from (each.format(moment) for each in _DATE_FORMATS)
