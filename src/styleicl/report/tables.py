"""The tables of a report, as plain text cells that any format can draw."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from styleicl.errors import count
from styleicl.evaluation.marking import MISSES
from styleicl.report.lookup import Figure, Results
from styleicl.styles.probes import PROBES, STYLED_PROBES


@dataclass(frozen=True)
class Cell:
    value: str
    detail: str = ""  # an interval or a count, shown small


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: list[str]
    rows: dict[str, list[Cell]]


Column = Callable[[str], Cell]  # from a model's label

ABSENT = Cell("n/a")


def main_tables(results: Results) -> list[Table]:
    """The paper's two tables, and the paired differences."""
    return [t for t in (_styles(results), _replaced(results), _differences(results)) if t.header]


def detail_tables(results: Results) -> list[Table]:
    builders = (_misses, _subsets, _seeds, _categories)
    return [table for build in builders if (table := build(results)).header and table.rows]


def short_name(probe: str) -> str:
    return PROBES[probe].short_name if probe in PROBES else probe


def _styles(results: Results) -> Table:
    columns = {f"{k}-shot": _scores(results, "original", k) for k in results.shots("original")}
    for probe in (*STYLED_PROBES, "styled"):
        every = results.shots(probe)
        for k in every:
            name = short_name(probe) + (f" {k}-shot" if len(every) > 1 else "")
            columns[name] = _scores(results, probe, k)

    def retention(label: str) -> Cell:
        kept = (results.score(label, "styled") or {}).get("retention")
        return ABSENT if kept is None else Cell(f"{kept:.0f}%")

    note = "Exact match in percent, with 95% intervals. The k-shot columns are the probe original."
    if {"styled", "original"} <= set(results.probes):
        columns["retention"] = retention
        note += (
            f" Styled is the mean of a to d at {count(results.most_shots, 'shot')}, and retention "
            f"is styled over original. Unit of c and d: {results.document['token_unit']}."
        )
    return _by_model(results, "Following the examples' style", note, columns)


def _replaced(results: Results) -> Table:
    every = results.shots("replaced")
    columns = {f"{k}-shot": _scores(results, "replaced", k) for k in every}
    columns |= {
        f"{k}-shot answerable": _scores(results, "replaced", k, "answerable") for k in every
    }
    note = "A query is answerable if a demonstration shows its symbol."
    return _by_model(results, "Outputs replaced by symbols", note, columns)


def _differences(results: Results) -> Table:
    pairs = results.differences()
    probes = [
        p for p in ("original", "styled", "replaced") if p in results.probes
    ] or results.probes
    rows = {
        f"{label} − {baseline}": [_figure(found.get(probe), "difference", "+") for probe in probes]
        for (label, baseline), found in pairs.items()
    }
    note = f"Points at {count(results.most_shots, 'shot')}, on the same queries."
    return Table("Paired differences", note, list(map(short_name, probes)) if rows else [], rows)


def _misses(results: Results) -> Table:
    rows = {}
    for label in results.models:
        for name, probes in (("original", ["original"]), ("a to d", STYLED_PROBES)):
            if scores := [score for probe in probes if (score := results.score(label, probe))]:
                shares = [[s["exact_match"], *s["misses"].values()] for s in scores]
                means = (sum(column) / len(scores) for column in zip(*shares, strict=True))
                rows[f"{label}: {name}"] = [Cell(f"{mean:.1f}") for mean in means]
    note = "Percent of queries. A style counts as right if the answer begins and ends as it should."
    return Table("What went wrong", note, ["right", *MISSES.values()], rows)


def _subsets(results: Results) -> Table:
    columns = {
        f"{short_name(probe)}, longer answers": _scores(results, probe, None, "multi_token")
        for probe in results.probes
        if any("multi_token" in (results.score(label, probe) or {}) for label in results.models)
    }
    note = "On an answer of one piece, c and d are the same as a, so longer ones are scored alone."
    if "original" in results.probes:
        columns["original, NFKC"] = lambda label: _figure(
            results.score(label, "original"), "exact_match_nfkc", interval=False
        )
        note += " NFKC takes full-width and half-width characters as equal."
    if any(model["seen_tasks"] for model in results.models.values()):
        probe = results.probes[0]
        columns["tasks partly seen"] = lambda label: Cell(
            str(len(results.models[label]["seen_tasks"]))
        )
        columns[f"{short_name(probe)} without them"] = _scores(
            results, probe, None, "without_seen_tasks"
        )
        note += " A task is partly seen if training showed one of its pairs."
    return _by_model(results, "Other views", note, columns)


def _seeds(results: Results) -> Table:
    probes = [probe for probe in results.probes if probe != "styled"]
    rows = {}
    for label in results.models:
        seeds = [(results.score(label, probe) or {}).get("by_seed", ()) for probe in probes]
        if any(seeds):
            rows[label] = [Cell(" / ".join(f"{score:.1f}" for score in each)) for each in seeds]
    note = "The intervals cover the choice of tasks, not of seeds. This is the spread over seeds."
    return Table("Each seed", note, list(map(short_name, probes)), rows)


def _categories(results: Results) -> Table:
    scores = {(s["category"], s["probe"], s["label"]): s for s in results.document["categories"]}
    probes = [probe for probe in ("original", "styled") if probe in results.probes]
    sizes = Counter(
        {name: s["n"] for (name, probe, _), s in scores.items() if [probe] == probes[:1]}
    )
    columns = [(probe, label) for probe in probes for label in results.models]
    rows = {
        f"{category} ({size})": [
            _figure(scores.get((category, *column)), interval=False) for column in columns
        ]
        for category, size in sorted(sizes.items())
    }
    note = "Exact match in percent, with the number of queries. Small categories are noisy."
    return Table("By category", note, [f"{label}: {probe}" for probe, label in columns], rows)


def _by_model(results: Results, title: str, note: str, columns: Mapping[str, Column]) -> Table:
    rows = {label: [column(label) for column in columns.values()] for label in results.models}
    return Table(title, note, list(columns), rows)


def _scores(results: Results, probe: str, shots: int | None, subset: str = "") -> Column:
    def cell(label: str) -> Cell:
        score = results.score(label, probe, shots)
        if not (score and subset):
            return _figure(score)
        part = score.get(subset, score)
        figure = _figure(part)
        return Cell(figure.value, f"{figure.detail} n={part['n']}".strip())

    return cell


def _figure(
    figure: Figure | None, name: str = "exact_match", sign: str = "", *, interval: bool = True
) -> Cell:
    if not figure or figure[name] is None:
        return ABSENT
    value = f"{figure[name]:{sign}.1f}"
    if not interval:
        return Cell(value)
    low, high = figure["ci_low"], figure["ci_high"]
    return Cell(value, f"{low:+.1f} to {high:+.1f}" if sign else f"{low:.0f}–{high:.0f}")
