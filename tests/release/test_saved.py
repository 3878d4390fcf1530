"""A saved plan, and a table that was edited in the page, open as they did."""

import csv
import shutil
from pathlib import Path

from tests.app.conftest import Server
from tests.app.test_server import Sheet

SAVED = Path(__file__).parent / "saved"


def test_a_saved_plan_fills_a_table_with_no_typed_row(cli, tmp_path):
    table, filled = tmp_path / "new.csv", tmp_path / "filled.csv"
    table.write_text(
        'name,phone,paid,day,weight\n"Rossi, Ugo",(646) 555-0105,($45.00),02/03/2020,20 lb\n'
    )
    assert cli("fill", table, "--load", SAVED / "plan.json", "--output", filled).code == 0
    [row] = csv.DictReader(filled.read_text().splitlines())
    found = [row[name] for name in ("login", "dial", "amount", "iso", "kilos")]
    assert found == ["urossi", "+16465550105", "-45.00", "2020-02-03", "9.07"]


def test_the_page_shows_what_was_typed_guessed_undone_and_removed(tmp_path):
    shutil.copytree(SAVED / "tables", tmp_path / "tables")
    server = Server("no-model-is-needed", tmp_path, {})
    try:
        [table] = server.api("tables")
        sheet = Sheet(server, b"other\n1\n")
        sheet.key = table["key"]
        assert sheet.targets() == {"user": ["mail"], "host": ["mail"]}
        assert sheet.texts("1") == ["ann", "bob", "cyril", "", ""]
        assert sheet.texts("new") == ["a.org", "bb.com", "c.net", "d.org", "ee.net"]
        assert [state for _, state, _ in sheet.cells("new")] == ["typed"] * 3 + ["guess"] * 2
    finally:
        server.stop()
