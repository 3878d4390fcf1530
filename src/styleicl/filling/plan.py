"""Which predictor answers which rows. A plan is plain data, and fitting one loads no model."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from styleicl.errors import InputError
from styleicl.filling.check import Check
from styleicl.filling.examples import Examples, read_examples
from styleicl.filling.inputs import sample_of
from styleicl.filling.predictors.model.guards import Pattern
from styleicl.filling.predictors.rule import RulePredictor
from styleicl.filling.progress import Progress
from styleicl.settings.commands import FillerSettings
from styleicl.tasks.language import detect_language, language_code
from styleicl.tasks.task import Example, Task

ROWS_SEEN = 2000  # of those to fill, by the rule


@dataclass(frozen=True)
class Fallback:
    """What the check chose for the rows that the rule is not sure of."""

    predictor: str  # by its name
    offset: float  # of its confidence, in log odds
    check: Check


@dataclass(frozen=True)
class Plan:
    """A row that was typed gets its typed answer. The rule comes next, and then the fallback."""

    columns: tuple[str, ...]
    task: Task
    settings: FillerSettings
    copy_confidence: float  # that a row with a typed row's input has its output too
    rule: RulePredictor | None = None
    fallback: Fallback | None = None  # None until a row needs it


def plan_for(given: Examples, settings: FillerSettings) -> Plan:
    """The examples, read and found to agree with the settings. Nothing is fitted yet."""
    columns, examples, agreement = read_examples(given, settings.blank)
    instruction = settings.instruction or ""
    if not (examples or instruction or settings.labels):
        raise InputError(
            "There are no examples. Give a few pairs of input and output, or else an "
            "instruction or labels."
        )
    labels = tuple("" if label == settings.blank else label for label in settings.labels)
    settings = settings.model_copy(update={"labels": labels})
    _refuse_strays({example.output for example in examples} - {""}, settings)
    sample = examples or [Example(instruction, " ".join(labels))]
    language = language_code(settings.language or detect_language(instruction, sample))
    task = Task(
        name="the examples", examples=tuple(examples), instruction=instruction, language=language
    )
    if labels and "" not in labels and not all(example.output for example in examples):
        settings = settings.model_copy(update={"labels": (*labels, "")})
    return Plan(columns, task, settings, agreement)


def with_rule(plan: Plan, rows: Iterable[str], progress: Progress | None) -> Plan:
    """If there is one. `rows` are the inputs to fill, of which the rule sees a sample."""
    predictor, examples = plan.settings.predictor, plan.task.examples
    if predictor not in ("auto", "rule") or not examples:
        return plan
    allowed, sample = partial(allows, plan.settings), sample_of(rows, ROWS_SEEN)
    found = RulePredictor(examples, plan.columns, allowed, progress, sample)
    doubted = predictor == "auto" and found.coincidental
    return replace(plan, rule=found) if found.rule and not doubted else plan


def allows(settings: FillerSettings, output: str) -> bool:
    if output and settings.labels and output not in settings.labels:
        return False
    return not (output and settings.pattern) or Pattern(settings.pattern).allows("", output)


def _refuse_strays(outputs: set[str], settings: FillerSettings) -> None:
    if strays := settings.labels and sorted(outputs - set(settings.labels)):
        raise InputError(
            f"The example output {strays[0]!r} is not among --labels. Add it, or correct it."
        )
    for output in sorted((outputs | set(settings.labels)) - {""}):
        if not allows(settings, output):
            raise InputError(
                f"The output {output!r} does not match --pattern. Widen that, or correct it."
            )
