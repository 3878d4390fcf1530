"""Checking the user's edits before they are kept, and setting a new table up."""

from contextlib import suppress
from typing import Any

from styleicl.app import edits
from styleicl.app.document import Document
from styleicl.app.journal import FIRST_STEP
from styleicl.errors import InputError
from styleicl.filling.table.columns import OutputColumn, find_columns
from styleicl.filling.table.outline import data_rows
from styleicl.settings.commands import FillSettings
from styleicl.tables.limits import MAX_CELL_CHARACTERS

MAX_NAME_CHARACTERS = 200
MOST_ANSWERS = 50  # that someone has typed before opening the file


def set_up(document: Document) -> None:
    """A column of the file is open to changes from the start only if it is waiting for answers."""
    if not document.rows:
        raise InputError(f"{document.name} has no rows below its header. Add some.")
    if not document.journal.revision:
        for column in _waiting_columns(document) or ["new"]:
            added = edits.Configure(kind="configure", column=column, setup=edits.Setup())
            document.record(FIRST_STEP, _configuring(document, added))


def make(document: Document, step: str, edit: edits.UserEdit) -> tuple[str, int] | None:
    """Returns a cell that an undo has changed. An edit that is sent twice is made once."""
    changed = None
    if document.journal.has(step):
        return None
    match edit:
        case edits.Configure():
            edit = _configuring(document, edit)
        case edits.Type():
            _check_typing(document, edit)
        case edits.Reread():
            reading = edits.changed(document.reading, edit.reading)
            if not sum(1 for _ in document.open(document.path, reading).rows()):
                raise InputError(f"Read in that way, {document.name} has no rows.")
        case edits.Undo():
            changed = _first_cell(document.journal.edits_to_turn(edit))
    if document.job and isinstance(edit, edits.Reread | edits.Undo | edits.Remove):
        document.job.cancel()
    document.record(step, edit)
    return changed


def _waiting_columns(document: Document) -> list[str]:
    """Those that `fill` has filled before, or one that is begun, or else the last empty one."""
    table = document.edited(document.rows)
    found: list[str] = []
    with suppress(InputError):
        for column in find_columns(table, FillSettings.parse({"check": True}), None):
            if column.guesses.exist or _is_begun(column):
                found.append(column.name)
    empty = [name for name in table.columns if all(row.is_empty(name) for row in document.rows)]
    return [str(table.columns.index(name)) for name in found or empty[-1:]]


def _is_begun(column: OutputColumn) -> bool:
    """A column with many cells, or with a stray gap, is more likely the user's source."""
    gaps = [row.is_empty(column.name) for row in data_rows(column.table)]
    answers = gaps.count(False)
    begun = 2 * answers <= len(gaps) or not any(gaps[:answers])
    return begun and answers <= MOST_ANSWERS and sum(gaps) > 1


def _configuring(document: Document, edit: edits.Configure) -> edits.Configure:
    """With a name and the command's choice of inputs, where the column is not yet a target."""
    names, changes = document.names(), edit.setup.model_dump(exclude_unset=True)
    is_own = edit.column.isdecimal()
    if is_own and (edit.column not in names or "name" in changes):
        raise InputError("Only a new column can be renamed.")
    others = [name for column, name in names.items() if column != edit.column]
    if "name" in changes:
        changes["name"] = _checked_name(changes["name"], others)
    if edit.column not in document.targets:
        if not is_own:
            numbered = (f"answer {number}" for number in range(2, len(names) + 3))
            changes.setdefault("name", next(n for n in ["answer", *numbered] if n not in others))
        changes.setdefault("inputs", _likely_inputs(document, edit.column, changes))
    return edit.model_copy(update={"setup": edits.Setup(**changes)})


def _checked_name(name: str, taken: list[str]) -> str:
    if not (name := " ".join(name.split())) or len(name) > MAX_NAME_CHARACTERS:
        raise InputError(f"Give the column a name of 1 to {MAX_NAME_CHARACTERS} characters.")
    if name in taken:
        raise InputError(f"There is a column {name!r} already. Choose another name.")
    return name


def _likely_inputs(document: Document, column: str, changes: dict[str, Any]) -> list[str]:
    names = document.names()
    table = document.edited(document.rows)
    outputs = [changes.get("name") or names[column]]
    table.columns = tuple(dict.fromkeys([*table.columns, *outputs]))
    outputs += [name for other, name in names.items() if not other.isdecimal()]
    with suppress(InputError):
        settings = FillSettings.parse({"output_column": outputs, "check": True})
        inputs = find_columns(table, settings, None)[0].inputs
        return [other for other, name in names.items() if name in inputs]
    return []


def _check_typing(document: Document, edit: edits.Type) -> None:
    for column, cells in edit.cells.items():
        document.target(column)
        for number, text in cells.items():
            if len(text) > MAX_CELL_CHARACTERS:
                raise InputError(
                    f"The answer in row {number} is over the limit of "
                    f"{MAX_CELL_CHARACTERS:,} characters. Shorten it."
                )


def _first_cell(turned: list[edits.Edit]) -> tuple[str, int] | None:
    typed = (edit.cells for edit in turned if isinstance(edit, edits.Type))
    return next(((column, n) for cells in typed for column in cells for n in cells[column]), None)
