"""Parquet files."""

import ast
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.header import stacked_names
from styleicl.tables.limits import FREE_UNPACKED_BYTES, MAX_PARQUET_GROWTH
from styleicl.tables.table import Row, Table
from styleicl.tables.values import Shown, plain_digits

BATCH_ROWS = 4096


class ParquetTable(Table):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        with self.opened() as file:
            stored, about = file.schema_arrow.names, file.schema_arrow.metadata or {}
            self._refuse_bomb(file)
        self.features = (
            json.loads(about.get(b"huggingface", "{}")).get("info", {}).get("features", {})
        )
        # pandas stores a label of several levels as the text of a tuple.
        self.levels = len(json.loads(about.get(b"pandas", "{}")).get("column_indexes", ()))
        labels = [ast.literal_eval(n) if self.levels > 1 and n[:1] == "(" else (n,) for n in stored]
        self.columns = tuple(stacked_names([tuple(map(str, label)) for label in labels]))
        self.stored_names = dict(zip(self.columns, stored, strict=True))

    @contextmanager
    def opened(self, unit: str = "us", **options: Any) -> Iterator[Any]:
        """`unit` is for Spark's INT96 timestamps, which in nanoseconds would end in 2262."""
        try:
            import pyarrow.parquet
        except ImportError:
            raise InputError(
                f"{self.name}: Parquet needs pyarrow. Add the extra: pip install '.[datasets]'"
            ) from None
        try:
            with pyarrow.parquet.ParquetFile(
                self.path, coerce_int96_timestamp_unit=unit, **options
            ) as file:
                yield file
        except (pyarrow.ArrowException, OSError) as error:
            raise InputError(
                f"{self.name}: the Parquet file is damaged ({error}). Export it again."
            ) from None

    def _read(self) -> Iterator[Row]:
        with self.opened() as file:
            batches = (each.rename_columns(self.columns) for each in file.iter_batches(BATCH_ROWS))
            yield from arrow_rows(batches, self.features)

    def _refuse_bomb(self, file: Any) -> None:
        """A small file can repeat a long cell so often that no memory holds it."""
        limit = max(FREE_UNPACKED_BYTES, MAX_PARQUET_GROWTH * self.path.stat().st_size)
        groups = [file.metadata.row_group(number) for number in range(file.num_row_groups)]
        size = file.metadata.num_rows + sum(group.total_byte_size for group in groups)
        for index, column in enumerate(file.schema):
            for number, chunk in enumerate(group.column(index) for group in groups):
                repeats = chunk.physical_type == "BYTE_ARRAY" and chunk.has_dictionary_page
                if repeats and size <= limit < chunk.num_values * chunk.total_uncompressed_size:
                    size += self._unpacked_size(number, column.path)
        if size > limit:
            raise InputError(
                f"{self.name} unpacks to {size / 1e6:,.0f} MB or more, over the limit of "
                f"{MAX_PARQUET_GROWTH:,} times its size. Remove the long cells that it repeats."
            )

    def _unpacked_size(self, group: int, column: str) -> int:
        """Measured without unpacking, by reading each distinct cell once."""
        import pyarrow.compute

        with self.opened(read_dictionary=[column]) as file:
            arrays, size = list(file.read_row_group(group, [column]).column(0).chunks), 0
        while arrays:
            if hasattr(array := arrays.pop(), "dictionary"):
                lengths = pyarrow.compute.binary_length(array.dictionary).take(array.indices)
                size += pyarrow.compute.sum(lengths).as_py() or 0
            elif hasattr(array, "flatten"):  # a list or a struct
                arrays += inner if isinstance(inner := array.flatten(), list) else [inner]
        return size


def arrow_rows(batches: Iterable[Any], features: dict[str, Any]) -> Iterator[Row]:
    """`features` describes the columns as the datasets library does, and names class labels."""
    number = 0
    for batch in batches:
        names = batch.column_names
        cells = [cell_values(batch[name], features.get(name)) for name in names]
        for values in zip(*cells, strict=True):
            number += 1
            yield Row(number, f"row {number}", dict(zip(names, values, strict=True)))


def cell_values(array: Any, feature: Any = None) -> list[Any]:
    import pyarrow

    if pyarrow.types.is_floating(array.type):  # Python prints a float32 0.1 as 0.10000000149…
        texts = (text and plain_digits(text) for text in array.cast("string").to_pylist())
        return [Shown.of(text, float(text)) if text else None for text in texts]
    return [_named(value, feature) for value in array.to_pylist()]


def _named(value: Any, feature: Any) -> Any:
    """A class label by its name. A hidden one, which is -1, is empty."""
    feature = feature if isinstance(feature, dict) else {}
    if isinstance(value, list):
        return [_named(item, feature.get("feature")) for item in value]
    if isinstance(value, int) and "names" in feature and value < len(feature["names"]):
        return feature["names"][value] if value >= 0 else None
    return value
