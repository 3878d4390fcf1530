import json
import subprocess
import sys

import pytest
import torch
import transformers as tf
from hypothesis import example, given
from hypothesis import strategies as st
from safetensors.torch import load_file

from styleicl import InputError, evaluate, pretrain, train
from styleicl.models.backends.factory import open_transformers
from styleicl.models.engine.selection import engine_for
from styleicl.models.engine.teacher_forcing import Target, answer_losses
from styleicl.models.interface import Request
from styleicl.pretraining.architecture import configuration, new_network
from styleicl.pretraining.texts import DenoisingTargets
from styleicl.settings.groups import ModelSettings
from styleicl.training.checkpoints import Checkpoints
from tests.commands.test_processes import TORCHRUN
from tests.toys import plain_generate, read_lines

SHORT = {"size": "tiny", "max_steps": 6, "dtype": "float32", "optimizer": "radam"}


@pytest.fixture(scope="module")
def tokens(base):
    return open_transformers(base, ModelSettings()).tokens


@pytest.fixture(scope="module")
def unbroken(corpus, tmp_path_factory):
    model = pretrain(corpus, output_dir=tmp_path_factory.mktemp("unbroken"), **SHORT)
    return load_file(model / "model.safetensors")


@given(text=st.text())
@example(text="一行目\n\n  二行目\r\n\tＡＢＣ　３０ ｶﾅ 𠮷野家 👩‍👩‍👧")
@example(text="▁ <0x41> </s> <pad> <unk> [S] <extra_id_0>")
def test_the_tokenizer_loses_nothing_and_text_stays_text(tokens, text):
    ids = tokens.encode(text)
    assert tokens.decode(ids) == text
    assert not set(ids) & set(tokens.tokenizer.all_special_ids)


def test_prompts_get_the_s_mode_and_the_sentinel_here_and_in_plain_transformers(base, tokens):
    tokenizer = tf.AutoTokenizer.from_pretrained(base)
    network = tf.AutoModelForSeq2SeqLM.from_pretrained(base)
    assert len(tokenizer) == 2000 and network.config.use_cache
    assert tokenizer("入力: 犬")["input_ids"] == tokens.prompt_ids("入力: 犬")
    assert tokens.decode(tokens.prompt_ids("入力: 犬")) == "[S]入力: 犬<extra_id_0></s>"
    assert tokens.decode([network.generation_config.decoder_start_token_id]) == "<extra_id_0>"


def test_an_epoch_shows_each_text_once_and_s_targets_look_like_prompts(tokens, tmp_path):
    path = tmp_path / "training.ids"
    path.write_bytes(torch.arange(300, 300 + 60 * 16, dtype=torch.int32).numpy().tobytes())
    targets = list(DenoisingTargets(path, tokens, size=120, length=16, seed=0))
    special = set(tokens.tokenizer.all_special_ids)
    texts = [sorted(set(t.prompt + t.answer) - special) for t in targets]
    in_order = [list(range(start, start + 16)) for start in range(300, 300 + 60 * 16, 16)]
    assert sorted(texts[:60]) == sorted(texts[60:]) == in_order != texts[:60] != texts[60:]

    opening, *closing = tokens.prompt_ids("")
    continued = [
        (t, text) for t, text in zip(targets, texts, strict=True) if t.prompt[0] == opening
    ]
    assert continued
    for target, text in continued:
        assert target.prompt[-2:] == closing
        assert target.prompt[1:-2] + target.answer[:-1] == text


def test_an_untuned_answer_ends_at_the_line_break(base, tokens):
    network = tf.AutoModelForSeq2SeqLM.from_pretrained(base)
    target = Target(tokens.prompt_ids("出力:"), tokens.answer_ids("出力:", " 犬\n入力: 猫"))
    optimizer = torch.optim.Adam(network.parameters(), 1e-3)
    for _ in range(150):
        answer_losses(network, [target]).sum().backward()
        optimizer.step()
        optimizer.zero_grad()
    (answer,) = engine_for(network, tokens).generate(
        [Request("出力:", 4 + len(target.answer) // 2)]
    )
    assert (answer.text, answer.stopped) == (" 犬", True)


def test_pretrain_train_and_eval_in_japanese(base, tmp_path):
    losses = dict(json.loads((base.parent / "run.json").read_text())["validation_loss"])
    assert losses[40] < losses[10]
    assert sorted(path.name for path in base.parent.glob("[!.]*")) == ["model", "run.json"]

    options = {"tasks": "builtin:ja", "dtype": "float32"}
    short = {"max_steps": 4, "batch_size": 4, "validation_targets": 4, "check": False}
    tuned = train(base, output_dir=tmp_path / "train", **options, **short)
    few = {"split": "validation", "max_tasks": 3, "queries_per_task": 1, "shots": 2}
    results = evaluate([base, tuned], output_dir=tmp_path / "eval", **options, **few)
    assert [model["not_applicable"] for model in results["models"]] == [[], []]
    samples = read_lines(tmp_path / "eval" / "samples.jsonl")
    assert all(s["prompt"].startswith("指示: ") and "\ufffd" not in s["expected"] for s in samples)

    network = tf.AutoModelForSeq2SeqLM.from_pretrained(tuned)
    tokenizer = tf.AutoTokenizer.from_pretrained(tuned)
    for sample in samples[-4:]:
        plain = plain_generate(network, tokenizer, sample["prompt"], 200)
        assert plain.strip().startswith(sample["prediction"].rstrip("\ufffd"))


def test_size_paper_has_the_papers_depths_and_parameters(tokens):
    config = configuration("paper", tokens.tokenizer, 0.0)
    config.vocab_size = 30_000
    with torch.device("meta"):
        network = tf.T5ForConditionalGeneration(config)
    assert (len(network.encoder.block), len(network.decoder.block)) == (24, 12)
    assert round(network.num_parameters() / 1e9, 1) == 0.6


@pytest.mark.usefixtures("cpu_only")
def test_a_stopped_run_resumes_to_the_same_weights(corpus, unbroken, tmp_path, monkeypatch):
    def interrupt(self, args, state, control, **_):
        if state.global_step == 5:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Checkpoints, "on_step_end", interrupt)
        pretrain(corpus, output_dir=tmp_path, **SHORT)
    with pytest.raises(InputError, match="corpus was"):
        pretrain([corpus, corpus], output_dir=tmp_path, **SHORT)
    model = pretrain(corpus, output_dir=tmp_path, **SHORT)
    assert json.loads((tmp_path / "run.json").read_text())["resumed_from"] == 4
    torch.testing.assert_close(load_file(model / "model.safetensors"), unbroken, rtol=0, atol=0)


@pytest.mark.usefixtures("two_devices")
def test_two_processes_give_the_weights_of_one(corpus, unbroken, tmp_path):
    flags = [f"--{name}={value}" for name, value in SHORT.items()]
    command = [*TORCHRUN, "-m", "styleicl", "pretrain", "--corpus", corpus, *flags]
    done = subprocess.run([*command, "--output-dir", tmp_path], capture_output=True, text=True)
    assert done.stdout == f"{tmp_path / 'model'}\n", done.stderr
    assert "Writing model shards" not in done.stderr
    weights = load_file(tmp_path / "model" / "model.safetensors")
    torch.testing.assert_close(weights, unbroken, rtol=0, atol=2e-6)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", [], "has no text"),
        (b" \n\n", [], "has no text"),
        ("短い文です。\n".encode(), [], "too small for a vocabulary of 2,000"),
        (
            "短い文です。\n".encode("cp932"),
            ["--encoding", "utf-8"],
            "line 1: the text is not valid",
        ),
        ("文です。\n".encode() * 50 + "文".encode("cp932"), [], "line 51: the text is not valid"),
        (b"text", ["--size", "huge"], "--size huge"),
    ],
    ids=["empty", "blank", "small", "misnamed", "mixed", "size"],
)
def test_a_bad_corpus_gets_a_clear_message(cli, tmp_path, content, options, message):
    (tmp_path / "corpus.txt").write_bytes(content)
    arguments = ["--corpus", tmp_path / "corpus.txt", "--output-dir", tmp_path / "run"]
    outcome = cli("pretrain", *arguments, "--size", "tiny", *options)
    assert outcome.code == 2 and message in outcome.err
    assert not list(tmp_path.glob("run/*/*"))


def test_a_new_network_starts_with_small_embeddings_and_logits_of_the_usual_size(tokens):
    torch.manual_seed(0)
    network = new_network(configuration("tiny", tokens.tokenizer, 0.0))
    ids = torch.arange(300, 340)[None]
    assert network.shared.weight.std().item() == pytest.approx(64**-0.5, rel=0.05)
    logits = network(input_ids=ids, decoder_input_ids=ids).logits
    assert logits.std().item() == pytest.approx(1, rel=0.1)


def test_a_missing_extra_is_named(corpus, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentencepiece", None)
    with pytest.raises(InputError, match=r"\[pretrain\]"):
        pretrain(corpus, output_dir=tmp_path, size="tiny")
