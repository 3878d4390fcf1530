"""Downloads from the Hugging Face hub, and uploads to it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from huggingface_hub import (
    HfApi,
    constants,
    get_hf_file_metadata,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, HFValidationError
from transformers.utils.hub import cached_file

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.models.backends.adapters import ADAPTER_WEIGHTS

_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
_VOCABULARIES = ("tokenizer.json", "tokenizer.model", "spiece.model", "vocab.json", "vocab.txt")
_SECONDS_IF_CACHED = 3  # to wait for the hub, when it could only offer a newer version
_LARGE = 2e9  # bytes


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


def create_repository(name: str) -> str:
    """Its full name. A new repository is private."""
    with _explained(name, "Check the name and the network, and run `hf auth login`."):
        return HfApi().create_repo(name, private=True, exist_ok=True).repo_id


def upload(folder: Path, repository: str, *, without: str) -> None:
    with _explained(repository, f"The model is in {folder}, and the same command tries again."):
        HfApi().upload_folder(repo_id=repository, folder_path=folder, ignore_patterns=[without])
    log.info("Pushed the model to %s.", repository)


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
