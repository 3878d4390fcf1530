"""Ways to point at a part of a cell."""

from functools import cached_property

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.node import Node
from styleicl.filling.rules.ops.patterns import WORD, Pattern, matches
from styleicl.filling.rules.wording import nth, quoted

Cells = tuple[str, ...]  # one for each column
Range = tuple[int, int]
START, END = 0, 1
_LABEL = regex.compile(r"(?r)(\p{L}+)[\W_]{0,3}")  # matched backwards
_COSTS, _INDEX = COSTS["span"], COSTS["index"]


class Span(Node):
    @property
    def cost(self) -> float:
        return 0

    def locate(self, text: str) -> Range | None:
        raise NotImplementedError

    def describe(self, cell: str) -> str:
        raise NotImplementedError


class Source(Node):
    column: int
    span: Span

    def read(self, cells: Cells) -> str | None:
        text = cells[self.column]
        found = self.span.locate(text)
        return None if found is None else text[found[0] : found[1]]


def index_cost(index: int) -> float:
    if index in (0, -1):
        return _INDEX["last"] * -index
    if index > 0:
        return min(_INDEX["inner"] + _INDEX["forwards"] * (index - 1), _INDEX["most forwards"])
    return min(_INDEX["inner"] + _INDEX["backwards"] * (-1 - index), _INDEX["most backwards"])


def trimmed(text: str, start: int, end: int) -> Range | None:
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return (start, end) if start < end else None


class Whole(Span):
    def locate(self, text: str) -> Range | None:
        return (0, len(text)) if text else None

    def describe(self, cell: str) -> str:
        return cell


class Match(Span):
    pattern: Pattern
    index: int

    @cached_property
    def cost(self) -> float:
        return _COSTS["match"] + self.pattern.cost + index_cost(self.index)

    def locate(self, text: str) -> Range | None:
        if self.index == 0 and len(text) > 100:
            first = self.pattern.compiled.search(text)
            return first.span() if first else None
        found = matches(self.pattern, text)
        return found[self.index] if -len(found) <= self.index < len(found) else None

    def describe(self, cell: str) -> str:
        return f"{self} of {cell}"

    def __str__(self) -> str:
        return f"the {nth(self.index)} {self.pattern.name}"


class Labelled(Span):
    """The first token that follows one of these words."""

    pattern: Pattern
    labels: tuple[str, ...]

    def locate(self, text: str) -> Range | None:
        found = matches(self.pattern, text)
        return next((each for each in found if label_at(text, each[START]) in self.labels), None)

    def describe(self, cell: str) -> str:
        labels = " or ".join(map(quoted, self.labels))
        return f"the {self.pattern.name} of {cell} that follows {labels}"


def label_at(text: str, at: int) -> str:
    found = _LABEL.match(text, 0, at)
    return found[1].lower() if found else ""


class WholeOrEmpty(Span):
    def locate(self, text: str) -> Range | None:
        return 0, len(text)

    def describe(self, cell: str) -> str:
        return cell


class Field(Span):
    """One of the parts that a separator makes. A cell without the separator is one part."""

    separator: Pattern
    index: int

    @cached_property
    def cost(self) -> float:
        return _COSTS["field"] + self.separator.cost + index_cost(self.index)

    def locate(self, text: str) -> Range | None:
        found = matches(self.separator, text)
        index = self.index if self.index >= 0 else len(found) + 1 + self.index
        if not 0 <= index <= len(found):
            return None
        end = found[index][START] if index < len(found) else len(text)
        return trimmed(text, found[index - 1][END] if index else 0, end)

    def describe(self, cell: str) -> str:
        return f"the {nth(self.index)} part of {cell} split at {self.separator.name}"


class Words(Span):
    """The first words, or the last if `count` is negative. A cell with fewer gives them all."""

    count: int

    @cached_property
    def cost(self) -> float:
        return _COSTS["words"] + _COSTS["each word"] * abs(self.count)

    def locate(self, text: str) -> Range | None:
        found = matches(WORD, text)
        found = found[: self.count] if self.count > 0 else found[self.count :]
        return (found[0][START], found[-1][END]) if found else None

    def describe(self, cell: str) -> str:
        return f"the {'first' if self.count > 0 else 'last'} {abs(self.count)} words of {cell}"


class Before(Span):
    """The text before the first token of a kind, or all of a cell that has none."""

    pattern: Pattern

    @cached_property
    def cost(self) -> float:
        return _COSTS["optional cut"] + self.pattern.cost

    def locate(self, text: str) -> Range | None:
        found = matches(self.pattern, text)
        return trimmed(text, 0, found[0][START] if found else len(text))

    def describe(self, cell: str) -> str:
        return f"the text of {cell} before any {self.pattern.name}"


class After(Span):
    """The text after the first separator, or all of a cell that has none."""

    separator: Pattern

    @cached_property
    def cost(self) -> float:
        return _COSTS["optional cut"] + self.separator.cost

    def locate(self, text: str) -> Range | None:
        found = matches(self.separator, text)
        return trimmed(text, found[0][END] if found else 0, len(text))

    def describe(self, cell: str) -> str:
        return f"the text of {cell} after its first {self.separator.name}, if it has one"


class Edge(Node):
    """The start or the end of a match."""

    match: Match
    side: int

    @cached_property
    def cost(self) -> float:
        inside_word = self.match.pattern.cost >= COSTS["pattern"]["part of a word"]
        return self.match.cost + _COSTS["edge"] + _COSTS["edge in a word"] * inside_word

    def locate(self, text: str) -> int | None:
        found = self.match.locate(text)
        return None if found is None else found[self.side]

    def opening(self) -> str:
        return f"{'after' if self.side == END else 'from'} {self.match}"

    def closing(self) -> str:
        return f"{'through' if self.side == END else 'before'} {self.match}"


class Between(Span):
    """The text between two edges. None stands for that end of the cell."""

    start: Edge | None
    end: Edge | None

    @cached_property
    def cost(self) -> float:
        # Text is more often cut at a separator than at the edge of a word that it keeps.
        edges = [(self.start, END), (self.end, START)]
        return _COSTS["between"] + sum(
            edge.cost
            + _COSTS["edge that is kept"] * (edge.side != outside or not edge.match.pattern.literal)
            for edge, outside in edges
            if edge
        )

    def locate(self, text: str) -> Range | None:
        start = self.start.locate(text) if self.start else 0
        end = self.end.locate(text) if self.end else len(text)
        return None if start is None or end is None else trimmed(text, start, end)

    def describe(self, cell: str) -> str:
        ends = [self.start.opening() if self.start else "", self.end.closing() if self.end else ""]
        return f"the text of {cell} " + " and ".join(filter(None, ends))


class Beside(Span):
    """From a landmark, forwards or backwards: the nearest token, or the text up to a separator."""

    landmark: Edge
    pattern: Pattern

    @cached_property
    def cost(self) -> float:
        token = _COSTS["token beside"] * (not self.pattern.literal)
        return _COSTS["beside"] + token + self.landmark.cost + self.pattern.cost

    def locate(self, text: str) -> Range | None:
        at = self.landmark.locate(text)
        if at is None:
            return None
        found = matches(self.pattern, text)
        if self.landmark.side == END:
            if self.pattern.literal:
                at += text[at : at + 1] == " "
                return trimmed(text, at, next((a for a, _ in found if a >= at), len(text)))
            return next((span for span in found if span[START] >= at), None)
        if self.pattern.literal:
            at -= text[at - 1 : at] == " "
            return trimmed(text, next((b for _, b in reversed(found) if b <= at), 0), at)
        return next((span for span in reversed(found) if span[END] <= at), None)

    def describe(self, cell: str) -> str:
        forwards = self.landmark.side == END
        place = self.landmark.opening() if forwards else self.landmark.closing()
        if self.pattern.literal:
            limit = "up to the next" if forwards else "back to the previous"
            return f"the text of {cell} {place}, {limit} {self.pattern.name}"
        return f"the {self.pattern.name} just {place} of {cell}"
