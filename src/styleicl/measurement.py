"""`evaluate`: measure whether models follow their examples."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.evaluation.exam import Exam
from styleicl.evaluation.gate import release_check
from styleicl.evaluation.scores import Entrant
from styleicl.models.served import ServedSource
from styleicl.models.source import ModelSource
from styleicl.report.publish import publish
from styleicl.runs import open_run
from styleicl.settings.commands import EvalSettings
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import select
from styleicl.tasks.task import tasks_hash

ModelName = str | os.PathLike[str]


def evaluate(
    model: ModelName | Sequence[ModelName],
    *,
    output_dir: str | os.PathLike[str],
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en",
    **options: Any,
) -> dict[str, Any]:
    """Run the probes on one model or several, and return what `results.json` holds.

    `options` are those of `styleicl eval`, such as `probes`, `shots` and `queries_per_task`.
    Called again with the same arguments, it goes on where it stopped; models and probes can be
    added then.
    """
    settings = EvalSettings.parse(options)
    names = [
        os.fspath(name) for name in ([model] if isinstance(model, str | os.PathLike) else model)
    ]
    if not set(names) - {settings.baseline}:
        raise InputError("Give --model, by hub name or folder. It must differ from any --baseline.")
    names = list(dict.fromkeys([settings.baseline, *names] if settings.baseline else names))
    chosen = select(load_tasks(tasks, settings.read_options()), settings.split, default="test")
    sources = [
        (ServedSource if settings.base_url else ModelSource)(name, settings) for name in names
    ]
    exam = Exam(chosen, sources, settings)
    posed = [exam.pose(source) for source in sources]

    recorded = settings.recorded() | {
        "model": [source.fingerprint() for source in sources],
        "tasks": tasks_hash(exam.tasks),
    }
    folder, may_grow = Path(output_dir).expanduser(), ("model", "probes")
    with open_run(
        folder, "eval", recorded, overwrite=settings.overwrite, may_grow=may_grow, models=names
    ):
        entrants = [Entrant(name, {"model": name}) for name in names]
        for entrant, source, questions in zip(entrants, sources, posed, strict=True):
            exam.sit(entrant, source, questions, folder)
        results = exam.results(entrants, recorded)
        if settings.max_drop is not None:
            results["release_check"] = release_check(results, names[0], settings.max_drop)
        return publish(folder, results, entrants)
