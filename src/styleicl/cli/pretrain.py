"""`styleicl pretrain`."""

from typing import Annotated, Any

import typer

import styleicl
from styleicl.cli.options import OutputDir, with_options
from styleicl.progress import is_main_process
from styleicl.settings.pretraining import PretrainSettings


@with_options(PretrainSettings)
def command(
    corpus: Annotated[
        list[str],
        typer.Option(
            metavar="SRC", help="A text or JSON Lines file, a folder or hf:NAME. May be repeated."
        ),
    ],
    output_dir: OutputDir,
    **options: Any,
) -> None:
    """Build a base model from plain text, and print the folder of the result."""
    PretrainSettings.parse(options)
    folder = styleicl.pretrain(corpus, output_dir=output_dir, **options)
    if is_main_process():
        print(folder)
