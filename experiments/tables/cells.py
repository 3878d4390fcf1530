"""Estimates as the cells of a Markdown table."""

from collections.abc import Iterable, Sequence

import numpy as np

from styleicl.evaluation.intervals import Estimate, with_interval


def table(header: Sequence[str], rows: Iterable[Sequence[str]], *, text_columns: int = 1) -> str:
    rules = ["---" if place < text_columns else "--:" for place in range(len(header))]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rules, *rows))


def plain(estimate: Estimate) -> str:
    return f"{estimate[0]:.1f}"


def signed(difference: Estimate) -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*with_interval(difference).values())


def rate_as_text(rate: float) -> str:
    return np.format_float_scientific(rate, trim="-", exp_digits=1)
