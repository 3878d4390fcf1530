"""Filling a Parquet file, keeping its columns' types."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from styleicl.tables.parquet import ParquetTable
from styleicl.tables.table import Row
from styleicl.tables.writers.base import Cells, UnfitError, Value, Writer


class ParquetWriter(Writer):
    suffixes = (".parquet",)
    table: ParquetTable

    def write(self, path: Path, answers: Iterable[Cells | None]) -> None:
        import pyarrow
        import pyarrow.parquet

        edits = self.edits(answers)
        with path.open("wb") as file, pyarrow.parquet.ParquetWriter(file, self._schema) as output:
            for batch in self.table.batches():
                changes = [edit for _, edit in islice(edits, batch.num_rows)]
                arrays = [self._filled(batch, field, changes) for field in self._schema]
                output.write_batch(pyarrow.record_batch(arrays, schema=self._schema))
        next(edits, None)  # fails if there were answers to spare

    def encode(self, row: Row, column: str, value: Value) -> object:
        import pyarrow

        kind = _plain(self._schema.field(column).type)
        try:
            return pyarrow.array([value]).cast(kind)[0]
        except pyarrow.ArrowException:
            raise UnfitError(f"the answer is no {kind}, which is the type of {column!r}") from None

    @cached_property
    def _schema(self) -> Any:
        import pyarrow

        with self.table.opened() as file:
            schema = file.schema_arrow
        for index, field in enumerate(schema):
            if pyarrow.types.is_null(field.type):  # a column with no value yet has no type
                schema = schema.set(index, field.with_type(pyarrow.string()))
            elif pyarrow.types.is_dictionary(field.type) and self._has_gaps(field.name):
                # pandas numbers a few categories in one byte, which new answers could overflow.
                wide = pyarrow.dictionary("int32", field.type.value_type, field.type.ordered)
                schema = schema.set(index, field.with_type(wide))
        for name in self.new_columns:
            kind = pyarrow.float64() if self.added[name] is float else pyarrow.string()
            schema = schema.append(pyarrow.field(name, kind))
        return schema

    def _has_gaps(self, column: str) -> bool:
        return any(row.is_empty(column) for row in self.table.rows())

    def _filled(self, batch: Any, field: Any, changes: list[dict[str, object]]) -> Any:
        import pyarrow

        is_new = field.name in self.new_columns
        array = pyarrow.nulls(batch.num_rows, field.type) if is_new else batch[field.name]
        if any(field.name in edit for edit in changes):
            kind = _plain(field.type)
            old_cells = zip(changes, array.cast(kind), strict=True)
            array = pyarrow.array([edit.get(field.name, old) for edit, old in old_cells], kind)
        return array if array.type == field.type else array.cast(field.type)


def _plain(kind: Any) -> Any:
    """The type of a categorical column's values, or any other type itself."""
    import pyarrow

    return kind.value_type if pyarrow.types.is_dictionary(kind) else kind
