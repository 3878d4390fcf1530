"""Columns of dates and numbers, which a rule should read as values and not cut up as text.

`12.50` becomes `1250` in either way, but as text `7.5` would become `75`.
"""

from collections.abc import Sequence

import regex

from styleicl.filling.rules.conditions import form_of
from styleicl.filling.rules.learn.candidates import Example
from styleicl.filling.rules.ops.digits import LastDigits
from styleicl.filling.rules.ops.moments import readings
from styleicl.filling.rules.ops.spans import Cells, Whole
from styleicl.filling.rules.ops.text import Pad
from styleicl.filling.rules.program import Rule

MAX_TYPED, MAX_DATE = 10, 40  # examples that are looked at; characters
# A leading zero, or seven digits with no mark, is more likely part of a code.
_WHOLE = r"0|[1-9][0-9]{0,5}|[1-9][0-9]{0,2}(?:[,.][0-9]{3})+"
_AMOUNT = regex.compile(rf"[-−]?\p{{Sc}}? ?(?:{_WHOLE})(?:[.,][0-9]+)? ?[\p{{Sc}}%]?")
_LIKELY_DATE = regex.compile(r"[0-9]+/[0-9]+/[0-9]+|(?:19|20)[0-9]{6}")
_NO_DIGIT = regex.compile(r"[^0-9]")


def are_dates(cells: Sequence[str]) -> bool:
    return all(len(cell) <= MAX_DATE and _is_date(cell) for cell in cells[:MAX_TYPED])


def _is_date(cell: str) -> bool:
    """Three short numbers may be a version or a code, unless slashes part them."""
    layout, by_order, certain = readings(cell)
    return bool(layout and (certain or (by_order and _LIKELY_DATE.fullmatch(cell))))


def dates_in_other_layouts(examples: Sequence[Example], rows: Sequence[Cells]) -> frozenset[int]:
    """The columns of dates that cannot be cut up as text, though the examples' could."""
    found = set()
    for column, cells in enumerate(zip(*(e.cells for e in examples[:MAX_TYPED]), strict=True)):
        if are_dates(cells):
            others = {each.layout for row in rows if (each := readings(row[column])).by_order}
            found |= {column} if others - {readings(cell).layout for cell in cells} else set()
    return frozenset(found)


def values_cut_up(rule: Rule, examples: Sequence[Example], rows: Sequence[Cells]) -> frozenset[int]:
    """The columns of values that the rule takes apart as text, though some rows are unlike."""
    as_text = {
        source.column
        for piece in rule.branches[0].programs[0].pieces
        for source in piece.sources
        if (piece.has(LastDigits) or not piece.reads_value)
        and (source.span != Whole() or (piece.steps and not piece.has(Pad)))
    }
    found = set()
    for column in as_text:
        cells, outputs = zip(*((e.cells[column], e.output) for e in examples), strict=True)
        others = [row[column] for row in rows if row[column]]
        unlike = not set(map(form_of, others)) <= set(map(form_of, cells))
        if are_dates(cells):
            if unlike or not all(readings(cell).by_order for cell in others):
                found.add(column)
        elif unlike and all(map(_is_amount_in, cells, outputs)):
            found.add(column)
    return frozenset(found)


def _is_amount_in(cell: str, output: str) -> bool:
    """A number that loses digits may be a code, of which the start is wanted."""
    digits, written = (_NO_DIGIT.sub("", text) for text in (cell, output))
    return bool(_AMOUNT.fullmatch(cell)) and digits.strip("0") in written
