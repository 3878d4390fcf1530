"""Where a part of a cell is. A range is a pair of positions from 0, which are NULL together."""

from typing import NamedTuple

import regex

from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    Value,
    coalesce,
    concat,
    constant,
    same,
    when,
)
from styleicl.filling.rules.export.sql.lowering import Cells, express, lowered
from styleicl.filling.rules.export.sql.strings import (
    CLOSE,
    OPEN,
    after,
    found,
    left,
    length,
    marked,
    nonempty,
    replace,
    strip,
    sub,
)
from styleicl.filling.rules.ops import spans
from styleicl.filling.rules.ops.patterns import WORD


class Range(NamedTuple):
    start: Expr
    end: Expr
    text: Expr


def cut(text: Expr, start: Value, end: Value) -> Expr:
    return after(left(text, end), start)


def exact(text: Expr, start: Expr, end: Expr) -> Range:
    return Range(start, end, cut(text, start, end))


def trimmed(text: Expr, start: Value, end: Value | None) -> Range:
    part = after(text, start) if end is None else cut(text, start, end)
    kept = nonempty(strip(part))
    first = length(found(part, r"^\s*\S")) - 1 + start
    return Range(first, first + length(kept), kept)


class Matches:
    """Each is marked in copies of the text, in place of its first or its last character."""

    def __init__(self, text: Expr, expression: str) -> None:
        self.text, self.expression = text, expression
        both = marked(text, expression)
        self._starts = replace(sub(both, f"(?s){OPEN}.", OPEN), CLOSE, "")
        self._ends = replace(sub(replace(both, OPEN, ""), f"(?s).{CLOSE}", CLOSE), CLOSE, OPEN)

    def start(self, index: int) -> Expr:
        return self._nth(self._starts, index)

    def end(self, index: int) -> Expr:
        return self._nth(self._ends, index) + 1

    def next_start(self, at: Expr) -> Expr:
        """The first at `at` or later."""
        return at + self._nth(after(self._starts, at), 0)

    def next_end(self, at: Expr) -> Expr:
        """The first after `at`."""
        return at + self._nth(after(self._ends, at), 0) + 1

    def last_start(self, at: Expr) -> Expr:
        """The last before `at`."""
        return self._nth(left(self._starts, at), -1)

    def last_end(self, at: Expr) -> Expr:
        """The last at `at` or earlier."""
        return self._nth(left(self._ends, at), -1) + 1

    def starts_between(self, start: Expr, end: Expr) -> Expr:
        return length(sub(cut(self._starts, start, end), f"[^{OPEN}]+", ""))

    @staticmethod
    def _nth(marks: Expr, index: int) -> Expr:
        if index >= 0:
            return length(found(marks, f"^(?:[^{OPEN}]*{OPEN}){{{index + 1}}}")) - 1
        return length(marks) - length(found(marks, f"(?:{OPEN}[^{OPEN}]*){{{-index}}}$"))


def located(source: spans.Source, cells: Cells) -> Range:
    found: Range = lowered(source.span, cells[source.column])
    return found


@express.register
def _(source: spans.Source, cells: Cells) -> Expr:
    return located(source, cells).text


@express.register
def _(span: spans.Whole, text: Expr) -> Range:
    return Range(constant(0), length(text), nonempty(text))


@express.register
def _(span: spans.WholeOrEmpty, text: Expr) -> Range:
    return Range(constant(0), length(text), text)


@express.register
def _(span: spans.Labelled, text: Expr) -> Range:
    marks, matches = f"[{OPEN}{CLOSE}]", Matches(text, span.pattern.expression)
    labels = "|".join(f"{marks}*".join(map(regex.escape, label)) for label in span.labels)
    gap = rf"(?:{marks}*(?:[^\w{OPEN}{CLOSE}]|_)){{0,3}}"
    lead = rf"(?:^|[^\p{{L}}{OPEN}{CLOSE}]){marks}*(?i:{labels}){gap}{CLOSE}?{OPEN}"
    both = marked(text, span.pattern.expression)
    start = length(sub(concat(sub(both, f"(?s){lead}.*", ""), found(both, lead)), marks, ""))
    return exact(text, start, matches.next_end(start))


@express.register
def _(span: spans.Match, text: Expr) -> Range:
    matches = Matches(text, span.pattern.expression)
    where = exact(text, matches.start(span.index), matches.end(span.index))
    return where._replace(text=found(text, matches.expression)) if span.index == 0 else where


@express.register
def _(span: spans.Field, text: Expr) -> Range:
    gaps, index = Matches(text, span.separator.expression), span.index
    if index >= 0:
        return trimmed(
            text, index and gaps.end(index - 1), coalesce(gaps.start(index), length(text))
        )
    return trimmed(
        text, coalesce(gaps.end(index), 0), None if index == -1 else gaps.start(index + 1)
    )


@express.register
def _(span: spans.Words, text: Expr) -> Range:
    words = Matches(text, WORD.expression)
    if span.count > 0:
        return exact(text, words.start(0), coalesce(words.end(span.count - 1), words.end(-1)))
    return exact(text, coalesce(words.start(span.count), words.start(0)), words.end(-1))


@express.register
def _(span: spans.Before, text: Expr) -> Range:
    first = Matches(text, span.pattern.expression).start(0)
    return trimmed(text, 0, coalesce(first, length(text)))


@express.register
def _(span: spans.After, text: Expr) -> Range:
    return trimmed(text, coalesce(Matches(text, span.separator.expression).end(0), 0), None)


@express.register
def _(edge: spans.Edge, text: Expr) -> Expr:
    return constant(express(edge.match, text)[edge.side])


@express.register
def _(span: spans.Between, text: Expr) -> Range:
    start = express(span.start, text) if span.start else 0
    return trimmed(text, start, express(span.end, text) if span.end else None)


@express.register
def _(span: spans.Beside, text: Expr) -> Range:
    at, matches = express(span.landmark, text), Matches(text, span.pattern.expression)
    if span.landmark.side == spans.END:
        if span.pattern.literal:
            at = when(same(cut(text, at, at + 1), " "), at + 1, at)
            return trimmed(text, at, coalesce(matches.next_start(at), length(text)))
        return exact(text, start := matches.next_start(at), matches.next_end(start))
    if span.pattern.literal:
        at = at - coalesce(length(found(left(text, at), " $")), 0)
        return trimmed(text, coalesce(matches.last_end(at), 0), at)
    return exact(text, matches.last_start(end := matches.last_end(at)), end)
