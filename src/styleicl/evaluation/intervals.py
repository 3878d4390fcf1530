"""95% intervals by a bootstrap over families, since the queries of a family succeed together."""

from collections.abc import Callable, Hashable, Iterable
from operator import itemgetter
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000
_WAYS: tuple[Callable[[Any], Hashable], ...] = (itemgetter(0), itemgetter(1), tuple)

# A figure on the real sample, followed by the same figure on each resample. All estimates of one
# bootstrap share their resamples, so their means and differences are paired.
Estimate: TypeAlias = NDArray[np.float64]


class Bootstrap:
    def __init__(self, clusters: Iterable[Hashable]) -> None:
        self._places = {cluster: place for place, cluster in enumerate(dict.fromkeys(clusters))}
        size = len(self._places)
        drawn = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), RESAMPLES)
        self._weights = np.vstack([np.ones(size), drawn])  # [1 + resamples, clusters]

    def percent(self, outcomes: Iterable[tuple[Hashable, float]]) -> Estimate:
        """The mean of outcomes from 0 to 1, each given with its cluster."""
        hits, totals = np.zeros((2, len(self._places)))
        for cluster, outcome in outcomes:
            hits[self._places[cluster]] += outcome
            totals[self._places[cluster]] += 1
        with np.errstate(invalid="ignore"):  # a resample may miss every cluster of a subset
            estimate: Estimate = 100 * (self._weights @ hits) / (self._weights @ totals)
        return estimate


class TwoWayBootstrap:
    """For outcomes that go together in two ways, as by their query and by their draw.

    Its clusters are pairs. An estimate has resamples of their first parts, their second, and both.
    """

    def __init__(self, clusters: Iterable[Any]) -> None:
        pairs = list(dict.fromkeys(clusters))
        self._ways = [(way, Bootstrap(map(way, pairs))) for way in _WAYS]

    def percent(self, outcomes: Iterable[tuple[Any, float]]) -> Estimate:
        given = list(outcomes)
        first, *others = (
            bootstrap.percent((way(pair), outcome) for pair, outcome in given)
            for way, bootstrap in self._ways
        )
        return np.concatenate([first, *(estimate[1:] for estimate in others)])


def with_interval(estimate: Estimate, name: str = "exact_match") -> dict[str, float]:
    low, high = np.nanpercentile(estimate[1:], [2.5, 97.5])
    if len(estimate) > 1 + RESAMPLES:
        # Two-way clustering (Cameron, Gelbach and Miller, 2011), never narrower than either way.
        ends = np.nanpercentile(estimate[1:].reshape(len(_WAYS), -1), [2.5, 97.5], axis=1)
        first, second, both = np.square(ends - estimate[0]).T
        below, above = np.sqrt(np.maximum.reduce([first, second, first + second - both]))
        low, high = estimate[0] - below, estimate[0] + above
        low, high = max(low, 0 if name != "difference" else -100), min(high, 100)
    figures = {name: estimate[0], "ci_low": low, "ci_high": high}
    return {key: round(float(value), 2) for key, value in figures.items()}
