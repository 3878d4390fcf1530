"""Turning a predictor's evidence into the chance that a row is right.

The weights are logistic regressions on development and validation tables:
see `benchmarks/fill_calibration.py`.
"""

import math
from collections.abc import Sequence

MOST = 0.99  # no number of examples rules out a row that is an exception
TABLE_SPREAD = 1.0  # how far tables differ from the average one, in log odds

# The bias comes first, and then a weight for each feature.
RULE = (1.9, 0.6, 0.0, 1.0, 0.0, -1.9, -2.3, -0.1, -1.0, -0.5, -0.4, 0.0, -1.4, -1.3)
WRITTEN = (-0.2, 1.0)
CHOSEN = (-0.5, 1.3)


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def sigmoid(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def chance(weights: Sequence[float], features: Sequence[float]) -> float:
    bias, *rest = weights
    return min(MOST, sigmoid(bias + sum(w * x for w, x in zip(rest, features, strict=True))))


def shifted(confidence: float, offset: float) -> float:
    return min(MOST, sigmoid(logit(confidence) + offset))


def table_offset(outcomes: Sequence[tuple[float, bool]], spread: float = TABLE_SPREAD) -> float:
    """The likeliest shift of the log odds, given the check's confidences and whether they held."""
    low, high = -10.0, 10.0
    for _ in range(30):
        middle = (low + high) / 2
        surplus = sum(right - sigmoid(logit(stated) + middle) for stated, right in outcomes)
        low, high = (middle, high) if surplus > middle / spread**2 else (low, middle)
    return low
