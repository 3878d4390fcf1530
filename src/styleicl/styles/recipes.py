"""Recipes: weighted mixes of styles, and the endless stream of episodes that one trains on."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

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
from styleicl.tasks.task import Task, outputs_mostly_repeat

Position = Literal["before", "after", "both-sides", "after-each-token", "before-each-token"]

_AT_POSITION = {
    "before": catalog.BEFORE,
    "after": catalog.AFTER,
    "both-sides": catalog.BOTH_SIDES,
    "after-each-token": catalog.AFTER_EACH_TOKEN,
    "before-each-token": catalog.BEFORE_EACH_TOKEN,
}


@dataclass(frozen=True)
class Recipe:
    """The styles to train on, each with its weight."""

    name: str
    mix: Mapping[Style, float] = field(hash=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.-]*", self.name) or self.name == "untuned":
            raise InputError(
                f"{self.name!r} cannot name a recipe's folder. Use letters and dashes."
            )
        if not self.mix or min(self.mix.values()) <= 0:
            raise InputError(f"The recipe {self.name} needs styles, each with a weight above zero.")


def style_unified(positions: Sequence[Position], styled_share: float) -> Recipe:
    styles = [_AT_POSITION[position] for position in positions]
    if set(positions) == {"before", "after"}:
        styles = [catalog.BEFORE_OR_AFTER]
    mix = {catalog.PLAIN: 1 - styled_share} | dict.fromkeys(styles, styled_share / len(styles))
    return Recipe("style-unified", {style: weight for style, weight in mix.items() if weight})


STYLE_UNIFIED = style_unified(("before", "after"), 0.5)
RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe("metaicl", {catalog.PLAIN: 1}),
        STYLE_UNIFIED,
        Recipe("symbol-tuning", {catalog.REPLACED_WITHOUT_INSTRUCTION: 1}),
    )
}


def find_recipe(given: Recipe | str) -> Recipe:
    if isinstance(given, Recipe):
        return given
    if given not in RECIPES:
        raise unknown("recipe", given, RECIPES)
    return RECIPES[given]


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
