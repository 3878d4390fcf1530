"""Tasks and episodes as plain data, to read or to give to another tool."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, Unpack

from styleicl.errors import InputError
from styleicl.evaluation.requests import evaluation_template
from styleicl.integrations.trl import episode_row, token_columns
from styleicl.models.backends.factory import open_transformers
from styleicl.prompts.templates import COMPACT, ChatTemplate
from styleicl.settings.commands import (
    WHOLE_EPISODE_SHOTS,
    EpisodesSettings,
    ExportSettings,
    TrainSettings,
)
from styleicl.settings.groups import ModelSettings
from styleicl.settings.options import EpisodesOptions, ExportOptions
from styleicl.styles.every_row import EveryRowStream
from styleicl.styles.probes import Probe, probe_episodes
from styleicl.styles.recipes import Recipe, default_tasks
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import Splits, large_enough, refuse_evaluation_only, select
from styleicl.tasks.task import Task

if TYPE_CHECKING:
    from styleicl.models.backends.huggingface import TransformersBackend

Rows = Iterator[dict[str, Any]]

PAPER_SHOTS = (2, 3, 4)


def read_tasks(
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en", **options: Unpack[ExportOptions]
) -> list[Task]:
    """The tasks that `styleicl tasks export` prints, whose options these are."""
    settings = ExportSettings.parse(options)
    loaded = load_tasks(tasks, settings.read_options())
    return select(loaded, settings.split, default=settings.split) if settings.split else loaded


def draw_episodes(
    tasks: TaskSource | Sequence[TaskSource] | None = None, **options: Unpack[EpisodesOptions]
) -> Rows:
    """The lines of `styleicl episodes`, whose options these are. Give a `recipe` or a `probe`.

    `tasks` defaults to the built-in sets that the recipe was made for, or to `builtin:en`.
    """
    settings = EpisodesSettings.parse(options)
    if (settings.recipe is None) == (settings.probe is None):
        raise InputError("Give either --recipe, for training episodes, or --probe, for test ones.")
    settings.refuse_unused([settings.recipe])
    source = default_tasks(settings.recipe) if tasks is None else tasks
    loaded = load_tasks(source, settings.read_options())
    backend = open_transformers(settings.model, ModelSettings()) if settings.model else None
    if settings.probe:
        return _probe_rows(settings.probe, loaded, settings, backend)
    assert settings.recipe
    recipe = settings.adjusted(settings.recipe)
    if backend:
        return _training_rows(recipe, loaded, settings, backend)
    return _recipe_rows(recipe, loaded, settings)


def _probe_rows(
    probe: Probe,
    tasks: Sequence[Task],
    settings: EpisodesSettings,
    backend: "TransformersBackend | None",
) -> Rows:
    asked = probe.template or settings.template
    template = (
        evaluation_template(backend, asked)
        if backend
        else (asked or COMPACT).with_real_line_breaks()
    )
    shots, queries = settings.shots or probe.shots, settings.queries_per_task
    chosen = large_enough(select(tasks, settings.split, default="test"), max(shots))
    sampling: dict[str, Any] = {"most_shots": max(shots), "queries": queries, "seed": settings.seed}
    episodes = probe_episodes(probe, chosen, _styler(settings, backend), shots=shots, **sampling)

    def rows() -> Rows:
        for episode in islice(episodes, settings.limit):
            row = episode_row(episode, template, chat=False)
            if backend and settings.tokenize:
                from styleicl.models.engine.teacher_forcing import Target

                prompt, tokens = template.prompt(episode), backend.tokens
                answer = tokens.answer_ids(prompt, template.completion(episode.query.output))
                target = Target(tokens.prompt_ids(prompt), answer)
                row |= token_columns(target, causal=backend.causal)
            yield row

    return rows()


def _recipe_rows(recipe: Recipe, tasks: Sequence[Task], settings: EpisodesSettings) -> Rows:
    template = (settings.template or COMPACT).with_real_line_breaks()
    shots = _shots(recipe, settings, causal=True)
    needed = min(max(shots), max(PAPER_SHOTS)) if recipe.loss_on_every_answer else max(shots)
    tasks = select(tasks, settings.split, default="train")
    tasks = large_enough(tasks, 1 if settings.every_row else needed)
    refuse_evaluation_only(tasks)
    kind = EveryRowStream if settings.every_row else EpisodeStream
    stream = kind(recipe, tasks, _styler(settings, None), shots=shots, seed=settings.seed)
    chat = isinstance(template, ChatTemplate)
    return (
        episode_row(stream[index], stream.template(index, template), chat=chat)
        for index in range(_size(tasks, settings))
    )


def _training_rows(
    recipe: Recipe,
    tasks: Sequence[Task],
    settings: EpisodesSettings,
    backend: "TransformersBackend",
) -> Rows:
    """The targets of `train`, in its order: without held-out tasks, and cut to fit the model."""
    from styleicl.training.splits import training_splits, usable_splits
    from styleicl.training.targets import EpisodeTargets, trainable

    template, styler = backend.template(settings.template), _styler(settings, backend)
    shots = sorted(_shots(recipe, settings, causal=backend.causal))
    chosen = select(tasks, settings.split, default="train")
    if settings.every_row:
        template = template.with_real_line_breaks()
        chosen = trainable(chosen, backend, template, 1)
        stream: EpisodeStream = EveryRowStream(
            recipe, chosen, styler, shots=shots, seed=settings.seed
        )
    else:
        shared = {"recipe": recipe, "template": settings.template, "train_shots": shots}
        training = TrainSettings().model_copy(update=shared)
        if settings.split in (None, "train"):
            chosen = training_splits(tasks, backend, training).train
        else:
            chosen = usable_splits(Splits(chosen, [], []), backend, training).train
        stream = EpisodeStream(
            recipe, chosen, styler, shots=shots, seed=settings.seed, nested=backend.causal
        )
    size, chat = _size(chosen, settings), isinstance(template, ChatTemplate)
    targets = EpisodeTargets(stream, size, backend, template)
    return (
        episode_row(fit.episode, fit.template, chat=chat)
        | (token_columns(fit.target, causal=backend.causal) if settings.tokenize else {})
        for fit in map(targets.fitted, range(size))
    )


def _styler(settings: EpisodesSettings, backend: "TransformersBackend | None") -> Styler:
    pool = settings.symbol_pool(for_test=settings.probe is not None)
    return Styler(pool, [backend.tokens], "token") if backend else Styler(pool)


def _shots(recipe: Recipe, settings: EpisodesSettings, *, causal: bool) -> Sequence[int]:
    whole = recipe.loss_on_every_answer and causal
    return settings.shots or (WHOLE_EPISODE_SHOTS if whole else PAPER_SHOTS)


def _size(tasks: Sequence[Task], settings: EpisodesSettings) -> int:
    return settings.limit or sum(len(task.examples) if settings.every_row else 1 for task in tasks)
