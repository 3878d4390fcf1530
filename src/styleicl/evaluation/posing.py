"""Putting questions into the form that one model takes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from styleicl.episodes import Episode
from styleicl.errors import InputError, count, first_few, log
from styleicl.evaluation.likelihood import Option, options_of
from styleicl.evaluation.questions import Question
from styleicl.models.interface import Request
from styleicl.models.loading import Source
from styleicl.prompts import PromptFormat, escape
from styleicl.settings.base import Scoring

LENGTH_MARGIN = 6  # tokens beyond a task's longest styled output


@dataclass(frozen=True)
class Posed:
    number: int
    question: Question
    episode: Episode  # with as many demonstrations as fit
    request: Request
    options: Sequence[Option]  # if any, they are scored in place of the request

    @property
    def requests(self) -> list[Request]:
        scored = [part for each in self.options for part in (each.evidence, each.bias) if part]
        return scored or [self.request]


def pose(
    questions: Sequence[Question], source: Source, own_template: PromptFormat, scoring: Scoring
) -> list[Posed]:
    """The questions that this model can be asked. Those left out are named."""
    limits = _generation_limits(questions, source)
    inapplicable = _unwritable_probes(questions, source)
    posed = []
    too_long: dict[str, None] = {}
    for number, question in enumerate(questions):
        probe, episode = question.probe, question.episode
        if probe.name in inapplicable:
            continue
        template = source.template(probe.template) if probe.template else own_template
        limit = min(limits[probe.name, episode.task.name], source.max_length // 2)
        if fitted := template.shorten(episode, partial(source.fits, answer_tokens=limit)):
            draft = template.completion(episode.query.output)
            options = options_of(fitted, template, scoring) if scoring != "generate" else ()
            request = Request(template.prompt(fitted), limit, draft)
            posed.append(Posed(number, question, fitted, request, options))
        else:
            too_long[f"{episode.query.input[:30]!r} in {episode.task.name}"] = None

    room = f"the {source.max_length:,} tokens of {source.name}"
    if not posed and too_long:
        raise InputError(f"No query fits {room}: {first_few(too_long)}. Shorten the inputs.")
    if not posed:
        raise InputError(f"None of these probes applies to {source.name} on these tasks.")
    if too_long:
        rows = count(len(too_long), "row")
        log.warning("Leaving out %s too long for %s: %s.", rows, room, first_few(too_long))
    if shortened := sum(each.episode != each.question.episode for each in posed):
        log.warning("Dropped demonstrations from %s to fit %s.", count(shortened, "prompt"), room)
    return posed


def _generation_limits(questions: Sequence[Question], source: Source) -> dict[tuple[str, str], int]:
    """By probe and task, so that a limit does not give the length of one answer away."""
    length = cache(lambda output: source.count_tokens(f" {escape(output)}"))
    limits: dict[tuple[str, str], int] = defaultdict(int)
    for question in questions:
        episode = question.episode
        outputs = [*episode.query.answers, *episode.query.options]
        outputs += [shown.output for shown in episode.demonstrations]
        key = (question.probe.name, episode.task.name)
        limits[key] = max(limits[key], *(length(output) + LENGTH_MARGIN for output in outputs))
    return limits


def _unwritable_probes(questions: Sequence[Question], source: Source) -> set[str]:
    expected = defaultdict(list)
    for question in questions:
        expected[question.probe.name].append(escape(question.episode.query.output))
    unwritable = [
        probe
        for probe, outputs in expected.items()
        if sum(source.can_write(outputs)) < len(outputs) / 2
    ]
    if unwritable:
        log.warning(
            "Not applicable to %s, whose tokenizer cannot write most of the outputs: %s.",
            source.name,
            ", ".join(unwritable),
        )
    return set(unwritable)
