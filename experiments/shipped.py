"""The built-in models: how they are trained, and trials of other settings on validation tasks."""

from dataclasses import replace
from typing import Any

from styleicl.styles import catalog
from styleicl.styles.recipes import EXAMPLE_DRIVEN

LARGE_BASE = "HuggingFaceTB/SmolLM2-1.7B"
BASES = {"360m": "HuggingFaceTB/SmolLM2-360M", "135m": "HuggingFaceTB/SmolLM2-135M"}
_ADAPTER = {"recipe": "example-driven", "lora": True, "merge": False, "learning_rate": 7e-4}
TRIAL = _ADAPTER | {"max_steps": 150, "eval_steps": 150}
# Each stage trains the adapter of the one before it. Another seed gives it new episodes.
STAGES: dict[str, list[dict[str, Any]]] = {
    "360m": [
        _ADAPTER | {"max_steps": 500, "eval_steps": 125},
        _ADAPTER | {"max_steps": 700, "eval_steps": 175, "seed": 1, "learning_rate": 1e-3},
    ],
    "135m": [
        TRIAL,
        _ADAPTER | {"max_steps": 150, "eval_steps": 75, "seed": 1},
        _ADAPTER | {"max_steps": 500, "eval_steps": 125, "seed": 2, "learning_rate": 1.2e-3},
        _ADAPTER | {"max_steps": 700, "eval_steps": 175, "seed": 3, "learning_rate": 1e-3},
    ],
}

# Each changes one thing, on SmolLM2-135M.
TRIALS: dict[str, dict[str, Any]] = {
    "start": {},
    "higher-rate": {"learning_rate": 2e-3},
    "rank-32": {"lora_rank": 32},
    "more-styles": {
        "recipe": replace(EXAMPLE_DRIVEN, mix={**EXAMPLE_DRIVEN.mix, catalog.PLAIN: 18})
    },
    "no-styles": {"recipe": replace(EXAMPLE_DRIVEN, mix={catalog.PLAIN: 1})},
    "no-new-tasks": {},
    "distilled": {},
}
