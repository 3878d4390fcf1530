"""`styleicl eval`."""

from typing import Annotated, Any

import typer

import styleicl
from styleicl.cli.options import DEFAULT_TASKS, OutputDir, Tasks, with_options
from styleicl.cli.output import print_results
from styleicl.settings.commands import EvalSettings


@with_options(EvalSettings)
def command(
    model: Annotated[list[str], typer.Option(help="A hub name or a folder. May be repeated.")],
    output_dir: OutputDir,
    tasks: Tasks = None,
    **options: Any,
) -> None:
    """Measure whether models follow their examples."""
    EvalSettings.parse(options)
    results = styleicl.evaluate(
        model, output_dir=output_dir, tasks=tasks or DEFAULT_TASKS, **options
    )
    print_results(results, output_dir)
    if "release_check" in results and not results["release_check"]["passed"]:
        raise typer.Exit(1)
