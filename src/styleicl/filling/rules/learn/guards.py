"""What all the examples have in common where a program reads them, and a row must have too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from statistics import median

import regex

from styleicl.filling.rules import conditions
from styleicl.filling.rules.conditions import Condition, Counted, Flanked, Has, Shaped, measure
from styleicl.filling.rules.ops.amounts import ReadNumber
from styleicl.filling.rules.ops.arithmetic import Apply
from styleicl.filling.rules.ops.cleaning import CLEAN
from styleicl.filling.rules.ops.digits import LastDigits
from styleicl.filling.rules.ops.patterns import NAME, WORD, literal, matches, pattern
from styleicl.filling.rules.ops.spans import (
    Beside,
    Between,
    Cells,
    Field,
    Source,
    Whole,
    Words,
)
from styleicl.filling.rules.ops.text import Case, Slice
from styleicl.filling.rules.program import Piece, Program

MAX_GUARDED = 200  # examples from which guards are learned
MAX_WORDS = 3  # in a cell that is a value, not a sentence
_MARKS = regex.compile(r"[^\w\s]{2,}")
_JOINED_BEFORE = regex.compile(r"(?:\d\W{1,2}|[\p{Ll}_#]|\w[-/:])$")
_JOINED_AFTER = regex.compile(r"\W{1,2}\d|[-/_]\w")


def guarded(programs: Sequence[Program], rows: Sequence[Cells]) -> tuple[Program, ...]:
    rows = rows[:: 1 + len(rows) // MAX_GUARDED]
    pieces = dict.fromkeys(piece for program in programs for piece in program.pieces)
    guards = {piece: list(_piece_guards(piece, rows)) for piece in pieces}
    found = []
    for program in programs:
        own = [guard for piece in program.pieces for guard in guards[piece]]
        own += _digit_guards(program.sources, rows) if program.sources else ()
        own += [*_affix_guards(program, rows), *_both_ends(program, rows)]
        found.append(replace(program, guards=tuple(dict.fromkeys(own))))
    return tuple(found)


def _affix_guards(program: Program, rows: Sequence[Cells]) -> Iterator[Condition]:
    """A cell that already has what is put around it, such as `https://`, must not get it twice."""
    if len(program.pieces) < 2:
        return
    for constant, copy in (program.pieces[:2], program.pieces[:-3:-1]):
        if not constant.sources and not copy.steps and copy.sources[0].span == Whole():
            for text in filter(None, (constant.text.strip(), *_MARKS.findall(constant.text))):
                absent = Counted(copy.sources[0].column, literal(text), 0, 0)
                if all(map(absent.holds, rows)):
                    yield absent


def _both_ends(program: Program, rows: Sequence[Cells]) -> Iterator[Condition]:
    """The first word and the last must be two words, if they were in all the examples."""
    for column in sorted({source.column for source in program.sources}):
        words, two = rows[0][column].split(), Counted(column, WORD, 2, None)
        read = {source.read(rows[0]) for source in program.sources if source.column == column}
        ends = {*words[:1], *words[-1:]}
        if ends <= read and all(map(str.isalpha, ends)) and all(map(two.holds, rows)):
            yield two


def _piece_guards(piece: Piece, rows: Sequence[Cells]) -> Iterator[Condition]:
    reads_number = piece.has(ReadNumber)
    for source in piece.sources:
        if not piece.reads_value or piece.has(LastDigits):
            yield from _features(piece, source, rows)
        if reads_number and all(map((unpadded := conditions.Unpadded(source)).holds, rows)):
            yield unpadded
        if reads_number and piece.has(Apply):  # 0.4 among percentages may be 40%
            percent = Counted(source.column, literal("%"), 1, None)
            yield from [percent] if all(map(percent.holds, rows)) else []
        if reads_number:
            yield from _room_for_a_prefix(piece, source, rows)
        # A reader of a whole cell has seen all that there is.
        if not (piece.reads_value and isinstance(source.span, Whole)):
            yield from (
                _flanks(piece, source, rows)
                if piece.has(ReadNumber) or not piece.reads_value
                else ()
            )


def _room_for_a_prefix(piece: Piece, source: Source, rows: Sequence[Cells]) -> Iterator[Counted]:
    """To add 2000 to `24` puts digits before it, which `2024` has already."""
    digit = pattern("digit")
    most = max(len(matches(digit, row[source.column])) for row in rows)
    for step in piece.steps:
        added = Fraction(step.amount) if isinstance(step, Apply) and step.operator == "+" else 0
        if added and not added % 10**most:
            yield Counted(source.column, digit, 0, most)


def _flanks(piece: Piece, source: Source, rows: Sequence[Cells]) -> Iterator[Flanked]:
    if not piece.reads_value and not all(_is_amount(source, row) for row in rows):
        return
    understood = piece.reads_value or all(isinstance(step, Case) for step in piece.steps)
    words = {
        frozenset(filter(str.isalpha, conditions.flanks(source, row, understood, True)))
        for row in rows
    }
    # In a sentence the next word changes freely, unless the number is converted.
    short = all(len(matches(NAME, row[source.column])) <= MAX_WORDS for row in rows)
    units = len(words) <= max(1, len(rows) // 3) and (short or piece.has(Apply))
    known = {mark for row in rows for mark in conditions.flanks(source, row, understood, units)}
    yield Flanked(source, understood, units, tuple(sorted(known)))


def _is_amount(source: Source, row: Cells) -> bool:
    """Whether it reads one whole number, which is no part of a code, a date or a phone number."""
    text = row[source.column]
    if not (number := conditions.number_at(source, row)):
        return False
    start, end = source.span.locate(text) or (0, 0)
    return (
        start <= number[0] < number[1] <= end
        and not any(map(str.isalnum, text[start : number[0]] + text[number[1] : end]))
        and not _JOINED_BEFORE.search(text, 0, number[0])
        and not _JOINED_AFTER.match(text, number[1])
    )


def _features(piece: Piece, source: Source, rows: Sequence[Cells]) -> Iterator[Has]:
    """Those that matter to the piece, where all the examples agree on them."""

    def shared(feature: str) -> int | None:
        values = {measure(source, feature, row) for row in rows}
        return values.pop() if len(values) == 1 else None

    span, digits, letters = source.span, shared("has a digit"), shared("has a letter")
    separated = isinstance(span, Field | Between | Words) or (
        isinstance(span, Beside) and span.pattern.literal
    )
    part = not isinstance(span, Whole)
    matters = {
        # Between separators, digits may come and go among the letters.
        "has a digit": part and not (letters and separated),
        "has a letter": part or piece.steps,
        "cuts a number": digits is not False and part and not shared("cuts a number"),
        "is the whole cell": isinstance(span, Field)
        and span.index < 0
        and not shared("is the whole cell"),
        "length": digits and piece.has(Slice) and not piece.has(LastDigits),
        # The digits of one number are not those of two, run together.
        "runs of digits": (digits and letters is False and isinstance(span, Between))
        or (CLEAN["with only its digits"] in piece.steps and shared("runs of digits") == 1),
    }
    for feature in filter(matters.get, matters):
        if (value := shared(feature)) is not None:
            yield Has(source, feature, value)


def _digit_guards(sources: tuple[Source, ...], rows: Sequence[Cells]) -> Iterator[Condition]:
    """If examples show that all digits are kept, a row may lose only such digits as they lost."""
    lost = Counter(conditions.lost_digits(sources, row) for row in rows)
    copied = any(measure(source, "has a digit", row) for source in sources for row in rows[:20])
    columns = {source.column for source in sources}
    words = median(len(matches(NAME, row[column])) for row in rows for column in columns)
    # What is lost in one example only, such as an extension, says nothing about its digits.
    once = len(lost) == 2 and all(n == 1 and len(d) > 1 for d, n in lost.items() if d)
    if copied and words <= MAX_WORDS and "" in lost and len(lost) <= 2 and not once:
        yield conditions.LosesOnly(sources, tuple(sorted(lost)))


def known_shapes(program: Program, rows: Sequence[Cells], strictly: bool) -> tuple[Shaped, ...]:
    """Only rows shaped like the examples, in any number of words if theirs varies."""
    columns = tuple(sorted({source.column for source in program.sources}))
    shapes, outlines = (
        tuple(sorted({tuple(form(row[column]) for column in columns) for row in rows}))
        for form in (conditions.shape, conditions.outline)
    )
    varies = len(outlines) < len(shapes)
    guard = Shaped(columns, outlines if varies else shapes, varies)
    return (guard,) if strictly or len(outlines) == 1 else ()
