"""The paper's protocol on its kind of tasks, at a rate so high that the model is overtrained."""

import styleicl
from styleicl.settings.commands import PRESETS, TrainSettings
from styleicl.tasks.task import Split, Task, closed_labels, outputs_mostly_repeat

RECIPES = ("metaicl", "style-unified")
BASE = "paper-untuned"
_PRESET = {
    name: value for name, value in PRESETS["paper"].items() if name in TrainSettings.model_fields
}
ONE_PASS = _PRESET | {
    "learning_rate": 3e-4,
    "queries_per_prefix": 3,  # sharing the demonstrations halves the tokens of a step
    "eval_steps": _PRESET["max_steps"],
    "validation_targets": 288,
}


def open_ended(split: Split) -> list[Task]:
    """Tasks with one-word answers and no closed set of them, which an instruction alone defines."""
    return [
        task
        for task in _with_one_word_answers(split)
        if not closed_labels(task) and not any(example.options for example in task.examples)
    ]


def with_repeated_answers() -> list[Task]:
    """For the probe `replaced`, which has next to no answerable query on open-ended tasks."""
    return list(filter(outputs_mostly_repeat, _with_one_word_answers("test")))


def _with_one_word_answers(split: Split) -> list[Task]:
    tasks = styleicl.read_tasks("builtin:en", split=split)
    return [task for task in tasks if all(len(e.output.split()) == 1 for e in task.examples)]


def one_pass_of(recipe: str) -> str:
    return f"paper-{recipe}-one-pass"
