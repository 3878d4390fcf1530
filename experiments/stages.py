"""Training in stages, each of which continues the adapter of the one before it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import styleicl
from experiments import mix

EPISODES_A_STEP = 4


def train_in_stages(
    model: str | Path, stages: Mapping[Path, Mapping[str, Any]], outside: Path | None
) -> Path:
    """`stages` has the options of each by its folder. Returns the model of the last."""
    for folder, options in stages.items():
        if outside and mix.is_used_by(options):
            episodes = EPISODES_A_STEP * options["max_steps"]
            options = {**options, "tasks": mix.mixed_tasks(outside, episodes, options["seed"])}
        # Stages are compared by `make results`, on more tasks than the check has.
        model = styleicl.train(model, output_dir=folder, save_steps=25, check=False, **options)
    return Path(model)
