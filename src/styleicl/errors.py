"""The error for anything that the user can put right."""

import difflib
from collections.abc import Iterable


class InputError(ValueError):
    """Bad input. The message names the place, the cause and the remedy."""


class WorseModel(InputError):
    """Training ended, but its model scores clearly worse than the one that it started from."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    choices = list(known)
    close = difflib.get_close_matches(name, choices, n=1)
    hint = f" Did you mean {close[0]!r}?" if close else ""
    return InputError(f"Unknown {kind} {name!r}.{hint} Choose from: {', '.join(choices)}.")
