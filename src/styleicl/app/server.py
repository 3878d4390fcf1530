"""The page's files, and what it may ask for. A table is known by a random key, never by a path."""

import json
import mimetypes
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from styleicl.app import editing, grid, guessing
from styleicl.app.download import filled_copy, saved_rule
from styleicl.app.edits import UserEdit
from styleicl.app.guard import NO_TELEMETRY, Guard
from styleicl.app.job import Job
from styleicl.app.library import Library
from styleicl.app.messages import gathered_warnings, message_of
from styleicl.app.storage import DataFolder
from styleicl.app.style_notes import OFFERED, SENTENCES
from styleicl.app.summary import summary_of
from styleicl.app.trial import Comparison, Trial
from styleicl.errors import InputError
from styleicl.models.backends.factory import BUILTIN_MODELS
from styleicl.settings.app import AppSettings
from styleicl.styles.probes import PROBES

MAX_MEGABYTES = 100
TRIALS_KEPT = 20
SECONDS_TO_STOP = 5
# Windows takes these from its registry, where other programs change them.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


class Step(BaseModel):
    id: str
    edit: Annotated[UserEdit, Field(discriminator="kind")]


class Rows(BaseModel):
    numbers: list[int]
    column: str = ""
    whole: bool = False


class Filling(BaseModel):
    columns: list[str]
    predictor: Literal["auto", "rule"] = "auto"


def create_app(model: str, settings: AppSettings, data: DataFolder, guard: Guard) -> FastAPI:
    library, trials = Library(data), dict[str, tuple[Job, dict[str, Any]]]()
    offer = guessing.Offer([*dict.fromkeys([model, *BUILTIN_MODELS])], settings.for_models())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        jobs = [*library.jobs(), *(job for job, _ in trials.values())]
        for job in jobs:
            job.cancel()
        for job in jobs:
            job.join(SECONDS_TO_STOP)

    app = FastAPI(openapi_url=None, lifespan=lifespan, telemetry=NO_TELEMETRY)
    app.middleware("http")(guard)
    for kind, status in ((InputError, 400), (Exception, 500)):
        app.add_exception_handler(kind, lambda _, e, s=status: _json({"error": message_of(e)}, s))

    @app.get(f"/{data.secret}/api/options")
    def options() -> Response:
        styles = [{"name": n, "probe": n in PROBES, "sentence": SENTENCES[n]} for n in OFFERED]
        kept = {"limit": MAX_MEGABYTES, "folder": str(data.tables)}
        return _json({"models": offer.models, "styles": styles} | kept)

    app.include_router(_table_routes(library, offer), prefix=f"/{data.secret}/api/tables")
    trial_routes = _trial_routes(Comparison(settings), offer, trials)
    app.include_router(trial_routes, prefix=f"/{data.secret}/api/trials")
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    app.mount(f"/{data.secret}", files)
    return app


def _table_routes(library: Library, offer: guessing.Offer) -> APIRouter:
    router = APIRouter()

    @router.get("")
    def recent() -> Response:
        return _json(library.data.recent())

    @router.post("")
    async def upload(request: Request, name: str, sheet: str = "", encoding: str = "") -> Response:
        folder = library.data.new_table()
        try:
            await _receive(request, folder.file("original", name), name)
            await run_in_threadpool(library.add, folder, name, sheet, encoding)
        except BaseException:
            folder.delete()
            raise
        return _json({"key": folder.key})

    @router.post("/{key}/delete")
    def delete(key: str) -> Response:
        library.delete(key)
        return _json({})

    @router.get("/{key}")
    def summary(key: str, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            return _json(summary_of(document))

    @router.post("/{key}/order")
    def order(key: str, view: grid.View, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            return _json(grid.row_numbers(document, view))

    @router.post("/{key}/rows")
    def rows(key: str, asked: Rows, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            return _json(grid.cells_of(document, asked.numbers, whole=asked.whole))

    @router.post("/{key}/edits")
    def edit(key: str, step: Step, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            changed = editing.make(document, step.id, step.edit)
            return _json(summary_of(document) | {"changed": changed})

    @router.post("/{key}/suggestions")
    def suggest(key: str, asked: Rows, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            suggesting = guessing.suggesting(document, asked.column, asked.numbers, offer)
        return _json(suggesting())

    @router.post("/{key}/fill")
    def fill(key: str, asked: Filling, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            guessing.start(document, asked.columns, asked.predictor, offer)
            return _json(summary_of(document))

    @router.post("/{key}/cancel")
    def cancel(key: str, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            if document.job:
                document.job.cancel()
            return _json(summary_of(document))

    @router.post("/{key}/references")
    async def add_reference(request: Request, key: str, name: str) -> Response:
        folder, stem = library.data.table(key), f"reference-{secrets.token_hex(8)}"
        try:
            await _receive(request, folder.file(stem, name), name)
            await run_in_threadpool(guessing.reference_in, folder.path, stem, name)
        except BaseException:
            folder.file(stem, name).unlink(missing_ok=True)
            raise
        return _json([stem, name])

    @router.get("/{key}/rules/{column}/{to}")
    def rule(key: str, column: str, to: str, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            return Response(saved_rule(document, column, to), media_type="application/octet-stream")

    @router.get("/{key}/file")
    def download(key: str, sheet: str = "") -> Response:
        with library.opened(key, sheet) as document:
            return Response(filled_copy(document), media_type="application/octet-stream")

    return router


def _trial_routes(
    comparison: Comparison, offer: guessing.Offer, trials: dict[str, tuple[Job, dict[str, Any]]]
) -> APIRouter:
    router = APIRouter()

    @router.post("")
    def ask(trial: Trial) -> Response:
        outcome: dict[str, Any] = {}

        def work(job: Job) -> None:
            with job.using_models(), gathered_warnings() as warnings:
                found = comparison.ask(trial, offer.model(trial.model), job.report)
            outcome.update(found, warnings=warnings)

        trial.episodes()  # a gap in the form is named without waiting for a model
        trials[key := secrets.token_hex(16)] = Job(work), outcome
        for older in list(trials)[:-TRIALS_KEPT]:
            trials.pop(older)[0].cancel()
        return _json({"key": key})

    @router.post("/{key}")
    def watch(key: str, cancel: Annotated[bool, Body(embed=True)] = False) -> Response:
        if key not in trials:
            raise InputError("styleicl has been restarted since you asked. Ask again.")
        job, outcome = trials[key]
        if cancel:
            job.cancel()
        return _json({"job": job.state(), "outcome": outcome})

    return router


async def _receive(request: Request, path: Path, name: str) -> None:
    path.touch(0o600)
    with path.open("wb") as file:
        async for chunk in request.stream():
            file.write(chunk)
            if file.tell() > MAX_MEGABYTES * 10**6:
                raise InputError(f"{name} is over {MAX_MEGABYTES} MB. Use `styleicl fill` for it.")
        file.flush()
        os.fsync(file.fileno())


def _json(content: Any, status: int = 200) -> Response:
    """In ASCII, since a cell may hold half of a character."""
    return Response(json.dumps(content), status, media_type="application/json")
