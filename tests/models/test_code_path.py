import json
from types import SimpleNamespace

import pytest
import torch
import transformers

import styleicl
from styleicl.models.engine.architectures import code_path
from styleicl.models.hardware import default_batch_size
from tests.toys import SHORT, TASKS


def test_the_log_and_the_results_say_which_path_each_model_took(tiny, tmp_path, caplog):
    caplog.set_level("INFO", "styleicl")
    options = {"tasks": TASKS, "probes": "original", "shots": 1, "queries_per_task": 1}
    results = styleicl.evaluate([tiny("mistral"), tiny("opt")], output_dir=tmp_path, **options)
    assert [model["code_path"] for model in results["models"]] == ["fast", "plain"]
    assert "opt has no fast path" in caplog.text and "mistral has no fast" not in caplog.text


def test_a_gemma_that_reads_both_ways_has_no_fast_path():
    assert code_path(transformers.Gemma3TextConfig()) == "fast"
    assert code_path(transformers.Gemma3TextConfig(use_bidirectional_attention=True)) == "plain"


@pytest.mark.parametrize(("gigabytes", "size"), [(8, 64), (23.6, 64), (39.4, 128), (139, 256)])
def test_a_larger_gpu_gets_larger_batches(monkeypatch, gigabytes, size):
    card = SimpleNamespace(total_memory=gigabytes * 2**30)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda: card)
    assert (default_batch_size("cuda"), default_batch_size("cpu")) == (size, 64)


@pytest.mark.parametrize(
    ("kind", "lora"), [("gemma2", True), ("gemma3", True), ("qwen3_moe", False)]
)
def test_caps_windows_and_experts_train_in_mixed_precision(tiny, tmp_path, kind, lora):
    options = SHORT | {"max_steps": 1}
    options |= {"lora": lora, "dtype": "bfloat16", "gradient_checkpointing": True}
    styleicl.train(tiny(kind), output_dir=tmp_path, **options)
    assert json.loads((tmp_path / "run.json").read_text())["code_path"] == "fast"
