"""The recipes side by side on the test tasks."""

from experiments import paper
from experiments.measures import (
    ANSWERABLE,
    NEW_TEMPLATE,
    ORIGINAL,
    STYLED,
)
from experiments.plan import RECIPES, UNTUNED, seeds_of
from experiments.tables.cells import plain, table
from experiments.tallies import Scores

TEST = Scores("test")
_MEASURES = {
    "Plain": ORIGINAL,
    "Plain, as `input -> output`": NEW_TEMPLATE,
    "Styled": STYLED,
    "`replaced`, answerable": ANSWERABLE,
}


def side_by_side() -> str:
    models = {recipe: seeds_of(recipe) for recipe in (UNTUNED, *RECIPES)}
    models |= {f"flan-t5-small, {r}": [f"flan-{r}"] for r in (UNTUNED, *paper.RECIPES)}
    return table(
        ["Exact match", *_MEASURES],
        (
            [label, *(plain(TEST.mean(seeds, measure)) for measure in _MEASURES.values())]
            for label, seeds in models.items()
        ),
    )
