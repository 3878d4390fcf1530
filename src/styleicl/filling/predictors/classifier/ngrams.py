"""Texts as TF-IDF vectors of words and character n-grams, which see spelling and rare names."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import regex
from scipy.sparse import csr_array

MAX_READ = 1000  # characters of a text


class Ngrams:
    def __init__(self, texts: Sequence[str]) -> None:
        uses = Counter(term for text in texts for term in _terms(text))
        self._places = {term: place for place, term in enumerate(uses)}
        self._idf = {term: 1 + math.log((1 + len(texts)) / (1 + n)) for term, n in uses.items()}
        self._unseen_idf = 1 + math.log(1 + len(texts))

    def vectors(self, texts: Sequence[str]) -> Any:
        """A sparse row of length one for each text, less the terms that no example has."""
        values, places, starts = [], [], [0]
        for terms in map(_terms, texts):
            length = math.hypot(*(self._idf.get(term, self._unseen_idf) for term in terms))
            known = [term for term in terms if term in self._places]
            values += [self._idf[term] / length for term in known]
            places += [self._places[term] for term in known]
            starts.append(len(places))
        shape = len(texts), len(self._places)
        return csr_array((values, places, starts), shape=shape, dtype="float32")


def _terms(text: str) -> list[str]:
    words = regex.findall(r"\w+|[^\w\s]", text[:MAX_READ].casefold())
    pairs = [f"{first} {second}" for first, second in pairwise(words)]
    grams = [
        padded[start : start + size]
        for padded in (f" {word} " for word in words)
        for size in (2, 3, 4)
        for start in range(len(padded) - size + 1)
    ]
    return list(dict.fromkeys(words + pairs + grams))
