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
from styleicl.runs import RECORD, Run, open_run, read_document
from styleicl.settings.commands import TrainSettings
from styleicl.styles.recipes import STYLE_UNIFIED
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import Splits, split_tasks
from styleicl.tasks.task import Example, Task, tasks_hash
from styleicl.training.export import describe_model, exporting, write_trained_pairs
from styleicl.training.fitting import Fitting, train_once
from styleicl.training.network import dropout_fields, plain_network, trainable_network
from styleicl.training.targets import EpisodeTargets, Fit, trainable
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
    folder = Path(output_dir).expanduser()
    if "recipe" not in options and not settings.overwrite and _began_style_unified(folder):
        log.info("Going on with the recipe style-unified, which %s began with.", folder)
        settings = TrainSettings.parse(options | {"recipe": STYLE_UNIFIED})
    settings.refuse_unused([settings.recipe])
    loaded = load_tasks(tasks, settings.read_options())
    source = ModelSource(model, settings)
    splits = usable_splits(split_tasks(loaded, with_test=False), source, settings)
    return Tuning(source, splits, settings).run(folder)


def _began_style_unified(folder: Path) -> bool:
    """An earlier release's default, so its commands name no recipe and must still go on."""
    earlier = read_document(folder / RECORD) if (folder / RECORD).is_file() else {}
    return bool(earlier.get("settings", {}).get("recipe") == STYLE_UNIFIED.name)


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
        asked = settings.adjusted(settings.recipe)
        self._recipe = asked.fitted_to(splits.train) or asked  # the stream refuses an empty one
        if self._recipe != asked:
            log.info("No task has labels, so %s leaves out its styles for labels.", asked.name)
        self._processes = Processes(settings)
        check_trackers(settings)
        batch_part(settings, self._processes.count)

        size = settings.max_steps * settings.batch_size
        self._training = self._targets(splits.train, size, settings.seed)
        self._validation = None
        if splits.validation and self._recipe.fitted_to(splits.validation):
            self._validation = self._targets(splits.validation, settings.validation_targets, 0)
        else:
            log.warning("No task can be held out for validation, so the last step will be kept.")
        self._fingerprint = self._training.fingerprint()  # also where a bad word list shows
        first = self._training.survey()
        self._shots_used = self._checked_shots(first)
        self._warn_of_lost_styles(first)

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

    def _checked_shots(self, first: Sequence[Fit]) -> dict[int, float]:
        """The share of targets with each number of demonstrations, once they are cut to fit."""
        room = f"the {self._source.max_length:,} tokens of {self._source.name}"
        uses = Counter(fit.shots_used for fit in first)
        if uses[0] > len(first) / 2:
            raise InputError(
                f"Most rows leave no room for an example in {room}, so there would be nothing to "
                "follow. Shorten them, or choose a model with a longer context."
            )
        if cut := sum(fit.shots_used < fit.shots_drawn for fit in first):
            log.warning(
                "Dropping demonstrations from %d of the first %d targets to fit %s.",
                cut,
                len(first),
                room,
            )
        return {used: round(uses[used] / len(first), 3) for used in sorted(uses)}

    def _warn_of_lost_styles(self, first: Sequence[Fit]) -> None:
        if plain := sum(fit.left_plain for fit in first):
            log.warning(
                "Leaving %d of the first %d targets plain: %s cannot write or fit their style.",
                *(plain, len(first), self._source.name),
            )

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
                    "styles": self._recipe.style_names,
                },
                base=source.name,
                on_hub=not Path(source.location).is_dir(),
                causal=source.causal,
                prompt=self._template.prompt(plain_episode(_CARD_TASK, shown, query)),
                settings=settings,
                record=run.record,
            )
