"""A cell's stored value, and the text that stands for it."""

import math
from datetime import date, datetime, time
from numbers import Number
from typing import Any

from styleicl.errors import InputError


def text_of(value: Any) -> str:
    """A cell's value as a user would type it. A missing one is empty."""
    if isinstance(value, str):
        return str(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    if isinstance(value, datetime) and value.time() == time() and not value.tzinfo:
        return value.date().isoformat()
    if isinstance(value, float):  # pandas holds whole numbers as floats if any is missing
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    if isinstance(value, Number | date | time):
        return str(value)
    if getattr(value, "shape", None) == ():  # a NumPy scalar
        return text_of(value.item())
    raise InputError(f"{value!r:.60} is no cell. Give text, a number or a date.")
