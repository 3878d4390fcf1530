"""The tables of a report, as plain text cells that any format can draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress, product

from styleicl.console import count
from styleicl.report.lookup import Figure, Results
from styleicl.styles.probes import PROBE_SETS, STYLED_PROBES


@dataclass(frozen=True)
class Cell:
    value: str
    detail: str = ""  # an interval or a count, shown small
    seen: bool = False  # whether the model's recipe trains on this probe

    @property
    def marked(self) -> str:
        return f"†{self.value}" if self.seen else self.value


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: list[str]
    rows: dict[str, list[Cell]]

    @property
    def caption(self) -> str:
        marks = any(cell.seen for row in self.rows.values() for cell in row)
        return self.note + (
            " † Seen in the model's recipe; the others are unseen." if marks else ""
        )


Column = Callable[[str], Cell]  # from a model's label

ABSENT = Cell("n/a")


def main_tables(results: Results) -> list[Table]:
    """The paper's two tables, any other probes, the paired differences and the spreads."""
    asked = [partial_credit] if results.document.get("metrics") else []
    return built(
        results,
        _styles,
        _replaced,
        _other_probes,
        _macro_f1,
        *asked,
        _differences,
        _templates,
        _seeds,
    )


def built(results: Results, *builders: Callable[[Results], Table]) -> list[Table]:
    return [table for build in builders if (table := build(results)).header and table.rows]


def _styles(results: Results) -> Table:
    columns = {f"{k}-shot": score_column(results, "original", k) for k in results.shots("original")}
    for probe in (*STYLED_PROBES, "styled"):
        every = results.shots(probe)
        for k in every:
            name = results.short_name(probe) + (f" {k}-shot" if len(every) > 1 else "")
            columns[name] = score_column(results, probe, k)

    def retention(label: str) -> Cell:
        kept = (results.score(label, "styled") or {}).get("retention")
        return ABSENT if kept is None else Cell(f"{kept:.0f}%")

    note = "Exact match in percent, with 95% intervals."
    if "original" in results.probes:
        note += " The k-shot columns are the probe original."
    if not results.document.get("interval_covers_draw", True):
        note += " All queries had one draw of demonstrations, so give eval --seeds to cover that."
    if {"styled", "original"} <= set(results.probes):
        columns["retention"] = retention
        note += (
            f" Styled is the mean of a to d at {count(results.most_shots, 'shot')}, and retention "
            f"is styled over original. Unit of c and d: {results.document['token_unit']}."
        )
    return by_model(results, "Following the examples' style", note, columns)


def _replaced(results: Results) -> Table:
    every = results.shots("replaced")
    columns = {f"{k}-shot": score_column(results, "replaced", k) for k in every}
    columns |= {
        f"{k}-shot answerable": score_column(results, "replaced", k, "answerable") for k in every
    }
    note = "A query is answerable if a demonstration shows its symbol."
    return by_model(results, "Outputs replaced by symbols", note, columns)


def _other_probes(results: Results) -> Table:
    rows = {
        probe + (f" {k}-shot" if len(results.shots(probe)) > 1 else ""): [
            score_column(results, probe, k)(label) for label in results.models
        ]
        for probe in _beyond_the_paper(results)
        for k in results.shots(probe)
    }
    note = (
        "Exact match in percent. A probe skips queries that it cannot change: flipped and random "
        "run on classification tasks only."
    )
    return Table("More probes", note, list(results.models), rows)


def _macro_f1(results: Results) -> Table:
    def column(probe: str) -> Column:
        return lambda label: figure_cell(results.score(label, probe), "macro_f1", interval=False)

    scored = {score["probe"] for score in results.document["scores"] if "macro_f1" in score}
    columns = {results.short_name(p): column(p) for p in results.probes if p in scored}
    note = "The options were scored by likelihood, so exact match above is accuracy."
    return by_model(results, "Macro-F1", note, columns)


def partial_credit(results: Results) -> Table:
    def metrics(label: str, probe: str) -> Figure:
        return dict((results.score(label, probe) or {}).get("metrics", {}))

    rows = {
        f"{label}: {name}": [metrics(label, probe).get(name) for probe in results.probes]
        for label in results.models
        for name in dict.fromkeys(["style", *results.document.get("metrics", ())])
    }
    scored = [any(column) for column in zip(*rows.values(), strict=True)]
    header = list(compress(map(results.short_name, results.probes), scored))
    cells = {
        name: [figure_cell(each, "score") for each in compress(row, scored)]
        for name, row in rows.items()
        if any(row)
    }
    note = (
        f"Percent at {count(results.most_shots, 'shot')}. Style is the share of answers in the "
        "examples' style, right or wrong. Any other metric scores the answer without its style."
    )
    return Table("Partial credit", note, header, cells)


def _differences(results: Results) -> Table:
    baseline = results.document.get("baseline")
    pairs = {p: each for p, each in results.differences().items() if baseline in (None, p[1])}
    rows = {
        results.short_name(probe): [
            figure_cell(pair.get(probe), "difference", "+") for pair in pairs.values()
        ]
        for probe in results.main_probes
    }
    note = f"Points at {count(results.most_shots, 'shot')}, on the same queries."
    return Table("Paired differences", note, [" − ".join(pair) for pair in pairs], rows)


def _templates(results: Results) -> Table:
    def by_template(score: Figure) -> list[float | None]:
        return [score.get("by_template", {}).get(name) for name in results.templates]

    note = "The other tables give the mean of these templates."
    return _spread(results, "Each template", note, results.templates, by_template)


def _seeds(results: Results) -> Table:
    trained = "training" in results.document
    seeds = (results.document["settings"] if trained else results.document).get("seeds", ())
    note = (
        "A seed is one training of the recipe. The intervals do not cover this spread."
        if trained
        else "A seed is one draw of queries, demonstrations and symbols."
    )
    header = [f"seed {seed}" for seed in seeds]
    return _spread(results, "Each seed", note, header, lambda score: score.get("by_seed", ()))


def _spread(
    results: Results,
    title: str,
    note: str,
    header: list[str],
    scores_of: Callable[[Figure], Sequence[float | None]],
) -> Table:
    rows = {}
    for label, probe in product(results.models, results.main_probes):
        scores = scores_of(results.score(label, probe) or {})
        if len(known := [score for score in scores if score is not None]) > 1:
            rows[f"{label}: {results.short_name(probe)}"] = [
                ABSENT if score is None else Cell(f"{score:.1f}")
                for score in (*scores, max(known) - min(known))
            ]
    what = f"Exact match at {count(results.most_shots, 'shot')}, and the best minus the worst."
    return Table(title, f"{what} {note}", [*header, "spread"], rows)


def _beyond_the_paper(results: Results) -> list[str]:
    papers = {"styled", *(probe.name for probe in PROBE_SETS["paper"])}
    return [probe for probe in results.probes if probe not in papers]


def by_model(results: Results, title: str, note: str, columns: Mapping[str, Column]) -> Table:
    rows = {label: [column(label) for column in columns.values()] for label in results.models}
    return Table(title, note, list(columns), rows)


def score_column(results: Results, probe: str, shots: int | None, subset: str = "") -> Column:
    def cell(label: str) -> Cell:
        score = results.score(label, probe, shots)
        if not (score and subset):
            seen = score and probe in (results.models[label]["seen_probes"] or ())
            return replace(figure_cell(score), seen=bool(seen))
        part = score.get(subset, score)
        figure = figure_cell(part)
        return Cell(figure.value, f"{figure.detail} n={part['n']}".strip())

    return cell


def figure_cell(
    figure: Figure | None, name: str = "exact_match", sign: str = "", *, interval: bool = True
) -> Cell:
    if not figure or figure[name] is None:
        return ABSENT
    value = f"{figure[name]:{sign}.1f}"
    if not interval:
        return Cell(value)
    low, high = figure["ci_low"], figure["ci_high"]
    return Cell(value, f"{low:+.1f} to {high:+.1f}" if sign else f"{low:.0f}–{high:.0f}")
