"""An exact rule, as far as the other examples bear it out."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import regex

from styleicl.episodes.neighbours import shape
from styleicl.filling import calibration
from styleicl.filling.inputs import cells_of
from styleicl.filling.predictors.interface import Estimate, HeldOut
from styleicl.filling.progress import Progress, stage
from styleicl.filling.rules import Rule, learn_rule, resettled
from styleicl.filling.rules.conditions import form_of
from styleicl.filling.rules.program import Answer, Piece
from styleicl.filling.rules.running import Runner
from styleicl.filling.selection import spread_sample
from styleicl.tasks.task import Example

MAX_FOLDS = 10
ROWS_IN_A_FOLD = 20  # of those to fill, that a rule sees when it is learned again for the check
SURE = 0.8  # from this confidence on, no model is asked for a second opinion
TIE_FIRST = 0.6  # the share of the best of equally simple rules
UNLIKE_EXAMPLES = 0.89  # the most, if the row or its answer is in any way new
UNLIKE_TWO_EXAMPLES = 0.65  # so few say little of which part of a cell is meant
UNDERSTOOD = 0.85  # the least to which that lowers an amount or a date that was read whole
ONE_OUTPUT = 0.7  # the most, if the examples may as well mean a constant
PRIOR, BRANCHED_PRIOR = 12, 6  # as how many examples the experience of other tables counts
NO_FIT = Estimate(None, note="no rule fits")
_OTHER_LETTER = regex.compile(r"(?![Aa9])[\p{L}\p{M}\d]")
Allows = Callable[[str], bool]


class Features(NamedTuple):
    """What `calibration.RULE` weighs, in its order."""

    share_right: float
    share_wrong: float
    log_support: float
    branched: bool
    tied: bool
    fallback: bool
    unusual: bool
    breaches: tuple[bool, ...]  # of the inputs' habits, and then of the outputs'

    @property
    def numbers(self) -> tuple[float, ...]:
        return (*self[:-1], *self.breaches)

    @property
    def chance(self) -> float:
        return calibration.chance(calibration.RULE, self.numbers)


@dataclass(frozen=True)
class Habits:
    """What the examples' inputs, or their outputs, look like. It holds none of their letters."""

    shapes: frozenset[str]
    some_have: str  # kinds of character, as `_kinds` gives them
    all_have: str
    lengths: tuple[int, ...]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Habits":
        kinds = [_kinds(text) for text in texts]
        some, every = ("".join(sorted(join(*kinds))) for join in (set.union, set.intersection))
        lengths = sorted({len(text) for text in texts})
        regular = len(lengths) == 1 or 4 * len(lengths) < len(texts)
        return cls(frozenset(map(shape, texts)), some, every, tuple(lengths) if regular else ())

    def breaches(self, text: str) -> tuple[bool, bool, bool]:
        """Whether the text has a new shape, other kinds of character, or a new length."""
        strange = not set(self.all_have) <= _kinds(text) <= set(self.some_have)
        return (
            shape(text) not in self.shapes,
            strange,
            len(text) not in (self.lengths or [len(text)]),
        )


@dataclass(frozen=True)
class CheckedRule:
    """A rule with all that its confidence rests on. It holds no typed row."""

    rule: Rule
    record: tuple[int, int, int]  # hidden examples answered rightly and wrongly, and those asked
    inputs: Habits
    outputs: Habits
    most: float = calibration.MOST

    def predict(self, inputs: Sequence[str], allows: Allows | None = None) -> list[Estimate]:
        return [self._estimate(text, allows) for text in inputs]

    def for_rows(self, inputs: Sequence[str]) -> "CheckedRule":
        """For another table, which may have another order of day and month, or decimal mark."""
        return replace(self, rule=resettled(self.rule, _rows(inputs, self.rule.columns)))

    def features(self, text: str) -> tuple[float, ...]:
        """Those of `calibration.RULE`, for a row that the rule answers."""
        found = self._answer(text)
        return self._features(text, found.outputs[0], len(found.outputs) > 1, *found[1:4]).numbers

    def __reduce__(self) -> tuple[object, ...]:
        return CheckedRule, tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def _runner(self) -> Runner:
        return Runner(self.rule)

    def _answer(self, text: str) -> Answer:
        cells = cells_of(text, self.rule.columns)
        return self._runner.answer(cells) if cells else Answer()

    def _estimate(self, text: str, allows: Allows | None) -> Estimate:
        answers, support, fallback, unusual, doubted = self._answer(text)
        if not answers or (allows and not allows(answers[0])):
            return NO_FIT
        if allows and len(answers) > 1:
            answers = tuple(filter(allows, answers))
        tied = len(answers) > 1
        chance = self._chance(form_of(text), form_of(answers[0]), tied, support, fallback, unusual)
        if not tied:
            return Estimate(answers[0], min(chance, TIE_FIRST) if doubted else chance)
        shares = dict.fromkeys(answers, (1 - TIE_FIRST) / (len(answers) - 1))
        return Estimate(answers[0], min(chance, TIE_FIRST), shares=shares | {answers[0]: TIE_FIRST})

    @cached_property
    def _chance(self) -> Callable[..., float]:
        """From the arguments of `_features`. A million rows have few forms."""
        right, wrong, asked = self.record
        # A poor record caps it. Branches that no hidden example bore out may fit by chance alone.
        branched = len(self.rule.branches) > 1
        weight, tries = (BRANCHED_PRIOR, asked) if branched else (PRIOR, right + wrong)

        @lru_cache(maxsize=16384)
        def chance(*evidence: Any) -> float:
            features = self._features(*evidence)
            usual = features.chance
            if self._reads_all:  # what it did not understand, it would not have answered
                familiar = features._replace(breaches=(False,) * len(features.breaches))
                usual = max(usual, min(familiar.chance, UNDERSTOOD))
            if features.fallback or features.unusual or any(features.breaches):
                barely_shown = asked < 3 and self._interprets_a_part
                usual = min(usual, UNLIKE_TWO_EXAMPLES if barely_shown else UNLIKE_EXAMPLES)
            return min(usual, (right + weight * usual) / (tries + weight), self.most)

        return chance

    @cached_property
    def _reads_all(self) -> bool:
        """Whether it reads whole cells, as amounts, dates or the like."""
        return all(p.reads_value and not s.span.cost for p in self._pieces for s in p.sources)

    @cached_property
    def _interprets_a_part(self) -> bool:
        """Whether it takes a value from a part of a cell, which the rest may change."""
        reading = (p for p in self._pieces if any(step.careful for step in p.steps))
        return any(source.span.cost for piece in reading for source in piece.sources)

    @property
    def _pieces(self) -> list[Piece]:
        return [p for b in self.rule.branches for each in b.programs for p in each.pieces]

    def _features(
        self, text: str, output: str, tied: bool, support: int, fallback: bool, unusual: bool
    ) -> Features:
        right, wrong, asked = self.record
        shares = right / max(asked, 1), wrong / max(asked, 1)
        branched = len(self.rule.branches) > 1 or self.rule.exceptions > 0
        breaches = *self.inputs.breaches(text), *self.outputs.breaches(output)
        log_support = math.log(max(support, 1))
        return Features(*shares, log_support, branched, tied, fallback, unusual, breaches)


class RulePredictor:
    """`rows` is a sample of the inputs to fill."""

    name, method = "the rule", "by rule"

    def __init__(
        self,
        examples: Sequence[Example],
        columns: Sequence[str],
        allows: Allows,
        progress: Progress | None,
        rows: Sequence[str] = (),
    ) -> None:
        self._allows, self._rows = allows, rows
        self._examples, self._columns, self._progress = examples, columns, progress
        self.rule = self._learn(examples, rows)

    @cached_property
    def checked(self) -> CheckedRule:
        assert self.rule
        outputs = [example.output for example in self._examples]
        return CheckedRule(
            self.rule,
            self._record,
            Habits.of([example.input for example in self._examples]),
            Habits.of(outputs),
            ONE_OUTPUT if len(set(outputs)) == 1 < len(outputs) else calibration.MOST,
        )

    def predict(self, inputs: Sequence[str]) -> list[Estimate]:
        return self.checked.predict(inputs, self._allows) if self.rule else [NO_FIT] * len(inputs)

    @cached_property
    def held_out(self) -> HeldOut:
        """The confidence of each rests on how the others fared."""
        right, wrong, asked = self._record
        found = dict.fromkeys(self._folds, NO_FIT)
        for example, (rule, own) in self._folds.items():
            if rule:
                record = right - (own is True), wrong - (own is False), asked - 1
                other = replace(self.checked, rule=rule, record=record)
                [found[example]] = other.predict([example.input], self._allows)
        return found

    @cached_property
    def trusted(self) -> bool:
        """Whether it is sure of most rows that are like the examples."""
        sample = self.predict([e.input for e in spread_sample(self._examples, 100)])
        return 2 * sum(estimate.confidence >= SURE for estimate in sample) > len(sample)

    @property
    def coincidental(self) -> bool:
        """Whether it has branches, and could not be found again for any hidden example."""
        right, _, asked = self._record
        return bool(self.rule and len(self.rule.branches) > 1 and asked >= 4 and not right)

    @cached_property
    def _record(self) -> tuple[int, int, int]:
        outcomes = [right for _, right in self._folds.values()]
        return outcomes.count(True), outcomes.count(False), len(outcomes)

    @cached_property
    def _folds(self) -> dict[Example, tuple[Rule | None, bool | None]]:
        """For each hidden example, a rule learned without it, and whether that answers rightly."""
        if not self.rule or len(self._examples) < 2:
            return {}
        hidden = spread_sample(self._examples, len(self._examples))
        folds = min(MAX_FOLDS, len(hidden))
        found = {}
        with stage(self._progress, "Checking the rule", total=folds, unit="folds") as report:
            for number in range(folds):
                fold = dict.fromkeys(hidden[number::folds])
                rows = [*(e.input for e in fold), *self._rows][: ROWS_IN_A_FOLD + len(fold)]
                rule = self._learn([e for e in self._examples if e not in fold], rows)
                for example in fold:
                    cells = cells_of(example.input, self._columns)
                    answers = rule.apply(cells) if rule and cells else []
                    found[example] = rule, answers[0] in example.answers if answers else None
                report(number + 1)
        return found

    def _learn(self, examples: Sequence[Example], rows: Sequence[str]) -> Rule | None:
        pairs = [(cells, e.output) for e in examples if (cells := cells_of(e.input, self._columns))]
        return learn_rule(pairs, self._columns, _rows(rows, self._columns))


def _rows(inputs: Sequence[str], columns: Sequence[str]) -> list[tuple[str, ...]]:
    return [cells for text in inputs if (cells := cells_of(text, columns))]


def _kinds(text: str) -> set[str]:
    """Its marks, with A, a, 9 and é for its capitals, small letters, digits and other letters."""
    return set(_OTHER_LETTER.sub("é", form_of(text)))
