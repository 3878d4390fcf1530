"""The cheapest concatenations of pieces: shortest paths over the offsets in all outputs at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from operator import add

import regex

from styleicl.filling.rules.costs import COSTS, MARGIN
from styleicl.filling.rules.learn.budget import Budget
from styleicl.filling.rules.learn.candidates import Example
from styleicl.filling.rules.learn.inventory import all_pieces
from styleicl.filling.rules.ops.base import Texts
from styleicl.filling.rules.ops.patterns import LETTERS
from styleicl.filling.rules.program import Piece, Program

Offsets = tuple[int, ...]
Arrivals = dict[Offsets, list[tuple[Offsets, list[Piece]]]]
MAX_COST = 40.0
MAX_CONSTANT = 200  # characters
MAX_PROGRAMS = 16
MAX_PARTIAL_PROGRAMS = 600
_INITIAL = regex.compile(r"\b\p{Lu}\.")  # a few names often share one by chance


def _constant(output: str, start: int, end: int) -> Piece:
    """Letters and digits are dear, so that what can be copied from the input is."""
    text = output[start:end]
    letters = sum(map(str.isalnum, text))
    cuts = (0 < at < len(output) and output[at - 1 : at + 1].isdigit() for at in (start, end))
    counts = {
        "any": 1,
        "character": len(text),
        "first letters": min(letters, 3),
        "further letters": max(letters - 3, 0),
        "digits": any(map(str.isdigit, text)),
        "initial": bool(_INITIAL.search(output, start, end + 1)),
        "part of a number": sum(cuts),
    }
    return Piece(text=text, cost=sum(COSTS["constant"][name] * n for name, n in counts.items()))


def _inside_copied_words(example: Example) -> set[int]:
    words = {word for cell in example.cells for word in LETTERS.compiled.findall(cell)}
    return {
        at
        for found in LETTERS.compiled.finditer(example.output)
        if len(found[0]) > 2 and found[0] in words
        for at in range(found.start() + 1, found.end())
    }


class _Graph:
    def __init__(self, examples: Sequence[Example], budget: Budget, valued: frozenset[int]) -> None:
        self.outputs = outputs = tuple(example.output for example in examples)
        self.budget = budget
        self.inside_words = list(map(_inside_copied_words, examples))
        self.starting: dict[int, list[tuple[Texts, list[Piece]]]] = defaultdict(list)
        for values, pieces in all_pieces(examples, budget, valued).items():
            at = outputs[0].find(values[0]) if pieces else -1
            while at >= 0:
                budget.spend(1)
                self.starting[at].append((values, pieces))
                at = outputs[0].find(values[0], at + 1)

    def splits_words(self, offsets: Offsets) -> bool:
        """Whether to end a piece here is to stitch together words that the inputs have whole."""
        return 3 * sum(map(set.__contains__, self.inside_words, offsets)) >= len(offsets)

    def edges(self, offsets: Offsets) -> Iterator[tuple[Offsets, list[Piece]]]:
        first, at = self.outputs[0], offsets[0]
        here = self.starting.get(at, ())
        self.budget.spend(5 + len(here))
        for values, pieces in here:
            if all(map(str.startswith, self.outputs, values, offsets)):
                self.budget.spend(8)
                yield tuple(map(add, offsets, map(len, values))), pieces
        for end in range(at + 1, min(len(first), at + MAX_CONSTANT) + 1):
            pairs = zip(self.outputs, offsets, strict=True)
            if not all(
                text.startswith(first[end - 1], start + end - 1 - at) for text, start in pairs
            ):
                break
            self.budget.spend(3 + len(offsets))
            if end in self.starting or end == len(first):
                self.budget.spend(12 + (end - at) // 8)
                yield tuple(start + end - at for start in offsets), [_constant(first, at, end)]


def _distances(graph: _Graph, goal: Offsets) -> tuple[dict[Offsets, float], Arrivals]:
    """Dijkstra's algorithm, carried on a little past the goal to find the runners-up."""
    distances: dict[Offsets, float] = {}
    arrivals: Arrivals = defaultdict(list)
    queue = [(0.0, (0,) * len(goal))]
    while queue:
        cost, offsets = heappop(queue)
        if cost > distances.get(goal, MAX_COST) + MARGIN:
            break
        if offsets not in distances and not graph.splits_words(offsets):
            distances[offsets] = cost
            for reached, pieces in graph.edges(offsets):
                arrivals[reached].append((offsets, pieces))
                heappush(queue, (cost + pieces[0].cost, reached))
    return distances, arrivals


def _discord(piece: Piece, following: tuple[Piece, ...]) -> float:
    """The cost of reading or rounding in one way here, and in another way there."""
    others = [step for other in following for step in other.steps]
    cost = 0.0
    for choice in (step.choice for step in piece.steps if step.choice):
        rivals = (step.choice for step in others if step.choice)
        cost += max((choice.clash(rival) for rival in rivals), default=0)
    if (date := piece.date) and (dated := [other for other in following if other.date]):
        cost += COSTS["program"]["another date"] * (date != dated[0].date)
        cost += COSTS["program"]["a field twice"] * (piece in dated)
        parts = [getattr(each.steps[-1], "part", "") for each in (piece, *dated[:2])]
        cost += COSTS["program"]["year, day, month"] * (parts == ["year", "day", "month"])
    return cost


def _paths(
    distances: dict[Offsets, float], arrivals: Arrivals, goal: Offsets, budget: Budget
) -> Iterator[Program]:
    """Programs from the cheapest on, built backwards by A* with the exact distances."""
    order = count(0, -1)  # of equals the newest goes first, which finishes a program soonest
    queue: list[tuple[float, int, float, Offsets, tuple[Piece, ...]]] = [
        (distances[goal], 0, 0.0, goal, ())
    ]
    for _ in range(MAX_PARTIAL_PROGRAMS):
        if not queue:
            return
        _, _, cost, offsets, pieces = heappop(queue)
        if not any(offsets):
            yield Program(pieces, round(cost, 6))
        for earlier, options in arrivals.get(offsets, ()):
            if pieces and not pieces[0].sources and not options[0].sources:
                continue
            if cost + options[0].cost + distances[earlier] > distances[goal] + 2 * MARGIN:
                continue
            for piece in reversed(options):
                budget.spend(4 + len(pieces))
                total = cost + piece.cost + _discord(piece, pieces)
                estimate = round(total + distances[earlier], 6)
                heappush(queue, (estimate, next(order), total, earlier, (piece, *pieces)))


def search(examples: Sequence[Example], budget: Budget, valued: frozenset[int]) -> list[Program]:
    """The simplest programs that give all these outputs, best first. Each has some new piece."""
    graph = _Graph(examples, budget, valued)
    goal = tuple(map(len, graph.outputs))
    distances, arrivals = _distances(graph, goal)
    found: list[Program] = []
    seen: set[Piece] = set()
    for program in _paths(distances, arrivals, goal, budget) if goal in distances else ():
        if len(found) == MAX_PROGRAMS or (found and program.cost > found[0].cost + MARGIN):
            break
        if not (parts := set(program.pieces)) <= seen:
            seen |= parts
            if program.sources:
                found.append(program)
    return found
