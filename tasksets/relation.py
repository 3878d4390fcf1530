"""A relation is one question with all its known answers. Tasks are dealt from relations."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Pair = tuple[str, str]
Kind = Literal["knowledge", "procedure"]

EXAMPLES_PER_TASK = 10
MAX_OUTPUT_LENGTH = 40
CATEGORIES = (
    "Internet",
    "Entertainment",
    "Smart Devices",
    "News",
    "Economy",
    "Living Things",
    "Manners",
    "Liberal Arts",
    "Health",
    "School",
    "Food",
    "Interpersonal relationships",
    "Community",
    "Living",
    "Other",
)


@dataclass(frozen=True, kw_only=True)
class Relation:
    family: str
    name: str
    category: str
    kind: Kind
    source: str  # "model-labelled", "generated", or the data set that the facts come from
    instructions: Sequence[str]  # wordings of the one question; its tasks take them in turn
    pairs: Sequence[Pair]

    def __post_init__(self) -> None:
        if problem := next(iter(self._problems()), None):
            raise ValueError(f"{self.family}/{self.name}: {problem}")

    def _problems(self) -> list[str]:
        problems = []
        if self.category not in CATEGORIES:
            problems.append(f"unknown category {self.category!r}")
        if not self.instructions or isinstance(self.instructions, str):
            problems.append("needs a list of instructions")
        answers: dict[str, str] = {}
        for given, answer in self.pairs:
            if answers.setdefault(given, answer) != answer:
                problems.append(f"{given!r} has two answers: {answers[given]!r} and {answer!r}")
            if not all(text and text == " ".join(text.split()) for text in (given, answer)):
                problems.append(f"empty text or stray white space in {given!r} -> {answer!r}")
            if len(answer) > MAX_OUTPUT_LENGTH:
                problems.append(f"{answer!r} is longer than a short phrase")
        if len(answers) < EXAMPLES_PER_TASK:
            problems.append(f"only {len(answers)} distinct inputs")
        if len(set(answers.values())) < 2:
            problems.append("every input has the same answer")
        return problems


def generated(
    family: str,
    name: str,
    category: str,
    instructions: Sequence[str],
    draw: Callable[[random.Random], Pair],
    *,
    tasks: int = 2,
) -> Relation:
    """A procedure whose pairs `draw` makes up, from a generator seeded by the relation's name."""
    rng = random.Random(f"{family}/{name}")
    wanted = tasks * EXAMPLES_PER_TASK
    pairs: dict[Pair, None] = {}
    for _ in range(wanted * 100):
        pairs[draw(rng)] = None
        if len(pairs) == wanted:
            break
    return Relation(
        family=family,
        name=name,
        category=category,
        kind="procedure",
        source="generated",
        instructions=instructions,
        pairs=list(pairs),
    )
