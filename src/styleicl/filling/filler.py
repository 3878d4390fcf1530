"""`Filler`: takes examples once, and then predicts for any number of inputs."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Unpack

from styleicl.filling.cascade import Cascade
from styleicl.filling.check import Check
from styleicl.filling.examples import Examples, read_inputs
from styleicl.filling.loading import Models
from styleicl.filling.plan import Plan, for_rows, plan_for, with_lookup, with_reference, with_rule
from styleicl.filling.predictors.interface import Prediction
from styleicl.filling.predictors.lookup.reference import Reference
from styleicl.filling.progress import Progress
from styleicl.filling.saving.files import SavedPlan, load_plan, save_plans
from styleicl.filling.table.opening import open_given
from styleicl.models.backends.factory import AnyModel
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings, FillSettings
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
    `lookup` is a reference table that holds the answers, as a path or a DataFrame.
    A model is loaded only when a row needs it, and a filler pickles without it.

    The inputs to fill are evidence too, as of the order of day and month. The rule is fitted once,
    and sees `rows` or else the first inputs that it is asked about.
    """

    def __init__(
        self,
        examples: Examples,
        model: AnyModel = DEFAULT_FILL_MODEL,
        *,
        lookup: Any = None,
        rows: Iterable[Any] | None = None,
        tokenizer: Any = None,
        progress: Progress | None = None,
        **options: Unpack[FillerOptions],
    ) -> None:
        settings = FillerSettings.parse(options)
        self._begin(plan_for(examples, settings), Models(model, settings, tokenizer), progress)
        texts = [] if rows is None else read_inputs(rows, self._plan.columns)
        if lookup is not None:
            self._run(with_lookup(self._plan, _reference(lookup), texts))
        elif texts:
            self._fitted(texts)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        model: AnyModel = DEFAULT_FILL_MODEL,
        *,
        output_column: str | None = None,
        lookup: Any = None,
        rows: Iterable[Any] | None = None,
        tokenizer: Any = None,
        progress: Progress | None = None,
        **options: Unpack[FillerOptions],
    ) -> "Filler":
        """The filler that `save` or `fill --save` wrote. The file names no model and no server."""
        settings = FillerSettings.parse(options)
        saved = load_plan(path, settings, output_column)
        plan = saved.plan if lookup is None else with_reference(saved.plan, _reference(lookup))
        filler = object.__new__(cls)
        filler._begin(plan, Models(model, plan.settings, tokenizer), progress)
        filler._output, filler._fit = saved.output, for_rows
        if rows is not None:
            filler._fitted(read_inputs(rows, plan.columns))
        return filler

    def save(self, path: str | os.PathLike[str], *, output_column: str | None = None) -> None:
        """Write the plan as JSON. `output_column` is the column that `fill --load` will fill."""
        saved = SavedPlan(self._fitted().checked_plan(), output_column or self._output)
        save_plans(Path(path).expanduser(), [saved])

    def with_examples(self, examples: Examples, *, instruction: str | None = None) -> "Filler":
        """A filler for another job, which shares this one's loaded models."""
        job = {"instruction": instruction, "labels": (), "pattern": None}
        plan = plan_for(examples, self._plan.settings.model_copy(update=job))
        other = object.__new__(type(self))
        other._begin(plan, self._models, self._progress)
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

    def __getstate__(self) -> tuple[Plan, Models, str]:
        """The rule is fitted first, so that all copies run the same one."""
        return self._fitted().plan, self._models, self._output

    def __setstate__(self, state: tuple[Plan, Models, str]) -> None:
        self._begin(state[0], state[1], None)
        self._run(state[0])
        self._output = state[2]

    def _begin(self, plan: Plan, models: Models, progress: Progress | None) -> None:
        self._plan, self._models, self._progress, self._output = plan, models, progress, "output"
        self._fit: Callable[[Plan, Sequence[str]], Plan] = partial(with_rule, progress=progress)
        self._cascade: Cascade | None = None

    def _run(self, plan: Plan) -> Cascade:
        self._cascade = Cascade(plan, self._models, self._progress)
        return self._cascade

    def _fitted(self, rows: Sequence[str] = ()) -> Cascade:
        return self._cascade or self._run(self._fit(self._plan, rows))


def _reference(given: Any) -> Reference:
    return Reference.of(open_given(given, FillSettings()))
