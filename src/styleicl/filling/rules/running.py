"""Running a rule on many rows. It gives the answers of `Rule.answer`, several times faster.

Rows of one form, such as `Aaaa 99-99`, have their spans in the same places and pass most tests
alike. So that is worked out once for each form, and rivals that come to the same are dropped.
"""

from collections.abc import Callable, Iterable, Sequence
from decimal import getcontext, setcontext
from functools import lru_cache, partial
from typing import Any, NamedTuple

from styleicl.filling.rules.conditions import Condition, Counted, form_of
from styleicl.filling.rules.ops.base import Steps, run_steps
from styleicl.filling.rules.ops.numbers import CONTEXT
from styleicl.filling.rules.ops.patterns import Pattern
from styleicl.filling.rules.ops.spans import Cells, Labelled, Source
from styleicl.filling.rules.program import MAX_ANSWERS, Answer, Branch, Piece, Program, Rule, tidy

MAX_FORMS, MAX_REMEMBERED = 4096, 16384
LONG = 100  # characters; longer cells seldom share a form
Test = Callable[[Cells], bool]
Getter = Callable[[Cells], str | None]
_NO_ANSWER = Answer()


class _Way(NamedTuple):
    """A program for one form."""

    pieces: tuple[int, ...]  # which of its branch's getters
    tests: tuple[Test, ...]


def _tests(conditions: Iterable[Condition], cells: Cells) -> tuple[Test, ...]:
    """What is left to test for each row of this form."""
    left: list[Test] = []
    for condition in conditions:
        if not condition.goes_by_form(cells):
            left.append(condition.holds)
        elif not condition.holds(cells):
            return (_never,)
    return tuple(left)


def _never(cells: Cells) -> bool:
    return False


def _pass(tests: tuple[Test, ...], cells: Cells) -> bool:
    for test in tests:  # noqa: SIM110, as a generator takes twice the time
        if not test(cells):
            return False
    return True


@lru_cache(maxsize=64)
def _remembering(steps: Steps) -> Callable[[Any], Any]:
    """Dates repeat, and are slow to read."""
    return lru_cache(maxsize=MAX_REMEMBERED)(partial(run_steps, steps))


def _getter(piece: Piece, places: Sequence[tuple[int, slice]]) -> Getter:
    steps, text = piece.steps, piece.text
    if not places:
        return lambda cells: text
    if len(places) > 1:
        return lambda cells: run_steps(steps, [cells[c][part] for c, part in places]) or None
    [(column, part)] = places
    if not steps:
        return lambda cells: cells[column][part] or None
    run: Callable[[Any], Any] = steps[0].run if len(steps) == 1 else partial(run_steps, steps)
    run = _remembering(steps) if piece.date else run
    return lambda cells: run(cells[column][part]) or None


class _Plan:
    """A branch for the rows of one form, of which `cells` is one."""

    def __init__(self, branch: Branch, cells: Cells) -> None:
        self._support, self._getters = branch.support, list[Getter]()
        self._numbers: dict[object, int] = {}
        self._ways = [self._way(program, cells) for program in branch.programs]
        rivals = dict.fromkeys(self._way(program, cells) for program in branch.rivals)
        self._rivals = [way for way in rivals if way and _never not in way.tests]
        self._condition = _tests(filter(None, [branch.condition]), cells)
        self._guards = _tests(branch.guards, cells)
        self._usual, self._expected = _tests(branch.usual, cells), _tests(branch.expected, cells)

    def _way(self, program: Program, cells: Cells) -> _Way | None:
        numbers = []
        for piece in program.pieces:
            ranges = [(s.column, s.span.locate(cells[s.column])) for s in piece.sources]
            places = [(column, slice(*found)) for column, found in ranges if found]
            if len(places) < len(ranges):
                return None
            if (key := (piece.text, piece.steps, *ranges)) not in self._numbers:
                self._numbers[key] = len(self._getters)
                self._getters.append(_getter(piece, places))
            numbers.append(self._numbers[key])
        return _Way(tuple(numbers), _tests(program.guards, cells))

    def answer(self, cells: Cells, alone: bool) -> Answer | None:
        """None if the row belongs to a later branch."""
        if self._condition and not _pass(self._condition, cells):
            return None
        values: list[Any] = [get(cells) for get in self._getters]
        for number, way in enumerate(self._ways):
            if not way or None in (parts := [values[at] for at in way.pieces]):
                if not (number or alone):
                    return None
            elif not way.tests or _pass(way.tests, cells):
                break
        else:
            return _NO_ANSWER
        if self._guards and not _pass(self._guards, cells):
            return _NO_ANSWER
        outputs: tuple[str, ...] = ("".join(parts),)
        for rival in self._rivals:
            if rival.pieces != way.pieces and None not in (
                own := [values[i] for i in rival.pieces]
            ):
                other = "".join(own)
                if other and other not in outputs and _pass(rival.tests, cells):
                    outputs += (other,)
        doubts = not _pass(self._usual, cells), not _pass(self._expected, cells)
        return Answer(outputs[:MAX_ANSWERS], self._support, number > 0, *doubts)


class Runner:
    def __init__(self, rule: Rule) -> None:
        self._rule, self._plans = rule, dict[tuple[object, ...], list[_Plan]]()
        self._alone = len(rule.branches) == 1 and not rule.branches[0].condition
        nodes = list(rule.walk())
        read = {column for node in nodes for column in getattr(node, "columns", ()) if node != rule}
        self._read = sorted(read | {node.column for node in nodes if hasattr(node, "column")})
        # A form does not show where such as a title or a month's name is.
        places = [node for node in nodes if isinstance(node, Source | Counted)]
        self._wordy = list(
            dict.fromkeys(
                (place.column, node.compiled.finditer)
                for place in places
                for node in place.walk()
                if isinstance(node, Pattern) and not node.goes_by_form
            )
        )
        self._labelled = [
            s for s in places if isinstance(s, Source) and isinstance(s.span, Labelled)
        ]
        self.answer = lru_cache(maxsize=MAX_REMEMBERED)(self._answer)

    def _answer(self, cells: Cells) -> Answer:
        if max(map(len, cells)) > LONG:
            return self._rule.answer(cells)
        cells = tidy(cells)
        key: list[object] = [form_of(cells[column]) for column in self._read]
        for column, find in self._wordy:
            key.append(tuple([found.span() for found in find(cells[column])]))
        for source in self._labelled:
            key.append(source.span.locate(cells[source.column]))
        callers = getcontext()
        setcontext(CONTEXT)
        try:
            if (plans := self._plans.get(form := tuple(key))) is None:
                if len(self._plans) == MAX_FORMS:
                    return self._rule.answer(cells)
                plans = self._plans[form] = [_Plan(each, cells) for each in self._rule.branches]
            for plan in plans:
                if (answer := plan.answer(cells, self._alone)) is not None:
                    return answer
            return _NO_ANSWER
        finally:
            setcontext(callers)
