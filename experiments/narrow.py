"""An ordinary fine-tune on one narrow task, with or without some episodes in the mix."""

from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, cast

import styleicl
from styleicl.models.backends.factory import open_transformers
from styleicl.runs.folder import Run, open_run
from styleicl.settings.commands import TrainSettings
from styleicl.tasks.task import Example, Task

TEMPLATE = "Question: {input}\nAnswer: {output}"
SETTINGS = {"max_steps": 150, "batch_size": 16, "eval_steps": 150, "lora": False}
RATES = (5e-5, 3e-4)
MIXED_RATE = max(RATES)  # of the runs with episodes
SHARES = (0.05, 0.2)
ASKED = 400
GROUP = 10
# Up to the 28th, which every month has.
_DAYS = [date(*day) for day in product(range(2010, 2030), range(1, 13), range(1, 29))]
_TERMS = {  # as months and days
    "7 days": (0, 7),
    "10 days": (0, 10),
    "two weeks": (0, 14),
    "a month": (1, 0),
    "2 months": (2, 0),
    "3 months": (3, 0),
    "six months": (6, 0),
    "a year": (12, 0),
    "2 years": (24, 0),
}
_DATE_FORMATS = ("%d %B %Y", "%B %d, %Y", "%d.%m.%Y", "%Y-%m-%d")
_WORDINGS = (
    "An invoice of {} is payable in {}. When is it due?",
    "The order was placed on {}, and ships {} later. On which day?",
    "A trial that starts on {} lasts {}. When does it end?",
)


def due_date(day: date, term: str) -> date:
    months, days = _TERMS[term]
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return day.replace(year, month + 1) + timedelta(days)


def due_dates(count: int) -> list[Example]:
    """No two have the same day and term, so the first ones can be held out."""
    rng = Random("due dates")
    pairs, examples = list(product(_DAYS, _TERMS)), []
    rng.shuffle(pairs)
    for day, term in pairs[:count]:
        question = rng.choice(_WORDINGS).format(day.strftime(rng.choice(_DATE_FORMATS)), term)
        examples.append(Example(question, due_date(day, term).isoformat()))
    return examples


def held_out() -> list[Task]:
    """In groups, since results are tallied by task."""
    examples = tuple(due_dates(ASKED))
    return [
        Task(name=f"due-dates-{start}", examples=examples[start : start + GROUP])
        for start in range(0, ASKED, GROUP)
    ]


def name_of(rate: float, recipe: str = "", share: float = 0) -> str:
    return f"narrow-{rate:.0e}" + (f"-{recipe}-{share:.0%}"[:-1] if share else "")


def mixed_rows(size: int, tasks: list[Task], recipe: str, share: float) -> list[tuple[str, str]]:
    """Prompts and completions. Episodes take the place of some of the task's rows."""
    mixed_in = round(size * share)
    rows = [
        (TEMPLATE.format(input=example.input, output="").rstrip(), f" {example.output}\n")
        for example in due_dates(ASKED + size - mixed_in)[ASKED:]
    ]
    if mixed_in:
        episodes = styleicl.draw_episodes(tasks, recipe=recipe, limit=mixed_in)
        rows += [(episode["prompt"], episode["completion"] + "\n") for episode in episodes]
    Random("mix").shuffle(rows)
    return rows


def train(base: str, *, tasks: list[Task], output_dir: Path, share: float, **options: Any) -> Path:
    from styleicl.models.engine.teacher_forcing import Target
    from styleicl.models.hardware import Processes
    from styleicl.training.export import exporting
    from styleicl.training.loop import TrainingLoop, train_once
    from styleicl.training.network import trainable_network, trained_network

    settings = TrainSettings.parse(options)
    backend = open_transformers(base, settings)
    tokens = backend.tokens

    def fit(run: Run) -> None:
        size = settings.max_steps * settings.batch_size
        targets = [
            Target(tokens.prompt_ids(prompt), tokens.answer_ids(prompt, completion))
            for prompt, completion in mixed_rows(size, tasks, settings.recipe.name, share)
        ]
        last = TrainingLoop(
            training=cast(Any, targets),
            validation=None,
            settings=settings,
            hardware=settings,
            learning_rate=options["learning_rate"],
            seed=settings.seed,
        ).run(trainable_network(backend, settings, {}), run)
        network = trained_network(backend, last, settings)
        with exporting(network, tokens.tokenizer, run.folder / "model"):
            pass

    recorded = settings.recorded() | {"share": share}
    with open_run(output_dir, "train", recorded, overwrite=False, models=[base]) as run:
        return train_once(run, Processes(settings), fit)
