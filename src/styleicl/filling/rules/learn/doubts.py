"""What makes a program's answer doubtful on a row, without making it abstain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

import regex

from styleicl.filling.rules.conditions import (
    Condition,
    Counted,
    Drops,
    Has,
    Lettered,
    dropped_text,
    letters_of,
    measure,
)
from styleicl.filling.rules.learn.guards import MAX_GUARDED
from styleicl.filling.rules.ops.cleaning import Clean, Slug
from styleicl.filling.rules.ops.loops import Each
from styleicl.filling.rules.ops.parts import NamePart
from styleicl.filling.rules.ops.patterns import DIGITS, PERSON, Pattern, matches, pattern
from styleicl.filling.rules.ops.spans import Cells, Labelled, Match, Source, Whole, label_at
from styleicl.filling.rules.ops.text import CASES, Slice
from styleicl.filling.rules.program import Piece, Program

MIN_ALIKE = 3  # examples, for what they share to be more than chance
MIN_CODE = 4  # characters; shorter numbers change their length freely
_CAPITALISING = {CASES[style] for style in ("words", "after spaces", "after non-letters", "title")}


def expected(
    program: Program, rows: Sequence[Cells], outputs: Sequence[str]
) -> tuple[Condition, ...]:
    """What all the examples have, and without which the program likely means something else."""
    rows = rows[:MAX_GUARDED]
    pieces = [piece for piece in program.pieces if not piece.reads_value]
    joins = len(pieces) > 1 or any(piece.has(Each) for piece in pieces)
    identifiers = joins and all(text.isascii() and " " not in text for text in outputs)
    found: list[Condition] = []
    only_text = len(rows) >= MIN_ALIKE and len(pieces) == len(program.pieces)
    if only_text and (dropped := dropped_text(program.sources, rows[0])):
        found.append(Drops(program.sources, dropped))
    for piece in program.pieces:
        for source in piece.sources:
            found += _of_added_text(piece, source, rows, outputs)
            if not piece.reads_value:
                found += _of_a_pick(source, rows)
                found += _of_a_name(piece, source, rows, identifiers)
    return tuple(each for each in dict.fromkeys(found) if all(map(each.holds, rows)))


def _of_a_pick(source: Source, rows: Sequence[Cells]) -> Iterator[Condition]:
    """A row may lack what was picked from among several words, and have another word there."""
    if source.span == Whole() or median(len(row[source.column].split()) for row in rows) <= 2:
        return
    length = measure(source, "length", rows[0])
    if all(measure(source, "has a digit", row) for row in rows):
        known = {letters_of(source, row) for row in rows}
        if any(known) and 2 * len(known) <= len(rows):
            yield Lettered(source, tuple(sorted(known)))
        if not any(known) and len(rows) >= MIN_ALIKE:
            yield Has(source, "starts the cell", True)
            if length >= MIN_CODE:
                yield Has(source, "length", length)
    elif len(rows) >= MIN_ALIKE and measure(source, "has a letter", rows[0]):
        yield Has(source, "has a small letter", False)


def _without(kind: str, source: Source) -> Counted:
    return Counted(source.column, pattern(kind), 0, 0)


def _of_added_text(
    piece: Piece, source: Source, rows: Sequence[Cells], outputs: Sequence[str]
) -> Iterator[Condition]:
    """A sign or a century that all the examples gain does not suit every number."""
    pairs = [(row[source.column], output) for row, output in zip(rows, outputs, strict=False)]
    signed = all(output[:1] in "-−(" and cell[:1] != output[:1] for cell, output in pairs)
    if signed and not piece.reads_value:
        yield _without("zero", source)
    for century, others in (("19", "short year below 30"), ("20", "short year from 50")):
        year = regex.compile(rf"(?<!\d){century}\d\d(?!\d)")
        if not piece.date and all(year.search(out) and not year.search(c) for c, out in pairs):
            yield _without(others, source)


def _of_a_name(
    piece: Piece, source: Source, rows: Sequence[Cells], identifiers: bool
) -> Iterator[Condition]:
    """People treat some parts of names apart, and examples without one do not show how."""
    if _CAPITALISING.intersection(piece.steps):
        yield _without("word with later capitals", source)
    if identifiers and CASES["lower"] in piece.steps and not piece.has(Clean, Slug):
        yield _without("accent or apostrophe", source)
    if source.span != Whole() or piece.has(Slice, Each):
        knows_titles = piece.has(NamePart) or pattern("word (titles aside)") in source.walk()
        if not knows_titles and all(PERSON.fullmatch(row[source.column]) for row in rows):
            yield _without("title", source)
            yield Counted(source.column, pattern("title"), 1, None)
        if piece.has(Each) and piece.has(Slice):  # initials
            yield _without("hyphenated word", source)
        if not piece.steps and len(rows) > 1:
            yield Counted(source.column, pattern("company ending"), 1, None)


def by_labels(program: Program, rows: Sequence[Cells]) -> tuple[Program, ...]:
    """The program with a number found by the words that the examples have before it."""
    for source in program.sources:
        if isinstance(span := source.span, Match) and measure(source, "has a digit", rows[0]):
            texts = [row[source.column] for row in rows[:MAX_GUARDED]]
            labels = {label_at(text, (span.locate(text) or (0, 0))[0]) for text in texts} - {""}
            other = Source(source.column, Labelled(span.pattern, tuple(sorted(labels))))
            if labels and all(other.read(row) in (None, source.read(row)) for row in rows):
                pieces = (
                    replace(p, sources=tuple(other if s == source else s for s in p.sources))
                    for p in program.pieces
                )
                return (Program(tuple(pieces), program.cost),)
    return ()


def usual(program: Program, rows: Sequence[Cells]) -> tuple[Condition, ...]:
    """That a row has as many as some example of the tokens by which the program finds its way."""
    found = []
    for source in program.sources:
        kinds = [node for node in source.walk() if isinstance(node, Pattern)]
        for kind in [*kinds, DIGITS]:
            counts = [len(matches(kind, row[source.column])) for row in rows[:MAX_GUARDED]]
            if len(set(counts)) <= 2:
                found.append(Counted(source.column, kind, min(counts), max(counts)))
    return tuple(dict.fromkeys(found))
