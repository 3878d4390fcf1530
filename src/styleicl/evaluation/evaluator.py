"""An evaluation: one set of questions, put to any number of models."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any

from styleicl.console import is_main_process
from styleicl.episodes.demonstrations import PairedTask
from styleicl.evaluation.diagnosis import warnings_about
from styleicl.evaluation.inference import answer_all
from styleicl.evaluation.overflow import answered_within_context
from styleicl.evaluation.partial_credit import load_measures
from styleicl.evaluation.questions import draw_questions, evaluation_tasks, token_unit
from styleicl.evaluation.requests import Instance, build_instances, label_of, templates
from styleicl.evaluation.samples import Sample, score_instance
from styleicl.evaluation.scores import ModelResults, Scorer
from styleicl.models.hardware import Processes, default_batch_size
from styleicl.models.interface import Answer, Backend, Request
from styleicl.models.suitability import unwritable_examples
from styleicl.runs.folder import versions
from styleicl.runs.store import open_store
from styleicl.settings.commands import EvalSettings
from styleicl.styles.probes import was_trained_on
from styleicl.styles.style import Styler
from styleicl.tasks.overlap import partly_seen
from styleicl.tasks.task import Task, tasks_hash


class Evaluator:
    """Making one checks that the models can be asked, without loading their weights."""

    def __init__(
        self,
        tasks: Sequence[Task],
        backends: Sequence[Backend],
        settings: EvalSettings,
        everything: Sequence[Task] = (),
        *,
        released_draw: bool = False,
    ) -> None:
        self.tasks = evaluation_tasks(tasks, everything, settings)
        shown = [task.shown for task in self.tasks if isinstance(task, PairedTask)]
        self.tasks_hash = tasks_hash(self.tasks + shown)
        self.settings = settings
        self._measures = load_measures(settings.metrics)
        self._hardware = backends[0].hardware()
        for backend in backends:
            unwritable_examples(backend, self.tasks, then="They stay in, and most will be missed.")
        tokenizers = [backend.tokens for backend in backends]
        self.token_unit = token_unit(tokenizers, settings.token_unit)
        known = [tokens for tokens in tokenizers if tokens]
        styler = Styler(settings.symbol_pool(for_test=True), known, self.token_unit)
        self.questions = draw_questions(self.tasks, settings, styler, released_draw=released_draw)

    def instances(self, backend: Backend) -> list[Instance]:
        return build_instances(self.questions, backend, self.settings)

    def run(
        self,
        model: ModelResults,
        backend: Backend,
        instances: Sequence[Instance],
        folder: Path,
        seed: int | None = None,
    ) -> None:
        """Add a model's samples to its results. Answers are kept in `folder`, and found again."""
        name = "".join(letter if letter.isalnum() else "-" for letter in backend.fingerprint())
        path, processes = folder / "answers" / f"{name}.sqlite", Processes(self.settings)
        path.parent.mkdir(parents=True, exist_ok=True)
        model.code_path = backend.code_path()
        device = (backend.hardware() or {}).get("device")
        note = f" ({model.code_path} path)" if model.code_path else ""
        with open_store(path, keep=True) if is_main_process() else nullcontext() as store:
            ask = partial(
                answer_all,
                load=cache(backend.load),
                store=store,
                processes=processes,
                batch_size=self.settings.batch_size or default_batch_size(device),
                description=f"Evaluating {model.label}{note}",
            )
            instances, answers = answered_within_context(instances, ask, self.settings)
        several = len(self.settings.draws) > 1
        for instance, sample in zip(instances, self.scored(instances, answers), strict=True):
            key = instance.question.seed if several else seed
            model.samples_by_seed.setdefault(key, []).append(sample)
        asked = templates(self.settings)
        model.template = ", ".join(backend.template(each).name for each in asked)
        model.template_note = backend.template_note(asked[0])
        model.trained_styles = backend.prompt_format.get("styles")
        model.seen_tasks.update(partly_seen(self.tasks, backend.trained_pairs()))

    def scored(
        self, instances: Sequence[Instance], answers: Mapping[Request, Answer]
    ) -> list[Sample]:
        return [score_instance(each, answers, self._measures) for each in instances]

    def results(
        self, evaluated: Sequence[ModelResults], settings: dict[str, Any]
    ) -> dict[str, Any]:
        def described(model: ModelResults) -> dict[str, Any]:
            run = {sample.probe for sample in model.samples}
            styles = model.trained_styles
            return model.fields | {
                "template": model.template,
                "code_path": model.code_path,
                "seen_probes": styles and [p.name for p in probes if was_trained_on(p, styles)],
                "not_applicable": [probe.name for probe in probes if probe.name not in run],
                "seen_tasks": sorted(model.seen_tasks),
                "warnings": [*filter(None, [model.template_note]), *warnings_about(model.samples)],
            }

        probes = self.settings.probes
        return {
            **Scorer(evaluated, several_seeds=len(self.settings.draws) > 1).figures(),
            "models": [described(model) for model in evaluated],
            "probes": [
                {"name": p.name, "alias": p.alias, "kind": p.kind, "description": p.description}
                for p in probes
            ],
            "metrics": [metric.name for metric in self.settings.metrics],
            "seeds": list(self.settings.draws),
            "templates": list(map(label_of, self.settings.template)),
            "token_unit": self.token_unit,
            "tasks": {
                "count": len(self.tasks),
                "families": len({task.group for task in self.tasks}),
                "hash": self.tasks_hash,
            },
            "settings": settings,
            "hardware": self._hardware,
            "versions": versions(),
        }
