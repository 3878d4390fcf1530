"""Models that the caller has loaded: answered as from disk, and handed back as they came."""

import copy

import pytest
import torch
from peft import LoraConfig, PromptTuningConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoModel, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

import styleicl
from styleicl import InputError
from styleicl.models.engine.base import Engine
from tests.toys import SHORT, TASKS, read_lines

ASKED = {"tasks": TASKS, "probes": "original,a", "shots": 2, "pool": "integers"}
PAIRS = {"cat": "cat", "dog": "dog", "owl": "owl"}


@pytest.fixture
def loaded(tiny):
    def load(kind):
        auto = AutoModelForSeq2SeqLM if "t5" in kind else AutoModelForCausalLM
        return auto.from_pretrained(tiny(kind)), AutoTokenizer.from_pretrained(tiny(kind))

    return load


def with_lora(network):
    torch.manual_seed(0)
    return get_peft_model(network, LoraConfig(target_modules="all-linear", init_lora_weights=False))


def state_of(network):
    return (
        [(name, id(module), module.training) for name, module in network.named_modules()],
        [(id(p), p.requires_grad, p.dtype, p.tolist()) for p in network.parameters()],
        copy.deepcopy(vars(network.config)),
        copy.deepcopy(vars(network.generation_config)),
    )


def answers(model, folder, **options):
    styleicl.evaluate(model, output_dir=folder, **ASKED, **options)
    return [sample["raw"] for sample in read_lines(folder / "samples.jsonl")]


@pytest.mark.parametrize("kind", ["gpt2", "t5", "opt"])
def test_a_model_answers_as_from_disk_and_comes_back_as_it_was(loaded, tiny, tmp_path, kind):
    network, tokenizer = loaded(kind)
    network.train().get_input_embeddings().eval()
    network.generation_config.update(do_sample=True, repetition_penalty=9.0)
    before = state_of(network)
    given = answers(network, tmp_path / "memory", tokenizer=tokenizer)
    assert state_of(network) == before
    assert given == answers(tiny(kind), tmp_path / "disk")


def test_it_comes_back_after_a_failure_too(loaded, tmp_path, monkeypatch):
    network, _ = loaded("gpt2")
    before = state_of(network.train())
    monkeypatch.setattr(Engine, "generate", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        answers(network, tmp_path)
    assert state_of(network) == before


def test_an_adapter_stays_unmerged_and_stored_answers_follow_the_weights(loaded, tmp_path):
    adapted, base = with_lora(loaded("llama")[0]), loaded("llama")[0]
    adapted.save_pretrained(tmp_path / "adapter")
    before = state_of(adapted)
    both = answers([adapted, base], tmp_path / "both")
    assert state_of(adapted) == before
    half = len(both) // 2
    assert both[half:] != both[:half] == answers(tmp_path / "adapter", tmp_path / "disk")
    assert answers([adapted, base], tmp_path / "both") == both
    with adapted.disable_adapter(), pytest.raises(InputError, match="other settings"):
        answers([adapted, base], tmp_path / "both")
    base.lm_head.weight.data[7, 3] += 1
    with pytest.raises(InputError, match="other settings"):
        answers([adapted, base], tmp_path / "both")


@pytest.mark.parametrize(
    ("adapter", "options"), [(False, {}), (True, {"lora": False}), (True, {"merge": False})]
)
def test_training_gives_what_it_would_from_disk(loaded, tmp_path, adapter, options):
    network, tokenizer = loaded("llama")
    network = with_lora(network) if adapter else network
    for each in (network, tokenizer):
        each.save_pretrained(tmp_path / "saved")
    before = state_of(network)
    options = SHORT | options | {"dropout": 0.1}
    ours = styleicl.train(network, tokenizer=tokenizer, output_dir=tmp_path / "memory", **options)
    assert state_of(network) == before
    theirs = styleicl.train(tmp_path / "saved", output_dir=tmp_path / "disk", **options)
    torch.testing.assert_close(*(load_file(*f.glob("*.safetensors")) for f in (ours, theirs)))


def test_a_filler_leaves_the_model_usable_between_calls(loaded, tiny):
    network, tokenizer = loaded("gpt2")
    before = state_of(network.train())
    filler = styleicl.Filler(PAIRS, network, tokenizer=tokenizer)
    assert filler.predict(["eel"]) == styleicl.Filler(PAIRS, tiny("gpt2")).predict(["eel"])
    assert state_of(network) == before
    ids = torch.tensor([[5, 6, 7]])
    network(ids, labels=ids).loss.backward()
    assert all(weight.grad is not None for weight in network.parameters())


def test_what_cannot_be_used_is_named(loaded, tiny, tmp_path):
    network, tokenizer = loaded("gpt2")
    prompted = PromptTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2)
    for model, options, cause in [
        (AutoModel.from_pretrained(tiny("gpt2")), {}, "GPT2Model cannot write text"),
        (7, {}, "cannot write text"),
        (network, {"tokenizer": "gpt2"}, "Give tokenizer="),
        (network, {"dtype": "bfloat16"}, "has float32"),
        (tiny("gpt2"), {"tokenizer": tokenizer}, "has its own"),
        (get_peft_model(loaded("gpt2")[0], prompted), {}, "adds tokens"),
    ]:
        with pytest.raises(InputError, match=cause):
            answers(model, tmp_path, **options)
