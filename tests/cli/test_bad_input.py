import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from styleicl.models.backends.huggingface import TransformersBackend

INPUTS = Path(__file__).parents[1] / "inputs"


@pytest.fixture(autouse=True)
def no_weights(monkeypatch, tiny):
    """Each of these faults is found before a model is loaded."""
    monkeypatch.delattr(TransformersBackend, "load")


@pytest.mark.parametrize("command", ["eval", "train", "compare"])
@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--tasks", "empty.csv"], ["empty.csv", "empty"]),
        (["--tasks", "missing.csv"], ["missing.csv", "no such file"]),
        (["--tasks", INPUTS / "bad-line-8.jsonl"], ["bad-line-8.jsonl", "line 8"]),
        (["--tasks", INPUTS / "bad-no-output-column.csv"], ["'notes'", "--output-column"]),
        (["--tasks", "builtin:fr"], ["builtin:fr", "builtin:en"]),
        (["--tasks", "small.csv"], ["too small", "5 examples"]),
        (["--tasks", INPUTS / "ja.csv"], ["cannot write", "rows", "SmolLM2"]),
        (["--batch-size", "0"], ["--batch-size 0", "greater than 0"]),
        (["--dtype", "int4"], ["--dtype int4", "bfloat16"]),
        (["--word-list", "missing.txt"], ["--word-list missing.txt"]),
        (["--config", "typo.yaml"], ["typo.yaml", "Did you mean 'batch_size'"]),
    ],
)
def test_bad_input_is_explained(cli, tiny, tmp_path, monkeypatch, command, options, words):
    monkeypatch.chdir(tmp_path)
    Path("empty.csv").touch()
    Path("small.csv").write_text("task,input,output\na,1,2\na,3,4\nb,5,6\n")
    Path("typo.yaml").write_text("batchsize: 4\n")
    outcome = cli(command, "--model", tiny("t5"), "--output-dir", "out", *options)
    assert outcome.code == 2
    assert [word for word in words if word not in outcome.err] == []
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("eval --model x --probes a,bothsides", "Did you mean 'both-sides'"),
        ("train --model x --recipe meta-icl", "Did you mean 'metaicl'"),
        ("eval --model ./nowhere", "no folder ./nowhere"),
        ("eval --model .", "no config.json"),
        ("eval --model org/not-cached", "hub cannot be reached"),
    ],
)
def test_unknown_names_are_explained(cli, tmp_path, arguments, words):
    outcome = cli(*arguments.split(), "--output-dir", tmp_path)
    assert outcome.code == 2 and words in outcome.err


@pytest.mark.parametrize("command", ["eval", "train", "compare"])
def test_an_occupied_folder_is_left_as_it_is(cli, tiny, toy_file, tmp_path, command):
    (tmp_path / "thesis.tex").write_text("mine")
    outcome = cli(command, "--model", tiny("gpt2"), "--tasks", toy_file, "--output-dir", tmp_path)
    assert outcome.code == 2 and "thesis.tex" in outcome.err
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_a_mistyped_model_is_explained(tmp_path):
    class EmptyHub(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(404)
            self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        address = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HUB_OFFLINE": "0"}
        command = ["eval", "--model", "google/flan-t5-smal", "--output-dir", tmp_path]
        done = subprocess.run(
            [sys.executable, "-m", "styleicl", *command],
            env=os.environ | address,
            capture_output=True,
            text=True,
        )
        hub.shutdown()
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "google/flan-t5-smal" in done.stderr and "Check the spelling" in done.stderr
