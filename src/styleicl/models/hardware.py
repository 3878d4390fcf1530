"""Choosing the device and the number type, and sharing work among processes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object
from accelerate.utils.memory import should_reduce_batch_size

from styleicl.errors import InputError
from styleicl.models.engine.int8 import weight_limit
from styleicl.settings.groups import HardwareSettings

T = TypeVar("T")

BFLOAT16_INFERENCE_DEVICES = ("cuda",)
_MPS_IDLE_BYTES = 2**30
_PATIENCE = timedelta(days=1)  # the others wait while the first process tokenizes a corpus


def choose_device(settings: HardwareSettings) -> torch.device:
    if settings.dtype == "int8":
        if settings.device not in ("auto", "cpu") or not weight_limit():
            raise InputError("--dtype int8 needs an x86 CPU with AVX2. Leave --dtype out.")
        return torch.device("cpu")
    present = {
        "cuda": torch.cuda.is_available(),
        "mps": torch.backends.mps.is_available(),
        "cpu": True,
    }
    kind = settings.device if settings.device != "auto" else next(filter(present.get, present))
    if not present[kind]:
        raise InputError(f"--device {kind}: PyTorch finds no such device here. Use --device auto.")
    if kind == "cuda":
        return torch.device(kind, int(os.environ.get("LOCAL_RANK", "0")))
    return torch.device(kind)


def choose_dtype(settings: HardwareSettings, *, training: bool) -> torch.dtype:
    """bfloat16 where the hardware computes it natively; emulated, it is several times slower.

    On a CPU only training uses it unasked: in float32, answers do not depend on the batch.
    float16 is never chosen, because T5 overflows in it. With int8, this is the type of all that
    surrounds the matrix products.
    """
    if settings.dtype not in ("auto", "int8"):
        dtype: torch.dtype = getattr(torch, settings.dtype)
        return dtype
    device = choose_device(settings)
    if not training and device.type not in BFLOAT16_INFERENCE_DEVICES:
        return torch.float32
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and _cpu_has_bfloat16()
    return torch.bfloat16 if native else torch.float32


def _cpu_has_bfloat16() -> bool:
    if not hasattr(torch.cpu, "get_capabilities"):  # older releases have only a private test
        return torch.cpu._is_avx512_bf16_supported()
    features = torch.cpu.get_capabilities()
    return bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def default_batch_size(device: str | None) -> int:
    """How many queries to answer together: 64 for each 16 GiB of a GPU's memory, up to 256."""
    if device != "cuda":
        return 64
    shares = round(torch.cuda.get_device_properties().total_memory / 2**30) // 16
    return 64 * min(max(int(shares), 1), 4)


def to_device(numbers: Any, device: torch.device) -> torch.Tensor:
    """As a tensor there. An ordinary copy would wait for all the work that a GPU has queued."""
    tensor = torch.as_tensor(numbers)
    if device.type == "cuda":
        return tensor.contiguous().pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


def bound_cached_memory(device: torch.device) -> None:
    """MPS keeps a freed buffer for each shape that it has seen, and batches differ in shape."""
    if device.type == "mps":
        idle = torch.mps.driver_allocated_memory() - torch.mps.current_allocated_memory()
        if idle > _MPS_IDLE_BYTES:
            torch.mps.empty_cache()


@contextmanager
def advice_on_out_of_memory(remedy: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        exhausted = isinstance(error, MemoryError | torch.OutOfMemoryError)
        if not (exhausted or should_reduce_batch_size(error) or "out of memory" in str(error)):
            raise
        raise InputError(f"Out of memory. Work so far is kept. {remedy}") from error


class Processes:
    """The processes that `torchrun` or `accelerate launch` started, or just this one."""

    def __init__(self, settings: HardwareSettings) -> None:
        self.count = int(os.environ.get("WORLD_SIZE", "1"))
        self.index = int(os.environ.get("RANK", "0"))
        if self.count > 1:
            on_cpu = choose_device(settings).type != "cuda"
            PartialState(cpu=on_cpu, timeout=_PATIENCE, **({"backend": "gloo"} if on_cpu else {}))

    def gather(self, item: T) -> list[T]:
        """Every process's item, for every process."""
        return list(gather_object([item])) if self.count > 1 else [item]

    def from_main(self, item: T) -> T:
        return self.gather(item)[0]

    def wait(self) -> None:
        self.gather(None)
