"""`Filler`: takes examples once, and then predicts for any number of inputs."""

from collections.abc import Iterable, Sequence
from typing import Any, Unpack

from styleicl.filling.cascade import Cascade
from styleicl.filling.check import Check
from styleicl.filling.examples import Examples, read_inputs
from styleicl.filling.loading import Models
from styleicl.filling.plan import plan_for, with_rule
from styleicl.filling.predictors.interface import Prediction
from styleicl.filling.progress import Progress
from styleicl.models.backends.factory import AnyModel
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings
from styleicl.settings.options import FillerOptions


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

    The inputs to fill are evidence too, as of the order of day and month. The rule is fitted once,
    and sees `rows` or else the first inputs that it is asked about.
    """

    def __init__(
        self,
        examples: Examples,
        model: AnyModel = DEFAULT_FILL_MODEL,
        *,
        rows: Iterable[Any] | None = None,
        tokenizer: Any = None,
        progress: Progress | None = None,
        **options: Unpack[FillerOptions],
    ) -> None:
        settings = FillerSettings.parse(options)
        self._models, self._progress = Models(model, settings, tokenizer), progress
        self._plan = plan_for(examples, settings)
        self._cascade: Cascade | None = None
        if rows is not None:
            self._fitted(read_inputs(rows, self._plan.columns))

    def with_examples(self, examples: Examples, *, instruction: str | None = None) -> "Filler":
        """A filler for another job, which shares this one's loaded models."""
        job = {"instruction": instruction, "labels": (), "pattern": None}
        other = object.__new__(type(self))
        other._models, other._progress, other._cascade = self._models, self._progress, None
        other._plan = plan_for(examples, self._plan.settings.model_copy(update=job))
        return other

    def describe(self) -> str | None:
        """The rule in words, or None if no rule fits. This loads no model."""
        return self._fitted().describe()

    def check(self) -> Check:
        """How well the examples are predicted from one another, and by what."""
        return self._fitted().check()

    def predict(self, inputs: Iterable[Any]) -> list[Prediction]:
        """One prediction for each input or row of a DataFrame. Equal ones are computed once."""
        texts = read_inputs(inputs, self._plan.columns)
        return self._fitted(texts).predict(texts)

    def _fitted(self, rows: Sequence[str] = ()) -> Cascade:
        if self._cascade is None:
            plan = with_rule(self._plan, rows, self._progress)
            self._cascade = Cascade(plan, self._models, self._progress)
        return self._cascade
