"""Extraction tasks from sentences whose slots are filled at random."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from tasksets.en._asking import Procedures, Record
from tasksets.relation import Relation

Filler = Sequence[object] | Callable[[Random], object]


def scene(
    family: Procedures,
    noun: str,
    texts: Sequence[str],
    **slots: tuple[str, Filler],
) -> Iterator[Relation]:
    """One relation for each slot, given as its description and its possible values."""
    fillers = {name: filler for name, (_, filler) in slots.items()}
    parts = {description: f"{{{name}}}" for name, (description, _) in slots.items()}
    return family.extract(noun, lambda rng: _distinct_values(fillers, rng), texts, parts)


def numbers(template: str, low: int, high: int, step: int = 1) -> list[str]:
    return [template.format(number) for number in range(low, high + 1, step)]


def _distinct_values(fillers: Mapping[str, Filler], rng: Random) -> Record:
    # No two slots get the same value, so that nobody flies from Rome to Rome.
    record: dict[str, object] = {}
    for name, filler in fillers.items():
        while name not in record:
            value = filler(rng) if callable(filler) else rng.choice(filler)
            if value not in record.values():
                record[name] = value
    return record
