"""Turning a network into one that multiplies in eight bits, a layer at a time."""

from typing import Any

import torch
from torch import nn
from transformers.pytorch_utils import Conv1D

from styleicl.models.engine.int8 import Activations, Int8Matrix, LowRank, quantize_weight
from styleicl.models.engine.kernels import linear_weight
from styleicl.models.memory import giving_back


def quantize(network: Any) -> None:
    """In place, merging any PEFT layers. What surrounds the products is then float32."""
    rounder = _Rounder()
    tables = [module for module in network.modules() if isinstance(module, nn.Embedding)]
    kept = {id(table.weight) for table in tables}  # a head may be tied to one

    def converted(module: Any, update: LowRank | None = None) -> nn.Module:
        own = [weight for weight in module.parameters() if id(weight) not in kept]
        if hasattr(module, "get_base_layer"):
            if factors := _plain_lora(module):  # PEFT's merge takes longer than all the rest
                return converted(module.get_base_layer(), factors)
            with giving_back([weight.data for weight in own if weight.dtype != torch.float32]):
                module.float().merge()
            return converted(module.get_base_layer())
        if type(module) in (nn.Linear, Conv1D):
            with giving_back(own):
                return Int8Linear(linear_weight(module), module.bias, rounder, update)
        if hasattr(module, "num_experts") and hasattr(module, "gate_up_proj"):
            with giving_back(own):
                return _Experts(module, rounder)
        if "SiLU" in (kind := type(module).__name__) or "GELU" in kind:
            return _SteadyActivation(module)
        for name, child in list(module.named_children()):
            setattr(module, name, converted(child))
        return module  # type: ignore[no-any-return]

    converted(network)
    for weight in network.parameters():
        if id(weight) not in kept:
            weight.data = weight.data.float()
    for table in tables:  # they stay as they were stored, and only the rows in use are widened
        table.register_forward_hook(lambda _, __, rows: rows.float())


def is_quantized(network: nn.Module) -> bool:
    return any(isinstance(module, Int8Linear) for module in network.modules())


def _plain_lora(layer: Any) -> LowRank | None:
    from peft.tuners.lora import Linear

    if type(layer) is not Linear or layer.lora_variant or any(layer.lora_bias.values()):
        return None
    if type(layer.base_layer) not in (nn.Linear, Conv1D):
        return None
    (name,) = layer.lora_A
    down, up = (next(factor[name].parameters()) for factor in (layer.lora_A, layer.lora_B))
    return up.float() * layer.scaling[name], down.float()


class _Rounder:
    """Queries, keys and values are made from one input, which is rounded once."""

    def __init__(self) -> None:
        self._last: tuple[torch.Tensor, Activations] | None = None

    def __call__(self, inputs: torch.Tensor) -> Activations:
        if self._last is None or self._last[0] is not inputs:
            self._last = inputs, Activations.of(inputs)
        return self._last[1]


class Int8Linear(nn.Module):
    def __init__(
        self,
        weight: torch.Tensor,
        bias: torch.Tensor | None,
        rounder: _Rounder,
        update: LowRank | None = None,
    ) -> None:
        super().__init__()
        self._matrix, self._rounder = Int8Matrix(*quantize_weight(weight, update)), rounder
        self._bias = None if bias is None else bias.detach().to(torch.float32, copy=True)
        self.weight = torch.empty(0)  # T5 reads its type

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs = self._matrix.times(self._rounder(inputs)).view(*inputs.shape[:-1], -1)
        return outputs if self._bias is None else outputs.add_(self._bias)


class _SteadyActivation(nn.Module):
    """PyTorch's own kernels differ in the last digit where one thread's share of a batch ends."""

    def __init__(self, activation: nn.Module) -> None:
        super().__init__()
        self._activation, self._is_silu = activation, "SiLU" in type(activation).__name__

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        if self._is_silu:
            denominator = inputs.neg().exp_().add_(1)
            return torch.div(inputs, denominator, out=denominator)
        outputs: torch.Tensor = self._activation(inputs.double())
        return outputs.float()


class _Experts(nn.Module):
    """A mixture of experts, whose weights transformers keeps in two stacks."""

    def __init__(self, experts: Any, rounder: _Rounder) -> None:
        super().__init__()
        self._activation = experts.act_fn
        self._layers = nn.ModuleList(
            nn.ModuleList(Int8Linear(weight, None, rounder) for weight in pair)
            for pair in zip(experts.gate_up_proj, experts.down_proj, strict=True)
        )

    def forward(
        self, states: torch.Tensor, chosen: torch.Tensor, shares: torch.Tensor
    ) -> torch.Tensor:
        total = torch.zeros_like(states)
        for expert in chosen.unique().tolist():
            tokens, ranks = (chosen == expert).nonzero(as_tuple=True)
            widen, narrow = self._layers[expert].children()
            gate, up = widen(states[tokens]).chunk(2, dim=-1)
            total[tokens] += narrow(self._activation(gate) * up) * shares[tokens, ranks, None]
        return total
