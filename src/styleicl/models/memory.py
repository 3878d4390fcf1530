"""The computer's main memory: whether a model fits, and giving back what loading it took."""

import ctypes
import mmap
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import torch

from styleicl.console import log
from styleicl.errors import InputError

WORKING_BYTES = 10**9  # for the KV cache and one pass, beside the weights
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def check_memory(name: str, weight_bytes: int) -> None:
    needed, memory = weight_bytes + WORKING_BYTES, psutil.virtual_memory()
    total = memory.total + psutil.swap_memory().total
    with suppress(OSError, ValueError):  # there is no container, or its limit is "max"
        total = min(total, int(_CONTAINER_LIMIT.read_bytes()))
    need = f"{name} needs about {needed / 1e9:.1f} GB of memory"
    remedy = "Choose a smaller model, such as builtin:360m or builtin:135m."
    if needed > total:
        raise InputError(f"{need}, and this computer has {total / 1e9:.1f} GB. {remedy}")
    if needed > memory.available:
        log.warning("%s, and only %.1f GB is free. %s", need, memory.available / 1e9, remedy)


@contextmanager
def giving_back(weights: Sequence[torch.Tensor]) -> Iterator[None]:
    """Drop the pages of weights that are read for the last time inside.

    They are views of one mapped file, which stays in memory for as long as any of them lives.
    """
    yield
    if sys.platform != "linux":
        return
    for weight in filter(torch.Tensor.is_contiguous, weights):
        start = weight.data_ptr() + -weight.data_ptr() % mmap.PAGESIZE
        pages = (weight.data_ptr() + weight.nbytes - start) // mmap.PAGESIZE
        if pages > 0:
            length = ctypes.c_size_t(pages * mmap.PAGESIZE)
            ctypes.CDLL(None).madvise(ctypes.c_void_p(start), length, mmap.MADV_DONTNEED)
