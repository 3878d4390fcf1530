"""`evaluate`: measure whether models follow their examples."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Unpack

from styleicl.errors import InputError
from styleicl.evaluation.release_check import release_check
from styleicl.migrations.settings import released_draw
from styleicl.models.backends.factory import AnyModel, open_backend, open_backends
from styleicl.runs.folder import RECORD, open_run, read_document, recorded_settings
from styleicl.settings.commands import EvalSettings
from styleicl.settings.options import EvalOptions
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import select


def evaluate(
    model: "AnyModel | Sequence[AnyModel]",
    *,
    output_dir: str | os.PathLike[str],
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en",
    tokenizer: Any = None,
    **options: Unpack[EvalOptions],
) -> dict[str, Any]:
    """Run the probes on one model or several, and return what `results.json` holds.

    `options` are those of `styleicl eval`, such as `probes`, `shots` and `queries_per_task`.
    Called again with the same arguments, it resumes where it stopped; models, probes and seeds can
    be added then. A model may be one in memory, with its `tokenizer`, and is left as it came.
    """
    settings = EvalSettings.parse(options)
    listed = model if isinstance(model, Iterable) and not isinstance(model, str) else [model]
    models = [os.fspath(each) if isinstance(each, os.PathLike) else each for each in listed]
    if not set(models) - {settings.baseline}:
        raise InputError("Give --model, by hub name or folder. It must differ from any --baseline.")
    models = [each for each in dict.fromkeys(models) if each != settings.baseline]
    folder = Path(output_dir).expanduser()
    if "escape_line_breaks" not in options and not settings.overwrite:
        settings = settings.model_copy(update={"escape_line_breaks": _began_escaped(folder)})
    loaded = load_tasks(tasks, settings.read_options())
    chosen = select(loaded, settings.split, default="test")
    backends = open_backends(models, settings, tokenizer)
    if settings.baseline:
        as_published = settings.model_copy(update={"revision": None, "quantization_config": None})
        backends.insert(0, open_backend(settings.baseline, as_published))
    names = [backend.name for backend in backends]

    from styleicl.evaluation.evaluator import Evaluator
    from styleicl.evaluation.scores import ModelResults
    from styleicl.report.publish import publish

    as_released = not settings.overwrite and released_draw(recorded_settings(folder))
    evaluator = Evaluator(chosen, backends, settings, loaded, released_draw=as_released)
    instances = [evaluator.instances(backend) for backend in backends]

    recorded = settings.recorded() | {
        "model": [backend.fingerprint() for backend in backends],
        "tasks": evaluator.tasks_hash,
        "released_draw": as_released,
    }
    may_grow = ("model", "probes", "seeds")
    with open_run(
        folder,
        "eval",
        recorded,
        overwrite=settings.overwrite,
        may_grow=may_grow,
        models=names,
        inputs=tasks,
    ):
        evaluated = [ModelResults(name, {"model": name}) for name in names]
        for each, backend, asked in zip(evaluated, backends, instances, strict=True):
            evaluator.run(each, backend, asked, folder)
        results = evaluator.results(evaluated, recorded)
        if settings.baseline:
            results["baseline"] = names[0]
        if settings.max_drop is not None:
            results["release_check"] = release_check(results, names[0], settings.max_drop)
        return publish(folder, results, evaluated)


def _began_escaped(folder: Path) -> bool:
    """Version 0.1 always escaped line breaks, and its runs must resume with the same prompts."""
    if not (folder / RECORD).is_file():
        return False
    return bool(read_document(folder / RECORD).get("settings", {}).get("escape_line_breaks", True))
