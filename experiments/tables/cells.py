"""Estimates as the cells of a Markdown table."""

from collections.abc import Iterable, Sequence

import numpy as np

from experiments.measures import ORIGINAL_AND_STYLED
from experiments.tallies import Scores
from styleicl.evaluation.intervals import Estimate, with_interval

CHANGE_HEADER = [cell for name in ORIGINAL_AND_STYLED for cell in (name, "Change")]


def table(header: Sequence[str], rows: Iterable[Sequence[str]], *, text_columns: int = 1) -> str:
    rules = ["---" if place < text_columns else "--:" for place in range(len(header))]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rules, *rows))


def plain(estimate: Estimate) -> str:
    return f"{estimate[0]:.1f}"


def signed(difference: Estimate) -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*with_interval(difference).values())


def with_changes(scores: Scores, model: str, baseline: str) -> list[str]:
    """The cells under `CHANGE_HEADER`. The baseline's own changes are blank."""
    cells = []
    for measure in ORIGINAL_AND_STYLED.values():
        score = scores.of(model, measure)
        change = "" if model == baseline else signed(score - scores.of(baseline, measure))
        cells += [plain(score), change]
    return cells


def rate_as_text(rate: float) -> str:
    return np.format_float_scientific(rate, trim="-", exp_digits=1)
