import io
import os
import signal
import socket
import stat
import subprocess
import sys
import time
import uuid
from pathlib import Path
from unittest.mock import MagicMock
from urllib.request import ProxyHandler, build_opener

import openpyxl
import pytest

import styleicl
from styleicl.app.journal import Journal
from styleicl.app.messages import reworded

MAILS = b"mail,user\nann@a.org,ann\nbob@bb.com,bob\ncyril@c.net,\ndora@d.org,\n"
FAULTS = Path(__file__).parents[1] / "inputs" / "faults"


class Sheet:
    def __init__(self, server, content, name="table.csv", options=""):
        self.server, self.title = server, ""
        self.key = server.api(f"tables?name={name}{options}", content)["key"]

    def api(self, part="", body=None):
        return self.server.api(f"tables/{self.key}{part}?sheet={self.title}", body)

    def edit(self, kind, step=None, **fields):
        return self.api("/edits", {"id": step or uuid.uuid4().hex, "edit": {"kind": kind} | fields})

    def type(self, column, cells):
        return self.edit("type", cells={column: cells})

    def configure(self, column, **setup):
        return self.edit("configure", column=column, setup=setup)

    def fill(self, *columns, **options):
        summary = self.api("/fill", {"columns": columns} | options)
        while summary["job"]["running"]:
            time.sleep(0.02)
            summary = self.api()
        return summary["job"]["error"]

    def targets(self):
        """Each with the columns that it reads."""
        columns = self.api()["columns"]
        names = {column["id"]: column["name"] for column in columns}
        return {c["name"]: [names[i] for i in c["setup"]["inputs"]] for c in columns if c["setup"]}

    def cells(self, column, **view):
        numbers = self.api("/order", {"column": column} | view)
        rows = self.api("/rows", {"numbers": numbers})
        return [rows[str(number)][column] for number in numbers]

    def texts(self, column, **view):
        return [text for text, *_ in self.cells(column, **view)]

    def file(self):
        path = f"{self.server.root}/api/tables/{self.key}/file?sheet={self.title}"
        return self.server.send(path).content


def test_only_the_page_itself_is_answered(serve):
    server = serve()
    page = f"{server.root}/"
    own = server.send(page, Origin=server.origin)
    assert own.status == 200 and "default-src 'self'" in own.getheader("Content-Security-Policy")
    assert server.send(page, Host=f"localhost:{server.port}").status == 200
    for host in ("site.invalid", f"localhost.site.invalid:{server.port}"):
        assert server.send(page, Host=host).status == 403
    for origin in ("http://site.invalid", "null", "http://127.0.0.1"):
        assert server.send(f"{page}api/tables?name=a.csv", MAILS, Origin=origin).status == 403


def test_other_users_of_the_machine_cannot_see_the_tables(serve):
    server = serve()
    Sheet(server, MAILS)
    for path in ("/", "/api/tables", f"{server.root[:-1]}/api/tables", "/%C3%A9/"):
        assert server.send(path).status == 403
    ticket = f"/{server.guard.ticket}"
    assert server.send(ticket).getheader("Location") == f"{server.root}/"
    assert server.send(ticket).status == 403
    if os.name != "nt":
        kept = [path for path in server.folder.rglob("*") if path.name != "about.json"]
        assert {stat.S_IMODE(path.stat().st_mode) for path in kept} == {0o700, 0o600}


def test_no_request_is_reported_to_a_tracer_of_the_environment(serve, monkeypatch):
    monkeypatch.setattr("opentelemetry.trace.get_tracer_provider", lambda: provider)
    provider = MagicMock()
    assert serve().api("options")["limit"] and not provider.mock_calls


def test_no_file_is_served_or_written_by_its_path(serve, tmp_path):
    server = serve()
    for path in ("/../server.py", "/%2e%2e/server.py", "/docs", "/api/tables/../file"):
        assert server.send(server.root + path).status in (400, 404)
    assert "no such table" in server.api("tables/../delete", {})["error"]
    sheet = Sheet(server, MAILS, "../../stray.csv")
    assert sheet.file() == MAILS and "detail" in sheet.configure("1", reference=["../a", "a.csv"])
    assert server.api(f"tables/{sheet.key}/references?name=r.csv", b"a,b\n") == {
        "error": "r.csv has no rows to look up."
    }
    assert [path.name for path in tmp_path.rglob("*.csv")] == ["original.csv"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "mine.csv is empty"),
        (b"a,b\n", "mine.csv has no rows"),
        (b"%PDF-1.7", "mine.csv is a PDF"),
        (b'a,b\n1,"2\n3,4\n', "mine.csv, line 2"),
        (b"a,b\n" * 300_000, "mine.csv is over 1 MB"),
    ],
    ids=["empty", "header", "pdf", "quote", "large"],
)
def test_a_bad_file_is_named_and_not_kept(serve, monkeypatch, content, message):
    monkeypatch.setattr("styleicl.app.server.MAX_MEGABYTES", 1)
    server = serve()
    assert server.api("tables?name=mine.csv", content)["error"].startswith(message)
    assert not [*(server.folder / "tables").iterdir()]


@pytest.mark.parametrize(
    ("content", "targets"),
    [
        (b"id,city,country\n1,Lima,\n2,,\n3,Oslo,\n", {"country": ["city"]}),
        (b"city,country,note\nLima,Peru,\nRome,,\nOslo,,\n", {"country": ["city"]}),
        (b"city,country\nLima,Peru\nRome,Italy\n", {"answer": ["city", "country"]}),
        (b"a,b\nq,1\nr,2\ns,3\nt,\nu,\n", {"b": ["a"]}),
        (b"a,b\nq,1\nr,\ns,3\nt,\nu,5\n", {"answer": ["a", "b"]}),
        (b"id,phone\n1,555 1\n2,\n3,555 3\n4,555 4\n", {"answer": ["phone"]}),
    ],
)
def test_only_a_column_that_waits_for_answers_is_open_at_first(serve, content, targets):
    assert Sheet(serve(), content).targets() == targets


def test_new_columns_are_added_renamed_filled_in_turn_and_removed(serve):
    sheet = Sheet(serve(), b"id,mail\n1,ann@a.org\n2,bob@bb.com\n3,cyril@c.net\n4,dora@d.org\n")
    assert "no longer open" in sheet.type("1", {2: "x"})["error"]
    sheet.configure("second")
    assert sheet.targets() == {"answer": ["mail"], "answer 2": ["mail"]}
    assert "already" in sheet.configure("new", name="mail")["error"]
    sheet.configure("new", name="Mail #")
    sheet.configure("second", inputs=["new"])
    sheet.type("new", {2: "ann", 3: "bob", 4: "cyril"})
    sheet.type("second", {2: "ANN", 3: "BOB", 4: "CYRIL"})
    assert not sheet.fill("new", "second")
    assert (sheet.texts("new")[3], sheet.texts("second")[3]) == ("dora", "DORA")
    sheet.edit("remove", column="second")
    assert sheet.file().startswith(b"id,mail,Mail #,Mail #_confidence,Mail #_styleicl_guess\n")
    sheet.edit("undo")
    assert sheet.texts("second")[3] == "DORA"
    sheet.edit("undo")
    assert sheet.texts("new") == ["ann", "bob", "cyril", ""]


def test_what_is_suggested_after_two_answers_is_what_accepting_writes(serve):
    sheet = Sheet(serve(), b"day\n13/04/2025\n05/06/2025\n07/08/2025\n25/12/2025\nunknown\n")
    asked = {"column": "new", "numbers": [4, 5, 6]}
    sheet.type("new", {2: "2025-04-13"})
    assert sheet.api("/suggestions", asked) is None
    sheet.type("new", {3: "2025-06-05"})
    cells = sheet.api("/suggestions", asked)["cells"]
    assert cells == {"4": "2025-08-07", "5": "2025-12-25", "6": None}
    assert not sheet.fill("new", predictor="rule")
    assert sheet.texts("new")[2:] == ["2025-08-07", "2025-12-25", ""]
    server = sheet.server
    assert server.send(f"{server.root}/api/tables/{sheet.key}/rules/new/duckdb").status == 200
    assert "only plain dates" in sheet.api()["warnings"][-1]


def test_two_servers_share_the_tables_and_an_edit_is_made_once(serve):
    sheet = Sheet(serve(), MAILS)
    sheet.edit("type", "step", cells={"1": {4: "first"}})
    first, sheet.server = sheet.server, serve()
    sheet.type("1", {4: "second"})
    sheet.edit("type", "step", cells={"1": {4: "first"}})
    sheet.server = first
    assert sheet.texts("1")[2] == "second"


def test_a_typed_sign_stays_and_a_formula_is_guarded(serve):
    sheet = Sheet(serve(), b"phone\n702 555 1931\n503 555 2125\n919 555 8537\n206 555 6064\n")
    sheet.type("new", {2: "+1-702-555-1931", 3: "+1-503-555-2125", 4: "+1-919-555-8537"})
    assert not sheet.fill("new")
    assert b"'" not in sheet.file() and b",+1-206-555-6064," in sheet.file()
    sheet.type("new", {5: "=SUM(A1)"})
    assert b",'=SUM(A1)" in sheet.file()


def test_what_an_old_encoding_cannot_hold_gives_a_copy_in_utf8(serve):
    sheet = Sheet(serve(), "a,b\r\nCrète,\r\n".encode("cp1252"), options="&encoding=cp1252")
    sheet.type("1", {2: "é"})
    assert sheet.file() == "a,b\r\nCrète,é\r\n".encode("cp1252")
    sheet.type("1", {2: "→"})
    assert sheet.file() == "a,b\r\nCrète,→\r\n".encode("utf-8-sig")
    assert "UTF-8" in sheet.api()["warnings"][-1]
    assert "not valid utf-8" in sheet.edit("reread", reading={"encoding": "utf-8"})["error"]
    sheet.edit("reread", reading={"encoding": "cp1250"})
    assert (sheet.texts("0"), sheet.texts("1")) == (["Crčte"], ["→"])


def test_a_list_with_no_heading_gets_its_first_row_back(serve):
    sheet = Sheet(serve(), b"ann\nbob\ncyril\n")
    sheet.type("new", {2: "BOB"})
    sheet.edit("reread", reading={"header": False})
    assert (sheet.texts("0"), sheet.texts("new")) == (["ann", "bob", "cyril"], ["", "BOB", ""])
    assert sheet.file() == b"ann,\nbob,BOB\ncyril,\n"


def test_a_workbook_is_downloaded_with_the_edits_of_each_sheet(serve):
    book = openpyxl.Workbook()
    for row in (["net"], [10], [20]):
        book.active.append(row)
    mails = book.create_sheet("Mails")
    for line in MAILS.decode().splitlines():
        mails.append([text or None for text in line.split(",")])
    book.save(content := io.BytesIO())
    sheet = Sheet(serve(), content.getvalue(), "book.xlsx", "&sheet=mails")
    assert [sheet.api()[key] for key in ("sheet", "sheets")] == ["Mails", ["Sheet", "Mails"]]
    assert not sheet.fill("1")
    sheet.type("1", {4: "=A1"})
    sheet.title = "Sheet"
    sheet.type("new", {2: "11.9"})
    copy = openpyxl.load_workbook(io.BytesIO(sheet.file()))
    typed, guess = copy["Mails"][4], copy["Mails"][5]
    assert (guess[1].value, copy["Sheet"]["B2"].value) == ("dora", 11.9) and guess[2].value > 0
    assert (typed[1].value, typed[1].data_type, typed[2].value) == ("=A1", "s", None)


def test_an_input_that_is_a_formula_is_read_again_after_a_fill(serve):
    sheet = Sheet(serve(), (FAULTS / "input-is-indirect-formula.xlsx").read_bytes(), "a.xlsx")
    (column,) = (each["id"] for each in sheet.api()["columns"] if each["setup"])
    assert not sheet.fill(column) and not sheet.fill(column)
    assert all(sheet.texts(column))


def test_a_filled_copy_opens_with_its_guesses_to_sort_and_filter(serve, tmp_path):
    (typed := tmp_path / "typed.csv").write_bytes(MAILS + b"e.v.e7@e.org,\n")
    styleicl.fill(typed, filled := tmp_path / "filled.csv", predictor="rule")
    sheet = Sheet(serve(), filled.read_bytes())
    assert [column["name"] for column in sheet.api()["columns"]] == ["mail", "user"]
    unsure, sure = sheet.cells("1", order="unsure"), sheet.cells("1", order="sure")
    assert [kind for _, kind, _ in unsure] == ["guess"] * 3 + ["typed"] * 2
    high = sure[0][2]
    assert unsure[0] == sure[2] and unsure[0][2] < high
    assert sheet.cells("1", show="below", below=high) == unsure[:1]
    assert sheet.texts("1", search="CYR") == ["cyril"]
    sheet.configure("1", min_confidence=high)
    sheet.type("1", {4: "Cyril"})
    lines = sheet.file().splitlines()
    assert (lines[3], lines[5]) == (b"cyril@c.net,Cyril,,", b"e.v.e7@e.org,,,")
    assert lines[4] == filled.read_bytes().splitlines()[4]


def test_the_sample_is_filled_without_a_model(serve):
    server = serve()
    sheet = Sheet(server, server.send(f"{server.root}/sample.csv").content)
    assert not sheet.fill("3")
    assert {"Hartley Books", "Aire Valley Vets"} <= set(sheet.texts("3"))
    sheet.configure("3", labels=["Brewhouse"])
    assert "is not among “Labels”" in sheet.fill("3")


def test_messages_name_the_controls_of_the_page():
    message = "'Hi. --device' is not among --labels. Try --base-url. Or change --model."
    assert reworded(message) == "'Hi. --device' is not among “Labels”. Or change “Model”."


def test_the_command_refuses_a_wrong_model_and_a_port_in_use(cli):
    assert "no folder ./none" in cli("app", "--baseline", "./none").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = cli("app", "--port", taken.getsockname()[1])
    assert refused.code == 2 and "Choose another" in refused.err


@pytest.mark.skipif(os.name == "nt", reason="it sends a signal")
def test_the_command_comes_back_from_a_crash_at_the_same_address(tmp_path):
    environment = os.environ | {"PYTHONPATH": str(Path(styleicl.__file__).parents[1])}
    command = [sys.executable, "-m", "styleicl", "app", "--no-browser", "--data-dir", tmp_path]
    opener, addresses = build_opener(ProxyHandler({})), []
    for stop in (signal.SIGKILL, signal.SIGTERM):
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as app:
            try:
                addresses.append(address := app.stdout.readline().split()[-1])
                opener.open(f"{address}api/tables?name={stop.name}.csv", MAILS).close()
                with opener.open(f"{address}api/tables") as recent:
                    assert b"SIGKILL.csv" in recent.read()
            finally:
                app.send_signal(stop)
    assert app.returncode == 0 and addresses == [address] * 2
    assert address.startswith("http://127.0.0.1:")


def test_a_journal_that_another_process_deleted_says_so(tmp_path):
    journal = Journal(path := tmp_path / "edits.sqlite", "")
    path.unlink()
    with pytest.raises(styleicl.InputError, match="has been deleted"):
        journal.catch_up()
