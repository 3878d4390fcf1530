"""One change at a time, against the first seed of the same recipe."""

from collections.abc import Iterator

from experiments.tables.cells import CHANGE_HEADER, table, with_changes
from experiments.tallies import Scores, results_of

_CHANGES = {
    "metaicl": {"paper": "the paper's optimizer", "1500": "1,500 tasks"},
    "style-unified": {
        "paper": "the paper's optimizer",
        "1500": "1,500 tasks",
        "integers": "integers only",
        "words": "words only",
        "before": "before only",
    },
}


def changes() -> str:
    header = ["", "Tasks shown", *CHANGE_HEADER]
    return table(header, (row for recipe in _CHANGES for row in _rows(recipe)))


def _rows(recipe: str) -> Iterator[list[str]]:
    test, ablations, baseline = Scores("test"), Scores("ablations"), f"{recipe}-seed0"

    def row(label: str, scores: Scores, model: str) -> list[str]:
        run = results_of(scores.suite, model)["run"]
        shown = f"{run['tasks_seen']:,} of {run['training_tasks']:,}"
        return [label, shown, *with_changes(scores, model, test, baseline)]

    yield row(f"**{recipe}**", test, baseline)
    for name, label in _CHANGES[recipe].items():
        for model in ablations.kept([f"{recipe}-{name}"]):
            yield row(label, ablations, model)
