"""Swapping modules for faster ones that compute the same thing, up to rounding."""

from collections.abc import Callable
from typing import Any

import torch
from torch import nn
from transformers.activations import NewGELUActivation
from transformers.pytorch_utils import Conv1D


def fuse_activations(network: nn.Module) -> None:
    """T5 and GPT-2 spell GELU out in eight operations, and PyTorch has it as one."""
    _replace(network, (NewGELUActivation,), lambda _: nn.GELU(approximate="tanh"))


def use_onednn(network: Any) -> None:
    """For inference on a CPU, multiply through oneDNN.

    PyTorch's default for float32 is MKL, which runs at under half this speed on AMD processors
    with AVX-512. Without AVX-512 they are equal, and oneDNN's cached kernels only cost memory.
    Laying the weights out for oneDNN would gain a tenth more, but hold them in memory twice.
    """
    wide = torch.backends.cpu.get_cpu_capability() == "AVX512"
    usable = wide and hasattr(torch.ops.mkldnn, "_linear_pointwise")
    if usable and network.device.type == "cpu" and network.dtype == torch.float32:
        _replace(network, (nn.Linear, Conv1D), _OneDnnLinear)


def linear_weight(layer: Any) -> torch.Tensor:
    """[outputs, inputs]. GPT-2 keeps its weights the other way round."""
    weight: torch.Tensor = layer.weight.detach().T if isinstance(layer, Conv1D) else layer.weight
    return weight


class _OneDnnLinear(nn.Module):
    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.weight = linear_weight(layer)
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
