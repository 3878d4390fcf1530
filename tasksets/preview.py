"""Count and sample the tasks of some source files: `python -m tasksets.preview FILE...`."""

import argparse
import random
import re
from collections import Counter, defaultdict
from pathlib import Path

from tasksets.dealing import deal_family
from tasksets.sources import read_relations


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--sample", type=int, default=0, help="random examples to print")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    families = defaultdict(list)
    for path in arguments.files:
        for relation in read_relations(path):
            families[relation.family].append(relation)
    tasks = [task for relations in families.values() for task in deal_family(relations, set())]
    examples = [(task, pair) for task in tasks for pair in task.pairs]

    for task, (given, answer) in random.Random(arguments.seed).sample(examples, arguments.sample):
        print(f"{task.name}: {task.instruction}  {given} -> {answer}")
    print("families:", len(families), dict(Counter(task.relation.family for task in tasks)))
    print("categories:", dict(Counter(task.relation.category for task in tasks)))
    print("tasks:", len(tasks), dict(Counter(task.relation.kind for task in tasks)))
    print("with five outputs or fewer:", sum(len(set(dict(t.pairs).values())) <= 5 for t in tasks))
    print("distinct pairs:", len({pair for _, pair in examples}))
    print("distinct instructions:", len({re.sub(r"\d+", "0", task.instruction) for task in tasks}))
    names = Counter(task.name for task in tasks)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise SystemExit(f"task names used twice: {repeated}")


if __name__ == "__main__":
    main()
