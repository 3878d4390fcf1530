"""Both recipes with the paper's settings: by rate on validation tasks, then on test tasks."""

from experiments.measures import ORIGINAL, STYLED
from experiments.paper import BASE, RATES, RECIPES, name_of
from experiments.plan import UNTUNED
from experiments.tables.cells import plain, rate_as_text, signed, table
from experiments.tallies import Scores

VALIDATION = Scores("paper-validation")
TEST = Scores("paper")
_MEASURES = {"original": ORIGINAL, "styled": STYLED}


def by_rate(scores: Scores, title: str) -> str:
    def row(label: str, model: str) -> list[str]:
        cells = [label]
        for measure in _MEASURES.values():
            score = scores.of(model, measure)
            change = "" if model == BASE else signed(score - scores.of(BASE, measure))
            cells += [plain(score), change]
        return cells

    models = {UNTUNED: BASE} | {
        f"{recipe} at {rate_as_text(rate)}": name_of(recipe, rate)
        for rate in RATES
        for recipe in RECIPES
    }
    return table(
        [title, *(cell for name in _MEASURES for cell in (name, "Change"))],
        (row(label, model) for label, model in models.items() if scores.kept([model])),
    )


def contrasts() -> str:
    """What the symbols add at each rate, on validation tasks."""
    pairs = {rate_as_text(rate): [name_of(recipe, rate) for recipe in RECIPES] for rate in RATES}
    return table(
        ["style-unified minus metaicl", *_MEASURES],
        (
            [
                f"at {rate}",
                *(
                    signed(VALIDATION.of(unified, measure) - VALIDATION.of(metaicl, measure))
                    for measure in _MEASURES.values()
                ),
            ]
            for rate, (metaicl, unified) in pairs.items()
            if len(VALIDATION.kept([metaicl, unified])) == 2
        ),
    )
