"""Writing the files of a finished evaluation."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from styleicl.evaluation.scores import Entrant
from styleicl.files import atomic_path
from styleicl.progress import is_main_process
from styleicl.report.lookup import Results
from styleicl.report.markup import as_latex, as_markdown
from styleicl.report.page import render_page
from styleicl.report.tables import main_tables
from styleicl.runs import FORMAT, write_document, write_text


def publish(folder: Path, results: dict[str, Any], entrants: Sequence[Entrant]) -> dict[str, Any]:
    """Write the samples, the results and the report, and return the results as written."""
    if is_main_process():
        with (
            atomic_path(folder / "samples.jsonl") as path,
            path.open("w", encoding="utf-8") as file,
        ):
            for entrant in entrants:
                for seed, samples in entrant.samples_by_seed.items():
                    whose = entrant.fields | ({} if seed is None else {"seed": seed})
                    for sample in samples:
                        print(json.dumps(whose | vars(sample), ensure_ascii=False), file=file)
        write_document(folder / "results.json", results)
        found = Results(results)
        write_text(folder / "report.html", render_page(found, entrants))
        write_text(folder / "tables.md", as_markdown(main_tables(found)))
        write_text(folder / "tables.tex", as_latex(main_tables(found)))
    return {"format": FORMAT, **results}
