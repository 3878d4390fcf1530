"""Other people's tasks, with and without those that share a pair with the training data."""

from experiments.measures import ORIGINAL, STYLED
from experiments.plan import models
from experiments.tables.cells import over_seeds, table
from experiments.tallies import Scores, results_of


def without_overlap(exam: str) -> Scores:
    """The same tasks are left out for every model, or their scores could not be compared."""
    seen = (results_of(exam, name)["models"][0]["seen_tasks"] for name in _entrants(exam))
    return Scores(exam, without=frozenset().union(*seen))


def scores_on(exam: str) -> str:
    names, unseen = _entrants(exam), without_overlap(exam)
    count = results_of(exam, names[0])["tasks"]["count"]
    parts = {f"all {count}": Scores(exam), f"{count - len(unseen.without)} with no overlap": unseen}
    columns = {
        f"{name}, {part}": (scores, measure)
        for part, scores in parts.items()
        for name, measure in (("original", ORIGINAL), ("styled", STYLED))
    }
    return table(
        [exam, *columns],
        (
            [name.removesuffix("-seed0"), *(over_seeds(s, [name], m) for s, m in columns.values())]
            for name in names
        ),
    )


def _entrants(exam: str) -> list[str]:
    return [model.name for model in models() if exam in model.exams]
