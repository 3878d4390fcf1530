"""Weights that are missing, quantized, or at a revision on the hub."""

import importlib.util
import json
import shutil

import pytest
import torch
from huggingface_hub import constants
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file, save_file
from transformers.quantizers import HfQuantizer, auto
from transformers.utils.quantization_config import QuantizationConfigMixin

import styleicl
from styleicl import InputError
from styleicl.models.backends.factory import open_transformers
from styleicl.settings.groups import ModelSettings
from tests.toys import SHORT


@pytest.fixture
def folder(tiny, tmp_path):
    return shutil.copytree(tiny("llama"), tmp_path / "model")


def load(model, **options):
    return open_transformers(model, ModelSettings(**options)).load_network(torch.float32)


def rewrite(path, change):
    save_file(change(load_file(path)), path, {"format": "pt"})


def configure(folder, **fields):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda all: {f"_orig_mod.{name}": w for name, w in all.items()}, "_orig_mod.lm_head"),
        (lambda all: {name: w for name, w in all.items() if name != "model.norm.weight"}, "norm"),
        (lambda all: all | {"model.norm.weight": torch.ones(3)}, "model.norm.weight"),
    ],
)
def test_weights_that_would_be_random_are_refused_by_name(folder, change, named):
    rewrite(folder / "model.safetensors", change)
    with pytest.raises(InputError, match=named):
        load(folder)


def test_so_are_an_adapters(folder, tmp_path):
    get_peft_model(load(folder), LoraConfig()).save_pretrained(tmp_path / "adapter")
    path = tmp_path / "adapter" / "adapter_model.safetensors"
    rewrite(path, lambda all: {f"_orig_mod.{name}": w for name, w in all.items()})
    with pytest.raises(InputError, match=r"does not fit.*lora_A"):
        load(tmp_path / "adapter")


@pytest.mark.parametrize(
    ("quantization", "package"),
    [
        ({"quant_method": "bitsandbytes", "load_in_4bit": True}, "bitsandbytes"),
        ({"quant_method": "gptq", "bits": 4}, "optimum"),
        ({"quant_method": "awq", "bits": 4}, "gptqmodel"),
        ({"quant_method": "compressed-tensors"}, "compressed.tensors"),
        ({"quant_method": "unheard_of"}, "unheard_of"),
    ],
)
def test_a_quantizer_that_is_not_installed_is_named(folder, quantization, package):
    if importlib.util.find_spec(package.replace(".", "_")):
        pytest.skip(f"{package} is installed")
    with pytest.raises(InputError, match=f"quantized by {quantization['quant_method']}"):
        load(folder, quantization_config=quantization)
    configure(folder, quantization_config=quantization)
    with pytest.raises(InputError, match=package):
        load(folder)


@pytest.fixture
def rounding(monkeypatch):
    """A quantization method that needs no package: it rounds the weights to a grid."""

    class Config(QuantizationConfigMixin):
        def __init__(self, quant_method, grid):
            self.quant_method, self.grid = quant_method, grid

    class Quantizer(HfQuantizer):
        is_trainable = True

        def is_serializable(self):
            return True

        def _process_model_after_weight_loading(self, model, **_):
            for weight in model.parameters():
                weight.data -= weight.data % self.quantization_config.grid

    monkeypatch.setitem(auto.AUTO_QUANTIZATION_CONFIG_MAPPING, "rounding", Config)
    monkeypatch.setitem(auto.AUTO_QUANTIZER_MAPPING, "rounding", Quantizer)
    return {"quant_method": "rounding", "grid": 0.25}


def test_quantization_settings_reach_transformers_and_not_the_export(folder, rounding, tmp_path):
    given = {"quantization_config": json.dumps(rounding)}
    assert not (load(folder, **given).lm_head.weight % 0.25).any()
    fingerprints = (
        open_transformers(folder, ModelSettings(**o)).fingerprint() for o in ({}, given)
    )
    assert len(set(fingerprints)) == 2
    with pytest.raises(InputError, match="leave --no-lora out"):
        styleicl.train(folder, output_dir=tmp_path / "run", lora=False, **given, **SHORT)
    tuned = styleicl.train(folder, output_dir=tmp_path / "run", lora=True, **given, **SHORT)
    assert torch.equal(load(tuned).lm_head.weight, load(folder).lm_head.weight)
    configure(folder, quantization_config=rounding)
    with pytest.raises(InputError, match="--no-merge"):
        styleicl.train(folder, output_dir=tmp_path / "other", lora=True, **SHORT)


def test_a_revision_chooses_the_weights_and_is_kept_with_an_adapter(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    repository = tmp_path / "hub" / "models--some--model"
    (repository / "refs").mkdir(parents=True)
    for revision, commit, value in (("main", "a" * 40, 1.0), ("early", "b" * 40, 2.0)):
        snapshot = shutil.copytree(folder, repository / "snapshots" / commit)
        norm = {"model.norm.weight": torch.full([32], value)}
        rewrite(snapshot / "model.safetensors", lambda all, norm=norm: all | norm)
        (repository / "refs" / revision).write_text(commit)

    assert load("some/model").model.norm.weight[0] == 1
    assert "bbbb" in open_transformers("some/model", ModelSettings(revision="early")).fingerprint()
    options = SHORT | {"lora": True, "merge": False, "revision": "early"}
    adapter = styleicl.train("some/model", output_dir=tmp_path / "run", **options)
    assert load(adapter).model.norm.weight[0] == 2
    with pytest.raises(InputError, match="--revision is for a model on the hub"):
        load(folder, revision="early")
