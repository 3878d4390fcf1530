import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import styleicl
from styleicl import InputError
from styleicl.models.backends import connection
from tests.toys import task_of

KEY = "sk-only-for-this-test"
ECHO = task_of((f"w{n}", f"w{n}") for n in range(6))


def completion(text, reason="stop", tokens=2):
    choices = [{"index": 0, "text": text, "finish_reason": reason}]
    return json.dumps({"choices": choices, "usage": {"completion_tokens": tokens}})


FAULTS = {
    "rate limit": (429, "{}", "limits the rate"),
    "server error": (500, json.dumps({"error": f"bad {KEY}"}), "500"),
    "slow": (200, completion(" late"), "in time"),
    "hang-up": (200, completion(" w"), "hung up"),
    "no body": (200, "", "empty"),
    "no choices": (200, '{"choices": []}', "empty"),
    "no text": (200, completion("", tokens=0), "empty"),
    "half the JSON": (200, '{"choices": [{"te', "cut off"),
    "aborted": (200, completion(" w", reason="abort"), "cut off"),
    "cut early": (200, completion(" w", reason="length"), "cut off"),
}


class Echo(BaseHTTPRequestHandler):
    """Answers with the query's input, except where the server's script has a fault next."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.append(self.headers["Authorization"])
        fault = self.server.script.pop(0) if self.server.script else None
        query = request["prompt"].rpartition("Input:")[2].removesuffix("\nOutput:")
        status, body, _ = FAULTS.get(fault, (200, completion(query), ""))
        if fault == "slow":
            self.server.done.wait()
            return
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body) + (fault == "hang-up")))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("STYLEICL_API_KEY", KEY)
    monkeypatch.setattr(connection, "FIRST_WAIT", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as running:
        running.script, running.keys, running.done = [], [], threading.Event()
        running.evaluate = lambda **options: styleicl.evaluate(
            "echo",
            tasks=ECHO,
            output_dir=tmp_path,
            base_url=f"http://127.0.0.1:{running.server_port}/v1",
            **{"probes": "original", "shots": 1, "concurrency": 1, "retries": 1, "timeout": 1}
            | options,
        )
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.done.set()
        running.shutdown()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried(server, fault):
    server.script = [None, fault]
    assert server.evaluate()["scores"][0]["exact_match"] == 100


@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_is_never_scored_and_answers_are_kept(server, tmp_path, fault):
    server.script = [None, None, *[fault] * 9]
    with pytest.raises(InputError, match=FAULTS[fault][2]) as failure:
        server.evaluate()
    assert not (tmp_path / "results.json").exists() and KEY not in str(failure.value)
    server.script, server.keys = [], []
    assert server.evaluate(concurrency=4, timeout=60)["scores"][0]["exact_match"] == 100
    assert len(server.keys) == 4


def test_a_rerun_is_free_and_the_key_is_in_no_file(server, tmp_path):
    assert server.evaluate() == server.evaluate()
    assert server.keys == [f"Bearer {KEY}"] * 6
    assert not [p for p in tmp_path.rglob("*") if p.is_file() and KEY.encode() in p.read_bytes()]


def test_a_server_that_is_down_and_a_key_in_the_address_are_explained(cli, tmp_path):
    command = ["eval", "--model", "m", "--max-tasks", 1, "--retries", 0, "--output-dir", tmp_path]
    down = cli(*command, "--base-url", f"http://127.0.0.1:{free_port()}/v1")
    assert down.code == 2 and "cannot be reached" in down.err
    keyed = cli(*command, "--base-url", f"http://me:{KEY}@127.0.0.1:{free_port()}/v1")
    assert keyed.code == 2 and "STYLEICL_API_KEY" in keyed.err and KEY not in keyed.err
