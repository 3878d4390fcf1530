"""What the rows to be filled say about a rule that fits the examples.

They show how a column writes its dates and numbers, and which of equally simple programs is meant.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from styleicl.filling.rules.conditions import Flanked, Shaped, form_of, outline, shape
from styleicl.filling.rules.costs import TIE
from styleicl.filling.rules.ops.arithmetic import Calculate, Operand
from styleicl.filling.rules.ops.base import Op
from styleicl.filling.rules.ops.dates import ReadDate
from styleicl.filling.rules.ops.spans import Cells, Source
from styleicl.filling.rules.program import Piece, Program, Rule, tidy

MAX_ROWS, ROWS_OF_A_FORM = 150, 3  # on which every program is tried
MAX_FALLBACKS, MAX_SHAPES = 2, 20


def varied(rows: Sequence[Cells]) -> list[Cells]:
    """A few rows of each form, and first one of each."""
    seen: Counter[Cells] = Counter()
    ranks = {}
    for row in rows:
        ranks[row] = seen[key := tuple(map(form_of, row))]
        seen[key] += 1
    return sorted((r for r in ranks if ranks[r] < ROWS_OF_A_FORM), key=ranks.__getitem__)[:MAX_ROWS]


class Settler:
    """Gives each reader of dates or numbers what the rows show, unless an example says no."""

    def __init__(self, typed: Sequence[Cells], rows: Sequence[Cells]) -> None:
        self._typed, self._rows = typed, rows
        self._reader = cache(self._settled)

    def program(self, program: Program) -> Program:
        return replace(program, pieces=tuple(map(self._piece, program.pieces)))

    def _piece(self, piece: Piece) -> Piece:
        if not piece.steps:
            return piece
        return replace(piece, steps=(self._op(piece.steps[0], piece.sources), *piece.steps[1:]))

    def _op(self, op: Op, sources: Sequence[Source]) -> Op:
        if isinstance(op, Calculate):
            left, right = (
                self._op(x, sources) if isinstance(x, Op) else x for x in (op.left, op.right)
            )
            return replace(op, left=left, right=right)
        if isinstance(op, Operand):
            return replace(op, reader=self._reader(op.reader, sources[op.index]))
        return self._reader(op, sources[0]) if type(op).settled is not Op.settled else op

    def _settled(self, op: Op, source: Source) -> Op:
        typed = list(filter(None, map(source.read, self._typed)))
        texts = list(filter(None, map(source.read, self._rows)))
        for other in op.settled(typed, texts):
            if all(_agrees(other.run(text), op.run(text)) for text in typed):
                return other
        return op


def _agrees(new: object, old: object) -> bool:
    """What is unknown contradicts nothing."""
    if isinstance(new, tuple) and isinstance(old, tuple):
        return all(map(_agrees, new, old))
    return new is None or new == old


def resettled(rule: Rule, rows: Sequence[Sequence[str]]) -> Rule:
    """A saved rule, for a table that may write its dates or numbers in another way."""
    settler = Settler((), list(map(tidy, rows)))
    branches = (
        replace(
            branch,
            programs=tuple(map(settler.program, branch.programs)),
            rivals=tuple(map(settler.program, branch.rivals)),
        )
        for branch in rule.branches
    )
    return replace(rule, branches=tuple(branches))


def ranked(
    programs: Sequence[Program], outputs: Sequence[str], rows: Sequence[Cells]
) -> tuple[tuple[Program, ...], tuple[Program, ...]]:
    """The programs that answer, in order, and the rivals of the first."""
    tied = [program for program in programs if program.cost <= programs[0].cost + TIE]
    if len(programs) == 1 or not rows:
        return (programs[0],), tuple(tied[1:])
    # The examples may fit either order of day and month, and the rows only one.
    if _day_orders(tied[0]) > 1:
        tied.sort(key=lambda program: _day_orders(program) != 1)
    # Outputs that are all of a few forms, to the digit, show what an answer should look like.
    forms = set(map(form_of, outputs))
    form: Callable[[str], str] = form_of if 2 * len(forms) < len(outputs) else outline
    forms = set(map(form, outputs))

    def likely(program: Program, row: Cells) -> bool:
        return (output := program.answer(row)) is not None and form(output) in forms

    unlikely = [row for row in rows if not likely(tied[0], row)]
    open_rows = [row for row in unlikely if not _refuses(tied[0], row)]
    best = tied[0]
    # Another goes first only if it loses no row, and the first has no answer to those it gains.
    silent = [row for row in open_rows if best.answer(row) is None]
    for other in sorted(tied[1:], key=lambda p: -sum(likely(p, row) for row in silent)):
        if any(likely(other, row) for row in silent) and all(
            other.answer(row) == best.answer(row) for row in rows if row not in silent
        ):
            best = other
            break
    silent = [row for row in silent if best.answer(row) is None]
    refused = [row for row in unlikely if row not in open_rows]
    fallbacks: list[Program] = []
    for program in programs:
        if len(fallbacks) < MAX_FALLBACKS and (own := [r for r in silent if likely(program, r)]):
            odd = [r for r in silent if r not in own and program.answer(r) is not None]
            columns = tuple(sorted({source.column for source in program.sources}))
            shapes = [*_shapes(columns, own, [*odd, *refused])][:MAX_SHAPES]
            if shapes:
                guard = Shaped(columns, tuple(sorted(shapes)))
                fallbacks.append(replace(program, guards=(*program.guards, guard)))
                silent = [row for row in silent if not (row in own and guard.holds(row))]
    return (best, *fallbacks), tuple(program for program in tied if program is not best)


def _day_orders(program: Program) -> int:
    """The most orders that it allows for any layout of date."""
    readers = (n for piece in program.pieces for n in piece.walk() if isinstance(n, ReadDate))
    return max((len(orders) for reader in readers for _, orders in reader.orders), default=0)


def _shapes(columns: Sequence[int], good: list[Cells], bad: list[Cells]) -> Iterator[Cells]:
    """Those that only good rows have."""
    found = defaultdict(list)
    for row in (*good, *bad):
        found[tuple(shape(row[column]) for column in columns)].append(row in good)
    return (key for key, verdicts in found.items() if all(verdicts))


def _refuses(program: Program, row: Cells) -> bool:
    """Whether it finds what it looks for and will not read it, as with 30 February.

    A program that reads less carefully must not answer in its place.
    """
    if any(isinstance(guard, Flanked) and not guard.holds(row) for guard in program.guards):
        return True
    return any(
        piece.reads_value and all(s.read(row) for s in piece.sources) and piece.run(row) is None
        for piece in program.pieces
    )
