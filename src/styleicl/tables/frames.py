"""DataFrames as tables, through Narwhals. It is imported only if a DataFrame is given."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from datetime import datetime, time
from decimal import Decimal
from functools import cache
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.header import stacked_names
from styleicl.tables.table import Row, Table, as_text
from styleicl.tables.values import Shown, as_float, kind_of, parse, text_of
from styleicl.tables.writer import Answers, UnfitError, Writer


def is_frame(given: object) -> bool:
    return hasattr(type(given), "columns") and _is(given, "is_into_dataframe")


def is_pandas_series(given: object) -> bool:
    return hasattr(given, "dtype") and _is(given, "is_pandas_like_series")


def _is(given: object, test: str) -> bool:
    from narwhals import dependencies

    return bool(getattr(dependencies, test)(given))


class FrameTable(Table):
    name = "The DataFrame"

    def __init__(self, frame: Any) -> None:
        import narwhals.stable.v2 as nw

        self.attrs = getattr(frame, "attrs", None)
        self.labels = None  # those of pandas, which need not be text
        if _is(frame, "is_pandas_like_dataframe"):
            self.labels = frame.columns
            names = stacked_names([_levels(label) for label in self.labels])
            if len(set(names)) < len(names):
                raise InputError("The DataFrame has two columns of one name. Rename one.")
            frame = frame.set_axis(names, axis=1)
        self.frame: Any = nw.from_native(frame, eager_only=True)
        self.columns = tuple(self.frame.columns)
        self.cells = cache(self._cells)
        self._index = nw.maybe_get_index(self.frame)

    def records(self) -> Iterator[dict[str, str]]:
        """Every row, the empty ones too."""
        for cells in zip(*map(self.cells, self.columns), strict=True):
            yield dict(zip(self.columns, cells, strict=True))

    def _read(self) -> Iterator[Row]:
        labels = range(len(self.frame)) if self._index is None else self._index
        for position, (label, cells) in enumerate(zip(labels, self.records(), strict=False)):
            if any(map(str.strip, cells.values())):
                yield Row(position, f"row {label}", cells)

    def _cells(self, name: str) -> list[str]:
        series = self.frame.get_column(name)
        values = series.to_list()
        if str(series.dtype) == "Float32":
            values = [v if text_of(v) == "" else float(str(_float32(v))) for v in values]
        # One spelling for the column: a midnight among other times keeps its time.
        has_times = any(isinstance(v, datetime) and v == v and v.time() != time() for v in values)
        return [_cell(value, has_times) for value in values]


class FrameWriter(Writer):
    """Only new cells are made from Python values, so the others stay exactly as they are."""

    table: FrameTable

    def edited(self, answers: Answers) -> Any:
        """A copy with the same index, and the same type in each column that had values."""
        frame, labels = self.table.frame.clone(), self.table.labels
        for name, cells in self.by_column(answers).items():
            build = self._rebuilt if name in self.added else self._scattered
            frame = frame.with_columns(build(name, cells).alias(name))
        if labels is None:
            return frame.to_native()
        for name in self.new_columns:
            labels = labels.insert(len(labels), name)
        copy = frame.to_native().set_axis(labels, axis=1)
        copy.attrs = deepcopy(self.table.attrs)
        return copy

    def typed(self, column: str, text: str) -> Any:
        sample = self.sample(column)
        if column in self.added or sample is None:
            return self.declared(column, text)
        dtype = self._dtypes(column)
        with suppress(ValueError, TypeError, ArithmeticError):
            if self.table.labels is not None and type(dtype).__name__ in ("Unknown", "Duration"):
                return self._cast(column, [text]).item(0)  # pandas reads periods and durations
            value = parse(text, kind_of(sample))
            if str(dtype) == "Float32":
                return as_float(text, _float32)
            if isinstance(value, datetime) and (zone := sample.stored.tzinfo):
                return value.astimezone(zone) if value.tzinfo else value.replace(tzinfo=zone)
            if self._holds(dtype, value):
                return value
        if str(dtype) == "Object" and kind_of(sample) is not str:  # it holds anything
            with suppress(ValueError):
                return as_float(text) if kind_of(sample) is int else text
            return text
        raise UnfitError(f"the answer is no {dtype}, which is the type of {column!r}")

    def encode(self, row: Row, column: str, value: Any) -> object:
        return None if isinstance(value, str) and not value else value

    def _cast(self, column: str, values: list[Any]) -> Any:
        """A Series of the column's type."""
        import narwhals.stable.v2 as nw

        old = self.table.frame.get_column(column)
        if self.table.labels is None:
            return nw.new_series(column, values, backend=old.implementation).cast(old.dtype)
        dtype = "category" if hasattr(native := old.to_native(), "cat") else native.dtype
        return nw.from_native(type(native)(values, dtype=dtype), series_only=True)

    def _dtypes(self, column: str) -> Any:
        return self.memo(("dtype", column), lambda: self.table.frame.get_column(column).dtype)

    def _holds(self, dtype: Any, value: Any) -> bool:
        """An 8-bit integer or an Enum takes only some values of its kind."""
        name = type(dtype).__name__
        if dtype.is_integer():
            size = 2 ** int(name.partition("Int")[2])
            return bool(0 <= value + (size // 2 if dtype.is_signed_integer() else 0) < size)
        if name == "Decimal":
            scaled = value.scaleb(dtype.scale)
            return bool(scaled == int(scaled) and abs(scaled) < 10**dtype.precision)
        if name == "Enum":  # the categories of pandas can grow
            return self.table.labels is not None or value in dtype.categories
        if name == "Datetime":
            step = {"s": 10**6, "ms": 1000}.get(dtype.time_unit, 1)
            in_range = dtype.time_unit != "ns" or 1677 < value.year < 2262
            return in_range and not (value.tzinfo or value.microsecond % step)
        return name not in ("List", "Array", "Struct", "Duration", "Binary", "Unknown")

    def _scattered(self, name: str, cells: dict[int, Any]) -> Any:
        import narwhals.stable.v2 as nw

        series, values = self.table.frame.get_column(name), list(cells.values())
        if self.table.labels is not None:
            series = nw.from_native(_with_room(series.to_native(), values), series_only=True)
        # Apart, since a gap among the values would change their type.
        for is_gap in (False, True):
            part = {at: value for at, value in cells.items() if (value is None) == is_gap}
            if part:
                series = series.scatter(list(part), None if is_gap else list(part.values()))
        return series

    def _rebuilt(self, name: str, cells: dict[int, Any]) -> Any:
        """An added column, or one that had no values. That keeps its type if the answers fit."""
        import narwhals.stable.v2 as nw

        frame, is_old = self.table.frame, name in self.table.columns
        old = self.table.cells(name) if is_old else [""] * len(frame)
        values, kind = self.rebuilt(name, dict(enumerate(old)), cells)
        dtype = {str: nw.String(), float: nw.Float64()}.get(kind)
        series = nw.new_series(name, values, dtype, backend=frame.implementation)
        if self.table.labels is not None:
            series = nw.from_native(_as_pandas(series.to_native(), values), series_only=True)
        if is_old and not any(old) and not self._dtypes(name).is_float():
            with suppress(Exception):  # the libraries' errors share no other base class
                cast = self._cast(name, values)
                if list(map(text_of, cast.to_list())) == list(map(text_of, values)):
                    return cast
        return series


def _with_room(series: Any, values: list[Any]) -> Any:
    """A pandas Series takes no new category, and some of its types take no gap."""
    if hasattr(series, "cat"):
        new = [v for v in dict.fromkeys(values) if v is not None and v not in series.cat.categories]
        return series.cat.add_categories(new)
    has_gap = any(value is None for value in values)
    return series.convert_dtypes() if has_gap and series.dtype.kind in "iub" else series


def _as_pandas(series: Any, values: list[Any]) -> Any:
    """pandas would turn whole numbers into floats beside a gap, and a gap in text into `None`."""
    made = type(series)(values, dtype=object)
    kinds = {type(value) for value in values if value is not None}
    if kinds in ({int}, {bool}):
        return made.convert_dtypes()
    return series if series.dtype.kind == "f" else made.infer_objects()


def _levels(label: object) -> tuple[str, ...]:
    return tuple(map(str, label)) if isinstance(label, tuple) else (str(label),)


def _float32(value: object) -> Any:
    import numpy

    with numpy.errstate(over="ignore"):
        return numpy.float32(value)  # type: ignore[arg-type]


def _cell(value: Any, has_times: bool) -> str:
    if isinstance(value, str):
        return value
    try:
        text = text_of(value)
    except InputError:
        return as_text(value)  # a list or a struct
    if text and has_times:
        text = str(value)
    stored = value.item() if hasattr(value, "item") and not isinstance(value, Decimal) else value
    return Shown.of(text, stored) if text else ""
