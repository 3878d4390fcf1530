"""Deleting what a run wrote, and nothing else."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from styleicl.runs.atomic import remove
from styleicl.runs.ledger import is_foreign

MODEL_FOLDERS = ("model", "candidate")
RESULTS = ("results.json", "samples.jsonl", "report.html", "tables.md", "tables.tex")
# What transformers and PEFT save and would load, and what `train` adds.
_MODEL_FILE = re.compile(
    r"(adapter_|generation_|tokenizer_)?config\.json|(adapter_)?model(-\d+-of-\d+)?\.safetensors"
    r"|(tokenizer|vocab|added_tokens|special_tokens_map|model\.safetensors\.index)\.json"
    r"|(tokenizer|spiece|sentencepiece\.bpe)\.model|(merges|vocab|trained_pairs)\.txt"
    r"|chat_template\.jinja|prompt_format\.json|README\.md"
)


def named_like_outputs(folder: Path, command: str) -> list[Path]:
    """The files there that a run of this command might write over, or load by mistake."""
    if command in ("eval", "compare"):
        return [folder / name for name in RESULTS if (folder / name).exists()]
    inside = (path for name in MODEL_FOLDERS for path in folder.glob(f"{name}/*"))
    return sorted(path for path in inside if _MODEL_FILE.fullmatch(path.name))


def checkpoints_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*") if re.fullmatch(r"checkpoint-\d+", path.name)]


def trainers_folders(folder: Path) -> list[Path]:
    """The Trainer fills these itself, with weights and TensorBoard's logs, so they go whole."""
    saved = folder / "checkpoints"
    return [*checkpoints_in(saved), *saved.glob("runs")]


def clear_working_files(folder: Path) -> None:
    """Those that only an unfinished training needs."""
    tokenized = [path for path in folder.glob("tokenized/*") if not is_foreign(path)]
    delete([*trainers_folders(folder), *tokenized], folder)
    with suppress(OSError):
        (folder / "checkpoints").rmdir()


def delete(paths: Iterable[Path], folder: Path) -> None:
    """With the folders that this empties. What the user has moved and linked to loses its link."""
    for path in paths:
        parents = [parent for parent in path.parents if folder in parent.parents]
        remove(next((parent for parent in reversed(parents) if parent.is_symlink()), path))
        with suppress(OSError):
            for parent in parents:
                parent.rmdir()
