"""An evaluation: one set of questions, put to any number of models."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from styleicl.evaluation.answering import answer_all
from styleicl.evaluation.questions import draw_questions, evaluation_tasks, token_unit
from styleicl.evaluation.samples import Posed, mark, pose
from styleicl.evaluation.scores import Entrant, Scorer
from styleicl.journal import Journal
from styleicl.models.hardware import Processes, choose_device, choose_dtype
from styleicl.models.loading import load_model
from styleicl.models.source import ModelSource
from styleicl.models.suitability import unwritable_examples
from styleicl.runs import versions
from styleicl.settings import EvalSettings
from styleicl.styles.style import Styler
from styleicl.tasks.overlap import partly_seen
from styleicl.tasks.task import Task, tasks_hash


class Exam:
    """Making one checks that the models can be asked, without loading their weights."""

    def __init__(
        self, tasks: Sequence[Task], sources: Sequence[ModelSource], settings: EvalSettings
    ) -> None:
        self.tasks = evaluation_tasks(tasks, settings)
        self.settings = settings
        self.device = choose_device(settings)
        for source in sources:
            unwritable_examples(source, self.tasks, then="They stay in, and most will be missed.")
        tokenizers = [source.tokens for source in sources]
        self.token_unit = token_unit(tokenizers, settings.token_unit)
        styler = Styler(settings.symbol_pool(for_test=True), tokenizers, self.token_unit)
        self.questions = draw_questions(self.tasks, settings, styler, settings.seed)

    def pose(self, source: ModelSource) -> list[Posed]:
        return pose(self.questions, source, source.template(self.settings.template))

    def sit(
        self,
        entrant: Entrant,
        source: ModelSource,
        posed: Sequence[Posed],
        folder: Path,
        seed: int | None = None,
    ) -> None:
        """Add a model's samples to the entrant. Answers are kept in `folder`, and found again."""
        name = "".join(letter if letter.isalnum() else "-" for letter in source.fingerprint())
        answers = answer_all(
            (each.request for each in posed),
            lambda: load_model(source, self.settings),
            Journal(folder / "answers" / f"{name}.jsonl"),
            Processes(self.settings),
            batch_size=self.settings.batch_size,
            description=f"Evaluating {entrant.label}",
        )
        entrant.samples_by_seed[seed] = mark(posed, answers)
        entrant.seen_tasks.update(partly_seen(self.tasks, source.trained_pairs()))

    def results(self, entrants: Sequence[Entrant], settings: dict[str, Any]) -> dict[str, Any]:
        def described(entrant: Entrant) -> dict[str, Any]:
            run = {sample.probe for sample in entrant.samples}
            return entrant.fields | {
                "not_applicable": [probe for probe in self.settings.probes if probe not in run],
                "seen_tasks": sorted(entrant.seen_tasks),
            }

        return {
            **Scorer(entrants).figures(),
            "models": [described(entrant) for entrant in entrants],
            "token_unit": self.token_unit,
            "tasks": {
                "count": len(self.tasks),
                "families": len({task.group for task in self.tasks}),
                "hash": tasks_hash(self.tasks),
            },
            "settings": settings,
            "hardware": {
                "device": self.device.type,
                "dtype": str(choose_dtype(self.settings, training=False)).removeprefix("torch."),
            },
            "versions": versions(),
        }
