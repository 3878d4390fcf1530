"""Choosing which of the user's examples a prompt shows, and which a check hides."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, zip_longest

from styleicl.episodes.neighbours import shape
from styleicl.filling.predictors.model.constraints import find_labels
from styleicl.tasks.task import Example

MAX_NEAREST = 8


def varied_first(examples: Sequence[Example], *, by_label: bool = False) -> list[Example]:
    """In an order whose every beginning is varied: by label if there are any, else by shape."""
    labelled = by_label or bool(find_labels(examples))
    kinds = defaultdict(list)
    for example in random.Random(0).sample(examples, len(examples)):
        kinds[example.output if labelled else shape(example.input)].append(example)
    commonest_first = sorted(kinds.values(), key=len, reverse=True)
    return [example for example in chain.from_iterable(zip_longest(*commonest_first)) if example]


def spread_sample(examples: Sequence[Example], size: int) -> list[Example]:
    """A sample in which each output has its share, in the order of the outputs."""
    shuffled = random.Random(0).sample(examples, len(examples))
    ordered = sorted(shuffled, key=lambda example: example.output)
    size = min(size, len(examples))
    return [ordered[(2 * place + 1) * len(ordered) // (2 * size)] for place in range(size)]


def within_budget(
    examples: Iterable[Example], cost: Callable[[Example], int], budget: int
) -> list[Example]:
    """Those that fit, in order. One that is too long does not keep later ones out."""
    chosen = []
    for example in examples:
        if cost(example) <= budget:
            chosen.append(example)
            budget -= cost(example)
    return chosen
