"""95% intervals by a bootstrap over families, since the queries of a family succeed together."""

from collections.abc import Hashable, Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000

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


def with_interval(estimate: Estimate, name: str = "exact_match") -> dict[str, float]:
    low, high = np.nanpercentile(estimate[1:], [2.5, 97.5])
    figures = {name: estimate[0], "ci_low": low, "ci_high": high}
    return {key: round(float(value), 2) for key, value in figures.items()}
