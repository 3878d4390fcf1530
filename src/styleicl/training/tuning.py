"""`train`: fine-tune one model with one recipe."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from styleicl.episodes import plain_episode
from styleicl.errors import InputError, count, log
from styleicl.models.hardware import Processes, choose_device, choose_dtype
from styleicl.models.source import ModelSource
from styleicl.progress import is_main_process
from styleicl.runs import Run, open_run
from styleicl.settings.commands import TrainSettings
from styleicl.styles.recipes import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import Splits, split_tasks
from styleicl.tasks.task import Example, Task, outputs_mostly_repeat, tasks_hash
from styleicl.training.export import describe_model, exporting, write_trained_pairs
from styleicl.training.fitting import Fitting, train_once
from styleicl.training.network import dropout_fields, plain_network, trainable_network
from styleicl.training.targets import EpisodeTargets, trainable
from styleicl.training.trainer import batch_part, check_trackers

_CARD_TASK = Task(
    name="capitals",
    instruction="Name the country whose capital this is.",
    examples=(Example("Lima", "Peru"), Example("Oslo", "Norway"), Example("Hanoi", "Vietnam")),
)


def train(
    model: str | os.PathLike[str],
    *,
    output_dir: str | os.PathLike[str],
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en",
    **options: Any,
) -> Path:
    """Fine-tune a model on few-shot episodes, and return the folder of the result.

    `options` are those of `styleicl train`, such as `recipe`, `max_steps` and `lora`. Called again
    with the same arguments, it goes on where it stopped.
    """
    settings = TrainSettings.parse(options)
    settings.refuse_unused([settings.recipe])
    loaded = load_tasks(tasks, settings.read_options())
    source = ModelSource(model, settings)
    splits = usable_splits(split_tasks(loaded, with_test=False), source, settings)
    return Tuning(source, splits, settings).run(Path(output_dir).expanduser())


def usable_splits(splits: Splits, source: ModelSource, settings: TrainSettings) -> Splits:
    """The splits, with only the training and validation rows that this model can learn from."""
    kept = trainable(
        splits.train + splits.validation,
        source,
        source.template(settings.template),
        max(settings.train_shots),
    )
    held_out = {task.name for task in splits.validation}
    training = [task for task in kept if task.name not in held_out]
    if not training:
        return Splits(kept, [], splits.test)
    return Splits(training, [task for task in kept if task.name in held_out], splits.test)


class Tuning:
    """One training run. Making it checks everything that can be checked without the weights."""

    def __init__(self, source: ModelSource, splits: Splits, settings: TrainSettings) -> None:
        self._source = source
        self._splits = splits
        self._settings = settings
        self._template = source.template(settings.template)
        self._recipe = settings.adjusted(settings.recipe)
        self._processes = Processes(settings)
        check_trackers(settings)
        batch_part(settings, self._processes.count)

        size = settings.max_steps * settings.batch_size
        self._training = self._targets(splits.train, size, settings.seed)
        self._validation = None
        needs_labels = any(style.replaces_answer for style in self._recipe.mix)
        if any(outputs_mostly_repeat(task) or not needs_labels for task in splits.validation):
            self._validation = self._targets(splits.validation, settings.validation_targets, 0)
        else:
            log.warning("No task can be held out for validation, so the last step will be kept.")
        self._fingerprint = self._training.fingerprint()  # also where a bad word list shows
        self._shots_used = self._checked_shots()

    def run(self, folder: Path) -> Path:
        recorded = self._settings.recorded() | {
            "model": self._source.fingerprint(),
            "tasks": tasks_hash(self._splits.train + self._splits.validation),
            "episodes": self._fingerprint,
        }
        with open_run(
            folder,
            "train",
            recorded,
            overwrite=self._settings.overwrite,
            models=[self._source.name],
        ) as run:
            return train_once(run, self._processes, self._fit_and_export)

    def _targets(self, tasks: Sequence[Task], size: int, seed: int) -> EpisodeTargets:
        settings, source = self._settings, self._source
        styler = Styler(settings.symbol_pool(for_test=False), [source.tokens], "token")
        stream = EpisodeStream(
            self._recipe, tasks, styler, shots=settings.train_shots, seed=seed, nested=source.causal
        )
        return EpisodeTargets(stream, size, source, self._template)

    def _checked_shots(self) -> dict[int, float]:
        """The share of targets with each number of demonstrations, once they are cut to fit."""
        shots = self._training.shots_used()
        room = f"the {self._source.max_length:,} tokens of {self._source.name}"
        uses = Counter(used for _, used in shots)
        if uses[0] > len(shots) / 2:
            raise InputError(
                f"Most rows leave no room for an example in {room}, so there would be nothing to "
                "follow. Shorten them, or choose a model with a longer context."
            )
        if cut := sum(used < drawn for drawn, used in shots):
            log.warning(
                "Dropping demonstrations from %d of the first %d targets to fit %s.",
                cut,
                len(shots),
                room,
            )
        return {used: round(uses[used] / len(shots), 3) for used in sorted(uses)}

    def _fit_and_export(self, run: Run) -> None:
        settings, source = self._settings, self._source
        dtype = str(choose_dtype(settings, training=True)).removeprefix("torch.")
        tasks_seen, pairs_seen = self._training.seen()
        log.info(
            "Training %s with %s, in steps enough to show %s of %s (%s, %s).",
            *(source.name, self._recipe.name, f"{len(tasks_seen):,}"),
            count(len(self._splits.train), "task"),
            *(choose_device(settings).type, dtype),
        )
        dropout = dropout_fields(source, settings.dropout)
        cautious = source.causal and not settings.lora  # a higher rate costs such models knowledge
        best = Fitting(
            training=self._training,
            validation=self._validation,
            settings=settings,
            hardware=settings,
            learning_rate=settings.learning_rate or (5e-5 if cautious else 5e-4),
            seed=settings.seed,
        ).run(trainable_network(source, settings, dropout), run)
        if not is_main_process():
            return

        run.update(
            base_model=source.name,
            dtype=dtype,
            dropout_fields=dropout,
            training_tasks=len(self._splits.train),
            validation_tasks=len(self._splits.validation),
            tasks_seen=len(tasks_seen),
            shots_used=self._shots_used,
        )
        network = plain_network(source, best, lora=settings.lora)
        *shown, query = _CARD_TASK.examples
        with exporting(network, source.tokens.tokenizer, run.folder / "model") as folder:
            write_trained_pairs(folder, pairs_seen | source.trained_pairs())
            describe_model(
                folder,
                "tuned.md.jinja",
                {
                    "template": self._template.saved(),
                    "recipe": self._recipe.name,
                    "styles": [style.name for style in self._recipe.mix],
                },
                base=source.name,
                on_hub=not Path(source.location).is_dir(),
                causal=source.causal,
                prompt=self._template.prompt(plain_episode(_CARD_TASK, shown, query)),
                settings=settings,
                record=run.record,
            )
