"""A rule: branches that are tried in order, whose programs join constants and parts of cells."""

from collections.abc import Sequence
from dataclasses import field
from decimal import localcontext
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import normalize

from styleicl.filling.rules.conditions import Condition
from styleicl.filling.rules.node import Node
from styleicl.filling.rules.ops.base import Op, Steps, run_steps, words_of
from styleicl.filling.rules.ops.numbers import CONTEXT
from styleicl.filling.rules.ops.spans import Cells, Source
from styleicl.filling.rules.wording import counted, quoted

MAX_CELL = 2000  # characters; a longer cell is not read
MAX_ANSWERS = 4


def tidy(cells: Sequence[str]) -> Cells:
    return tuple([normalize("NFC", c.strip()) if len(c) <= MAX_CELL else "" for c in cells])


class Piece(Node):
    """A part of the output, which is never empty. Without sources it is the constant `text`.

    The first step takes the text of the one source, or the list of those of several.
    """

    sources: tuple[Source, ...] = ()
    steps: Steps = ()
    text: str = ""
    cost: float = field(default=0, compare=False, repr=False, kw_only=True)

    def run(self, cells: Cells) -> str | None:
        if not self.sources:
            return self.text
        values = [source.read(cells) for source in self.sources]
        if None in values:
            return None
        return run_steps(self.steps, values[0] if len(values) == 1 else values) or None

    def has(self, *kinds: type[Op]) -> bool:
        return any(isinstance(node, kinds) for step in self.steps for node in step.walk())

    @cached_property
    def reads_value(self) -> bool:
        """Whether it reads a date, a number or the like, which is itself a test of the text."""
        return any(isinstance(node, Op) and node.careful for node in self.walk())

    @cached_property
    def date(self) -> "Piece | None":
        """The date or time of which this piece is a field."""
        for at, step in enumerate(self.steps):
            if step.role == "field":
                return Piece(self.sources, self.steps[:at])
        return None

    def describe(self, columns: Cells) -> str:
        if not self.sources:
            return quoted(self.text) if self.text else "nothing"
        places: Any = [s.span.describe(columns[s.column]) for s in self.sources]
        return words_of(self.steps, places[0] if len(places) == 1 else places)


class Program(Node):
    pieces: tuple[Piece, ...]
    cost: float = 0
    guards: tuple[Condition, ...] = ()

    @property
    def sources(self) -> tuple[Source, ...]:
        return tuple(dict.fromkeys(source for piece in self.pieces for source in piece.sources))

    def run(self, cells: Cells) -> str | None:
        """Whatever its guards say."""
        output = ""
        for piece in self.pieces:
            if (value := piece.run(cells)) is None:
                return None
            output += value
        return output

    def answer(self, cells: Cells) -> str | None:
        output = self.run(cells)
        return output if output is None or all(g.holds(cells) for g in self.guards) else None

    def describe(self, columns: Cells) -> str:
        """Pieces in order. The fields of one date are told together, as its format."""
        dates = [piece.date for piece in self.pieces]
        for at, piece in enumerate(self.pieces[1:-1], 1):
            if not piece.sources and dates[at - 1] == dates[at + 1]:
                dates[at] = dates[at - 1]
        parts = []
        for date, group in groupby(zip(dates, self.pieces, strict=True), key=lambda pair: pair[0]):
            pieces = [piece for _, piece in group]
            if date:
                at = len(date.steps)
                form = "".join(p.text or f"<{words_of(p.steps[at:], '')}>" for p in pieces)
                parts.append(f"{date.describe(columns)}, written as {quoted(form)}")
            else:
                parts += [piece.describe(columns) for piece in pieces]
        return "; then ".join(parts)


class Branch(Node):
    """Programs that fit the same examples. The first that runs, and whose guards hold, answers.

    `rivals` never answer alone. They are as simple, so a row on which one differs is in doubt.
    So is one that fails an `expected` condition and, to a lesser degree, a `usual` one.
    """

    programs: tuple[Program, ...]
    condition: Condition | None = None
    guards: tuple[Condition, ...] = ()
    support: int = 0  # the number of its examples
    rivals: tuple[Program, ...] = ()
    usual: tuple[Condition, ...] = ()
    expected: tuple[Condition, ...] = ()

    def takes(self, cells: Cells) -> bool:
        """Whether the row belongs here, even if it then gets no answer."""
        if self.condition and not self.condition.holds(cells):
            return False
        return self.programs[0].run(cells) is not None

    def answer(self, cells: Cells) -> "Answer":
        if all(guard.holds(cells) for guard in self.guards):
            for program in self.programs:
                if (output := program.answer(cells)) is not None:
                    others = [
                        o for p in self.rivals if (o := p.run(cells)) != output and p.answer(cells)
                    ]
                    outputs = tuple(dict.fromkeys([output, *filter(None, others)]))[:MAX_ANSWERS]
                    unusual = not all(condition.holds(cells) for condition in self.usual)
                    doubted = not all(condition.holds(cells) for condition in self.expected)
                    fallback = program is not self.programs[0]
                    return Answer(outputs, self.support, fallback, unusual, doubted)
        return Answer()


class Answer(NamedTuple):
    outputs: tuple[str, ...] = ()  # none, one, or also those of rivals
    support: int = 0
    fallback: bool = False  # whether the first program had no answer
    unusual: bool = False
    doubted: bool = False


class Rule(Node):
    """A transformation of a row's cells that gives the examples' outputs."""

    columns: tuple[str, ...]
    branches: tuple[Branch, ...]
    exceptions: int = 0  # the examples that it does not explain

    def apply(self, cells: Sequence[str]) -> list[str]:
        """No answer, the answer, or the answers of equally simple rules with the best first."""
        return list(self.answer(cells).outputs)

    def answer(self, cells: Sequence[str]) -> Answer:
        if len(self.branches) > 1 and max(map(len, cells)) > MAX_CELL:
            return Answer()  # it is not to be taken for an empty cell
        with localcontext(CONTEXT):
            branch = self._branch(cells := tidy(cells))
            return branch.answer(cells) if branch else Answer()

    def _branch(self, cells: Cells) -> Branch | None:
        if len(self.branches) == 1 and not self.branches[0].condition:
            return self.branches[0]
        return next((branch for branch in self.branches if branch.takes(cells)), None)

    def describe(self) -> str:
        """The rule in plain words, with a line for each branch."""
        columns = tuple(f"[{quoted(column)[1:-1]}]" for column in self.columns)
        lines: list[str] = []
        for branch in self.branches:
            ways = [program.describe(columns) for program in branch.programs]
            action = "write " + ". Where that fails, write ".join(ways)
            if condition := branch.condition:
                lead = "Otherwise, if" if lines else "If"
                lines.append(f"{lead} {condition.describe(columns)}, {action}.")
            elif branch is not self.branches[-1]:
                lines.append(f"{'Otherwise, where' if lines else 'Where'} possible, {action}.")
            else:
                lines.append(f"Otherwise, {action}." if lines else f"W{action[1:]}.")
        if self.exceptions:
            lines.append(
                f"This leaves out {counted(self.exceptions, 'example')} that it does not fit."
            )
        return "\n".join(lines)
