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


def prepack_linear_layers(network: Any) -> None:
    """For inference on a CPU, multiply through oneDNN, with the weights laid out once.

    PyTorch's default for float32 is MKL, which runs at under half this speed on AMD processors.
    """
    on_x86 = torch.backends.cpu.get_cpu_capability().startswith("AVX")
    usable = on_x86 and hasattr(torch.ops.mkldnn, "_linear_pointwise")
    if usable and network.device.type == "cpu" and network.dtype == torch.float32:
        _replace(network, (nn.Linear, Conv1D), _PrepackedLinear)
        # Any weight that still points into the model's file keeps all of that file in memory.
        for parameter in network.parameters():
            parameter.data = parameter.data.clone()


class _PrepackedLinear(nn.Module):
    def __init__(self, layer: Any) -> None:
        super().__init__()
        weight = layer.weight.detach()
        rows = weight.T.contiguous() if isinstance(layer, Conv1D) else weight
        self.weight = torch.ops.mkldnn._reorder_linear_weight(rows)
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
