"""Turning questions into the requests that one model takes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import product

from styleicl.console import count, first_few, log
from styleicl.episodes.episode import Episode
from styleicl.errors import InputError
from styleicl.evaluation.questions import Question
from styleicl.models.interface import Backend, Request
from styleicl.models.likelihood import Option, options_of
from styleicl.prompts.context import fit_to_context
from styleicl.prompts.templates import PromptFormat, Template, escape
from styleicl.settings.commands import EvalSettings

LENGTH_MARGIN = 6  # tokens beyond a task's longest styled output


@dataclass(frozen=True)
class Instance:
    """A question as one model is asked it."""

    number: int
    question: Question
    episode: Episode  # with as many demonstrations as fit
    request: Request
    options: Sequence[Option]  # if any, they are scored in place of the request
    escaped: bool  # whether the answer's line breaks come as `\n`
    template: str  # its name or pattern
    prompt_of: Callable[[Episode], str]

    @property
    def requests(self) -> list[Request]:
        scored = [part for each in self.options for part in (each.evidence, each.bias) if part]
        return scored or [self.request]


def templates(settings: EvalSettings) -> Sequence[PromptFormat | None]:
    """None stands for each model's own."""
    return settings.template or [None]


def label_of(template: PromptFormat) -> str:
    """A pattern that was given no name stands for itself."""
    if isinstance(template, Template) and template.name == Template.name:
        return escape(template.pattern)
    return template.name


def evaluation_template(
    backend: Backend, asked: PromptFormat | None, *, escape_line_breaks: bool = False
) -> PromptFormat:
    """Chat turns keep their line breaks, unless `train` has taught the model escaped ones."""
    template = backend.template(asked)
    taught = backend.prompt_format.get("template") == template.name
    return template if escape_line_breaks or taught else template.with_real_line_breaks()


def build_instances(
    questions: Sequence[Question], backend: Backend, settings: EvalSettings
) -> list[Instance]:
    """The questions that this model can be asked. Those left out are named."""
    limits = _generation_limits(questions, backend)
    inapplicable = _unwritable_probes(questions, backend)
    template_for = cache(
        partial(evaluation_template, backend, escape_line_breaks=settings.escape_line_breaks)
    )
    multiline = {
        task.name
        for task in {id(q.episode.task): q.episode.task for q in questions}.values()
        if any("\n" in answer for example in task.examples for answer in example.answers)
    }
    scoring, instances = settings.scoring, []
    too_long: dict[str, None] = {}
    fit = _fit_nearest if settings.select == "nearest" else fit_to_context
    asked = templates(settings)
    for number, (one, question) in enumerate(product(asked, questions)):
        probe, episode = question.probe, question.episode
        if probe.name in inapplicable or (probe.template and one is not asked[0]):
            continue
        template = template_for(probe.template or one)
        wanted = settings.max_new_tokens or limits[probe.name, episode.task.name]
        limit = min(wanted, backend.max_length // 2)
        if fitted := fit(episode, template, backend, limit):
            shown, prompt = fitted
            draft = template.completion(episode.query.output)
            runs_on = not template.escapes and episode.task.name in multiline
            request = Request(prompt, limit, draft, multiline=runs_on)
            options = options_of(shown, template, scoring) if scoring != "generate" else ()
            how = (template.escapes, label_of(template), template.prompt)
            instances.append(Instance(number, question, shown, request, options, *how))
        else:
            too_long[f"{episode.query.input[:30]!r} in {episode.task.name}"] = None

    room = f"the {backend.max_length:,} tokens of {backend.name}"
    if not instances and too_long:
        raise InputError(f"No query fits {room}: {first_few(too_long)}. Shorten the inputs.")
    if not instances:
        raise InputError(f"None of these probes applies to {backend.name} on these tasks.")
    if too_long:
        rows = count(len(too_long), "row")
        log.warning("Leaving out %s too long for %s: %s.", rows, room, first_few(too_long))
    if shortened := sum(each.episode != each.question.episode for each in instances):
        log.warning("Dropped demonstrations from %s to fit %s.", count(shortened, "prompt"), room)
    return instances


def _fit_nearest(
    episode: Episode, template: PromptFormat, backend: Backend, limit: int
) -> tuple[Episode, str] | None:
    """Retrieved demonstrations end with the nearest, so those at the start are dropped."""
    for first in range(len(episode.demonstrations) + 1):
        shorter = replace(episode, demonstrations=episode.demonstrations[first:])
        if backend.fits(prompt := template.prompt(shorter), limit):
            return shorter, prompt
    return None


def _generation_limits(
    questions: Sequence[Question], backend: Backend
) -> dict[tuple[str, str], int]:
    """By probe and task, so that a limit does not give the length of one answer away."""
    length = cache(lambda output: backend.count_tokens(f" {escape(output)}"))
    limits: dict[tuple[str, str], int] = defaultdict(int)
    for question in questions:
        episode = question.episode
        outputs = [*episode.query.answers, *episode.query.options]
        outputs += [shown.output for shown in episode.demonstrations]
        key = (question.probe.name, episode.task.name)
        limits[key] = max(limits[key], *(length(output) + LENGTH_MARGIN for output in outputs))
    return limits


def _unwritable_probes(questions: Sequence[Question], backend: Backend) -> set[str]:
    expected = defaultdict(list)
    for question in questions:
        expected[question.probe.name].append(escape(question.episode.query.output))
    unwritable = [
        probe
        for probe, outputs in expected.items()
        if sum(backend.can_write(outputs)) < len(outputs) / 2
    ]
    if unwritable:
        log.warning(
            "Not applicable to %s, whose tokenizer cannot write most of the outputs: %s.",
            backend.name,
            ", ".join(unwritable),
        )
    return set(unwritable)
