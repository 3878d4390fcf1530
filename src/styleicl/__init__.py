"""Small language models that follow your examples.

The names in `__all__` are the public interface. Submodules may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from styleicl.commands.compare import compare
    from styleicl.commands.datasets import episode_dataset, restyle
    from styleicl.commands.episodes import draw_episodes, read_tasks
    from styleicl.commands.evaluate import evaluate
    from styleicl.commands.export import export_rule
    from styleicl.commands.fill import fill
    from styleicl.commands.harness import export_harness
    from styleicl.commands.pretrain import pretrain
    from styleicl.commands.train import train
    from styleicl.episodes.episode import Episode
    from styleicl.errors import InputError
    from styleicl.filling.check import Check
    from styleicl.filling.filler import Filler
    from styleicl.filling.predictors.interface import Prediction
    from styleicl.filling.table.result import FillResult
    from styleicl.integrations.callback import ProbeCallback
    from styleicl.models.backends.resident import unload
    from styleicl.prompts.templates import Template
    from styleicl.styles.probes import Probe
    from styleicl.styles.recipes import Recipe
    from styleicl.styles.style import Choices, Style
    from styleicl.tasks.task import Example, Task

__all__ = [
    "Check", "Choices", "Episode", "Example", "FillResult", "Filler", "InputError", "Prediction",
    "Probe", "ProbeCallback", "Recipe", "Style", "Task", "Template",
    "compare", "draw_episodes", "episode_dataset", "evaluate", "export_harness", "export_rule",
    "fill", "pretrain", "read_tasks", "restyle", "train", "unload",
]  # fmt: skip

# Imported on first use, so that commands which need no model do not wait for PyTorch.
_NAMES_BY_MODULE = {
    "commands.compare": ["compare"],
    "commands.datasets": ["episode_dataset", "restyle"],
    "commands.episodes": ["draw_episodes", "read_tasks"],
    "commands.evaluate": ["evaluate"],
    "commands.export": ["export_rule"],
    "commands.fill": ["fill"],
    "commands.harness": ["export_harness"],
    "commands.pretrain": ["pretrain"],
    "commands.train": ["train"],
    "episodes.episode": ["Episode"],
    "errors": ["InputError"],
    "filling.check": ["Check"],
    "filling.filler": ["Filler"],
    "filling.predictors.interface": ["Prediction"],
    "filling.table.result": ["FillResult"],
    "integrations.callback": ["ProbeCallback"],
    "models.backends.resident": ["unload"],
    "prompts.templates": ["Template"],
    "styles.probes": ["Probe"],
    "styles.recipes": ["Recipe"],
    "styles.style": ["Choices", "Style"],
    "tasks.task": ["Example", "Task"],
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(import_module(f"styleicl.{module}"), name)
    raise AttributeError(f"module 'styleicl' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
