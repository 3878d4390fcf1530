"""Running the Trainer in a run folder, from its last whole checkpoint to the best one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torch.utils.data import Dataset
from transformers import Trainer, TrainerCallback, TrainerState

from styleicl.console import is_main_process, log
from styleicl.models.engine.teacher_forcing import Target
from styleicl.models.hardware import Processes, advice_on_out_of_memory
from styleicl.runs.atomic import holds_model
from styleicl.runs.clearing import clear_working_files
from styleicl.runs.folder import Run
from styleicl.settings.groups import HardwareSettings, LoopSettings
from styleicl.training.checkpoints import Checkpoints, advice_on_full_disk, save_whole_weights
from styleicl.training.trainer import build_trainer

Callbacks = Sequence[Callable[[Trainer], TrainerCallback]]

_PROBE = "eval_probe_"  # as `ProbeCallback` logs its scores
_MEMORY_ADVICE = (
    "Run the same command with --gradient-accumulation-steps 2 or more, or with "
    "--gradient-checkpointing. A smaller model, or LoRA, needs less still."
)


def train_once(
    run: Run, processes: Processes, work: Callable[[Run], None], name: str = "model"
) -> Path:
    """Do the work unless its model is there already, and clear away what only it needed."""
    model = run.folder / name
    if processes.from_main(holds_model(model)):
        log.info("%s is trained already.", model)
    else:
        work(run)
    processes.wait()
    if is_main_process():
        clear_working_files(run.folder)
    return model


@dataclass(frozen=True, kw_only=True)
class TrainingLoop:
    training: Dataset[Target]
    validation: Dataset[Target] | None
    settings: LoopSettings
    hardware: HardwareSettings
    learning_rate: float
    seed: int

    def run(self, network: Any, run: Run, callbacks: Callbacks = ()) -> Path:
        """Train, record the history, and return the checkpoint with the lowest validation loss."""
        processes = Processes(self.hardware)
        checkpoints = Checkpoints(run.folder / "checkpoints", processes)
        step = processes.from_main(checkpoints.latest_step())
        if step:
            log.info("Resuming from step %d.", step)
        run.update(resumed_from=step)
        if step != self.settings.max_steps:
            self._train(network, checkpoints, step, callbacks)
        processes.wait()

        last = checkpoints.path(self.settings.max_steps)
        state = TrainerState.load_from_json(str(last / "trainer_state.json"))
        best = state.best_global_step or state.global_step
        names = {"loss": "training_loss", "eval_loss": "validation_loss"}
        names |= {key: key for line in state.log_history for key in line if key.startswith(_PROBE)}
        history = {
            name: [[entry["step"], entry[key]] for entry in state.log_history if key in entry]
            for key, name in names.items()
        }
        run.update(best_step=best, learning_rate=self.learning_rate, **history)
        return checkpoints.path(best)

    def _train(
        self, network: Any, checkpoints: Checkpoints, step: int | None, callbacks: Callbacks
    ) -> None:
        with advice_on_out_of_memory(_MEMORY_ADVICE), advice_on_full_disk(checkpoints.folder):
            trainer = build_trainer(network, folder=checkpoints.folder, **vars(self))
            save_whole_weights(trainer)
            for callback in (*(make(trainer) for make in callbacks), checkpoints):
                trainer.add_callback(callback)
            trainer.train(resume_from_checkpoint=str(checkpoints.path(step)) if step else None)
