"""Tuning how memory is allocated, which only a program that owns its process may do."""

import ctypes
import gc
import os
import platform

_M_TRIM_THRESHOLD = -1
_M_MMAP_MAX = -4


def tune_allocation() -> None:
    _keep_freed_memory()
    _keep_few_kernels()
    # Or importing torch, and reading a large table, spend much of their time looking for cycles.
    gc.set_threshold(20_000)


def _keep_few_kernels() -> None:
    """PyTorch and oneDNN each keep 1,024 kernels, one for each shape of a multiplication.

    A packed batch's shapes seldom return after its pass, and the old kernels pin gigabytes of heap.
    """
    os.environ.setdefault("LRU_CACHE_CAPACITY", "16")
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "256")  # enough for one pass


def _keep_freed_memory() -> None:
    """glibc hands each large tensor back to the system, and faults the next one in page by page."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
