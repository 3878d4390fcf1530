"""`fill`: from a table with a few answers to a copy with all of them."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Unpack

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.filling.loading import Models
from styleicl.filling.progress import Progress
from styleicl.filling.table.columns import OutputColumn, announce, find_columns
from styleicl.filling.table.jobs import Job, fingerprint_of
from styleicl.filling.table.readings import as_the_examples_mean
from styleicl.filling.table.result import FillResult, Tally
from styleicl.filling.table.writing import AnswerWriter
from styleicl.models.backends.factory import AnyModel
from styleicl.runs.migrations import released_fill
from styleicl.runs.store import Store, open_store
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings, FillSettings
from styleicl.settings.options import FillOptions
from styleicl.tables.frames import FrameTable, is_frame
from styleicl.tables.opening import open_table
from styleicl.tables.table import Table
from styleicl.tables.writing import check_destination


def fill(
    table: str | os.PathLike[str] | Any,
    output: str | os.PathLike[str] | None = None,
    *,
    model: AnyModel = DEFAULT_FILL_MODEL,
    tokenizer: Any = None,
    examples: str | os.PathLike[str] | Any = None,
    progress: Progress | None = None,
    **options: Unpack[FillOptions],
) -> FillResult:
    """Fill a column's empty cells like its other cells, in a copy of a file or of a DataFrame.

    A file's copy is written to `output`, and a job that was interrupted resumes. A pandas or Polars
    DataFrame's copy is the result's `.table`. `examples` is another table with typed rows.
    `progress(stage, done, total)` replaces the progress bars, and may raise to stop the job; its
    `total` is 0 where that is unknown. `options` are those of `styleicl fill`, such as
    `output_column`, `predictor` and `min_confidence`.
    """
    settings = FillSettings.parse(options)
    opened = _open(table, settings, settings.sheet)
    more = None if examples is None else _open(examples, settings, None)
    columns = find_columns(opened, settings, more)
    announce(columns)
    path = None if settings.check else _destination(opened, output, settings, more)
    columns = [as_the_examples_mean(column, more, settings) for column in columns]
    fields = FillerSettings.model_fields
    predicting = FillerSettings.parse({name: getattr(settings, name) for name in fields})

    with _store_for(path) as store:
        if job := _released_job(store, columns, more, model, predicting, progress):
            jobs, fingerprint = [job], store.earlier_fingerprint()
        else:
            models, fingerprint = Models(model, predicting, tokenizer), None
            jobs = [
                Job(column, more, models, predicting, progress, f"{place}\t" if place else "")
                for place, column in enumerate(columns)
            ]
        checks = {job.column.name: job.check() for job in jobs}
        tally = Tally(checks, {job.column.name: job.labelled for job in jobs})
        if settings.check:
            return tally.result()
        for name, check in checks.items():
            heading = f"For {name!r}:\n" if len(checks) > 1 else ""
            findings, _, advice = str(check).rpartition("\n")
            if check.good_enough or check.skipped:
                log.info("%s%s", heading, check)
            else:
                if findings or heading:
                    log.info("%s", (heading + findings).rstrip())
                log.warning("%s", advice)

        if unfinished := [job for job in jobs if job.needs_model]:
            store.begin(fingerprint or fingerprint_of(unfinished))
        for job in unfinished:
            job.predict_missing(store)
        writer = AnswerWriter(jobs, store, settings, tally, progress, more)
        if isinstance(opened, FrameTable):
            return tally.result(writer.to_frame(opened))
        assert path
        writer.to_file(opened, path)
        return tally.result()


def _open(given: Any, settings: FillSettings, sheet: str | None) -> Table:
    if is_frame(given):
        return FrameTable(given)
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"Give a file's path, or a pandas or Polars DataFrame, not {given!r:.40}.")
    return open_table(
        Path(given).expanduser(),
        sheet=sheet,
        encoding=settings.encoding,
        header=settings.header,
        expected=[*settings.input_column, *settings.output_column],
    )


def _destination(
    table: Table, output: str | os.PathLike[str] | None, settings: FillSettings, more: Table | None
) -> Path | None:
    if isinstance(table, FrameTable):
        if output is not None:
            raise InputError("A DataFrame's copy is the result's .table. Leave `output` out.")
        return None
    if output is None:
        raise InputError("Give --output, the file to write, or --check to stop after the check.")
    path = Path(output).expanduser()
    check_destination(table, path, [more.path] if hasattr(more, "path") and more else [])
    if path.exists() and not settings.overwrite:
        raise InputError(f"{path} exists already. Change --output, or pass --overwrite.")
    return path


@contextmanager
def _store_for(path: Path | None) -> Iterator[Store]:
    """Hidden beside the copy. Where no file is written, there is nothing to resume."""
    if path:
        hidden = path.with_name(f".{path.name}.styleicl")
        hidden.touch(0o600)  # it holds the rows' text
        with open_store(hidden, keep=False) as store:
            yield store
    else:
        with tempfile.TemporaryDirectory() as at, open_store(Path(at, "work"), keep=False) as store:
            yield store


def _released_job(
    store: Store,
    columns: Sequence[OutputColumn],
    more: Table | None,
    model: AnyModel,
    settings: FillerSettings,
    progress: Progress | None,
) -> Job | None:
    """A job that version 0.1 began is finished as it was begun, by its language model."""
    released = released_fill(store.earlier_fingerprint())
    as_then = settings.predictor in ("auto", "model") and not (
        settings.pattern or settings.base_url
    )
    if not (released and as_then and len(columns) == 1 and isinstance(model, str | os.PathLike)):
        return None
    if model == DEFAULT_FILL_MODEL:
        model = released.default_model or model
    settings = settings.model_copy(update={"predictor": "model"})
    job = Job(columns[0], more, Models(model, settings), settings, progress)
    return job if job.continues(released) else None
