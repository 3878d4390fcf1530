"""Architectures without a fast path, each of which departs from the usual in some way."""

import pytest
import torch
import transformers as tf

import styleicl
from styleicl.models.backends.factory import open_transformers
from styleicl.models.interface import Request
from styleicl.settings.groups import ModelSettings
from tests.toys import SHORT, byte_level_tokenizer, sentencepiece_tokenizer, texts


def configuration(kind, size):
    small = {"hidden_size": 32, "num_hidden_layers": 2, "intermediate_size": 64}
    gemma = small | {"num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 16}
    gemma |= {"vocab_size": size, "initializer_range": 0.3}
    bart = {"d_model": 32, "vocab_size": size, "init_std": 0.3, "forced_eos_token_id": None}
    for side in ("encoder", "decoder"):
        bart |= {f"{side}_layers": 1, f"{side}_attention_heads": 2, f"{side}_ffn_dim": 32}
    vision = small | {"num_attention_heads": 2, "image_size": 8, "patch_size": 4}
    return {
        "rwkv": lambda: tf.RwkvConfig(vocab_size=size, **small),
        "mamba": lambda: tf.MambaConfig(vocab_size=size, state_size=4, **small),
        "bart": lambda: tf.BartConfig(**bart),
        "bart decoder": lambda: tf.BartConfig(**bart, is_decoder=True, is_encoder_decoder=False),
        "t5gemma": lambda: tf.T5GemmaConfig(encoder=gemma, decoder=gemma, vocab_size=size),
        "gemma3": lambda: tf.Gemma3Config(
            text_config=gemma, vision_config=vision, mm_tokens_per_image=4
        ),
    }[kind]()


def saved(kind, folder):
    torch.manual_seed(0)
    tokenizer = sentencepiece_tokenizer()
    if kind == "bart":
        pieces = dict.fromkeys(["<s>", "<pad>", "</s>", *sorted(byte_level_tokenizer().vocab)])
        tokenizer = tf.BartTokenizer(vocab={piece: n for n, piece in enumerate(pieces)}, merges=[])
    config = configuration(kind, len(tokenizer))
    auto = tf.AutoModelForSeq2SeqLM if config.is_encoder_decoder else tf.AutoModelForCausalLM
    network = auto.from_config(config).eval()
    if kind == "bart":
        network.generation_config.forced_bos_token_id = tokenizer.bos_token_id
    for each in (network, tokenizer):
        each.save_pretrained(folder)
    return network, tokenizer


@pytest.mark.parametrize("kind", ["rwkv", "mamba", "bart", "bart decoder", "t5gemma", "gemma3"])
def test_a_batch_is_answered_as_plain_generate_answers_each_prompt(tmp_path, kind):
    network, tokenizer = saved(kind, tmp_path)
    prompts = [prompt for prompt, _ in texts(0)]
    engine = open_transformers(tmp_path, ModelSettings(device="cpu")).load()
    answers = engine.generate([Request(prompt, 5) for prompt in prompts])
    for prompt, answer in zip(prompts, answers, strict=True):
        given = tokenizer(prompt, return_tensors="pt")
        start = 1 if network.config.is_encoder_decoder else given["input_ids"].shape[1]
        ids = network.generate(**given, max_new_tokens=5, do_sample=False)[0, start:]
        assert answer.text == tokenizer.decode(ids, skip_special_tokens=True).partition("\n")[0]


def test_bart_is_taught_the_labels_that_its_tokenizer_gives(tmp_path):
    _, tokenizer = saved("bart", tmp_path)
    tokens = open_transformers(tmp_path, ModelSettings()).tokens
    assert tokens.answer_ids("Output:", " cat") == tokenizer(text_target=" cat")["input_ids"]


@pytest.mark.parametrize("kind", ["mamba", "t5gemma"])
def test_lora_changes_the_exported_model(tmp_path, kind):
    network, _ = saved(kind, tmp_path / "base")
    options = SHORT | {"lora": True, "recipe": "metaicl", "batch_size": 2}
    tuned = styleicl.train(tmp_path / "base", output_dir=tmp_path / "run", **options)
    loaded = open_transformers(tuned, ModelSettings()).load_network(torch.float32)
    assert torch.equal(*(each.get_output_embeddings().weight for each in (loaded, network)))
    before, after = network.state_dict(), loaded.state_dict()
    assert before.keys() == after.keys()
    assert any(not torch.equal(before[name], after[name]) for name in before)
