"""Which columns of a table to read and to fill, and which rows are examples."""

import difflib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import islice

from styleicl.console import first_few, log
from styleicl.errors import InputError
from styleicl.filling.inputs import input_of
from styleicl.filling.table.added import added_columns, name_unheaded
from styleicl.filling.table.guesses import Guesses
from styleicl.filling.table.outline import asides, data_rows
from styleicl.settings.commands import FillSettings
from styleicl.tables.table import Row, Table, name_key
from styleicl.tables.values import Shown

UNSAVED = "a formula with no saved result; open the workbook in a spreadsheet and save it again"
SAMPLE_ROWS = 2000
_INPUT_NAMES = ("input", "入力")
_NUMBERING_NAMES = ("id", "no", "row", "index", "#", "番号")
_PANDAS_INDEX_NAMES = ("column1", "unnamed0", "indexlevel0")

Examples = list[tuple[dict[str, str], str]]


@dataclass(frozen=True)
class OutputColumn:
    """A column to fill, which may not be in the table yet."""

    table: Table
    name: str
    guesses: Guesses
    inputs: tuple[str, ...] = ()
    as_shown: frozenset[str] = frozenset()  # read by their shown text; the others by stored value

    def text(self, row: Row, name: str) -> str:
        return row[name] if name in self.as_shown else row.exact(name)

    def input_of(self, row: Row) -> str:
        if len(self.inputs) == 1:
            return self.text(row, self.inputs[0]).strip()
        return input_of({name: self.text(row, name) for name in self.inputs})

    def lacks_result(self, row: Row) -> bool:
        """Whether an input is a formula that nothing has calculated."""
        return bool(row.derived) and any(
            name in row.derived and row.values.get(name, "") is None for name in self.inputs
        )

    def is_data(self, row: Row) -> bool:
        return row.number not in self._asides and not self.table.repeats_header(row)

    def is_open(self, row: Row) -> bool:
        """Whether the cell is to fill: it is empty, or holds an earlier guess."""
        return self.guesses.origin(row) in ("empty", "guess") and self.is_data(row)

    def example_rows(self) -> list[Row]:
        return [r for r in self.guesses.typed_rows if self.input_of(r) and not self.lacks_result(r)]

    @cached_property
    def _asides(self) -> Collection[int]:
        return asides(self.table)

    def examples(self) -> Iterator[tuple[dict[str, str], str]]:
        for row in self.example_rows():
            output = self.text(row, self.name)
            cell = row.values[self.name]
            moment = cell.stored if isinstance(cell, Shown) else cell
            if isinstance(moment, datetime) and moment.tzinfo:
                # The zone is the column's. A rule would take one season's offset for a constant.
                output = str(moment.replace(tzinfo=None))
            yield {name: self.text(row, name) for name in self.inputs}, output

    def all_examples(self, more: Table | None) -> Examples:
        """The table's own, and the other table's for any input that it has none for."""
        examples = list(self.examples())
        own = {input_of(cells) for cells, _ in examples} if more else set()
        for cells, output in self.same_in(more).examples() if more else ():
            renamed = dict(zip(self.inputs, cells.values(), strict=True))
            if input_of(renamed) not in own:
                examples.append((renamed, output))
        return examples

    def inputs_to_fill(self) -> Iterator[str]:
        rows = filter(self.is_open, self.table.rows())
        return ("" if self.lacks_result(row) else self.input_of(row) for row in rows)

    def same_in(self, table: Table) -> "OutputColumn":
        names = {name: table.column(name, flag="--input-column") for name in self.inputs}
        inputs = tuple(names.values())
        names[self.name] = table.column(self.name, flag="--output-column")
        found = output_column(table, names[self.name], inputs)
        return replace(found, as_shown=frozenset(names[name] for name in self.as_shown))


def output_column(table: Table, name: str, inputs: Sequence[str] = ()) -> OutputColumn:
    name_unheaded(table)
    return OutputColumn(table, name, Guesses(table, name), tuple(inputs))


def find_columns(table: Table, settings: FillSettings, more: Table | None) -> list[OutputColumn]:
    """`more` is a table of further examples."""
    for each in filter(None, (table, more)):
        name_unheaded(each)
    inputs = tuple(table.column(name, flag="--input-column") for name in settings.input_column)
    described = bool(more or settings.instruction or settings.labels)
    added = added_columns(table)
    others = [name for name in table.columns if name not in inputs and name not in added]
    names = [_named(table, name, described) for name in settings.output_column]
    outputs = [
        output_column(table, name)
        for name in dict.fromkeys(names or _likely_outputs(table, others, more, described))
    ]
    for output in outputs:
        if output.name in inputs:
            raise InputError(f"{table.name}: {output.name!r} cannot be both input and output.")
    named = first_few(repr(output.name) for output in outputs)
    if not (settings.check or any(o.is_open(row) for row in table.rows() for o in outputs)):
        for output in outputs:
            output.guesses.report()  # it says why cells that may be guesses are not redone
        raise InputError(f"{table.name}: nothing to fill, as every row has its {named}.")

    others = [name for name in others if not more or more.find_column(name)]
    if not (inputs := inputs or _likely_inputs(table, others, outputs)):
        if more:
            raise InputError(
                f"{table.name} and the examples in {more.name} share no column to read, beside "
                f"{named}. {more.describe_columns()} Give the inputs the same heading in both."
            )
        raise InputError(f"{table.name}: no column beside {named} has anything to read.")
    outputs = [replace(output, inputs=inputs) for output in outputs]
    _refuse_unsaved(outputs[0])
    return outputs


def _refuse_unsaved(output: OutputColumn) -> None:
    rows = data_rows(output.table)
    if output.table.has_formats and all(map(output.lacks_result, rows)):
        raise InputError(
            f"{output.table.name}: {first_few(map(repr, output.inputs))} cannot be read, as each "
            f"row has {UNSAVED}."
        )


def announce(columns: Sequence[OutputColumn]) -> None:
    for column in columns:
        new = "" if column.name in column.table.columns else "the new column "
        log.info("Filling %s%r from %s.", new, column.name, ", ".join(map(repr, column.inputs)))
        column.guesses.report()
    if places := asides(columns[0].table).values():
        log.info("Leaving %s alone, as a total or a note.", first_few(places))


def _named(table: Table, name: str, may_be_new: bool) -> str:
    misspelt = name.isdecimal() or difflib.get_close_matches(name, table.columns, cutoff=0.85)
    if may_be_new and not misspelt and table.find_column(name) is None:
        return name
    return table.column(name, flag="--output-column")


def _likely_outputs(
    table: Table, columns: list[str], more: Table | None, described: bool
) -> list[str]:
    if earlier := [name for name in columns if name in added_columns(table).values()]:
        return earlier
    rows, filled = 0, Counter[str]()
    for row in data_rows(table):
        rows += 1
        filled.update({name for name in row.values if row[name].strip()} | row.derived)
    empty = [name for name in columns if not filled[name]]
    candidates = [name for name in columns if 0 < filled[name] < rows]
    if more:
        lacking = [n for n in more.columns if table.find_column(n) in (None, *empty)]
        lacking = [n for n in lacking if n not in added_columns(more)]
        candidates = [table.find_column(name) or name for name in lacking] or candidates
    if not (candidates := candidates or (empty if described else [])):
        raise InputError(
            f"{table.name}: no column is partly filled, so there are no examples or there is "
            f"nothing to fill. {table.describe_columns()} Type the answer in a few rows of one, "
            "and leave its other rows empty"
            + (", or name a new column with --output-column." if described else ".")
        )
    if len(candidates) > 1:
        raise InputError(
            f"{table.name}: several columns are partly filled "
            f"({first_few(map(repr, candidates))}). Name each one to fill with --output-column."
        )
    return candidates


def _likely_inputs(
    table: Table, columns: list[str], outputs: Sequence[OutputColumn]
) -> tuple[str, ...]:
    """A column called `input`, or else all that say something of the rows to fill.

    Formulas are left out if they can be, as they repeat other columns or, worse, the output.
    """
    columns = [name for name in columns if all(name != output.name for output in outputs)]
    typed, computed = set[str](), set[str]()
    any_open = any(output.is_open(row) for row in table.rows() for output in outputs)
    for row in data_rows(table):
        if not any_open or any(output.is_open(row) for output in outputs):
            for name in columns:
                if name in row.derived and row.values.get(name, "") != "":
                    computed.add(name)
                elif row[name].strip():
                    typed.add(name)
            if len(typed) == len(columns):
                break
    plain = [name for name in columns if name in typed]
    if computed and all(_counts_rows(table, name) for name in plain):  # keys that formulas look up
        plain = [name for name in columns if name in computed] or plain
    named = [name for name in plain if name_key(name) in _INPUT_NAMES]
    telling = [name for name in plain if not _is_row_number(table, name, outputs)]
    return tuple(named or telling or plain)


def _is_row_number(table: Table, column: str, outputs: Sequence[OutputColumn]) -> bool:
    """A column called `id` may as well hold codes, and the answers may be made of a counter."""
    has_headings = any(not name.startswith("column ") for name in table.columns)
    if has_headings and name_key(column) in _PANDAS_INDEX_NAMES:
        is_counter = all(row.exact(column).isdecimal() for row in data_rows(table))
    else:
        is_counter = name_key(column) in _NUMBERING_NAMES and _counts_rows(table, column)
    return is_counter and not any(_is_in_answers(column, output) for output in outputs)


def _counts_rows(table: Table, column: str) -> bool:
    """Whether it has whole numbers that differ and lie close together, in any order."""
    cells = [
        cell for row in islice(data_rows(table), SAMPLE_ROWS) if (cell := row.exact(column).strip())
    ]
    if not cells or not all(cell.isdecimal() and len(cell) < 19 for cell in cells):
        return False
    numbers = set(map(int, cells))
    is_dense = max(numbers) - min(numbers) < 3 * len(cells) or len(cells) == SAMPLE_ROWS
    return is_dense and len(numbers) == len(cells)


def _is_in_answers(column: str, output: OutputColumn) -> bool:
    rows = replace(output, inputs=(column,)).example_rows()
    return len(rows) > 1 and all(
        row.exact(column).strip().lstrip("0") in row[output.name] for row in rows
    )
