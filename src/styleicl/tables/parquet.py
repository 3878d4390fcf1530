"""Parquet files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.table import Row, Table

BATCH_ROWS = 4096


class ParquetTable(Table):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        with self.opened() as file:
            self.columns = tuple(file.schema_arrow.names)

    @contextmanager
    def opened(self) -> Iterator[Any]:
        try:
            import pyarrow
            import pyarrow.parquet
        except ImportError:
            raise InputError(
                f"{self.name}: Parquet needs pyarrow. Add the extra: pip install '.[datasets]'"
            ) from None
        try:
            with pyarrow.parquet.ParquetFile(self.path) as file:
                yield file
        except (pyarrow.ArrowException, OSError) as error:
            raise InputError(
                f"{self.name}: the Parquet file is damaged ({error}). Export it again."
            ) from None

    def batches(self) -> Iterator[Any]:
        with self.opened() as file:
            yield from file.iter_batches(BATCH_ROWS)

    def _read(self) -> Iterator[Row]:
        number = 0
        for batch in self.batches():
            for values in zip(*map(cell_values, batch.columns), strict=True):
                number += 1
                yield Row(number, f"row {number}", dict(zip(self.columns, values, strict=True)))


def cell_values(array: Any) -> list[Any]:
    import pyarrow

    if pyarrow.types.is_floating(array.type):  # Python prints a float32 0.1 as 0.10000000149…
        return [None if text == "nan" else text for text in array.cast("string").to_pylist()]
    return list(array.to_pylist())
