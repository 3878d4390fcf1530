"""What a fine-tune on one task costs elsewhere, and what episodes in its mix save."""

from experiments.measures import NEW_TEMPLATE, ORIGINAL, STYLED
from experiments.narrow import MIXED_RATE, RATES, SHARES, name_of
from experiments.plan import UNTUNED
from experiments.tables.cells import plain, rate_as_text, table
from experiments.tallies import Measure, Scores

NARROW = Scores("narrow")
_KINDS = {"metaicl": "plain", "style-unified": "style-unified"}
_COLUMNS = {
    "Its own task": (Scores("narrow-task"), Measure(("original",), shots=0)),
    "Other tasks, plain": (NARROW, ORIGINAL),
    "Plain, prompted as `input -> output`": (Scores("narrow-new-template"), NEW_TEMPLATE),
    "Other tasks, styled": (NARROW, STYLED),
}


def scores() -> str:
    models = {"Untuned": f"narrow-{UNTUNED}"}
    models |= {f"The task alone, at {rate_as_text(rate)}": name_of(rate) for rate in RATES}
    models |= {
        f"With {share:.0%} {kind} episodes": name_of(MIXED_RATE, recipe, share)
        for share in SHARES
        for recipe, kind in _KINDS.items()
    }
    return table(
        ["Exact match", *_COLUMNS],
        (
            [label, *(plain(suite.of(model, measure)) for suite, measure in _COLUMNS.values())]
            for label, model in models.items()
            if NARROW.kept([model])
        ),
    )
