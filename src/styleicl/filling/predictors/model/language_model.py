"""A language model that is shown the examples, under output constraints."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from dataclasses import replace
from functools import cached_property

from styleicl.console import log
from styleicl.episodes.neighbours import Neighbours
from styleicl.errors import InputError
from styleicl.filling.loading import Models
from styleicl.filling.predictors.interface import Estimate, HeldOut
from styleicl.filling.predictors.model.answering import Answerer, Question
from styleicl.filling.predictors.model.constraints import (
    Affixes,
    OutputConstraints,
    find_affixes,
    find_labels,
)
from styleicl.filling.predictors.model.guards import AmongLabels, Guard, Pattern, find_copying
from styleicl.filling.predictors.model.prompter import Prompter
from styleicl.filling.progress import Progress, stage
from styleicl.models.suitability import unwritable_examples
from styleicl.settings.commands import FillerSettings
from styleicl.tasks.task import NOTHING, Example, Task

MAX_SCORED_LABELS = 20  # with more, writing one is cheaper than scoring all
CHECKED_TOGETHER = 10
NA = NOTHING[0]


class LanguageModelPredictor:
    name = "the model"

    def __init__(
        self, task: Task, models: Models, settings: FillerSettings, progress: Progress | None
    ) -> None:
        self._models, self._settings, self._progress = models, settings, progress
        if progress is not None:
            progress("Loading the model", 0, 0)
        backend = models.backend
        self._tokens = backend.tokens
        # A model cannot tell an empty answer from none, so it reads and writes a word for blank.
        outputs = {*settings.labels, *(example.output for example in task.examples)}
        self._blank = (settings.blank if NA in outputs else NA) if "" in outputs else None
        self._knows_na = any(NA in text for text in (*outputs, task.instruction, self._blank or ""))
        self._originals = {replace(e, output=self._worded(e.output)): e for e in task.examples}
        self._examples = examples = tuple(self._originals)
        task = replace(task, examples=examples)
        if examples:
            unwritable_examples(backend, [task], then="Expect wrong answers for such rows.")
        self._prompter = prompter = Prompter(task, backend, settings, self._neighbours)
        if examples and not prompter.shown:
            raise InputError("No example fits the prompt. Shorten them, or raise --example-tokens.")
        if len(prompter.shown) < len(examples) and not prompter.by_row:
            log.info(
                "Showing the model %d varied examples of %d. --select nearest is slower, and "
                "chooses among all of them for each row.",
                *(len(prompter.shown), len(examples)),
            )
        self._answerer = Answerer(models.model, prompter.template, bool(self._tokens))

        labels = tuple(map(self._worded, settings.labels))
        affixes = Affixes()
        if settings.aids:
            affixes, labels = find_affixes(examples), labels or find_labels(examples)
        suits = all(affixes.around(affixes.inside(label)) == label for label in labels)
        self.constraints = OutputConstraints(affixes if suits else Affixes(), labels)

    @property
    def method(self) -> str:
        return self.constraints.describe()

    def without_affixes(self) -> "LanguageModelPredictor":
        """They may be an accident of a few examples, or hide a hint from the model."""
        other = copy(self)
        other.name = "the model without the frame"
        other.constraints = replace(self.constraints, affixes=Affixes())
        for cached in ("held_out", "_guards"):
            vars(other).pop(cached, None)
        return other

    def predict(self, inputs: Sequence[str]) -> list[Estimate]:
        labels = self.constraints.labels
        return self._ask([self._question(text, labels, self._guards) for text in inputs])

    def choose(self, asked: Sequence[tuple[str, Sequence[str]]]) -> list[Estimate]:
        """For each input, the likeliest of the given outputs."""
        return self._ask(
            [
                self._question(text, tuple(map(self._worded, options)), (), among_rules=True)
                for text, options in asked
            ]
        )

    @cached_property
    def held_out(self) -> HeldOut:
        hidden = [] if self._settings.skip_check else self._prompter.hidden
        found: list[Estimate] = []
        if hidden:
            total = len(hidden)
            with stage(
                self._progress, "Checking the model", total=total, unit="examples"
            ) as report:
                for start in range(0, total, CHECKED_TOGETHER):
                    some = hidden[start : start + CHECKED_TOGETHER]
                    found += self._ask([self._unaware_of(example) for example in some])
                    report(len(found))
        return {self._originals[e]: estimate for e, estimate in zip(hidden, found, strict=True)}

    def _unaware_of(self, hidden: Example) -> Question | Estimate:
        """Without a label or a constant that only the hidden example has."""
        others = [example for example in self._examples if example is not hidden]
        known = {*map(self._worded, self._settings.labels), *(e.output for e in others)}
        labels = tuple(label for label in self.constraints.labels if label in known)
        question = self._question(hidden.input, labels, self._guards_from(others))
        if isinstance(question, Estimate):
            return question
        draft = self._prompter.template.completion(question.affixes.inside(hidden.output))
        return replace(question, request=replace(question.request, draft=draft))

    @cached_property
    def _guards(self) -> list[Guard]:
        return self._guards_from(self._examples)

    def _guards_from(self, examples: Sequence[Example]) -> list[Guard]:
        copies = self._settings.aids and not self.constraints.labels
        guards = find_copying(examples, self.constraints.affixes) if copies else []
        pattern = self._settings.pattern
        return [*guards, Pattern(pattern, self._blank)] if pattern else guards

    def _question(
        self, text: str, labels: tuple[str, ...], guards: Sequence[Guard], among_rules: bool = False
    ) -> Question | Estimate:
        if self._tokens and not self._tokens.can_read(text):
            return Estimate(None, note="the model's tokenizer cannot read the input")
        affixes = self.constraints.affixes
        if not affixes.suits(text) or any(affixes.around(affixes.inside(x)) != x for x in labels):
            affixes = Affixes()
        scored = bool(self._tokens) and len(labels) <= MAX_SCORED_LABELS
        unseen = set(self._settings.labels) - {example.output for example in self._examples}
        listed = not among_rules and (unseen or not self._tokens)
        request = self._prompter.request(text, affixes, labels if listed else ())
        if request is None:
            return Estimate(None, note="too long for the model")
        if labels and not scored:
            return Question(text, request, affixes, [*guards, AmongLabels(labels)])
        return Question(text, request, affixes, guards, labels)

    def _ask(self, asked: Sequence[Question | Estimate]) -> list[Estimate]:
        questions = [each for each in asked if isinstance(each, Question)]
        size, answers = self._settings.batch_size, []
        with self._advice():
            for start in range(0, len(questions), size):
                answers += self._answerer.answer(questions[start : start + size])
        answered = map(self._unworded, answers)
        return [next(answered) if isinstance(each, Question) else each for each in asked]

    def _advice(self) -> AbstractContextManager[None]:
        if not self._tokens:
            return nullcontext()
        from styleicl.models.hardware import advice_on_out_of_memory

        return advice_on_out_of_memory("Run the same command with a smaller --batch-size.")

    def _worded(self, output: str) -> str:
        return output or self._blank or ""

    def _unworded(self, estimate: Estimate) -> Estimate:
        if not self._knows_na and self.constraints.affixes.inside(estimate.output or "") == NA:
            return Estimate(None, note="the model found no answer")
        if self._blank is None:
            return estimate
        shares = {"" if o == self._blank else o: share for o, share in estimate.shares.items()}
        output = "" if estimate.output == self._blank else estimate.output
        return replace(estimate, output=output, shares=shares)

    def _neighbours(self) -> Neighbours:
        try:
            embedder = self._models.embedder([example.input for example in self._examples])
        except InputError as error:
            log.warning("%s Until then, the nearest examples are found by their words.", error)
            return Neighbours(self._examples)
        return Neighbours(self._examples, embedder)
