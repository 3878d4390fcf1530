"""How many rows the rule learner answers, and how many rightly. Prints a Markdown table."""

import argparse
import time
from collections import Counter
from statistics import fmean, median

from benchmarks.fill_tables import sheet_of, transformations
from styleicl import Task, read_tasks
from styleicl.console import progress_bar
from styleicl.filling.rules import learn_rule


def measure(tasks: list[Task], typed: int) -> list[str]:
    counts: Counter[str] = Counter()
    learning, applying = [], []
    with progress_bar("Learning", total=len(tasks), unit="tasks") as bar:
        for task in tasks:
            sheet = sheet_of(task, typed)
            start = time.process_time()
            rule = learn_rule(sheet.typed, sheet.columns, [cells for cells, _ in sheet.asked])
            learning.append(time.process_time() - start)
            for cells, output in sheet.asked:
                start = time.process_time()
                answers = rule.apply(cells) if rule else []
                if answers:
                    applying.append(time.process_time() - start)
                counts.update(
                    rows=1,
                    answered=bool(answers),
                    right=answers[:1] == [output],
                    single=len(answers) == 1,
                    single_right=answers == [output],
                )
            bar.update()
    shares = [("answered", "rows"), ("right", "answered"), ("single_right", "single")]
    return [
        f"{counts['rows']:,}",
        *(f"{100 * counts[part] / max(counts[whole], 1):.1f}" for part, whole in shares),
        f"{fmean(learning):.2f} ({max(learning):.2f})",
        f"{1e6 * median(applying or [0]):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", nargs="+", help="default: the development tables")
    parser.add_argument("--split", default="validation")
    parser.add_argument("--max-tasks", type=int)
    parser.add_argument("--typed", type=int, nargs="+", default=[5])
    arguments = parser.parse_args()

    given = arguments.tasks and read_tasks(arguments.tasks, split=arguments.split)
    tasks = list(given or transformations())[: arguments.max_tasks]
    print(
        "| Typed | Rows asked | Answered | Of those, right | Right where there is one answer "
        "| CPU seconds to learn (most) | Microseconds a row |"
    )
    print("|--:" * 7 + "|")
    for typed in arguments.typed:
        print("|", " | ".join([str(typed), *measure(tasks, typed)]), "|")


if __name__ == "__main__":
    main()
