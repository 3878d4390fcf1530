"""Retrieving the examples whose inputs are nearest to a query."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import regex
from numpy.typing import NDArray

from styleicl.tasks.task import Example

BM25_WEIGHT = 0.25  # of the best match, beside a cosine
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー]"
_DIGITS, _LETTERS = regex.compile(r"\d+"), regex.compile(r"[\p{L}\p{M}]+")


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A vector of length one for each text."""


class Neighbours:
    """Examples by the similarity of their inputs: BM25, and embeddings if there are any."""

    def __init__(self, examples: Sequence[Example], embedder: Embedder | None = None) -> None:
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


def shape(text: str) -> str:
    """`9 a 9` for `5 March 2024`."""
    return _DIGITS.sub("9", _LETTERS.sub("a", text))


def _terms(text: str) -> list[str]:
    """Words, the text's shape, and for Japanese, which has no spaces, pairs of characters."""
    words = regex.findall(rf"(?V1){_UNSPACED}|[\w--{_UNSPACED}]+", text.casefold())
    pairs = regex.findall(f"{_UNSPACED}{{2}}", text, overlapped=True)
    return [*words, *pairs, f"shape {shape(text)}"]
