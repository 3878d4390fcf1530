"""Scores from the kept results, with intervals that are paired across separate runs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from experiments.plan import COMPARISONS, result_path
from styleicl.evaluation.intervals import Bootstrap, Estimate
from styleicl.runs.folder import read_document


@dataclass(frozen=True)
class Measure:
    """The mean of some probes' scores, on all their queries or on a subset that results name."""

    probes: tuple[str, ...]
    shots: int = 4
    subset: str = ""


@cache
def results_of(suite: str, model: str) -> dict[str, Any]:
    return read_document(result_path(suite, model))


@dataclass(frozen=True)
class Scores:
    """The results of one suite, which put the same questions to every model."""

    suite: str
    without: frozenset[str] = frozenset()  # families or tasks

    def kept(self, models: Sequence[str]) -> list[str]:
        """Those that have a result."""
        return [model for model in models if result_path(self.suite, model).exists()]

    def mean(self, seeds: Sequence[str], measure: Measure) -> Estimate:
        estimate: Estimate = np.mean([self.of(model, measure) for model in seeds], axis=0)
        return estimate

    def of(self, model: str, measure: Measure) -> Estimate:
        scores = self._scores(model)
        units = {unit for score in scores for unit in score["by_unit"]} - self.without
        by_probe = {score["probe"]: score for score in scores if score["shots"] == measure.shots}
        parts = []
        for probe in measure.probes:
            score = by_probe[probe][measure.subset] if measure.subset else by_probe[probe]
            parts.append(from_tallies(score["by_unit"], units))
        estimate: Estimate = np.mean(parts, axis=0)
        return estimate

    def _scores(self, model: str) -> list[dict[str, Any]]:
        return list(results_of(self.suite, model)["scores"])


class Compared(Scores):
    """The results of one command that scored several models, which are known by their labels."""

    def _scores(self, model: str) -> list[dict[str, Any]]:
        scores = read_document(COMPARISONS / f"{self.suite}.json")["scores"]
        return [score for score in scores if score["label"] == model]


def from_tallies(tallies: Mapping[str, Sequence[int]], units: Collection[str]) -> Estimate:
    """The percent right in these units, from each one's right and asked."""
    bootstrap = Bootstrap(sorted(units))  # so that every model's estimates have the same resamples
    return bootstrap.percent(
        (unit, place < right)
        for unit, (right, asked) in tallies.items()
        if unit in units
        for place in range(asked)
    )
