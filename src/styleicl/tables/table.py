"""What every format is read as: named columns, and rows whose cells show text."""

import json
import math
import unicodedata
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Any

from styleicl.console import first_few
from styleicl.errors import InputError
from styleicl.tables.limits import MAX_CELL_CHARACTERS
from styleicl.tables.values import Shown


class NotATableError(InputError):
    """The file is sound, but is not the table that was looked for."""


class Numeral(str):
    """A number as the file spells it, so that `1.10` does not become `1.1`."""


@dataclass(slots=True)  # a frozen one takes three times as long to make
class Row:
    number: int  # its line, its row in the sheet, or its position in the list
    place: str  # for messages: "line 8", "row 3"
    values: Mapping[str, Any]  # by column; JSON and Parquet cells can be lists and objects
    derived: frozenset[str] = frozenset()  # cells that show a formula's or a merged cell's value

    def __getitem__(self, column: str) -> str:
        """The text that the cell shows."""
        value = self.values.get(column, "")
        return value if type(value) is str else as_text(value)

    def exact(self, column: str) -> str:
        """The text of the value that the cell stores."""
        value = self.values.get(column, "")
        return value if type(value) is str else exact_text(value)

    def is_empty(self, column: str) -> bool:
        """Whether the cell is free to fill. A formula is not, even if it shows nothing."""
        return column not in self.derived and not self[column].strip()


class Table(ABC):
    name: str  # for messages: the file, and the sheet if it has several
    path: Path
    columns: tuple[str, ...]  # all different; one with no heading is "column 3"
    metadata: Mapping[str, Any] = MappingProxyType({})  # what a JSON file holds beside its rows
    has_header_row = False
    has_formats = False  # whether a cell may show other than it stores
    sheets: tuple[str, ...] = ()  # all those of a workbook
    totals: frozenset[int] = frozenset()  # rows that the file itself marks as totals, by number
    stamp: tuple[int, int] | None = None  # the file's size and time when it was opened

    @abstractmethod
    def _read(self) -> Iterator[Row]: ...

    def rows(self) -> Iterator[Row]:
        """The rows below the header that hold anything. Each call starts from the first."""
        return map(self._within_limit, self._read())

    def _within_limit(self, row: Row) -> Row:
        for column, value in row.values.items():
            if len(value if isinstance(value, str) else as_text(value)) > MAX_CELL_CHARACTERS:
                raise InputError(
                    f"{self.name}, {row.place}: the cell in {column!r} is over the limit of "
                    f"{MAX_CELL_CHARACTERS:,} characters. Shorten it or remove the row."
                )
        return row

    def last_rows(self, count: int) -> list[Row]:
        return list(deque(self.rows(), count))

    def repeats_header(self, row: Row) -> bool:
        """Whether the row is the header again, as in files that were joined."""
        return (
            self.has_header_row
            and self.columns[-1] in row[self.columns[-1]]
            and len(self.columns) > 1
            and all(row[name].strip("\ufeff ") == name for name in self.columns)
        )

    def find_column(self, wanted: str) -> str | None:
        return find_name(self.columns, wanted)

    def column(self, wanted: str, *, flag: str) -> str:
        """Like `find_column`, but fails with a message that points to the option `flag`."""
        if (found := self.find_column(wanted)) is None:
            raise NotATableError(
                f"{self.name}: there is no column {wanted!r}. {self.describe_columns()} "
                f"Give {flag} one of these names, or a number from 1 to {len(self.columns)}."
            )
        return found

    def describe_columns(self) -> str:
        return f"The columns are {first_few((repr(name[:40]) for name in self.columns), 20)}."


def find_name(names: Sequence[str], wanted: str) -> str | None:
    """The name that is wanted, whatever its case and spacing, or by its 1-based number."""
    alike = [name for name in names if name_key(name) == name_key(wanted)]
    if wanted in alike or len(alike) == 1:
        return wanted if wanted in alike else alike[0]
    return names[int(wanted) - 1] if wanted.isdecimal() and 1 <= int(wanted) <= len(names) else None


def name_key(name: str) -> str:
    """What `Input `, `INPUT` and `ｉｎｐｕｔ` have in common."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, folded)) or folded


def as_text(value: object) -> str:
    if isinstance(value, str):
        return str(value)
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, bool | list | dict):
        return _as_json(value)
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def exact_text(value: object) -> str:
    return value.exact if isinstance(value, Shown) else as_text(value)


def _as_json(value: object) -> str:
    """`json.dumps`, except that numerals keep their spelling and stay unquoted."""
    match value:
        case Numeral():
            return str(value)
        case list():
            return f"[{', '.join(map(_as_json, value))}]"
        case dict():
            members = (f"{_as_json(key)}: {_as_json(item)}" for key, item in value.items())
            return f"{{{', '.join(members)}}}"
    return json.dumps(value, ensure_ascii=False, default=str)


def join_cells(cells: Mapping[str, str]) -> str:
    """One input from a row's cells: the only one, or those with text as `name: value; …`."""
    if len(cells) == 1:
        return "".join(cells.values())
    return "; ".join(f"{name}: {text}" for name, text in cells.items() if text)
