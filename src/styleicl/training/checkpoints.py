"""Checkpoints that count only once they are whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from styleicl.errors import InputError
from styleicl.models.hardware import Processes
from styleicl.runs.atomic import remove
from styleicl.runs.clearing import checkpoints_in

_WHOLE = "whole"  # an empty file, written after everything else


class Checkpoints(TrainerCallback):
    """Keeps the latest checkpoint and the best, and deletes the others only after a save."""

    def __init__(self, folder: Path, processes: Processes) -> None:
        self.folder = folder
        self._processes = processes

    def path(self, step: int) -> Path:
        return self.folder / f"checkpoint-{step}"

    def latest_step(self) -> int | None:
        whole = (path for path in checkpoints_in(self.folder) if (path / _WHOLE).exists())
        return max((int(path.name.split("-")[1]) for path in whole), default=None)

    def on_train_begin(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        state.save_steps = int(args.save_steps)  # a resumed Trainer keeps the checkpoint's

    def on_evaluate(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        control.should_save = True  # it may turn out to be the best

    def on_save(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        self._processes.wait()
        if not state.is_world_process_zero:
            return
        (self.path(state.global_step) / _WHOLE).touch()
        kept = {self.path(step) for step in (state.global_step, state.best_global_step) if step}
        for path in set(checkpoints_in(self.folder)) - kept:
            remove(path / _WHOLE)
            remove(path)


def save_whole_weights(trainer: Any) -> None:
    """By default FSDP saves shards, which the export could not read."""
    if trainer.is_fsdp_enabled:
        plugin = trainer.accelerator.state.fsdp_plugin
        plugin.state_dict_config = plugin.optim_state_dict_config = None
        plugin.set_state_dict_type("FULL_STATE_DICT")


@contextmanager
def advice_on_full_disk(folder: Path) -> Iterator[None]:
    """Neither safetensors nor torch.save reports a failed write as an OSError."""
    try:
        yield
    except Exception as error:  # and tokenizers raises this very class
        if not any(sign in str(error) for sign in ("os error", "inline_container")):
            raise
        raise InputError(
            f"Cannot write weights to {folder}; the disk may be full. The last whole checkpoint "
            "is kept: free some space and run the same command."
        ) from error
