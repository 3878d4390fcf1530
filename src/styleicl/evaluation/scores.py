"""From scored samples to the figures of `results.json`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from itertools import chain, combinations
from statistics import fmean
from typing import Any

import numpy as np

from styleicl.evaluation.intervals import Bootstrap, Estimate, TwoWayBootstrap, with_interval
from styleicl.evaluation.metrics import MISSES
from styleicl.evaluation.samples import Sample
from styleicl.styles.probes import STYLED_PROBES

Cell = tuple[str, int]  # a probe, or "styled", and a number of shots

STYLED = "styled"


@dataclass
class ModelResults:
    """A row of the tables: one model, or one recipe with a model for each seed."""

    label: str
    identity: Mapping[str, Any]  # `model`, and in a comparison `recipe` and `train_tasks`
    samples_by_seed: dict[int | None, list[Sample]] = field(default_factory=dict)
    template: str = ""
    code_path: str | None = None
    template_note: str | None = None
    trained_styles: Sequence[str] | None = None  # unknown, unless styleicl trained it
    seen_tasks: set[str] = field(default_factory=set)

    @property
    def fields(self) -> dict[str, Any]:
        return {"label": self.label, **self.identity}

    @property
    def samples(self) -> list[Sample]:
        return [sample for samples in self.samples_by_seed.values() for sample in samples]


class Scorer:
    def __init__(self, evaluated: Sequence[ModelResults], *, several_seeds: bool = False) -> None:
        self._entrants = evaluated
        self._cells = {model.label: _by_cell(model.samples) for model in evaluated}
        everything = [sample for model in evaluated for sample in model.samples]
        self._unit, self._unit_of = _resampling_unit(everything)
        draw_of = _draws(everything, self._unit, several_seeds)
        self._cluster = (lambda s: (self._unit_of(s), draw_of(s))) if draw_of else self._unit_of
        self._resamples_draws = draw_of is not None
        bootstrap = TwoWayBootstrap if draw_of else Bootstrap
        self._bootstrap = bootstrap(map(self._cluster, everything))

    def figures(self) -> dict[str, Any]:
        return {
            "scores": [score for model in self._entrants for score in self._scores(model)],
            "styled": [score for model in self._entrants for score in self._styled(model)],
            "differences": [
                difference
                for baseline, model in combinations(self._entrants, 2)
                if _comparable(baseline, model)
                for difference in self._differences(model, baseline)
            ],
            "categories": [score for model in self._entrants for score in _by_category(model)],
            "interval_unit": self._unit,
            # Each task has a draw of its own, so resampling tasks resamples draws too.
            "interval_covers_draw": self._resamples_draws or self._unit != "query",
        }

    def _percent(self, samples: Sequence[Sample]) -> Estimate:
        return self._bootstrap.percent((self._cluster(s), s.correct) for s in samples)

    def _estimates(self, cells: Mapping[Cell, Sequence[Sample]]) -> dict[Cell, Estimate]:
        estimates = {cell: self._percent(samples) for cell, samples in cells.items() if samples}
        for shots in sorted({shots for _, shots in cells}):
            if all((probe, shots) in estimates for probe in STYLED_PROBES):
                parts = [estimates[probe, shots] for probe in STYLED_PROBES]
                estimates[STYLED, shots] = np.mean(parts, axis=0)
        return estimates

    def _score(self, samples: Sequence[Sample]) -> dict[str, Any]:
        if not samples:
            return {"n": 0, "exact_match": None, "ci_low": None, "ci_high": None}
        score = {"n": len({s.question for s in samples}), **with_interval(self._percent(samples))}
        return score if self._unit == "query" else score | {"by_unit": self._tallies(samples)}

    def _metrics(self, samples: Sequence[Sample]) -> dict[str, dict[str, float]]:
        values = defaultdict(list)
        for sample in samples:
            for name, value in sample.metrics.items():
                values[name].append((self._cluster(sample), value))
        percent = self._bootstrap.percent
        return {name: with_interval(percent(each), "score") for name, each in values.items()}

    def _tallies(self, samples: Sequence[Sample]) -> dict[Hashable, list[int]]:
        """Right and asked, which is all that a paired interval between two runs needs."""
        right = Counter(self._unit_of(sample) for sample in samples if sample.correct)
        asked = Counter(map(self._unit_of, samples))
        return {unit: [right[unit], number] for unit, number in asked.items()}

    def _scores(self, model: ModelResults) -> Iterator[dict[str, Any]]:
        for (probe, shots), samples in self._cells[model.label].items():
            misses = Counter(sample.error for sample in samples)
            score = {
                **model.fields,
                "probe": probe,
                "shots": shots,
                **self._score(samples),
                "exact_match_nfkc": _share([sample.correct_nfkc for sample in samples]),
                "misses": {miss: round(100 * misses[miss] / len(samples), 2) for miss in MISSES},
            }
            if metrics := self._metrics(samples):
                score["metrics"] = metrics
            score |= _spreads(model, [probe], shots)
            if samples[0].chance is not None:
                score["answerable"] = self._score([s for s in samples if s.answerable])
                score["versus_chance"] = self._versus_chance(samples)
            if samples[0].labels:
                score["macro_f1"] = _macro_f1(samples)
            if probe != "original" and (plain := self._cells[model.label].get(("original", shots))):
                score["versus_original"] = self._versus_original(samples, plain)
            if samples[0].multi_token is not None:
                score["multi_token"] = self._score([s for s in samples if s.multi_token])
            if model.seen_tasks:
                unseen = [s for s in samples if s.task not in model.seen_tasks]
                score["without_seen_tasks"] = self._score(unseen)
            yield score

    def _versus_original(
        self, samples: Sequence[Sample], plain: Sequence[Sample]
    ) -> dict[str, float]:
        """On the queries that both ask; for changed labels, on those that can be answered."""
        samples = [s for s in samples if s.answerable] or samples
        shared = {(s.task, s.input) for s in samples} & {(s.task, s.input) for s in plain}
        changed, original = (
            self._percent([s for s in each if (s.task, s.input) in shared])
            for each in (samples, plain)
        )
        difference = with_interval(changed - original, "difference")
        return {"original": round(float(original[0]), 2), **difference}

    def _versus_chance(self, samples: Sequence[Sample]) -> dict[str, float]:
        """Against copying the output of a random demonstration."""
        chance = self._bootstrap.percent((self._cluster(s), s.chance or 0.0) for s in samples)
        return with_interval(self._percent(samples) - chance, "difference")

    def _styled(self, model: ModelResults) -> Iterator[dict[str, Any]]:
        estimates = self._estimates(self._cells[model.label])
        for (probe, shots), styled in estimates.items():
            if probe == STYLED:
                original = estimates.get(("original", shots), [0])[0]
                retention = round(float(100 * styled[0] / original), 1) if original else None
                yield model.fields | {
                    "shots": shots,
                    **with_interval(styled),
                    "retention": retention,
                    **_spreads(model, STYLED_PROBES, shots),
                }

    def _differences(self, model: ModelResults, baseline: ModelResults) -> Iterator[dict[str, Any]]:
        shared = {s.question for s in model.samples} & {s.question for s in baseline.samples}
        ours, theirs = (
            self._estimates(_by_cell([s for s in each.samples if s.question in shared]))
            for each in (model, baseline)
        )
        for probe, shots in ours:
            difference = with_interval(ours[probe, shots] - theirs[probe, shots], "difference")
            pair = {"label": model.label, "baseline": baseline.label}
            yield pair | {"probe": probe, "shots": shots, **difference}


def _by_cell(samples: Sequence[Sample]) -> dict[Cell, list[Sample]]:
    cells = defaultdict(list)
    for sample in samples:
        cells[sample.probe, sample.shots].append(sample)
    return dict(cells)


def _spreads(model: ModelResults, probes: Sequence[str], shots: int) -> dict[str, Any]:
    """The score with each seed and with each template, where there are several."""
    by_seed = [
        [s for s in samples if s.shots == shots and s.probe in probes]
        for samples in model.samples_by_seed.values()
    ]
    by_template = defaultdict(list)
    for sample in chain.from_iterable(by_seed):
        by_template[sample.template].append(sample.correct)
    spreads: dict[str, Sized] = {
        "by_seed": [_share([s.correct for s in some]) if some else None for some in by_seed],
        "by_template": {name: _share(outcomes) for name, outcomes in by_template.items()},
    }
    return {name: scores for name, scores in spreads.items() if len(scores) > 1}


def _by_category(model: ModelResults) -> Iterator[dict[str, Any]]:
    most_shots = max(sample.shots for sample in model.samples)
    pooled = STYLED_PROBES if {s.probe for s in model.samples} >= set(STYLED_PROBES) else ()
    groups = defaultdict(list)
    for sample in model.samples:
        if sample.category and sample.shots == most_shots:
            probe = STYLED if sample.probe in pooled else sample.probe
            groups[sample.category, probe].append(sample)
    for (category, probe), samples in sorted(groups.items()):
        yield {
            "label": model.label,
            "category": category,
            "probe": probe,
            "shots": most_shots,
            "n": len({sample.question for sample in samples}),
            "exact_match": _share([sample.correct for sample in samples]),
        }


def _macro_f1(samples: Sequence[Sample]) -> float:
    """The mean over tasks, of the mean F1 of the labels that were right or chosen in it."""
    by_task = defaultdict(list)
    for sample in samples:
        by_task[sample.task].append(sample.labels or ("", ""))

    def of_task(pairs: Sequence[tuple[str, str]]) -> float:
        mentions = Counter(label for pair in pairs for label in pair)
        hits = Counter(right for right, chosen in pairs if right == chosen)
        return fmean(2 * hits[label] / number for label, number in mentions.items())

    return round(100 * fmean(map(of_task, by_task.values())), 2)


def _resampling_unit(samples: Sequence[Sample]) -> tuple[str, Callable[[Sample], Hashable]]:
    """Families; tasks where there are none, or only one; queries where there is one task."""
    families = {sample.family for sample in samples}
    tasks = {sample.task for sample in samples}
    if len(families) > 1 and families != tasks:
        return "family", lambda sample: sample.family
    if len(tasks) > 1:
        return "task", lambda sample: sample.task
    return "query", lambda sample: sample.input


def _draws(
    samples: Sequence[Sample], unit: str, several_seeds: bool
) -> Callable[[Sample], str] | None:
    """What to resample beside the unit: the seeds or, within one task, each of its draws."""
    if unit == "query" and len({sample.draw for sample in samples if sample.shots}) > 1:
        return lambda sample: sample.draw
    return (lambda sample: sample.draw.partition("/")[0]) if several_seeds else None


def _comparable(first: ModelResults, second: ModelResults) -> bool:
    """Whether the two differ in one respect only, or the first is not trained at all."""
    differing = sum(first.identity[key] != second.identity[key] for key in first.identity)
    return differing <= 1 or first.identity.get("train_tasks") == 0


def _share(outcomes: Sequence[bool]) -> float:
    return round(100 * sum(outcomes) / len(outcomes), 2)
