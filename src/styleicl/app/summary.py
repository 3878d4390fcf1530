"""All that the page shows of a table, apart from its rows."""

from typing import Any

from styleicl.app.document import Document, with_own_name
from styleicl.app.job import FillJob
from styleicl.filling.table.added import added_columns


def summary_of(document: Document, job: FillJob | None) -> dict[str, Any]:
    def worded(message: str) -> str:
        return with_own_name(message, document.table.path.parent, document.name)

    running = job is not None and job.is_alive()
    columns, result = document.table.columns, document.result
    ours = added_columns(document.table)
    added = [name for name, cells in document.typed.items() if any(cells.values())]
    return {
        "name": document.name,
        "rows": len(document.rows),
        "version": document.version,
        "columns": [name for name in columns if name not in ours],
        "added": [n for n in dict.fromkeys([*added, document.column.name]) if n not in columns],
        "output": document.column.name,
        "inputs": document.column.inputs,
        "instruction": document.instruction,
        "warnings": [*map(worded, document.warnings)],
        "running": running,
        "progress": job and job.progress,
        "cancelling": job and job.cancelling,
        "cancelled": job and job.cancelled,
        "error": job and job.error and worded(job.error),
        "result": result
        and {
            "column": next(iter(result.checks)),
            "filled": result.filled,
            "empty": result.left_empty,
            "check": str(result.check),
            "good": result.check.good_enough,
            "next": len(result.type_next),
        },
    }
