"""The kept tables, of which the last few that were asked for stay in memory."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import is_zipfile

from styleicl.app.document import Document
from styleicl.app.editing import set_up
from styleicl.app.job import Job
from styleicl.app.messages import naming
from styleicl.app.storage import DataFolder, TableFolder
from styleicl.tables.opening import open_table

KEPT_IN_MEMORY = 4


class Library:
    def __init__(self, data: DataFolder) -> None:
        self.data = data
        self._documents: dict[tuple[str, str], Document] = {}  # the latest last
        self._lock = threading.Lock()

    def add(self, folder: TableFolder, name: str, sheet: str, encoding: str) -> None:
        """Once its file has arrived."""
        with naming(path := folder.file("original", name), name):
            if is_zipfile(path):  # edits are kept under the sheet's own name, however it was found
                from styleicl.tables.workbook.reader import WorkbookTable

                if isinstance(table := open_table(path, sheet=sheet or None), WorkbookTable):
                    sheet = table.title
            about = {"name": name, "sheet": sheet, "encoding": encoding}
            set_up(document := Document(folder, about, sheet))
        folder.describe(**about, rows=len(document.rows))
        with self._lock:
            self._remember(document)

    @contextmanager
    def opened(self, key: str, sheet: str) -> Iterator[Document]:
        about = (folder := self.data.table(key)).about()
        sheet = sheet or about["sheet"]
        with naming(folder.file("original", about["name"]), about["name"]):
            with self._lock:
                if not (document := self._documents.get((key, sheet))):
                    set_up(document := Document(folder, about, sheet))
                self._remember(document)
            with document.lock:
                document.refresh()
                yield document

    def delete(self, key: str) -> None:
        with self._lock:
            for place in [place for place in self._documents if place[0] == key]:
                if job := self._documents.pop(place).job:
                    job.cancel()
            self.data.table(key).delete()

    def jobs(self) -> list[Job]:
        return [document.job for document in self._documents.values() if document.job]

    def _remember(self, document: Document) -> None:
        self._documents.pop(place := (document.folder.key, document.sheet), None)
        self._documents[place] = document
        for older, kept in list(self._documents.items())[:-KEPT_IN_MEMORY]:
            if not (kept.job and kept.job.running):
                del self._documents[older]
