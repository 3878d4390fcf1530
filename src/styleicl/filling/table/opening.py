"""A table that a caller gives: a file's path, or a DataFrame."""

import os
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.settings.commands import FillSettings
from styleicl.tables.frames import FrameTable, is_frame
from styleicl.tables.opening import open_table
from styleicl.tables.table import Table


def open_given(given: Any, settings: FillSettings, sheet: str | None = None) -> Table:
    if is_frame(given):
        return FrameTable(given)
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"Give a file's path, or a pandas or Polars DataFrame, not {given!r:.40}.")
    return open_table(
        Path(given).expanduser(),
        sheet=sheet,
        encoding=settings.encoding,
        header=settings.header,
        expected=[*settings.input_column, *settings.output_column],
    )
