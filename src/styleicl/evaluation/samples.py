"""A model's answers, scored."""

from collections.abc import Mapping
from dataclasses import dataclass

from styleicl.evaluation.metrics import Miss, classify, matches_after_nfkc
from styleicl.evaluation.partial_credit import Measure, partial_credit
from styleicl.evaluation.requests import Instance
from styleicl.models.interface import Answer, Request
from styleicl.prompts.templates import escape, unescape


@dataclass(frozen=True, kw_only=True)
class Sample:
    """A line of `samples.jsonl`."""

    question: int  # the same for every model
    task: str
    family: str
    category: str
    probe: str
    shots: int
    shots_used: int
    input: str
    prompt: str
    max_new_tokens: int
    expected: str
    also_accepted: tuple[str, ...]
    prediction: str
    raw: str
    correct: bool
    correct_nfkc: bool
    error: Miss | None
    metrics: dict[str, float]  # from 0 to 1
    multi_token: bool | None
    # Where a probe changes the labels: the share of demonstrations that show the expected one.
    chance: float | None
    # Where options are scored: each one's score, and the right and the chosen one, unstyled.
    option_scores: dict[str, float] | None
    labels: tuple[str, str] | None
    notes: tuple[str, ...] = ()
    template: str = ""
    draw: str = ""  # a task's queries of one draw have the same demonstrations and symbols

    @property
    def answerable(self) -> bool:
        return bool(self.chance)


def score_instance(
    instance: Instance, answers: Mapping[Request, Answer], measures: Mapping[str, Measure]
) -> Sample:
    episode, probe = instance.episode, instance.question.probe
    request, scores, labels = instance.request, None, None
    if instance.options:
        scores = {option.text: option.score(answers) for option in instance.options}
        chosen = max(instance.options, key=lambda option: scores[option.text])
        text = escape(chosen.text) if instance.escaped else chosen.text
        request, answer = chosen.evidence, Answer(text, True, scores[chosen.text])
        unstyled = episode.reference.options[episode.query.options.index(chosen.text)]
        right = unstyled if chosen.text in episode.query.answers else episode.reference.output
        labels = (right, unstyled)
    else:
        answer = answers[request]

    prediction = unescape(answer.text.strip()) if instance.escaped else answer.text.strip()
    miss = classify(prediction, episode, stopped=answer.stopped, recognises=probe.style.recognises)
    showing = [shown.output in episode.query.answers for shown in episode.demonstrations]
    return Sample(
        question=instance.number,
        task=episode.task.name,
        family=episode.task.group,
        category=episode.task.category,
        probe=probe.name,
        shots=len(instance.question.episode.demonstrations),
        shots_used=len(episode.demonstrations),
        input=episode.query.input,
        prompt=request.prompt,
        max_new_tokens=request.max_new_tokens,
        expected=episode.query.output,
        also_accepted=episode.query.alternatives,
        prediction=prediction,
        raw=answer.text,
        correct=miss is None,
        correct_nfkc=answer.stopped and matches_after_nfkc(prediction, episode),
        error=miss,
        metrics=partial_credit(prediction, episode, probe, measures, stopped=answer.stopped),
        multi_token=instance.question.multi_token,
        chance=sum(showing) / max(1, len(showing)) if probe.kind == "labels" else None,
        option_scores=scores,
        labels=labels,
        notes=tuple(answer.notes),
        template=instance.template,
        draw=episode.draw,
    )
