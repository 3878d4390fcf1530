"""The built-in models beside their bases, on the same queries."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from experiments.measures import NEW_TEMPLATE, ORIGINAL, PROGRAMS, STYLED
from experiments.plan import ARROW, LARGE_SUITES, OUTSIDE, UNTUNED
from experiments.shipped import CONTROL
from experiments.tables.cells import plain, signed, table
from experiments.tallies import Measure, Scores, results_of
from styleicl.evaluation.intervals import Estimate

LARGE, LARGE_BASE = "builtin-1.7b", "SmolLM2-1.7B"
HEADLINE_ROWS = 4
_BARE = Measure(("no-instruction",), shots=8)


def _unseen(suite: str, model: str) -> Scores:
    """Without the tasks of which the model trained on even one pair."""
    return Scores(suite, without=frozenset(results_of(suite, model)["models"][0]["seen_tasks"]))


def _of_large_model() -> Iterator[tuple[str, Scores, Measure]]:
    yield "Super-NaturalInstructions, test tasks", Scores("superni"), _BARE
    yield "Word and knowledge tasks, plain", Scores("knowledge"), ORIGINAL
    yield "Word and knowledge tasks, styled", Scores("knowledge-styled"), STYLED
    yield "Unseen kinds of generated program", Scores("programs"), PROGRAMS
    yield "Unseen tables of `builtin:columns`", Scores("columns"), replace(ORIGINAL, shots=8)
    yield "Super-NaturalInstructions, validation tasks", Scores("superni-validation"), _BARE
    yield "Word and knowledge tasks without overlap, plain", _unseen("knowledge", LARGE), ORIGINAL


def large_model(most_rows: int | None = None) -> str:
    rows = []
    for name, scores, measure in islice(_of_large_model(), most_rows):
        before, after = (scores.of(model, measure) for model in (LARGE_BASE, LARGE))
        rows.append([name, plain(before), plain(after), signed(after - before)])
    return table(["Exact match", LARGE_BASE, "`builtin:1.7b`", "Gain"], rows)


def headline() -> str:
    return large_model(HEADLINE_ROWS)


def without_symbols() -> str:
    rows = []
    for name, scores, measure in islice(_of_large_model(), len(LARGE_SUITES)):
        control, ours = (scores.of(model, measure) for model in (CONTROL, LARGE))
        rows.append([name, plain(control), signed(ours - control)])
    return table(["Exact match", "Without symbols", "Lead of `builtin:1.7b`"], rows)


def _of_smaller_model(model: str) -> Iterator[tuple[str, Scores, Measure]]:
    yield "unseen kinds of program", Scores("shipped-programs"), PROGRAMS
    yield "`builtin:en`, plain", Scores("shipped-en"), ORIGINAL
    yield "`builtin:en`, styled", Scores("shipped-en"), STYLED
    for suite in OUTSIDE:
        if Scores(suite).kept([model]):
            yield f"{suite} without overlap, plain", _unseen(suite, model), ORIGINAL


def _best(estimates: Iterable[Estimate]) -> Estimate:
    return max(estimates, key=lambda estimate: estimate[0])


def _untuned(base: str, scores: Scores, measure: Measure) -> Estimate:
    """On plain outputs, a base is taken at the better of the templates that it was given."""
    plain_outputs = measure.probes == ORIGINAL.probes
    if not scores.kept([base]):  # the results page has SmolLM2-135M on the same queries
        measures = [measure, NEW_TEMPLATE] if plain_outputs else [measure]
        return _best(Scores("test").of(UNTUNED, each) for each in measures)
    names = [base, base + ARROW] if plain_outputs else [base]
    return _best(scores.of(name, measure) for name in scores.kept(names))


def smaller_models() -> str:
    rows = []
    for size in ("360m", "135m"):
        model, base = f"builtin-{size}", f"SmolLM2-{size.upper()}"
        for name, scores, measure in _of_smaller_model(model):
            before, after = _untuned(base, scores, measure), scores.of(model, measure)
            label = f"`builtin:{size}`, {name}"
            rows.append([label, plain(before), plain(after), signed(after - before)])
    return table(["Exact match", "Its base", "Tuned", "Gain"], rows)
