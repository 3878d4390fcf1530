"""Which columns of a table to read and to fill, and which rows are examples."""

import difflib
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from styleicl.console import first_few
from styleicl.errors import InputError
from styleicl.filling.inputs import input_of
from styleicl.filling.table.guesses import Origin, confidence_in, origin
from styleicl.settings.commands import FillSettings
from styleicl.tables.table import Row, Table, name_key

CONFIDENCE_SUFFIX = "_confidence"
_CONFIDENCE_NAME = re.compile(rf"{CONFIDENCE_SUFFIX}(_\d+)?$")
_INPUT_NAMES = ("input", "入力")
_NUMBERING_NAMES = ("id", "no", "row", "index", "#", "番号")
_PANDAS_INDEX_NAMES = ("column1", "unnamed0", "indexlevel0")


@dataclass(frozen=True)
class OutputColumn:
    """A column to fill. It and its confidence column may not be in the table yet."""

    table: Table
    name: str
    confidence: str
    inputs: tuple[str, ...] = ()

    def input_of(self, row: Row) -> str:
        return input_of({name: row[name] for name in self.inputs})

    def origin(self, row: Row) -> Origin:
        return origin(row, self.name, self.confidence)

    def is_open(self, row: Row) -> bool:
        """Whether the cell is empty, or holds an earlier guess."""
        if self.name in row.derived or self.table.repeats_header(row):
            return False
        return row.is_empty(self.name) or self.origin(row).endswith("guess")

    def examples(self) -> Iterator[tuple[dict[str, str], str]]:
        for row in data_rows(self.table):
            if row[self.name].strip() and not self.is_open(row) and self.input_of(row):
                yield {name: row[name] for name in self.inputs}, row[self.name]

    def inputs_to_fill(self) -> Iterator[str]:
        return (self.input_of(row) for row in self.table.rows() if self.is_open(row))


def find_columns(table: Table, settings: FillSettings, more: Table | None) -> list[OutputColumn]:
    """`more` is a table of further examples."""
    inputs = tuple(table.column(name, flag="--input-column") for name in settings.input_column)
    described = bool(more or settings.instruction or settings.labels)
    others = [n for n in table.columns if n not in inputs and not _CONFIDENCE_NAME.search(n)]
    names = [_named(table, name, described) for name in settings.output_column]
    outputs = [
        OutputColumn(table, name, confidence_column(table, name))
        for name in dict.fromkeys(names or _likely_outputs(table, others, more, described))
    ]
    for output in outputs:
        if output.name in inputs:
            raise InputError(f"{table.name}: {output.name!r} cannot be both input and output.")
    named = first_few(repr(output.name) for output in outputs)
    if not (settings.check or any(o.is_open(row) for row in table.rows() for o in outputs)):
        raise InputError(f"{table.name}: nothing to fill, as every row has its {named}.")

    others = [name for name in others if not more or more.find_column(name)]
    if not (inputs := inputs or _likely_inputs(table, others, outputs)):
        if more:
            raise InputError(
                f"{table.name} and the examples in {more.name} share no column to read, beside "
                f"{named}. {more.describe_columns()} Give the inputs the same heading in both."
            )
        raise InputError(f"{table.name}: no column beside {named} has anything to read.")
    return [replace(output, inputs=inputs) for output in outputs]


def same_column_in(table: Table, output: OutputColumn) -> OutputColumn:
    name = table.column(output.name, flag="--output-column")
    inputs = tuple(table.column(each, flag="--input-column") for each in output.inputs)
    return OutputColumn(table, name, confidence_column(table, name), inputs)


def confidence_column(table: Table, output: str) -> str:
    """`label_confidence`, or `label_confidence_2` if the user keeps something else there."""

    def is_ours(name: str) -> bool:
        origins, foreign = Counter[Origin](), False
        for row in data_rows(table) if name in table.columns else ():
            foreign |= not row.is_empty(name) and confidence_in(row, name) is None
            if not row.is_empty(output):
                origins[origin(row, output, name)] += 1
        if origins["guess"] > origins["correction"] / 100:  # more checksums fit than by chance
            return True
        return not foreign and bool(origins["typed"] or not origins)

    first = output + CONFIDENCE_SUFFIX
    others = (f"{first}_{number}" for number in itertools.count(2))
    return next(filter(is_ours, itertools.chain([first], others)))


def data_rows(table: Table) -> Iterator[Row]:
    return (row for row in table.rows() if not table.repeats_header(row))


def _named(table: Table, name: str, may_be_new: bool) -> str:
    misspelt = name.isdecimal() or difflib.get_close_matches(name, table.columns, cutoff=0.85)
    if may_be_new and not misspelt and table.find_column(name) is None:
        return name
    return table.column(name, flag="--output-column")


def _likely_outputs(
    table: Table, columns: list[str], more: Table | None, described: bool
) -> list[str]:
    if earlier := [name for name in columns if name + CONFIDENCE_SUFFIX in table.columns]:
        return earlier
    rows, filled = 0, Counter[str]()
    for row in data_rows(table):
        rows += 1
        filled.update(name for name in columns if not row.is_empty(name))
    empty = [name for name in columns if not filled[name]]
    candidates = [name for name in columns if 0 < filled[name] < rows]
    if more:
        lacking = [n for n in more.columns if table.find_column(n) in (None, *empty)]
        lacking = [n for n in lacking if not _CONFIDENCE_NAME.search(n)]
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

    Formulas are left out, as they repeat other columns or, worse, the output.
    """
    columns = [name for name in columns if all(name != output.name for output in outputs)]
    typed, computed = set[str](), set[str]()
    any_open = any(output.is_open(row) for row in table.rows() for output in outputs)
    for row in data_rows(table):
        if not any_open or any(output.is_open(row) for output in outputs):
            for name in columns:
                if row[name].strip():
                    (computed if name in row.derived else typed).add(name)
            if len(typed) == len(columns):
                break
    columns = [n for n in columns if n in typed] or [n for n in columns if n in computed]
    named = [name for name in columns if name_key(name) in _INPUT_NAMES]
    telling = [name for name in columns if not _numbers_the_rows(table, name)]
    return tuple(named or telling or columns)


def _numbers_the_rows(table: Table, column: str) -> bool:
    has_headings = any(not name.startswith("column ") for name in table.columns)
    if has_headings and name_key(column) in _PANDAS_INDEX_NAMES:
        return all(row[column].isdecimal() for row in data_rows(table))
    return name_key(column) in _NUMBERING_NAMES
