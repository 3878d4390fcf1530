"""Posing questions to one model, and marking its answers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from styleicl.episodes import Episode
from styleicl.errors import InputError, count, first_few, log
from styleicl.evaluation.marking import Miss, classify, matches_after_nfkc
from styleicl.evaluation.questions import Question
from styleicl.models.interface import Answer, Request
from styleicl.models.source import ModelSource
from styleicl.prompts import Template, completion, escape, unescape

LENGTH_MARGIN = 6  # tokens beyond a task's longest styled output


@dataclass(frozen=True)
class Posed:
    """A question as one model gets it."""

    number: int
    question: Question
    episode: Episode  # with as many demonstrations as fit
    request: Request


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
    answerable: bool | None
    multi_token: bool | None


def pose(questions: Sequence[Question], source: ModelSource, template: Template) -> list[Posed]:
    """The questions that this model can be asked. Those left out are named."""
    limits = _generation_limits(questions, source)
    inapplicable = _unwritable_probes(questions, source)
    posed = []
    too_long: dict[str, None] = {}
    for number, question in enumerate(questions):
        if question.probe.name in inapplicable:
            continue
        episode = question.episode
        limit = min(limits[question.probe.name, episode.task.name], source.max_length // 2)
        if fitted := template.shorten(episode, partial(source.fits, answer_tokens=limit)):
            request = Request(template.prompt(fitted), limit, completion(episode.query.output))
            posed.append(Posed(number, question, fitted, request))
        else:
            too_long[f"{episode.query.input[:30]!r} in {episode.task.name}"] = None

    room = f"the {source.max_length:,} tokens of {source.name}"
    if not posed and too_long:
        raise InputError(f"No query fits {room}: {first_few(too_long)}. Shorten the inputs.")
    if not posed:
        raise InputError(f"{source.name} can run none of these probes. Choose other --probes.")
    if too_long:
        rows = count(len(too_long), "row")
        log.warning("Leaving out %s too long for %s: %s.", rows, room, first_few(too_long))
    if shortened := sum(each.episode != each.question.episode for each in posed):
        log.warning("Dropped demonstrations from %s to fit %s.", count(shortened, "prompt"), room)
    return posed


def mark(posed: Sequence[Posed], answers: Mapping[Request, Answer]) -> list[Sample]:
    return [_sample(each, answers[each.request]) for each in posed]


def _sample(posed: Posed, answer: Answer) -> Sample:
    episode, question = posed.episode, posed.question
    prediction = unescape(answer.text.strip())
    miss = classify(prediction, episode, stopped=answer.stopped)
    return Sample(
        question=posed.number,
        task=episode.task.name,
        family=episode.task.group,
        category=episode.task.category,
        probe=question.probe.name,
        shots=len(question.episode.demonstrations),
        shots_used=len(episode.demonstrations),
        input=episode.query.input,
        prompt=posed.request.prompt,
        max_new_tokens=posed.request.max_new_tokens,
        expected=episode.query.output,
        also_accepted=episode.query.alternatives,
        prediction=prediction,
        raw=answer.text,
        correct=miss is None,
        correct_nfkc=answer.stopped and matches_after_nfkc(prediction, episode),
        error=miss,
        answerable=episode.answer_is_shown if question.probe.style.replaces_answer else None,
        multi_token=question.multi_token,
    )


def _generation_limits(
    questions: Sequence[Question], source: ModelSource
) -> dict[tuple[str, str], int]:
    """By probe and task, so that a limit does not give the length of one answer away."""
    length = cache(lambda output: len(source.tokens.encode(completion(output))))
    limits: dict[tuple[str, str], int] = defaultdict(int)
    for question in questions:
        episode = question.episode
        outputs = [*episode.query.answers, *(shown.output for shown in episode.demonstrations)]
        key = (question.probe.name, episode.task.name)
        limits[key] = max(limits[key], *(length(output) + LENGTH_MARGIN for output in outputs))
    return limits


def _unwritable_probes(questions: Sequence[Question], source: ModelSource) -> set[str]:
    expected = defaultdict(list)
    for question in questions:
        expected[question.probe.name].append(escape(question.episode.query.output))
    unwritable = [
        probe
        for probe, outputs in expected.items()
        if sum(source.tokens.can_write(outputs)) < len(outputs) / 2
    ]
    if unwritable:
        log.warning(
            "Not applicable to %s, whose tokenizer cannot write most of the outputs: %s.",
            *(source.name, ", ".join(unwritable)),
        )
    return set(unwritable)
