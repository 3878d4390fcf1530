"""Adapters: written apart, loaded wherever a model is, and tied to their base."""

import json
import shutil

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

import styleicl
from styleicl import InputError
from styleicl.models.backends.factory import open_transformers
from styleicl.settings.groups import ModelSettings
from tests.toys import SHORT

IDS = torch.tensor([[5, 6, 7, 8]])


@pytest.fixture(scope="module")
def adapter(tiny, tmp_path_factory):
    options = SHORT | {"lora": True, "merge": False, "learning_rate": 1e-2, "dtype": "float32"}
    return styleicl.train(tiny("llama"), output_dir=tmp_path_factory.mktemp("run"), **options)


def logits(model):
    return open_transformers(model, ModelSettings()).load_network(torch.float32)(IDS).logits


def test_an_adapter_answers_as_it_does_in_plain_peft(adapter, tiny):
    assert not (adapter / "config.json").exists()
    plain = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny("llama")), adapter)
    torch.testing.assert_close(logits(adapter), plain(IDS).logits, rtol=1e-4, atol=1e-4)
    assert not torch.allclose(logits(adapter), logits(tiny("llama")), atol=1e-2)


@pytest.mark.parametrize("options", [{"merge": False}, {}, {"lora": False}])
def test_training_starts_from_the_adapter(adapter, tmp_path, options):
    further = styleicl.train(adapter, output_dir=tmp_path, learning_rate=1e-9, **SHORT | options)
    torch.testing.assert_close(logits(further), logits(adapter), rtol=1e-3, atol=1e-3)


def test_another_base_under_the_same_name_is_refused(adapter, tiny, tmp_path):
    base, moved = (
        shutil.copytree(a, tmp_path / b) for a, b in [(tiny("llama"), "b"), (adapter, "a")]
    )
    config = json.loads((moved / "adapter_config.json").read_text())
    config["base_model_name_or_path"] = str(base)
    (moved / "adapter_config.json").write_text(json.dumps(config))
    torch.testing.assert_close(logits(moved), logits(adapter))

    weights = {name: -weight for name, weight in load_file(base / "model.safetensors").items()}
    save_file(weights, base / "model.safetensors", {"format": "pt"})
    with pytest.raises(InputError, match="trained on other weights"):
        logits(moved)
    shutil.rmtree(base)
    with pytest.raises(InputError, match="the base of"):
        logits(moved)


@pytest.mark.filterwarnings("ignore::UserWarning:peft")
@pytest.mark.parametrize(
    ("kind", "padding", "lora"),
    [
        ("llama", None, {"modules_to_save": ["embed_tokens", "lm_head"]}),
        ("llama", 64, {}),
        ("llama", None, {"target_modules": ["embed_tokens", "lm_head", "q_proj"]}),
        ("llama", None, {"trainable_token_indices": [5]}),
        ("t5", None, {}),
    ],
)
def test_an_adapter_that_added_tokens_answers_as_it_did_when_saved(
    tiny, tmp_path, kind, padding, lora
):
    backend = open_transformers(tiny(kind), ModelSettings())
    base, tokenizer = backend.load_base(torch.float32), AutoTokenizer.from_pretrained(tiny(kind))
    tokenizer.add_tokens([f"<new{n}>" for n in range(40)])
    base.resize_token_embeddings(len(tokenizer), padding, mean_resizing=False)
    tuned = get_peft_model(base, LoraConfig(init_lora_weights=False, **lora)).eval()
    tuned.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)

    ids = torch.tensor([[5, len(tokenizer) - 1, 7]])
    given = {"input_ids": ids} | ({} if backend.causal else {"decoder_input_ids": ids})
    loaded = open_transformers(tmp_path, ModelSettings()).load_network(torch.float32).eval()
    torch.testing.assert_close(loaded(**given).logits, tuned(**given).logits, rtol=1e-3, atol=1e-3)
    if backend.causal:
        engine = open_transformers(tmp_path, ModelSettings(dtype="int8")).load()
        exact = open_transformers(tmp_path, ModelSettings(dtype="float32")).load()
        asked = [("cat <new3> dog", " <new7>")]
        assert engine.score(asked) == pytest.approx(exact.score(asked), rel=0.05)


def test_bad_requests_are_named(tiny, tmp_path):
    with pytest.raises(InputError, match="leave --no-lora out"):
        styleicl.train(tiny("llama"), output_dir=tmp_path, merge=False, lora=False)
    with pytest.raises(InputError, match="Did you mean 'builtin:360m'"):
        styleicl.evaluate("builtin:360M", output_dir=tmp_path)
