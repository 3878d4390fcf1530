"""The paper's conditions, as nearly as we can: its settings, and tasks of its kind."""

from functools import partial
from pathlib import Path
from typing import Any

import styleicl
from styleicl.models.backends.factory import open_transformers
from styleicl.models.interface import Backend
from styleicl.settings.commands import PRESETS, TrainSettings
from styleicl.tasks.task import Split, Task, closed_labels, outputs_mostly_repeat

RECIPES = ("metaicl", "style-unified")
BASE = "paper-untuned"
RATES = (3e-4, 7e-4, 1.5e-3)
CHOSEN_RATE = PRESETS["paper"]["learning_rate"]
_PRESET = {
    name: value for name, value in PRESETS["paper"].items() if name in TrainSettings.model_fields
}
# Sharing the demonstrations halves the tokens of a step.
ONE_PASS = _PRESET | {
    "queries_per_prefix": 3,
    "eval_steps": _PRESET["max_steps"],
    "validation_targets": 288,
}
SHORT = ONE_PASS | {"max_steps": 150, "eval_steps": 150}
PROBES: dict[str, Any] = {
    "probes": "original,a,b,c,d",
    "shots": 4,
    "max_tasks": 26,
    "queries_per_task": 5,
}
PROBES_A_RUN = 3


def open_ended(split: Split) -> list[Task]:
    """Tasks with one-word answers and no closed set of them, which an instruction alone defines."""
    return [
        task
        for task in _with_one_word_answers(split)
        if not closed_labels(task) and not any(example.options for example in task.examples)
    ]


def with_repeated_answers() -> list[Task]:
    """For the probe `replaced`, which has next to no answerable query on open-ended tasks."""
    return list(filter(outputs_mostly_repeat, _with_one_word_answers("test")))


def _with_one_word_answers(split: Split) -> list[Task]:
    tasks = styleicl.read_tasks("builtin:en", split=split)
    return [task for task in tasks if all(len(e.output.split()) == 1 for e in task.examples)]


def name_of(recipe: str, rate: float) -> str:
    return f"paper-{recipe}-{rate:.1e}"


def one_pass_of(recipe: str) -> str:
    return f"paper-{recipe}-one-pass"


def train_with_probes(base: str, *, tasks: list[Task], output_dir: Path, **options: Any) -> Path:
    """As `styleicl.train`, and its record also has the validation tasks' scores along the way."""
    from styleicl.models.hardware import choose_dtype
    from styleicl.training.fine_tuning import FineTuning
    from styleicl.training.splits import training_splits

    settings = TrainSettings.parse({"save_steps": 100} | options)

    class QuickProbes(styleicl.ProbeCallback):
        def _probe(self, control: Any) -> None:
            """The untuned and the final model are left to a suite, whose scores have intervals."""
            if 0 < self._trainer.state.global_step < settings.max_steps:
                super()._probe(control)

        def _backend(self) -> Backend:
            """A copy, since the weights under training are float32, which is slower."""
            assert self._trainer.model is not None
            training = open_transformers(self._trainer.model, settings, self._tokenizer)
            copy = training.load_base(choose_dtype(settings, training=True))
            return open_transformers(copy, settings, self._tokenizer)

    backend = open_transformers(base, settings)
    splits = training_splits(tasks, backend, settings)
    probing = partial(
        QuickProbes,
        tasks=splits.validation,
        tokenizer=backend.tokens.tokenizer,
        probe_steps=-(-settings.max_steps // PROBES_A_RUN),
        template=options["template"],
        **PROBES,
    )
    return FineTuning(backend, splits, settings, [probing]).run(output_dir)
