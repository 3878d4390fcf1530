"""Chat templates as models ship them: with thoughts, with dates, and on base models."""

import json
import shutil
from datetime import datetime

import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import chat_template_utils

import styleicl
from styleicl.episodes.episode import plain_episode
from styleicl.filling.cascade import Cascade
from styleicl.models.backends.factory import open_transformers
from styleicl.models.engine.base import Engine
from styleicl.models.interface import Request
from styleicl.settings.groups import ModelSettings
from tests.toys import CHAT_TEMPLATE, SHORT, TASKS, with_chat_template

EPISODE = plain_episode(TASKS[0], TASKS[0].examples[:2], TASKS[0].examples[2])


@pytest.fixture
def chat(tiny, tmp_path):
    def with_template(template=CHAT_TEMPLATE):
        folder = shutil.copytree(tiny("llama"), tmp_path / "chat", dirs_exist_ok=True)
        (folder / "chat_template.jinja").write_text(template)
        return open_transformers(folder, ModelSettings())

    return with_template


@pytest.fixture
def base(tiny, tmp_path):
    """As Qwen's base models are: its template ends a turn with a token that it never stops at."""
    folder = with_chat_template(tiny("llama"), tmp_path / "base")
    network, tokenizer = (a.from_pretrained(folder) for a in (AutoModelForCausalLM, AutoTokenizer))
    tokenizer.add_special_tokens({"eos_token": "<|im_end|>"})
    network.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    for each in (network, tokenizer):
        each.save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    ("opening", "ending"),
    [
        ("<think>\n", "<think>\n\n</think>\n\n"),
        ("<think>\n\n</think>\n\n", "assistant\n<think>\n\n</think>\n\n"),
        ("[THINK]", "[THINK]\n\n[/THINK]\n\n"),
        ("<|start|>assistant", "<|start|>assistant<|channel|>final<|message|>"),
    ],
)
def test_a_thought_that_the_template_opens_is_closed(chat, opening, ending):
    model = chat(CHAT_TEMPLATE.removesuffix("{% endif %}") + opening + "{% endif %}")
    assert model.template(None).prompt(EPISODE).endswith(ending)


@pytest.mark.parametrize("preamble", ["<think>\nHm", "\n", "\n \n\n"])
def test_the_answer_after_a_models_own_thought_or_blank_lines_is_taken(chat, preamble):
    model = chat()
    prompt, tokens = model.template(None).prompt(EPISODE), model.tokens
    start = len(tokens.prompt_ids(prompt))

    class Scripted(Engine):
        def _decode(self, rows):
            for row in rows:
                said = row.prompt[start:]
                script = tokens.answer_ids(prompt, preamble + "owl")[len(said) :]
                if tokens.decode(said).endswith("</think>\n\n"):
                    script = tokens.answer_ids(prompt, "owl")
                while not row.finished:
                    self._write(row, script.pop(0), 0.0)

    (answer,) = Scripted(model.load_network(torch.float32), tokens).generate([Request(prompt, 20)])
    assert (answer.text.strip(), answer.stopped) == ("owl", True)


def test_a_prompt_is_the_same_on_another_day(chat, monkeypatch):
    template = chat("{{ strftime_now('%d %b %Y') }}" + CHAT_TEMPLATE).template(None)
    today = template.prompt(EPISODE)

    class Later(datetime):
        now = staticmethod(lambda: datetime(2099, 1, 1))

    monkeypatch.setattr(chat_template_utils, "datetime", Later)
    assert template.prompt(EPISODE) == today and today.startswith("26 Jul 2024")


@pytest.mark.parametrize(("added", "asked_again"), [("", ["owl"]), ("Hello.", ["yak", "owl"])])
def test_fill_notices_a_changed_template(chat, tmp_path, monkeypatch, added, asked_again):
    (table := tmp_path / "in.csv").write_text("in,out\ncat,b\ndog,d\nyak,\nowl,\n")
    options = {"model": chat().name, "predictor": "model", "skip_check": True, "batch_size": 1}
    asked, predict = [], Cascade.predict

    def stop_once(filler, inputs):
        asked.extend(inputs)
        if len(asked) == 2:
            raise KeyboardInterrupt
        return predict(filler, inputs)

    monkeypatch.setattr(Cascade, "predict", stop_once)
    with pytest.raises(KeyboardInterrupt):
        styleicl.fill(table, tmp_path / "out.csv", **options)
    chat(added + CHAT_TEMPLATE)
    styleicl.fill(table, tmp_path / "out.csv", **options)
    assert asked[2:] == asked_again


def test_a_base_model_gets_a_plain_prompt_and_the_results_say_so(base, tmp_path):
    options = {"tasks": TASKS, "probes": "original", "shots": 1, "queries_per_task": 1}
    (model,) = styleicl.evaluate(base, output_dir=tmp_path / "eval", **options)["models"]
    assert model["template"] == "compact" and "<|im_end|>" in model["warnings"][0]
    tuned = styleicl.train(base, output_dir=tmp_path / "train", lora=True, **SHORT)
    assert json.loads((tuned / "prompt_format.json").read_text())["template"] == "compact"


def test_tuned_as_a_chat_model_it_stops_in_plain_generate(base, tmp_path):
    options = SHORT | {"template": "chat", "max_steps": 25, "learning_rate": 1e-2, "lora": False}
    tuned = styleicl.train(base, output_dir=tmp_path / "train", **options)
    network, tokenizer = (a.from_pretrained(tuned) for a in (AutoModelForCausalLM, AutoTokenizer))
    prompt = open_transformers(tuned, ModelSettings()).template(None).prompt(EPISODE)
    given = tokenizer(prompt, add_special_tokens=False, return_tensors="pt")
    new = network.generate(**given, max_new_tokens=40)[0, given["input_ids"].shape[1] :].tolist()
    assert new.index(tokenizer.convert_tokens_to_ids("<|im_end|>")) == len(new) - 1 < 39


def test_a_run_that_took_it_for_a_chat_model_goes_on_so(base, tmp_path, caplog):
    folder = tmp_path / "train"
    styleicl.train(base, output_dir=folder, template="chat", lora=True, **SHORT)
    assert "may not teach to end a turn" in caplog.text
    record = json.loads((folder / "run.json").read_text())
    record["settings"]["template"] = None  # as version 0.1 wrote it
    del record["settings"]["default_template"]
    (folder / "run.json").write_text(json.dumps(record))
    for _ in range(2):
        assert styleicl.train(base, output_dir=folder, lora=True, **SHORT) == folder / "model"
