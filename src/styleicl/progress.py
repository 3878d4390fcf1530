"""Progress bars, on standard error, from one process."""

import os
import sys
from typing import Any

from tqdm import tqdm


def is_main_process() -> bool:
    """Under `torchrun` or `accelerate launch`, only the first process writes and reports."""
    return os.environ.get("RANK", "0") == "0"


def progress_bar(description: str, *, total: int, unit: str, done: int = 0) -> "tqdm[Any]":
    return tqdm(
        desc=description,
        total=total,
        initial=done,
        unit=f" {unit}",
        disable=not is_main_process(),
        mininterval=0.2 if sys.stderr.isatty() else 30,  # a log file needs few lines
        maxinterval=60,
        smoothing=0.05,
        dynamic_ncols=True,
    )
