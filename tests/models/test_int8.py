import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from peft import LoraConfig, get_peft_model

import styleicl
from styleicl.errors import InputError
from styleicl.models import memory
from styleicl.models.backends.factory import open_transformers
from styleicl.models.engine import causal, int8
from styleicl.models.engine.teacher_forcing import answer_losses
from styleicl.models.interface import Request
from styleicl.settings.commands import FillerSettings, TrainSettings
from styleicl.settings.groups import ModelSettings
from styleicl.training.network import trainable_network
from tests.toys import SHAPES, SHORT, targets, texts

pytestmark = pytest.mark.skipif(not int8.weight_limit(), reason="no integer kernel serves here")

PROMPTS = [pair for seed in range(100, 106) for pair in texts(seed)]
FAST = [kind for kind in SHAPES if kind not in ("opt", "umt5")]
EXACT_PRODUCTS = """
import torch
from styleicl.models.engine.int8 import ZERO_POINT, Activations, Int8Matrix, weight_limit
torch.manual_seed(0)
limit = weight_limit()
for rows in (1, 7, 64):
    for extreme in (False, True):
        weights = torch.randint(-limit, limit + 1, (80, 448))
        inputs = torch.randint(0, 256, (rows, 448))
        if extreme:
            weights, inputs = weights.sign() * limit, inputs.fill_(255)
        matrix = Int8Matrix(weights.to(torch.int8), torch.ones(80))
        found = matrix.times(Activations(inputs.to(torch.uint8), torch.ones(rows, 1)))
        assert torch.equal(found.long(), (inputs - ZERO_POINT) @ weights.T)
print(limit)
"""


def loaded(folder, dtype="int8"):
    return open_transformers(folder, ModelSettings(device="cpu", dtype=dtype)).load()


@pytest.mark.parametrize(("instructions", "limits"), [("ALL", {64, 127}), ("AVX2", {64})])
def test_products_equal_exact_integers(instructions, limits):
    source = str(Path(styleicl.__file__).parents[1])
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": instructions, "PYTHONPATH": source}
    printed = subprocess.check_output([sys.executable, "-c", EXACT_PRODUCTS], env=environment)
    assert int(printed) in limits


def test_an_outlying_channel_does_not_drown_the_others():
    torch.manual_seed(0)
    weight, inputs = torch.randn(64, 256), torch.randn(9, 256)
    weight[:, 3], inputs[:, 3], inputs[8] = 0, 100, 0
    found = int8.Int8Matrix(*int8.quantize_weight(weight)).times(int8.Activations.of(inputs))
    expected = inputs @ weight.T
    unrotated = (inputs * 1.27).round() / 1.27 @ weight.T
    assert (found - expected).norm() < 0.6 * (unrotated - expected).norm()
    assert not found[8].any()


@pytest.mark.parametrize("kind", FAST)
def test_every_fast_architecture_scores_nearly_as_in_float32(source, kind):
    rounded, exact = (loaded(source(kind).location, dtype) for dtype in ("int8", "float32"))
    assert not any(type(m) is torch.nn.Linear for m in rounded.network.modules())
    found, expected = (torch.tensor(model.score(PROMPTS)) for model in (rounded, exact))
    assert 0 < (found - expected).abs().mean() < 0.05 * expected.abs().mean()


@pytest.mark.parametrize("kind", ["llama", "gpt2", "gemma2", "qwen3"])
def test_an_answer_is_the_same_to_the_last_digit_in_any_batch(source, monkeypatch, kind):
    monkeypatch.setattr(causal, "MIN_CACHED_PREFIX", 4)
    model = loaded(source(kind).location)
    requests = [Request(prompt, 8) for prompt, _ in PROMPTS]
    assert model.generate(requests) == [model.generate([each])[0] for each in requests]
    assert model.score(PROMPTS) == [model.score([each])[0] for each in PROMPTS]


@pytest.mark.parametrize(("kind", "dora"), [("llama", False), ("llama", True), ("gpt2", False)])
def test_an_adapter_is_merged_as_it_is_rounded(source, tmp_path, kind, dora):
    torch.manual_seed(0)
    base, adapter = source(kind).location, tmp_path
    config = LoraConfig(
        target_modules="all-linear",
        init_lora_weights=False,
        use_dora=dora,
        fan_in_fan_out=kind == "gpt2",
    )
    get_peft_model(source(kind).load_base(torch.float32), config).save_pretrained(adapter)
    found, expected, untuned = (
        torch.tensor(model.score(PROMPTS))
        for model in (loaded(adapter), loaded(adapter, "float32"), loaded(base, "float32"))
    )
    assert (found - expected).norm() < 0.2 * (untuned - expected).norm()


@pytest.mark.parametrize("kind", ["llama", "gpt2", "t5"])
def test_gradients_through_a_rounded_base_point_the_same_way(source, kind):
    def gradient(dtype):
        model = source(kind)
        network = trainable_network(model, TrainSettings(dtype=dtype, device="cpu"), {}).eval()
        with torch.autocast("cpu", enabled=network.dtype == torch.bfloat16):
            answer_losses(network, targets(model.tokens, [1, 2])).sum().backward()
        return torch.cat([p.grad.flatten() for p in network.parameters() if p.requires_grad])

    assert 0.97 < torch.cosine_similarity(gradient("int8"), gradient("float32"), dim=0) < 1


def test_training_on_a_rounded_base_exports_an_adapter_for_the_whole_one(source, tmp_path):
    base = source("llama").location
    options = SHORT | {"max_steps": 6, "learning_rate": 3e-3, "dtype": "int8"}
    tuned = styleicl.train(base, output_dir=tmp_path, **options)
    before, after = (sum(loaded(model, "float32").score(PROMPTS)) for model in (base, tuned))
    assert before != after == pytest.approx(before, rel=0.3)


def test_fill_takes_int8_unasked_where_it_serves_and_eval_does_not(source, monkeypatch):
    def dtype(kind, settings):
        return open_transformers(source(kind).location, settings(device="cpu")).hardware()["dtype"]

    assert dtype("llama", FillerSettings) == "int8"
    assert dtype("llama", ModelSettings) == "float32"
    assert dtype("t5", FillerSettings) == dtype("opt", FillerSettings) == "float32"
    monkeypatch.setattr(int8.platform, "machine", lambda: "arm64")
    int8.weight_limit.cache_clear()
    try:
        assert dtype("llama", FillerSettings) == "float32"
        with pytest.raises(InputError, match="needs an x86 CPU"):
            loaded(source("llama").location)
    finally:
        int8.weight_limit.cache_clear()


def test_int8_is_refused_off_the_fast_path(source):
    with pytest.raises(InputError, match="has no fast path"):
        loaded(source("opt").location)


def test_a_model_that_cannot_fit_is_refused_before_it_is_loaded(source, monkeypatch, tmp_path):
    (limit := tmp_path / "memory.max").write_text("500000000\n")
    monkeypatch.setattr(memory, "_CONTAINER_LIMIT", limit)
    with pytest.raises(InputError, match=r"needs about 1\.0 GB .* has 0\.5 GB"):
        loaded(source("llama").location)
