"""The main result in a sentence for each model, computed from the figures."""

from collections.abc import Mapping

from styleicl.console import count
from styleicl.report.lookup import Figure, Results
from styleicl.styles.probes import STYLED_PROBES

_WORDING = {"styled": "when the examples carry a style", "original": "when they carry none"}


def finding(results: Results) -> str:
    tasks = results.document["tasks"]
    setting = f"On {count(tasks['count'], 'task')}"
    if tasks["families"] < tasks["count"]:
        setting += f" from {count(tasks['families'], 'family')}"
    setting += f" at {count(results.most_shots, 'shot')}"
    varied = {"seed": results.document.get("seeds", ()), "template": results.templates}
    if means := [count(len(values), noun) for noun, values in varied.items() if len(values) > 1]:
        setting += f", over {' and '.join(means)}"

    if pairs := _main_pairs(results):
        # Equal scores of zero would give a difference of zero with no doubt about it.
        if not any(score["exact_match"] for score in results.document["scores"]):
            return f"{setting}, no model gets any answer right, so they cannot be compared."
        differences = results.differences()
        sentences = (_comparison(*pair, differences[pair]) for pair in pairs)
        return f"{setting}, " + "\n".join(sentences)

    label = next(iter(results.models))
    scores = {probe: score for probe in results.probes if (score := results.score(label, probe))}
    parts = [
        f"{scores[probe]['exact_match']:.1f}% {where}"
        for probe, where in _main_probes(scores, "exact_match").items()
    ]
    return f"{setting}, {label} scores {' and '.join(parts)}."


def _main_pairs(results: Results) -> list[tuple[str, str]]:
    """The paper's own comparison if it was run, and each model against the baseline or first."""
    pairs = list(results.differences())
    papers = [
        pair
        for pair in pairs
        if [results.models[label].get("recipe") for label in pair] == ["style-unified", "metaicl"]
    ]
    return papers[-1:] + [pair for pair in pairs if pair[1] == next(iter(results.models))]


def _comparison(label: str, baseline: str, differences: Mapping[str, Figure]) -> str:
    probes = _main_probes(differences, "difference")
    lowest = min(differences, key=lambda probe: differences[probe]["difference"])
    if differences[lowest]["ci_high"] < 0 and lowest not in (*probes, *STYLED_PROBES):
        probes = probes | {lowest: f"on the probe {lowest}"}  # a loss is never left out
    parts = [
        f"{_distance(differences[probe], 'it' if place else baseline)} {where}"
        for place, (probe, where) in enumerate(probes.items())
    ]
    return f"{label} is {', and '.join(parts)}."


def _main_probes(figures: Mapping[str, Figure], name: str) -> dict[str, str]:
    """Styled and plain outputs, or else the first probe and the lowest of the others."""
    if _WORDING.keys() <= figures.keys():
        return _WORDING
    first, *others = figures
    lowest = sorted(others, key=lambda probe: figures[probe][name])[:1]
    return {probe: f"on the probe {probe}" for probe in (first, *lowest)}


def _distance(figure: Figure, other: str) -> str:
    difference, low, high = figure["difference"], figure["ci_low"], figure["ci_high"]
    interval = f"95% interval {low:+.1f} to {high:+.1f}"
    if low == high == 0:
        return f"level with {other}"
    if low <= 0 <= high:
        return f"within the noise of {other} ({difference:+.1f} points, {interval})"
    side = "above" if difference > 0 else "below"
    return f"{abs(difference):.1f} points {side} {other} ({interval})"
