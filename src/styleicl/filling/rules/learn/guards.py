"""What all the examples have in common where a program reads them, and a row must have too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from styleicl.filling.rules import conditions
from styleicl.filling.rules.conditions import Condition, Has, Shaped, measure
from styleicl.filling.rules.ops.arithmetic import Apply
from styleicl.filling.rules.ops.base import Op
from styleicl.filling.rules.ops.dates import ReadDate
from styleicl.filling.rules.ops.digits import LastDigits
from styleicl.filling.rules.ops.numbers import ReadNumber
from styleicl.filling.rules.ops.patterns import NAME, matches
from styleicl.filling.rules.ops.spans import Between, Cells, Field, Source, Whole, Words
from styleicl.filling.rules.ops.text import Slice
from styleicl.filling.rules.program import Piece, Program

MAX_GUARDED = 200  # examples from which guards are learned
MAX_WORDS = 3  # in a cell that is a value, not a sentence


def guarded(programs: Sequence[Program], rows: Sequence[Cells]) -> tuple[Program, ...]:
    rows = rows[:: 1 + len(rows) // MAX_GUARDED]
    pieces = dict.fromkeys(piece for program in programs for piece in program.pieces)
    guards = {piece: list(_piece_guards(piece, rows)) for piece in pieces}
    found = []
    for program in programs:
        own = [guard for piece in program.pieces for guard in guards[piece]]
        own += _digit_guards(program.sources, rows) if program.sources else ()
        found.append(replace(program, guards=tuple(dict.fromkeys(own))))
    return tuple(found)


def _piece_guards(piece: Piece, rows: Sequence[Cells]) -> Iterator[Condition]:
    # Reading a date or a number is itself a test of the text.
    if not piece.has(ReadDate) and not any(
        isinstance(op, Op) and op.role == "number" for op in piece.walk()
    ):
        for source in piece.sources:
            yield from _features(piece, source, rows)
    scaled = any(
        isinstance(op, Apply) and op.operator in ("*", "/") and op.amount != -1
        for op in piece.steps
    )
    for source in piece.sources if piece.has(ReadNumber) else ():
        if all(map((unpadded := conditions.Unpadded(source)).holds, rows)):
            yield unpadded
        units = {conditions.units_in(row[source.column], scaled) for row in rows}
        if len(units) <= max(1, len(rows) // 3):
            yield conditions.KnownUnits(source.column, scaled, tuple(sorted(set().union(*units))))


def _features(piece: Piece, source: Source, rows: Sequence[Cells]) -> Iterator[Has]:
    """Those that matter to the piece, where all the examples agree on them."""

    def shared(feature: str) -> int | None:
        values = {measure(source, feature, row) for row in rows}
        return values.pop() if len(values) == 1 else None

    span, digits, letters = source.span, shared("has a digit"), shared("has a letter")
    part = not isinstance(span, Whole)
    matters = {
        # Between separators, digits may come and go among the letters.
        "has a digit": part and not (letters and isinstance(span, Field | Between | Words)),
        "has a letter": part or piece.steps,
        "cuts a number": digits is not False and part and not shared("cuts a number"),
        "is the whole cell": isinstance(span, Field)
        and span.index < 0
        and not shared("is the whole cell"),
        "length": digits and piece.has(Slice) and not piece.has(LastDigits),
        "runs of digits": digits and letters is False and isinstance(span, Between),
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
