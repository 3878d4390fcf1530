"""Conditions that tell one branch's examples from another's."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from styleicl.filling.rules.conditions import Condition, Counted, Shaped, shape
from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.learn.budget import Budget
from styleicl.filling.rules.ops import patterns
from styleicl.filling.rules.ops.patterns import (
    DIGITS,
    Pattern,
    literal,
    matches,
    pattern,
    patterns_in,
)
from styleicl.filling.rules.ops.spans import Cells

SAMPLE = 8  # rows from which conditions are proposed
_COSTS = COSTS["condition"]
Priced = Iterator[tuple[Condition, float]]


def _counts(column: int, kind: Pattern, cost: float, texts: Sequence[str]) -> Priced:
    counts = [len(matches(kind, text)) for text in texts]
    least, most = min(counts), max(counts)
    if least:
        yield Counted(column, kind, least, None), cost + _COSTS["a count"] * (least > 1)
    yield Counted(column, kind, 0, most), cost + _COSTS["at most"] + _COSTS["a count"] * bool(most)
    if least == most > 0:
        yield Counted(column, kind, least, most), cost + _COSTS["exactly"]


def _proposals(column: int, own: Sequence[str], others: Sequence[str], words: bool) -> Priced:
    yield Counted(column, pattern("character"), 0, 0), 0
    yield Counted(column, pattern("character"), 1, None), 0
    # Words that merely differ tell no formats apart, unless they stand alone or by a number.
    words = words and all(text.isalpha() or matches(DIGITS, text) for text in own)
    kinds = [patterns.WORD, DIGITS, patterns.LETTERS, patterns.NUMBER]
    for kind in dict.fromkeys(kinds + patterns_in(own[:SAMPLE]) + patterns_in(others[:SAMPLE])):
        wordy = any(map(str.isalpha, kind.literal))
        found = _counts(column, kind, kind.cost + _COSTS["a word"] * wordy, own)
        if not wordy or kind.literal[-1] in ":=":
            yield from found
        elif words and all(matches(kind, text) for text in own):
            yield next(found)  # that a word is there, such as a unit or a status
    # Lengths are a format only where few of them occur.
    lengths = {sum(map(str.isdigit, text)) for text in (*own, *others)}
    if len(lengths) <= 3 or min(len(own), len(others)) > 2:
        yield from _counts(column, pattern("digit"), _COSTS["digit"], own)
    if len(shapes := set(map(shape, own))) <= max(1, len(own) // 2):
        yield Shaped((column,), tuple((each,) for each in sorted(shapes))), _COSTS["shape"]


def conditions(
    own: Sequence[Cells], others: Sequence[Cells], words: bool, budget: Budget
) -> Iterator[Condition]:
    """What all of `own` meet and none of `others`, simplest first. It may name `words`."""
    found: list[tuple[Condition, float]] = []
    for column in range(len(own[0])):
        texts, rest = [row[column] for row in own], [row[column] for row in others]
        budget.spend(500)
        found += _proposals(column, texts[:200], rest[:200], words)
    for condition, _ in sorted(found, key=itemgetter(1)):
        budget.spend(10)
        if not any(map(condition.holds, others)) and all(map(condition.holds, own)):
            yield condition


def unlike(rows: Sequence[Cells], exception: Cells) -> Iterator[Condition]:
    """What all the rows meet and the exception does not, if that is striking enough to matter."""
    for column, cell in enumerate(exception):
        texts = [row[column] for row in rows]
        known = {word for text in texts for word in patterns.NAME.compiled.findall(text.lower())}
        # A new word stands out only where words repeat.
        words = patterns.NAME.compiled.findall(cell) if 2 * len(known) <= len(rows) else []
        kinds = [*map(literal, [*(c for c in cell if not c.isalnum()), *words])]
        for kind in (*kinds, pattern("character"), DIGITS, patterns.LETTERS):
            counts = [len(matches(kind, text)) for text in texts]
            if matches(kind, cell) and not any(counts):
                yield Counted(column, kind, 0, 0)
            elif all(counts) and not matches(kind, cell):
                yield Counted(column, kind, 1, None)
        if all(map(str.isdecimal, (*texts, cell))):  # by far the largest, or zero
            digit = pattern("digit")
            if len(cell) > (most := max(map(len, texts))):
                yield Counted(column, digit, 0, most)
            elif not int(cell) and all(map(int, texts)):
                yield Counted(column, pattern("digit other than 0"), 1, None)
