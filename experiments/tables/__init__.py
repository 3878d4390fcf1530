"""The tables of the results page, by the names that it gives them."""

from collections.abc import Callable
from functools import partial

from experiments.tables import (
    claims,
    narrow,
    paper,
    recipes,
    shipped,
    trials,
)

TABLES: dict[str, Callable[[], str]] = {
    "recipes": recipes.side_by_side,
    "claims": claims.with_our_settings,
    "paper-claims": claims.with_the_papers_settings,
    "paper-rates": partial(paper.by_rate, paper.VALIDATION, "Validation tasks"),
    "paper-scores": partial(paper.by_rate, paper.TEST, "Test tasks"),
    "narrow": narrow.scores,
    "headline": shipped.headline,
    "large": shipped.large_model,
    "smaller": shipped.smaller_models,
    "trials": trials.changes,
}
