"""`fill`: from a table with a few answers to a copy with all of them."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from styleicl.commands.pipes import is_pipe, piped_in, piped_out
from styleicl.console import log
from styleicl.errors import InputError
from styleicl.filling.loading import Models
from styleicl.filling.predictors.lookup.reference import Reference
from styleicl.filling.progress import Progress
from styleicl.filling.saving.codec import readable
from styleicl.filling.saving.files import load_plans, save_plans
from styleicl.filling.table.columns import OutputColumn, announce, find_columns
from styleicl.filling.table.jobs import Job, fingerprint_of
from styleicl.filling.table.opening import open_given
from styleicl.filling.table.plans import columns_for, saved_plan, with_counters
from styleicl.filling.table.readings import as_the_examples_mean
from styleicl.filling.table.report import passes, report_of
from styleicl.filling.table.result import FillResult, Tally
from styleicl.filling.table.writing import AnswerWriter
from styleicl.migrations.runs import released_fill
from styleicl.models.backends.factory import AnyModel
from styleicl.runs.store import Store, open_store
from styleicl.settings.commands import DEFAULT_FILL_MODEL, FillerSettings, FillSettings
from styleicl.settings.options import FillOptions
from styleicl.tables.frames import FrameTable, is_frame
from styleicl.tables.table import Table
from styleicl.tables.writing import check_destination, check_side_file, write_side_file


def fill(
    table: str | os.PathLike[str] | Any,
    output: str | os.PathLike[str] | None = None,
    *,
    model: AnyModel = DEFAULT_FILL_MODEL,
    tokenizer: Any = None,
    examples: str | os.PathLike[str] | Any = None,
    lookup: str | os.PathLike[str] | Any = None,
    progress: Progress | None = None,
    **options: Unpack[FillOptions],
) -> FillResult:
    """Fill a column's empty cells like its other cells, in a copy of a file or of a DataFrame.

    A file's copy is written to `output`, and a job that was interrupted resumes. A pandas or Polars
    DataFrame's copy is the result's `.table`. `examples` is another table with typed rows, and
    `lookup` a reference table that holds the answers. `"-"` is standard input or output.
    `progress(stage, done, total)` replaces the progress bars, and may raise to stop the job; its
    `total` is 0 where that is unknown. `options` are those of `styleicl fill`, such as
    `output_column`, `predictor` and `min_confidence`.
    """
    settings = FillSettings.parse(options)
    if settings.load and examples is not None:
        raise InputError("A loaded plan learns nothing. Give --load or --examples, not both.")
    with ExitStack() as stack:
        if piped := is_pipe(table):
            table, output = stack.enter_context(piped_in()), output or "-"
        opened = open_given(table, settings, settings.sheet)
        opened.name = "Standard input" if piped else opened.name
        more, reference = (
            None if given is None else open_given(given, settings) for given in (examples, lookup)
        )
        if is_pipe(output) and not is_frame(table):
            output = stack.enter_context(piped_out())
        read = [each.path for each in (opened, more, reference) if each and hasattr(each, "path")]
        read += [settings.load.expanduser()] if settings.load else []
        saved, report = _side_files(settings, read, output)
        path = None if settings.check else _destination(opened, output, settings, read)
        store = stack.enter_context(_store_for(path))
        jobs, fingerprint = _jobs(
            opened, more, reference, model, tokenizer, settings, store, progress
        )
        result = _run(jobs, fingerprint, more, path, settings, store, progress)
        passed = passes(result, settings.fail_under, loaded=bool(settings.load))
        result = replace(result, passed=passed)
        if saved:
            save_plans(saved, [saved_plan(job) for job in jobs], read)
        if report:
            write_side_file(report, readable(report_of(result, settings.fail_under)) + "\n", read)
        return result


def _jobs(
    table: Table,
    more: Table | None,
    lookup: Table | None,
    model: AnyModel,
    tokenizer: Any,
    settings: FillSettings,
    store: Store,
    progress: Progress | None,
) -> tuple[list[Job], str | None]:
    """One for each output column, and the fingerprint of a released job that they continue."""
    fields = FillerSettings.model_fields
    predicting = FillerSettings.parse({name: getattr(settings, name) for name in fields})
    plans = load_plans(settings.load, predicting, settings.output_column) if settings.load else []
    if plans:
        announce(columns := columns_for(table, plans, settings.input_column))
    else:
        columns = find_columns(table, settings, more)
        if lookup and not (settings.input_column or more):
            columns = with_counters(columns, lookup)
        announce(columns)
        columns = [as_the_examples_mean(column, more, settings) for column in columns]
        if not lookup and (job := _released_job(store, columns, more, model, predicting, progress)):
            return [job], store.earlier_fingerprint()
    models = Models(model, predicting, tokenizer)
    reference = Reference.of(lookup) if lookup else None
    jobs = []
    for place, column in enumerate(columns):
        key, plan = f"{place}\t" if place else "", plans[place].plan if plans else None
        given = column, more, models, predicting, progress, key
        jobs.append(Job(*given, loaded=plan, reference=reference))
    return jobs, None


def _run(
    jobs: Sequence[Job],
    fingerprint: str | None,
    more: Table | None,
    path: Path | None,
    settings: FillSettings,
    store: Store,
    progress: Progress | None,
) -> FillResult:
    opened = jobs[0].column.table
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


def _side_files(
    settings: FillSettings, read: Sequence[Path], output: str | os.PathLike[str] | None
) -> tuple[Path | None, Path | None]:
    """Where the plan and the report go."""
    taken = [*read, *([Path(output).expanduser()] if output else [])]
    saved, report = (path and path.expanduser() for path in (settings.save, settings.report))
    for path, flag in ((saved, "--save"), (report, "--report")):
        if is_pipe(path):
            raise InputError(f"{flag} takes the name of a file. Only --output may be -.")
        if path:
            check_side_file(path, flag, taken, overwrite=settings.overwrite)
            taken.append(path)
    return saved, report


def _destination(
    table: Table,
    output: str | os.PathLike[str] | None,
    settings: FillSettings,
    read: Sequence[Path],
) -> Path | None:
    if isinstance(table, FrameTable):
        if output is not None:
            raise InputError("A DataFrame's copy is the result's .table. Leave `output` out.")
        return None
    if output is None:
        raise InputError("Give --output, the file to write, or --check to stop after the check.")
    path = Path(output).expanduser()
    check_destination(table, path, read)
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
