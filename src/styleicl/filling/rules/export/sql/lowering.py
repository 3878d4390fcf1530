"""From a rule to an expression. A part that has no case of `express` is refused by name."""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any

import regex

from styleicl.errors import InputError
from styleicl.filling.rules.export.sql.dialects import Dialect
from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    call,
    coalesce,
    column,
    concat,
    constant,
    dialect,
    every,
    has,
    known,
    when,
    within_limits,
    written,
)
from styleicl.filling.rules.export.sql.regexes import InexpressibleError
from styleicl.filling.rules.export.sql.strings import among, length, nonempty, strip, test
from styleicl.filling.rules.node import Node
from styleicl.filling.rules.ops.base import Op, Steps
from styleicl.filling.rules.ops.patterns import Pattern
from styleicl.filling.rules.program import MAX_CELL, Branch, Piece, Program, Rule

Cells = Sequence[Expr]
_CONTROLS = r"\x01-\x08\x0e-\x1f"
_COMBINING = r"\u0300-\u036f\u1160-\u11ff\u3099\u309a"  # what NFC joins to a letter
_OTHERWISE = "--to python takes every rule."


def expression_of(rule: Rule, target: Dialect, labels: Sequence[str], pattern: str | None) -> str:
    try:
        return written(target, lambda: _allowed(_answer(rule), labels, pattern))
    except InexpressibleError as error:
        raise InputError(f"{target.title} cannot take {error}. {_OTHERWISE}") from None


@singledispatch
def express(node: Node, value: Any) -> Any:
    """What the node does to a value, a cell or a row's cells, as its own method would."""
    raise InexpressibleError


def lowered(node: Node, value: Any) -> Any:
    try:
        return express(node, value)
    except InexpressibleError as error:
        patterns = [f"each {each.name}" for each in node.walk() if isinstance(each, Pattern)]
        one = isinstance(value, Expr | tuple)  # and not a list of sources
        field = isinstance(node, Op) and node.role == "field"
        words = (
            [node.words("" if field else "a value")] if isinstance(node, Op) and one else patterns
        )
        about = f" ({' and '.join(words)})" if words else ""
        lacking = f", as it lacks {error}" if str(error) else ""
        raise InputError(
            f"{dialect().title} cannot express the operation {type(node).__name__}{about} "
            f"exactly{lacking}. {_OTHERWISE}"
        ) from None


def through(steps: Steps, value: Any) -> Any:
    for step in steps:
        value = lowered(step, value)
    return value


def _answer(rule: Rule) -> Expr:
    raw = [column(name) for name in rule.columns]
    cells = [strip(cell) for cell in raw]
    unread = _CONTROLS + ("" if has("composed") else _COMBINING)
    unread += "\U00010000-\U0010ffff" if has("UTF-16") else ""  # each would count as two
    read = _columns_read(rule)
    readable = [~test(raw[at], f"[{unread}]") for at in read]
    if has("composed"):
        cells = [call("composed", cell) for cell in cells]
    short = [length(cell) <= MAX_CELL for cell in raw]
    if len(rule.branches) > 1:
        readable += [short[at] for at in read]
    else:
        cells = [when(fits, cell, "") for fits, cell in zip(short, cells, strict=True)]
    answer = None
    for branch in reversed(rule.branches):
        takes = [lowered(branch.condition, cells)] if branch.condition else []
        if len(rule.branches) > 1 or branch.condition:
            takes.append(known(_output(branch.programs[0], cells)))
        answer = when(every(takes), _branch(branch, cells), answer)
    assert answer
    filled = length(concat(*(cells[at] for at in read))) > 0
    if sum(len(branch.programs) for branch in rule.branches) > 1:
        readable.append(within_limits())
    return when(every([*readable, filled]), answer)


def _columns_read(rule: Rule) -> list[int]:
    """All, if the rule answers empty cells, since `fill` leaves only a wholly empty row alone."""
    if rule.apply([""] * len(rule.columns)):
        return list(range(len(rule.columns)))
    fields = [node.fields() for node in rule.walk()]
    named = (at for each in fields for at in (each.get("column"), *each.get("columns", ())))
    return sorted({at for at in named if isinstance(at, int)})


def _branch(branch: Branch, cells: Cells) -> Expr:
    answers = [
        when(every(lowered(guard, cells) for guard in program.guards), _output(program, cells))
        for program in branch.programs
    ]
    return when(every(lowered(guard, cells) for guard in branch.guards), coalesce(*answers))


def _output(program: Program, cells: Cells) -> Expr:
    return concat(*(_piece(piece, cells) for piece in program.pieces))


def _piece(piece: Piece, cells: Cells) -> Expr:
    if not piece.sources:
        return constant(piece.text)
    texts = [lowered(source, cells) for source in piece.sources]
    if not piece.steps:
        return constant(texts[0])
    value = nonempty(through(piece.steps, texts[0] if len(texts) == 1 else texts))
    return when(every(map(known, texts)), value)


def _allowed(answer: Expr, labels: Sequence[str], pattern: str | None) -> Expr:
    tests = [among(answer, ["", *labels])] if labels else []
    if pattern:
        try:
            if regex.search(r"\\b|[*+?}]\+", pattern):  # read only as the rules' own use them
                raise InexpressibleError
            tests.append(test(answer, f"^(?:{pattern}|)$"))
        except InexpressibleError:
            raise InexpressibleError("the --pattern that the rule was fitted with") from None
    return when(every(tests), answer)
