"""Constraints that judge a written answer, and offer others in place of one that they refuse."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import regex

from styleicl.errors import InputError
from styleicl.filling.predictors.model.constraints import PIECE, Affixes
from styleicl.tasks.task import Example

MIN_COPIES = 3
MIN_DIGITS = 4  # shorter numbers are too often in the input by chance
PATTERN_SECONDS = 2
_NO_ANSWER = regex.compile(r"(?i)\W*(n/?a|none|null|no|unknown|missing|not found|なし|不明|)\W*")
_CASES: tuple[Callable[[str], str], ...] = (str, str.title, str.upper, str.lower)


class Guard(Protocol):
    @property
    def note(self) -> str:
        """Why a row is left empty, when nothing that the guard allows is found."""

    def allows(self, text: str, output: str) -> bool: ...
    def candidates(self, text: str, refused: str) -> Iterator[str]: ...


@dataclass(frozen=True)
class CopiedText:
    """Between the affixes stands a part of the input, or else a constant such as `NONE`."""

    affixes: Affixes
    constants: frozenset[str]
    case: Callable[[str], str] | None  # None if the examples change case in no regular way
    whole_words: bool
    longest: int  # in pieces
    note = "the model's answer was not in the input"

    def allows(self, text: str, output: str) -> bool:
        if output in self.constants or not self.affixes.suits(text):
            return True
        inside = self.affixes.inside(output)
        found = _occurrences(text, inside, self.whole_words)
        # Title case has exceptions, as in `McKay` and `Isle of Man`.
        return any(self.case in (None, str.title) or self.cased(at) == inside for at in found)

    def candidates(self, text: str, refused: str) -> Iterator[str]:
        if found := _occurrences(text, self.affixes.inside(refused), self.whole_words):
            yield self.affixes.around(self.cased(found[0]))  # only its case was wrong
            return
        yield from sorted(self.constants)
        pieces = PIECE.findall(text)
        for start in range(len(pieces)):
            for end in range(start + 1, min(len(pieces), start + self.longest + 2) + 1):
                if (span := "".join(pieces[start:end])) == span.strip():
                    yield self.affixes.around(self.cased(span))

    def cased(self, span: str) -> str:
        return self.case(span) if self.case else span


@dataclass(frozen=True)
class CopiedDigits:
    """Every long number is made of the input's digits, perhaps after a prefix such as `1`."""

    prefix: str
    lengths: frozenset[int]
    note = "the model changed the input's digits"

    def allows(self, text: str, output: str) -> bool:
        return all(self._is_copied(number, text) for number in _long_numbers(output))

    def candidates(self, text: str, refused: str) -> Iterator[str]:
        runs = regex.findall(r"\d+", text)[:20]
        joined = ["".join(runs[i:j]) for j in range(len(runs) + 1) for i in range(j)]
        for number in _long_numbers(refused):
            if not self._is_copied(number, text):
                for other in (prefix + digits for digits in joined for prefix in ("", self.prefix)):
                    if len(other) in self.lengths:
                        yield refused.replace(number, other)

    def _is_copied(self, number: str, text: str) -> bool:
        if not number.startswith(self.prefix):
            return not self.prefix or number.strip("0") in _digits(text)
        fits = len(self.lengths) > 1 or not self.prefix or len(number) in self.lengths
        return fits and number.removeprefix(self.prefix).strip("0") in _digits(text)


@dataclass(frozen=True)
class Pattern:
    pattern: str
    blank: str | None = None  # the answer that stands for blank, which needs no match
    note = "the answer did not match --pattern"

    def allows(self, text: str, output: str) -> bool:
        return output == self.blank or bool(self._search(regex.fullmatch, output))

    def candidates(self, text: str, refused: str) -> Iterator[str]:
        for searched in (refused, text):
            yield from self._search(_matches, searched)
        if self.blank:
            yield self.blank

    def _search(self, search: Callable[..., object], text: str) -> list[str]:
        try:
            found = search(self.pattern, text, timeout=PATTERN_SECONDS)
        except TimeoutError:
            raise InputError(f"--pattern takes too long on {text[:40]!r}. Simplify it.") from None
        return found if isinstance(found, list) else [text] * bool(found)


@dataclass(frozen=True)
class AmongLabels:
    labels: tuple[str, ...]
    note = "the model's answer was none of the labels"

    def allows(self, text: str, output: str) -> bool:
        return output in self.labels

    def candidates(self, text: str, refused: str) -> Iterator[str]:
        return iter(self.labels)


def find_copying(examples: Sequence[Example], affixes: Affixes) -> list[Guard]:
    return [found for found in (find_copied_text(examples, affixes), _numbers(examples)) if found]


def find_copied_text(examples: Sequence[Example], affixes: Affixes) -> CopiedText | None:
    copies: list[tuple[str, str]] = []
    others = Counter[str]()
    for example in examples:
        if _occurrences(example.input, inside := affixes.inside(example.output), False):
            copies.append((example.input, inside))
        elif len(others.keys() | {example.output}) > 1:
            return None
        else:
            others[example.output] += 1
    regular = all(uses > 1 or _NO_ANSWER.fullmatch(other) for other, uses in others.items())
    # A letter or two are found in most inputs, whatever they stand for.
    telling = {inside for _, inside in copies if len(inside) > 2 or not inside.isascii()}
    if not regular or len(telling) < MIN_COPIES:
        return None
    whole = all(_occurrences(*copy, True) for copy in copies)
    cases = (
        case
        for case in _CASES
        if all(inside in map(case, _occurrences(text, inside, whole)) for text, inside in copies)
    )
    longest = max(len(PIECE.findall(inside)) for _, inside in copies)
    return CopiedText(affixes, frozenset(others), next(cases, None), whole, longest)


def _numbers(examples: Sequence[Example]) -> CopiedDigits | None:
    numbers = [(n, _digits(e.input)) for e in examples for n in _long_numbers(e.output)]
    if len(set(numbers)) < MIN_COPIES:
        return None
    for size in range(MIN_DIGITS):
        prefix = numbers[0][0][:size]
        if all(n.startswith(prefix) and len(n) >= size + MIN_DIGITS for n, _ in numbers) and all(
            n[size:].lstrip("0") in digits for n, digits in numbers
        ):
            return CopiedDigits(prefix, frozenset(len(n) for n, _ in numbers))
    return None


def _occurrences(text: str, part: str, whole_words: bool) -> list[str]:
    """The places in the text that spell the part, in any case."""
    size, wanted = len(part), part.lower()
    if not part or wanted not in text.lower():
        return []
    ends = {0, *(p.end() for p in PIECE.finditer(text))} if whole_words else range(len(text) + 1)
    spans = (text[start : start + size] for start in sorted(ends) if start + size in ends)
    return [span for span in spans if span.lower() == wanted]


def _matches(pattern: str, text: str, timeout: float) -> list[str]:
    return [found[0] for found in regex.finditer(pattern, text, timeout=timeout) if found[0]]


def _long_numbers(text: str) -> list[str]:
    return [number for number in regex.findall("[0-9]+", text) if len(number) >= MIN_DIGITS]


def _digits(text: str) -> str:
    return "".join(regex.findall("[0-9]", text))
