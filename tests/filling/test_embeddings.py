"""An embedding model is pooled as its sentence-transformers configuration says."""

import json

import pytest
import torch
import transformers
from safetensors.torch import save_file

from styleicl import InputError
from styleicl.filling.predictors.classifier.embeddings import Embedder
from styleicl.settings.groups import ModelSettings
from tests.toys import byte_level_tokenizer

TEXTS = ["a red deer and an owl", "yak", "cat " * 300 + "and then a dog"]
POOLINGS = [
    ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda s: s[0]),
    ({"pooling_mode_lasttoken": True}, lambda s: s[-1]),
    ({"pooling_mode": "weightedmean"}, lambda s: torch.arange(1.0, len(s) + 1) @ s),
    ({"pooling_mode": ["mean", "max"]}, lambda s: torch.cat([s.mean(0), s.amax(0)])),
]


@pytest.fixture
def check(tmp_path):
    """Compares a batch with each text's own states, pooled in the given way."""
    tokenizer = byte_level_tokenizer()
    tokenizer.pad_token = tokenizer.eos_token
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(tokenizer), intermediate_size=16, **shape)
    network = transformers.BertModel(config).eval()
    for part in (network, tokenizer):
        part.save_pretrained(tmp_path)

    @torch.no_grad()
    def run(modules, pool, limit=512, prompt="", **documents):
        listed = [
            {"path": kind, "type": f"sentence_transformers.models.{kind}"} for kind in modules
        ]
        documents |= {f"{kind}/config": each for kind, each in modules.items()}
        for name, document in (documents | {"modules": listed}).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / f"{name}.json").write_text(json.dumps(document))
        ids = (torch.tensor([tokenizer.encode(prompt + text)[:limit]]) for text in TEXTS)
        expected = torch.stack([pool(network(each).last_hidden_state[0]) for each in ids])
        found = Embedder(str(tmp_path), ModelSettings()).embed(TEXTS)
        assert found == pytest.approx(torch.nn.functional.normalize(expected).numpy(), abs=1e-5)

    return run


@pytest.mark.parametrize(("pooling", "pool"), POOLINGS)
def test_pooling(check, pooling, pool):
    check({"Pooling": pooling, "Normalize": {}}, pool)


def test_its_length_prompt_and_projection(check, tmp_path):
    weight = torch.randn(4, 16)
    (tmp_path / "Dense").mkdir()
    save_file({"linear.weight": weight}, tmp_path / "Dense" / "model.safetensors")
    dense = {"in_features": 16, "out_features": 4, "bias": False}
    dense["activation_function"] = "torch.nn.modules.activation.Tanh"
    check(
        {"Pooling": {"pooling_mode_mean_tokens": True}, "Dense": dense},
        lambda states: (weight @ states.mean(0)).tanh(),
        *(9, "query: "),
        sentence_bert_config={"max_seq_length": 9},
        config_sentence_transformers={"prompts": {"q": "query: "}, "default_prompt_name": "q"},
    )


def test_a_module_that_cannot_be_run_is_not_skipped(check):
    with pytest.raises(InputError, match="LSTM module"):
        check({"LSTM": {}}, lambda states: states[0])
