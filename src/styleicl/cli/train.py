"""`styleicl train`."""

from typing import Annotated, Any

import typer

import styleicl
from styleicl.cli.options import DEFAULT_TASKS, OutputDir, Tasks, with_options
from styleicl.progress import is_main_process
from styleicl.settings.commands import TrainSettings


@with_options(TrainSettings)
def command(
    model: Annotated[
        str, typer.Option(help="A causal or encoder-decoder model: hub name or folder.")
    ],
    output_dir: OutputDir,
    tasks: Tasks = None,
    **options: Any,
) -> None:
    """Fine-tune a model on few-shot episodes, and print the folder of the result."""
    TrainSettings.parse(options)
    folder = styleicl.train(model, output_dir=output_dir, tasks=tasks or DEFAULT_TASKS, **options)
    if is_main_process():
        print(folder)
