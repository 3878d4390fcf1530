"""The settings with which a run that an earlier release began goes on."""

from collections.abc import Mapping
from typing import Any

from styleicl.settings.base import listed
from styleicl.styles import catalog
from styleicl.styles.recipes import Recipe

# Version 0.1 offered this recipe, and at first it was the default.
_EXTENDED = Recipe(
    "extended",
    {
        catalog.PLAIN: 10,
        catalog.BEFORE_OR_AFTER: 5,
        catalog.FRAMED: 25,
        catalog.CUT: 25,
        catalog.REPLACED: 35,
    },
    without_instruction=0.25,
    varied_templates=0.25,
    balance_families=True,
)


def released_recipes(began: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """The options with which a run that began with `extended` goes on with it."""
    name, found = _EXTENDED.name, dict(options)
    if began.get("recipe") == name == options.get("recipe", name):
        found["recipe"] = _EXTENDED
    if name in began.get("recipes", ()) and (asked := options.get("recipes")):
        found["recipes"] = [_EXTENDED if each == name else each for each in listed(asked)]
    return found


def released_draw(began: Mapping[str, Any]) -> bool:
    """Whether an evaluation with these settings drew its demonstrations as version 0.1 did."""
    return bool(began and began.get("released_draw", True))


def released_training(began: Mapping[str, Any]) -> dict[str, Any]:
    """Version 0.1 recorded neither of these settings of `train`, and this is what it did."""
    return {"hold_out": "tasks", "builtin_share": 0} | dict(began)


def released_preset(began: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """Preset `paper` had other values in version 0.1, and a run that began with them keeps them."""
    if options.get("preset") != "paper":
        return {}
    former = [("max_steps", 1000), ("learning_rate", None), ("learning_rate", 3e-4)]
    return dict(setting for setting in former if setting in began.items())
