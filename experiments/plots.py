"""The plot of the results page."""

from collections.abc import Callable
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from experiments import narrow, paper
from experiments.measures import STYLED
from experiments.plan import UNTUNED
from experiments.tables.cells import rate_as_text
from experiments.tables.narrow import NARROW
from experiments.tables.recipes import TEST
from experiments.tables.studies import ENGLISH, OVERTRAINED
from experiments.tallies import Measure
from styleicl.evaluation.intervals import Estimate, with_interval
from styleicl.report.plots import COLOURS

_COLOUR = dict(zip((UNTUNED, *paper.RECIPES), COLOURS, strict=False))
_ALONE = COLOURS[4]


def when_it_matters() -> Figure:
    """Styled scores before tuning, and after tuning without symbols and with them."""
    high, share = narrow.MIXED_RATE, max(narrow.SHARES)
    kinds = dict(zip(paper.RECIPES, ("plain\nepisodes", "with\nsymbols"), strict=True))
    one_task = [(UNTUNED, _COLOUR[UNTUNED], f"narrow-{UNTUNED}")]
    one_task += [
        (f"no\nepisodes,\n{rate_as_text(rate)}", _ALONE, narrow.name_of(rate))
        for rate in narrow.RATES
    ]
    one_task += [
        (f"{kind},\n{rate_as_text(high)}", _COLOUR[name], narrow.name_of(high, name, share))
        for name, kind in kinds.items()
    ]
    many_tasks = [(kinds.get(name, name), colour, name) for name, colour in _COLOUR.items()]
    cases: dict[str, tuple[Callable[[str, Measure], Estimate], list[tuple[str, str, str]]]] = {
        "Many tasks\nSmolLM2-135M": (ENGLISH.score, many_tasks),
        "Many tasks, overtrained\nSmolLM2-135M": (OVERTRAINED.score, many_tasks),
        "Many tasks, short\nflan-t5-small": (
            TEST.of,
            [(label, colour, f"flan-{name}") for label, colour, name in many_tasks],
        ),
        f"One task, with or without {share:.0%} episodes\nSmolLM2-135M": (NARROW.of, one_task),
    }
    figure = Figure(figsize=(13, 3.9), layout="constrained")
    widths = [len(bars) for _, bars in cases.values()]
    panels = figure.subplots(1, len(cases), sharey=True, width_ratios=widths)
    for axes, (title, (score_of, bars)) in zip(panels, cases.items(), strict=True):
        for label, colour, model in bars:
            score, below, above = with_interval(score_of(model, STYLED)).values()
            errors = [[score - below], [above - score]]
            bar = axes.bar(label, score, yerr=errors, color=colour, error_kw={"lw": 0.8})
            axes.bar_label(bar, fmt="%.1f", padding=2)
        axes.set_title(title, fontsize=10.5)
        axes.margins(y=0.12)
    panels[0].set(ylabel="exact match on unseen tasks\nwith styled outputs (%)")
    return figure


def save(figure: Figure, path: Path) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    with mpl.rc_context({"svg.hashsalt": "styleicl"}):  # or its ids change with every run
        figure.savefig(path, metadata={"Date": None})
