"""The arithmetic of attention, which every way of laying a tree out shares."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import dropout, scaled_dot_product_attention

_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@dataclass(frozen=True)
class Layer:
    """What one layer asks of attention."""

    index: int
    scale: float
    dropout: float
    softcap: float | None  # scores are squashed to stay below it
    window: int | None  # a token sees this many positions, its own included


def without_cudnn_attention() -> AbstractContextManager[None]:
    """cuDNN compiles its kernel anew for each shape, and our shapes seldom repeat."""
    return sdpa_kernel(_KERNELS)


def masked_attention(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: torch.Tensor, layer: Layer
) -> torch.Tensor:
    """All are [rows, heads, places, width], but for the mask, which is added to the scores."""
    if layer.softcap:  # which no fused kernel of PyTorch's can do
        scores = (query @ key.mT * (layer.scale / layer.softcap)).tanh() * layer.softcap
        at_least_float32 = torch.promote_types(scores.dtype, torch.float32)
        weights = (scores + mask).softmax(-1, at_least_float32).to(value.dtype)
    elif query.is_cpu and query.requires_grad and mask.ndim == 2 and len(query) == 1:
        # On one small block, the backward pass of a CPU's fused kernel takes twice as long.
        weights = torch.baddbmm(mask, query[0], key[0].mT, alpha=layer.scale).softmax(-1)
    else:
        return scaled_dot_product_attention(
            query, key, value, mask, layer.dropout, scale=layer.scale
        )
    return dropped_out(weights, layer.dropout) @ value


def dropped_out(weights: torch.Tensor, rate: float) -> torch.Tensor:
    """A CPU draws random numbers on one thread, so here each draw decides on four weights."""
    if not (0 < rate < 1 and weights.is_cpu):
        return dropout(weights, rate)
    draws = torch.empty(-(-weights.numel() // 4), dtype=torch.int64).random_(-(2**63), None)
    kept = draws.view(torch.int16)[: weights.numel()] >= int(rate * 2**16) - 2**15
    return weights * kept.view(weights.shape) / (1 - rate)


def attention_with_total(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: torch.Tensor | None,
    layer: Layer,
) -> tuple[torch.Tensor, torch.Tensor]:
    """On a CPU, with the log of each query's softmax denominator, by which parts can be joined."""
    output, log_total = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(
        query, key, value, attn_mask=mask, scale=layer.scale
    )
    return output, log_total


def additive(visible: torch.Tensor, like: torch.Tensor) -> torch.Tensor:
    return like.new_zeros(visible.shape).masked_fill_(~visible, -torch.inf)
