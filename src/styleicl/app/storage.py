"""The user's data folder: the secret of the page's address, and a folder for each table."""

import json
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from styleicl.errors import InputError
from styleicl.runs.atomic import atomic_path
from styleicl.tables.opening import TABLE_SUFFIXES

PRIVATE = 0o700


class TableFolder:
    """The file as it was given, how it was first read, and its journal."""

    def __init__(self, path: Path) -> None:
        self.path, self.key = path, path.name
        self.journal = path / "edits.sqlite"
        self._about = path / "about.json"  # written last, so a folder without it is no table yet

    def file(self, stem: str, name: str) -> Path:
        """Where a file is kept. Of the name that the user gave it, only a known suffix is used."""
        suffix = PurePath(name).suffix.lower()
        return self.path / f"{stem}{suffix if suffix in TABLE_SUFFIXES else ''}"

    def about(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._about.read_bytes()))
        except FileNotFoundError:
            raise InputError("This table has been deleted.") from None

    def describe(self, **about: Any) -> None:
        with atomic_path(self._about) as temporary:
            temporary.write_text(json.dumps(about))

    def delete(self) -> None:
        self._about.unlink(missing_ok=True)
        shutil.rmtree(self.path)


class DataFolder:
    """Only its owner can look inside."""

    def __init__(self, path: Path) -> None:
        self.tables = path / "tables"
        try:
            path.mkdir(PRIVATE, parents=True, exist_ok=True)
            self.tables.mkdir(PRIVATE, exist_ok=True)
            self.secret = _secret_in(path / "secret")
        except OSError as error:
            raise InputError(
                f"Tables cannot be kept in {path}: {error.strerror}. Choose another --data-dir."
            ) from None

    def new_table(self) -> TableFolder:
        (path := self.tables / secrets.token_hex(16)).mkdir(PRIVATE)
        return TableFolder(path)

    def table(self, key: str) -> TableFolder:
        if not (re.fullmatch("[0-9a-f]{32}", key) and (self.tables / key).is_dir()):
            raise InputError("There is no such table. It may have been deleted.")
        return TableFolder(self.tables / key)

    def recent(self) -> list[dict[str, Any]]:
        found = []
        for path in self.tables.iterdir():
            with suppress(InputError, OSError, ValueError):  # one bad folder must not hide the rest
                folder = self.table(path.name)
                changed = folder.journal.stat().st_mtime
                found.append(folder.about() | {"key": folder.key, "changed": changed})
        return sorted(found, key=lambda table: -table["changed"])


def _secret_in(path: Path) -> str:
    if not path.exists():
        with suppress(FileExistsError), atomic_path(path, overwrite=False) as temporary:
            temporary.touch(0o600)
            temporary.write_text(secrets.token_urlsafe(16))
    if not re.fullmatch(r"[\w-]{22}", secret := path.read_text()):
        raise InputError(f"{path} is damaged. Delete it, which gives the page a new address.")
    return secret
