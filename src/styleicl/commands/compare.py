"""`compare`: train recipes, evaluate them beside the untuned model, and report."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, Unpack

from styleicl.errors import InputError
from styleicl.models.backends.factory import keep_default_template, open_transformers
from styleicl.runs.folder import RECORD, open_run, read_document, recorded_settings
from styleicl.settings.base import Settings
from styleicl.settings.commands import CompareSettings, EvalSettings, TrainSettings
from styleicl.settings.options import CompareOptions
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import select, split_tasks, spread_over_families
from styleicl.tasks.task import tasks_hash

S = TypeVar("S", bound=Settings)

UNTUNED = "untuned"
_HISTORY = ("best_step", "tasks_seen", "dtype", "training_loss", "validation_loss")
_FORMER_PAPER_PRESET = {"max_steps": 1000, "learning_rate": None}


def compare(
    *,
    output_dir: str | os.PathLike[str],
    model: str | os.PathLike[str] | None = None,
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en",
    **options: Unpack[CompareOptions],
) -> dict[str, Any]:
    """Run the paper's experiment, and return what `results.json` holds.

    `options` are those of `styleicl compare`, such as `preset`, `recipes` and `seeds`. Called
    again, it resumes where it stopped; recipes, seeds and numbers of tasks can be added then.
    """
    given = dict(options) | ({"model": os.fspath(model)} if model else {})
    settings = CompareSettings.parse(given)
    folder = Path(output_dir).expanduser()
    if settings.preset == "paper" and not settings.overwrite:
        settings = CompareSettings.parse(_former_preset_values(folder) | given)
    settings.refuse_unused(settings.recipes)
    splits = split_tasks(load_tasks(tasks, settings.read_options()), with_test=True)
    everything = splits.train + splits.validation + splits.test
    base = open_transformers(settings.model, settings)
    if not settings.overwrite:
        keep_default_template(base, folder)

    from styleicl.evaluation.evaluator import Evaluator
    from styleicl.evaluation.scores import ModelResults
    from styleicl.models.hardware import Processes
    from styleicl.report.publish import publish
    from styleicl.training.fine_tuning import FineTuning
    from styleicl.training.splits import usable_splits

    evaluator = Evaluator(
        select(everything, settings.split, default="test") if settings.split else splits.test,
        [base],
        _part(
            settings,
            EvalSettings,
            batch_size=settings.eval_batch_size,
            pool=settings.probe_pool or settings.pool,
            escape_line_breaks=True,  # as in training
        ),
        everything,
    )
    instances = evaluator.instances(base)  # tuning changes neither the tokenizer nor the template
    strictest = min(settings.recipes, key=lambda recipe: recipe.loss_on_every_answer)
    splits = usable_splits(splits, base, _part(settings, TrainSettings, recipe=strictest))
    sizes = _sizes(settings, len(splits.train), asked="train_tasks" in options)
    tunings = {
        (size, recipe.name, seed): FineTuning(
            base,
            replace(splits, train=spread_over_families(splits.train, size)),
            _part(settings, TrainSettings, recipe=recipe, seed=seed, overwrite=False),
        )
        for size in sizes
        for recipe in settings.recipes
        for seed in settings.seeds
    }

    recorded = settings.recorded() | {
        "model": base.fingerprint(),
        "default_template": base.default_template,
        "tasks": tasks_hash(everything),
        "train_tasks": sizes,
    }
    may_grow = ("recipes", "seeds", "train_tasks")
    with open_run(
        folder,
        "compare",
        recorded,
        overwrite=settings.overwrite,
        may_grow=may_grow,
        models=[base.name],
    ):
        Processes(settings).wait()
        untuned = ModelResults(UNTUNED, {"model": base.name, "recipe": UNTUNED, "train_tasks": 0})
        evaluator.run(untuned, base, instances, folder)
        evaluated = {UNTUNED: untuned}
        histories = []
        for_tuned = settings.model_copy(update={"revision": None})
        for (size, recipe, seed), tuning in tunings.items():
            label = f"{recipe} ({size:,} tasks)" if len(sizes) > 1 else recipe
            identity = {"model": base.name, "recipe": recipe, "train_tasks": size}
            row = evaluated.setdefault(label, ModelResults(label, identity))
            tuned = tuning.run(folder / "runs" / f"{recipe}-{size}tasks-seed{seed}")
            evaluator.run(row, open_transformers(tuned, for_tuned), instances, folder, seed)
            record = read_document(tuned.parent / RECORD)
            histories.append(
                {"label": label, "seed": seed} | {key: record[key] for key in _HISTORY}
            )
        everyone = list(evaluated.values())
        return publish(
            folder, evaluator.results(everyone, recorded) | {"training": histories}, everyone
        )


def _former_preset_values(folder: Path) -> dict[str, Any]:
    """Preset `paper` had other values in version 0.1, and a run that began with them keeps them."""
    began = recorded_settings(folder)
    return {n: old for n, old in _FORMER_PAPER_PRESET.items() if (n, old) in began.items()}


def _part(settings: CompareSettings, kind: type[S], **changes: Any) -> S:
    """The settings of one stage of the comparison."""
    shared = {n: getattr(settings, n) for n in settings.model_fields_set & set(kind.model_fields)}
    return kind(**shared | changes)


def _sizes(settings: CompareSettings, available: int, *, asked: bool) -> list[int]:
    """The numbers of training tasks. A preset's shrink to what there is; the user's must exist."""
    sizes = settings.train_tasks or (available,)
    if asked and max(sizes) > available:
        raise InputError(
            f"--train-tasks {max(sizes)}: only {available:,} training tasks are usable. "
            "Ask for fewer, or add tasks."
        )
    return sorted({min(size, available) for size in sizes})
