"""The rows that a run trains on, and those that it validates on."""

from collections.abc import Sequence

from styleicl.episodes.holding_out import chosen_hold_out, donors, with_rows_held_out
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.settings.commands import TrainSettings
from styleicl.tasks.splits import Splits, split_tasks
from styleicl.tasks.task import Task
from styleicl.training.targets import trainable


def training_splits(
    tasks: Sequence[Task], backend: TransformersBackend, settings: TrainSettings
) -> Splits:
    hold_out = chosen_hold_out(settings.hold_out, tasks)
    splits = split_tasks(tasks, with_test=False, hold_out=hold_out == "tasks")
    splits = usable_splits(splits, backend, settings)
    if hold_out != "rows":
        return splits
    return with_rows_held_out(splits, donors(tasks) or splits.train, shots_needed(settings))


def usable_splits(splits: Splits, backend: TransformersBackend, settings: TrainSettings) -> Splits:
    """The splits, with only the training and validation rows that this model can learn from."""
    template = backend.template(settings.template)
    kept = trainable(splits.train + splits.validation, backend, template, shots_needed(settings))
    held_out = {task.name for task in splits.validation}
    training = [task for task in kept if task.name not in held_out]
    if not training:
        return Splits(kept, [], splits.test)
    return Splits(training, [task for task in kept if task.name in held_out], splits.test)


def shots_needed(settings: TrainSettings) -> int:
    """With loss on every answer, a small task just gives a shorter episode."""
    shots = max(settings.train_shots)
    return min(shots, 4) if settings.recipe.loss_on_every_answer else shots
