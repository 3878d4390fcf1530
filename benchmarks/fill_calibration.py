"""Fits the weights of `styleicl.filling.calibration`, on development and validation tables."""

import argparse
from collections.abc import Iterable, Iterator
from typing import Any
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize

from benchmarks.fill_tables import UNTIDY, Sheet, sheet_of, shuffled, transformations
from styleicl import Filler
from styleicl.cli.allocator import tune_allocation
from styleicl.filling import calibration
from styleicl.filling.examples import read_inputs
from styleicl.filling.plan import plan_for, with_rule
from styleicl.filling.predictors.rule import SURE
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings

Observation = tuple[tuple[float, ...], bool]  # the features of an answer, and whether it was right

PROGRAMS, COLUMNS, LABEL_TASKS, TYPED_LABELS = 60, 33, 14, 20
# Doubts may only lower the confidence. The weight of the number of examples is held at 1, as these
# tables have too narrow a range of them to fit it.
BOUNDS = {"RULE": [(None, None), (0, None), (None, 0), (1, 1), *[(None, 0)] * 10]}


def fitted(observations: Iterable[Observation], bounds: Any) -> str:
    """A logistic regression with a standard normal prior on each weight."""
    rows, right = zip(*observations, strict=True)
    features = np.array([(1, *row) for row in rows], dtype=float)
    signs = 2 * np.array(right) - 1

    def loss(weights: Any) -> Any:
        return np.logaddexp(0, -signs * (features @ weights)).sum() + weights @ weights / 2

    weights = minimize(loss, np.zeros(features.shape[1]), bounds=bounds).x
    return f"{tuple(weights.round(1).tolist())}  # {sum(right)} of {len(right)} were right"


def by_rule(sheets: Iterable[Sheet]) -> Iterator[Observation]:
    for sheet in sheets:
        texts = read_inputs(sheet.inputs(), sheet.columns)
        plan = plan_for(sheet.examples(), FillerSettings(predictor="rule"))
        if rule := with_rule(plan, texts, _quiet).rule:
            for text, found, (_, wanted) in zip(
                texts, rule.predict(texts), sheet.asked, strict=True
            ):
                if found.output is not None:
                    yield rule.features(text), found.output == wanted


def by_model(model: str, sheets: Iterable[Sheet]) -> Iterator[Observation]:
    """The model's own probability, for tables that would need the model."""
    loaded = Filler({"a": "b"}, model, predictor="model", skip_check=True)
    with patch.multiple(calibration, WRITTEN=(0, 1), CHOSEN=(0, 1), MOST=1):
        for sheet in sheets:
            ruled = Filler(sheet.examples(), predictor="rule", progress=_quiet)
            if min(found.confidence for found in ruled.predict(sheet.inputs())) < SURE:
                answers = loaded.with_examples(sheet.examples()).predict(sheet.inputs())
                for found, (_, wanted) in zip(answers, sheet.asked, strict=True):
                    if found.output is not None:
                        yield (calibration.logit(found.confidence),), found.output == wanted


def _quiet(stage: str, done: int, total: int) -> None:
    pass


def main() -> None:
    names = ("RULE", "WRITTEN", "CHOSEN")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_FILL_MODEL)
    parser.add_argument("--weights", nargs="+", choices=names, default=names)
    arguments = parser.parse_args()

    tune_allocation()
    tasks = [*transformations(), *shuffled("builtin:programs", "validation", PROGRAMS)]
    with_meaning = shuffled("builtin:columns", "validation", COLUMNS)
    labelled = shuffled("builtin:labels", "validation", LABEL_TASKS)
    tidy = [sheet_of(task, (3, 5)[at % 2], 7) for at, task in enumerate(tasks)]
    untidy = [sheet_of(task, 5, 7) for task in transformations(UNTIDY)]
    observations = {
        "RULE": by_rule([*tidy, *untidy]),
        "WRITTEN": by_model(arguments.model, (sheet_of(t, 5) for t in (*tasks, *with_meaning))),
        "CHOSEN": by_model(arguments.model, (sheet_of(t, TYPED_LABELS, 12) for t in labelled)),
    }
    for name in arguments.weights:
        print(name, "=", fitted(observations[name], BOUNDS.get(name)), flush=True)


if __name__ == "__main__":
    main()
