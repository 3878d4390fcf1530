"""Training on a larger model's predictions, as well as on the right answers."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from styleicl.models.backends.factory import open_transformers
from styleicl.settings.commands import TrainSettings
from styleicl.tasks.task import Task

if TYPE_CHECKING:
    import torch

    from styleicl.models.engine.teacher_forcing import Target

TEACHER = "builtin:360m"  # it must have the student's tokenizer
TEACHERS_SHARE = 0.5


def distillation_loss(teacher: Any, student: Any, targets: Sequence["Target"]) -> "torch.Tensor":
    """The cross-entropy against a mix of each label and the teacher's distribution, summed."""
    import torch

    from styleicl.models.engine.teacher_forcing import answer_logits

    with torch.no_grad():
        wanted = answer_logits(teacher, targets).float().softmax(-1) * TEACHERS_SHARE
        labels = [token for target in targets for token in target.labels]
        wanted[range(len(labels)), labels] += 1 - TEACHERS_SHARE
    logits = answer_logits(student, targets).float()
    return torch.nn.functional.cross_entropy(logits, wanted, reduction="sum")


def train(
    base: str, *, tasks: list[Task], output_dir: Path, teacher: str = TEACHER, **options: Any
) -> Path:
    """As `styleicl.train` in one process. The validation loss stays that of the right answers."""
    from transformers import TrainerCallback

    from styleicl.models.hardware import choose_dtype
    from styleicl.training.fine_tuning import FineTuning
    from styleicl.training.network import speed_up_training
    from styleicl.training.splits import training_splits

    settings = TrainSettings.parse({"save_steps": 25} | options)

    def distilling(trainer: Any) -> TrainerCallback:
        dtype = choose_dtype(settings, training=True)
        larger = open_transformers(teacher, settings).load_network(dtype).eval()
        speed_up_training(larger, settings)
        trainer.summed_loss = partial(distillation_loss, larger)
        return TrainerCallback()

    backend = open_transformers(base, settings)
    splits = training_splits(tasks, backend, settings)
    return FineTuning(backend, splits, settings, [distilling]).run(output_dir)
