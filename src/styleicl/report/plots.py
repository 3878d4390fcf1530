"""The report's plots, as SVG whose text stays text, so the browser's fonts draw any script."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from styleicl.report.lookup import Results

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#8a8f98", "#e69f00", "#0072b2", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#000000")
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "styleicl",
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": "#e6e8eb",
    "legend.frameon": False,
}


def plots(results: Results) -> dict[str, str]:
    """SVG by title. A plot that these results cannot fill is left out."""
    with _style():
        figures = {
            f"By probe, at {results.most_shots} shots": _by_probe(results),
            "By number of shots": _by_shots(results),
            "Training": _curves(results),
        }
        return {title: _svg(figure) for title, figure in figures.items() if figure}


def grouped_bars(
    axes: Axes,
    scores: Mapping[str, Sequence[Mapping[str, Any] | None]],
    colours: Mapping[str, str],
) -> None:
    """Each label's scores as bars at 0, 1, 2 and so on, with their intervals."""
    width = 0.8 / len(scores)
    for index, (label, row) in enumerate(scores.items()):
        found = {x - 0.4 + width * (index + 0.5): score for x, score in enumerate(row) if score}
        heights, errors = _with_errors(list(found.values()))
        look: dict[str, Any] = {"color": colours[label], "label": label, "error_kw": {"lw": 0.8}}
        axes.bar(list(found), heights, width, yerr=errors, **look)


def _by_probe(results: Results) -> Figure:
    figure, (axes,) = _panels(1)
    probes = [probe for probe in results.probes if probe != "styled"]
    scores = {label: [results.score(label, probe) for probe in probes] for label in results.models}
    grouped_bars(axes, scores, _colours(results))
    tilt: dict[str, Any] = {"rotation": 30, "ha": "right"} if len(probes) > 9 else {}
    axes.set_xticks(range(len(probes)), list(map(results.short_name, probes)), **tilt)
    axes.set(ylabel="exact match (%)", ylim=(0, max(1, axes.get_ylim()[1])))
    return _with_legend(figure)


def _by_shots(results: Results) -> Figure | None:
    probes = [p for p in ("original", "styled", "replaced") if len(results.shots(p)) > 1]
    if not probes:
        return None
    figure, panels = _panels(len(probes))
    for axes, probe in zip(panels, probes, strict=True):
        for place, (label, colour) in enumerate(_colours(results).items()):
            aside = 0.03 * (place - (len(results.models) - 1) / 2)  # or intervals hide each other
            scores = {k: s for k in results.shots(probe) if (s := results.score(label, probe, k))}
            heights, errors = _with_errors(list(scores.values()))
            axes.errorbar(
                [k + aside for k in scores],
                heights,
                errors,
                fmt="o-",
                color=colour,
                elinewidth=0.8,
                label=label,
            )
        axes.set(title=probe, xlabel="shots", xticks=results.shots(probe))
    top = max(1, *(axes.get_ylim()[1] for axes in panels))
    for axes in panels:
        axes.set_ylim(0, top)
    panels[0].set_ylabel("exact match (%)")
    return _with_legend(figure)


def _curves(results: Results) -> Figure | None:
    if not (runs := results.document.get("training")):
        return None
    figure, panels = _panels(2)
    for axes, name, line in zip(panels, ("training", "validation"), ("-", "o-"), strict=True):
        for run in runs:
            points = run[f"{name}_loss"]
            steps, losses = [step for step, _ in points], [loss for _, loss in points]
            axes.plot(
                steps, losses, line, color=_colours(results)[run["label"]], label=run["label"]
            )
        axes.set(title=f"{name} loss, on each recipe's own episodes", xlabel="step")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _with_legend(figure)


def _colours(results: Results) -> dict[str, str]:
    return {label: COLOURS[index % len(COLOURS)] for index, label in enumerate(results.models)}


def _with_errors(scores: Sequence[Mapping[str, Any]]) -> tuple[list[float], list[list[float]]]:
    heights = [score["exact_match"] for score in scores]
    below = [max(0, score["exact_match"] - score["ci_low"]) for score in scores]
    above = [max(0, score["ci_high"] - score["exact_match"]) for score in scores]
    return heights, [below, above]


def _panels(columns: int) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(10, 3.4), layout="constrained")
    return figure, list(figure.subplots(1, columns, squeeze=False)[0])


def _with_legend(figure: Figure) -> Figure:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    entries = dict(zip(labels, handles, strict=True))  # one for all the seeds of a recipe
    figure.legend(entries.values(), entries, loc="outside upper center", ncols=3)
    return figure


@contextmanager
def _style() -> Iterator[None]:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")  # matplotlib only measures the text
        yield


def _svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(
        text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
    )
    return text.getvalue()[text.getvalue().index("<svg") :]
