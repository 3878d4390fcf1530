"""One fine-tuning run: its checks, its training and its export."""

import gc
import math
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from torch.utils.data import ConcatDataset, Dataset

from styleicl.console import count, first_few, is_main_process, log
from styleicl.episodes.demonstrations import PairedTask
from styleicl.episodes.episode import plain_episode
from styleicl.episodes.general import general_tasks
from styleicl.errors import InputError
from styleicl.models.backends.adapters import BASE_WEIGHTS
from styleicl.models.backends.hub import create_repository, upload
from styleicl.models.backends.huggingface import TRAINED_PAIRS, TransformersBackend
from styleicl.models.engine.teacher_forcing import Target
from styleicl.models.hardware import Processes, choose_device, choose_dtype
from styleicl.models.suitability import suited_tasks
from styleicl.prompts.templates import ChatTemplate
from styleicl.runs.atomic import holds_model, move_folder
from styleicl.runs.folder import Run, open_run
from styleicl.settings.commands import TrainSettings
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.tasks.splits import Splits
from styleicl.tasks.task import Example, Split, Task, tasks_hash
from styleicl.training.export import describe_model, exporting, stop_at, write_trained_pairs
from styleicl.training.loop import Callbacks, TrainingLoop, train_once
from styleicl.training.network import (
    check_weights,
    described_weights,
    dropout_fields,
    trainable_network,
    trained_network,
)
from styleicl.training.splits import shots_needed
from styleicl.training.streams import HeldOutRows, Mixture, Stream, WithBareQueries
from styleicl.training.targets import SURVEYED, EpisodeTargets, FittedTarget
from styleicl.training.trainer import batch_part, check_trackers

CANDIDATE = "candidate"  # the model's folder until it has passed its check
BUILTIN_TASKS = 1000  # to mix in; a run of the default length draws fewer
_CARD_TASK = Task(
    name="capitals",
    instruction="Name the country whose capital this is.",
    examples=(Example("Lima", "Peru"), Example("Oslo", "Norway"), Example("Hanoi", "Vietnam")),
)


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

        own = self._stream(splits.train, settings.seed)
        stream = self._with_builtin_episodes(own)
        if settings.epochs:
            own_share = 1 - stream.share if isinstance(stream, Mixture) else 1
            targets = settings.epochs * self._targets_an_epoch(own) / own_share
            steps = math.ceil(targets / settings.batch_size)
            self._settings = settings = settings.model_copy(update={"max_steps": steps})
        size = settings.max_steps * settings.batch_size
        self._training = self._targets(stream, size)
        self._mixed = stream is not own
        self._validation = self._validation_targets()
        self._fingerprint = self._training.fingerprint()  # also where a bad word list shows
        first = self._targets(own, size).survey()
        self._shots_used = self._checked_shots(first)
        self._warn_of_lost_styles(first)

    def run(
        self, folder: Path, check: Callable[[Path, Run], None] | None = None, inputs: object = ()
    ) -> Path:
        """`check` sees the trained model before it is handed over, and raises to hold it back."""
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
            inputs=inputs,
        ) as run:
            name = self._settings.push_to_hub if is_main_process() else None
            repository = name and create_repository(name)  # first, as it needs a login
            model = folder / "model"
            done = self._processes.from_main(holds_model(model))
            result = train_once(
                run, self._processes, self._fit_and_export, model.name if done else CANDIDATE
            )
            if check and not done:
                check(result, run)
            self._processes.wait()
            if is_main_process() and not done:
                move_folder(result, model)
            self._processes.wait()
            if repository:  # short examples could be guessed from their hashes
                upload(model, repository, without=TRAINED_PAIRS)
            return model

    def _explain_template(self) -> None:
        backend, settings = self._backend, self._settings
        if note := backend.template_note(settings.template):
            log.warning("%s: %s", backend.name, note)
        elif settings.lora and self._template.name == "chat" != backend.default_template:
            log.warning(
                "%s seems to be a base model, which LoRA may not teach to end a turn. Pass "
                "--no-lora, or leave --template out.",
                backend.name,
            )

    def _targets_an_epoch(self, own: Stream) -> float:
        """As many as have loss on one answer for each example."""
        examples = sum(len(task.examples) for task in self._splits.train)
        if not (self._recipe.loss_on_every_answer and self._backend.causal):
            return examples
        first = self._targets(own, SURVEYED).survey()
        return examples / fmean(fit.shots_used + 1 for fit in first)

    def _with_builtin_episodes(self, own: Stream) -> Stream:
        settings = self._settings
        if not settings.builtin_share:
            return own
        if not (tasks := self._builtin("train")):
            log.warning("No built-in task suits this model and recipe, so none is mixed in.")
            return own
        if "train_shots" not in settings.model_fields_set:
            own = WithBareQueries(own, self._splits.train)
        nested = self._backend.causal and not self._recipe.loss_on_every_answer
        block = len(settings.train_shots) * settings.queries_per_prefix if nested else 1
        return Mixture(own, self._stream(tasks, settings.seed), settings.builtin_share, block)

    def _builtin(self, split: Split) -> list[Task]:
        tasks = general_tasks(self._splits.train, split, BUILTIN_TASKS)
        tasks = suited_tasks(tasks, self._backend, self._template)
        return tasks if self._recipe.fitted_to(tasks) else []

    def _validation_targets(self) -> Dataset[Target] | None:
        """Equal parts of held-out rows, held-out tasks, and any built-in ones in the mix."""
        held_out = self._splits.validation
        rows = [task for task in held_out if isinstance(task, PairedTask)]
        whole = [task for task in held_out if not isinstance(task, PairedTask)]
        sets = [whole, self._builtin("validation") if self._mixed else []]
        sets = [tasks for tasks in sets if tasks and self._recipe.fitted_to(tasks)]
        if not (rows or sets):
            log.warning("Nothing is held out for validation, so the last step will be kept.")
            return None
        size = math.ceil(self._settings.validation_targets / (len(sets) + bool(rows)))
        parts = [self._targets(self._stream(tasks, 0), size) for tasks in sets]
        if rows:
            stream = HeldOutRows(rows, shots_needed(self._settings))
            parts.append(self._targets(stream, min(size, len(stream))))
        return ConcatDataset(parts)

    def _targets(self, stream: Stream, size: int) -> EpisodeTargets:
        return EpisodeTargets(stream, size, self._backend, self._template)

    def _stream(self, tasks: Sequence[Task], seed: int) -> Stream:
        settings, backend = self._settings, self._backend
        styler = Styler(settings.symbol_pool(for_test=False), [backend.tokens], "token")
        return EpisodeStream(
            self._recipe,
            tasks,
            styler,
            shots=settings.train_shots,
            seed=seed,
            nested=backend.causal,
            queries=settings.queries_per_prefix,
        )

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

    def _explain_data(self) -> None:
        if self._mixed:
            share = f"{self._settings.builtin_share:.0%}"
            log.info("%s of the episodes are built-in ones, to protect other tasks.", share)
        if self._splits.validation:
            log.info("Held out for validation: %s.", first_few(self._held_out()))

    def _held_out(self) -> list[str]:
        return [
            f"{count(len(t.examples), 'row')} of {t.name}" if isinstance(t, PairedTask) else t.name
            for t in self._splits.validation
        ]

    def _fit_and_export(self, run: Run) -> None:
        settings, backend = self._settings, self._backend
        dtype = str(choose_dtype(settings, training=True)).removeprefix("torch.")
        tasks_seen, pairs_seen = self._training.seen()
        tasks_seen &= {task.name for task in self._splits.train}
        log.info(
            "Training %s with %s, in steps enough to show %s of %s (%s, %s, %s path).",
            *(backend.name, self._recipe.name, f"{len(tasks_seen):,}"),
            count(len(self._splits.train), "task"),
            *(choose_device(settings).type, dtype, backend.code_path()),
        )
        self._explain_data()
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
            held_out=self._held_out(),
            tasks_seen=len(tasks_seen),
            shots_used=self._shots_used,
        )
        gc.collect()  # the Trainer's cycles hold one network, and the export loads another
        network = trained_network(backend, best, settings)
        if isinstance(self._template, ChatTemplate):
            stop_at(network, backend.tokens.end_of_turn)
        on_hub = not Path(backend.base).is_dir()
        *shown, query = _CARD_TASK.examples
        with exporting(network, backend.tokens.tokenizer, run.folder / CANDIDATE) as folder:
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
