"""`styleicl fill`."""

from pathlib import Path
from typing import Annotated, Any

import typer

import styleicl
from styleicl.cli.options import with_options
from styleicl.errors import count
from styleicl.report.terminal import printable
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillSettings


@with_options(FillSettings)
def command(
    table: Annotated[Path, typer.Argument(help="A CSV, TSV, xlsx, JSON Lines or Parquet file.")],
    output: Annotated[Path | None, typer.Option(help="The filled copy to write.")] = None,
    model: Annotated[str, typer.Option(help="A hub name or a folder.")] = DEFAULT_FILL_MODEL,
    **options: Any,
) -> None:
    """Fill a column's empty cells from the rows that have an answer."""
    settings = FillSettings.parse(options)
    result = styleicl.fill(table, output, model=model, **options)
    if settings.check:
        print(printable(str(result.check)))
        return
    rest = f", and left {result.left_empty:,} empty" if result.left_empty else ""
    lines = [f"Filled {count(result.filled, 'row')} in {output}{rest}."]
    if result.least_sure:
        lines.append("The least sure, to review first:")
    lines += [
        f"  {row.confidence:.2f}  {row.place}: {row.input[:60]!r} -> {row.output[:60]!r}"
        for row in result.least_sure
    ]
    print(printable("\n".join(lines)))
