"""The tables of the results page, by the names that it gives them."""

from collections.abc import Callable
from functools import partial

from experiments.tables import (
    ablations,
    claims,
    filling,
    narrow,
    outside,
    paper,
    recipes,
    shipped,
    trials,
)

TABLES: dict[str, Callable[[], str]] = {
    "headline": recipes.headline,
    "styles": partial(recipes.of_smol, recipes.STYLES),
    "replaced": partial(recipes.of_smol, recipes.REPLACED_BY_SHOTS),
    "further": partial(recipes.of_smol, recipes.FURTHER),
    "flan-styles": partial(recipes.of_flan, recipes.STYLES),
    "flan-replaced": partial(recipes.of_flan, recipes.REPLACED_BY_SHOTS),
    "claims": claims.with_our_settings,
    "paper-claims": claims.with_the_papers_settings,
    "paper-contrasts": paper.contrasts,
    "paper-rates": partial(paper.by_rate, paper.VALIDATION, "Validation tasks"),
    "paper-scores": partial(paper.by_rate, paper.TEST, "Test tasks"),
    "narrow": narrow.scores,
    "narrow-differences": narrow.differences,
    "extended": recipes.gains_of_extended,
    "ablations": ablations.changes,
    "function_vectors": partial(outside.scores_on, "function_vectors"),
    "relations": partial(outside.scores_on, "relations"),
    "outside-gains": outside.gains_of_extended,
    "shipped": shipped.headline,
    "360m": shipped.larger_model,
    "135m": shipped.smaller_model,
    "trials": trials.changes,
    "fill": filling.accuracy_and_speed,
}
