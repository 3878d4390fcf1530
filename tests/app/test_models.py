"""What the page does with models, in a real browser."""

import hashlib
import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants
from playwright.sync_api import expect

from styleicl.app.trial import UNKNOWN_ANSWER_TOKENS, _luck
from styleicl.filling.cascade import Cascade
from styleicl.filling.predictors.interface import Prediction
from styleicl.models.backends.factory import BUILTIN_MODELS, open_transformers
from styleicl.settings.groups import ModelSettings
from tests.app.browsing import cell, downloaded, open_file, paste, shows, type_down


def animals(page, folder):
    names = ["cat", "dog", "owl", *(f"{letter}ox" for letter in "abcdefghijkl")]
    (table := folder / "animals.csv").write_text("\n".join(["animal", *names, ""]))
    paste(open_file(page, table), "kitten\npuppy\nchick")
    shows(page, 2, {4: "chick"})
    return page


def test_guesses_appear_as_they_come_and_cancel_keeps_them(
    serve, visit, tiny, tmp_path, monkeypatch
):
    go_on = threading.Event()

    def slowly(_, texts):
        assert "aox" in texts or go_on.wait(60)
        return [Prediction(f"little {text}", 0.5) for text in texts]

    monkeypatch.setattr(Cascade, "predict", slowly)
    page = animals(visit(serve(tiny("llama"))), tmp_path)
    page.click("#fill")
    expect(page.locator("#running p")).to_contain_text("Filling: 8 of 12")
    shows(page, 2, {5: "little aox", 12: "little hox"}, "guess")
    cell(page, 14, 2).click()
    type_down(page, "typed meanwhile")
    page.click("#cancel")
    expect(page.locator("#hint")).to_contain_text("Cancelled")
    go_on.set()
    assert b"\nhox,little hox,0.5,little hox\niox,,,\njox,typed meanwhile,,\n" in downloaded(page)
    page.click("#fill")
    expect(page.locator("#filled")).to_have_text("Filled 11 rows.")


class SlowHub(BaseHTTPRequestHandler):
    """Weights trickle until they are let through, and are refused while it is broken."""

    def do_GET(self):
        path = self.server.files / self.path.rpartition("/")[2]
        content = path.read_bytes() if path.is_file() else b""
        is_weights = path.suffix == ".safetensors" and self.command == "GET"
        if is_weights and self.server.broken:
            return self.send_error(403)
        self.send_response(200 if content else 404)
        self.send_header("X-Error-Code", "" if content else "EntryNotFound")
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        sent = 0
        with suppress(ConnectionError):
            while is_weights and not self.server.through.wait(0.1):
                sent += self.wfile.write(content[sent : sent + 1])
            self.wfile.write(content[sent:] if self.command == "GET" else b"")
        return None

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tiny, tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), SlowHub) as server:
        server.files, server.broken, server.through = tiny("llama"), True, threading.Event()
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.through.set()
        server.shutdown()


def test_a_download_that_fails_is_explained_and_a_slow_one_can_be_cancelled(
    hub, serve, visit, tmp_path
):
    page = animals(visit(serve("some/model")), tmp_path)
    page.click("#fill")
    expect(page.locator("#error")).to_contain_text("some/model")
    assert not re.search("--|failed with", page.text_content("#error"))
    shows(page, 2, {2: "kitten"}, "typed")

    hub.broken = False
    page.click("#fill")
    expect(page.locator("#running p")).to_contain_text(
        re.compile(r"Downloading some/model: 0 MB of")
    )
    page.click("#cancel")
    expect(page.locator("#hint")).to_contain_text("Cancelled")
    hub.through.set()
    page.click("#fill")
    expect(page.locator("#check")).to_contain_text("Using the model")
    expect(page.locator("#error")).to_be_hidden()


@pytest.fixture
def adapter(tiny, tmp_path):
    import peft
    import torch
    from transformers import AutoModelForCausalLM

    torch.manual_seed(0)
    config = peft.LoraConfig(target_modules="all-linear", lora_alpha=64, init_lora_weights=False)
    base = AutoModelForCausalLM.from_pretrained(tiny("llama"))
    peft.get_peft_model(base, config).save_pretrained(tmp_path / "adapter")
    return tmp_path / "adapter"


def test_a_built_in_model_and_its_base_answer_side_by_side(
    serve, visit, tiny, adapter, monkeypatch
):
    import torch

    from tests.toys import plain_generate

    monkeypatch.setitem(BUILTIN_MODELS, "builtin:360m", adapter)
    page = visit(serve("builtin:360m", dtype="float32"))
    page.set_viewport_size({"width": 400, "height": 600})
    page.get_by_role("link", name="Does it follow my examples?").click()
    page.get_by_label("Output 1").fill("")
    expect(page.locator("#trial-instruction")).to_be_empty()
    page.click("#ask")
    expect(page.locator("#trial-error")).to_contain_text("Example 1 has no output")
    page.get_by_label("Output 1").fill("<i>Austen</i>")
    for row in range(3, 10):  # the tiny model has little room
        for side in ("Input", "Output"):
            page.get_by_label(f"{side} {row}").fill("")
    page.select_option("#style", "both-sides")
    page.reload()
    page.click("#ask")

    expect(page.locator("#answers h3")).to_have_text(["builtin:360m", f"Its base, {tiny('llama')}"])
    expect(page.locator("#answers")).to_be_in_viewport()
    expect(page.locator("#ask")).to_be_focused()
    (symbol,) = set(page.locator("#prompts mark").all_text_contents())
    expect(page.locator("#wanted code")).to_have_text(f"{symbol} Charles Dickens {symbol}")
    page.fill("#query", "Beloved")
    expect(page.locator("#outcome")).to_be_hidden()
    expect(page.locator("#expected")).to_be_empty()
    page.click("#ask")
    expect(page.locator("#prompts pre")).to_contain_text("Beloved")
    prompt, shown = page.text_content("#prompts pre"), page.locator("#answers pre")
    assert "<i>Austen</i>" in prompt and len(set(shown.all_text_contents())) == 2
    for model, answer in zip((adapter, tiny("llama")), shown.all_text_contents(), strict=True):
        backend = open_transformers(model, ModelSettings())
        network, tokenizer = backend.load_network(torch.float32), backend.tokens.tokenizer
        plain = plain_generate(network, tokenizer, prompt, UNKNOWN_ANSWER_TOKENS)
        assert answer.removesuffix("…") == plain.strip()

    page.click("#ask-ten")
    expect(page.locator("#queries tr")).to_have_count(11)
    expect(page.locator("#luck")).to_contain_text("may be luck")


def asked(server, **changes):
    trial = {"examples": [["cat", "c"], ["dog", "d"]], "query": "owl", "style": "after"} | changes
    if "error" in (started := server.api("trials", trial)):
        return started["error"]
    while (found := server.api(f"trials/{started['key']}", {}))["job"]["running"]:
        time.sleep(0.02)
    return found["job"]["error"] or found["outcome"]


def test_a_plain_model_answers_alone_or_beside_the_baseline(serve, tiny):
    alone = serve(tiny("llama"))
    (query,) = asked(alone)["queries"]
    assert [answer["correct"] for answer in query["answers"]] == [None]
    assert asked(alone, seed=1)["queries"][0]["symbols"] != query["symbols"]
    assert "needs outputs that repeat" in asked(alone, style="flipped")
    assert "no model can know" in asked(alone, style="replaced", expected="o")["warnings"][0]
    assert not asked(alone, style="replaced", expected="c")["warnings"]
    both = asked(serve(tiny("llama"), baseline=str(tiny("t5"))))
    assert both["models"] == [str(tiny("llama")), str(tiny("t5"))]


def test_the_field_that_is_too_long_is_named(serve, tiny):
    server = serve(tiny("llama"), max_length=256)
    for long in ("word " * 500, "word " * 5000):
        assert asked(server, instruction=long).startswith("The instruction, of")
        assert asked(server, query=long).startswith("The query, of")
        assert asked(server, examples=[["a", "b"], [long, "c"]]).startswith("Example 2, of")


def test_a_long_right_answer_has_room(serve, tiny, monkeypatch):
    from styleicl.models.interface import Answer

    class Knowing:
        def generate(self, requests):
            fits = requests[0].max_new_tokens > 110
            return [Answer(expected if fits else expected[:100], fits, 0.0)]

    expected = " ".join(["a"] * 110)
    monkeypatch.setattr("styleicl.app.trial.resident_model", lambda _: Knowing())
    (query,) = asked(serve(tiny("llama")), style="original", expected=expected)["queries"]
    assert query["answers"][0]["correct"]


def test_a_row_that_is_asked_again_is_no_new_evidence():
    def won(rows):
        answers = [{"correct": True}, {"correct": False}]
        return [{"input": at % rows, "answers": answers} for at in range(10)]

    assert (_luck(won(10)), _luck(won(2))) == pytest.approx((2 / 2**10, 2 / 2**2))
