"""The paper's claims, each judged by a rule from paired differences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from experiments import paper
from experiments.measures import (
    BY_SHOTS,
    LONGER_ANSWERS,
    NEW_TEMPLATE,
    ORIGINAL,
    REPLACED,
    STYLED,
    each,
)
from experiments.plan import UNTUNED, seeds_of
from experiments.tables.cells import signed, table
from experiments.tables.paper import REPEATED_ANSWERS, WHOLE_PASS
from experiments.tables.paper import TEST as PAPERS_TEST
from experiments.tallies import Measure, Scores
from styleicl.evaluation.intervals import Estimate, with_interval

Verdict = Literal["reproduced", "not reproduced", "within the noise"]

PAPERS_LEAD = 19  # of style-unified over MetaICL, on the mean of a to d
_MORE_TASKS = "6. More training tasks help both"


@dataclass(frozen=True)
class Part:
    """One difference that a claim speaks of."""

    name: str
    difference: Estimate
    claimed: Literal["above", "below", "reaches"] = "above"
    points: float = 0

    def verdict(self) -> Verdict:
        _, low, high = with_interval(self.difference - self.points).values()
        if self.claimed == "reaches":
            return "reproduced" if high >= 0 else "not reproduced"
        if low <= 0 <= high:
            return "within the noise"
        return "reproduced" if (low > 0) == (self.claimed == "above") else "not reproduced"


def verdict(parts: Sequence[Part]) -> Verdict:
    """A claim is as weak as its weakest part."""
    weakest_first: tuple[Verdict, ...] = ("not reproduced", "within the noise", "reproduced")
    return min((part.verdict() for part in parts), key=weakest_first.index)


Claim = tuple[str, list[Part]]


def with_our_settings() -> str:
    test, ablations = Scores("test"), Scores("ablations")
    models = {name: test.kept(seeds_of(name)) for name in (UNTUNED, *paper.RECIPES)}
    central, *others = _claims(test, models, {"": ORIGINAL, ", `new-template`": NEW_TEMPLATE}, test)
    lead_on_flan = test.of("flan-style-unified", STYLED) - test.of("flan-metaicl", STYLED)
    on_flan = "The same on flan-t5-small", [Part("styled", lead_on_flan, "reaches", PAPERS_LEAD)]
    more_tasks = [
        Part(r, test.of(f"{r}-seed0", ORIGINAL) - ablations.of(f"{r}-1500", ORIGINAL))
        for r in paper.RECIPES
    ]
    return _table([central, on_flan, *others, (_MORE_TASKS, more_tasks)])


def with_the_papers_settings() -> str:
    more_tasks = [
        Part(
            recipe,
            PAPERS_TEST.of(paper.one_pass_of(recipe), ORIGINAL)
            - PAPERS_TEST.of(paper.name_of(recipe, paper.CHOSEN_RATE), ORIGINAL),
        )
        for recipe in paper.RECIPES
    ]
    others = _claims(PAPERS_TEST, WHOLE_PASS, {"": ORIGINAL}, REPEATED_ANSWERS)
    return _table([*others, (_MORE_TASKS, more_tasks)])


def _table(claims: Iterable[Claim]) -> str:
    rows = (
        [
            claim,
            f"**{verdict(parts)}**",
            "<br>".join(f"{p.name}: {signed(p.difference)}" for p in parts),
        ]
        for claim, parts in claims
    )
    return table(["Claim", "Verdict", "Difference"], rows, text_columns=3)


def _claims(
    scores: Scores,
    models: Mapping[str, Sequence[str]],
    plain: Mapping[str, Measure],
    replaced: Scores,
) -> Iterator[Claim]:
    """`plain` has plain outputs with each template, by what that adds to a part's name."""

    def gain(recipe: str, measure: Measure, over: str = UNTUNED, on: Scores = scores) -> Estimate:
        return on.mean(models[recipe], measure) - on.mean(models[over], measure)

    yield (
        f"Central result: style-unified is about {PAPERS_LEAD} points above MetaICL on `a` to `d`",
        [Part("styled", gain("style-unified", STYLED, "metaicl"), "reaches", PAPERS_LEAD)],
    )
    yield (
        "1. Both recipes beat the untuned model on unseen tasks",
        [
            Part(r + ending, gain(r, measure))
            for ending, measure in plain.items()
            for r in paper.RECIPES
        ],
    )
    yield (
        "2. Style-unified beats MetaICL on `original`, at every number of shots",
        [Part(name, gain("style-unified", shots, "metaicl")) for name, shots in BY_SHOTS.items()],
    )
    yield (
        "3. MetaICL falls below the untuned model on `a` to `d`",
        [Part("styled", gain("metaicl", STYLED), "below")],
    )
    patterns = each(*STYLED.probes) | LONGER_ANSWERS
    yield (
        "4. Style-unified is about 10 points above the untuned model on each of `a` to `d`",
        [
            Part("styled", gain("style-unified", STYLED), "reaches", 10),
            *(Part(name, gain("style-unified", one)) for name, one in patterns.items()),
        ],
    )
    yield (
        "5. Under `replaced`, MetaICL falls below the untuned model and style-unified recovers",
        [
            Part("metaicl", gain("metaicl", REPLACED, on=replaced), "below"),
            Part("style-unified", gain("style-unified", REPLACED, on=replaced), "reaches"),
        ],
    )
