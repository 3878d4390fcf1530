"""Whether a model's tokenizer can write the tasks, checked before any work."""

from collections import Counter
from collections.abc import Sequence

from styleicl.console import count, first_few, log
from styleicl.episodes.episode import plain_episode
from styleicl.errors import InputError
from styleicl.models.interface import Backend
from styleicl.prompts.templates import PromptFormat, escape
from styleicl.tasks.task import Example, Task

ROOM_FOR_SYMBOL = 16  # tokens
_REMEDY = (
    "A model with a byte-level tokenizer, such as HuggingFaceTB/SmolLM2-135M, writes any text."
)


def unwritable_examples(backend: Backend, tasks: Sequence[Task], then: str) -> set[Example]:
    """The examples that the tokenizer would damage. Warns of a few, and refuses a majority."""
    damaged = _damaged_texts(backend, tasks)
    affected = [
        (task, example)
        for task in tasks
        for example in task.examples
        if example.input in damaged or example.output in damaged
    ]
    if not affected:
        return set()
    total = sum(len(task.examples) for task in tasks)
    by_task = Counter(task.name for task, _ in affected)
    first = affected[0][1]
    finding = (
        f"The tokenizer of {backend.name} cannot write {len(affected):,} of {count(total, 'row')}, "
        f"such as {(first.input if first.input in damaged else first.output)[:40]!r}, in "
        f"{first_few((f'{name} ({rows})' for name, rows in by_task.most_common()), limit=3)}."
    )
    if len(affected) > total / 2:
        raise InputError(f"{finding} {_REMEDY}")
    log.warning("%s %s %s", finding, then, _REMEDY)
    return {example for _, example in affected}


def suited_tasks(tasks: Sequence[Task], backend: Backend, template: PromptFormat) -> list[Task]:
    """Those that the model can write, and read an episode of. For tasks that no user chose."""
    damaged = _damaged_texts(backend, tasks)

    def suits(task: Task) -> bool:
        if any(e.input in damaged or e.output in damaged for e in task.examples):
            return False
        *_, shown, query = sorted(task.examples, key=lambda e: len(e.input) + len(e.output))
        prompt = template.prompt(plain_episode(task, [shown], query)) + query.output
        return backend.fits(prompt, ROOM_FOR_SYMBOL)

    return list(filter(suits, tasks))


def _damaged_texts(backend: Backend, tasks: Sequence[Task]) -> set[str]:
    texts = list({text for task in tasks for e in task.examples for text in (e.input, e.output)})
    writable = backend.can_write([escape(text) for text in texts])
    return {text for text, fine in zip(texts, writable, strict=True) if not fine}
