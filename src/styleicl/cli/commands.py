"""The subcommands: thin fronts over the public functions."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import styleicl
from styleicl.cli.options import DEFAULT_TASKS, OutputDir, Tasks, with_options
from styleicl.cli.output import print_episodes, print_filled, print_json_lines, print_results
from styleicl.console import is_main_process, log
from styleicl.settings.app import AppSettings
from styleicl.settings.commands import (
    DEFAULT_FILL_MODEL,
    CompareSettings,
    EpisodesSettings,
    EvalSettings,
    FillSettings,
    HarnessSettings,
    TrainSettings,
)
from styleicl.settings.pretraining import PretrainSettings

_MODEL = typer.Option(
    metavar="NAME", help="builtin:1.7b, builtin:360m, builtin:135m, a hub name or a folder."
)
_MODELS = typer.Option(
    metavar="NAME",
    help="builtin:1.7b, builtin:360m, builtin:135m, a hub name or a folder. May be repeated.",
)
_TRAINING_TASKS = typer.Option(
    metavar="SRC",
    help="A built-in set, a file, a folder or hf:NAME. May be repeated. "
    "Default: the built-in sets that the recipe was made for.",
)
_TEST_TASKS = typer.Option(
    metavar="SRC", help="Test on these, instead of a part of --tasks. May be repeated."
)
_OUTPUT = typer.Option(metavar="FILE", help="The filled copy to write, or - for standard output.")
_LOOKUP = typer.Option(metavar="FILE", help="A reference table in which the answers are found.")
_EXAMPLES = typer.Option(metavar="FILE", help="Another table, whose typed rows are examples too.")
_TARGET = typer.Option(metavar="duckdb|postgres|spark|excel|python", help="What will run it.")
_EXPORT = typer.Option(metavar="FILE", help="The file to write. Default: standard output.")
_WHICH = typer.Option(metavar="TEXT", help="Which rule, if the file has several columns'.")
_PLAIN_DATES = typer.Option(
    "--plain-dates", help="Let SQL or Excel read dates, with no answer for unusual notations."
)
_CORPUS = typer.Option(metavar="SRC", help="A file, a folder or hf:NAME. May be repeated.")


@with_options(FillSettings, "output_column", "input_column", "instruction", "labels", "predictor")
def fill(
    table: Annotated[
        Path, typer.Argument(help="A CSV, TSV, xlsx, JSON Lines or Parquet file, or -.")
    ],
    output: Annotated[Path | None, _OUTPUT] = None,
    model: Annotated[str, _MODEL] = DEFAULT_FILL_MODEL,
    examples: Annotated[Path | None, _EXAMPLES] = None,
    lookup: Annotated[Path | None, _LOOKUP] = None,
    **options: Any,
) -> None:
    """Fill a column's empty cells from the rows that have an answer.

    Example: styleicl fill orders.csv --output-column invoice --output filled.csv
    """
    result = styleicl.fill(table, output, model=model, examples=examples, lookup=lookup, **options)
    if options.get("check"):
        print_filled(result, None)
    elif str(output or table) == "-":
        with redirect_stdout(sys.stderr):  # standard output holds the table alone
            print_filled(result, Path("standard output"))
    else:
        print_filled(result, output)
    if not result.passed:
        what = "The check, or the share of rows answered," if options.get("load") else "The check"
        log.error("%s does not reach --fail-under %s.", what, options["fail_under"])
        raise typer.Exit(1)


def export_rule(
    plan: Annotated[Path, typer.Argument(help="A file that `styleicl fill --save` wrote.")],
    to: Annotated[str, _TARGET],
    output: Annotated[Path | None, _EXPORT] = None,
    output_column: Annotated[str | None, _WHICH] = None,
    plain_dates: Annotated[bool, _PLAIN_DATES] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output.")] = False,
) -> None:
    """Write a saved rule as SQL, an Excel formula or a Python function.

    Example: styleicl export-rule plan.json --to duckdb
    """
    output = None if str(output) == "-" else output
    code = styleicl.export_rule(
        plan, to, output, output_column=output_column, plain_dates=plain_dates, overwrite=overwrite
    )
    if output is None:
        sys.stdout.buffer.write(code.encode())  # code is UTF-8 whatever the locale


@with_options(AppSettings)
def page(model: Annotated[str, _MODEL] = DEFAULT_FILL_MODEL, **options: Any) -> None:
    """Open a local page, to fill a table or to try a model on your examples.

    Example: styleicl app --port 8000
    """
    from styleicl.app.launch import serve

    serve(model, **options)


@with_options(EvalSettings, "probes", "shots", "max_tasks", "queries_per_task", "baseline")
def evaluate(
    model: Annotated[list[str], _MODELS],
    output_dir: OutputDir,
    tasks: Tasks = None,
    **options: Any,
) -> None:
    """Measure whether models follow their examples.

    Example: styleicl eval --model HuggingFaceTB/SmolLM2-135M --output-dir runs/eval
    """
    results = styleicl.evaluate(
        model, output_dir=output_dir, tasks=tasks or DEFAULT_TASKS, **options
    )
    print_results(results, output_dir)
    if "release_check" in results and not results["release_check"]["passed"]:
        raise typer.Exit(1)


@with_options(TrainSettings, "recipe", "lora", "max_steps", "batch_size", "learning_rate")
def train(
    model: Annotated[str, _MODEL],
    output_dir: OutputDir,
    tasks: Annotated[list[str] | None, _TRAINING_TASKS] = None,
    **options: Any,
) -> None:
    """Fine-tune a model on few-shot episodes, and print the folder of the result.

    Example: styleicl train --model HuggingFaceTB/SmolLM2-135M --output-dir runs/tuned
    """
    folder = styleicl.train(model, output_dir=output_dir, tasks=tasks or None, **options)
    if is_main_process():
        print(folder)


@with_options(CompareSettings, "preset", "model", "recipes", "seeds")
def compare(
    output_dir: OutputDir,
    tasks: Tasks = None,
    test_tasks: Annotated[list[str] | None, _TEST_TASKS] = None,
    **options: Any,
) -> None:
    """Train each recipe, evaluate them beside the untuned model, and write a report.

    Example: styleicl compare --preset quick --output-dir runs/demo
    """
    results = styleicl.compare(
        output_dir=output_dir,
        tasks=tasks or DEFAULT_TASKS,
        test_tasks=test_tasks or None,
        **options,
    )
    print_results(results, output_dir)


@with_options(EpisodesSettings)
def episodes(
    tasks: Annotated[list[str] | None, _TRAINING_TASKS] = None,
    show: Annotated[bool, typer.Option("--show", help="Print in colour, for reading.")] = False,
    **options: Any,
) -> None:
    """Print a recipe's or a probe's episodes as JSON Lines.

    Example: styleicl episodes --recipe style-unified --limit 3 --show
    """
    rows = styleicl.draw_episodes(tasks or None, **options)
    (print_episodes if show else print_json_lines)(rows)


@with_options(HarnessSettings, "model", "probes", "shots", "max_tasks", "queries_per_task")
def export_harness(output_dir: OutputDir, tasks: Tasks = None, **options: Any) -> None:
    """Write the probes as a task group for lm-evaluation-harness, and print its tasks.

    Example: styleicl export-harness --shots 4 --output-dir runs/harness
    """
    names = styleicl.export_harness(tasks or DEFAULT_TASKS, output_dir=output_dir, **options)
    print("\n".join(names))


@with_options(PretrainSettings)
def pretrain(corpus: Annotated[list[str], _CORPUS], output_dir: OutputDir, **options: Any) -> None:
    """Build a base model from plain text, and print the folder of the result.

    Example: styleicl pretrain --corpus texts/ --size small --output-dir runs/base
    """
    folder = styleicl.pretrain(corpus, output_dir=output_dir, **options)
    if is_main_process():
        print(folder)
