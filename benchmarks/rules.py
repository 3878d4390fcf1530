"""How many rows the rule answers, how many rightly, and how surely. Prints a Markdown table."""

import argparse
import time
from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from benchmarks import fill_tables
from benchmarks.fill_tables import sheet_of, transformations
from styleicl import Filler, Task, read_tasks

ASKED, SURE = 7, 0.9
SETS = {  # and how many rows are typed
    "development": (fill_tables.TRANSFORMATIONS, 5),
    "conversions": (fill_tables.CONVERSIONS, 3),
    "untidy": (fill_tables.UNTIDY, 5),
    "held-out": (fill_tables.UNTIDY_HELD_OUT, 5),
}


def measure(tasks: Iterable[Task], typed: int) -> list[str]:
    counts: Counter[str] = Counter()
    seconds = []
    for sheet in (sheet_of(task, typed, ASKED) for task in tasks):
        start = time.process_time()
        filler = Filler(sheet.examples(), predictor="rule", progress=lambda *_: None)
        predictions = filler.predict(sheet.inputs())
        seconds.append(time.process_time() - start)
        for found, (_, output) in zip(predictions, sheet.asked, strict=True):
            right, sure = found.output == output, found.confidence >= SURE
            counts.update(rows=1, answered=found.output is not None, right=right)
            counts.update(sure=sure, sure_right=sure and right)
    names = ("rows", "answered", "right", "sure", "sure_right")
    return [*(f"{counts[name]:,}" for name in names), f"{fmean(seconds):.2f} ({max(seconds):.2f})"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", nargs="*", choices=SETS, default=list(SETS))
    parser.add_argument("--tasks", nargs="+", help="other tasks, such as builtin:programs")
    parser.add_argument("--split", default="validation")
    parser.add_argument("--max-tasks", type=int)
    parser.add_argument("--typed", type=int)
    arguments = parser.parse_args()

    sets = {name: (list(transformations(SETS[name][0])), SETS[name][1]) for name in arguments.sets}
    if arguments.tasks:
        sets = {"tasks": (list(read_tasks(arguments.tasks, split=arguments.split)), 5)}
    print(
        f"| Tables | Typed | Rows asked | Answered | Right | At {SURE} or more | Of those, right "
        "| CPU seconds to learn and check (most) |"
    )
    print("|---" + "|--:" * 7 + "|")
    for name, (tasks, usual) in sets.items():
        typed = arguments.typed or usual
        cells = [name, str(typed), *measure(tasks[: arguments.max_tasks], typed)]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
