"""All the pieces that a search may use, from every column and of every kind."""

from collections.abc import Sequence

import regex

from styleicl.filling.rules.learn.budget import Budget
from styleicl.filling.rules.learn.candidates import Candidates, Example
from styleicl.filling.rules.learn.date_candidates import DateCandidates
from styleicl.filling.rules.learn.number_candidates import NumberCandidates
from styleicl.filling.rules.learn.span_search import SpanSearch
from styleicl.filling.rules.learn.text_candidates import TextCandidates
from styleicl.filling.rules.learn.values import are_dates
from styleicl.filling.rules.ops.base import Texts
from styleicl.filling.rules.ops.spans import Source, Whole
from styleicl.filling.rules.program import Piece

LONG = 120  # characters; a longer part of a cell is only copied, and only if it is easily found
_BELOW_ONE = regex.compile(r"(?<![\p{L}\d.,])0[.,](\d+)(?![.,]?\d)")
_ONE_DECIMAL = regex.compile(r"\D*(?<!\p{L})([1-9]\d{0,5})[.,](\d\d?)\D*")


def _scaled(cells: Texts) -> Texts:
    """The 25 of 0.25 or the 350 of 3.50, if all cells are alike in this. It is a multiple."""
    for find in (_BELOW_ONE.search, _ONE_DECIMAL.fullmatch):
        parts = [match.groups() for cell in cells if (match := find(cell))]
        found = tuple(map("".join, parts))
        alike = len(parts) == len(cells) and len({len(each[-1]) for each in parts}) == 1
        if alike and not any(digits.startswith("0") for digits in found):
            return found
    return ()


def all_pieces(
    examples: Sequence[Example], budget: Budget, valued: frozenset[int]
) -> dict[Texts, list[Piece]]:
    """The `valued` columns are read as dates or as numbers, and in no other way."""
    found = Candidates(tuple(example.output for example in examples), budget)
    rows = [example.cells for example in examples]
    dates, numbers = DateCandidates(found), NumberCandidates(found, rows)
    for column, cells in enumerate(zip(*rows, strict=True)):
        if not all(cells):
            numbers.add_optional(column, cells)
            continue
        if column in valued:
            whole = [(Source(column, Whole()),)]
            if are_dates(cells):
                dates.add(whole, cells, whole=True)
            else:
                numbers.add(whole, cells)
            continue
        if scaled := _scaled(cells):
            found.scaled[column] = scaled
        spans, texts = SpanSearch(cells, found.outputs, budget), TextCandidates(found, cells)
        for values, group in spans.groups.items():
            if values == scaled:
                continue
            sources = [(Source(column, span),) for span in group]
            long = len(values[0]) > LONG and values != cells
            if not long or group[0].cost <= 0.6:
                found.offer(sources, values, ())
            if long:
                continue
            if values in spans.simple:
                texts.add(sources, values, token=values in spans.tokens)
            if values in spans.tokens:
                dates.add(sources, values, whole=values == cells)
                numbers.add(sources, values)
    numbers.add_pairs(dates.dates)
    return found.groups()
