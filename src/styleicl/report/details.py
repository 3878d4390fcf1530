"""The tables that only the page shows."""

from collections import Counter
from statistics import fmean

from styleicl.evaluation.metrics import MISSES
from styleicl.report.lookup import Results
from styleicl.report.tables import (
    Cell,
    Table,
    built,
    by_model,
    figure_cell,
    partial_credit,
    score_column,
)
from styleicl.styles.probes import STYLED_PROBES

_CLASSES = [miss for miss in MISSES if miss != "unclassified"]  # which only other styles need


def detail_tables(results: Results) -> list[Table]:
    unasked = [] if results.document.get("metrics") else [partial_credit]
    return built(results, _misses, *unasked, _subsets, _categories)


def _misses(results: Results) -> Table:
    styled = [probe for probe in STYLED_PROBES if probe in results.probes]
    name = "a to d" if "styled" in results.probes else ", ".join(map(results.short_name, styled))
    rows = {}
    for label in results.models:
        for group, probes in (("original", ["original"]), (name, styled)):
            if scores := [score for probe in probes if (score := results.score(label, probe))]:
                shares = [[s["exact_match"], *map(s["misses"].get, _CLASSES)] for s in scores]
                rows[f"{label}: {group}"] = [
                    Cell(f"{fmean(c):.1f}") for c in zip(*shares, strict=True)
                ]
    note = "Percent of queries. A style counts as right if the answer begins and ends as it should."
    return Table("What went wrong", note, ["right", *(MISSES[miss] for miss in _CLASSES)], rows)


def _subsets(results: Results) -> Table:
    columns = {
        f"{results.short_name(probe)}, longer answers": score_column(
            results, probe, None, "multi_token"
        )
        for probe in results.probes
        if any("multi_token" in (results.score(label, probe) or {}) for label in results.models)
    }
    note = "On an answer of one piece, c and d are the same as a, so longer ones are scored alone."
    if "original" in results.probes:
        columns["original, NFKC"] = lambda label: figure_cell(
            results.score(label, "original"), "exact_match_nfkc", interval=False
        )
        note += " NFKC takes full-width and half-width characters as equal."
    if any(model["seen_tasks"] for model in results.models.values()):
        probe = results.probes[0]
        columns["tasks partly seen"] = lambda label: Cell(
            str(len(results.models[label]["seen_tasks"]))
        )
        columns[f"{results.short_name(probe)} without them"] = score_column(
            results, probe, None, "without_seen_tasks"
        )
        note += " A task is partly seen if training showed one of its pairs."
    return by_model(results, "Other views", note, columns)


def _categories(results: Results) -> Table:
    scores = {(s["category"], s["probe"], s["label"]): s for s in results.document["categories"]}
    probes = [probe for probe in ("original", "styled") if probe in results.probes]
    sizes = Counter(
        {name: s["n"] for (name, probe, _), s in scores.items() if [probe] == probes[:1]}
    )
    columns = [(probe, label) for probe in probes for label in results.models]
    rows = {
        f"{category} ({size})": [
            figure_cell(scores.get((category, *column)), interval=False) for column in columns
        ]
        for category, size in sorted(sizes.items())
    }
    note = "Exact match in percent, with the number of queries. Small categories are noisy."
    return Table("By category", note, [f"{label}: {probe}" for probe, label in columns], rows)
