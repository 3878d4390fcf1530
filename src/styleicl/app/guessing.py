"""The job of `fill`, run on a sheet as it has been edited: for suggestions, and to fill it."""

import secrets
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from styleicl.app import edits
from styleicl.app.document import Document
from styleicl.app.job import Job
from styleicl.app.messages import gathered_warnings, naming
from styleicl.app.storage import TableFolder
from styleicl.errors import InputError
from styleicl.filling.check import MISSES_SHOWN
from styleicl.filling.inputs import cells_of
from styleicl.filling.loading import Models
from styleicl.filling.plan import allows, plan_for
from styleicl.filling.predictors.interface import Prediction
from styleicl.filling.predictors.lookup.reference import Reference
from styleicl.filling.predictors.rule import RulePredictor
from styleicl.filling.progress import Progress
from styleicl.filling.saving.files import SavedPlan, save_plans
from styleicl.filling.table import jobs
from styleicl.filling.table.columns import UNSAVED, OutputColumn, output_column
from styleicl.filling.table.readings import as_the_examples_mean
from styleicl.filling.table.result import FilledRow, FillResult, Tally
from styleicl.settings.commands import FillerSettings
from styleicl.settings.groups import ModelSettings
from styleicl.tables.opening import open_table
from styleicl.tables.table import Row

MOST_ANSWERS = 200  # to suggest from; with more, a rule is too slow to learn after each
SAMPLE_ROWS = 300
RULE_BATCH = 5000
FIRST_MODEL_BATCH = 8  # so that there is soon something to see

Answers = list[tuple[Row, Prediction]]


@dataclass(frozen=True)
class Offer:
    """The models that the page may name, the default first, and the options of the command."""

    models: list[str]
    settings: ModelSettings

    def model(self, wanted: str) -> str:
        return wanted if wanted in self.models else self.models[0]


@dataclass(frozen=True)
class _Order:
    """A column to fill as it stood at one moment, so that the user can type on meanwhile."""

    column: OutputColumn
    model: str
    settings: FillerSettings
    folder: TableFolder
    reference: tuple[str, str] | None

    @classmethod
    def of(
        cls, document: Document, key: str, rows: Sequence[Row], predictor: str, offer: Offer
    ) -> "_Order":
        setup, names = document.target(key).setup, document.names()
        if not (inputs := [name for each, name in names.items() if each in setup.inputs]):
            raise InputError(f"Tick at least one column to read {names[key]!r} from.")
        options = {"instruction": setup.instruction.strip() or None, "labels": setup.labels}
        settings = FillerSettings.parse(
            offer.settings.model_dump() | options | {"predictor": predictor}
        )
        column = output_column(document.edited(rows, key), names[key], inputs)
        return cls(column, offer.model(setup.model), settings, document.folder, setup.reference)

    def job(self, progress: Progress) -> jobs.Job:
        described = self.settings.instruction or self.settings.labels
        if not (described or self.column.example_rows()):
            raise InputError(
                f"There are no examples for {self.column.name!r}. Type the answer in a few rows "
                "first, or give “Labels” or an “Instruction”."
            )
        column = as_the_examples_mean(self.column, None, self.settings)
        models = Models(self.model, self.settings)
        reference = reference_in(self.folder.path, *self.reference) if self.reference else None
        return jobs.Job(column, None, models, self.settings, progress, reference=reference)

    def suggester(self) -> tuple[OutputColumn, str | None, Callable[[str], str | None]]:
        """The rule's words and its answers. A check would learn it up to ten more times."""
        if self.reference:
            job = self.job(lambda *_: None)
            return job.column, job.cascade.describe(), lambda text: job.cascade.guess(text).output
        column = as_the_examples_mean(self.column, None, self.settings)
        plan = plan_for(list(column.examples()), self.settings)
        allowed, rows = partial(allows, plan.settings), list(column.inputs_to_fill())
        rule = RulePredictor(plan.task.examples, plan.columns, allowed, None, rows).rule

        def answer(text: str) -> str | None:
            cells = cells_of(text, plan.columns)
            answers = rule.apply(cells) if rule and cells and text else []
            return answers[0] if answers and allowed(answers[0]) else None

        return column, rule.describe() if rule else None, answer


@lru_cache(maxsize=2)
def reference_in(folder: Path, stem: str, name: str) -> Reference:
    with naming(path := TableFolder(folder).file(stem, name), name):
        return replace(Reference.of(open_table(path)), name=name)


def suggesting(
    document: Document, key: str, numbers: Iterable[int], offer: Offer
) -> Callable[[], dict[str, Any] | None]:
    """Takes what it needs from the document now. The slow part then needs no lock."""
    typed = {n for n, text in document.target(key).typed.items() if text.strip()}
    answered = typed | _answered_in_file(document, key)
    if not 0 < len(answered) <= MOST_ANSWERS or document.target(key).guesses:
        return lambda: None
    sample = document.rows[:: len(document.rows) // SAMPLE_ROWS + 1]
    studied = document.rows_numbered(answered | {row.number for row in sample})
    order = _Order.of(document, key, studied, "rule", offer)
    asked = document.edited(document.rows_numbered(numbers), key)
    memory, revision = document.memory, document.journal.revision

    def suggest() -> dict[str, Any] | None:
        if (learned := memory.get(("rule", key), (None,)))[0] != revision:
            try:
                learned = memory["rule", key] = revision, *order.suggester()
            except InputError:  # Fill will name it
                return None
        _, column, words, answer = learned
        # One answer suggests nothing, but learning from it loads what the second will need.
        rows = filter(column.is_open, asked.rows() if words and len(answered) > 1 else ())
        cells = {row.number: answer(column.input_of(row)) for row in rows}
        return {"rule": words, "cells": cells} if any(cells.values()) else None

    return suggest


def _answered_in_file(document: Document, key: str) -> set[int]:
    if (place := ("answered", name := document.names()[key])) not in document.memory:
        origin = document.in_file(name).guesses.origin
        rows = document.rows if name in document.table.columns else ()
        numbers = (row.number for row in rows if origin(row) in ("typed", "correction"))
        document.memory[place] = set(islice(numbers, MOST_ANSWERS + 1))
    return set(document.memory[place])


def start(document: Document, keys: Sequence[str], predictor: str, offer: Offer) -> None:
    """One column after another, so that each can read the guesses of those before it."""
    if document.job and document.job.running:
        raise InputError("The table is being filled. Wait for that, or cancel it.")
    step = secrets.token_hex(16)

    def work(job: Job) -> None:
        def record(edit: edits.Edit) -> None:
            with document.lock:
                job.stop_if_cancelled()
                document.record(step, edit)

        for key in keys:
            job.report("Reading the examples", 0, 0)
            with document.lock:
                order = _Order.of(document, key, document.rows, predictor, offer)
            with naming(document.path, document.name):
                _fill(order, key, record, job)

    document.job = Job(work)


def _fill(order: _Order, key: str, record: Callable[[edits.Edit], None], job: Job) -> None:
    name, answers = order.column.name, Answers()
    with gathered_warnings() as warnings:
        filling = order.job(job.report)
        with closing(_batches(filling, job)) as batches:  # which may hold the models' turn
            for batch in filter(None, batches):
                if not answers:
                    record(edits.Report(kind="report", column=key, findings=None))
                cells = {row.number: (it.output, round(it.confidence, 2)) for row, it in batch}
                record(edits.Guess(kind="guess", column=key, cells=cells))
                answers += batch
        if not answers:
            raise InputError(f"There is nothing to fill, as every row has its {name!r}.")
        tally = Tally({name: filling.check()}, {name: filling.labelled})
        for row, found in answers:
            text, output = filling.column.input_of(row), found.output or ""
            about = FilledRow(found.confidence, f"row {row.number}", text, output, name, row.number)
            if found.output is None:
                tally.left_empty(about, found.note)
            else:
                tally.filled(about)
        plan = order.folder.path / f"plan-{secrets.token_hex(8)}.json"
        save_plans(plan, [SavedPlan(filling.cascade.checked_plan(), name, filling.column.as_shown)])
        findings = _findings(tally.result()) | {"warnings": warnings, "plan": plan.name}
    record(edits.Report(kind="report", column=key, findings=findings))


def _batches(filling: jobs.Job, job: Job) -> Generator[Answers, None, None]:
    """The answers as they come: first all that take no model."""
    rows = list(filter(filling.column.is_open, filling.column.table.rows()))
    unsure: dict[str, list[Row]] = {}
    for start in range(0, len(rows), RULE_BATCH):
        job.report("Applying the rule", start, len(rows))
        batch = []
        for row in rows[start : start + RULE_BATCH]:
            if found := _without_model(filling, row):
                batch.append((row, found))
            else:
                unsure.setdefault(filling.column.input_of(row), []).append(row)
        yield batch
    filling.needs_model = bool(texts := list(unsure))
    if not texts:
        return
    job.report("Loading the model", 0, 0)
    with job.using_models():
        filling.check()
        done, most = 0, filling.cascade.plan.settings.batch_size
        while some := texts[done : done + min(max(done, FIRST_MODEL_BATCH), most)]:
            job.report("Filling", done, len(texts))
            answers = zip(some, filling.cascade.predict(some), strict=True)
            yield [(row, found) for text, found in answers for row in unsure[text]]
            done += len(some)


def _without_model(filling: jobs.Job, row: Row) -> Prediction | None:
    if filling.column.lacks_result(row):
        return Prediction(None, note=f"the input is {UNSAVED}")
    return filling.cascade.without_model(filling.column.input_of(row))


def _findings(result: FillResult) -> dict[str, Any]:
    check = result.check
    return {
        "filled": result.filled,
        "empty": result.left_empty,
        "next": [row.number for row in result.type_next],
        "rule": check.rule,
        "predictor": check.predictor,
        "asked": check.asked,
        "right": check.right,
        "interval": list(check.interval),
        "good": check.good_enough,
        "missed": [asdict(miss) for miss in check.missed[:MISSES_SHOWN]],
    }
