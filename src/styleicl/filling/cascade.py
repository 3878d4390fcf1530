"""Running a plan: the rule first, and then the chosen predictor for the rows that are left."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from styleicl.console import log
from styleicl.episodes.neighbours import Neighbours
from styleicl.filling.calibration import MOST, logit, shifted, sigmoid
from styleicl.filling.check import Check, merit, score_of, unflattered
from styleicl.filling.choosing import Choice, choose, chosen_before
from styleicl.filling.loading import Models
from styleicl.filling.plan import Fallback, Plan
from styleicl.filling.predictors.interface import Estimate, Prediction
from styleicl.filling.predictors.rule import NO_FIT, SURE, TIE_FIRST
from styleicl.filling.progress import Progress
from styleicl.tasks.task import Example

AGREEMENT = 1.0  # log odds that it adds when two predictors write the same
MOST_AFTER_A_TIE = 0.85
MOST_AMONG_POOR_RULES = 0.7  # all may be wrong, so the model must also be asked freely


class Cascade:
    """Inputs are texts as `input_of` makes them."""

    def __init__(self, plan: Plan, models: Models, progress: Progress | None) -> None:
        self.plan, self.models, self._progress = plan, models, progress
        self._task, self._settings = plan.task, plan.settings
        self._typed = {example.input: example for example in plan.task.examples}

    @cached_property
    def choice(self) -> Choice:
        """Asking for this loads a model, and adds the fallback to the plan."""
        given = self._task, self.models, self._settings, self._progress
        if fallback := self._fallback:
            return chosen_before(fallback.predictor, fallback.offset, *given)
        if self.plan.fallback:
            log.warning(
                "The plan was checked with %s, and is now checked with %s. --model chooses.",
                *(self.plan.fallback.models, self.models.name),
            )
        choice = choose(*given)
        name, check = choice.chosen.name, self._check(choice)
        fallback = Fallback(name, choice.offset, self.models.name, check)
        self.plan = replace(self.plan, fallback=fallback)
        return choice

    def describe(self) -> str | None:
        """The rule in words."""
        return self.plan.describe()

    def guess(self, text: str) -> Prediction:
        """The best answer that takes no model, however unsure it is."""
        return self._known(text) or self.plan.estimate(text)

    def without_model(self, text: str) -> Prediction | None:
        """The final answer, if it takes no model."""
        found = self.guess(text)
        final = found.confidence >= SURE or self.plan.is_exact
        return found if final or not text or text in self._typed else None

    def predict(self, inputs: Sequence[str]) -> list[Prediction]:
        """Equal inputs are computed once."""
        known = {text: found for text in inputs if (found := self._known(text))}
        new = [text for text in dict.fromkeys(inputs) if text not in known]
        for text, found in zip(new, self._estimates(new), strict=True):
            known[text] = Prediction(found.output, found.confidence, found.note)
        return [known[text] for text in inputs]

    def check(self, *, beyond_the_rule: bool | None = None) -> Check:
        """By default, the fallback is checked unless the rule is sure of most examples."""
        if beyond_the_rule is None:
            beyond_the_rule = not self.plan.trusted
        if beyond_the_rule and not self.plan.is_exact:
            check = self._fallback.check if self._fallback else self._check(self.choice)
        else:
            check = self.plan.check or self._check(None)
            self.plan = replace(self.plan, check=check)
        return replace(check, rule=self.describe())  # so that what is shown is what runs

    def checked_plan(self) -> Plan:
        """The plan as it is saved. This loads no model."""
        self.check(beyond_the_rule=False)
        return self.plan

    @property
    def _fallback(self) -> Fallback | None:
        """An earlier choice holds only for the models that it was made with."""
        fallback = self.plan.fallback
        return fallback if fallback and fallback.models == self.models.name else None

    def _known(self, text: str) -> Prediction | None:
        if example := self._typed.get(text):
            confidence = min(self.plan.copy_confidence, 1 / len(example.answers))
            return Prediction(example.output, confidence)
        return None if text else Prediction(None, note="the input is empty")

    def _estimates(self, inputs: Sequence[str]) -> list[Estimate]:
        found = {text: self.plan.estimate(text) for text in inputs}
        unsure = [text for text in found if found[text].confidence < SURE]
        if unsure and not self.plan.is_exact:
            ties = [(text, [*found[text].shares]) for text in unsure if found[text].shares]
            if ties and (model := self.choice.model):
                for (text, _), picked in zip(ties, model.choose(ties), strict=True):
                    found[text] = _settled(found[text], picked, self.plan.trusted)
                unsure = [text for text in unsure if found[text].confidence < SURE]
            for text, other in zip(unsure, self.choice.chosen.predict(unsure), strict=True):
                found[text] = _merged(found[text], self._calibrated(other))
        return [found[text] for text in inputs]

    def _check(self, choice: Choice | None) -> Check:
        rule, ruled = self.plan.rule or self.plan.lookup, self.plan.held_out
        name, method = ("the lookup", "by lookup") if self.plan.lookup else ("the rule", "by rule")
        if choice is None:
            if not rule and len(self._task.examples) > 1:
                ruled = dict.fromkeys(self._task.examples, NO_FIT)
            final, scores = ruled, [score_of(name, ruled)]
            right = scores[0].right
        else:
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
            scores=tuple(score for score in scores if score.asked),
            missed=score_of(name, final).missed,
            skipped=self._settings.skip_check and not final,
        )

    def _calibrated(self, found: Estimate) -> Estimate:
        if found.output is None:
            return found
        # A row that a good rule is unsure of is unlike the examples on which the model did well.
        unusual = self.plan.trusted and not self._settings.base_url
        offset = min(self.choice.offset, 0) if unusual else self.choice.offset
        return replace(found, confidence=shifted(found.confidence, offset))

    def _right_by_copying(self, hidden: Sequence[Example]) -> int:
        outputs = [example.output for example in self._task.examples]
        if not hidden or len(set(outputs)) == len(outputs):
            return 0
        neighbours = Neighbours(self._task.examples)
        return sum(neighbours.nearest(e.input, 1)[0].output in e.answers for e in hidden)


def _settled(tie: Estimate, picked: Estimate, trusted: bool) -> Estimate:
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
    most = MOST_AFTER_A_TIE if trusted else MOST_AMONG_POOR_RULES
    return replace(tie, output=best, confidence=min(confidence, most))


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
