"""The error for anything that the user can put right, and the way we warn."""

import difflib
import logging
from collections.abc import Iterable

log = logging.getLogger("styleicl")


class InputError(ValueError):
    """Bad input. The message names the place, the cause and the remedy."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    choices = list(known)
    close = difflib.get_close_matches(name, choices, n=1)
    hint = f" Did you mean {close[0]!r}?" if close else ""
    return InputError(f"Unknown {kind} {name!r}.{hint} Choose from: {', '.join(choices)}.")


def first_few(names: Iterable[object], limit: int = 5) -> str:
    """`a, b, c and 12 more`, for messages about many things."""
    texts = [str(name) for name in names]
    rest = f" and {len(texts) - limit} more" if len(texts) > limit else ""
    return ", ".join(texts[:limit]) + rest


def count(number: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else plural}"
