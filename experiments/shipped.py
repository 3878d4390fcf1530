"""The built-in models: how they are trained, and trials of other settings on validation tasks."""

from dataclasses import replace
from typing import Any

from experiments import mix
from styleicl.styles import catalog
from styleicl.styles.recipes import EXAMPLE_DRIVEN

BASES = {size: f"HuggingFaceTB/SmolLM2-{size.upper()}" for size in ("1.7b", "360m", "135m")}
REVISIONS = {
    "1.7b": "effd688a12921b4cc83e3312b6feb579f70f9c71",
    "360m": "f8027fd0eaeea54caa13c31d31b9fdc459c38b49",
    "135m": "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
}
_ADAPTER = {"recipe": "example-driven", "lora": True, "merge": False, "learning_rate": 7e-4}
# Rank 8 keeps the large adapter under 20 MB.
_LARGE = _ADAPTER | {"recipe": mix.RECIPE, "train_shots": mix.SHOTS, "lora_rank": 8}
_LARGE |= {"dtype": "int8", "validation_targets": 24}
TRIAL = _ADAPTER | {"max_steps": 150, "eval_steps": 150}
# Each stage trains the adapter of the one before it. Another seed gives it new episodes.
STAGES: dict[str, list[dict[str, Any]]] = {
    "1.7b": [
        _LARGE | {"max_steps": 160, "eval_steps": 160, "seed": 0, "revision": REVISIONS["1.7b"]},
        _LARGE | {"max_steps": 110, "eval_steps": 110, "seed": 1, "learning_rate": 6e-4},
    ],
    "360m": [
        _ADAPTER | {"max_steps": 500, "eval_steps": 125, "revision": REVISIONS["360m"]},
        _ADAPTER | {"max_steps": 700, "eval_steps": 175, "seed": 1, "learning_rate": 1e-3},
    ],
    "135m": [
        TRIAL | {"revision": REVISIONS["135m"]},
        _ADAPTER | {"max_steps": 150, "eval_steps": 75, "seed": 1},
        _ADAPTER | {"max_steps": 500, "eval_steps": 125, "seed": 2, "learning_rate": 1.2e-3},
        _ADAPTER | {"max_steps": 700, "eval_steps": 175, "seed": 3, "learning_rate": 1e-3},
    ],
}
# The large model's training, but with plain outputs throughout.
CONTROL = "1.7b-without-symbols"
CONTROL_STAGES = [stage | {"recipe": mix.WITHOUT_SYMBOLS} for stage in STAGES["1.7b"]]

# Each changes one thing, on SmolLM2-135M.
TRIALS: dict[str, dict[str, Any]] = {
    "start": {},
    "no-styles": {"recipe": replace(EXAMPLE_DRIVEN, mix={catalog.PLAIN: 1})},
    "no-new-tasks": {},
}
