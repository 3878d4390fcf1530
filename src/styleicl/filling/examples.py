"""The user's examples and inputs, in the forms that Python gives them, with repeats merged."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from styleicl.console import count, first_few, log
from styleicl.errors import InputError
from styleicl.filling.calibration import MOST
from styleicl.filling.inputs import input_of
from styleicl.tables.frames import FrameTable, is_frame, is_pandas_series
from styleicl.tables.values import text_of
from styleicl.tasks.task import Example

Examples = Mapping[Any, Any] | Iterable[Any]


def read_examples(given: Any, blank: str) -> tuple[tuple[str, ...], list[Example], float]:
    """The names of the input columns, the examples, and the chance that equal inputs agree.

    An output of `""` says that blank is right.
    """
    columns: tuple[str, ...] = ()
    pairs = []
    for pair in _pairs(given):
        parts = [] if isinstance(pair, str) or not isinstance(pair, Iterable) else list(pair)
        if len(parts) != 2:
            raise InputError(f"An example is an input and an output, not {pair!r:.80}.")
        columns = columns or _columns(parts[0])
        text, output = _input(parts[0], columns), text_of(parts[1]).strip()
        if not text and output:
            raise InputError(f"The example with the output {output!r} has no input.")
        if text and (output or isinstance(parts[1], str)):
            pairs.append((text, "" if output == blank else output))
    examples = _merged(pairs)
    repeats, agreeing = len(pairs) - len(examples), len(pairs) - len(set(pairs))
    return columns, examples, min(MOST, (agreeing + 1) / (repeats + 1))


def read_inputs(given: Any, columns: Sequence[str]) -> list[str]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InputError('predict takes a list of inputs, as in predict(["Rome"]).')
    return [
        _input(row, columns) for row in (_records(given) if is_frame(given) else _values(given))
    ]


def _pairs(given: Any) -> Iterable[Any]:
    if is_frame(given):
        if len(given.columns) < 2:
            raise InputError("A DataFrame of examples needs input columns, and the output last.")
        split = ((row, row.popitem()[1]) for row in _records(given))
        return (pair for pair in split if pair[1].strip())
    if isinstance(given, Mapping) or is_pandas_series(given):
        pairs: Iterable[Any] = zip(given.keys(), _values(given), strict=True)
        return pairs
    return list(given)


def _values(given: Any) -> Iterable[Any]:
    """A Series is read as a DataFrame's column is, which keeps the spelling of a float32."""
    if hasattr(given, "to_frame") and str(getattr(given, "dtype", "")).lower() == "float32":
        return (cell for row in _records(given.to_frame()) for cell in row.values())
    values: Iterable[Any] = given.values() if isinstance(given, Mapping) else given
    return values


def _records(frame: Any) -> Iterator[dict[str, str]]:
    return FrameTable(frame).records()


def _columns(row: Any) -> tuple[str, ...]:
    if isinstance(row, Mapping):
        return tuple(map(str, row))
    if isinstance(row, tuple | list) and len(row) > 1:
        return tuple(getattr(row, "_fields", [f"column {n + 1}" for n in range(len(row))]))
    return ("input",)


def _input(row: Any, columns: Sequence[str]) -> str:
    """Cells are found by name where the names are the examples', and else by position."""
    if isinstance(row, Mapping):
        named = {str(name): value for name, value in row.items()}
        found = columns and named.keys() >= set(columns)
        if not (found or len(named) == len(columns)):
            if columns:
                raise InputError(
                    f"The examples have the columns {first_few(map(repr, columns))}, but this "
                    f"input has {first_few(map(repr, named))}. Select the same columns."
                )
            columns = list(named)
        row = [named[name] for name in columns] if found else list(named.values())
    if not isinstance(row, tuple | list):
        return text_of(row).strip()
    columns = columns or _columns(row)
    if len(row) != len(columns):
        raise InputError(f"The examples have {count(len(columns), 'cell')}, unlike {row!r:.80}.")
    return input_of(dict(zip(columns, map(text_of, row), strict=True)))


def _merged(pairs: Iterable[tuple[str, str]]) -> list[Example]:
    """One example for each input. Where outputs contradict, the commonest is the one shown."""
    outputs: dict[str, Counter[str]] = defaultdict(Counter)
    for text, output in pairs:
        outputs[text][output] += 1

    examples = []
    for given, uses in outputs.items():
        output, *others = (output for output, _ in uses.most_common())
        examples.append(Example(given, output, tuple(others)))
    if clashes := [example for example in examples if example.alternatives]:
        log.warning(
            "The examples contradict each other on %s: %s. The first output named is used.",
            count(len(clashes), "input"),
            first_few(f"{e.input!r} gives {' and '.join(map(repr, e.answers))}" for e in clashes),
        )
    return examples
