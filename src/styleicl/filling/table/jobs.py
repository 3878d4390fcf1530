"""One output column's work: its examples, its check, and answers that outlive an interruption."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from functools import cached_property

from styleicl.errors import InputError
from styleicl.filling.cascade import Cascade
from styleicl.filling.check import Check
from styleicl.filling.loading import Models
from styleicl.filling.plan import Plan, for_rows, plan_for, with_lookup, with_reference, with_rule
from styleicl.filling.predictors.lookup.reference import Reference
from styleicl.filling.predictors.model.constraints import outputs_repeat
from styleicl.filling.progress import Progress, stage
from styleicl.filling.table.columns import OutputColumn
from styleicl.filling.table.replay import Replay
from styleicl.migrations.runs import ReleasedFill
from styleicl.runs.store import Store
from styleicl.settings.commands import FillerSettings
from styleicl.tables.table import Table
from styleicl.tasks.task import tasks_hash

# These change the speed, not the answers.
_FREE_TO_CHANGE = {"batch_size", "device", "concurrency", "timeout", "retries"}
_ROWS_A_REPORT = 5000


class Job:
    """Only a model's answers are stored. A rule's take less time to work out again."""

    def __init__(
        self,
        column: OutputColumn,
        more: Table | None,
        models: Models,
        settings: FillerSettings,
        progress: Progress | None,
        key: str = "",
        *,
        loaded: Plan | None = None,
        reference: Reference | None = None,
    ) -> None:
        self.column, self._models, self._settings = column, models, settings
        self._progress, self._key = progress, key
        if loaded:
            plan = with_reference(loaded, reference) if reference else loaded
            plan = for_rows(plan, column.inputs_to_fill())
        else:
            plan = self._fit(more, reference)
        self.cascade = Cascade(plan, models, progress)
        self._ruled = Replay(self._apply_rule())
        self.labelled = bool(plan.settings.labels) or outputs_repeat(plan.task.examples)

    def _fit(self, more: Table | None, reference: Reference | None) -> Plan:
        column, settings = self.column, self._settings
        examples = column.all_examples(more)
        if not (examples or settings.instruction or settings.labels):
            raise InputError(
                f"{(more or column.table).name}: there are no examples, as no row has both an "
                f"input and its {column.name!r}. "
                "Type the answer in a few rows first, or give --examples, "
                "--labels or an --instruction."
            )
        plan, rows = plan_for(examples, settings), column.inputs_to_fill()
        if reference:
            return with_lookup(plan, reference, rows)
        return with_rule(plan, rows, self._progress)

    @cached_property
    def needs_model(self) -> bool:
        return any(found is None for _, found in self._ruled)

    def _apply_rule(self) -> Iterator[tuple[str, tuple[str | None, float, str] | None]]:
        """Each input to fill, with its answer if that takes no model."""
        for number, text in enumerate(self.column.inputs_to_fill()):
            if self._progress is not None and not number % _ROWS_A_REPORT:
                self._progress("Applying the rule", number, 0)
            found = self.cascade.without_model(text)
            yield text, (found.output, found.confidence, found.note) if found else None

    def check(self) -> Check:
        """Of the predictors that the rows need."""
        if self.needs_model:
            return self.cascade.check(beyond_the_rule=True)
        if self.cascade.plan.rule and next(iter(self._ruled), None):
            return self.cascade.check(beyond_the_rule=False)
        return self.cascade.check()

    def fingerprint(self) -> list[object]:
        """Equal for two jobs that would give the same answers."""
        choice = self.cascade.choice
        return [
            self._key,
            tasks_hash([self.cascade.plan.task]),
            self.cascade.plan.settings.model_dump(mode="json", exclude=_FREE_TO_CHANGE),
            choice.chosen.name,
            choice.model and self._models.fingerprint(),
        ]

    def continues(self, released: ReleasedFill) -> bool:
        settings = self._settings.model_dump(mode="json")
        return (
            released.settings.items() <= settings.items()
            and released.examples == tasks_hash([self.cascade.plan.task])
            and released.model == self._models.backend.fingerprint()
        )

    def predict_missing(self, store: Store) -> None:
        def unsure() -> Iterator[str]:
            return (text for text, found in self._ruled if found is None)

        stored = Counter(store.get(self._key + text) is not None for text in unsure())
        total = stored.total()
        with stage(
            self._progress, "Filling", total=total, unit="rows", done=stored[True]
        ) as report:
            # A resumed job forms the same batches as an unbroken one, and so rounds the same way.
            batch: dict[str, None] = {}
            for number, text in enumerate(unsure(), 1):
                if store.get(self._key + text) is None:
                    batch[text] = None
                if len(batch) == self._settings.batch_size or number == total:
                    found = map(astuple, self.cascade.predict(list(batch)))
                    store.add(zip([self._key + text for text in batch], found, strict=True))
                    batch.clear()
                    report(max(number, stored[True]))

    def answers(self, store: Store) -> Iterator[tuple[str, str | None, float, str]]:
        """For each row to fill: its input, answer, confidence and note."""
        for text, found in self._ruled:
            output, confidence, note = found or store.get(self._key + text)
            yield text, output, confidence, note


def fingerprint_of(jobs: Sequence[Job]) -> str:
    return json.dumps([job.fingerprint() for job in jobs])
