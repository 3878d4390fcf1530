"""How much of the processor's matrix-multiply rate we use, and the cost of ten times the work."""

import argparse
import timeit
from functools import partial
from typing import Any

import torch
from torch import nn

from benchmarks import inference
from benchmarks.device import device, parse_with_device
from benchmarks.racing import Contender, Work, race, timed
from benchmarks.speed import CAUSAL, ROWS
from styleicl.cli.allocator import tune_allocation
from styleicl.models.engine.int8 import Activations, Int8Matrix, quantize_weight
from styleicl.models.hardware import choose_dtype
from styleicl.settings.groups import HardwareSettings

SHAPE = (512, 576, 1536)  # rows, and the widths of SmolLM2-135M's feed-forward layers
GPU_ROWS = 8192


def multiply_rate(dtype: torch.dtype) -> float:
    """Operations a second of the faster of PyTorch's two kernels, with everything in cache."""
    if device() != "cpu":
        return _gpu_rate(dtype)
    rows, narrow, wide = SHAPE
    inputs, weight = torch.randn(rows, narrow, dtype=dtype), torch.randn(wide, narrow, dtype=dtype)
    packed = torch.ops.mkldnn._reorder_linear_weight(weight)
    kernels = (
        lambda: nn.functional.linear(inputs, weight),
        lambda: torch.ops.mkldnn._linear_pointwise(inputs, packed, None, "none", [], ""),
    )
    best = min(min(timeit.repeat(kernel, number=20, repeat=10)) for kernel in kernels)
    return 20 * 2 * rows * narrow * wide / best


def integer_rate() -> float:
    """Operations a second of the integer kernel, on one feed-forward matrix of SmolLM2-1.7B."""
    inputs, weight = Activations.of(torch.randn(512, 2048)), torch.randn(8192, 2048)
    matrix = Int8Matrix(*quantize_weight(weight))
    best = min(timeit.repeat(lambda: matrix.times(inputs), number=1, repeat=50))
    return 2 * 512 * weight.numel() / best


def _gpu_rate(dtype: torch.dtype) -> float:
    rows, narrow, wide = GPU_ROWS, *SHAPE[1:]
    inputs, weight = (torch.randn(n, narrow, dtype=dtype, device=device()) for n in (rows, wide))
    laps = (timed(lambda: [inputs @ weight.T for _ in range(20)])[0] for _ in range(10))
    return 20 * 2 * rows * narrow * wide / min(laps)


def counting(contender: Contender) -> Work:
    """The same work, which returns the operations of its linear layers, forward and backward."""
    work = contender()

    def counted() -> int:
        operations = 0

        def count(layer: nn.Module, inputs: Any, output: Any) -> None:
            nonlocal operations
            if type(layer).__name__.endswith("Linear") and not list(layer.children()):
                backward = inputs[0].requires_grad + layer.weight.requires_grad
                passes = 1 + backward * torch.is_grad_enabled()
                operations += 2 * inputs[0].numel() * output.shape[-1] * passes

        with nn.modules.module.register_module_forward_hook(count):
            work()
        return operations

    return counted


def _fill_dates(model: str, rows: int) -> Work:
    return inference.our_fill(model, inference.dates(rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help="measure only the share, and of these rows")
    names = parse_with_device(parser).rows
    tune_allocation()
    print("| Work | Ours, GFLOP/s | The processor's | Share |\n|---|--:|--:|--:|")
    for name in names or ROWS:
        (timing,) = race({name: partial(counting, ROWS[name].ours)}, rounds=2).values()
        ours = timing.result / min(timing.seconds)
        dtype = choose_dtype(HardwareSettings(device=device()), training=name.startswith("train"))
        most = integer_rate() if "int8" in name else multiply_rate(dtype)
        print(f"| {name} | {ours / 1e9:.0f} | {most / 1e9:.0f} | {ours / most:.0%} |", flush=True)

    if names:
        return
    print("\n| Work | Size | Seconds | Peak MB |\n|---|--:|--:|--:|")
    for name, work, size in (
        ("eval, tasks", inference.our_eval, inference.TASKS),
        ("fill, rows", _fill_dates, inference.ROWS),
    ):
        for scaled in (size, 10 * size):
            (timing,) = race({name: partial(work, CAUSAL, scaled)}, rounds=1).values()
            print(f"| {name} | {scaled} | {timing.median} | {timing.peak_megabytes} |", flush=True)


if __name__ == "__main__":
    main()
