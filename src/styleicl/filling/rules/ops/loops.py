"""Doing the same thing to each word of a text."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Steps, run_steps, words_of
from styleicl.filling.rules.ops.patterns import Pattern, matches, pattern
from styleicl.filling.rules.ops.text import CASES, sliced
from styleicl.filling.rules.wording import quoted


def _magnitude(item: str) -> float:
    return float(item) if regex.fullmatch(r"-?[0-9]+(?:\.[0-9]+)?", item) else inf


_ORDERS: dict[str, Callable[[list[str]], list[str]]] = {
    "": list,
    "in reverse order": lambda items: items[::-1],
    "in sorted order": sorted,
    "in numerical order": lambda items: sorted(items, key=_magnitude),
    "without repeats": lambda items: list(dict.fromkeys(items)),
}


class Each(Op):
    pattern: Pattern
    steps: Steps
    order: str
    joint: str

    def run(self, text: str) -> str | None:
        items = [run_steps(self.steps, text[a:b]) for a, b in matches(self.pattern, text)]
        return None if None in items else self.joint.join(_ORDERS[self.order](items))

    def words(self, of: str) -> str:
        words = f"{words_of(self.steps, f'each {self.pattern.name} of {of}')} {self.order}"
        return words.rstrip() + f", joined by {quoted(self.joint)}" * bool(self.joint)


def _each(kind: Pattern, steps: Steps, order: str, joint: str) -> Each:
    cost = COSTS["each"][kind.kind] + COSTS["loop"]["reordered"] * bool(order)
    cost += COSTS["loop"]["share of its steps"] * sum(step.cost for step in steps)
    return Each(kind, steps, order, joint, cost=cost)


def loops(text: str, output: str) -> Iterator[Op]:
    """Those that treat all the words of `text` alike, and give something that is in `output`."""
    lowered = output.lower()
    for kind in map(pattern, COSTS["each"]):
        words = [text[start:end].lower() for start, end in matches(kind, text)]
        for length in (None, 1, 2, 3, 4, 5) if len(words) > 1 else ():
            items = [word[:length] for word in words]
            if (length and items == words) or not all(item in lowered for item in items):
                continue
            steps = (sliced(0, length),) if length else ()
            for order, arrange in _ORDERS.items() if not length else [("", _ORDERS[""])]:
                arranged = arrange(items)
                for joint in _joints(arranged, lowered) if len(arranged) > 1 else ():
                    loop = _each(kind, steps, order, joint)
                    # To swap two words does not show what becomes of a third.
                    swaps = bool(order) and len(items) == 2 and kind.kind != "item"
                    yield replace(loop, cost=loop.cost + COSTS["loop"]["swap"] * swaps)
                    if not joint and not order:
                        yield _each(kind, (*steps, CASES["sentence"]), order, joint)


def _joints(items: list[str], output: str) -> Iterator[str]:
    start = output.find(items[0])
    for _ in range(3):
        end = start + len(items[0])
        following = output.find(items[1], end, end + 6 + len(items[1]))
        if start < 0:
            return
        joint = output[end:following]
        if following >= 0 and not any(map(str.isalnum, joint)) and joint.join(items) in output:
            yield joint
            return
        start = output.find(items[0], start + 1)
