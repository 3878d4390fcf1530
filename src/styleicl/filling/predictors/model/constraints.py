"""Output constraints that keep the user's format: shared affixes, and a closed set of labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

import regex

from styleicl.console import first_few
from styleicl.tasks.task import Example

MAX_LABELS = 100
MIN_EXAMPLES_FOR_LABELS = 6
_BRACKETS = ("()", "[]", "{}", "「」", "（）")
# An affix never ends inside a number or a word, so the `19` of four years is none.
PIECE = regex.compile(r"\d+|\p{Han}+|\p{Hiragana}+|[\p{Katakana}ー]+|[\p{L}\p{M}]+|\X")


@dataclass(frozen=True)
class Affixes:
    """What every output starts and ends with. The model sees and writes only the inside."""

    before: str = ""
    after: str = ""
    # Words of the affixes that every example's input has too, like the year of five dates. They may
    # have been copied, so the affixes are not put on a row without them.
    echoes: frozenset[str] = frozenset()
    longest_inside: int = 0  # in pieces

    def __bool__(self) -> bool:
        return bool(self.before or self.after)

    def suits(self, text: str) -> bool:
        return all(_is_echoed(word, text) for word in self.echoes)

    def inside(self, output: str) -> str:
        return output.removeprefix(self.before).removesuffix(self.after)

    def without_repeat(self, written: str) -> str:
        """An instruction may make the model write them too. `12:00` in `…:00` is not that."""
        framed = self.around(self.inside(written)) == written
        too_long = len(PIECE.findall(written)) > self.longest_inside
        return (
            self.inside(written)
            if framed and (too_long or (self.before and self.after))
            else written
        )

    def around(self, inside: str) -> str:
        return self.before + inside + self.after


@dataclass(frozen=True)
class OutputConstraints:
    affixes: Affixes = Affixes()
    labels: tuple[str, ...] = ()

    def describe(self) -> str:
        if self.labels:
            return f"choosing among {first_few(map(repr, self.labels), limit=8)}"
        return (
            f"keeping the frame {self.affixes.around('…')!r}" if self.affixes else "plain prompting"
        )


def find_affixes(examples: Sequence[Example]) -> Affixes:
    outputs = [PIECE.findall(output) for output in {example.output for example in examples}]
    if len(outputs) < 2:
        return Affixes()
    room = min(map(len, outputs)) - 1  # every output keeps an inside
    before = _shared_start(outputs)[:room]
    after = _shared_start(pieces[::-1] for pieces in outputs)[: room - len(before)][::-1]
    echoes = frozenset(
        piece
        for piece in before + after
        if piece.isalnum() and all(_is_echoed(piece, example.input) for example in examples)
    )
    longest = max(map(len, outputs)) - len(before) - len(after)
    affixes = Affixes("".join(before), "".join(after), echoes, longest)
    return affixes if all(_stands_alone(affixes.inside(e.output)) for e in examples) else Affixes()


def find_labels(examples: Sequence[Example]) -> tuple[str, ...]:
    """The outputs, if they repeat so much that another is unlikely, and are not just copied."""
    uses = Counter(example.output for example in examples)
    once = sum(number == 1 for number in uses.values())
    closed = (
        len(examples) >= MIN_EXAMPLES_FOR_LABELS
        and 2 <= len(uses) <= MAX_LABELS
        and once <= len(examples) / 10  # Good and Turing's chance that the next output is new
        and not all(example.output.casefold() in example.input.casefold() for example in examples)
    )
    return tuple(sorted(uses)) if closed else ()


def outputs_repeat(examples: Sequence[Example]) -> bool:
    """Whether a classifier is worth a try, although other labels may yet come."""
    uses = Counter(example.output for example in examples)
    # Where one output such as `none` repeats among several single ones, these are open-ended.
    open_ended = len(uses) > 2 and sum(number > 1 for number in uses.values()) < 2
    return len(examples) >= 4 and 2 <= len(uses) <= 0.7 * len(examples) and not open_ended


def _shared_start(sequences: Iterable[list[str]]) -> list[str]:
    columns = zip(*sequences, strict=False)
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]


def _is_echoed(word: str, text: str) -> bool:
    """Numbers count in their short forms too: `2024` as `24`, and `03` as `3`."""
    if word.casefold() in text.casefold() or not word.isdecimal():
        return word.casefold() in text.casefold()
    numbers = [piece for piece in PIECE.findall(text) if piece.isdecimal()]
    if len(word) > 2 and len(word) in map(len, numbers):
        return False  # `24 March 2023` has a year of its own
    return word[-2:].lstrip("0") in {number.lstrip("0") for number in numbers}


def _stands_alone(inside: str) -> bool:
    """`555) 0123` does not: its opening bracket only looked like an affix."""
    balanced = all(
        inside.count(opening) == inside.count(closing) for opening, closing in map(tuple, _BRACKETS)
    )
    return balanced and inside == inside.strip()
