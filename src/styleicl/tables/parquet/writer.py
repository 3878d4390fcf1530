"""Filling a Parquet file. Only the filled columns are built anew; the rest pass through Arrow."""

from contextlib import suppress
from datetime import datetime, time
from functools import cached_property
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.parquet.reader import ParquetTable, cell_values
from styleicl.tables.parquet.schema import schema_with
from styleicl.tables.table import Row, as_text
from styleicl.tables.values import Shown, as_float, parse, text_of
from styleicl.tables.writer import Answers, FileWriter, UnfitError


class ParquetWriter(FileWriter):
    suffixes = (".parquet",)
    table: ParquetTable

    def write(self, path: Path, answers: Answers) -> None:
        import pyarrow
        import pyarrow.parquet

        changes = self.by_column(answers)
        # In memory first, or a full disk would be reported as a damaged source.
        copy = pyarrow.BufferOutputStream()
        with self.table.opened(self._timestamp_unit()) as file:
            columns = {
                self._stored_name(name): self._column(file, name, cells)
                for name, cells in changes.items()
            }
            schema = schema_with(file.schema_arrow, columns)
            with pyarrow.parquet.ParquetWriter(copy, schema, **_options(file)) as output:
                start = 0
                for number in range(file.num_row_groups):
                    group = file.read_row_group(number)
                    arrays = [
                        columns[name].slice(start, len(group)) if name in columns else group[name]
                        for name in schema.names
                    ]
                    output.write_table(pyarrow.table(arrays, schema=schema), len(group) or None)
                    start += len(group)
        path.write_bytes(copy.getvalue())

    def typed(self, column: str, text: str) -> Any:
        import pyarrow

        if names := self._class_names(column):
            if text not in names:
                raise UnfitError(f"the answer is none of the class names of {column!r}")
            return text
        if (kind := self._types.get(column)) is None:
            return self.declared(column, text)
        try:
            if pyarrow.types.is_floating(kind):
                return Shown.of(text_of(n := as_float(text, kind.to_pandas_dtype())), float(n))
            if pyarrow.types.is_timestamp(kind) or pyarrow.types.is_time(kind):
                value = parse(text, datetime if pyarrow.types.is_timestamp(kind) else time)
                if getattr(kind, "tz", None) and not value.tzinfo:
                    value = value.replace(tzinfo=pyarrow.scalar(0, kind).as_py().tzinfo)
                return pyarrow.array([value]).cast(kind)[0].as_py()
            if kind in (pyarrow.string(), pyarrow.large_string()):
                return text
            return pyarrow.array([text]).cast(kind)[0].as_py()
        except (pyarrow.ArrowException, ValueError, ArithmeticError):
            raise UnfitError(f"the answer is no {kind}, which is the type of {column!r}") from None

    def encode(self, row: Row, column: str, value: Any) -> object:
        import pyarrow

        if isinstance(value, Shown):
            return value.stored
        if value != "":
            names = self._class_names(column)
            return names.index(value) if names else value
        if column not in self._types or self._fields[column].nullable:
            return None
        if self._types[column] != pyarrow.string():
            raise UnfitError(f"the type of {column!r} allows no empty cell")
        return ""

    def _class_names(self, column: str) -> list[str]:
        feature = self.table.features.get(column)
        return feature.get("names", []) if isinstance(feature, dict) else []

    def _stored_name(self, column: str) -> str:
        padded = str((column, *[""] * (self.table.levels - 1))) if self.table.levels > 1 else column
        return str(self.table.stored_names.get(column, padded))

    @cached_property
    def _fields(self) -> dict[str, Any]:
        with self.table.opened() as file:
            return dict(zip(self.table.columns, file.schema_arrow, strict=True))

    @cached_property
    def _types(self) -> dict[str, Any]:
        """The type that an answer takes. An added column, or one with no value, has none yet."""
        return {
            name: field.type.value_type if _is_categorical(field) else field.type
            for name, field in self._fields.items()
            if self._class_names(name) or (name not in self.added and str(field.type) != "null")
        }

    def _column(self, file: Any, name: str, cells: dict[int, Any]) -> Any:
        import pyarrow

        old = pyarrow.nulls(file.metadata.num_rows)
        if name in self._fields:
            old = file.read([self._stored_name(name)]).column(0).combine_chunks()
        if kind := self._types.get(name):
            kept = enumerate(old.cast(kind), 1)
            made = {n: pyarrow.scalar(value, kind) for n, value in cells.items()}
            new = pyarrow.array([made.get(number, cell) for number, cell in kept], kind)
        else:
            new = self._rebuilt(name, old, cells)
        is_categorical = _is_categorical(old) and new.type == old.type.value_type
        return _categorical(new, old) if is_categorical else new

    def _rebuilt(self, name: str, old: Any, cells: dict[int, Any]) -> Any:
        """An added column, or one that had no values. That keeps its type if the answers fit."""
        import pyarrow

        texts = [as_text(value) for value in cell_values(old)]
        values, kind = self.rebuilt(name, dict(enumerate(texts, 1)), cells)
        new = pyarrow.array(values, {str: pyarrow.string(), float: pyarrow.float64()}.get(kind))
        was = old.type.value_type if _is_categorical(old) else old.type
        if not (any(texts) or pyarrow.types.is_floating(was)):
            with suppress(pyarrow.ArrowException):
                if list(map(text_of, new.cast(was).to_pylist())) == list(map(text_of, values)):
                    return new.cast(was)
        return new

    def _timestamp_unit(self) -> str:
        """INT96 holds any year to the nanosecond. Arrow holds either, but not both at once."""
        import pyarrow

        with self.table.opened("us") as coarse, self.table.opened("ns") as fine:
            paths = [column.path for column in coarse.schema if column.physical_type == "INT96"]
            micros, nanos = coarse.read(paths), fine.read(paths)
        try:
            micros.cast(nanos.schema)
        except pyarrow.ArrowInvalid:
            for name in set(paths).intersection(micros.column_names):
                # Both readings of a far year overflow alike, so only nanoseconds can differ.
                if micros[name].cast(nanos[name].type, safe=False) != nanos[name]:
                    raise InputError(
                        f"{self.table.name}: the timestamps in {name!r} have nanoseconds, and the "
                        "file has years outside 1677 to 2262, so it cannot be copied exactly. "
                        "Export it with timestamps in microseconds."
                    ) from None
            return "us"
        return "ns"


def _is_categorical(field_or_array: Any) -> bool:
    return hasattr(field_or_array.type, "index_type")


def _categorical(values: Any, old: Any) -> Any:
    """With the old categories in their order, and then the new ones."""
    import pyarrow
    import pyarrow.compute

    categories = pyarrow.concat_arrays([old.dictionary, values.drop_null()]).unique()
    indices = pyarrow.compute.index_in(values, categories)
    if len(categories) <= 2 ** (old.type.index_type.bit_width - 1):  # pandas may use one byte
        indices = indices.cast(old.type.index_type)
    return pyarrow.DictionaryArray.from_arrays(indices, categories, ordered=old.type.ordered)


def _options(file: Any) -> dict[str, Any]:
    """What makes pyarrow store the columns as the file does."""
    stored = {(column.physical_type, column.logical_type.type) for column in file.schema}
    codec = file.metadata.row_group(0).column(0).compression if file.num_row_groups else "SNAPPY"
    return {
        "compression": codec if codec in ("SNAPPY", "GZIP", "BROTLI", "ZSTD", "LZ4") else "NONE",
        "use_deprecated_int96_timestamps": ("INT96", "NONE") in stored,
        "store_decimal_as_integer": bool(stored & {("INT32", "DECIMAL"), ("INT64", "DECIMAL")}),
        "use_compliant_nested_type": False,  # which would rename the items of lists
    }
