"""Built-in tasks that stand for all that a model can do besides the user's own tasks."""

from collections.abc import Sequence

from styleicl.tasks.builtin import PREFIX, builtin_tasks
from styleicl.tasks.splits import spread_over_families
from styleicl.tasks.task import Split, Task


def general_tasks(own: Sequence[Task], split: Split, limit: int | None) -> list[Task]:
    """English ones, and Japanese ones too if the user has any. They are spread over families."""
    languages = ["en", "ja"] if any(task.language == "ja" for task in own) else ["en"]
    sets = (builtin_tasks(PREFIX + language) for language in languages)
    return spread_over_families([t for each in sets for t in each if t.split == split], limit)
