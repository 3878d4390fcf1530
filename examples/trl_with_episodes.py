"""Fine-tune with TRL on your own rows and on styleicl's episodes, and probe the model meanwhile.

python examples/trl_with_episodes.py --output-dir runs/trl
"""

import argparse

from datasets import Dataset, concatenate_datasets
from trl import SFTConfig, SFTTrainer

import styleicl

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M")
parser.add_argument("--tasks", default="builtin:en")
parser.add_argument("--steps", type=int, default=20)
parser.add_argument("--output-dir", required=True)
args = parser.parse_args()

# This stands in for your own prompt-completion data.
own = Dataset.from_list(
    [{"prompt": f"What is {n} doubled?", "completion": f" It is {2 * n}."} for n in range(80)]
)
episodes = styleicl.episode_dataset(
    args.tasks, recipe="example-driven", model=args.model, limit=len(own)
)

trainer = SFTTrainer(
    args.model,
    SFTConfig(args.output_dir, max_steps=args.steps, learning_rate=5e-5, bf16=False),
    train_dataset=concatenate_datasets([own, episodes.select_columns(own.column_names)]),
)
trainer.add_callback(
    styleicl.ProbeCallback(trainer, args.tasks, probes="original,b", max_tasks=8, probe_steps=10)
)
trainer.train()

for line in trainer.state.log_history:
    if "eval_probe_original" in line:
        plain, styled = line["eval_probe_original"], line["eval_probe_both-sides"]
        print(f"Step {line['step']}: {plain:.1f}% plain, {styled:.1f}% styled")
