"""Both recipes with the paper's settings: by rate, on validation tasks."""

from experiments.paper import BASE, CHOSEN_RATE, RATES, RECIPES, name_of, one_pass_of
from experiments.plan import UNTUNED
from experiments.tables.cells import CHANGE_HEADER, rate_as_text, table, with_changes
from experiments.tallies import Scores

VALIDATION = Scores("paper-validation")
TEST = Scores("paper")
REPEATED_ANSWERS = Scores("paper-replaced")
WHOLE_PASS = {UNTUNED: [BASE]} | {recipe: [one_pass_of(recipe)] for recipe in RECIPES}
# The models of each setting, in the order of the recipes.
_PAIRS = {f"at {rate_as_text(rate)}, short": [name_of(r, rate) for r in RECIPES] for rate in RATES}
_PAIRS[f"at {rate_as_text(CHOSEN_RATE)}, whole pass"] = [one_pass_of(r) for r in RECIPES]


def by_rate() -> str:
    models = {UNTUNED: BASE} | {
        f"{recipe} {setting}": model
        for setting, pair in _PAIRS.items()
        for recipe, model in zip(RECIPES, pair, strict=True)
    }
    rows = ([label, *with_changes(VALIDATION, model, BASE)] for label, model in models.items())
    return table(["Validation tasks", *CHANGE_HEADER], rows)
