"""`styleicl episodes`."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer
from rich.text import Text

from styleicl.cli.options import DEFAULT_TASKS, Tasks, with_options
from styleicl.cli.output import print_json_lines
from styleicl.listing import draw_episodes
from styleicl.report.terminal import console, printable
from styleicl.settings.commands import EpisodesSettings


@with_options(EpisodesSettings)
def command(
    tasks: Tasks = None,
    show: Annotated[bool, typer.Option("--show", help="Print in colour, for reading.")] = False,
    **options: Any,
) -> None:
    """Print a recipe's or a probe's episodes as JSON Lines."""
    rows = draw_episodes(tasks or DEFAULT_TASKS, **options)
    if not show:
        print_json_lines(rows)
        return
    out = console()
    for row in rows:
        out.print(_coloured(row), soft_wrap=True)


def _coloured(row: Mapping[str, Any]) -> Text:
    """The part that carries loss is green, and the symbol is bold."""
    text = Text.assemble(printable(row["prompt"]), (printable(row["completion"]), "green"), "\n")
    if row["symbol"]:
        text.highlight_words([row["symbol"]], "bold underline")
    return Text.assemble((printable(f"{row['task']} · {row['style']}\n"), "dim"), text)
