"""A frozen base in eight bits under LoRA, for the forward and the backward pass alike."""

from typing import Any

import torch
from torch import nn

from styleicl.models.engine.int8 import Activations, Int8Matrix, quantize_weight
from styleicl.models.engine.kernels import linear_weight
from styleicl.models.memory import giving_back


def freeze_in_int8(adapted: Any) -> None:
    from peft.tuners.lora import Linear  # slow to import

    embeddings = adapted.get_input_embeddings().weight  # a head may be tied to them
    for module in adapted.modules():
        if isinstance(module, Linear) and (base := module.base_layer).weight is not embeddings:
            with giving_back([linear_weight(base)]):
                module.base_layer = _FrozenLinear(base)


class _FrozenLinear(nn.Module):
    def __init__(self, layer: Any) -> None:
        super().__init__()
        weight = linear_weight(layer)
        # Each direction sums over another axis, so each needs its own rotation and scales.
        self.matrices = [Int8Matrix(*quantize_weight(w)) for w in (weight, weight.T.contiguous())]
        self.weight = weight.new_zeros(()).expand(layer.weight.shape)  # PEFT reads its type
        self.bias = layer.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = _Product.apply(inputs, *self.matrices)  # type: ignore[no-untyped-call]
        return outputs if self.bias is None else outputs + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, inputs: torch.Tensor, matrix: Int8Matrix, transposed: Int8Matrix
    ) -> torch.Tensor:
        context.transposed = transposed
        return _times(inputs, matrix)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return _times(gradients[0], context.transposed), None, None


def _times(values: torch.Tensor, matrix: Int8Matrix) -> torch.Tensor:
    with torch.autocast("cpu", enabled=False):
        product = matrix.times(Activations.of(values))
    return product.to(values.dtype).view(*values.shape[:-1], -1)
