"""A table that is open in the page: its latest copy, and what has been typed since."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from styleicl.errors import InputError
from styleicl.filling.table.added import added_columns
from styleicl.filling.table.columns import OutputColumn, find_columns, output_column
from styleicl.filling.table.guesses import Guesses
from styleicl.filling.table.result import FillResult
from styleicl.settings.commands import FillSettings
from styleicl.tables.limits import MAX_CELL_CHARACTERS
from styleicl.tables.opening import open_table
from styleicl.tables.writer import Cells
from styleicl.tables.writing import write_filled


class Document:
    """Each fill reads the last one's copy, as when the command is run on its own output."""

    def __init__(self, path: Path, name: str, sheet: str | None, encoding: str | None) -> None:
        self.name, self.sheet, self.encoding = name, sheet, encoding
        self.lock = threading.Lock()
        self.version = 0
        self.instruction = ""
        self.warnings: list[str] = []
        self.result: FillResult | None = None
        self._read(path)
        self.column = self._likely_column()

    def path_for(self, purpose: str) -> Path:
        return self.table.path.with_stem(f"{purpose}-{self.version}")

    def choose(self, output: str, inputs: Sequence[str], instruction: str) -> None:
        if not (output := output if output in self.table.columns else output.strip()):
            raise InputError("Give the new column a name.")
        if output not in self.table.columns and not output.isdecimal():
            output = self.table.find_column(output) or output
        kept = tuple(name for name in self.table.columns if name in inputs and name != output)
        self.column = output_column(self.table, output, kept)
        self.instruction = instruction

    def type_in(self, version: int, column: str, cells: Mapping[int, str]) -> None:
        if version != self.version or not all(0 <= at < len(self.rows) for at in cells):
            raise InputError("This table has been filled in another tab. Reload the page.")
        for at, text in cells.items():
            if len(text) > MAX_CELL_CHARACTERS:
                raise InputError(
                    f"{self.name}, {self.rows[at].place}: the answer is over the limit of "
                    f"{MAX_CELL_CHARACTERS:,} characters. Shorten it."
                )
        self.typed[column].update(cells)

    def write(self, path: Path) -> list[str]:
        """A copy with the typed cells. They lose their confidence, which marks a guess."""
        typed = {name: cells for name, cells in self.typed.items() if cells}
        guesses = {name: Guesses(self.table, name) for name in typed}
        columns = self.table.columns
        wanted = [*(name for name in typed if any(typed[name].values())), self.column.name]

        def answers() -> Iterator[Cells]:
            for at, row in enumerate(self.rows):
                cells = {name: typed[name][at] for name in typed if at in typed[name]}
                yield cells | {mark: "" for name in cells for mark in guesses[name].cleared(row)}

        refused: list[str] = []
        notes = write_filled(
            self.table,
            path,
            answers(),
            added_columns=dict.fromkeys((name for name in wanted if name not in columns), str),
            replace=[*typed, *added_columns(self.table)],
            read=columns,
            as_typed=True,
            on_refusal=lambda row, reason: refused.append(f"In {row.place}, {reason}."),
        )
        if refused:
            raise InputError(f"{self.name} cannot take what you typed. {refused[0]}")
        return notes

    def advance(self, path: Path, result: FillResult) -> None:
        earlier, column = self.table.path, self.column
        self._read(path)
        self.column = output_column(self.table, column.name, column.inputs)
        self.result = result
        self.version += 1
        earlier.unlink()

    def _read(self, path: Path) -> None:
        table = open_table(path, sheet=self.sheet, encoding=self.encoding)
        if not (rows := list(table.rows())):
            raise InputError(f"{table.name} has no rows below its header. Add some.")
        self.table, self.rows = table, rows
        self.typed: defaultdict[str, dict[int, str]] = defaultdict(dict)
        self.least_sure: dict[str, list[int]] = {}  # by column, as sorting a long table is slow

    def _likely_column(self) -> OutputColumn:
        """What `fill` would take, or else the last column with gaps, or else a new one."""
        columns, size = self.table.columns, len(self.rows)
        gaps = {n: found for n in columns if (found := sum(row.is_empty(n) for row in self.rows))}
        empty = [name for name in gaps if gaps[name] == size]
        begun = any(size / 2 <= found < size for found in gaps.values())
        filled_before = bool(added_columns(self.table))
        # Here the answers may be still to type, so an empty column beats one with a stray gap.
        for output in ([] if begun or filled_before else empty[-1:], [*gaps][-1:]):
            with suppress(InputError):
                settings = FillSettings.parse({"output_column": output, "check": True})
                return find_columns(self.table, settings, None)[0]
        name = "answer"
        while self.table.find_column(name):
            name = f"new {name}"
        return output_column(self.table, name, self.table.columns)


def with_own_name(message: str, folder: Path, name: str) -> str:
    """Messages name the working copies, which the user knows as one file."""
    return re.sub(re.escape(str(folder)) + r"[/\\][\w.-]*\w", lambda _: name, message)
