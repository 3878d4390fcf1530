"""Learning a rule: one program for all the examples, or else a few branches that share them."""

from collections import Counter
from collections.abc import Sequence
from decimal import localcontext
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

import regex

from styleicl.filling.rules.conditions import Condition, Counted
from styleicl.filling.rules.learn.budget import Budget, OutOfWork
from styleicl.filling.rules.learn.candidates import Example
from styleicl.filling.rules.learn.conditions import conditions, unlike
from styleicl.filling.rules.learn.doubts import by_labels, expected, usual
from styleicl.filling.rules.learn.grouping import Group, Grouping
from styleicl.filling.rules.learn.guards import guarded, known_shapes
from styleicl.filling.rules.learn.settling import Settler, ranked, varied
from styleicl.filling.rules.learn.values import dates_in_other_layouts, values_cut_up
from styleicl.filling.rules.ops.numbers import CONTEXT
from styleicl.filling.rules.ops.patterns import DIGITS, NAME, NUMBER, WORD, literal, matches
from styleicl.filling.rules.ops.spans import Cells, Source, Whole
from styleicl.filling.rules.ops.text import Slice
from styleicl.filling.rules.program import MAX_CELL, Branch, Piece, Program, Rule, tidy

SEARCH_WORK, BRANCH_WORK = 1_200_000, 300_000
MAX_BRANCHES, MAX_EXCEPTIONS = 6, 20
SAMPLE = 100
_NO_ANSWER = regex.compile(r"|n/?a|none|null|unknown|--?|\?|blank|not found|missing", regex.I)


class Draft(NamedTuple):
    """A branch with its examples, and as yet no guards."""

    programs: list[Program]
    rows: list[Cells]
    condition: Condition | None

    def takes(self, cells: Cells) -> bool:
        return Branch(tuple(self.programs), self.condition).takes(cells)

    @property
    def in_sentences(self) -> bool:
        columns = {source.column for source in self.programs[0].sources}
        return any(len(matches(NAME, row[c])) > 5 for row in self.rows[:10] for c in columns)


def learn_rule(
    examples: Sequence[tuple[Cells, str]], columns: Sequence[str], rows: Sequence[Cells] = ()
) -> Rule | None:
    """The simplest rule that gives the examples' outputs, or None if there is no convincing one.

    An example is its cells, one for each column, and its output, which is "" where blank is right.
    The rule may abstain on a few of the examples, and of ten or more it may contradict a rare one.
    `rows` is a sample of those to be filled.
    """
    distinct = list(dict.fromkeys(Example(tidy(c), normalize("NFC", o)) for c, o in examples))
    if not distinct:
        return None
    rows = list(map(tidy, rows))
    sample = varied(rows)

    def by_values(valued: frozenset[int]) -> Rule | None:
        rule = _learn(distinct, tuple(columns), rows, valued) if valued else None
        return rule if rule and len(rule.branches) == 1 and not rule.exceptions else None

    with localcontext(CONTEXT):
        if rule := by_values(dates_in_other_layouts(distinct, sample)):
            return rule
        rule = _learn(distinct, tuple(columns), rows, frozenset())
        return rule and (by_values(values_cut_up(rule, distinct, sample)) or rule)


def _learn(
    distinct: list[Example], columns: Cells, to_fill: list[Cells], valued: frozenset[int]
) -> Rule | None:
    # One output throughout is a constant, unless every input has it as a word.
    if len(distinct) > 1 == len({example.output for example in distinct}) and not all(
        output and any(matches(literal(output), cell) for cell in cells)
        for cells, output in distinct
    ):
        return None
    # Most tables have no rule, and a sample shows that sooner.
    sample = distinct[:: max(len(distinct) // SAMPLE, 1)]
    if len(distinct) > 3 * SAMPLE and not _learn(sample, columns, [], valued):
        return None
    searched = [example for example in distinct if 0 < len(example.output) <= MAX_CELL]
    groups = Grouping(searched, Budget(SEARCH_WORK), valued).groups()[:MAX_BRANCHES]
    try:
        branches, left = _branches(groups, distinct, Budget(BRANCH_WORK)) if groups else ([], [])
    except OutOfWork:
        return None
    copying = [branch for branch in branches if branch.programs[0].sources]
    sizes = [len(branch.rows) for branch in copying]
    if not sizes or max(sizes) < min(2, len(distinct)) or 3 * len(left) > len(distinct):
        return None
    if len(distinct) == 1 and _cuts_words(copying[0].programs[0], distinct[0].cells):
        return None  # one example cannot show that this is no coincidence
    typos = 0 if len(distinct) < 10 else 1 + len(distinct) // 40
    # Formats that were seen once are a sign that others have not been seen at all.
    unseen = len(left) > typos or (len(branches) > 1 and min(sizes) == 1)
    outputs, finished = dict(distinct), []
    for draft in branches:
        programs, rows, condition = draft
        guards = tuple(_exceptions(draft, left))
        if programs[0].sources and (len(sizes) > 1 or unseen):
            # In sentences, a condition that fits a few examples is most likely chance.
            chance = len(sizes) > 1 and draft.in_sentences and len(rows) < 10
            guards += known_shapes(programs[0], rows, strictly=unseen or chance or len(rows) < 3)
        others = [each.condition for each in branches if each.condition and each is not draft]
        own = (
            [row for row in to_fill if condition.holds(row)]
            if condition
            else [row for row in to_fill if not any(other.holds(row) for other in others)]
        )
        settled = map(Settler(rows, own).program, guarded(programs, rows))
        # Which rows a branch takes rests on its first program, so among several that one stays.
        tried = varied(own) if len(sizes) == 1 and programs[0].sources else []
        written = [outputs[row] for row in rows]
        answering, rivals = ranked(list(settled), written, tried)
        rivals += by_labels(answering[0], rows)
        habits = usual(answering[0], rows), expected(answering[0], rows, written)
        finished.append(Branch(answering, condition, guards, len(rows), rivals, *habits))
    rule = Rule(columns, tuple(finished), len(left))
    checked = distinct if len(branches) > 1 else left
    wrong = sum(rule.apply(cells)[:1] not in ([], [output]) for cells, output in checked)
    return rule if wrong <= typos else None


def _exceptions(draft: Draft, left: list[Example]) -> list[Condition]:
    """Guards that keep the branch from rows like the examples that it would get wrong."""
    found: list[Condition] = []
    for cells, output in left[:MAX_EXCEPTIONS]:
        wrong = draft.takes(cells) and draft.programs[0].run(cells) != output
        if wrong and all(guard.holds(cells) for guard in found):
            found += islice(unlike(draft.rows, cells), 1)
    return found


def _cuts_words(program: Program, cells: Cells) -> bool:
    """Whether it counts its way to some letters inside a text of several words."""
    return any(
        piece.has(Slice)
        and (piece.run(cells) or "").isalpha()
        and " " in (text := piece.sources[0].read(cells) or "")
        and not text.lower().startswith((piece.run(cells) or "").lower())
        for piece in program.pieces
    )


def _left_out(groups: Sequence[Group], examples: list[Example]) -> list[Example]:
    explained = {example for group in groups for example in group.examples}
    return [example for example in examples if example not in explained]


def _branches(
    groups: list[Group], examples: list[Example], budget: Budget
) -> tuple[list[Draft], list[Example]]:
    """The groups in an order in which conditions tell them apart, and the examples left over."""
    branches = []
    if nothing := _no_answer(groups, examples, budget):
        taken = set(nothing.rows)
        examples = [example for example in examples if example.cells not in taken]
        groups = [
            Group(g.programs, [e for e in g.examples if e.cells not in taken]) for g in groups
        ]
    pending = sorted((group for group in groups if group.examples), key=lambda g: len(g.examples))
    placed = []
    while pending:
        for group in pending:
            others = [e for other in pending if other is not group for e in other.examples]
            if branch := _branch(group, others, budget):
                branches.append(branch)
                placed.append(group)
                pending.remove(group)
                break
        else:
            del pending[0]  # an exception in a format that others have, not a format of its own
    if nothing:
        # It goes last, unless another branch would then take its examples.
        contested = any(branch.takes(row) for branch in branches for row in nothing.rows)
        branches.insert(0 if contested else len(branches), nothing)
    return branches, _left_out(placed, examples)


def _no_answer(groups: list[Group], examples: list[Example], budget: Budget) -> Draft | None:
    """The one constant branch that a rule may have: for rows that lack what the others have."""
    left = _left_out([group for group in groups if len(group.examples) > 1], examples)
    counts = Counter(example.output for example in left)
    for output in sorted(counts, key=lambda o: (not _NO_ANSWER.fullmatch(o), -counts[o]))[:1]:
        rows = [cells for cells, given in examples if given == output]
        others = [cells for cells, given in examples if given != output]
        usual = bool(_NO_ANSWER.fullmatch(output.strip("()[]<>#")))
        digitless = not any(c.isdigit() for row in rows for cell in row for c in cell)
        found = conditions(rows, others, len(rows) > 1, budget) if others else ()
        # A missing kind of token explains more than a missing punctuation mark.
        too_few = [each for each in found if isinstance(each, Counted) and not each.least]
        for condition in sorted(too_few, key=lambda each: bool(each.pattern.literal)):
            if not condition.most:
                # One odd output is taken for "no answer" only where a number is missing.
                likely = (
                    usual
                    or len(rows) > 1
                    or (digitless and condition.pattern in (NUMBER, DIGITS) and len(left) == 1)
                )
            else:
                likely = usual and len(rows) > 1 and condition.pattern == WORD
            if likely:
                programs = [Program((Piece(text=output),))]
                if all(row[condition.column] == output for row in rows):  # or it is left as it is
                    kept = Program((Piece((Source(condition.column, Whole()),)),))
                    programs = [kept, *programs] if usual else [kept]
                return Draft(programs, rows, condition)
    return None


def _branch(group: Group, others: list[Example], budget: Budget) -> Draft | None:
    """The group as a branch that takes none of the other examples, unless to answer it rightly."""
    rows = [example.cells for example in group.examples]
    best = group.programs[0]
    rivals = [cells for cells, output in others if best.run(cells) not in (None, output)]
    if not rivals:
        return Draft(group.programs, rows, None)
    condition = next(conditions(rows, rivals, len(rows) > 1, budget), None)
    return Draft(group.programs, rows, condition) if condition else None
