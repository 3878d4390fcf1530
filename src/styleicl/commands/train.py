"""`train`: fine-tune one model with one recipe."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack

from styleicl.console import log
from styleicl.models.backends.factory import AnyModel, keep_default_template, open_transformers
from styleicl.runs.folder import recorded_settings
from styleicl.settings.commands import TrainSettings
from styleicl.settings.options import TrainOptions
from styleicl.styles.recipes import RECIPES, default_tasks
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import split_tasks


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
    """
    settings = TrainSettings.parse(options)
    folder = Path(output_dir).expanduser()
    if "recipe" not in options and not settings.overwrite:
        # Earlier releases had other defaults, and their commands that name no recipe must resume.
        began = recorded_settings(folder).get("recipe")
        if began in RECIPES and began != settings.recipe.name:
            log.info("Resuming with the recipe %s, which %s began with.", began, folder)
            settings = TrainSettings.parse({**options, "recipe": began})
    settings.refuse_unused([settings.recipe])
    loaded = load_tasks(
        default_tasks(settings.recipe) if tasks is None else tasks, settings.read_options()
    )
    backend = open_transformers(model, settings, tokenizer)
    if not settings.overwrite:
        keep_default_template(backend, folder)

    from styleicl.training.fine_tuning import FineTuning, usable_splits

    splits = usable_splits(split_tasks(loaded, with_test=False), backend, settings)
    return FineTuning(backend, splits, settings).run(folder)
