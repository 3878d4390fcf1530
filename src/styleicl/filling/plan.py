"""Which predictor answers which rows. A plan is plain data, and fitting one loads no model."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.filling.check import Check
from styleicl.filling.examples import Examples, read_examples
from styleicl.filling.inputs import sample_of
from styleicl.filling.predictors.interface import Estimate, HeldOut
from styleicl.filling.predictors.lookup.learning import learn_lookup
from styleicl.filling.predictors.lookup.lookup import Lookup
from styleicl.filling.predictors.lookup.reference import Reference
from styleicl.filling.predictors.model.guards import Pattern
from styleicl.filling.predictors.rule import NO_FIT, CheckedRule, RulePredictor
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
    models: str  # those that it was checked with
    check: Check


@dataclass(frozen=True)
class Plan:
    """A row that was typed gets its typed answer. The rule comes next, and then the fallback.

    A lookup takes the place of both, as no model knows what a reference table lacks.
    """

    columns: tuple[str, ...]
    task: Task
    settings: FillerSettings
    copy_confidence: float  # that a row with a typed row's input has its output too
    rule: CheckedRule | None = None
    lookup: Lookup | None = None
    held_out: HeldOut = field(default_factory=dict)  # by the rule or the lookup
    trusted: bool = False  # the rule is sure of most rows that are like the examples
    check: Check | None = None  # of the rule or the lookup alone; None until it is asked for
    fallback: Fallback | None = None  # None until a row needs it

    @property
    def is_exact(self) -> bool:
        """Whether no model is ever asked."""
        return self.lookup is not None or self.settings.predictor == "rule"

    def describe(self) -> str | None:
        if self.lookup:
            return self.lookup.describe()
        return self.rule.rule.describe() if self.rule else None

    def estimate(self, text: str) -> Estimate:
        """By the rule or the lookup."""
        if self.lookup is None:
            return self.rule.predict([text], self._allows)[0] if self.rule else NO_FIT
        found = self.lookup.estimate(text)
        if allows(self.settings, found.output or ""):
            return found
        return Estimate(None, note="--labels or --pattern forbids the reference table's answer")

    @cached_property
    def _allows(self) -> Callable[[str], bool] | None:
        limited = self.settings.labels or self.settings.pattern
        return partial(allows, self.settings) if limited else None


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
    if doubted or not found.rule:
        return plan
    return replace(plan, rule=found.checked, held_out=found.held_out, trusted=found.trusted)


def for_rows(plan: Plan, rows: Iterable[str]) -> Plan:
    """A loaded plan, for a table that may have another order of day and month, or decimal mark."""
    if plan.rule is None:
        return plan
    settled = replace(plan, rule=plan.rule.for_rows(sample_of(rows, ROWS_SEEN)))
    if settled.describe() != plan.describe():
        log.warning("These rows write dates or numbers in another way, so the rule is adapted.")
    return settled


def with_lookup(plan: Plan, reference: Reference, rows: Iterable[str]) -> Plan:
    if plan.settings.predictor not in ("auto", "rule"):
        raise InputError("--lookup takes every answer from its table. Leave --predictor out.")
    if not plan.task.examples:
        raise InputError("--lookup needs a typed row, which shows the key and the column.")
    sample = sample_of(rows, ROWS_SEEN)
    lookup, held_out = learn_lookup(plan.task.examples, plan.columns, reference, sample)
    return replace(plan, lookup=lookup, held_out=held_out)


def with_reference(plan: Plan, reference: Reference) -> Plan:
    """A loaded plan's lookup, in a newer reference table."""
    if plan.lookup is None:
        raise InputError("The plan looks nothing up. Leave --lookup out, or fit the plan with it.")
    return replace(plan, lookup=plan.lookup.in_table(reference))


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
