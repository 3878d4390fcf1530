"""Evaluate a PEFT adapter, train it further on episodes, and evaluate it again.

python examples/continue_adapter.py --adapter builtin:135m --output-dir runs/adapter
"""

import argparse
from pathlib import Path

import styleicl

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--adapter", required=True, help="A LoRA adapter, by folder or hub name.")
parser.add_argument("--tasks", default="builtin:en")
parser.add_argument("--steps", type=int, default=20)
parser.add_argument("--output-dir", type=Path, required=True)
args = parser.parse_args()


def report(models: list[str]) -> None:
    # The second call finds the first adapter's answers in the same folder.
    results = styleicl.evaluate(
        models,
        tasks=args.tasks,
        probes="original,b",
        shots=4,
        max_tasks=8,
        output_dir=args.output_dir / "eval",
    )
    for score in results["scores"]:
        if score["model"] == models[-1]:
            print(f"{score['model']}, {score['probe']}: {score['exact_match']:.1f}%")


report([args.adapter])
continued = styleicl.train(
    args.adapter,
    tasks=args.tasks,
    merge=False,  # writes an adapter again, which PEFT loads
    max_steps=args.steps,
    output_dir=args.output_dir / "train",
)
report([args.adapter, str(continued)])
