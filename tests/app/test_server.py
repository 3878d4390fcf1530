import io
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import MagicMock
from urllib.request import ProxyHandler, build_opener

import openpyxl
import pytest

import styleicl
from styleicl.app import routes

MAILS = b"mail,user\nann@a.org,ann\nbob@bb.com,bob\ncyril@c.net,cyril\ndora@d.org,\n"


def upload(server, content, name="table.csv", options=""):
    return "tables/" + server.api(f"tables?name={name}{options}", content)["key"]


def type_in(server, table, column, cells, version=0):
    return server.api(f"{table}/cells", {"version": version, "column": column, "cells": cells})


def filled(server, table):
    summary = server.api(f"{table}/fill", {})
    while summary["running"]:
        time.sleep(0.05)
        summary = server.api(table)
    return summary


def test_only_the_page_itself_is_answered(serve):
    server = serve()
    own = server.send("/", Origin=server.address.rstrip("/"))
    assert own.status == 200 and "default-src 'self'" in own.getheader("Content-Security-Policy")
    assert server.send("/", Host=f"localhost:{server.port}").status == 200
    for host in ("site.invalid", f"localhost.site.invalid:{server.port}"):
        assert server.send("/", Host=host).status == 403
    for origin in ("http://site.invalid", "null", "http://127.0.0.1"):
        assert server.send("/api/tables?name=a.csv", MAILS, Origin=origin).status == 403


def test_no_request_is_reported_to_a_tracer_of_the_environment(serve, monkeypatch):
    monkeypatch.setattr("opentelemetry.trace.get_tracer_provider", lambda: provider)
    provider = MagicMock()
    assert serve().api("options")["limit"] and not provider.mock_calls


def test_no_file_is_served_or_written_by_its_path(serve, tmp_path):
    server = serve()
    for path in ("/../routes.py", "/%2e%2e/routes.py", "/docs", "/api/tables/../file"):
        assert server.send(path).status in (400, 404)
    table = upload(server, MAILS, "../../stray.csv")
    assert server.send(f"/api/{table}/file").content == MAILS
    assert [path.name for path in tmp_path.rglob("*.csv")] == ["given.csv"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "mine.csv is empty"),
        (b"%PDF-1.7", "mine.csv is a PDF"),
        (b'a,b\n1,"2\n3,4\n', "mine.csv, line 2"),
        (b"a,b\n" * 300_000, "mine.csv is over 1 MB"),
    ],
    ids=["empty", "pdf", "quote", "large"],
)
def test_a_bad_file_is_named_and_not_kept(serve, tmp_path, monkeypatch, content, message):
    monkeypatch.setattr(routes, "MAX_MEGABYTES", 1)
    assert serve().api("tables?name=mine.csv", content)["error"].startswith(message)
    assert not [*(tmp_path / "served").iterdir()]


@pytest.mark.parametrize(
    ("content", "column"),
    [
        (b"id,city,country\n1,Lima,\n2,,\n3,Oslo,\n", "country"),
        (b"city,country,note\nLima,Peru,\nRome,,\nOslo,,\n", "country"),
        (b"city,land,note,land_confidence\nLima,Peru,,\nRome,Italy,,0.9\nOslo,,,\n", "land"),
        (b"city,country\nLima,Peru\nRome,Italy\n", "answer"),
    ],
)
def test_the_likely_column_is_chosen_at_first(serve, content, column):
    server = serve()
    assert server.api(upload(server, content))["output"] == column


def test_an_answer_that_the_file_cannot_hold_stays_in_the_grid(serve):
    server = serve()
    table = upload(server, MAILS, options="&encoding=cp1252")
    type_in(server, table, "user", {3: "どら"})
    assert "table.csv cannot take what you typed. In line 5" in filled(server, table)["error"]
    assert "cannot take" in server.api(f"{table}/file")["error"]
    assert server.api(f"{table}/rows")["rows"][3]["answer"] == "どら"


def test_a_tab_that_shows_an_older_copy_cannot_type_in_it(serve):
    server = serve()
    assert filled(server, table := upload(server, MAILS))["result"]["filled"] == 1
    assert "Reload" in type_in(server, table, "user", {3: "x"})["error"]


def test_a_workbook_keeps_its_other_sheet_and_typed_formulas_stay_text(serve):
    book = openpyxl.Workbook()
    book.active.append(["Notes", "=1+1"])
    sheet = book.create_sheet("Mails")
    for line in [*MAILS.decode().splitlines(), "eve@e.org,"]:
        sheet.append([text or None for text in line.split(",")])
    book.save(content := io.BytesIO())
    server = serve()
    table = upload(server, content.getvalue(), "book.xlsx", "&sheet=Mails")
    assert filled(server, table)["result"]["filled"] == 2
    type_in(server, table, "user", {4: "=A1"}, version=1)
    copy = openpyxl.load_workbook(io.BytesIO(server.send(f"/api/{table}/file").content))
    guess, typed = copy["Mails"][5], copy["Mails"][6]
    assert (guess[1].value, copy["Sheet"]["B1"].value) == ("dora", "=1+1") and guess[2].value > 0
    assert (typed[1].value, typed[1].data_type, typed[2].value) == ("=A1", "s", None)


def test_a_long_table_comes_a_page_at_a_time_with_the_least_sure_first(serve):
    rows = [f"n{at},x,{0.2 if at == 49_000 else 0.9},x" for at in range(50_000)]
    rows[0], rows[7], rows[30_000] = "n0,typed,,", ",,,", "n30000,,,"
    rows = [f"{at},{row}" for at, row in enumerate(rows)]
    server = serve()
    table = upload(
        server, "\n".join(["id,name,label,label_confidence,label_styleicl_guess", *rows]).encode()
    )
    first = server.api(f"{table}/rows?view=unsure")
    assert (first["total"], len(first["rows"])) == (50_000, 50)
    kinds = [(row["at"], row["kind"], row.get("confidence")) for row in first["rows"][:3]]
    assert kinds == [(30_000, "empty", None), (49_000, "guess", 0.2), (1, "guess", 0.9)]
    last = server.api(f"{table}/rows?view=unsure&page=5000")["rows"][-2:]
    assert [(row["at"], row["kind"]) for row in last] == [(0, "typed"), (7, "empty")]
    assert [row["number"] for row in server.api(f"{table}/rows?search=N49999")["rows"]] == [50_001]


def test_the_sample_is_filled_without_a_model(serve):
    server = serve()
    table = upload(server, server.send("/sample.csv").content)
    assert filled(server, table)["result"]["filled"] == 20
    answers = {row["answer"] for row in server.api(f"{table}/rows")["rows"]}
    assert {"Hartley Books", "Aire Valley Vets"} <= answers


def test_a_plain_model_answers_alone_or_beside_the_baseline(serve, tiny):
    trial = {"examples": [["cat", "c"], ["dog", "d"]], "query": "owl", "style": "after"}
    alone = serve(tiny("llama"))
    (answer,) = alone.api("trials", trial)["answers"]
    assert answer["correct"] is None
    assert alone.api("trials", trial | {"seed": 1})["answers"][0]["prompt"] != answer["prompt"]
    assert "does not apply" in alone.api("trials", trial | {"style": "flipped"})["error"]
    replaced = trial | {"style": "replaced"}
    assert "no model can know" in alone.api("trials", replaced | {"expected": "o"})["warnings"][0]
    assert not alone.api("trials", replaced | {"expected": "c"})["warnings"]
    both = serve(tiny("llama"), baseline=str(tiny("t5"))).api("trials", trial)["answers"]
    assert [each["model"] for each in both] == [str(tiny("llama")), str(tiny("t5"))]


def test_the_command_refuses_a_wrong_model_and_a_port_in_use(cli):
    assert "no folder ./none" in cli("app", "--baseline", "./none").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = cli("app", "--port", taken.getsockname()[1])
    assert refused.code == 2 and "Choose another" in refused.err


@pytest.mark.skipif(os.name == "nt", reason="it sends a signal")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_command_serves_on_loopback_and_leaves_no_table_behind(tmp_path, stop):
    source = str(Path(styleicl.__file__).parents[1])
    environment = os.environ | {"PYTHONPATH": source, "TMPDIR": str(tmp_path)}
    command = [sys.executable, "-m", "styleicl", "app", "--no-browser"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            build_opener(ProxyHandler({})).open(f"{address}api/tables?name=a.csv", MAILS).close()
            assert [*tmp_path.rglob("*.csv")]
        finally:
            process.send_signal(stop)
    assert process.returncode == 0 and not [*tmp_path.iterdir()]
