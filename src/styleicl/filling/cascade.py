"""The rule first, and then the chosen predictor for the rows that the rule is not sure of."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from styleicl.episodes.neighbours import Neighbours
from styleicl.filling.calibration import MOST, logit, shifted, sigmoid
from styleicl.filling.check import Check, merit, score_of, unflattered
from styleicl.filling.choosing import Choice, choose
from styleicl.filling.loading import Models
from styleicl.filling.predictors.interface import Estimate, HeldOut
from styleicl.filling.predictors.model.guards import Pattern
from styleicl.filling.predictors.rule import NO_FIT, SURE, TIE_FIRST, RulePredictor
from styleicl.filling.progress import Progress
from styleicl.settings.commands import FillerSettings
from styleicl.tasks.task import Example, Task

AGREEMENT = 1.0  # log odds that it adds when two predictors write the same
MOST_AFTER_A_TIE = 0.85


class Cascade:
    def __init__(
        self,
        task: Task,
        columns: Sequence[str],
        models: Models,
        settings: FillerSettings,
        progress: Progress | None,
    ) -> None:
        self._task, self._columns, self._models = task, columns, models
        self._settings, self._progress = settings, progress

    @cached_property
    def rule(self) -> RulePredictor | None:
        if self._settings.predictor not in ("auto", "rule") or not self._task.examples:
            return None
        found = RulePredictor(self._task.examples, self._columns, self._allows, self._progress)
        doubted = self._settings.predictor == "auto" and found.coincidental
        return found if found.rule and not doubted else None

    @cached_property
    def choice(self) -> Choice:
        """Asking for this loads a model."""
        return choose(self._task, self._models, self._settings, self._progress)

    def by_rule(self, text: str) -> Estimate | None:
        """The final answer, if it takes no model."""
        found = self.rule.predict([text])[0] if self.rule else NO_FIT
        return found if found.confidence >= SURE or self._settings.predictor == "rule" else None

    def predict(self, inputs: Sequence[str]) -> list[Estimate]:
        ruled = self.rule.predict(inputs) if self.rule else [NO_FIT] * len(inputs)
        found = dict(zip(inputs, ruled, strict=True))
        unsure = [text for text in found if found[text].confidence < SURE]
        if unsure and self._settings.predictor != "rule":
            ties = [(text, [*found[text].shares]) for text in unsure if found[text].shares]
            if ties and (model := self.choice.model):
                for (text, _), picked in zip(ties, model.choose(ties), strict=True):
                    found[text] = _settled(found[text], picked)
                unsure = [text for text in unsure if found[text].confidence < SURE]
            for text, other in zip(unsure, self.choice.chosen.predict(unsure), strict=True):
                found[text] = _merged(found[text], self._calibrated(other))
        return [found[text] for text in inputs]

    def check(self, *, beyond_the_rule: bool) -> Check:
        rule = self.rule
        words = rule.rule.describe() if rule and rule.rule else None
        ruled: HeldOut = rule.held_out if rule else {}
        name, method = "the rule", "by rule"
        if self._settings.predictor == "rule" or not beyond_the_rule:
            if not rule and len(self._task.examples) > 1:
                ruled = dict.fromkeys(self._task.examples, NO_FIT)
            final, scores = ruled, [score_of(name, ruled)]
            right = scores[0].right
        else:
            choice = self.choice
            name, method = (
                "the rule, and then " * bool(rule) + choice.chosen.name,
                choice.chosen.method,
            )
            plans = [
                {e: _merged(ruled.get(e, NO_FIT), each.held_out[e]) for e in choice.hidden}
                for each in choice.tried
            ]
            final = plans[choice.tried.index(choice.chosen)]
            scores = [score_of("the rule", ruled)] + [
                score_of(each.name, {e: each.held_out[e] for e in final}) for each in choice.tried
            ]
            merits = [[merit(each.held_out[e], e) for e in final] for each in choice.tried]
            hits = [[plan[e].output in e.answers for e in final] for plan in plans]
            right = unflattered(merits, hits) if final else 0
        return Check(
            asked=len(final),
            right=right,
            right_by_copying=self._right_by_copying(list(final)),
            method=method,
            predictor=name,
            rule=words,
            scores=tuple(score for score in scores if score.asked),
            missed=score_of(name, final).missed,
            skipped=self._settings.skip_check and not final,
        )

    def _calibrated(self, found: Estimate) -> Estimate:
        if found.output is None:
            return found
        # A row that a good rule is unsure of is unlike the examples on which the model did well.
        unusual = self.rule and self.rule.trusted and not self._settings.base_url
        offset = min(self.choice.offset, 0) if unusual else self.choice.offset
        return replace(found, confidence=shifted(found.confidence, offset))

    def _allows(self, output: str) -> bool:
        labels, pattern = self._settings.labels, self._settings.pattern
        if output and labels and output not in labels:
            return False
        return not (output and pattern) or Pattern(pattern).allows("", output)

    def _right_by_copying(self, hidden: Sequence[Example]) -> int:
        outputs = [example.output for example in self._task.examples]
        if not hidden or len(set(outputs)) == len(outputs):
            return 0
        neighbours = Neighbours(self._task.examples)
        return sum(neighbours.nearest(e.input, 1)[0].output in e.answers for e in hidden)


def _settled(tie: Estimate, picked: Estimate) -> Estimate:
    """Of equally simple rules' answers, the one that the model favours."""
    if picked.output is None:
        return tie
    others = (1 - picked.confidence) / (len(tie.shares) - 1)
    odds = {
        output: share * (picked.confidence if output == picked.output else others)
        for output, share in tie.shares.items()
    }
    best = max(odds, key=odds.__getitem__)
    confidence = tie.confidence / TIE_FIRST * odds[best] / sum(odds.values())
    return replace(tie, output=best, confidence=min(confidence, MOST_AFTER_A_TIE))


def _merged(ruled: Estimate, other: Estimate) -> Estimate:
    if ruled.output is None:
        return other
    if ruled.confidence >= SURE or other.output is None:
        return ruled
    if ruled.output == other.output:
        both = sigmoid(logit(ruled.confidence) + logit(other.confidence) + AGREEMENT)
        return Estimate(ruled.output, min(both, MOST_AFTER_A_TIE if ruled.shares else MOST))
    loser, winner = sorted((other, ruled), key=lambda estimate: estimate.confidence)
    high, low = winner.confidence, loser.confidence
    return Estimate(winner.output, high * (1 - low) / (1 - high * low))  # at most one is right
