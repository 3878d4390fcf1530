"""Short ways to write a family's relations, and to word their instructions."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar

from tasksets.relation import Pair, Relation, generated

T = TypeVar("T")
Record = Mapping[str, object]

TASKS_PER_VARIANT = 3
NOUN_FRAMES = ("What is {}?", "Give {}.", "Tell me {}.", "Write down {}.", "I need {}.")
COMMAND_FRAMES = ("Please {}.", "Can you {}?", "I would like you to {}.")
EXTRACTION_FRAMES = (
    "Extract {part} from this {noun}.",
    "Read the {noun} and give {part}.",
    "Find {part} in the following {noun}.",
    "From the {noun} below, copy {part}.",
    "Pick out {part} from this {noun}.",
    "Look at the {noun}. Reply with only {part}.",
)
CONVERSION_FRAMES = (
    "Convert this {noun} from {old} to {new}.",
    "This {noun} is in {old}. Rewrite it in {new}.",
    "Change the following {noun} from {old} into {new}.",
    "Given the {noun} in {old}, write it in {new}.",
)


def items(text: str) -> list[str]:
    """The entries of a comma-separated list, which may run over several lines."""
    return [" ".join(entry.split()) for entry in text.split(",")]


def words(text: str) -> list[str]:
    return text.split()


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))


def either(labels: Sequence[str]) -> str:
    return f"{', '.join(labels[:-1])} or {labels[-1]}"


def yes_no(holds: object) -> str:
    return "yes" if holds else "no"


def one_of(options: Sequence[T]) -> Callable[[Random], T]:
    return lambda rng: rng.choice(options)


def between(low: int, high: int) -> Callable[[Random], int]:
    return lambda rng: rng.randint(low, high)


def inverse(pairs: Iterable[Pair]) -> list[Pair]:
    """The pairs turned round, without the answers that several inputs share."""
    distinct = list(dict.fromkeys(pairs))
    answers = [answer for _, answer in distinct]
    return [(answer, given) for given, answer in distinct if answers.count(answer) == 1]


def balanced(pairs: Iterable[Pair], most: int = 20) -> list[Pair]:
    """The first pairs of each label, as many as the rarest label has."""
    groups: dict[str, list[Pair]] = {}
    for pair in pairs:
        groups.setdefault(pair[1], []).append(pair)
    size = min(most, *map(len, groups.values()))
    return [pair for group in groups.values() for pair in group[:size]]


def wordings(request: str) -> list[str]:
    """Instructions from finished sentences ("A? | B."), a noun phrase ("the ...") or a command."""
    if request.endswith((".", "?")):
        return request.split(" | ")
    rng = Random(request)
    if request.startswith("the "):
        return [frame.format(request) for frame in rng.sample(NOUN_FRAMES, 3)]
    return [f"{request[0].upper()}{request[1:]}.", rng.choice(COMMAND_FRAMES).format(request)]


@dataclass(frozen=True)
class Facts:
    """A family of knowledge from a package."""

    family: str
    category: str
    source: str

    def ask(self, name: str, request: str, pairs: Iterable[Pair]) -> Relation:
        return Relation(
            family=self.family,
            name=slug(name),
            category=self.category,
            kind="knowledge",
            source=self.source,
            instructions=wordings(request),
            pairs=list(pairs),
        )

    def both_ways(
        self, name: str, request: str, reverse_request: str, pairs: Iterable[Pair]
    ) -> Iterator[Relation]:
        known = list(pairs)
        yield self.ask(name, request, known)
        yield self.ask(f"{name}-reverse", reverse_request, inverse(known))


@dataclass(frozen=True)
class Procedures:
    """A family of procedures. A template is a format string over the fields of a record."""

    family: str
    category: str

    def ask(self, request: str, draw: Callable[[Random], Pair]) -> Relation:
        return self._relation(request.split(" | ")[0], wordings(request), draw)

    def apply(
        self,
        draw: Callable[[Random], T],
        answers: Mapping[str, Callable[[T], object]],
        show: Callable[[T], str] = str,
    ) -> Iterator[Relation]:
        """For each request, show a drawn value and answer with that request's function of it."""

        def pair(answer: Callable[[T], object], rng: Random) -> Pair:
            value = draw(rng)
            return show(value), str(answer(value))

        for request, answer in answers.items():
            yield self.ask(request, partial(pair, answer))

    def fill(
        self, draw: Callable[[Random], Record], given: str, answers: Mapping[str, str]
    ) -> Iterator[Relation]:
        """For each request, show the template `given` and answer with that request's template."""
        for request, answer in answers.items():
            yield self.ask(request, partial(_filled, draw, [given], answer))

    def extract(
        self,
        noun: str,
        draw: Callable[[Random], Record],
        texts: Sequence[str],
        parts: Mapping[str, str],
    ) -> Iterator[Relation]:
        """For each part, show one of the templates `texts` and answer with the part's template."""
        for part, answer in parts.items():
            frames = Random(noun + part).sample(EXTRACTION_FRAMES, 2)
            instructions = [frame.format(part=part, noun=noun) for frame in frames]
            yield self._relation(
                f"{noun} {part}", instructions, partial(_filled, draw, texts, answer)
            )

    def convert(
        self, noun: str, draw: Callable[[Random], Record], forms: Mapping[str, str]
    ) -> Iterator[Relation]:
        """Convert between the first of the forms and each of the others, in both directions."""
        usual, *others = forms
        for other in others:
            for old, new in ((usual, other), (other, usual)):
                frames = Random(old + new).sample(CONVERSION_FRAMES, 2)
                instructions = [frame.format(noun=noun, old=old, new=new) for frame in frames]
                pair = partial(_filled, draw, [forms[old]], forms[new])
                yield self._relation(f"{noun} {old} to {new}", instructions, pair)

    def grade(
        self, request: str, given: str, limits: Sequence[int], labels: Sequence[str]
    ) -> Relation:
        """Classify a number: label i covers limits[i] up to, but not including, limits[i + 1]."""
        rules = [f"'{labels[0]}' if under {limits[1]}"]
        for index in range(1, len(labels) - 1):
            rules.append(f"'{labels[index]}' from {limits[index]} to {limits[index + 1] - 1}")
        rules.append(f"'{labels[-1]}' if {limits[-2]} or more")
        rule = ", ".join(rules)

        def pair(rng: Random) -> Pair:
            index = rng.randrange(len(labels))
            return given.format(rng.randrange(limits[index], limits[index + 1])), labels[index]

        instructions = [f"{request}: {rule}.", f"{request}. Answer {rule}."]
        return self._relation(f"{request} {' '.join(labels)}", instructions, pair)

    def _relation(
        self, title: str, instructions: Sequence[str], draw: Callable[[Random], Pair]
    ) -> Relation:
        name = "-".join(word for word in slug(title).split("-") if word not in ("the", "this"))
        return generated(
            self.family, name, self.category, instructions, draw, tasks=TASKS_PER_VARIANT
        )


def _filled(
    draw: Callable[[Random], Record], texts: Sequence[str], answer: str, rng: Random
) -> Pair:
    record = draw(rng)
    return rng.choice(texts).format_map(record), answer.format_map(record)
