"""Swapping modules for faster ones that compute the same thing, up to rounding."""

from collections.abc import Callable
from typing import Any

import torch
from torch import nn
from transformers.activations import NewGELUActivation
from transformers.pytorch_utils import Conv1D

_USUAL_ROWS = 64  # oneDNN chooses a layout for this many


def fuse_activations(network: nn.Module) -> None:
    """T5 and GPT-2 spell GELU out in eight operations, and PyTorch has it as one."""
    _replace(network, (NewGELUActivation,), lambda _: nn.GELU(approximate="tanh"))


def use_onednn(network: Any, *, borrowed: bool) -> None:
    """For inference on a CPU, multiply float32 through oneDNN.

    PyTorch's default is MKL, which runs at under half this speed on AMD processors with AVX-512.
    With AVX2 the gain comes from laying the weights out anew, which a borrowed network forgoes.
    """
    capability = torch.backends.cpu.get_cpu_capability()
    gains = capability == "AVX512" or (capability == "AVX2" and not borrowed)
    usable = gains and hasattr(torch.ops.mkldnn, "_linear_pointwise")
    if usable and network.device.type == "cpu" and network.dtype == torch.float32:
        _replace(network, (nn.Linear, Conv1D), lambda layer: _OneDnnLinear(layer, not borrowed))


def linear_weight(layer: Any) -> torch.Tensor:
    """[outputs, inputs]. GPT-2 keeps its weights the other way round."""
    weight: torch.Tensor = layer.weight.detach().T if isinstance(layer, Conv1D) else layer.weight
    return weight


class _OneDnnLinear(nn.Module):
    def __init__(self, layer: Any, prepack: bool) -> None:
        super().__init__()
        weight = linear_weight(layer).detach()
        reorder = torch.ops.mkldnn._reorder_linear_weight
        self.weight = reorder(weight.contiguous(), _USUAL_ROWS) if prepack else weight
        self.bias = layer.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = torch.ops.mkldnn._linear_pointwise(
            inputs, self.weight, self.bias, "none", [], ""
        )
        return outputs


def _replace(module: nn.Module, kinds: tuple[type, ...], make: Callable[[Any], nn.Module]) -> None:
    for name in [name for name, _ in module.named_children()]:
        child = getattr(module, name)
        if type(child) in kinds:
            setattr(module, name, make(child))
        else:
            _replace(child, kinds, make)
