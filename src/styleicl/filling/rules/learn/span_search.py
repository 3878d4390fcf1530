"""The spans of one column that may be of use, grouped by the text they give in each example."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from operator import attrgetter

import regex

from styleicl.filling.rules.learn.budget import Budget
from styleicl.filling.rules.ops.base import Texts
from styleicl.filling.rules.ops.patterns import (
    NUMBER,
    TOKEN,
    Pattern,
    literal,
    matches,
    pattern,
    patterns_in,
    shaped_like,
)
from styleicl.filling.rules.ops.spans import (
    END,
    START,
    After,
    Before,
    Beside,
    Between,
    Edge,
    Field,
    Match,
    Range,
    Span,
    Whole,
    Words,
    trimmed,
)

_RUN_OF_MARKS = regex.compile(r"[^\w\s]{2,3}")
KEPT = 6  # spans for each group
MAX_COPIES = 12
MAX_TOKEN_INDEX, MAX_SEPARATOR_INDEX = 8, 24


def copied_ranges(text: str, output: str) -> list[Range]:
    """The longest runs of tokens that are in the output, and those runs a little shorter."""
    edges = [0, *(token.end() for token in TOKEN.finditer(text))]
    output = output.lower()
    longest = []
    last = 0
    for first in range(len(edges) - 1):
        reached = last = max(last, first)
        while last + 1 < len(edges) and text[edges[first] : edges[last + 1]].lower() in output:
            last += 1
        if last > reached and any(map(str.isalnum, text[edges[first] : edges[last]])):
            longest.append((first, last))
    longest.sort(key=lambda run: edges[run[0]] - edges[run[1]])
    found = [
        trimmed(text, edges[first + left], edges[last - right])
        for first, last in longest[:MAX_COPIES]
        for left, right in product(range(3), repeat=2)
        if left + right < last - first
    ]
    return list(dict.fromkeys(filter(None, found)))


def _indexes(kind: Pattern, texts: Texts, extra: int = 0) -> Iterator[int]:
    count = min(len(matches(kind, text)) for text in texts) + extra
    for index in range(min(count, MAX_SEPARATOR_INDEX if kind.literal else MAX_TOKEN_INDEX)):
        yield from (index, -index - 1)


class SpanSearch:
    """`simple` spans are worth transforming. The others count only where they are copied."""

    def __init__(self, texts: Texts, outputs: Texts, budget: Budget) -> None:
        self.texts = texts
        self.outputs = [output.lower() for output in outputs]
        self.budget = budget
        self.groups: dict[Texts, list[Span]] = defaultdict(list)
        self.simple: dict[Texts, None] = {}
        self.tokens: dict[Texts, None] = {}  # whole cells, matches and fields
        budget.spend(sum(100 + 6 * len(text) for text in texts))
        self.copied = copied_ranges(texts[0], outputs[0])
        self.patterns = patterns_in(texts) + self._shapes()
        self.separators = self._separators()
        self.edges: dict[tuple[int, ...], list[Edge]] = defaultdict(list)
        self._add_tokens()
        self._add_tolerant()
        self._add_stretches()
        self._add_neighbours()
        for spans in self.groups.values():
            spans.sort(key=attrgetter("cost"))
            del spans[KEPT:]

    def _shapes(self) -> list[Pattern]:
        parts = [self.texts[0][start:end] for start, end in self.copied]
        codes = [
            part
            for part in parts
            if len(part) <= 24 and part.count(" ") <= 2 and part[-1].isalnum()
            if any(map(str.isdigit, part)) or part.isupper()
        ]
        self.budget.spend(300 * len(codes[:6]))
        kinds = dict.fromkeys(kind for code in codes[:6] for kind in shaped_like(code))
        return [kind for kind in kinds if all(matches(kind, text) for text in self.texts)]

    def _separators(self) -> list[Pattern]:
        """Those of every example, and the marks that only some have."""
        marks = dict.fromkeys(c for text in self.texts for c in text if not c.isalnum())
        shared = [kind for kind in self.patterns if kind.literal]
        runs = dict.fromkeys(run for text in self.texts for run in _RUN_OF_MARKS.findall(text))
        return list(dict.fromkeys([*shared, *map(literal, [*[*marks][:12], *[*runs][:2]])]))

    def _cut(self, ranges: Sequence[Range | None]) -> Texts | None:
        self.budget.spend(2 * len(ranges))
        if None in ranges:
            return None
        return tuple([t[r[0] : r[1]] for t, r in zip(self.texts, ranges, strict=True) if r])

    def _add_token(self, span: Span, ranges: Sequence[Range | None]) -> None:
        if values := self._cut(ranges):
            self.groups[values].append(span)
            self.simple[values] = self.tokens[values] = None

    def _add_tokens(self) -> None:
        self._add_token(Whole(), [(0, len(text)) for text in self.texts])
        for kind in self.patterns:
            found = [matches(kind, text) for text in self.texts]
            for index in _indexes(kind, self.texts):
                match, ranges = Match(kind, index), [each[index] for each in found]
                if not kind.literal:
                    self._add_token(match, ranges)
                for side, offsets in enumerate(zip(*ranges, strict=True)):
                    self.edges[offsets].append(Edge(match, side))
        for kind in self.separators:
            for index in _indexes(kind, self.texts, extra=1) if kind.literal != " " else ():
                field = Field(kind, index)
                self._add_token(field, [field.locate(text) for text in self.texts])

    def _add_tolerant(self) -> None:
        """Spans that are the whole cell where there is nothing to cut off."""
        spans: list[Span] = [Words(sign * count) for count in (2, 3, 4, 5) for sign in (1, -1)]
        spans += [
            Before(NUMBER),
            Before(pattern("company ending")),
            *map(After, self.separators[:12]),
        ]
        for span in spans:
            values = self._copied(map(span.locate, self.texts))
            if values and values != self.texts:
                self.groups[values].append(span)

    def _copied(self, ranges: Iterator[Range | None]) -> Texts | None:
        values = []
        for text, output, found in zip(self.texts, self.outputs, ranges, strict=True):
            self.budget.spend(2)
            if not found or (value := text[found[0] : found[1]]).lower() not in output:
                return None
            values.append(value)
        return tuple(values)

    def _add_stretches(self) -> None:
        first = self.texts[0]
        starts, ends = defaultdict(list), defaultdict(list)
        zeros, lengths = [0] * len(self.texts), list(map(len, self.texts))
        for offsets, edges in self.edges.items():
            edges.sort(key=attrgetter("cost"))
            del edges[3:]
            at = offsets[0]
            starts[len(first) - len(first[at:].lstrip())].append(offsets)
            ends[len(first[:at].rstrip())].append(offsets)
            simple = edges[0].cost < 0.5
            if values := self._cut(list(map(trimmed, self.texts, offsets, lengths))):
                self._add_open(values, [Between(edge, None) for edge in edges], simple)
            if values := self._cut(list(map(trimmed, self.texts, zeros, offsets))):
                self._add_open(values, [Between(None, edge) for edge in edges], simple)
        for start, end in self.copied:
            for left, right in product(starts[start], ends[end]):
                if values := self._copied(map(trimmed, self.texts, left, right)):
                    pairs = product(self.edges[left][:2], self.edges[right][:2])
                    self.groups[values] += [Between(*pair) for pair in pairs]

    def _add_open(self, values: Texts, spans: list[Between], simple: bool) -> None:
        if values != self.texts:
            self.groups[values] += spans
            if simple:
                self.simple[values] = None

    def _add_neighbours(self) -> None:
        first = self.texts[0]
        landmarks = [
            Edge(Match(kind, index), side)
            for kind in self.patterns
            if kind.literal.strip()
            for index, side in product((0, -1), (START, END))
        ]
        tokens = [kind for kind in self.patterns if not kind.literal and kind.cost <= 0.5]
        copied = set(self.copied)
        for landmark, kind in product(landmarks, [*tokens, *self.separators]):
            self.budget.spend(3)
            span = Beside(landmark, kind)
            if (found := span.locate(first)) is None:
                continue
            at = landmark.locate(first) or 0
            if min(abs(found[START] - at), abs(found[END] - at)) > 3:
                continue
            # A labelled value may be a number or a date to convert.
            if _is_label(landmark) and kind.cost <= 0.1:
                self._add_token(span, [span.locate(text) for text in self.texts])
            elif found in copied and (values := self._copied(map(span.locate, self.texts))):
                self.groups[values].append(span)


def _is_label(landmark: Edge) -> bool:
    text = landmark.match.pattern.literal
    first = landmark.side == END and landmark.match.index == 0
    return first and text[0].isalpha() and not text[-1].isalpha()
