"""`export-rule`, run in DuckDB and in Python. `make test-exports` runs every target on more."""

import csv
import subprocess
import sys
from dataclasses import replace

import duckdb
import pytest

from styleicl import Filler, InputError, export_rule
from styleicl.filling.rules import learn_rule
from styleicl.filling.rules.export.sql import DIALECTS, expression_of
from styleicl.filling.rules.export.sql.expressions import column, written
from styleicl.filling.rules.export.sql.regexes import InexpressibleError, parse
from styleicl.filling.rules.export.sql.strings import CLOSE, OPEN, marked
from styleicl.filling.rules.ops.patterns import EXPRESSIONS, Pattern
from styleicl.filling.rules.program import Branch, Piece, Program, Rule
from styleicl.filling.saving.codec import decode, encode
from tests.exports.cases import (
    HOSTILE,
    INPUTS,
    ODD_CELLS,
    cases,
    differences,
    exported,
    in_duckdb,
    python_differences,
)

EVERY, PROGRAMS = 6, 10
DATES = {
    "03/25/2024": "25 March 2024",
    "12/31/2023": "31 December 2023",
    "1/4/22": "4 January 2022",
}


@pytest.fixture(scope="module")
def connection():
    return duckdb.connect(config={"threads": 1})


def saved(tmp_path, examples, **options):
    Filler(examples, **options).save(path := tmp_path / "plan.json")
    return path


def answers(connection, expression, cells):
    query = f"SELECT {expression} FROM unnest(?) WITH ORDINALITY AS t(input, n) ORDER BY n"
    return [answer for (answer,) in connection.execute(query, [cells]).fetchall()]


def test_the_rule_for_amounts_gives_next_months_answers_in_duckdb(cli, tmp_path, connection):
    plan, out, later = (
        tmp_path / "plan.json",
        tmp_path / "out.csv",
        INPUTS / "amounts-next-month.csv",
    )
    cli("fill", INPUTS / "amounts.csv", "--predictor", "rule", "--check", "--save", plan)
    cli("fill", later, "--load", plan, "--output", out)
    wanted = [row["amount"] or None for row in csv.DictReader(out.read_text().splitlines())]
    expression = cli("export-rule", plan, "--to", "duckdb").out
    query = (
        f"SELECT {expression} FROM read_csv(?, all_varchar = true) ORDER BY row_number() OVER ()"
    )
    assert [answer for (answer,) in connection.execute(query, [str(later)]).fetchall()] == wanted
    assert None in wanted and "-75.20" in wanted


def test_duckdb_answers_as_the_rules_do(connection):
    taken, refusals = exported(cases(EVERY, PROGRAMS), DIALECTS["duckdb"])
    assert {"amounts", "hostile"} <= {case.name for case, _ in taken}
    assert len(taken) > 2 * refusals.total()
    for case, expression in taken:
        assert not differences(case, in_duckdb(connection, case, expression))


def test_python_answers_as_the_rules_do():
    assert not [each for case in cases(EVERY, PROGRAMS) for each in python_differences(case)]


def test_every_rule_comes_back_from_json():
    for case in cases(EVERY, PROGRAMS):
        assert decode(Rule, encode(case.rule), "rule") == case.rule


def test_duckdb_finds_each_kind_of_token_where_python_does(connection):
    texts = [
        *ODD_CELLS[1:-2],
        "Dr. Ann-Marie McKay Jr, 3rd of A-12/b: $1,200.50 or 7 EUR; 5kg -3.5",
    ]
    texts += ["Mrs5 a@b.co www.x.org/p f.txt g.tar.gz x-2 XMLHttp #t @n N 5° 3' 東京都 Acme, Inc."]
    refused = set()
    for pattern in map(Pattern, EXPRESSIONS):
        try:
            sql = written(
                DIALECTS["duckdb"], lambda p=pattern: marked(column("input"), p.expression)
            )
        except InexpressibleError:
            refused.add(pattern.kind)
            continue
        wanted = [pattern.compiled.sub(rf"{OPEN}\g<0>{CLOSE}", text) for text in texts]
        assert answers(connection, sql, texts) == wanted, pattern.kind
    assert len(refused) <= 3, refused


def test_the_python_module_runs_without_styleicl_and_keeps_text_as_text(tmp_path):
    plan = saved(tmp_path, {word: HOSTILE + word.upper() for word in ("ab", "cde", "fg", "hij")})
    export_rule(plan, "python", tmp_path / "rule.py")
    program = (
        "import sys; sys.modules['styleicl'] = None; from rule import fill; "
        f"assert [fill('xy'), fill(None)] == [{HOSTILE + 'XY'!r}, None]"
    )
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    with pytest.raises(InputError, match="exists already"):
        export_rule(plan, "python", tmp_path / "rule.py")


def test_an_export_keeps_to_the_pattern(tmp_path, connection):
    plan = saved(tmp_path, {"a-12": "12", "b-34": "34", "c-56": "56"}, pattern=r"\d\d")
    module = {}
    exec(export_rule(plan, "python"), module)
    assert [module["fill"](cell) for cell in ("d-78", "e-789")] == ["78", None]
    assert answers(connection, export_rule(plan, "duckdb"), ["d-78", "e-789"]) == ["78", None]


def test_dates_are_refused_by_name_unless_plain_ones_will_do(tmp_path, connection):
    plan = saved(tmp_path, DATES)
    with pytest.raises(InputError, match=r"DuckDB cannot express .* ReadDate .* --plain-dates"):
        export_rule(plan, "duckdb")
    sql = export_rule(plan, "duckdb", plain_dates=True)
    cells = ["2/29/2024", "2024-07-01T10:00:00Z", "02/30/2024", "due on 2/3/2024"]
    assert answers(connection, sql, cells) == ["29 February 2024", "1 July 2024", None, None]


def test_a_date_that_is_not_plain_is_not_handed_to_another_branch(connection):
    dates = learn_rule([((cell,), output) for cell, output in DATES.items()], ["input"])
    rule = replace(dates, branches=(*dates.branches, Branch((Program((Piece(text="?"),)),))))
    cells = ["2/29/2024", "soon", "2 29 2024"]
    assert [rule.apply([cell])[0] for cell in cells] == [
        "29 February 2024",
        "?",
        "29 February 2024",
    ]
    sql = expression_of(rule, replace(DIALECTS["duckdb"], plain_dates=True), (), None)
    assert answers(connection, sql, cells) == ["29 February 2024", "?", None]


def test_what_cannot_be_exported_is_named(tmp_path):
    plan = saved(tmp_path, {"10": "11.9", "20": "23.8", "100": "119", "7": "8.33"})
    with pytest.raises(InputError, match=r"Excel cannot express .*1\.19.* exact arithmetic"):
        export_rule(plan, "excel")
    with pytest.raises(InputError, match="Did you mean 'postgres'"):
        export_rule(plan, "postgresql")
    with pytest.raises(InputError, match="holds no rule"):
        export_rule(saved(tmp_path, {"red": "stop", "green": "go", "amber": "wait"}), "python")


def test_a_back_reference_is_refused_and_not_read_as_letters():
    with pytest.raises(InexpressibleError, match="a feature of its regular expression"):
        parse(r"\d(?P<gap>[-/])\d(?P=gap)\d")
