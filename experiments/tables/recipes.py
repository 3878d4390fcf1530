"""The recipes side by side on the test tasks. A model that has no result has no column."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from experiments.measures import ANSWERABLE, BY_SHOTS, ORIGINAL, REPLACED, STYLED, UNSEEN, each
from experiments.plan import RECIPES, UNTUNED, seeds_of
from experiments.tables.cells import over_seeds, plain, signed, table
from experiments.tables.outside import without_overlap
from experiments.tallies import Measure, Scores

Seeds = Mapping[str, Sequence[str]]  # by label, the models to average
Measures = Mapping[str, Measure]

TEST = Scores("test")
STYLES = BY_SHOTS | each(*STYLED.probes) | {"styled": STYLED}
REPLACED_BY_SHOTS = {name: replace(REPLACED, shots=m.shots) for name, m in BY_SHOTS.items()} | {
    "4-shot answerable": ANSWERABLE
}
FURTHER = each("json", "upper", "new-template", "no-instruction") | {
    "c, longer answers": Measure(("after-each-token",), subset="multi_token"),
    "d, longer answers": Measure(("before-each-token",), subset="multi_token"),
    "unseen": UNSEEN,
}


def main_models() -> Seeds:
    return {r: seeds for r in (UNTUNED, *RECIPES) if (seeds := TEST.kept(seeds_of(r)))}


def of_smol(measures: Measures) -> str:
    return _with_intervals(main_models(), measures)


def of_flan(measures: Measures) -> str:
    models = {r: kept for r in (UNTUNED, *RECIPES) if (kept := TEST.kept([f"flan-{r}"]))}
    return _with_intervals(models, measures)


def headline() -> str:
    measures = {
        "Plain outputs": ORIGINAL,
        "In the examples' style": STYLED,
        "Six unseen probes": UNSEEN,
    }
    return table(
        ["Exact match, 4 examples", *measures],
        (
            [label, *(plain(TEST.mean(seeds, measure)) for measure in measures.values())]
            for label, seeds in main_models().items()
        ),
    )


def aims() -> str:
    outside, apart = Scores("function_vectors"), without_overlap("function_vectors")

    def row(scores: Scores, name: str, measure: Measure, other: str, aim: str) -> list[str]:
        ours, theirs = (scores.mean(scores.kept(seeds_of(r)), measure) for r in ("extended", other))
        return [name, other, aim, signed(ours - theirs)]

    rows = [
        row(TEST, "unseen", UNSEEN, "style-unified", "+3, and the interval above 0"),
        row(TEST, "original", ORIGINAL, "style-unified", "No loss"),
        row(TEST, "answerable", ANSWERABLE, UNTUNED, "+15"),
        row(outside, "original, on function_vectors", ORIGINAL, UNTUNED, "+5"),
        row(apart, "the same, with no overlap", ORIGINAL, UNTUNED, ""),
        row(outside, "styled, on function_vectors", STYLED, UNTUNED, "+10"),
        row(apart, "the same, with no overlap", STYLED, UNTUNED, ""),
    ]
    return table(["", "Against", "Aim", "Difference"], rows, text_columns=3)


def _with_intervals(models: Seeds, measures: Measures) -> str:
    """Models across, so that a page's width holds the intervals."""
    header = [
        label + (f", {len(seeds)} seeds" if len(seeds) > 1 else "")
        for label, seeds in models.items()
    ]
    return table(
        ["", *header],
        (
            [name, *(over_seeds(TEST, seeds, measure) for seeds in models.values())]
            for name, measure in measures.items()
        ),
    )
