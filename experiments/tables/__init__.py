"""The tables of the results page, by the names that it gives them."""

from collections.abc import Callable

from experiments.tables import claims, narrow, recipes, shipped, studies, trials

TABLES: dict[str, Callable[[], str]] = {
    "recipes": recipes.side_by_side,
    "beside-the-paper": studies.beside_the_paper,
    "verdicts": claims.verdicts,
    "unimorph": studies.on_unimorph,
    "narrow": narrow.scores,
    "headline": shipped.headline,
    "large": shipped.large_model,
    "control": shipped.without_symbols,
    "smaller": shipped.smaller_models,
    "trials": trials.changes,
}
