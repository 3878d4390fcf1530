"""pandas and Polars DataFrames as tables. Neither package is imported unless the user has."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from styleicl.errors import InputError
from styleicl.tables.table import Row, Table, as_text
from styleicl.tables.values import text_of

Edits = Mapping[str, Mapping[int, Any]]  # by column and position; None clears a cell

_TRUTH = {"true": True, "false": False}
_PARSERS: dict[type, Callable[[str], Any]] = {
    bool: lambda text: _TRUTH[text.lower()],
    int: int,
    float: float,
    Decimal: Decimal,
    datetime: datetime.fromisoformat,
    date: date.fromisoformat,
    time: time.fromisoformat,
}


def is_frame(given: object) -> bool:
    return _is(given, "pandas", "DataFrame") or _is(given, "polars", "DataFrame")


def is_pandas_series(given: object) -> bool:
    return _is(given, "pandas", "Series")


def _is(given: object, package: str, kind: str) -> bool:
    return isinstance(given, getattr(sys.modules.get(package), kind, ()))


class FrameTable(Table):
    name = "The DataFrame"

    def __init__(self, frame: Any) -> None:
        self._frame, self._pandas = frame, _is(frame, "pandas", "DataFrame")
        self._labels = {str(label): label for label in frame.columns}
        self.columns = tuple(self._labels)
        if len(self.columns) < len(frame.columns):
            raise InputError("The DataFrame has two columns of one name. Rename one.")
        self._samples: dict[str, Any] = {}

    def _read(self) -> Iterator[Row]:
        frame = self._frame
        rows = frame.itertuples(index=False, name=None) if self._pandas else frame.iter_rows()
        labels = frame.index if self._pandas else range(len(frame))
        for position, (label, values) in enumerate(zip(labels, rows, strict=False)):
            cells = dict(zip(self.columns, map(_shown, values), strict=True))
            if any(map(str.strip, cells.values())):
                yield Row(position, f"row {label}", cells)

    def value_for(self, column: str, text: str) -> Any:
        """The text as a value of the column's type, or None if that type cannot hold it."""
        if column not in self._samples:
            cells = self._frame[self._labels[column]] if column in self._labels else ()
            sample = next((cell for cell in cells if _shown(cell)), "")
            self._samples[column] = sample.item() if hasattr(sample, "item") else sample
        kinds = (kind for kind in _PARSERS if isinstance(self._samples[column], kind))
        with suppress(ValueError, KeyError, ArithmeticError):
            value = _PARSERS[kind](text) if (kind := next(kinds, None)) else text
            return value if self._holds(column, value) else None
        return None

    def _holds(self, column: str, value: Any) -> bool:
        """An 8-bit integer or an Enum takes only some values of its kind."""
        if column not in self._labels or self._samples[column] == "":
            return True
        dtype = self._frame[self._labels[column]].dtype
        if self._pandas:
            with suppress(TypeError):
                return (
                    dtype.kind not in "iu" or sys.modules["pandas"].array([value], dtype) == value
                )
            return False
        made = sys.modules["polars"].Series([value]).cast(dtype, strict=False)
        return not made.null_count()

    def edited(self, edits: Edits) -> Any:
        """A copy with new cells. It keeps its index, and the type of each column with values."""
        frame = self._frame.copy() if self._pandas else self._frame.clone()
        for name, cells in edits.items():
            if self._pandas:
                frame[self._labels.get(name, name)] = self._pandas_column(name, cells)
            else:
                frame = frame.with_columns(self._polars_column(name, cells))
        return frame

    def _pandas_column(self, name: str, cells: Mapping[int, Any]) -> Any:
        pandas = sys.modules["pandas"]
        old = self._frame.get(self._labels.get(name, name))
        values = _changed([None] * len(self._frame) if old is None else old.tolist(), cells)
        if old is None or (old.dtype.kind == "f" and old.isna().all()):
            return pandas.Series(values).set_axis(self._frame.index)
        dtype = old.dtype
        if isinstance(dtype, pandas.CategoricalDtype):
            known = dict.fromkeys([*dtype.categories, *filter(_shown, cells.values())])
            dtype = pandas.CategoricalDtype(list(known), dtype.ordered)
        return pandas.Series(values, dtype=dtype).set_axis(self._frame.index)

    def _polars_column(self, name: str, cells: Mapping[int, Any]) -> Any:
        polars = sys.modules["polars"]
        if name not in self._labels or not any(map(_shown, self._frame[name])):
            return polars.Series(name, _changed([None] * len(self._frame), cells))
        old = self._frame[name]
        return polars.Series(name, _changed(old.to_list(), cells), dtype=old.dtype, strict=False)


def _changed(values: list[Any], cells: Mapping[int, Any]) -> list[Any]:
    return [cells.get(position, value) for position, value in enumerate(values)]


def _shown(value: Any) -> str:
    try:
        return text_of(value)
    except InputError:
        return as_text(value)  # a list or a struct
