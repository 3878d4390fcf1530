"""Matrix products in eight-bit integers, through oneDNN.

Weights have a scale for each output channel, and activations one for each token, so a token's
result does not depend on its neighbours in the batch. Both are first rotated by a Hadamard matrix,
which leaves their product as it is and spreads outlying values over many channels.
"""

import math
import platform
from dataclasses import dataclass
from functools import cache
from typing import Self

import torch

HADAMARD_BLOCK = 64
ZERO_POINT = 128  # oneDNN's fast kernels take unsigned activations
_ACTIVATION_LIMIT = 127
_TINY = 1e-20  # the scale of a row of zeros
_ROWS_IN_CACHE = 64

LowRank = tuple[torch.Tensor, torch.Tensor]  # factors whose product is added to a weight


@dataclass(frozen=True)
class Activations:
    integers: torch.Tensor  # uint8 [tokens, inputs]
    scales: torch.Tensor  # [tokens, 1]

    @classmethod
    def of(cls, values: torch.Tensor) -> Self:
        rows, scales = _rotated(values, _ACTIVATION_LIMIT)
        # The conversion truncates, so half is added.
        shifted = torch.addcdiv(rows.new_full((), ZERO_POINT + 0.5), rows, scales, out=rows)
        return cls(shifted.to(torch.int16).to(torch.uint8), scales)


class Int8Matrix:
    """A weight, laid out for the processor's kernel."""

    def __init__(self, integers: torch.Tensor, scales: torch.Tensor) -> None:
        self._packed = torch.ops.onednn.qlinear_prepack(integers, None)
        self._scales = scales
        self._zero_points = torch.zeros(len(scales), dtype=torch.int64)

    def times(self, activations: Activations) -> torch.Tensor:
        """float32 [tokens, outputs]."""
        product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            *(activations.integers, 1.0, ZERO_POINT),
            *(self._packed, self._scales, self._zero_points),
            *(None, 1.0, 0, torch.float32, "none", [], ""),
        )
        return product.mul_(activations.scales)


@torch.no_grad()
def quantize_weight(
    weight: torch.Tensor, update: LowRank | None = None
) -> tuple[torch.Tensor, torch.Tensor]:
    """The integers [outputs, inputs] and the scales [outputs] that make an `Int8Matrix`."""
    integers, scales = torch.empty(weight.shape, dtype=torch.int8), torch.empty(len(weight), 1)
    for start in range(0, len(weight), _ROWS_IN_CACHE):
        some = slice(start, start + _ROWS_IN_CACHE)
        rows = weight[some].float()
        if update:
            rows = torch.addmm(rows, update[0][some], update[1])
        rows, scales[some] = _rotated(rows, weight_limit())
        integers[some] = rows.div_(scales[some]).round_()
    return integers, scales.flatten()


@cache
def weight_limit() -> int:
    """The largest weight that this processor multiplies exactly, or 0 if it has no such kernel.

    Without VNNI, pairs of products are summed in 16 bits and saturate silently. A trial is surer
    than the processor's flags, which oneDNN can be told to ignore.
    """
    x86 = platform.machine().lower() in ("x86_64", "amd64")
    if not x86 or torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        return 0
    return next((limit for limit in (127, 64) if _is_exact(limit)), 0)


def _is_exact(limit: int) -> bool:
    weights = torch.tensor([limit, -limit], dtype=torch.int8).repeat(32)[:, None].repeat(1, 256)
    largest = Activations(torch.full((8, 256), 255, dtype=torch.uint8), torch.ones(8, 1))
    try:
        found = Int8Matrix(weights, torch.ones(64)).times(largest)
    except (AttributeError, RuntimeError):  # a build of PyTorch without oneDNN
        return False
    return bool((found == (255 - ZERO_POINT) * weights.sum(1)).all())


def _rotated(values: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor]:
    """As float32 rows, and for each the scale that takes its largest value to `limit`."""
    width = values.shape[-1]
    # A product with one row would be summed in another order, so a token has several blocks.
    block = min(math.gcd(width, HADAMARD_BLOCK), max(width // 2, 1))
    blocks = values.to(torch.float32, memory_format=torch.contiguous_format).reshape(-1, block)
    rows = torch.ops.mkldnn._linear_pointwise(blocks, _hadamard(block), None, "none", [], "")
    rows = rows.view(-1, width)
    largest = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    return rows, largest.div_(limit).clamp_(min=_TINY)


@cache
def _hadamard(size: int) -> torch.Tensor:
    signs = [[(-1) ** (row & column).bit_count() for column in range(size)] for row in range(size)]
    with torch.inference_mode(False):
        return torch.tensor(signs, dtype=torch.float32) / math.sqrt(size)
