"""`fill`: from a table with a few answers to a copy with all of them."""

import heapq
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from styleicl.errors import InputError, count, first_few, log
from styleicl.filling.check import Check
from styleicl.filling.filler import Filler
from styleicl.filling.layout import CONFIDENCE_SUFFIX, Layout, find_layout
from styleicl.filling.store import PredictionStore, open_store
from styleicl.progress import progress_bar
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings, FillSettings
from styleicl.tables.opening import open_table
from styleicl.tables.writers.base import Cells
from styleicl.tables.writing import check_destination, would_lose, write_filled

ROWS_TO_REVIEW = 10


@dataclass(frozen=True, order=True)
class FilledRow:
    confidence: float
    place: str
    input: str
    output: str


@dataclass(frozen=True)
class FillResult:
    check: Check
    filled: int = 0
    left_empty: int = 0
    least_sure: tuple[FilledRow, ...] = ()


def fill(
    table: str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    *,
    model: str | os.PathLike[str] = DEFAULT_FILL_MODEL,
    **options: Any,
) -> FillResult:
    """Write a copy of a table in which one column's empty cells are filled like its other cells.

    `options` are those of `styleicl fill`, such as `input_column`, `instruction` and `labels`.
    Called again after an interruption, it goes on where it stopped.
    """
    settings = FillSettings.parse(options)
    named = [*settings.input_column, *filter(None, [settings.output_column])]
    opened = open_table(
        Path(table).expanduser(),
        sheet=settings.sheet,
        encoding=settings.encoding,
        header=settings.header,
        expected=named,
    )
    layout = find_layout(opened, settings)
    log.info("Filling %r from %s.", layout.output, ", ".join(map(repr, layout.inputs)))

    def load_filler() -> Filler:
        shared = settings.model_dump(include=set(FillerSettings.model_fields))
        return Filler(layout.examples(), model, **shared)

    if settings.check:
        return FillResult(load_filler().check())
    destination = _destination(layout, output, settings)
    with open_store(destination) as store:
        filler = load_filler()
        check = filler.check()
        (log.info if check.good_enough else log.warning)("%s", check)
        store.begin(filler._fingerprint())
        _predict_missing(layout, filler, store, settings.batch_size)
        return _write(layout, store, destination, check, settings)


def _destination(
    layout: Layout, output: str | os.PathLike[str] | None, settings: FillSettings
) -> Path:
    if output is None:
        raise InputError("Give --output, the file to write, or --check to stop after the check.")
    path = Path(output).expanduser()
    check_destination(layout.table, path)
    if path.exists() and not settings.overwrite:
        raise InputError(f"{path} exists already. Change --output, or pass --overwrite.")
    if losses := would_lose(layout.table):
        log.warning("The copy of %s will lack: %s.", layout.table.path, "; ".join(losses))
    return path


def _predict_missing(layout: Layout, filler: Filler, store: PredictionStore, size: int) -> None:
    total = done = 0
    for text in layout.inputs_to_fill():
        total += 1
        done += store.get(text) is not None

    with progress_bar("Filling", total=total, unit="rows", done=done) as bar:
        # A resumed job forms the same batches as an unbroken one, and so rounds the same way.
        batch: dict[str, None] = {}
        for number, text in enumerate(layout.inputs_to_fill(), 1):
            if store.get(text) is None:
                batch[text] = None
            if len(batch) == size or number == total:
                store.add(zip(batch, filler.predict(batch), strict=True))
                batch.clear()
                bar.update(max(0, number - bar.n))


def _write(
    layout: Layout, store: PredictionStore, path: Path, check: Check, settings: FillSettings
) -> FillResult:
    confidence_column = layout.output + CONFIDENCE_SUFFIX
    least_sure: list[FilledRow] = []
    unfilled = defaultdict(list)
    refused: list[int] = []
    filled = 0

    def answers() -> Iterator[Cells | None]:
        nonlocal filled, least_sure
        for row in layout.table.rows():
            text = layout.input_of(row)
            found = store.get(text) if row.is_empty(layout.output) else None
            if found is None or found.output is None:
                if found:
                    unfilled[found.note].append(row.place)
                yield None
                continue
            confidence = round(found.confidence, 2)
            added = {confidence_column: confidence} if settings.confidence else {}
            yield {layout.output: found.output, **added}
            if refused[-1:] != [row.number]:
                filled += 1
                candidate = FilledRow(confidence, row.place, text, found.output)
                least_sure = heapq.nsmallest(ROWS_TO_REVIEW, [*least_sure, candidate])

    added_columns = {confidence_column: float} if settings.confidence else {}
    for note in write_filled(
        layout.table,
        path,
        answers(),
        added_columns=added_columns,
        on_refusal=lambda row: refused.append(row.number),
    ):
        log.warning("%s", note)
    for note, places in unfilled.items():
        log.warning(
            "Left %s empty (%s): %s.", count(len(places), "row"), note, first_few(places, 20)
        )
    left_empty = len(refused) + sum(map(len, unfilled.values()))
    return FillResult(check, filled, left_empty, tuple(least_sure))
