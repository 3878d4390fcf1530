"""Downloads from the Hugging Face hub, and uploads to it."""

import io
import json
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from huggingface_hub import (
    HfApi,
    constants,
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, HFValidationError
from tqdm import tqdm
from transformers.utils.hub import cached_file

from styleicl.console import log, progress_bar
from styleicl.errors import InputError
from styleicl.models.backends.adapters import ADAPTER_WEIGHTS

_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
_VOCABULARIES = ("tokenizer.json", "tokenizer.model", "spiece.model", "vocab.json", "vocab.txt")
_SECONDS_IF_CACHED = 3  # to wait for the hub, when it could only offer a newer version
_LARGE = 2e9  # bytes
_SECONDS_BETWEEN_REPORTS = 0.2

Progress = Callable[[str, int, int], object]  # told the stage, the bytes so far and all bytes
_listener: ContextVar[Progress | None] = ContextVar("listener", default=None)


def stays_offline(
    name: str, revision: str | None, *, also: Sequence[str] = (), builtin: bool = False
) -> bool:
    """Whether to read a model from the disk alone. If not, a download is announced.

    The hub's client waits a minute or more for each file when a connection stalls, so the hub is
    tried once here. `also` names files that are needed if the model has them.
    """
    if Path(name).is_dir() or constants.HF_HUB_OFFLINE:
        return True
    try:
        cached = _is_cached(name, revision)
    except HFValidationError:
        return False  # loading explains the name
    known = all(try_to_load_from_cache(name, file, revision=revision) for file in also)
    if cached and known and re.fullmatch("[0-9a-f]{40}", revision or ""):
        return True
    seconds = _SECONDS_IF_CACHED if cached else constants.HF_HUB_ETAG_TIMEOUT
    if not _hub_answers(name, revision, seconds):
        if cached:
            log.info("The hub cannot be reached, so the cached copy of %s is used.", name)
        return True
    if not cached:
        _announce_download(name, revision, builtin)
    return False


def stored_file(location: str, revision: str | None, name: str, offline: bool) -> Path | None:
    """A file of a model in a folder or on the hub, if it has one of that name."""
    path = cached_file(
        location,
        name,
        revision=revision,
        local_files_only=offline,
        _raise_exceptions_for_missing_entries=False,
        _raise_exceptions_for_connection_errors=False,
    )
    return Path(path) if path else None


@contextmanager
def reporting_downloads(progress: Progress) -> Iterator[None]:
    """In this block, `progress` hears of downloads in place of a bar. It may raise to stop one."""
    token = _listener.set(progress)
    try:
        yield
    finally:
        _listener.reset(token)


def download_weights(name: str, revision: str | None) -> None:
    """Before transformers would, so that the progress is shown in our way."""
    if whole := stored_file(name, revision, f"{_WEIGHT_FILES[0]}.index.json", offline=False):
        files = sorted(set(json.loads(whole.read_bytes())["weight_map"].values()))
    else:
        files = [_WEIGHT_FILES[0]]
    for file in files:
        with suppress(EntryNotFoundError):  # loading finds another format, or explains
            _download(name, revision, file)


def create_repository(name: str) -> str:
    """Its full name. A new repository is private."""
    with _explained(name, "Check the name and the network, and run `hf auth login`."):
        return HfApi().create_repo(name, private=True, exist_ok=True).repo_id


def upload(folder: Path, repository: str, *, without: str) -> None:
    with _explained(repository, f"The model is in {folder}, and the same command tries again."):
        HfApi().upload_folder(repo_id=repository, folder_path=folder, ignore_patterns=[without])
    log.info("Pushed the model to %s.", repository)


def _download(name: str, revision: str | None, file: str) -> None:
    """In a thread, as the client may call back from native code, where no error gets out."""
    meters: list[tqdm[Any]] = []
    errors: list[Exception] = []
    stop = threading.Event()

    class Meter(tqdm):  # type: ignore[type-arg]
        def __init__(self, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), mininterval=1e9)
            meters.append(self)

        def update(self, n: float | None = 1) -> bool | None:
            if stop.is_set():
                raise InterruptedError
            return super().update(n)

    def fetch() -> None:
        try:
            hf_hub_download(name, file, revision=revision, tqdm_class=Meter)
        except Exception as error:
            errors.append(error)

    (thread := threading.Thread(target=fetch, daemon=True)).start()
    stage, listener, bar = f"Downloading {name}", _listener.get(), None
    with ExitStack() as stack:
        stack.callback(stop.set)
        while thread.is_alive():
            thread.join(_SECONDS_BETWEEN_REPORTS)
            if total := max((int(meter.total or 0) for meter in meters), default=0):
                done = min(total, max(int(meter.n) for meter in meters))
                if listener:
                    listener(stage, done, total)
                    continue
                if bar is None:
                    bar = stack.enter_context(progress_bar(stage, total=total // 10**6, unit="MB"))
                bar.update(done // 10**6 - bar.n)
    if errors:
        raise errors[0]


def _is_cached(name: str, revision: str | None) -> bool:
    def path(file: str) -> Path | None:
        found = try_to_load_from_cache(name, file, revision=revision)
        return Path(found) if isinstance(found, str) else None

    def is_whole(file: str) -> bool:
        if index := path(f"{file}.index.json"):
            return all(map(path, set(json.loads(index.read_bytes())["weight_map"].values())))
        return bool(path(file))

    if not path("config.json"):
        return any(map(path, ADAPTER_WEIGHTS))
    return any(map(is_whole, _WEIGHT_FILES)) and any(map(path, _VOCABULARIES))


def _hub_answers(name: str, revision: str | None, seconds: float) -> bool:
    try:
        get_hf_file_metadata(hf_hub_url(name, "config.json", revision=revision), timeout=seconds)
    except HfHubHTTPError as error:
        return error.response.status_code < 429  # loading explains a wrong name or revision
    except Exception:  # the hub's client passes on those of several libraries
        return False
    return True


def _announce_download(name: str, revision: str | None, builtin: bool) -> None:
    with suppress(Exception):  # a name or network that fails here is explained when it is used
        size = _weights_size(name, revision)
        amount = f" ({size / 1e9:.1f} GB)" if size >= 1e9 else f" ({size / 1e6:,.0f} MB)"
        smaller = " --model builtin:360m is smaller." if builtin and size > _LARGE else ""
        log.info(
            "Will download %s%s to %s.%s",
            *(name, amount if size else "", constants.HF_HUB_CACHE, smaller),
        )


def _weights_size(name: str, revision: str | None) -> int:
    try:
        return get_hf_file_metadata(hf_hub_url(name, _WEIGHT_FILES[0], revision=revision)).size or 0
    except EntryNotFoundError:  # the weights are in several files
        return 0


@contextmanager
def _explained(name: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's client passes on those of several libraries
        raise InputError(
            f"--push-to-hub {name}: {' '.join(str(error).split())} {remedy}"
        ) from error
