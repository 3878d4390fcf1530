"""`draw_episodes`: a recipe's or a probe's episodes as rows, to read or to give another trainer."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from styleicl.episodes import Episode, evaluation_episodes
from styleicl.errors import InputError
from styleicl.prompts import DEFAULT_TEMPLATE, TEMPLATES, completion
from styleicl.settings import EpisodesSettings, ModelSettings
from styleicl.styles.probes import find_probe
from styleicl.styles.recipes import EpisodeStream, find_recipe
from styleicl.styles.style import Styler
from styleicl.tasks.sources import TaskSource, load_tasks
from styleicl.tasks.splits import large_enough, refuse_evaluation_only, select
from styleicl.tasks.task import Task


def draw_episodes(
    tasks: TaskSource | Sequence[TaskSource] = "builtin:en", **options: Any
) -> Iterator[dict[str, Any]]:
    """The lines of `styleicl episodes`, whose options these are. Give a `recipe` or a `probe`."""
    settings = EpisodesSettings.parse(options)
    if (settings.recipe is None) == (settings.probe is None):
        raise InputError("Give either --recipe, for training episodes, or --probe, for test ones.")
    loaded = load_tasks(tasks, settings.read_options())
    template = TEMPLATES[settings.template or DEFAULT_TEMPLATE]
    tokenizers = []
    if settings.model:
        from styleicl.models.source import ModelSource  # slow to import

        source = ModelSource(settings.model, ModelSettings())
        template, tokenizers = source.template(settings.template), [source.tokens]
    pool = settings.symbol_pool(for_test=settings.probe is not None)
    styler = Styler(pool, tokenizers, "token" if tokenizers else "word")

    draw = _probe_episodes if settings.probe else _recipe_episodes
    return (
        {
            "task": episode.task.name,
            "prompt": template.prompt(episode),
            "completion": completion(episode.query.output),
            "demonstrations": [
                {"input": d.input, "output": d.output} for d in episode.demonstrations
            ],
            "input": episode.query.input,
            "reference": episode.reference.output,
            "style": episode.style,
            "symbol": episode.symbol,
        }
        for episode in draw(loaded, settings, styler)
    )


def _recipe_episodes(
    tasks: Sequence[Task], settings: EpisodesSettings, styler: Styler
) -> Iterator[Episode]:
    shots = settings.shots or (2, 3, 4)
    tasks = large_enough(select(tasks, settings.split, default="train"), max(shots))
    refuse_evaluation_only(tasks)
    recipe = find_recipe(str(settings.recipe))
    stream = EpisodeStream(recipe, tasks, styler, shots=shots, seed=settings.seed)
    return (stream[index] for index in range(settings.limit or len(tasks)))


def _probe_episodes(
    tasks: Sequence[Task], settings: EpisodesSettings, styler: Styler
) -> Iterator[Episode]:
    probe = find_probe(str(settings.probe))
    shots = settings.shots or probe.shots
    episodes = (
        episode
        for task in large_enough(select(tasks, settings.split, default="test"), max(shots))
        for group in evaluation_episodes(
            task, shots, settings.queries_per_task, settings.seed, most_shots=max(shots)
        )
        for episode in styler.apply(probe.style, group)
    )
    return islice(episodes, settings.limit)
