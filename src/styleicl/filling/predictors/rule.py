"""An exact rule, as far as the other examples bear it out."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import regex

from styleicl.episodes.neighbours import shape
from styleicl.filling import calibration
from styleicl.filling.inputs import cells_of
from styleicl.filling.predictors.interface import Estimate, HeldOut
from styleicl.filling.progress import Progress, stage
from styleicl.filling.rules import Rule, learn_rule
from styleicl.filling.selection import spread_sample
from styleicl.tasks.task import Example

MAX_FOLDS = 10
SURE = 0.8  # from this confidence on, no model is asked for a second opinion
TIE_FIRST = 0.6  # the share of the best of equally simple rules
PRIOR, BRANCHED_PRIOR = 12, 6  # as how many examples the experience of other tables counts
NO_FIT = Estimate(None, note="no rule fits")
_DIGIT, _LETTERS = regex.compile(r"\d"), regex.compile(r"[A-Za-z]+")


class RulePredictor:
    name, method = "the rule", "by rule"

    def __init__(
        self,
        examples: Sequence[Example],
        columns: Sequence[str],
        allows: Callable[[str], bool],
        progress: Progress | None,
    ) -> None:
        self._allows = allows
        self._examples, self._columns, self._progress = examples, columns, progress
        self.rule = self._learn(examples)
        self._shapes = {shape(example.input) for example in examples}
        self._forms = {_form(example.output) for example in examples}

    def predict(self, inputs: Sequence[str]) -> list[Estimate]:
        return [self._estimate(self.rule, text, self._record) for text in inputs]

    @cached_property
    def held_out(self) -> HeldOut:
        """The confidence of each rests on how the others fared."""
        right, wrong, asked = self._record
        return {
            e: self._estimate(
                rule, e.input, (right - (own is True), wrong - (own is False), asked - 1)
            )
            for e, (rule, own) in self._folds.items()
        }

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

    def features(self, text: str) -> tuple[float, ...]:
        """What the confidence of a row that the rule answers rests on."""
        assert self.rule
        return self._features(self.rule, text, self._answers(self.rule, text), self._record)

    def _answers(self, rule: Rule | None, text: str) -> list[str]:
        """Of equally simple rules, one that writes like the examples goes first."""
        cells = cells_of(text, self._columns)
        answers = [*filter(self._allows, rule.apply(cells))] if rule and cells else []
        return sorted(answers, key=self._is_odd) if len(answers) > 1 else answers

    def _is_odd(self, answer: str) -> bool:
        regular = 2 * len(self._forms) < len(self._examples)
        return regular and _form(answer) not in self._forms

    def _estimate(self, rule: Rule | None, text: str, record: tuple[int, int, int]) -> Estimate:
        if not (rule and (answers := self._answers(rule, text))):
            return NO_FIT
        features = self._features(rule, text, answers, record)
        chance = calibration.chance(calibration.RULE, features)
        right, wrong, asked = record
        # A poor record caps it. Branches that no hidden example bore out may fit by chance alone.
        weight, tries = (
            (BRANCHED_PRIOR, asked) if len(rule.branches) > 1 else (PRIOR, right + wrong)
        )
        chance = min(chance, (right + weight * chance) / (tries + weight))
        if len(answers) == 1:
            return Estimate(answers[0], chance)
        shares = dict.fromkeys(answers, (1 - TIE_FIRST) / (len(answers) - 1))
        return Estimate(answers[0], min(chance, TIE_FIRST), shares=shares | {answers[0]: TIE_FIRST})

    def _features(
        self, rule: Rule, text: str, answers: list[str], record: tuple[int, int, int]
    ) -> tuple[float, ...]:
        right, wrong, asked = record
        branched = len(rule.branches) > 1
        cells = cells_of(text, self._columns) or ()
        support = rule.support(cells) if branched else len(self._examples)
        unfamiliar = shape(text) not in self._shapes
        shares = right / max(asked, 1), wrong / max(asked, 1)
        return (
            *shares,
            math.log(max(support, 1)),
            branched,
            unfamiliar,
            len(answers) > 1,
            self._is_odd(answers[0]),
        )

    @cached_property
    def _record(self) -> tuple[int, int, int]:
        """How many hidden examples were answered rightly and wrongly, and how many were asked."""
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
                rule = self._learn([e for e in self._examples if e not in fold])
                for example in fold:
                    cells = cells_of(example.input, self._columns)
                    answers = rule.apply(cells) if rule and cells else []
                    found[example] = rule, answers[0] in example.answers if answers else None
                report(number + 1)
        return found

    def _learn(self, examples: Sequence[Example]) -> Rule | None:
        pairs = [(cells, e.output) for e in examples if (cells := cells_of(e.input, self._columns))]
        return learn_rule(pairs, self._columns) if pairs else None


def _form(output: str) -> str:
    """`a-999` for `BLK-482`."""
    return _DIGIT.sub("9", _LETTERS.sub("a", output))
