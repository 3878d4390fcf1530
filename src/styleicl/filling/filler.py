"""`Filler`: takes examples once, and then predicts for any number of inputs."""

from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from styleicl.errors import InputError
from styleicl.filling.cascade import Cascade
from styleicl.filling.check import Check
from styleicl.filling.examples import read_examples, read_inputs
from styleicl.filling.loading import Models
from styleicl.filling.predictors.interface import Prediction
from styleicl.filling.predictors.model.guards import Pattern
from styleicl.filling.progress import Progress
from styleicl.models.backends.factory import AnyModel
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings
from styleicl.settings.options import FillerOptions
from styleicl.tasks.language import detect_language, language_code
from styleicl.tasks.task import Example, Task

Examples = Mapping[Any, Any] | Iterable[Any]


class Filler:
    """Predicts outputs in the format of your examples.

    >>> filler = Filler({"Ada Lovelace": "Lovelace, A.", "Alan Turing": "Turing, A.",
    ...                  "Grace Hopper": "Hopper, G."})
    >>> filler.predict(["Emmy Noether"])[0].output
    'Noether, E.'

    The examples are a mapping, a pandas Series, pairs, or a DataFrame whose last column is the
    output. An input is text, a number, a date, or a tuple of several. `options` are those of
    `styleicl fill` that concern predicting, such as `predictor`, `instruction` and `labels`.
    A model is loaded only when a row needs it.
    """

    def __init__(
        self,
        examples: Examples,
        model: AnyModel = DEFAULT_FILL_MODEL,
        *,
        tokenizer: Any = None,
        progress: Progress | None = None,
        **options: Unpack[FillerOptions],
    ) -> None:
        settings = FillerSettings.parse(options)
        self._fit(examples, Models(model, settings, tokenizer), settings, progress)

    def with_examples(self, examples: Examples, *, instruction: str | None = None) -> "Filler":
        """A filler for another job, which shares this one's loaded models."""
        job = {"instruction": instruction, "labels": (), "pattern": None}
        settings = self._settings.model_copy(update=job)
        return self._sharing(examples, self._models, settings, self._progress)

    def check(self) -> Check:
        """How well the examples are predicted from one another, and by what."""
        rule = self._cascade.rule
        return self._cascade.check(beyond_the_rule=not (rule and rule.trusted))

    def predict(self, inputs: Iterable[Any]) -> list[Prediction]:
        """One prediction for each input or row of a DataFrame. Equal ones are computed once."""
        texts = read_inputs(inputs, self._columns)
        known = {text: found for text in texts if (found := self._known(text))}
        new = [text for text in dict.fromkeys(texts) if text not in known]
        for text, found in zip(new, self._cascade.predict(new), strict=True):
            known[text] = Prediction(found.output, found.confidence, found.note)
        return [known[text] for text in texts]

    @classmethod
    def _sharing(
        cls, examples: Examples, models: Models, settings: FillerSettings, progress: Progress | None
    ) -> "Filler":
        filler = object.__new__(cls)
        filler._fit(examples, models, settings, progress)
        return filler

    def _fit(
        self, given: Examples, models: Models, settings: FillerSettings, progress: Progress | None
    ) -> None:
        self._columns, examples = read_examples(given, settings.blank)
        instruction = settings.instruction or ""
        if not (examples or instruction or settings.labels):
            raise InputError(
                "There are no examples. Give a few pairs of input and output, or else an "
                "instruction or labels."
            )
        if settings.blank in settings.labels:
            labels = tuple("" if label == settings.blank else label for label in settings.labels)
            settings = settings.model_copy(update={"labels": labels})
        _refuse_strays({example.output for example in examples} - {""}, settings)
        sample = examples or [Example(instruction, " ".join(settings.labels))]
        language = settings.language or detect_language(instruction, sample)
        self._task = Task(
            name="the examples",
            examples=tuple(examples),
            instruction=instruction,
            language=language_code(language),
        )
        if settings.labels and "" not in settings.labels and not all(e.output for e in examples):
            settings = settings.model_copy(update={"labels": (*settings.labels, "")})
        self._models, self._settings, self._progress = models, settings, progress
        self._typed = {example.input: example for example in examples}
        self._cascade = Cascade(self._task, self._columns, models, settings, progress)

    def _known(self, text: str) -> Prediction | None:
        if example := self._typed.get(text):
            return Prediction(example.output, 1 / len(example.answers))
        return None if text else Prediction(None, note="the input is empty")

    def _without_model(self, text: str) -> Prediction | None:
        return self._known(text) or self._cascade.by_rule(text)


def _refuse_strays(outputs: set[str], settings: FillerSettings) -> None:
    if strays := settings.labels and sorted(outputs - set(settings.labels)):
        raise InputError(
            f"The example output {strays[0]!r} is not among --labels. Add it, or correct it."
        )
    for output in sorted((outputs | set(settings.labels)) - {""}):
        if settings.pattern and not Pattern(settings.pattern).allows("", output):
            raise InputError(
                f"The output {output!r} does not match --pattern. Widen that, or correct it."
            )
