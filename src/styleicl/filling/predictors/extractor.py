"""A classifier of the spans of a text, for columns whose answers are copied out of sentences."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from statistics import median
from typing import Any, NamedTuple

import numpy as np
import regex
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import softmax

from styleicl.filling.calibration import MOST
from styleicl.filling.predictors.interface import Estimate, HeldOut
from styleicl.filling.predictors.model.constraints import Affixes, find_affixes
from styleicl.filling.predictors.model.guards import CopiedText, find_copied_text
from styleicl.filling.selection import spread_sample
from styleicl.tasks.task import Example

MAX_EXAMPLES, MAX_FOLDS = 200, 10
MIN_WORDS, MAX_WORDS, MAX_SPAN = 4, 300, 6
REACH = 3  # words of context on each side
VARIANCE = 10.0  # of the prior on each weight
_WORD = regex.compile(r"\p{Sc}?\w+(?:(?:[-/'’.@&]|(?<=\d)[,:](?=\d))\w+)*%?")
_CLASSES = ((r"\p{Lu}\p{Ll}+", "Aa"), (r"\p{Lu}{2,}", "A"), (r"\b\p{Ll}+", "a"), (r"\d", "9"))

Features = list[str]


class _Options(NamedTuple):
    outputs: list[str]
    features: list[Features]


class ExtractorPredictor:
    """A conditional logistic regression on what a span looks like and what stands around it."""

    name, method = "the extractor", "choosing a part of the input"

    def __init__(self, examples: Sequence[Example], copied: CopiedText) -> None:
        self._copied = copied
        self._examples = spread_sample(examples, MAX_EXAMPLES)
        insides = (copied.affixes.inside(example.output) for example in self._examples)
        self._longest = min(MAX_SPAN, 1 + max(len(_WORD.findall(text)) for text in insides))

    @cached_property
    def applies(self) -> bool:
        """Whether the inputs are sentences, and nearly all the answers are runs of their words."""
        if median(len(_WORD.findall(e.input)) for e in self._examples) < MIN_WORDS:
            return False
        found = sum(e.output in options.outputs for e, options in self._known.items())
        return found >= 0.8 * len(self._examples)

    def predict(self, inputs: Sequence[str]) -> list[Estimate]:
        return [_estimate(self._options(text), self._weights) for text in inputs]

    @cached_property
    def held_out(self) -> HeldOut:
        found = {}
        for start in range(min(MAX_FOLDS, len(self._examples))):
            fold = self._examples[start::MAX_FOLDS]
            others = {e: options for e, options in self._known.items() if e not in fold}
            weights, seen = _fit(others), {example.output for example in others}
            for example in fold:
                options = self._options(example.input, self._copied.constants & seen)
                found[example] = _estimate(options, weights)
        return found

    @cached_property
    def _known(self) -> dict[Example, _Options]:
        return {example: self._options(example.input) for example in self._examples}

    @cached_property
    def _weights(self) -> dict[str, float]:
        return _fit(self._known)

    def _options(self, text: str, constants: frozenset[str] | None = None) -> _Options:
        outputs = sorted(self._copied.constants if constants is None else constants)
        features = [[f"constant {output}", "constant", "no span"] for output in outputs]
        if not self._copied.affixes.suits(text):
            return _Options([], [])
        words = [*islice(_WORD.finditer(text), MAX_WORDS)]
        for first in range(len(words)):
            for last in range(first, min(len(words), first + self._longest)):
                span = text[words[first].start() : words[last].end()]
                outputs.append(self._copied.affixes.around(self._copied.cased(span)))
                features.append([*_of_span(span), *_of_context(text, words, first, last)])
        return _Options(outputs, features)


def find_extractor(examples: Sequence[Example]) -> ExtractorPredictor | None:
    for affixes in dict.fromkeys((Affixes(), find_affixes(examples))):
        copied = find_copied_text(examples, affixes)
        if copied and (found := ExtractorPredictor(examples, copied)).applies:
            return found
    return None


def _of_span(span: str) -> Iterator[str]:
    form = span
    for kind, letter in _CLASSES:
        form = regex.sub(kind, letter, form)
    yield from (f"form {form}", "outline " + regex.sub("9+", "9", form))
    yield f"words {len(_WORD.findall(span))}"
    yield f"digits {min(sum(map(str.isdigit, span)), 4)}"
    yield from (f"has {mark}" for mark in set(regex.sub("[Aa9]+", lambda m: m[0][0], form)))
    yield from (f"starts {span[:3].lower()}", f"ends {span[-3:].lower()}")


def _of_context(text: str, words: Sequence[Any], first: int, last: int) -> Iterator[str]:
    before = [word[0].lower() for word in words[max(0, first - REACH) : first]][::-1]
    after = [word[0].lower() for word in words[last + 1 : last + 1 + REACH]]
    for side, near in (("before", before), ("after", after)):
        stems = [regex.sub(r"\d", "9", word[:3]) for word in near]
        yield f"just {side} {stems[:1]}"
        yield from {f"{side} {stem}" for stem in stems}
    start = words[first - 1].end() if first else 0
    end = words[last + 1].start() if after else len(text)
    yield f"mark before {text[start : words[first].start()].strip()}"
    yield f"mark after {text[words[last].end() : end].strip()}"


def _fit(known: dict[Example, _Options]) -> dict[str, float]:
    usable = [(e.output, each) for e, each in known.items() if e.output in each.outputs]
    if not usable:
        return {}
    rows = [features for _, each in usable for features in each.features]
    places = {name: n for n, name in enumerate(dict.fromkeys(f for row in rows for f in row))}
    columns = [places[name] for row in rows for name in row]
    design = csr_array((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))
    right = np.array([output == wanted for wanted, each in usable for output in each.outputs])
    owner = np.repeat(np.arange(len(usable)), [len(each.outputs) for _, each in usable])

    def loss(weights: Any) -> tuple[float, Any]:
        odds = np.exp(np.clip(design @ weights, -50, 50))
        every, wanted = np.bincount(owner, odds), np.bincount(owner, odds * right)
        surplus = odds / every[owner] - odds * right / wanted[owner]
        value = np.log(every / wanted).sum() + weights @ weights / (2 * VARIANCE)
        return value, design.T @ surplus + weights / VARIANCE

    weights = minimize(loss, np.zeros(len(places)), jac=True, method="L-BFGS-B").x
    return dict(zip(places, weights.tolist(), strict=True))


def _estimate(options: _Options, weights: dict[str, float]) -> Estimate:
    if len(options.outputs) < 2:
        return Estimate(None, note="the input has no parts to choose from")
    scores = [sum(weights.get(name, 0) for name in features) for features in options.features]
    shares = dict.fromkeys(options.outputs, 0.0)
    for output, share in zip(options.outputs, softmax(scores).tolist(), strict=True):
        shares[output] += share
    best = max(shares, key=shares.__getitem__)
    return Estimate(best, min(MOST, shares[best]), shares=shares)
