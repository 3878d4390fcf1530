"""The paper's claims, each judged by a rule from paired differences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from experiments.measures import BY_SHOTS, LONGER_ANSWERS, ORIGINAL, REPLACED, STYLED, each
from experiments.paper import RECIPES
from experiments.tables.cells import signed, table
from experiments.tables.studies import STUDIES, Study
from styleicl.evaluation.intervals import Estimate, with_interval

Verdict = Literal["no", "unclear", "yes"]

PAPERS_LEAD = 19  # of style-unified over MetaICL, on the mean of a to d
CLAIMS = (
    f"Style-unified is about {PAPERS_LEAD} points above MetaICL on styled outputs",
    "1. Both recipes beat the untuned model",
    "2. Style-unified beats MetaICL on plain outputs, at all shots",
    "3. MetaICL falls below the untuned model on styled outputs",
    "4. Style-unified gains about 10 points there, and gains on each probe",
    "5. Under `replaced`, MetaICL falls and style-unified recovers",
    "6. More training tasks help both",
)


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
            return "yes" if high >= 0 else "no"
        if low <= 0 <= high:
            return "unclear"
        return "yes" if (low > 0) == (self.claimed == "above") else "no"


def weakest(parts: Sequence[Part]) -> Part:
    """The part that decides a claim."""
    return min(parts, key=lambda part: ("no", "unclear", "yes").index(part.verdict()))


def verdicts() -> str:
    columns = [map(_cell, _parts(study)) for study in STUDIES]
    rows = zip(CLAIMS, *columns, strict=True)
    return table(["Claim", *(study.name for study in STUDIES)], rows, text_columns=1 + len(STUDIES))


def _cell(parts: Sequence[Part]) -> str:
    if not parts:
        return "not tested"
    part = weakest(parts)
    name = f"{part.name} " if len(parts) > 1 else ""
    return f"**{part.verdict()}**<br>{name}{signed(part.difference)}"


def _parts(study: Study) -> Iterator[list[Part]]:
    """Those of each of `CLAIMS`."""
    gain, (plain, unified) = study.gain, RECIPES
    yield [Part("styled", gain(unified, STYLED, plain), "reaches", PAPERS_LEAD)]
    yield [Part(recipe, gain(recipe, ORIGINAL)) for recipe in RECIPES]
    yield [Part(name, gain(unified, shots, plain)) for name, shots in reversed(BY_SHOTS.items())]
    yield [Part("styled", gain(plain, STYLED), "below")]
    patterns = each(*STYLED.probes) | LONGER_ANSWERS
    yield [
        Part("styled", gain(unified, STYLED), "reaches", 10),
        *(Part(name, gain(unified, one)) for name, one in patterns.items()),
    ]
    yield [
        Part(plain, gain(plain, REPLACED), "below"),
        Part(unified, gain(unified, REPLACED), "reaches"),
    ]
    fewer = study.on_fewer_tasks
    yield [
        Part(recipe, study.score(recipe, ORIGINAL) - fewer.of(recipe, ORIGINAL))
        for recipe in RECIPES
        if fewer
    ]
