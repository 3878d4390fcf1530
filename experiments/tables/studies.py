"""Each of our tests of the paper's contrast, and their scores beside the paper's."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from experiments import paper
from experiments.measures import BY_SHOTS, REPLACED, STYLED, each
from experiments.plan import UNTUNED
from experiments.tables.cells import plain, signed, table
from experiments.tallies import Compared, Measure, Scores
from styleicl.evaluation.intervals import Estimate

MODELS = (UNTUNED, *paper.RECIPES)
_COLUMNS = BY_SHOTS | each(*STYLED.probes) | {"replaced": REPLACED}
# With 3,231 tasks, in the order of `MODELS` and `_COLUMNS`.
_PAPERS = (
    (33.5, 42.5, 42.3, 42.0, 42.6, 41.6, 35.2, 33.4, 18.3),
    (49.7, 51.9, 52.5, 53.5, 34.8, 25.4, 38.7, 19.1, 15.4),
    (50.5, 53.7, 54.9, 55.2, 54.3, 52.4, 43.7, 43.3, 18.1),
)


@dataclass(frozen=True)
class Study:
    name: str
    scores: Scores
    kept_as: Mapping[str, str] = field(default_factory=dict)  # if not as in `MODELS`
    replaced: Scores | None = None  # if that probe was asked on other tasks
    on_fewer_tasks: Scores | None = None

    def score(self, model: str, measure: Measure) -> Estimate:
        scores = self.replaced if self.replaced and measure == REPLACED else self.scores
        return scores.of(self.kept_as.get(model, model), measure)

    def gain(self, model: str, measure: Measure, over: str = UNTUNED) -> Estimate:
        return self.score(model, measure) - self.score(over, measure)


ENGLISH = Study("135M, English", Compared("english"), on_fewer_tasks=Compared("english-fewer"))
OVERTRAINED = Study(
    "135M, overtrained",
    Scores("paper"),
    {UNTUNED: paper.BASE} | {recipe: paper.one_pass_of(recipe) for recipe in paper.RECIPES},
    Scores("paper-replaced"),
)
STUDIES = (
    ENGLISH,
    OVERTRAINED,
    Study("360M, real tasks", Compared("superni")),
    Study("1.7B, Japanese", Compared("japanese")),
)


def beside_the_paper() -> str:
    cells = {"The paper": [[f"{score:.1f}" for score in row] for row in _PAPERS]}
    for study in STUDIES:
        cells[study.name] = [
            [plain(study.score(model, measure)) for measure in _COLUMNS.values()]
            for model in MODELS
        ]
    rows = (
        [f"**{name}**" if model == UNTUNED else "", model, *row]
        for name, own in cells.items()
        for model, row in zip(MODELS, own, strict=True)
    )
    return table(["", "", *_COLUMNS], rows, text_columns=2)


def on_unimorph() -> str:
    """The Japanese models on verb forms. `eval` labels each by where it was."""
    scores, measures = Compared("unimorph"), each("original", *STYLED.probes[:2]).items()
    base = "HuggingFaceTB/SmolLM2-1.7B"
    rows = [[UNTUNED, *(plain(scores.of(base, measure)) for _, measure in measures)]]
    for recipe in paper.RECIPES:
        model = f"runs/japanese/runs/{recipe}-3370tasks-seed0/model"
        gains = (scores.of(model, measure) - scores.of(base, measure) for _, measure in measures)
        rows.append([recipe, *map(signed, gains)])
    return table(["Verb forms", *(name for name, _ in measures)], rows)
