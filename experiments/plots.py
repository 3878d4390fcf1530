"""The plots of the README and the results page."""

from itertools import product
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from experiments import narrow, paper
from experiments.measures import ANSWERABLE, ORIGINAL, ORIGINAL_AND_STYLED, STYLED, each
from experiments.plan import UNTUNED, seeds_of
from experiments.tables.cells import rate_as_text
from experiments.tables.narrow import NARROW
from experiments.tables.paper import TEST as PAPERS_TEST
from experiments.tables.paper import VALIDATION, WHOLE_PASS
from experiments.tables.recipes import TEST, main_models
from experiments.tallies import results_of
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
_COLOUR = dict(zip((UNTUNED, *paper.RECIPES), COLOURS, strict=False))
_ALONE = COLOURS[4]


def gains() -> Figure:
    """What each recipe gains over the untuned model."""
    rows = dict(main_models())
    untuned = rows.pop(UNTUNED)
    figure = Figure(figsize=(10.5, 3.6), layout="constrained")
    axes = figure.subplots()
    bars = {
        label: [
            with_interval(TEST.mean(seeds, measure) - TEST.mean(untuned, measure))
            for measure in _MEASURES.values()
        ]
        for label, seeds in rows.items()
    }
    grouped_bars(axes, bars, dict(zip(bars, COLOURS[1:], strict=False)))
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set_xticks(range(len(_MEASURES)), list(_MEASURES))
    axes.set(xlabel="how the examples write their outputs", ylabel="points over the untuned model")
    figure.legend(loc="outside upper center", ncols=len(rows), frameon=False)
    return figure


def when_it_matters() -> Figure:
    """Styled scores before tuning, and after tuning without symbols and with them."""
    high, share = narrow.MIXED_RATE, max(narrow.SHARES)
    kinds = dict(zip(paper.RECIPES, ("plain\nepisodes", "with\nsymbols"), strict=True))
    one_task = [(UNTUNED, _COLOUR[UNTUNED], [f"narrow-{UNTUNED}"])]
    one_task += [
        (f"no\nepisodes,\n{rate_as_text(rate)}", _ALONE, [narrow.name_of(rate)])
        for rate in narrow.RATES
    ]
    one_task += [
        (f"{kind},\n{rate_as_text(high)}", _COLOUR[name], [narrow.name_of(high, name, share)])
        for name, kind in kinds.items()
    ]
    many_tasks = [(kinds.get(name, name), colour, name) for name, colour in _COLOUR.items()]
    cases = {
        "Many tasks, long\nSmolLM2-135M, all weights": (
            PAPERS_TEST,
            [(label, colour, WHOLE_PASS[name]) for label, colour, name in many_tasks],
        ),
        "Many tasks, short\nSmolLM2-135M, LoRA": (
            TEST,
            [(label, colour, seeds_of(name)) for label, colour, name in many_tasks],
        ),
        "Many tasks, short\nflan-t5-small, all weights": (
            TEST,
            [(label, colour, [f"flan-{name}"]) for label, colour, name in many_tasks],
        ),
        f"One task, with or without {share:.0%} episodes\nSmolLM2-135M, all weights": (
            NARROW,
            one_task,
        ),
    }
    figure = Figure(figsize=(13, 3.9), layout="constrained")
    widths = [len(bars) for _, bars in cases.values()]
    panels = figure.subplots(1, len(cases), sharey=True, width_ratios=widths)
    for axes, (title, (scores, bars)) in zip(panels, cases.items(), strict=True):
        for label, colour, seeds in bars:
            score, below, above = with_interval(scores.mean(seeds, STYLED)).values()
            errors = [[score - below], [above - score]]
            bar = axes.bar(label, score, yerr=errors, color=colour, error_kw={"lw": 0.8})
            axes.bar_label(bar, fmt="%.1f", padding=2)
        axes.set_title(title, fontsize=10.5)
        axes.margins(y=0.12)
    panels[0].set(ylabel="exact match on unseen tasks\nwith styled outputs (%)")
    return figure


def during_training() -> Figure:
    """The validation tasks' scores at each probe, with the paper's settings."""
    lines = dict(zip(paper.RATES, ("o-", "o:", "o--"), strict=True))
    lengths = {
        "short runs": {run: paper.name_of(run[1], run[0]) for run in product(lines, paper.RECIPES)},
        "whole pass": {(paper.CHOSEN_RATE, r): paper.one_pass_of(r) for r in paper.RECIPES},
    }
    figure = Figure(figsize=(10.5, 5.6), layout="constrained")
    panels = figure.subplots(2, 2, sharey=True)
    cases = product(lengths.items(), ORIGINAL_AND_STYLED.items())
    for axes, ((length, models), (name, measure)) in zip(panels.flat, cases, strict=True):
        start = VALIDATION.of(paper.BASE, measure)[0]
        axes.axhline(start, color=_COLOUR[UNTUNED], linewidth=0.8)
        for (rate, recipe), model in models.items():
            if VALIDATION.kept([model]):
                run = results_of(VALIDATION.suite, model)["run"]
                end = (run["best_step"], VALIDATION.of(model, measure)[0])
                steps, scores = zip((0, start), *run[f"eval_probe_{name}"], end, strict=True)
                label = f"{recipe} at {rate_as_text(rate)}"
                axes.plot(steps, scores, lines[rate], color=_COLOUR[recipe], label=label)
                axes.set_xticks(steps)
        axes.set(title=f"{name}, {length}", xlabel="step")
    for axes in panels[:, 0]:
        axes.set(ylabel="exact match (%)", ylim=(0, None))
    figure.legend(
        *panels[0, 0].get_legend_handles_labels(),
        loc="outside right center",
        frameon=False,
        handlelength=3.5,
    )
    return figure


def save(figure: Figure, path: Path) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    with mpl.rc_context({"svg.hashsalt": "styleicl"}):  # or its ids change with every run
        figure.savefig(path, metadata={"Date": None})
