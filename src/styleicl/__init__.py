"""Small language models that follow your examples.

The names in `__all__` are the public interface. Submodules may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from styleicl.errors import InputError
    from styleicl.experiment import compare
    from styleicl.filling.filler import Filler
    from styleicl.filling.job import fill
    from styleicl.listing import draw_episodes, read_tasks
    from styleicl.measurement import evaluate
    from styleicl.pretraining.job import pretrain
    from styleicl.prompts import Template
    from styleicl.styles.probes import Probe
    from styleicl.styles.recipes import Recipe
    from styleicl.styles.style import Style
    from styleicl.tasks.task import Example, Task
    from styleicl.training.tuning import train

__all__ = [
    "Example",
    "Filler",
    "InputError",
    "Probe",
    "Recipe",
    "Style",
    "Task",
    "Template",
    "compare",
    "draw_episodes",
    "evaluate",
    "fill",
    "pretrain",
    "read_tasks",
    "train",
]

# Imported on first use, so that commands which need no model do not wait for PyTorch.
_MODULES = {
    "Example": "tasks.task",
    "Filler": "filling.filler",
    "InputError": "errors",
    "Probe": "styles.probes",
    "Recipe": "styles.recipes",
    "Style": "styles.style",
    "Task": "tasks.task",
    "Template": "prompts",
    "compare": "experiment",
    "draw_episodes": "listing",
    "evaluate": "measurement",
    "fill": "filling.job",
    "pretrain": "pretraining.job",
    "read_tasks": "listing",
    "train": "training.tuning",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'styleicl' has no attribute {name!r}")
    return getattr(import_module(f"styleicl.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
