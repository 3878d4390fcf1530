"""The tables of the results page. A model that has no result yet has no row."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from experiments.attempts import ATTEMPTS
from experiments.cells import over_seeds, plain, signed, table
from experiments.claims import claims_table
from experiments.measures import (
    ANSWERABLE,
    BY_SHOTS,
    FOR_RATES,
    ORIGINAL,
    REPLACED,
    STYLED,
    UNSEEN,
    each,
)
from experiments.plan import CHOSEN, RATES, RECIPES, UNTUNED, seeds_of
from experiments.tallies import Measure, Scores

Rows = Mapping[str, Sequence[str]]  # by label, the models to average
Columns = Mapping[str, Measure]

TEST = Scores("test")
_STYLES = BY_SHOTS | each(*STYLED.probes) | {"styled": STYLED}
_REPLACED = {name: replace(REPLACED, shots=m.shots) for name, m in BY_SHOTS.items()} | {
    "4-shot answerable": ANSWERABLE
}
_FURTHER = each("json", "upper", "new-template", "no-instruction") | {
    "c, longer answers": Measure(("after-each-token",), subset="multi_token"),
    "d, longer answers": Measure(("before-each-token",), subset="multi_token"),
}
_SUMMARY = {"original": ORIGINAL, "styled": STYLED, "unseen": UNSEEN, "answerable": ANSWERABLE}


def main_rows() -> Rows:
    return {r: seeds for r in (UNTUNED, *RECIPES) if (seeds := TEST.kept(seeds_of(r)))}


def _with_intervals(scores: Scores, rows: Rows, columns: Columns) -> str:
    """Models across, so that a page's width holds the intervals."""
    header = [
        label + (f", {len(seeds)} seeds" if len(seeds) > 1 else "") for label, seeds in rows.items()
    ]
    return table(
        ["", *header],
        (
            [name, *(over_seeds(scores, seeds, measure) for seeds in rows.values())]
            for name, measure in columns.items()
        ),
    )


def _headline() -> str:
    columns = {
        "Plain outputs": ORIGINAL,
        "In the examples' style": STYLED,
        "Six unseen probes": UNSEEN,
    }
    return table(
        ["Exact match, 4 examples", *columns],
        (
            [label, *(plain(TEST.mean(seeds, measure)) for measure in columns.values())]
            for label, seeds in main_rows().items()
        ),
    )


def _aims() -> str:
    rows = main_rows()
    aims = (
        ("unseen", UNSEEN, "style-unified", "+3, and the interval above 0"),
        ("original", ORIGINAL, "style-unified", "No loss"),
        ("answerable", ANSWERABLE, UNTUNED, "+15"),
    )
    return table(
        ["", "Against", "Aim", "Difference"],
        (
            [
                *(name, other, aim),
                signed(TEST.mean(rows["extended"], measure) - TEST.mean(rows[other], measure)),
            ]
            for name, measure, other, aim in aims
        ),
        text_columns=3,
    )


def _attempts() -> str:
    scores, baseline = Scores("attempts"), "style-unified-seed0"
    names = [UNTUNED, baseline, *(attempt.name for attempt in ATTEMPTS), "extended-seed0"]
    return table(
        ["", *_SUMMARY, "unseen, over style-unified"],
        (
            [
                name.removesuffix("-seed0"),
                *(plain(scores.of(name, measure)) for measure in _SUMMARY.values()),
                ""
                if name == baseline
                else signed(scores.of(name, UNSEEN) - scores.of(baseline, UNSEEN)),
            ]
            for name in scores.kept(names)
        ),
    )


def _rates() -> str:
    def cell(recipe: str, rate: str) -> str:
        scores, model = Scores("rates"), f"{recipe}-{rate}"
        score = plain(scores.of(model, FOR_RATES)) if scores.kept([model]) else "not run"
        return f"**{score}**" if CHOSEN[recipe] == rate else score

    header = [rate.replace("lora-", "LoRA, ").replace("all-", "All weights, ") for rate in RATES]
    return table(["", *header], ([r, *(cell(r, rate) for rate in RATES)] for r in CHOSEN))


TABLES: dict[str, Callable[[], str]] = {
    "headline": _headline,
    "styles": lambda: _with_intervals(TEST, main_rows(), _STYLES),
    "replaced": lambda: _with_intervals(TEST, main_rows(), _REPLACED),
    "further": lambda: _with_intervals(TEST, main_rows(), _FURTHER | {"unseen": UNSEEN}),
    "claims": claims_table,
    "aims": _aims,
    "attempts": _attempts,
    "rates": _rates,
}
