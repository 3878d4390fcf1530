"""One page of a table's rows. The browser never holds more, however long the table is."""

from typing import Any, Literal

from styleicl.app.document import Document
from styleicl.filling.table.added import added_columns
from styleicl.tables.table import Row

View = Literal["file", "unsure", "next", "typed"]

PAGE_ROWS = 50
SHOWN_CHARACTERS = 300  # of a cell that is only read


def page_of(document: Document, view: View, search: str, page: int) -> dict[str, Any]:
    positions = _positions(document, view)
    if wanted := search.strip().casefold():
        positions = [at for at in positions if wanted in _text(document, at).casefold()]
    page = max(0, min(page, (len(positions) - 1) // PAGE_ROWS))
    start, column = page * PAGE_ROWS, document.column
    context = [
        n for n in document.table.columns if n not in (column.name, *added_columns(document.table))
    ]
    return {
        "version": document.version,
        "columns": context,
        "output": column.name,
        "page": page,
        "start": start,
        "total": len(positions),
        "rows": [_shown(document, at, context) for at in positions[start : start + PAGE_ROWS]],
    }


def _positions(document: Document, view: View) -> list[int]:
    """Typing does not change the order, so no row moves while it is being corrected."""
    rows, column = document.rows, document.column
    if view == "unsure":
        if column.name not in document.least_sure:
            order = sorted(range(len(rows)), key=lambda at: _rank(document, rows[at]))
            document.least_sure[column.name] = order
        return document.least_sure[column.name]
    if view == "typed":
        return [at for at in range(len(rows)) if _answer(document, at)["kind"] == "typed"]
    if view == "next":
        wanted = [row.input for row in document.result.type_next] if document.result else []
        first: dict[str, int] = {}
        for at, row in enumerate(rows if wanted else ()):
            first.setdefault(column.input_of(row), at)
        return [first[text] for text in wanted if text in first]
    return list(range(len(rows)))


def _rank(document: Document, row: Row) -> float:
    """A row with nothing to read stays empty, and many of them would bury the guesses."""
    sureness = _sureness(document, row)
    return 3 if sureness < 0 and not document.column.input_of(row) else sureness


def _sureness(document: Document, row: Row) -> float:
    """Rows without an answer come before all guesses, and typed ones after them."""
    if not document.column.is_open(row):
        return 2
    confidence = document.column.guesses.confidence_of(row)
    return -1 if confidence is None else round(confidence, 2)


def _answer(document: Document, at: int) -> dict[str, Any]:
    row, column = document.rows[at], document.column
    if (typed := document.typed[column.name].get(at)) is not None:
        return {"answer": typed, "kind": "typed" if typed.strip() else "empty"}
    answer = {"answer": row[column.name]}
    if column.name in row.derived or not column.is_data(row):
        return answer | {"kind": "fixed"}
    if not column.is_open(row):
        return answer | {"kind": "typed"}
    if (confidence := _sureness(document, row)) < 0:
        return answer | {"kind": "empty"}
    return answer | {"kind": "guess", "confidence": confidence}


def _text(document: Document, at: int) -> str:
    row, column = document.rows[at], document.column
    cells = (
        row[name]
        for name in row.values
        if name not in (column.guesses.confidence, column.guesses.record)
    )
    return "\n".join([*cells, document.typed[column.name].get(at, "")])


def _shown(document: Document, at: int, columns: list[str]) -> dict[str, Any]:
    row = document.rows[at]
    texts = (row[name] for name in columns)
    cells = [text[:SHOWN_CHARACTERS] + "…" * (len(text) > SHOWN_CHARACTERS) for text in texts]
    return {"at": at, "number": row.number, "cells": cells, **_answer(document, at)}
