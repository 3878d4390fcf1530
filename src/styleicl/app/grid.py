"""Which rows the grid lists, and their cells. The browser holds only those that are in sight."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel

from styleicl.app.document import Document
from styleicl.tables.table import Row

SHOWN_CHARACTERS = 300  # of a cell that cannot be changed


class Cell(NamedTuple):
    text: str
    kind: Literal["file", "fixed", "typed", "guess", "dropped", "doubtful", "empty"] = "file"
    confidence: float | None = None


class View(BaseModel):
    column: str = ""
    order: Literal["file", "unsure", "sure"] = "file"
    show: Literal["all", "below", "next", "typed", "empty"] = "all"
    below: float = 1
    search: str = ""


def shown_columns(document: Document) -> dict[str, str]:
    """Confidences are shown beside their guesses, and not as columns."""
    names = document.names()
    added = [document.in_file(names[c]).guesses for c in document.targets if c in names]
    marks = {name for guesses in added for name in (guesses.confidence, guesses.record)}
    return {c: name for c, name in names.items() if c in document.targets or name not in marks}


def row_numbers(document: Document, view: View) -> list[int]:
    """The page keeps this list while the user types, so no row moves as it is corrected."""
    rows: Iterable[Row] = document.rows
    if wanted := view.search.strip().casefold():
        readers = [reader(document, column) for column in shown_columns(document)]
        rows = [r for r in rows if any(wanted in read(r).text.casefold() for read in readers)]
    if view.column not in document.targets or (view.order, view.show) == ("file", "all"):
        return [row.number for row in rows]
    read = reader(document, view.column)
    cells = {row.number: read(row) for row in rows}
    worth_typing = (document.targets[view.column].findings or {}).get("next", ())

    def is_shown(number: int) -> bool:
        _, kind, confidence = cells[number]
        match view.show:
            case "below":
                return confidence is not None and confidence < view.below
            case "next":
                return number in worth_typing
            case "empty":
                return kind in ("empty", "dropped")
        return view.show in ("all", kind)

    def rank(number: int) -> float:
        """Rows with no confidence come last, whichever way the guesses are sorted."""
        confidence = cells[number].confidence
        return 2 if confidence is None else -confidence if view.order == "sure" else confidence

    shown = list(filter(is_shown, cells))
    return shown if view.order == "file" else sorted(shown, key=rank)


def cells_of(
    document: Document, numbers: Iterable[int], *, whole: bool
) -> dict[int, dict[str, Cell]]:
    def fitted(cell: Cell) -> Cell:
        if whole or cell.kind != "file" or len(cell.text) <= SHOWN_CHARACTERS:
            return cell
        return Cell(cell.text[:SHOWN_CHARACTERS] + "…")

    readers = {column: reader(document, column) for column in shown_columns(document)}
    rows = document.rows_numbered(numbers)
    return {row.number: {c: fitted(read(row)) for c, read in readers.items()} for row in rows}


def reader(document: Document, column: str) -> Callable[[Row], Cell]:
    name = document.names()[column]
    if not (target := document.targets.get(column)):
        return lambda row: Cell(row[name])
    in_file = document.in_file(name)

    def guessed(output: str | None, confidence: float | None) -> Cell:
        if output is None or confidence is None:
            return Cell(output or "", "guess" if output else "empty", confidence)
        kept = confidence >= target.setup.min_confidence
        return Cell(output, "guess" if kept else "dropped", round(confidence, 2))

    def read(row: Row) -> Cell:
        if name in row.derived or not in_file.is_data(row):
            return Cell(row[name], "fixed")
        if row.number in target.guesses:
            return guessed(*target.guesses[row.number])
        if (typed := target.typed.get(row.number)) is not None:
            return Cell(typed, "typed" if typed.strip() else "empty")
        match in_file.guesses.origin(row):
            case "empty":
                return Cell("", "empty")
            case "guess":
                return guessed(row[name], in_file.guesses.confidence_of(row))
            case "doubtful":
                return Cell(row[name], "doubtful")
        return Cell(row[name], "typed")

    return read
