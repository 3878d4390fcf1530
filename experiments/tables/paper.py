"""Both recipes with the paper's settings: by rate on validation tasks, then on test tasks."""

from experiments.measures import ORIGINAL_AND_STYLED
from experiments.paper import BASE, RATES, RECIPES, name_of
from experiments.plan import UNTUNED
from experiments.tables.cells import CHANGE_HEADER, rate_as_text, signed, table, with_changes
from experiments.tallies import Scores

VALIDATION = Scores("paper-validation")
TEST = Scores("paper")


def by_rate(scores: Scores, title: str) -> str:
    models = {UNTUNED: BASE} | {
        f"{recipe} at {rate_as_text(rate)}": name_of(recipe, rate)
        for rate in RATES
        for recipe in RECIPES
    }
    rows = (
        [label, *with_changes(scores, model, scores, BASE)]
        for label, model in models.items()
        if scores.kept([model])
    )
    return table([title, *CHANGE_HEADER], rows)


def contrasts() -> str:
    """What the symbols add at each rate, on validation tasks."""
    rows = []
    for rate in RATES:
        metaicl, unified = (name_of(recipe, rate) for recipe in RECIPES)
        if len(VALIDATION.kept([metaicl, unified])) == 2:
            leads = (
                signed(VALIDATION.of(unified, measure) - VALIDATION.of(metaicl, measure))
                for measure in ORIGINAL_AND_STYLED.values()
            )
            rows.append([f"at {rate_as_text(rate)}", *leads])
    return table(["style-unified minus metaicl", *ORIGINAL_AND_STYLED], rows)
