"""What is asked of the hub, and what happens when it stalls, against a stand-in for it."""

import hashlib
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from styleicl import InputError
from styleicl.models.backends import hub as hub_module
from styleicl.models.backends.factory import BUILTIN_MODELS, open_transformers
from styleicl.models.interface import Request
from styleicl.settings.groups import ModelSettings

COMMIT = "a" * 40


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        if "some/" not in self.path:  # the client's own statistics, which it can do without
            return
        self.server.asked.append(self.path)
        if self.server.state == "stalls":
            self.server.closing.wait()
        elif self.server.state == "down":
            self.send_error(503)
        elif self.server.state == "describes":
            self.send_response(200)
            self.send_header("Content-Length", "3422777952")
            self.end_headers()
        elif self.server.state == "serves":
            self.serve(self.server.files / self.path.rpartition("/")[2])

    def serve(self, path):
        content = path.read_bytes() if path.is_file() else b""
        self.send_response(200 if content else 404)
        self.send_header("X-Error-Code", "" if content else "EntryNotFound")
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tiny, tmp_path, monkeypatch):
    """The cache has the model some/model."""
    repository = tmp_path / "hub" / "models--some--model"
    snapshot = shutil.copytree(tiny("llama"), repository / "snapshots" / COMMIT)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(COMMIT)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.state, server.closing = [], "stalls", threading.Event()
        server.snapshot = snapshot
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 0.5)
        monkeypatch.setattr(hub_module, "_SECONDS_IF_CACHED", 0.5)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


def answer(name, **options):
    return open_transformers(name, ModelSettings(**options)).load().generate([Request("a", 2)])


def test_a_pinned_model_in_the_cache_needs_no_network(hub, tiny):
    hub.state = "down"
    assert answer("some/model", revision=COMMIT) == answer(tiny("llama"))
    assert hub.asked == []


@pytest.mark.parametrize("state", ["stalls", "drops", "down"])
def test_without_the_hub_one_try_decides_for_the_cache_or_an_error(hub, tiny, state):
    hub.state = state
    assert answer("some/model") == answer(tiny("llama"))
    with pytest.raises(InputError, match="the hub cannot be reached"):
        answer("some/other")
    assert len(hub.asked) == 2


def test_a_download_is_reported_and_then_needs_no_network(hub, tiny):
    hub.state, hub.files, reports = "serves", tiny("llama"), []
    with hub_module.reporting_downloads(lambda *report: reports.append(report)):
        assert answer("some/new", revision=COMMIT) == answer(tiny("llama"))
    size = (tiny("llama") / "model.safetensors").stat().st_size
    assert reports[-1] == ("Downloading some/new", size, size)
    hub.asked.clear()
    assert answer("some/new", revision=COMMIT) and hub.asked == []


def test_a_download_that_was_cut_short_is_not_taken_for_whole(hub):
    hub.state = "describes"
    shards = {"weight_map": {"a": "model.safetensors", "b": "model-2.safetensors"}}
    (hub.snapshot / "model.safetensors.index.json").write_text(json.dumps(shards))
    assert not hub_module.stays_offline("some/model", COMMIT)


def test_a_large_built_in_model_says_its_size_first_and_names_a_smaller_one(
    hub, tmp_path, monkeypatch, caplog
):
    hub.state = "describes"
    adapter = {"base_model_name_or_path": "some/large", "revision": COMMIT}
    (tmp_path / "adapter_config.json").write_text(json.dumps(adapter))
    monkeypatch.setitem(BUILTIN_MODELS, "builtin:large", tmp_path)
    with caplog.at_level("INFO", "styleicl"), pytest.raises(InputError, match="some/large"):
        answer("builtin:large")
    assert "some/large (3.4 GB)" in caplog.text and "builtin:360m is smaller" in caplog.text
    assert all(COMMIT in path for path in hub.asked if "/resolve/" in path)
