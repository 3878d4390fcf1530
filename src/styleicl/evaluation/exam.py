"""An evaluation: one set of questions, put to any number of models."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from styleicl.evaluation.answering import answer_all
from styleicl.evaluation.posing import Posed, pose
from styleicl.evaluation.questions import draw_questions, evaluation_tasks, token_unit
from styleicl.evaluation.samples import mark
from styleicl.evaluation.scores import Entrant, Scorer
from styleicl.journal import Journal
from styleicl.models.hardware import Processes, choose_device, choose_dtype
from styleicl.models.loading import Source, load_model
from styleicl.models.suitability import unwritable_examples
from styleicl.runs import versions
from styleicl.settings.commands import EvalSettings
from styleicl.styles.probes import was_trained_on
from styleicl.styles.style import Styler
from styleicl.tasks.overlap import partly_seen
from styleicl.tasks.task import Task, tasks_hash


class Exam:
    """Making one checks that the models can be asked, without loading their weights."""

    def __init__(
        self, tasks: Sequence[Task], sources: Sequence[Source], settings: EvalSettings
    ) -> None:
        self.tasks = evaluation_tasks(tasks, settings)
        self.settings = settings
        self.device = choose_device(settings)
        for source in sources:
            unwritable_examples(source, self.tasks, then="They stay in, and most will be missed.")
        tokenizers = [source.tokens for source in sources]
        self.token_unit = token_unit(tokenizers, settings.token_unit)
        known = [tokens for tokens in tokenizers if tokens]
        styler = Styler(settings.symbol_pool(for_test=True), known, self.token_unit)
        self.questions = draw_questions(self.tasks, settings, styler, settings.seed)

    def pose(self, source: Source) -> list[Posed]:
        template = source.template(self.settings.template)
        return pose(self.questions, source, template, self.settings.scoring)

    def sit(
        self,
        entrant: Entrant,
        source: Source,
        posed: Sequence[Posed],
        folder: Path,
        seed: int | None = None,
    ) -> None:
        """Add a model's samples to the entrant. Answers are kept in `folder`, and found again."""
        name = "".join(letter if letter.isalnum() else "-" for letter in source.fingerprint())
        answers = answer_all(
            (request for each in posed for request in each.requests),
            lambda: load_model(source, self.settings),
            Journal(folder / "answers" / f"{name}.jsonl"),
            Processes(self.settings),
            batch_size=self.settings.batch_size,
            description=f"Evaluating {entrant.label}",
        )
        entrant.samples_by_seed[seed] = [mark(each, answers) for each in posed]
        entrant.template = source.template(self.settings.template).name
        entrant.trained_styles = source.prompt_format.get("styles")
        entrant.seen_tasks.update(partly_seen(self.tasks, source.trained_pairs()))

    def results(self, entrants: Sequence[Entrant], settings: dict[str, Any]) -> dict[str, Any]:
        def described(entrant: Entrant) -> dict[str, Any]:
            run = {sample.probe for sample in entrant.samples}
            styles = entrant.trained_styles
            return entrant.fields | {
                "template": entrant.template,
                "seen_probes": styles and [p.name for p in probes if was_trained_on(p, styles)],
                "not_applicable": [probe.name for probe in probes if probe.name not in run],
                "seen_tasks": sorted(entrant.seen_tasks),
            }

        probes = self.settings.probes
        return {
            **Scorer(entrants).figures(),
            "models": [described(entrant) for entrant in entrants],
            "probes": [
                {"name": p.name, "alias": p.alias, "kind": p.kind, "description": p.description}
                for p in probes
            ],
            "token_unit": self.token_unit,
            "tasks": {
                "count": len(self.tasks),
                "families": len({task.group for task in self.tasks}),
                "hash": tasks_hash(self.tasks),
            },
            "settings": settings,
            "hardware": None
            if self.settings.base_url
            else {
                "device": self.device.type,
                "dtype": str(choose_dtype(self.settings, training=False)).removeprefix("torch."),
            },
            "versions": versions(),
        }
