"""Recipes: weighted mixes of styles to train on."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal

from styleicl.errors import InputError, unknown
from styleicl.styles import catalog
from styleicl.styles.style import Style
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
    """The styles to train on, each with its weight, and what else varies between episodes.

    A built-in style can be given by its name.
    """

    name: str
    mix: Mapping[Any, float] = field(hash=False)  # keyed by `Style` once it is made
    _: KW_ONLY
    without_instruction: float = 0  # the share of episodes that lose their instruction
    varied_templates: float = 0  # the share that get a template drawn at random
    balance_families: bool = False  # draw families, not tasks, equally often
    # The share of draws from tasks that have no instruction, so that only examples define them.
    example_defined: float = 0
    loss_on_every_answer: bool = False  # that earlier examples determine, in a causal model

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.-]*", self.name) or self.name == "untuned":
            raise InputError(
                f"{self.name!r} cannot name a recipe's folder. Use letters and dashes."
            )
        if not self.mix or min(self.mix.values()) <= 0:
            raise InputError(f"The recipe {self.name} needs styles, each with a weight above zero.")
        mix: dict[Style, float] = {}
        for given, weight in self.mix.items():
            style = catalog.find_style(given)
            mix[style] = mix.get(style, 0) + weight
        object.__setattr__(self, "mix", mix)
        shares = (self.without_instruction, self.varied_templates, self.example_defined)
        if not all(0 <= share <= 1 for share in shares):
            raise InputError(f"The recipe {self.name} has a share that is not between 0 and 1.")

    @property
    def style_names(self) -> list[str]:
        """All that it shows a model, by the names that the probes' styles have."""
        dropped = (
            [catalog.NO_INSTRUCTION] if self.without_instruction or self.example_defined else []
        )
        return [style.name for style in (*self.mix, *dropped)]

    def fitted_to(self, tasks: Sequence[Task]) -> "Recipe | None":
        """Without the styles that need labels, if no task has any. None if that leaves nothing."""
        if any(map(outputs_mostly_repeat, tasks)):
            return self
        mix = {style: weight for style, weight in self.mix.items() if not style.replaces_answer}
        return replace(self, mix=mix) if mix else None


def style_unified(positions: Sequence[Position], styled_share: float) -> Recipe:
    styles = [_AT_POSITION[position] for position in positions]
    if set(positions) == {"before", "after"}:
        styles = [catalog.BEFORE_OR_AFTER]
    mix = {catalog.PLAIN: 1 - styled_share} | dict.fromkeys(styles, styled_share / len(styles))
    return Recipe("style-unified", {style: weight for style, weight in mix.items() if weight})


STYLE_UNIFIED = style_unified(("before", "after"), 0.5)
# The shares have not been searched.
EXAMPLE_DRIVEN = Recipe(
    "example-driven",
    {
        catalog.PLAIN: 48,
        catalog.BEFORE_OR_AFTER: 8,
        catalog.FRAMED: 11,
        catalog.CUT: 9,
        catalog.MARKED: 10,
        catalog.REPLACED: 14,
    },
    without_instruction=0.4,
    varied_templates=0.15,
    example_defined=0.7,
    loss_on_every_answer=True,
)
EXAMPLE_DRIVEN_TASKS = ("builtin:en", "builtin:programs", "builtin:labels")
RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe("metaicl", {catalog.PLAIN: 1}),
        STYLE_UNIFIED,
        Recipe("symbol-tuning", {catalog.REPLACED_WITHOUT_INSTRUCTION: 1}),
        EXAMPLE_DRIVEN,
    )
}


def find_recipe(given: Recipe | str) -> Recipe:
    if isinstance(given, Recipe):
        return given
    if given not in RECIPES:
        raise unknown("recipe", given, RECIPES)
    return RECIPES[given]


def default_tasks(recipe: Recipe | None) -> tuple[str, ...]:
    return EXAMPLE_DRIVEN_TASKS if recipe and recipe.example_defined else ("builtin:en",)
