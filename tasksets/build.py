"""Build the shipped task sets and their list of families: `python -m tasksets.build`."""

import argparse
import json
from collections import Counter
from collections.abc import Mapping, Sequence

from tasksets.dealing import DealtTask
from tasksets.sources import ROOT, read_relations, source_files
from tasksets.splitting import deal_splits

LANGUAGES = ("en", "ja")
DATA = ROOT.parent / "src" / "styleicl" / "tasks" / "data"
MAX_OPTIONS = 5


def task_line(task: DealtTask, split: str) -> str:
    relation = task.relation
    labels = sorted({answer for _, answer in relation.pairs})
    record = {
        "task": task.name,
        "split": split,
        "family": relation.family,
        "category": relation.category,
        "kind": relation.kind,
        "source": relation.source,
        "instruction": task.instruction,
        **({"options": labels} if len(labels) <= MAX_OPTIONS else {}),
        "examples": task.pairs,
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n"


def family_table(splits: Mapping[str, Sequence[DealtTask]]) -> str:
    counts = Counter(
        (task.relation.family, split, task.relation.category, task.relation.source)
        for split, tasks in splits.items()
        for task in tasks
    )
    rows = [("family", "split", "category", "source", "tasks")]
    rows += [(*key, str(number)) for key, number in sorted(counts.items())]
    return "".join("\t".join(row) + "\n" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, help="build only this set")
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    arguments = parser.parse_args()

    for language in [arguments.language] if arguments.language else LANGUAGES:
        relations = [each for path in source_files(language) for each in read_relations(path)]
        splits = deal_splits(language, relations)
        lines = [task_line(task, split) for split, tasks in splits.items() for task in tasks]
        files = {
            DATA / f"{language}.jsonl": "".join(lines),
            ROOT / language / "families.tsv": family_table(splits),
        }
        for path, text in files.items():
            if not arguments.check:
                path.write_bytes(text.encode())
            elif path.read_bytes() != text.encode():
                raise SystemExit(f"{path} differs from its sources. Run `make tasksets`.")
        print(language, {split: len(tasks) for split, tasks in splits.items()})


if __name__ == "__main__":
    main()
