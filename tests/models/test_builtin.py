"""The adapters that ship in the package. Their bases are not downloaded here."""

import json
import re

import pytest
import torch
from peft import PeftModel
from transformers import LlamaConfig, LlamaForCausalLM

from experiments import ship
from experiments.shipped import BASES, STAGES
from styleicl.models.backends.adapters import ADAPTER_CONFIG, BASE_WEIGHTS
from styleicl.models.backends.factory import BUILTIN_MODELS
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.runs.folder import read_document
from styleicl.settings.groups import ModelSettings
from tests.toys import TASKS


@pytest.mark.parametrize("size", BASES)
def test_it_is_small_names_its_base_and_was_trained_as_the_make_target_trains_it(size):
    folder = BUILTIN_MODELS[f"builtin:{size}"]
    assert sum(path.stat().st_size for path in folder.iterdir()) < 20e6
    adapter = json.loads((folder / ADAPTER_CONFIG).read_text())
    assert adapter["base_model_name_or_path"] == BASES[size]
    assert read_document(folder / "prompt_format.json")[BASE_WEIGHTS]
    assert f"base_model: {BASES[size]}" in (folder / "README.md").read_text(encoding="utf-8")
    for stage, options in enumerate(STAGES[size], 1):
        recorded = read_document(ship.record_path(size, stage))["settings"]
        asked = {name: getattr(value, "name", value) for name, value in options.items()}
        assert asked.pop("revision", adapter["revision"]) == adapter["revision"]
        assert {name: recorded[name] for name in asked} == json.loads(json.dumps(asked))


@pytest.mark.parametrize("name", BUILTIN_MODELS)
def test_its_base_is_pinned_to_a_commit(name):
    adapter = json.loads((BUILTIN_MODELS[name] / ADAPTER_CONFIG).read_text())
    assert re.fullmatch("[0-9a-f]{40}", adapter["revision"])


def test_runs_that_began_before_its_base_was_pinned_know_it_again():
    backend = object.__new__(TransformersBackend)  # opening it would download the base
    backend.location, backend._settings = BUILTIN_MODELS["builtin:135m"], ModelSettings()
    assert backend.fingerprint() == "5c5b37a0905603cb"


@pytest.mark.filterwarnings("ignore:Found unexpected adapter keys")  # of the other layers
@pytest.mark.parametrize(
    ("size", "width", "inner", "heads"),
    [("1.7b", 2048, 8192, (32, 32)), ("360m", 960, 2560, (15, 5)), ("135m", 576, 1536, (9, 3))],
)
def test_plain_peft_loads_it_on_a_network_of_its_bases_shape(size, width, inner, heads):
    shape = {"hidden_size": width, "intermediate_size": inner, "num_hidden_layers": 1}
    shape |= {"num_attention_heads": heads[0], "num_key_value_heads": heads[1]}
    base = LlamaForCausalLM(LlamaConfig(vocab_size=8, **shape))
    adapted = PeftModel.from_pretrained(base, BUILTIN_MODELS[f"builtin:{size}"])
    updates = [weight for name, weight in adapted.named_parameters() if "lora_B" in name]
    assert len(updates) == 7
    assert all(weight.any() and torch.isfinite(weight).all() for weight in updates)


def test_a_stage_trains_the_adapter_of_the_one_before_or_the_shipped_one(
    tiny, tmp_path, monkeypatch
):
    options = {"tasks": TASKS, "max_steps": 1, "validation_targets": 3, "pool": "integers"}
    options |= {"lora": True, "merge": False}
    stages, shipped = [options, options | {"seed": 1}], tmp_path / "shipped"
    monkeypatch.setattr(ship, "BASES", {"toy": tiny("llama")})
    monkeypatch.setattr(ship, "STAGES", {"toy": stages})
    monkeypatch.setitem(BUILTIN_MODELS, "builtin:toy", shipped)
    monkeypatch.setattr(ship, "RESULTS", tmp_path)
    monkeypatch.setattr(ship, "RUNS", tmp_path)
    monkeypatch.setattr(ship, "tune_allocation", lambda: None)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["ship", "toy", *arguments])
        ship.main()
        return (shipped / ship.WEIGHTS).read_bytes()

    weights = run()
    with pytest.raises(SystemExit):
        run("--further")
    stages.append(options | {"seed": 2})
    assert run("--further") != weights
    starts = [read_document(ship.record_path("toy", n))["base_model"] for n in (1, 2, 3)]
    after_one = tmp_path / "models" / "builtin-toy-stage1" / "model"
    assert starts == list(map(str, (tiny("llama"), after_one, "builtin:toy")))
