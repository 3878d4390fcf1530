"""The README's plot: what each recipe gains over the untuned model."""

from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from experiments.measures import ANSWERABLE, ORIGINAL, STYLED, each
from experiments.plan import UNTUNED
from experiments.tables.recipes import TEST, main_models
from styleicl.evaluation.intervals import with_interval
from styleicl.report.plots import COLOURS, grouped_bars

_A, _B, _C, _D = each(*STYLED.probes).values()
_MEASURES = {
    "New York": ORIGINAL,
    "7 New York\nor New York 7": _A,
    "7 New York 7": _B,
    "New 7 York 7": _C,
    "7 New 7 York": _D,
    '{"answer":\n"New York"}': each("json")["json"],
    "NEW YORK": each("upper")["upper"],
    "7\n(if answerable)": ANSWERABLE,
}


def draw(path: Path) -> None:
    rows = dict(main_models())
    untuned = rows.pop(UNTUNED)
    figure = Figure(figsize=(10.5, 3.6), layout="constrained")
    axes = figure.subplots()
    gains = {
        label: [
            with_interval(TEST.mean(seeds, measure) - TEST.mean(untuned, measure))
            for measure in _MEASURES.values()
        ]
        for label, seeds in rows.items()
    }
    grouped_bars(axes, gains, dict(zip(gains, COLOURS[1:], strict=False)))
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set_xticks(range(len(_MEASURES)), list(_MEASURES))
    axes.set(xlabel="how the examples write their outputs", ylabel="points over the untuned model")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(rows), frameon=False)
    with mpl.rc_context({"svg.hashsalt": "styleicl"}):  # or its ids change with every run
        figure.savefig(path, metadata={"Date": None})
