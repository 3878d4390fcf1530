"""Choosing which of the user's examples a prompt shows, and which a check hides."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

import numpy as np
import regex

from styleicl.filling.predictors.model.constraints import find_labels
from styleicl.tasks.task import Example

if TYPE_CHECKING:
    from styleicl.filling.predictors.classifier.embeddings import Embedder

MAX_NEAREST = 8
BM25_WEIGHT = 0.25  # of the best match, beside a cosine
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー]"
_DIGITS, _LETTERS = regex.compile(r"\d+"), regex.compile(r"[\p{L}\p{M}]+")


class Neighbours:
    """Examples by the similarity of their inputs: BM25, and embeddings if there are any."""

    def __init__(self, examples: Sequence[Example], embedder: "Embedder | None" = None) -> None:
        import bm25s

        self._examples, self._embedder = examples, embedder
        self._index = bm25s.BM25()
        self._index.index([_terms(example.input) for example in examples], show_progress=False)
        if embedder:
            self._embeddings = embedder.embed([example.input for example in examples])

    def nearest(self, text: str, limit: int) -> list[Example]:
        """The nearest first, and never the example that has this very input."""
        scores = self._index.get_scores(_terms(text))
        if self._embedder:
            cosines = self._embeddings @ self._embedder.embed([text])[0]
            scores = cosines + BM25_WEIGHT * scores / (scores.max() or 1)
        order = np.argsort(-scores, kind="stable")[: limit + 1]
        return [self._examples[i] for i in order if self._examples[i].input != text][:limit]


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


def shape(text: str) -> str:
    """`9 a 9` for `5 March 2024`."""
    return _DIGITS.sub("9", _LETTERS.sub("a", text))


def _terms(text: str) -> list[str]:
    """Words, the text's shape, and for Japanese, which has no spaces, pairs of characters."""
    words = regex.findall(rf"(?V1){_UNSPACED}|[\w--{_UNSPACED}]+", text.casefold())
    pairs = regex.findall(f"{_UNSPACED}{{2}}", text, overlapped=True)
    return [*words, *pairs, f"shape {shape(text)}"]
