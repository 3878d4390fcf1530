"""`evaluate`: measure whether models follow their examples."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.evaluation.exam import Exam
from styleicl.evaluation.scores import Entrant
from styleicl.models.source import ModelSource
from styleicl.report.publish import publish
from styleicl.runs import open_run
from styleicl.settings import EvalSettings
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
    Called again with the same arguments, it goes on where it stopped.
    """
    settings = EvalSettings.parse(options)
    names = [model] if isinstance(model, str | os.PathLike) else model
    if not names:
        raise InputError("No model was given. Name one on the hub, or a folder.")
    chosen = select(load_tasks(tasks, settings.read_options()), settings.split, default="test")
    sources = [ModelSource(name, settings) for name in dict.fromkeys(names)]
    exam = Exam(chosen, sources, settings)
    posed = [exam.pose(source) for source in sources]

    recorded = settings.recorded() | {
        "model": [source.fingerprint() for source in sources],
        "tasks": tasks_hash(exam.tasks),
    }
    with open_run(Path(output_dir), "eval", recorded, overwrite=settings.overwrite) as run:
        entrants = [Entrant(source.name, {"model": source.name}) for source in sources]
        for entrant, source, questions in zip(entrants, sources, posed, strict=True):
            exam.sit(entrant, source, questions, run.folder)
        return publish(run.folder, exam.results(entrants, recorded), entrants)
