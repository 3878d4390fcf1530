"""Recipes: weighted mixes of styles, and the endless stream of episodes that one trains on."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from styleicl.episodes import (
    Episode,
    EpisodeGroup,
    episode_showing_its_answer,
    nested_episodes,
    task_at,
)
from styleicl.errors import InputError, unknown
from styleicl.styles import catalog
from styleicl.styles.style import Style, Styler
from styleicl.tasks.task import Task


@dataclass(frozen=True)
class Recipe:
    name: str
    mix: Mapping[Style, float]


RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe("metaicl", {catalog.PLAIN: 1}),
        Recipe("style-unified", {catalog.PLAIN: 0.5, catalog.BEFORE_OR_AFTER: 0.5}),
        Recipe("symbol-tuning", {catalog.REPLACED_WITHOUT_INSTRUCTION: 1}),
    )
}


def find_recipe(name: str) -> Recipe:
    if name not in RECIPES:
        raise unknown("recipe", name, RECIPES)
    return RECIPES[name]


def outputs_mostly_repeat(task: Task) -> bool:
    return 2 <= len({example.output for example in task.examples}) <= len(task.examples) / 2


class EpisodeStream:
    """A recipe's episodes by index, so that a resumed run meets the same ones.

    With `nested`, neighbouring episodes extend each other, one for each number of shots, and a
    causal model reads them as one sequence. Otherwise each draws its own task and shots.
    """

    def __init__(
        self,
        recipe: Recipe,
        tasks: Sequence[Task],
        styler: Styler,
        *,
        shots: Sequence[int],
        seed: int,
        nested: bool = False,
    ) -> None:
        self._recipe = recipe
        self._tasks = tasks
        self._styler = styler
        self._shots = shots
        self._seed = seed
        self._nested = nested
        self._label_tasks = [task for task in tasks if outputs_mostly_repeat(task)]
        if any(style.replaces_answer for style in recipe.mix) and not self._label_tasks:
            raise InputError(
                f"{recipe.name} needs tasks whose outputs mostly repeat, as in classification, "
                "and none here does. Add such tasks, or choose another recipe."
            )

    def __getitem__(self, index: int) -> Episode:
        style, group, place = self._draw(index)
        return self._styler.apply(style, group)[place]

    def unstyled(self, index: int) -> Episode:
        _, group, place = self._draw(index)
        return group.episodes[place]

    def _draw(self, index: int) -> tuple[Style, EpisodeGroup, int]:
        draw, place = divmod(index, len(self._shots)) if self._nested else (index, 0)
        key = f"{self._seed}/{draw}"
        # The style has its own generator, so recipes differ in style and in nothing else.
        mix = self._recipe.mix
        (style,) = random.Random(f"style/{key}").choices(list(mix), list(mix.values()))
        shots = self._shots if self._nested else [random.Random(f"shots/{key}").choice(self._shots)]
        if style.replaces_answer:
            task = task_at(self._label_tasks, self._seed, index)
            return style, episode_showing_its_answer(task, shots[place], f"{key}/{place}"), 0
        return style, nested_episodes(task_at(self._tasks, self._seed, draw), shots, key), place
