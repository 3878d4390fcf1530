from pathlib import Path

import pytest

import styleicl
from styleicl.tables import open_table

FAULTS = Path(__file__).parents[2] / "inputs" / "faults"


@pytest.fixture
def by_rule(tmp_path):
    """Fills a file, a sample of that name, or CSV text. Gives the result and the copy's cells."""

    def run(source, **options):
        if isinstance(source, str) and "\n" in source:
            (tmp_path / "in.csv").write_text(source, encoding="utf-8")
            source = tmp_path / "in.csv"
        source = FAULTS / source
        run.copy = tmp_path / f"filled-{source.name}"
        result = styleicl.fill(source, run.copy, predictor="rule", overwrite=True, **options)
        table = open_table(run.copy)
        return result, {name: [row[name] for row in table.rows()] for name in table.columns}

    return run
