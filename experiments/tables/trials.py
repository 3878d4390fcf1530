"""What each change to the recipe `example-driven` does, on validation tasks."""

from experiments.measures import ANSWERABLE, ORIGINAL, PROGRAMS, STYLED
from experiments.plan import UNTUNED
from experiments.shipped import TRIALS
from experiments.tables.cells import plain, signed, table
from experiments.tallies import Scores

_ENGLISH = Scores("trials-en")
_COLUMNS = {
    "Programs": (Scores("trials-programs"), PROGRAMS),
    "Word tasks, plain": (_ENGLISH, ORIGINAL),
    "Word tasks, styled": (_ENGLISH, STYLED),
    "`replaced`, answerable": (_ENGLISH, ANSWERABLE),
}


def changes() -> str:
    names = {f"trial-{name}": name.replace("-", " ").capitalize() for name in (*TRIALS, UNTUNED)}
    whole, *others = _ENGLISH.kept(list(names))
    columns = _COLUMNS.values()
    rows = [["The whole recipe", *(plain(scores.of(whole, m)) for scores, m in columns)]]
    for model in others:
        differences = (scores.of(model, m) - scores.of(whole, m) for scores, m in columns)
        rows.append([names[model], *map(signed, differences)])
    return table(["", *_COLUMNS], rows)
