"""`compare`: train recipes, evaluate them beside the untuned model, and report."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, Unpack

from styleicl.console import first_few
from styleicl.errors import InputError
from styleicl.migrations.settings import released_draw, released_preset, released_recipes
from styleicl.models.backends.factory import keep_default_template, open_transformers
from styleicl.runs.folder import RECORD, open_run, read_document, recorded_settings
from styleicl.settings.base import Settings
from styleicl.settings.commands import CompareSettings, EvalSettings, TrainSettings
from styleicl.settings.options import CompareOptions
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import select, split_tasks, spread_over_families
from styleicl.tasks.task import Task, tasks_hash

S = TypeVar("S", bound=Settings)

UNTUNED = "untuned"
_HISTORY = ("best_step", "tasks_seen", "dtype", "training_loss", "validation_loss")


def compare(
    *,
    output_dir: str | os.PathLike[str],
    model: str | os.PathLike[str] | None = None,
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en",
    test_tasks: TaskSource | Sequence[TaskSource] | None = None,
    **options: Unpack[CompareOptions],
) -> dict[str, Any]:
    """Run the paper's experiment, and return what `results.json` holds.

    `options` are those of `styleicl compare`, such as `preset`, `recipes` and `seeds`. Called
    again, it resumes where it stopped; recipes, seeds and numbers of tasks can be added then.
    Without `test_tasks`, the models are tested on a part of `tasks`.
    """
    given = dict(options) | ({"model": os.fspath(model)} if model else {})
    folder = Path(output_dir).expanduser()
    if not options.get("overwrite"):
        began = recorded_settings(folder)
        given = released_preset(began, given) | released_recipes(began, given)
    settings = CompareSettings.parse(given)
    settings.refuse_unused(settings.recipes)
    loaded = load_tasks(tasks, settings.read_options())
    if test_tasks is None:
        splits = split_tasks(loaded, with_test=True)
        everything = testable = splits.train + splits.validation + splits.test
        tested = select(testable, settings.split, "test") if settings.split else splits.test
    else:
        testable = load_tasks(test_tasks, settings.read_options())
        everything = loaded + testable
        tested = select(testable, settings.split, default="test")
    base = open_transformers(settings.model, settings)
    if not settings.overwrite:
        keep_default_template(base, folder)

    from styleicl.evaluation.evaluator import Evaluator
    from styleicl.evaluation.scores import ModelResults
    from styleicl.models.hardware import Processes
    from styleicl.report.publish import publish
    from styleicl.training.fine_tuning import FineTuning
    from styleicl.training.splits import training_splits, usable_splits

    as_released = not settings.overwrite and released_draw(recorded_settings(folder))
    evaluator = Evaluator(
        tested,
        [base],
        _part(
            settings,
            EvalSettings,
            batch_size=settings.eval_batch_size,
            pool=settings.probe_pool or settings.pool,
            seeds=None,  # they vary the training, and every model gets the same questions
            escape_line_breaks=True,  # as in training
        ),
        testable,
        released_draw=as_released,
    )
    instances = evaluator.instances(base)  # tuning changes neither the tokenizer nor the template
    strictest = min(settings.recipes, key=lambda recipe: recipe.loss_on_every_answer)
    training = _part(settings, TrainSettings, recipe=strictest)
    if test_tasks is None:
        splits = usable_splits(splits, base, training)
    else:
        splits = training_splits(loaded, base, training)
        _refuse_testing_on_training(tested, splits.train)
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
        "released_draw": as_released,
    }
    may_grow = ("recipes", "seeds", "train_tasks")
    with open_run(
        folder,
        "compare",
        recorded,
        overwrite=settings.overwrite,
        may_grow=may_grow,
        models=[base.name],
        inputs=tasks,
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


def _refuse_testing_on_training(tested: Sequence[Task], training: Sequence[Task]) -> None:
    rows = {task.name: set(task.examples) for task in training}

    def mostly_trained(task: Task) -> bool:
        return len(rows.get(task.name, set()).intersection(task.examples)) > len(task.examples) / 2

    if both := [task.name for task in tested if mostly_trained(task)]:
        raise InputError(
            f"--tasks would train on the rows that --test-tasks asks, in {first_few(both)}. "
            "Take those tasks out of one of them."
        )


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
