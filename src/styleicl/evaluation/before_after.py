"""Scoring a tuned model beside the one that it started from, so that harm does not go unseen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from styleicl.console import count, log
from styleicl.episodes.demonstrations import PairedTask
from styleicl.episodes.general import general_tasks
from styleicl.evaluation.inference import answer_all
from styleicl.evaluation.questions import draw_questions
from styleicl.evaluation.requests import Instance, build_instances, templates
from styleicl.evaluation.samples import Sample, score_instance
from styleicl.evaluation.scores import ModelResults, Scorer
from styleicl.models.hardware import Processes, default_batch_size
from styleicl.models.interface import Backend
from styleicl.models.suitability import suited_tasks
from styleicl.settings.commands import EvalSettings, TrainSettings
from styleicl.styles.style import Styler
from styleicl.tasks.splits import Splits, spread_over_families
from styleicl.tasks.task import Task

Change = Mapping[str, Any]  # `tasks`, `n`, `before`, `after`, `difference` and its interval

SHOTS = 4
MOST_TASKS = 50
QUERIES = 250  # in each set, where its tasks have as many rows
HARMLESS_DROP = 3.0  # points
FEWEST_LOST = 5  # answers; a bootstrap over a handful of rows is too sure of itself


def scores_before_and_after(
    start: Backend, tuned: Backend, splits: Splits, training: TrainSettings
) -> list[Change]:
    """On what training held out, and on built-in validation tasks. Both get the same prompts."""
    settings = EvalSettings(
        template=(training.template,) if training.template else (),
        device=training.device,
        escape_line_breaks=True,  # as in training
    )
    asked = dict(_questions(start, splits, settings, min(SHOTS, max(training.train_shots))))
    before, after = (_samples(backend, asked, settings) for backend in (start, tuned))
    return [_change(name, before[name], after[name]) for name in asked]


def is_clearly_worse(change: Change) -> bool:
    drop = -change["difference"]
    lost = round(drop * change["n"] / 100)
    return bool(drop > HARMLESS_DROP and change["ci_high"] < 0 and lost >= FEWEST_LOST)


def described(change: Change) -> str:
    return (
        f"{change['tasks']} ({count(change['n'], 'query')}): "
        "{before:.1f} before, {after:.1f} after, {difference:+.1f} "
        "(95% interval {ci_low:+.1f} to {ci_high:+.1f})"
    ).format_map(change)


def _questions(
    backend: Backend, splits: Splits, settings: EvalSettings, shots: int
) -> Iterator[tuple[str, list[Instance]]]:
    built_in = general_tasks(splits.train, "validation", None)
    names = {task.name for task in built_in}
    rows: list[Task] = [task for task in splits.validation if isinstance(task, PairedTask)]
    own = [t for t in splits.validation if not isinstance(t, PairedTask) and t.name not in names]
    general = suited_tasks(built_in, backend, backend.template(templates(settings)[0]))
    if not general:
        log.warning("%s can write none of the built-in tasks, so they are left out.", backend.name)
    styler = Styler(settings.symbol_pool(for_test=True), list(filter(None, [backend.tokens])))
    for name, probe, tasks in (
        ("your held-out rows", "original", rows),
        ("your held-out tasks", "original", own),
        ("other tasks", "original", general),
        ("other tasks, styled", "both-sides", general),
    ):
        if tasks := spread_over_families(tasks, MOST_TASKS):
            options = {"probes": probe, "shots": shots, "queries_per_task": QUERIES // len(tasks)}
            questions = draw_questions(tasks, EvalSettings.parse(options), styler)
            yield name, build_instances(questions, backend, settings)


def _samples(
    backend: Backend, asked: Mapping[str, Sequence[Instance]], settings: EvalSettings
) -> dict[str, list[Sample]]:
    answers = answer_all(
        (instance.request for instances in asked.values() for instance in instances),
        *(backend.load, None, Processes(settings)),
        batch_size=default_batch_size((backend.hardware() or {}).get("device")),
        description=f"Scoring {backend.name}",
    )
    return {name: [score_instance(i, answers, {}) for i in each] for name, each in asked.items()}


def _change(name: str, before: list[Sample], after: list[Sample]) -> Change:
    models = [ModelResults("before", {}, {None: before}), ModelResults("after", {}, {None: after})]
    figures = Scorer(models).figures()
    (difference,) = figures["differences"]
    return {
        "tasks": name,
        "n": len(before),
        **{score["label"]: score["exact_match"] for score in figures["scores"]},
        **{key: difference[key] for key in ("difference", "ci_low", "ci_high")},
    }
