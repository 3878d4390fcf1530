"""Train one of the built-in models, and put it into the package."""

import argparse
import json
import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

from experiments import mix
from experiments.plan import RESULTS
from experiments.run import RUNS, keep
from experiments.shipped import BASES, REVISIONS, STAGES
from experiments.stages import train_in_stages
from styleicl.cli.allocator import tune_allocation
from styleicl.models.backends.adapters import ADAPTER_CONFIG
from styleicl.models.backends.factory import BUILTIN_MODELS
from styleicl.models.backends.huggingface import PROMPT_FORMAT, TRAINED_PAIRS
from styleicl.runs.folder import RECORD, read_document, write_text

WEIGHTS = "adapter_model.safetensors"


def install(model: Path, folder: Path, revision: str | None) -> None:
    """In float16 and without a tokenizer, to stay under 20 MB. The model card is left as it is."""
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: weight.half() for name, weight in load_file(model / WEIGHTS).items()}
    save_file(halved, folder / WEIGHTS, {"format": "pt"})
    for name in (PROMPT_FORMAT, TRAINED_PAIRS):
        shutil.copyfile(model / name, folder / name)
    config = json.loads((model / ADAPTER_CONFIG).read_bytes()) | {"revision": revision}
    write_text(folder / ADAPTER_CONFIG, json.dumps(config, indent=2))


def record_path(size: str, stage: int) -> Path:
    return RESULTS / f"builtin-{size}-stage{stage}.json"


def train(size: str, first: int, outside: Path | None) -> None:
    """Nothing in the package or the results changes until the last stage has ended."""
    records = [record_path(size, stage) for stage in range(first, len(STAGES[size]) + 1)]
    folders = [RUNS / "models" / record.stem for record in records]
    stages = dict(zip(folders, STAGES[size][first - 1 :], strict=True))
    model = train_in_stages(BASES[size] if first == 1 else f"builtin:{size}", stages, outside)
    install(model, BUILTIN_MODELS[f"builtin:{size}"], REVISIONS.get(size))
    for record, folder in zip(records, folders, strict=True):
        keep(record, read_document(folder / RECORD))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=BASES)
    parser.add_argument(
        "--further",
        action="store_true",
        help="start from the shipped adapter, and run only the stages that have no record yet",
    )
    parser.add_argument("--outside", type=Path, help=f"a folder that holds {mix.OUTSIDE}")
    arguments = parser.parse_args()
    size, first = arguments.size, 1
    while arguments.further and record_path(size, first).exists():
        first += 1
    if first > len(STAGES[size]):
        parser.error("Every stage has been run. Add one to STAGES in experiments/shipped.py.")
    if not arguments.outside and mix.is_used_by(STAGES[size][-1]):
        parser.error("This model trains on outside tasks. Name their folder with --outside.")
    tune_allocation()
    train(size, first, arguments.outside)


if __name__ == "__main__":
    main()
