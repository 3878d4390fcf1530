"""The options that shape the adapter, the length of a run and its export."""

import json
import shutil
from unittest.mock import create_autospec

import pytest
import torch
from huggingface_hub import HfApi
from safetensors.torch import load_file

import styleicl
from styleicl import InputError
from styleicl.models.backends import hub
from tests.toys import TASKS

SHORT = {"tasks": TASKS, "validation_targets": 2, "pool": "integers", "dtype": "float32"}
SHORT |= {"builtin_share": 0, "check": False, "lora": False}


@pytest.fixture
def train(tiny, tmp_path):
    def run(name="run", model=None, **options):
        steps = {} if "epochs" in options else {"max_steps": 1}
        model = model or tiny("llama")
        return styleicl.train(model, output_dir=tmp_path / name, **SHORT | steps | options)

    return run


def weights(folder):
    return load_file(*folder.glob("*.safetensors"))


def test_alpha_and_target_modules_shape_the_adapter(train):
    adapter = train(lora=True, merge=False, lora_alpha=5, lora_target_modules="q_proj,up_proj")
    assert json.loads((adapter / "adapter_config.json").read_text())["lora_alpha"] == 5
    assert {name.split(".")[-3] for name in weights(adapter)} == {"q_proj", "up_proj"}
    with pytest.raises(InputError, match="keeps its own alpha"):
        train("further", adapter, lora=True, lora_alpha=6)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"lora": True, "lora_target_modules": "q_proj,v_prj"}, "Did you mean 'v_proj'"),
        ({"lora": True, "lora_target_modules": "norm"}, "PEFT cannot adapt"),
        ({"lora_alpha": 8}, "contradict --no-lora"),
        ({"epochs": 1, "max_steps": 5}, "either --epochs or --max-steps"),
    ],
)
def test_bad_options_are_named(train, options, cause):
    with pytest.raises(InputError, match=cause):
        train(**options)


@pytest.mark.parametrize("options", [{}, {"lora": True}, {"lora": True, "merge": False}])
def test_the_export_can_have_the_number_type_of_the_base(train, source, tiny, tmp_path, options):
    base = shutil.copytree(tiny("llama"), tmp_path / "base")
    source("llama").load_network(torch.bfloat16).save_pretrained(base)
    tuned = train(model=base, export_dtype="base", **options)
    assert {weight.dtype for weight in weights(tuned).values()} == {torch.bfloat16}
    if options.get("merge", True):
        assert json.loads((tuned / "config.json").read_text())["dtype"] == "bfloat16"


@pytest.mark.parametrize(("recipe", "steps"), [("metaicl", 5), ("example-driven", 1)])
def test_epochs_count_the_answers_that_carry_loss(train, recipe, steps):
    """Five tasks of twelve examples, and one answer or up to five in a target."""
    tuned = train(epochs=0.5, recipe=recipe, batch_size=6, train_shots=4)
    assert json.loads((tuned.parent / "run.json").read_text())["settings"]["max_steps"] == steps


@pytest.mark.parametrize(
    ("architecture", "queries", "tasks"), [("llama", 1, 4), ("llama", 2, 2), ("t5", 2, 5)]
)
def test_queries_that_share_a_prefix_show_fewer_tasks(train, tiny, architecture, queries, tasks):
    options = {"recipe": "style-unified", "batch_size": 12, "queries_per_prefix": queries}
    tuned = train(model=tiny(architecture), **options)
    assert json.loads((tuned.parent / "run.json").read_text())["tasks_seen"] == tasks


@pytest.mark.parametrize("optimizer", ["adamw", "radam"])
def test_weight_decay_shrinks_weights_and_spares_norms(train, tiny, optimizer):
    before = weights(tiny("llama"))
    after = weights(train(optimizer=optimizer, learning_rate=1e-7, weight_decay=1e6))
    for name, kept in (("lm_head.weight", 0.9), ("model.norm.weight", 1)):
        torch.testing.assert_close(after[name], kept * before[name])


def test_a_push_is_checked_first_and_can_be_repeated(train, tmp_path, monkeypatch):
    api = create_autospec(HfApi)
    monkeypatch.setattr(hub, "HfApi", api)
    create, upload = api().create_repo, api().upload_folder
    create.side_effect = OSError("Not logged in.")
    with pytest.raises(InputError, match="hf auth login"):
        train(push_to_hub="tuned")
    assert not (tmp_path / "run" / "model").exists()

    create.side_effect, create.return_value.repo_id = None, "me/tuned"
    upload.side_effect = [OSError("Lost."), None]
    with pytest.raises(InputError, match="same command tries again"):
        train(push_to_hub="tuned")
    model = train(push_to_hub="tuned")
    create.assert_called_with("tuned", private=True, exist_ok=True)
    upload.assert_called_with(
        repo_id="me/tuned", folder_path=model, ignore_patterns=["trained_pairs.txt"]
    )
