"""UL2's mixture of denoisers (Tay et al., 2022): which spans of a text are hidden, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Literal

Mode = Literal["R", "X", "S"]


@dataclass(frozen=True)
class Denoiser:
    mode: Mode
    rate: float  # the share of tokens that are hidden, on average
    mean_span: int | None = None  # None hides the end of the text

    def spans(self, length: int, rng: Random) -> list[range]:
        """In order, and never touching. At least one token is hidden and one is shown."""
        if self.mean_span is None:
            hidden = rng.randint(1, max(1, round(2 * self.rate * length) - 1))
            return [range(length - hidden, length)]
        hidden = min(max(1, round(length * self.rate)), length - 1)
        # Rounding at random keeps the mean right where a text has room for only a span or two.
        count = max(1, int(hidden / self.mean_span + rng.random()))
        # Both ends are lent a token, so that a span may start or end the text.
        gaps = _random_parts(length - hidden + 2, count + 1, rng)
        spans, position = [], -1
        for gap, size in zip(gaps, _random_parts(hidden, count, rng), strict=False):
            spans.append(range(position + gap, position + gap + size))
            position += gap + size
        return spans


MIXTURE = {
    Denoiser("R", 0.15, 3): 0.2,
    Denoiser("R", 0.15, 8): 0.2,
    Denoiser("X", 0.5, 3): 0.1,
    Denoiser("X", 0.5, 8): 0.1,
    Denoiser("X", 0.15, 64): 0.1,
    Denoiser("X", 0.5, 64): 0.1,
    Denoiser("S", 0.25): 0.2,
}


def draw_denoiser(rng: Random) -> Denoiser:
    return rng.choices(list(MIXTURE), list(MIXTURE.values()))[0]


def most_spans(length: int) -> int:
    """How many sentinels a text of this length can need."""
    return max(round(length * d.rate) // (d.mean_span or length) + 1 for d in MIXTURE)


def corrupt(
    text: Sequence[int], spans: Sequence[range], sentinels: Sequence[int]
) -> tuple[list[int], list[int]]:
    """The text with a sentinel in place of each span, and each span after its sentinel."""
    shown: list[int] = []
    hidden: list[int] = []
    position = 0
    for sentinel, span in zip(sentinels[: len(spans)], spans, strict=True):
        shown += [*text[position : span.start], sentinel]
        hidden += [sentinel, *text[span.start : span.stop]]
        position = span.stop
    return [*shown, *text[position:]], hidden


def _random_parts(total: int, count: int, rng: Random) -> list[int]:
    """Positive numbers that add up to the total, every such list being equally likely."""
    cuts = [0, *sorted(rng.sample(range(1, total), count - 1)), total]
    return [stop - start for start, stop in pairwise(cuts)]
