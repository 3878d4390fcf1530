"""Train and evaluate the models of the plan whose results are not in experiments/results yet."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import styleicl
from experiments import mix
from experiments.plan import ARROW, FROM_OUTSIDE, SUITES, Model, models, result_path
from experiments.stages import train_in_stages
from styleicl.cli.allocator import tune_allocation
from styleicl.models.hardware import choose_device, choose_dtype
from styleicl.prompts.templates import HELD_OUT_TEMPLATE
from styleicl.runs.folder import RECORD, read_document, write_text
from styleicl.settings.groups import HardwareSettings

RUNS = Path("runs/experiments")


def run_model(name: str, suites: list[str], outside: Path | None) -> None:
    tune_allocation()
    location, training = trained(name, outside)
    # bfloat16 is faster where it is native, and elsewhere three times as slow.
    usual = str(choose_dtype(HardwareSettings(), training=True)).removeprefix("torch.")
    dtype = _planned(name).dtype or usual
    batch_size = 64 if choose_device(HardwareSettings()).type == "cpu" else 512
    for suite in suites:
        options: dict[str, Any] = {"dtype": dtype, "batch_size": batch_size, **SUITES[suite]}
        if callable(options.get("tasks")):
            options["tasks"] = options["tasks"]()
        if outside and suite in FROM_OUTSIDE:
            options["tasks"] = FROM_OUTSIDE[suite](outside)
        if name.endswith(ARROW):
            options |= {"template": HELD_OUT_TEMPLATE, "probes": "original"}
        results = styleicl.evaluate(location, output_dir=RUNS / suite / name, **options)
        keep(result_path(suite, name), results | training)


def _planned(name: str) -> Model:
    (model,) = (model for model in models() if model.name == name)
    return model


def trained(name: str, outside: Path | None) -> tuple[str | Path, dict[str, Any]]:
    """Where a model is, trained first if need be, and what its results say of the training."""
    model = _planned(name)
    if model.stages:
        stages = {RUNS / "models" / f"{name}-stage{n}": s for n, s in enumerate(model.stages, 1)}
        location = train_in_stages(model.base, stages, outside)
        return location, {"stages": [read_document(folder / RECORD) for folder in stages]}
    if not model.training:
        return model.base, {}
    folder = RUNS / "models" / model.name
    tasks = model.tasks("train") + model.tasks("validation")
    # Harm is one of the things that these runs measure.
    location = model.train(
        model.base, tasks=tasks, output_dir=folder, check=False, **model.training
    )
    return location, {"run": read_document(folder / RECORD)}


def keep(path: Path, results: dict[str, Any]) -> None:
    """A line for each field: indented throughout, the tallies would take thousands."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = (
        f'"{key}":{json.dumps(value, separators=(",", ":"))}' for key, value in results.items()
    )
    write_text(path, "{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'test/metaicl-*'")
    parser.add_argument(
        "--outside", type=Path, help="a folder of outside tasks: see docs/models.md"
    )
    parser.add_argument("--again", action="store_true", help="replace results that are there")
    parser.add_argument("--list", action="store_true", help="only name what would be run")
    arguments = parser.parse_args()

    plan = {f"{suite}/{model.name}": (model, suite) for model in models() for suite in model.suites}
    for pattern in arguments.patterns:
        if not any(fnmatch(job, pattern) for job in plan):
            parser.error(f"{pattern} matches nothing. --again --list names all there is.")
    wanted: dict[str, list[str]] = {}
    for job, (model, suite) in plan.items():
        asked = any(fnmatch(job, pattern) for pattern in arguments.patterns)
        if asked and (arguments.again or not result_path(suite, model.name).exists()):
            needs_outside = suite in FROM_OUTSIDE or any(map(mix.is_used_by, model.stages))
            if needs_outside and not arguments.outside and not arguments.list:
                print(f"{job} needs --outside, and is left out")
            else:
                wanted.setdefault(model.name, []).append(suite)

    for name, suites in wanted.items():
        print(*(f"{suite}/{name}" for suite in suites), flush=True)
        if not arguments.list:
            # A process for each model gives all its memory back.
            with ProcessPoolExecutor(1, get_context("spawn")) as worker:
                worker.submit(run_model, name, suites, arguments.outside).result()


if __name__ == "__main__":
    main()
