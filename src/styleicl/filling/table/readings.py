"""Whether the examples mean a cell's stored value or the text that its format shows.

A cell that stores 4.82 and shows `5` is doubled to 9.64. So the stored value is meant, unless the
answers copy the shown text or a simpler rule explains them by it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from styleicl.episodes.neighbours import shape
from styleicl.filling.rules import learn_rule
from styleicl.filling.table.columns import OutputColumn
from styleicl.filling.table.outline import data_rows
from styleicl.settings.commands import FillerSettings
from styleicl.tables.delimited.reader import DelimitedTable
from styleicl.tables.spellings import matches
from styleicl.tables.table import Row, Table

SAMPLE_EXAMPLES, SAMPLE_ROWS = 12, 2000


def as_the_examples_mean(
    column: OutputColumn, more: Table | None, settings: FillerSettings
) -> OutputColumn:
    sources = [column, *([column.same_in(more)] if more else [])]
    formatted, lossy = set[str](), set[str]()
    for source in (source for source in sources if source.table.has_formats):
        names = zip((column.name, *column.inputs), (source.name, *source.inputs), strict=True)
        for name, own_name in names:
            rows = data_rows(source.table)
            pairs = {(r.exact(own_name), r[own_name]): None for r in rows if r[own_name]}
            differing = list(islice((p for p in pairs if p[0] != p[1]), SAMPLE_ROWS))
            formatted.update([name] if differing else [])
            lossy.update([] if all(_is_whole(*pair) for pair in differing) else [name])
    if not formatted:
        return column

    whole = frozenset(formatted - lossy)
    if more and more.has_formats != column.table.has_formats:
        return replace(column, as_shown=frozenset(_like_the_other(sources, formatted, whole)))
    best, least = whole, math.inf  # a model reads best what the user sees, if that hides nothing
    if settings.predictor in ("auto", "rule"):
        for shown in dict.fromkeys(_candidates(column, sources, whole, frozenset(formatted))):
            if (size := _rule_size(replace(column, as_shown=shown), more)) < least:
                best, least = shown, size
            if least == 1:
                break
    return replace(column, as_shown=best)


def _like_the_other(
    sources: Sequence[OutputColumn], formatted: set[str], whole: frozenset[str]
) -> Iterator[str]:
    """A workbook that goes with a table of another kind is read in the way that looks like it."""
    column, other = sources
    if column.name in whole and isinstance(column.table, DelimitedTable):
        yield column.name
    for names in zip(column.inputs, other.inputs, strict=True):
        plain, book = sorted(
            zip(sources, names, strict=True), key=lambda each: each[0].table.has_formats
        )
        if names[0] in (whole if book[0] is column else formatted):
            shapes = {
                shape(row[plain[1]]) for row in islice(data_rows(plain[0].table), SAMPLE_ROWS)
            }
            rows = list(islice(data_rows(book[0].table), SAMPLE_ROWS))
            lead = (
                (shape(r[book[1]]) in shapes) - (shape(r.exact(book[1])) in shapes) for r in rows
            )
            if sum(lead) > 0:
                yield names[0]


def _candidates(
    column: OutputColumn,
    sources: Sequence[OutputColumn],
    whole: frozenset[str],
    formatted: frozenset[str],
) -> Iterator[frozenset[str]]:
    """Sets of columns to read as shown, the likeliest first."""
    output = formatted & {column.name}
    copied = frozenset(name for name in whole - output if _is_copied(name, column, sources))
    for inputs in (copied, frozenset(), whole - output, formatted - output):
        yield from (inputs, inputs | output)


def _is_copied(name: str, column: OutputColumn, sources: Sequence[OutputColumn]) -> bool:
    """Whether each typed answer is text that has the cell's shown text in it."""

    def copies(row: Row, source: OutputColumn) -> bool:
        cell = row[source.inputs[column.inputs.index(name)]].strip()
        answer = row[source.name].strip()
        return cell in answer and not any(matches(cell, answer).values())

    return all(copies(row, source) for source in sources for row in source.example_rows())


def _is_whole(exact: str, shown: str) -> bool:
    return exact in shown or any(matches(exact, shown).values())


def _rule_size(column: OutputColumn, more: Table | None) -> float:
    """Its branches, and the examples that it leaves unexplained."""
    examples = column.all_examples(more)
    step = math.ceil(len(examples) / SAMPLE_EXAMPLES) or 1
    pairs = [
        (tuple(map(str.strip, cells.values())), out.strip()) for cells, out in examples[::step]
    ]
    if not pairs or (rule := learn_rule(pairs, column.inputs)) is None:
        return math.inf
    return len(rule.branches) + sum(output not in rule.apply(cells) for cells, output in pairs)
