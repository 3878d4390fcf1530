"""`Filler`: takes examples once, and then predicts for any number of inputs."""

import os
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from styleicl.errors import InputError, log
from styleicl.filling.aids import Aids, find_frame, find_labels
from styleicl.filling.check import Check
from styleicl.filling.examples import merged_examples
from styleicl.filling.prompter import Prediction, Prompter
from styleicl.models.hardware import advice_on_out_of_memory
from styleicl.models.loading import load_model
from styleicl.models.source import ModelSource
from styleicl.models.suitability import unwritable_examples
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings
from styleicl.tasks.language import detect_language, language_code
from styleicl.tasks.task import Example, Task, tasks_hash

MAX_CHECKED = 30  # each costs a prompt of its own

Pairs = Mapping[str, str] | Iterable[tuple[str, str]]


class Filler:
    """Predicts outputs in the format of your examples.

    >>> filler = Filler({"Paris": "[geo] France;", "Lima": "[geo] Peru;", "Oslo": "[geo] Norway;"})
    >>> filler.predict(["Rome"])[0].output
    '[geo] Italy;'

    `options` are those of `styleicl fill` that concern the model, such as `instruction`, `labels`
    and `select`.
    """

    def __init__(
        self, examples: Pairs, model: str | os.PathLike[str] = DEFAULT_FILL_MODEL, **options: Any
    ) -> None:
        self._settings = FillerSettings.parse(options)
        task = self._task_of(examples)
        self._source = ModelSource(model, self._settings)
        self._refuse_unwritable(task)
        self._model = load_model(self._source, self._settings)
        self._learn(task)

    def with_examples(self, examples: Pairs, *, instruction: str | None = None) -> "Filler":
        """A filler for another job, which shares this one's loaded model."""
        other = object.__new__(Filler)
        other._settings = self._settings.model_copy(
            update={"instruction": instruction, "labels": ()}
        )
        other._source, other._model = self._source, self._model
        task = other._task_of(examples)
        other._refuse_unwritable(task)
        other._learn(task)
        return other

    def check(self) -> Check:
        """How well the model predicts each example from the others."""
        if len(self._task.examples) < 2:
            return Check(asked=0, right=0, right_by_copying=0, method=self._aids.describe())
        nearest = self._prompter.neighbours.nearest
        return Check(
            asked=len(self._hidden),
            right=self._right_with(self._aids),
            right_by_copying=sum(nearest(e.input, 1)[0].output in e.answers for e in self._hidden),
            method=self._aids.describe(),
        )

    def predict(self, inputs: Iterable[str]) -> list[Prediction]:
        """One prediction for each input. Equal inputs are computed once."""
        listed = list(inputs)
        if isinstance(inputs, str) or not all(isinstance(text, str) for text in listed):
            raise InputError('predict takes a list of texts, as in predict(["Rome"]).')
        texts = [text.strip() for text in listed]
        known = {text: found for text in texts if (found := self._without_model(text))}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        known.update(zip(new, self._ask([(text, self._aids) for text in new]), strict=True))
        return [known[text] for text in texts]

    def _fingerprint(self) -> str:
        """Equal for two fillers that would give the same answers."""
        settings = self._settings.model_dump_json(exclude={"batch_size", "device"})
        return f"{self._source.fingerprint()} {tasks_hash([self._task])} {settings}"

    def _task_of(self, pairs: Pairs) -> Task:
        examples = merged_examples(pairs.items() if isinstance(pairs, Mapping) else pairs)
        instruction, labels = self._settings.instruction or "", self._settings.labels
        if strays := labels and sorted({example.output for example in examples} - set(labels)):
            raise InputError(
                f"The example output {strays[0]!r} is not among --labels. Add it, or correct it."
            )
        language = self._settings.language or detect_language(instruction, examples)
        return Task(
            name="the examples",
            examples=tuple(examples),
            instruction=instruction,
            language=language_code(language),
        )

    def _refuse_unwritable(self, task: Task) -> None:
        unwritable_examples(self._source, [task], then="Expect wrong answers for such rows.")

    def _learn(self, task: Task) -> None:
        self._task = task
        self._typed = {example.input: example for example in task.examples}
        self._hidden = random.Random(0).sample(task.examples, min(MAX_CHECKED, len(task.examples)))
        self._checked: dict[Aids, int] = {}
        self._prompter = Prompter(task, self._source, self._model, self._settings)
        shown = len(self._prompter.shown)
        if not shown:
            raise InputError("No example fits the prompt. Shorten them, or raise --example-tokens.")
        if shown < len(task.examples) and self._settings.select == "varied":
            log.info(
                "Showing the model %d varied examples of %d. --select nearest is slower, and "
                "chooses among all of them for each row.",
                *(shown, len(task.examples)),
            )

    @cached_property
    def _aids(self) -> Aids:
        """The most help that does no worse on the check."""
        given = self._settings.labels
        if not self._settings.aids:
            return Aids(labels=given)
        frame, labels = find_frame(self._task.examples), given or find_labels(self._task.examples)
        if not all(frame.around(frame.inside(label)) == label for label in labels):
            return Aids(labels=labels)
        candidates = [Aids(frame, labels), Aids(frame, given), Aids(labels=given)]
        best, *others = dict.fromkeys(candidates)
        for other in others:
            if self._right_with(best) < len(self._hidden):
                best = max(best, other, key=self._right_with)
        return best

    def _right_with(self, aids: Aids) -> int:
        if aids not in self._checked:
            asked = [(example.input, self._unaware_of(example, aids)) for example in self._hidden]
            pairs = zip(self._ask(asked), self._hidden, strict=True)
            self._checked[aids] = sum(found.output in example.answers for found, example in pairs)
        return self._checked[aids]

    def _unaware_of(self, hidden: Example, aids: Aids) -> Aids:
        """Without a label that only the hidden example has, which would give its answer away."""
        if self._settings.labels or not aids.labels:
            return aids
        others = {example.output for example in self._task.examples if example is not hidden}
        return Aids(aids.frame, tuple(label for label in aids.labels if label in others))

    def _without_model(self, text: str) -> Prediction | None:
        if not text:
            return Prediction(None, note="the input is empty")
        if example := self._typed.get(text):
            return Prediction(example.output, 1 / len(example.answers))
        tokens = self._source.tokens
        if tokens.tokenizer.unk_token_id in tokens.encode(text):
            return Prediction(None, note="the model's tokenizer cannot read the input")
        return None

    def _ask(self, asked: Sequence[tuple[str, Aids]]) -> Iterator[Prediction]:
        size = self._settings.batch_size
        with advice_on_out_of_memory("Run the same command with a smaller --batch-size."):
            for start in range(0, len(asked), size):
                yield from self._prompter.predict(asked[start : start + size])
