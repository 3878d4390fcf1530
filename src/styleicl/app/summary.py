"""All that the page shows of a table, apart from its rows."""

from typing import Any

from styleicl.app.document import Document
from styleicl.app.grid import shown_columns
from styleicl.app.messages import with_own_name
from styleicl.tables.delimited.reader import DelimitedTable


def summary_of(document: Document) -> dict[str, Any]:
    def column(key: str, name: str) -> dict[str, Any]:
        target = document.targets.get(key)
        return {
            "id": key,
            "name": name,
            "new": not key.isdecimal(),
            "setup": target and target.setup.model_dump(),
            "findings": target and target.findings,
        }

    table, header = document.table, document.reading.header
    warnings = [*document.warnings, *document.notes]
    return {
        "name": document.name,
        "rows": len(document.rows),
        "sheet": document.sheet,
        "sheets": table.sheets,
        "header": header if table.has_header_row or not header else None,
        "encoding": table.file.encoding if isinstance(table, DelimitedTable) else None,
        "revision": document.journal.revision,
        "can_undo": document.journal.can_undo,
        "can_redo": document.journal.can_redo,
        "columns": [column(*each) for each in shown_columns(document).items()],
        "warnings": [with_own_name(text, document.path, document.name) for text in warnings],
        "job": document.job and document.job.state(),
    }
