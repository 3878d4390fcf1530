"""`train`: fine-tune one model with one recipe."""

import gc
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack

from styleicl.console import log
from styleicl.episodes.holding_out import FEW_TASKS
from styleicl.errors import WorseModel
from styleicl.migrations.settings import released_recipes, released_training
from styleicl.models.backends.factory import AnyModel, keep_default_template, open_transformers
from styleicl.runs.folder import Run, recorded_settings
from styleicl.settings.commands import TrainSettings
from styleicl.settings.options import TrainOptions
from styleicl.styles.recipes import RECIPES, default_tasks
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import by_family

BUILTIN_SHARE = 0.5


def train(
    model: AnyModel,
    *,
    output_dir: str | os.PathLike[str],
    tasks: TaskSource | Sequence[TaskSource] | None = None,
    tokenizer: Any = None,
    **options: Unpack[TrainOptions],
) -> Path:
    """Fine-tune a model on few-shot episodes, and return the folder of the result.

    `options` are those of `styleicl train`, such as `recipe`, `max_steps` and `lora`. Called again
    with the same arguments, it resumes where it stopped. `tasks` defaults to the built-in sets that
    the recipe was made for. Of a model in memory, given with its `tokenizer`, a copy is trained.
    A model that scores clearly worse than its start raises `InputError`, unless `check=False`.
    """
    folder = Path(output_dir).expanduser()
    given: dict[str, Any] = dict(options)
    if not options.get("overwrite"):
        given = released_recipes(recorded_settings(folder), given)
        given = _as_it_began(folder, given) | given
    settings = TrainSettings.parse(given)
    settings.refuse_unused([settings.recipe])
    loaded = load_tasks(
        default_tasks(settings.recipe) if tasks is None else tasks, settings.read_options()
    )
    backend = open_transformers(model, settings, tokenizer)
    if not settings.overwrite:
        keep_default_template(backend, folder)

    from styleicl.evaluation.before_after import scores_before_and_after
    from styleicl.models.hardware import Processes
    from styleicl.training.fine_tuning import FineTuning
    from styleicl.training.splits import training_splits

    splits = training_splits(loaded, backend, settings)
    if settings.builtin_share is None:
        narrow = len(by_family(splits.train)) < FEW_TASKS and "recipe" not in given
        settings = settings.model_copy(update={"builtin_share": BUILTIN_SHARE if narrow else 0})

    def check(candidate: Path, run: Run) -> None:
        if (changes := Processes(settings).from_main(run.record.get("check"))) is None:
            gc.collect()  # the Trainer's cycles hold the network and its optimizer
            start, scoring = backend, settings.model_copy(update={"revision": None})
            if not isinstance(model, str | os.PathLike):  # it is used as it is, wherever it lies
                as_it_is = settings.model_copy(update={"device": "auto", "dtype": "auto"})
                start = open_transformers(model, as_it_is, tokenizer)
            tuned = open_transformers(candidate, scoring)
            changes = scores_before_and_after(start, tuned, splits, settings)
            run.update(check=changes)
        _judge(changes, candidate)

    return FineTuning(backend, splits, settings).run(
        folder, check if settings.check else None, tasks
    )


def _as_it_began(folder: Path, options: Mapping[str, Any]) -> dict[str, Any]:
    """What a command that resumes need not say again. It may have been the default at the time."""
    if not any(folder.glob("[!.]*/*")):  # a run that stored nothing can start anew
        return {}
    began = released_training(recorded_settings(folder))
    names = ["lora", "hold_out"]
    if "recipe" not in options and began.get("recipe") in RECIPES:
        names += ["recipe", "builtin_share"]
    return {name: began[name] for name in names if name in began}


def _judge(changes: Sequence[Mapping[str, Any]], candidate: Path) -> None:
    from styleicl.evaluation.before_after import described, is_clearly_worse

    log.info("Exact match in percent:%s", "\n  ".join(["", *map(described, changes)]))
    if worse := [described(change) for change in changes if is_clearly_worse(change)]:
        raise WorseModel(
            f"Training made the model clearly worse on {' and on '.join(worse)}. It is kept in "
            f"{candidate}, and the same command with --no-check accepts it. To try again, lower "
            "--learning-rate or --max-steps, or leave --recipe and --no-lora out."
        )
