"""An output folder: its lock, its settings, and the rule for a folder that exists already.

A new or empty folder starts a run. A folder with the same command and settings resumes. Anything
else is refused, and `overwrite` deletes only what an earlier run wrote.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from styleicl.console import first_few, is_main_process
from styleicl.errors import InputError
from styleicl.migrations.runs import UNRECORDED, released_files
from styleicl.runs.atomic import atomic_path
from styleicl.runs.clearing import delete, named_like_outputs, trainers_folders
from styleicl.runs.ledger import LEDGER, Ledger, record, recording
from styleicl.runs.privacy import closed_to, restrict

FORMAT = 1
RECORD = "run.json"
_LOCK = ".lock"
_BOOKKEEPING = (RECORD, _LOCK, LEDGER)
_TRAINING = ("train", "pretrain")


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def record(self) -> dict[str, Any]:
        return read_document(self.folder / RECORD)

    def update(self, **fields: Any) -> None:
        if is_main_process():
            write_document(self.folder / RECORD, self.record | fields)


@contextmanager
def open_run(
    folder: Path,
    command: str,
    settings: Mapping[str, Any],
    *,
    overwrite: bool = False,
    may_grow: Collection[str] = (),
    models: Collection[str] = (),
    inputs: object = (),
) -> Iterator[Run]:
    """Hold the folder for a run that reads `models`, and keep it as private as its `inputs`.

    The lists named in `may_grow` can gain items between calls.
    """
    _refuse_own_models(folder, models)
    if not is_main_process():
        yield Run(folder)
        return
    _refuse_other_files(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(
            f"{folder} is in use by another process. Wait for it, or choose another --output-dir."
        ) from None
    except OSError as error:
        raise InputError(
            f"Cannot write to {folder}: {error.strerror}. Choose another --output-dir."
        ) from None
    with lock:
        ledger = _ledger(folder)
        now = {"command": command, "settings": json.loads(json.dumps(settings))}
        if overwrite or not _work(ledger):
            _refuse_files_in_the_way(ledger, command)
            delete(_written(ledger), ledger.folder)
            ledger.clear()
        else:
            earlier = read_document(folder / RECORD)
            _refuse_other_run(folder, earlier, now, may_grow)
            now = earlier | now
        private = closed_to(inputs, folder)
        restrict([folder], private)
        with recording(ledger):
            record(*(folder / name for name in _BOOKKEEPING))
            write_document(folder / RECORD, {"versions": versions()} | now)
            try:
                yield Run(folder)
            finally:
                restrict(ledger.files(), private)


def recorded_settings(folder: Path) -> dict[str, Any]:
    """Those of the run that the folder holds, if it holds one."""
    earlier = read_document(folder / RECORD) if (folder / RECORD).is_file() else {}
    return dict(earlier.get("settings", {}))


def versions() -> dict[str, str]:
    return {name: version(name) for name in ("styleicl", "torch", "transformers", "wordfreq")}


def write_text(path: Path, text: str) -> None:
    with atomic_path(path) as partial:
        partial.write_text(text, encoding="utf-8")


def write_document(path: Path, fields: Mapping[str, Any]) -> None:
    write_text(path, json.dumps({"format": FORMAT, **fields}, ensure_ascii=False, indent=1) + "\n")


def read_document(path: Path) -> dict[str, Any]:
    try:
        document: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
        newer = document["format"] > FORMAT
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is damaged or is not styleicl's. Use another folder.") from None
    if newer:
        raise InputError(f"{path} was written by a newer styleicl. Upgrade to read it.")
    return document


def _ledger(folder: Path) -> Ledger:
    ledger = Ledger(folder)
    if (folder / RECORD).is_file() and not (folder / LEDGER).exists():
        ledger.add(released_files(folder, read_document(folder / RECORD).get("command", "")))
    return ledger


def _written(ledger: Ledger) -> list[Path]:
    """All that an earlier run wrote, except what keeps its folder."""
    files = ledger.files()
    runs = [path.parent for path in files if path.name == RECORD]
    trained = [run for run in runs if read_document(run / RECORD).get("command") in _TRAINING]
    kept = [ledger.folder / name for name in _BOOKKEEPING]
    saved = (path for run in trained for path in trainers_folders(run))
    return [*saved, *(path for path in files if path not in kept)]


def _work(ledger: Ledger) -> list[Path]:
    """Empty after a run that failed before its first result, so its settings can be corrected."""
    return [
        path
        for path in _written(ledger)
        if path.name not in (*_BOOKKEEPING, "runs") and (path.is_file() or any(path.iterdir()))
    ]


def _refuse_files_in_the_way(ledger: Ledger, command: str) -> None:
    if found := list(filter(ledger.lacks, named_like_outputs(ledger.folder, command))):
        names = first_few(path.relative_to(ledger.folder) for path in found)
        raise InputError(
            f"{ledger.folder} holds files that its run did not write, under names that this run "
            f"needs ({names}). Nothing was changed. Move them, or choose another --output-dir."
        )


def _refuse_own_models(folder: Path, models: Collection[str]) -> None:
    """Such a run could only start with `overwrite`, which would delete the model first."""
    for model in models:
        path = Path(model).expanduser().resolve()
        if path.exists() and path.is_relative_to(folder.resolve()):
            raise InputError(
                f"The model {model} is inside {folder}. Nothing was changed. "
                "Choose another --output-dir."
            )


def _refuse_other_files(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --output-dir a new or empty folder.")
    if (folder / RECORD).exists():
        read_document(folder / RECORD)
    elif found := sorted(path.name for path in folder.glob("[!.]*")):
        raise InputError(
            f"{folder} holds files that are not from a styleicl run ({first_few(found)}). "
            "Nothing was changed. Give --output-dir a new or empty folder."
        )


def _refuse_other_run(
    folder: Path, earlier: Mapping[str, Any], now: Mapping[str, Any], may_grow: Collection[str]
) -> None:
    if earlier.get("command") != now["command"]:
        cause = f"a run of `styleicl {earlier.get('command')}`"
    else:
        # A setting that the earlier run does not record is newer than that run.
        changes = [
            f"{name} was {json.dumps(old)}, is now {json.dumps(new)}"
            for name, new in now["settings"].items()
            if (old := (UNRECORDED | earlier["settings"]).get(name, new)) != new
            and not (name in may_grow and all(item in new for item in old))
        ]
        if not changes:
            return
        cause = f"a run with other settings ({'; '.join(changes)})"
    raise InputError(
        f"{folder} holds {cause}. Nothing was changed. "
        "Choose another --output-dir, or pass --overwrite to delete that run."
    )
