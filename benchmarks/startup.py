"""The CPU time and memory that `train` takes on 400,000 rows, until its first step."""

import csv
import random
import resource
import string
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import styleicl
from styleicl.cli.allocator import tune_allocation

MODEL = "HuggingFaceTB/SmolLM2-135M"
TASKS, ROWS_A_TASK = 2000, 200


class _FirstStep(BaseException):
    """Not an Exception, which training would report as its own failure."""


def write_tasks(path: Path) -> None:
    rng = random.Random(0)
    words = ["".join(rng.choices(string.ascii_lowercase, k=3 + n % 7)) for n in range(20_000)]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["task", "instruction", "input", "output"])
        for task in range(TASKS):
            instruction = " ".join(rng.choices(words, k=7))
            for _ in range(ROWS_A_TASK):
                text = " ".join(rng.choices(words, k=rng.randint(4, 16)))
                writer.writerow([f"task-{task}", instruction, text, rng.choice(words)])


def _stop(*_: Any) -> None:
    raise _FirstStep


def main() -> None:
    tune_allocation()
    with tempfile.TemporaryDirectory() as name, suppress(_FirstStep):
        folder = Path(name)
        write_tasks(folder / "tasks.csv")
        start = time.process_time()
        import torch  # timed, as a user waits for it too

        torch.nn.modules.module.register_module_forward_pre_hook(_stop)
        styleicl.train(
            MODEL, tasks=folder / "tasks.csv", recipe="example-driven", output_dir=folder / "run"
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20  # Linux counts in KiB
    print(f"\n{time.process_time() - start:.1f} CPU seconds, {peak:.2f} GiB")


if __name__ == "__main__":
    main()
