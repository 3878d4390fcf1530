"""Train one of the built-in models, and put it into the package."""

import argparse
import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

import styleicl
from experiments.plan import RESULTS
from experiments.run import RUNS, keep
from experiments.shipped import BASES, STAGES
from styleicl.cli.allocator import tune_allocation
from styleicl.models.backends.adapters import ADAPTER_CONFIG
from styleicl.models.backends.factory import BUILTIN_MODELS
from styleicl.models.backends.huggingface import PROMPT_FORMAT, TRAINED_PAIRS
from styleicl.runs.folder import RECORD, read_document

WEIGHTS = "adapter_model.safetensors"


def install(model: Path, folder: Path) -> None:
    """In float16 and without a tokenizer, to stay under 20 MB. The model card is left as it is."""
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: weight.half() for name, weight in load_file(model / WEIGHTS).items()}
    save_file(halved, folder / WEIGHTS, {"format": "pt"})
    for name in (ADAPTER_CONFIG, PROMPT_FORMAT, TRAINED_PAIRS):
        shutil.copyfile(model / name, folder / name)


def record_path(size: str, stage: int) -> Path:
    return RESULTS / f"builtin-{size}-stage{stage}.json"


def train(size: str, first: int) -> None:
    """Nothing in the package or the results changes until the last stage has ended."""
    shipped = BUILTIN_MODELS[f"builtin:{size}"]
    model: str | Path = BASES[size] if first == 1 else f"builtin:{size}"
    records = {}
    for stage, options in enumerate(STAGES[size][first - 1 :], first):
        record = record_path(size, stage)
        folder = RUNS / "models" / record.stem
        model = styleicl.train(model, output_dir=folder, save_steps=25, **options)
        records[record] = read_document(folder / RECORD)
    install(Path(model), shipped)
    for path, fields in records.items():
        keep(path, fields)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=BASES)
    parser.add_argument(
        "--further",
        action="store_true",
        help="start from the shipped adapter, and run only the stages that have no record yet",
    )
    arguments = parser.parse_args()
    size, first = arguments.size, 1
    while arguments.further and record_path(size, first).exists():
        first += 1
    if first > len(STAGES[size]):
        parser.error("Every stage has been run. Add one to STAGES in experiments/shipped.py.")
    tune_allocation()
    train(size, first)


if __name__ == "__main__":
    main()
