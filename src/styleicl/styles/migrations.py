"""Recipes that stored runs name, and that are no longer offered."""

from collections.abc import Mapping
from typing import Any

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
        names = map(str.strip, asked.split(",")) if isinstance(asked, str) else asked
        found["recipes"] = [_EXTENDED if each == name else each for each in names]
    return found
