"""`make test-exports`: each target, run on the rules of all the development tables."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import duckdb
import openpyxl
import pytest
from openpyxl.utils import get_column_letter

from styleicl.filling.rules.export.sql import DIALECTS
from tests.exports.cases import (
    cases,
    differences,
    exported,
    in_duckdb,
    python_differences,
)

EVERY, PROGRAMS = int(os.environ.get("EVERY", "1")), 60


def compare(dialect, run):
    """`run` gives the answers of each case that the dialect takes."""
    found = cases(EVERY, PROGRAMS // EVERY)
    taken, _ = exported(found, dialect)
    answers = list(run(taken))
    wrong = [
        d for (case, _), got in zip(taken, answers, strict=True) for d in differences(case, got)
    ]
    rows, answered = sum(map(len, answers)), sum(a is not None for got in answers for a in got)
    print(
        f"\n{dialect.title}: {len(taken)} of {len(found)} rules, {rows} rows, {answered} answered"
    )
    assert not wrong, "\n".join(f"{each!r:.200}" for each in wrong[:40])
    assert len(taken) > len(found) / 3 and answered > rows / 3


def test_python():
    found = cases(EVERY, PROGRAMS // EVERY)
    print(f"\nPython: {len(found)} rules, {sum(len(case.rows) for case in found)} rows")
    assert not [each for case in found for each in python_differences(case)]


def test_duckdb():
    connection = duckdb.connect(config={"threads": 1})
    compare(DIALECTS["duckdb"], lambda taken: (in_duckdb(connection, *each) for each in taken))


@pytest.fixture
def psql():
    """A server of our own, which listens only on a socket in a private folder."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    programs = (debian[-1] if debian else Path(shutil.which("initdb"))).parent
    user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments, **more):
            command = [programs / program, *arguments]
            done = subprocess.run(command, user=user, cwd=folder, capture_output=True, **more)
            assert not done.returncode, done.stderr[-1000:]
            return done.stdout

        run("initdb", "-D", "data", "--encoding=UTF8", "--locale=C", "--no-sync")
        options = f"-c listen_addresses= -k {folder} -c jit=off"
        run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")
        quiet = ("-XqAt", "-v", "ON_ERROR_STOP=1", "-d", "dbname=postgres client_encoding=UTF8")
        try:
            yield lambda sql: run("psql", "-h", folder, *quiet, input=sql.encode())
        finally:
            run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")


def test_postgres(psql):
    dialect = DIALECTS["postgres"]

    def answers(case, expression):
        cells = [f"value->>{at} AS {dialect.column(n)}" for at, n in enumerate(case.rule.columns)]
        return json.loads(
            psql(
                f"CREATE TEMP TABLE t AS SELECT ordinality AS _place, {', '.join(cells)} "
                f"FROM json_array_elements($rows${json.dumps(case.rows)}$rows$) WITH ORDINALITY;"
                f"SELECT json_agg({expression} ORDER BY _place) FROM t;"
            )
        )

    compare(dialect, lambda taken: (answers(*each) for each in taken))


def test_spark(tmp_path, monkeypatch):
    from pyspark.sql import SparkSession

    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    settings = {
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.sql.warehouse.dir": str(tmp_path),
    }
    spark = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
    dialect = DIALECTS["spark"]

    def answers(case, expression):
        cells = [f"cells[{at}] AS {dialect.column(n)}" for at, n in enumerate(case.rule.columns)]
        rows = "SELECT explode(from_json(:rows, 'array<array<string>>')) AS cells"
        table = spark.sql(
            f"SELECT {', '.join(cells)} FROM ({rows})", {"rows": json.dumps(case.rows)}
        )
        return [answer for (answer,) in table.selectExpr(expression).collect()]

    try:
        compare(dialect, lambda taken: (answers(*each) for each in taken))
    finally:
        spark.stop()


def test_excel_in_libreoffice(tmp_path):
    """Debian's LibreOffice has no LET, and one function for Excel's three of regular expressions.

    So each name of the formula gets a cell, and those functions are spelled its way.
    """
    excel, parts = DIALECTS["excel"], []

    def keep(stages, result):
        formula = excel.bind(stages, result)  # which refuses what is too long
        named = {name: value for stage in stages for name, value in stage.items()}
        parts.append(named | {"«result»": f"IFERROR({result},NA())"})
        return formula

    regex = "_xlfn.ORG.LIBREOFFICE.REGEX"
    spellings = {
        "test": f'(LEN({regex}({{0}},{{1}},"+$0"))>LEN({{0}}))',
        "found": f"{regex}({{0}},{{1}})",
        "sub": f'{regex}({{0}},{{1}},{{2}},"g")',
    }
    calc = replace(excel, functions=excel.functions | spellings, bind=keep, variable="«{number}»")

    def answers(taken):
        book = openpyxl.Workbook()
        for (case, _), formulas in zip(taken, parts, strict=True):
            for row in case.rows:
                add_row(book.active, case, row, formulas)
        book.save(tmp_path / "rules.xlsx")
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        convert = ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "rules.xlsx"]
        subprocess.run(["soffice", profile, "--headless", *convert], cwd=tmp_path, check=True)
        with (tmp_path / "rules.csv").open(encoding="utf-8", newline="") as file:
            found = (None if row[0] == "#N/A" else row[0] for row in csv.reader(file))
            return [[next(found) for _ in case.rows] for case, _ in taken]

    def add_row(sheet, case, row, formulas):
        line = sheet._current_row + 1
        names = [*map(excel.column, case.rule.columns), *formulas]
        cells = []
        for formula in formulas.values():
            for at, name in enumerate(names):
                formula = formula.replace(name, f"{get_column_letter(at + 2)}{line}")
            cells.append("=" + formula.replace("UNICHAR(", "_xlfn.UNICHAR("))
        sheet.append([cells[-1], *row, *cells[:-1]])
        for at in range(len(row)):
            sheet.cell(line, at + 2).data_type = "s"

    compare(calc, answers)
