"""A model's answers under constraints: labels are scored, and the rest is written and judged."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from styleicl.console import log
from styleicl.filling import calibration
from styleicl.filling.predictors.interface import Estimate
from styleicl.filling.predictors.model.constraints import Affixes
from styleicl.filling.predictors.model.guards import Guard
from styleicl.models.interface import REFUSED, TOO_LONG, Answer, Model, Request
from styleicl.prompts.templates import PromptFormat, unescape

MAX_SCORED = 100  # replacements for one refused answer
MIN_LIKENESS = 0.75  # of a replacement to what a server wrote
SERVED, SERVED_AND_REPLACED = 0.75, 0.5  # with no logprobs from a server; the check corrects these


@dataclass(frozen=True)
class Question:
    text: str
    request: Request
    affixes: Affixes
    guards: Sequence[Guard] = ()
    options: Sequence[str] = ()  # if there are any, the likeliest is the answer


@dataclass(frozen=True)
class Answerer:
    model: Model
    template: PromptFormat
    can_score: bool
    _noted: set[str] = field(default_factory=set)

    def answer(self, questions: Sequence[Question]) -> list[Estimate]:
        free = [question.request for question in questions if not question.options]
        written = iter(self.model.generate(free) if free else ())
        found = [q if q.options else self._judged(q, next(written)) for q in questions]
        asked = [
            (question.request.prompt, self.template.completion(question.affixes.inside(option)))
            for question in found
            if isinstance(question, Question)
            for option in question.options
        ]
        scores = iter(self.model.score(asked) if asked else ())
        return [
            _likeliest({option: next(scores) for option in each.options}, bool(first.options))
            if isinstance(each, Question)
            else each
            for first, each in zip(questions, found, strict=True)
        ]

    def _judged(self, question: Question, answer: Answer) -> Estimate | Question:
        """The answer if the guards allow it, or else the choice among those that they do."""
        if REFUSED in answer.notes:
            return Estimate(None, note="the server refused the request")
        if TOO_LONG in answer.notes:
            return Estimate(None, note="too long for the model")
        for note in [note for note in answer.notes if note not in self._noted]:
            self._noted.add(note)
            log.info("%s", note)
        text, affixes, guards = question.text, question.affixes, question.guards
        inside = affixes.without_repeat(unescape(answer.text.strip()))
        output = affixes.around(inside)
        refusing = [guard for guard in guards if not guard.allows(text, output)]
        if answer.stopped and inside and not refusing:
            known = self.can_score or answer.log_probability < 0
            return Estimate(output, _written(answer.log_probability) if known else SERVED)

        offered = dict.fromkeys(c for guard in refusing for c in guard.candidates(text, output))
        likeness = {
            other: SequenceMatcher(None, other.casefold(), output.casefold()[:200]).ratio()
            for other in offered
            if all(guard.allows(text, other) for guard in guards)
        }
        closest = sorted(likeness, key=likeness.__getitem__, reverse=True)[:MAX_SCORED]
        if closest and self.can_score:
            return replace(question, options=closest)
        if closest and likeness[closest[0]] >= MIN_LIKENESS:
            sure = _written(answer.log_probability) if answer.log_probability < 0 else SERVED
            tidied = likeness[closest[0]] > 0.9
            return Estimate(closest[0], sure if tidied else min(sure, SERVED_AND_REPLACED))
        if not answer.stopped:
            return Estimate(None, note="the model's answer did not end")
        return Estimate(None, note=refusing[0].note if inside else "the model's answer was empty")


def _written(log_probability: float) -> float:
    return calibration.chance(calibration.WRITTEN, [calibration.logit(math.exp(log_probability))])


def _likeliest(scores: dict[str, float], closed: bool) -> Estimate:
    """Replacements for a refused answer are not `closed`: the right one may not be among them."""
    best = max(scores, key=scores.__getitem__)
    odds = {option: math.exp(score - scores[best]) for option, score in scores.items()}
    shares = {option: value / sum(odds.values()) for option, value in odds.items()}
    if not closed:
        return Estimate(best, _written((scores[best] + math.log(shares[best])) / 2))
    confidence = calibration.chance(calibration.CHOSEN, [calibration.logit(shares[best])])
    return Estimate(best, confidence, shares=shares)
