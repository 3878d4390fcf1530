"""One fine-tuning run: its checks, its training and its export."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from styleicl.console import count, is_main_process, log
from styleicl.episodes.episode import plain_episode
from styleicl.errors import InputError
from styleicl.models.backends.adapters import BASE_WEIGHTS
from styleicl.models.backends.hub import create_repository, upload
from styleicl.models.backends.huggingface import TRAINED_PAIRS, TransformersBackend
from styleicl.models.hardware import Processes, choose_device, choose_dtype
from styleicl.prompts.templates import ChatTemplate
from styleicl.runs.folder import Run, open_run
from styleicl.settings.commands import TrainSettings
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.tasks.splits import Splits
from styleicl.tasks.task import Example, Task, tasks_hash
from styleicl.training.export import describe_model, exporting, stop_at, write_trained_pairs
from styleicl.training.loop import Callbacks, TrainingLoop, train_once
from styleicl.training.network import (
    check_weights,
    described_weights,
    dropout_fields,
    trainable_network,
    trained_network,
)
from styleicl.training.targets import SURVEYED, EpisodeTargets, FittedTarget, trainable
from styleicl.training.trainer import batch_part, check_trackers

_CARD_TASK = Task(
    name="capitals",
    instruction="Name the country whose capital this is.",
    examples=(Example("Lima", "Peru"), Example("Oslo", "Norway"), Example("Hanoi", "Vietnam")),
)


def usable_splits(splits: Splits, backend: TransformersBackend, settings: TrainSettings) -> Splits:
    """The splits, with only the training and validation rows that this model can learn from."""
    shots = max(settings.train_shots)
    if settings.recipe.loss_on_every_answer:  # then a small task just gives a shorter episode
        shots = min(shots, 4)
    template = backend.template(settings.template)
    kept = trainable(splits.train + splits.validation, backend, template, shots)
    held_out = {task.name for task in splits.validation}
    training = [task for task in kept if task.name not in held_out]
    if not training:
        return Splits(kept, [], splits.test)
    return Splits(training, [task for task in kept if task.name in held_out], splits.test)


class FineTuning:
    """One training run. Making it checks everything that can be checked without the weights."""

    def __init__(
        self,
        backend: TransformersBackend,
        splits: Splits,
        settings: TrainSettings,
        callbacks: Callbacks = (),
    ) -> None:
        self._callbacks = callbacks
        self._backend = backend
        self._splits = splits
        self._processes = Processes(settings)
        if settings.recipe.loss_on_every_answer and backend.causal:
            on_cpu = choose_device(settings).type == "cpu"
            settings = settings.for_whole_episodes(self._processes.count, on_cpu=on_cpu)
        self._settings = settings
        self._template = backend.template(settings.template)
        asked = settings.adjusted(settings.recipe)
        self._recipe = asked.fitted_to(splits.train) or asked  # the stream refuses an empty one
        if self._recipe != asked:
            log.info("No task has labels, so %s leaves out its styles for labels.", asked.name)
        check_weights(backend, settings)
        self._explain_template()
        check_trackers(settings)
        batch_part(settings, self._processes.count)

        if settings.epochs:
            steps = math.ceil(settings.epochs * self._targets_an_epoch() / settings.batch_size)
            self._settings = settings = settings.model_copy(update={"max_steps": steps})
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
            "model": self._backend.fingerprint(),
            "default_template": self._backend.default_template,
            "tasks": tasks_hash(self._splits.train + self._splits.validation),
            "episodes": self._fingerprint,
        }
        with open_run(
            folder,
            "train",
            recorded,
            overwrite=self._settings.overwrite,
            models=[self._backend.name],
        ) as run:
            name = self._settings.push_to_hub if is_main_process() else None
            repository = name and create_repository(name)  # first, as it needs a login
            model = train_once(run, self._processes, self._fit_and_export)
            if repository:  # short examples could be guessed from their hashes
                upload(model, repository, without=TRAINED_PAIRS)
            return model

    def _explain_template(self) -> None:
        backend, settings = self._backend, self._settings
        if note := backend.template_note(settings.template):
            log.warning("%s: %s", backend.name, note)
        elif settings.lora and self._template.name == "chat" != backend.default_template:
            log.warning(
                "%s seems to be a base model, which LoRA may not teach to end a turn. Train all "
                "its weights, or leave --template out.",
                backend.name,
            )

    def _targets_an_epoch(self) -> float:
        """As many as have loss on one answer for each example."""
        examples = sum(len(task.examples) for task in self._splits.train)
        if not (self._recipe.loss_on_every_answer and self._backend.causal):
            return examples
        first = self._targets(self._splits.train, SURVEYED, self._settings.seed).survey()
        return examples / fmean(fit.shots_used + 1 for fit in first)

    def _targets(self, tasks: Sequence[Task], size: int, seed: int) -> EpisodeTargets:
        settings, backend = self._settings, self._backend
        styler = Styler(settings.symbol_pool(for_test=False), [backend.tokens], "token")
        stream = EpisodeStream(
            self._recipe,
            tasks,
            styler,
            shots=settings.train_shots,
            seed=seed,
            nested=backend.causal,
            queries=settings.queries_per_prefix,
        )
        return EpisodeTargets(stream, size, backend, self._template)

    def _checked_shots(self, first: Sequence[FittedTarget]) -> dict[int, float]:
        """The share of targets with each number of demonstrations, once they are cut to fit."""
        room = f"the {self._backend.max_length:,} tokens of {self._backend.name}"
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

    def _warn_of_lost_styles(self, first: Sequence[FittedTarget]) -> None:
        if plain := sum(fit.left_plain for fit in first):
            log.warning(
                "Leaving %d of the first %d targets plain: %s cannot write or fit their style.",
                *(plain, len(first), self._backend.name),
            )

    def _fit_and_export(self, run: Run) -> None:
        settings, backend = self._settings, self._backend
        dtype = str(choose_dtype(settings, training=True)).removeprefix("torch.")
        tasks_seen, pairs_seen = self._training.seen()
        log.info(
            "Training %s with %s, in steps enough to show %s of %s (%s, %s, %s path).",
            *(backend.name, self._recipe.name, f"{len(tasks_seen):,}"),
            count(len(self._splits.train), "task"),
            *(choose_device(settings).type, dtype, backend.code_path()),
        )
        dropout = dropout_fields(backend, settings.dropout)
        cautious = backend.causal and not settings.lora  # a higher rate costs such models knowledge
        best = TrainingLoop(
            training=self._training,
            validation=self._validation,
            settings=settings,
            hardware=settings,
            learning_rate=settings.learning_rate or (5e-5 if cautious else 5e-4),
            seed=settings.seed,
        ).run(trainable_network(backend, settings, dropout), run, self._callbacks)
        if not is_main_process():
            return

        run.update(
            base_model=backend.name,
            dtype=dtype,
            code_path=backend.code_path(),
            dropout_fields=dropout,
            training_tasks=len(self._splits.train),
            validation_tasks=len(self._splits.validation),
            tasks_seen=len(tasks_seen),
            shots_used=self._shots_used,
        )
        network = trained_network(backend, best, settings)
        if isinstance(self._template, ChatTemplate):
            stop_at(network, backend.tokens.end_of_turn)
        on_hub = not Path(backend.base).is_dir()
        *shown, query = _CARD_TASK.examples
        with exporting(network, backend.tokens.tokenizer, run.folder / "model") as folder:
            if not settings.merge:
                network.generation_config.save_pretrained(folder)
            write_trained_pairs(folder, pairs_seen | backend.trained_pairs())
            describe_model(
                folder,
                "tuned.md.jinja",
                {
                    "template": self._template.saved(),
                    "recipe": self._recipe.name,
                    "styles": self._recipe.style_names,
                }
                | ({} if settings.merge else {BASE_WEIGHTS: backend.base_weights()}),
                base=backend.base if backend.has_adapter or on_hub else backend.name,
                on_hub=on_hub,
                weights=described_weights(backend, settings),
                causal=backend.causal,
                prompt=self._template.prompt(plain_episode(_CARD_TASK, shown, query)),
                settings=settings,
                record=run.record,
            )
