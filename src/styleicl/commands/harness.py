"""`export_harness`: write the probes as tasks for lm-evaluation-harness."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from styleicl.errors import InputError
from styleicl.integrations.harness import GROUP, write_group
from styleicl.models.backends.factory import open_transformers
from styleicl.models.backends.server import ServerBackend
from styleicl.models.interface import Backend
from styleicl.settings.commands import EvalSettings, HarnessSettings
from styleicl.settings.options import HarnessOptions
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import select


def export_harness(
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en",
    *,
    output_dir: str | os.PathLike[str],
    **options: Unpack[HarnessOptions],
) -> list[str]:
    """Write the questions of `evaluate` as the task group `styleicl`, and return its tasks' names.

    `options` are those of `styleicl export-harness`, such as `model`, `probes` and `shots`.
    """
    given = HarnessSettings.parse(options)
    shared = given.model_fields_set & EvalSettings.model_fields.keys()
    settings = EvalSettings(**{name: getattr(given, name) for name in shared})
    folder = Path(output_dir).expanduser()
    _check_folder(folder, overwrite=given.overwrite)
    loaded = load_tasks(tasks, settings.read_options())
    chosen = select(loaded, settings.split, default="test")
    # Without a model, as on a server, the tokenizer is unknown.
    backend: Backend = (
        open_transformers(given.model, settings)
        if given.model
        else ServerBackend("any model", settings, None)
    )

    from styleicl.evaluation.evaluator import Evaluator

    instances = Evaluator(chosen, [backend], settings, loaded).instances(backend)
    return write_group(folder, instances, inputs=tasks)


def _check_folder(folder: Path, *, overwrite: bool) -> None:
    if (folder / f"_{GROUP}.yaml").is_file():
        if not overwrite:
            raise InputError(f"{folder} holds an earlier export. Pass --overwrite to replace it.")
    elif folder.is_file() or any(folder.glob("[!.]*")):
        raise InputError(f"{folder} is in use. Give --output-dir a new or empty folder.")
