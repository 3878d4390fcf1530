import random
from dataclasses import replace

import pytest
import torch
from transformers.pytorch_utils import Conv1D

from styleicl.models.engine import block_attention, causal, tree_attention
from styleicl.models.engine.architectures import code_path
from styleicl.models.engine.base import Engine, Row
from styleicl.models.engine.selection import engine_for
from styleicl.models.engine.teacher_forcing import Target
from styleicl.models.interface import Request
from tests.toys import SHAPES, plain_generate, plain_loss, texts

PROMPTS = [pair for seed in range(100, 106) for pair in texts(seed)]


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    """So that these short prompts cross the borders of blocks and passes, and share a prefix."""
    monkeypatch.setattr(block_attention, "WASTE", 100)
    monkeypatch.setattr(block_attention, "WASTE_AFTER_PREFIX", 50)
    monkeypatch.setattr(block_attention, "BATCHED_NODES", 15)
    monkeypatch.setattr(block_attention, "BATCHED_BRANCHES", 3)
    for place in ("CPU", "GPU"):
        monkeypatch.setattr(causal, f"NODES_A_PASS_ON_{place}", 37)
    monkeypatch.setattr(causal, "MIN_CACHED_PREFIX", 4)


@pytest.fixture
def engine(device):
    """On the device under test. The references stay on the CPU."""
    return lambda model, dtype=torch.float32: engine_for(
        model.load_network(dtype).to(device), model.tokens
    )


def requests():
    return [Request(prompt, 3 + i % 5, answer) for i, (prompt, answer) in enumerate(PROMPTS)]


@pytest.mark.parametrize("kind", SHAPES)
def test_answers_equal_plain_generate_whatever_the_draft(source, engine, monkeypatch, kind):
    model = source(kind)
    reference, fast = model.load_network(torch.float32), engine(model)
    assert (type(fast) is Engine) == (kind in ("opt", "umt5"))
    assert (type(fast) is Engine) == (code_path(model.config) == "plain")
    expected = [
        plain_generate(reference, model.tokens.tokenizer, r.prompt, r.max_new_tokens)
        for r in requests()
    ]
    assert len(set(expected)) > 1

    drafts = {
        "the task's answer": [request.draft for request in requests()],
        "none": [None] * len(expected),
        "the model's own": expected,
        "too long": [f"{text} and more words" for text in expected],
        "cut short": [text[:-1] for text in expected],
    }
    for name, each in drafts.items():
        asked = [replace(r, draft=draft) for r, draft in zip(requests(), each, strict=True)]
        assert [answer.text for answer in fast.generate(asked)] == expected, name
    if isinstance(fast, causal.CausalEngine):
        by_block = [answer.log_probability for answer in fast.generate(requests())]
        monkeypatch.setattr(tree_attention, "BATCHED_DEVICES", ("cpu", "cuda", "mps"))
        batched = engine(model).generate(requests())
        assert [answer.text for answer in batched] == expected
        assert [a.log_probability for a in batched] == pytest.approx(by_block, abs=1e-4)


@pytest.mark.parametrize(
    ("kind", "rope", "path"),
    [
        ("llama", {"rope_type": "yarn", "factor": 4.0}, "fast"),
        ("llama", {"rope_type": "dynamic", "factor": 4.0}, "plain"),
        (
            "phi3",
            {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [9.0] * 4},
            "fast",
        ),
    ],
)
def test_scaled_positions_give_plain_answers_on_both_sides_of_the_original_length(
    source, device, kind, rope, path
):
    model = source(kind)
    tokens = model.tokens
    middle = sorted(len(tokens.prompt_ids(prompt)) for prompt, _ in PROMPTS)[len(PROMPTS) // 2]
    original = {"original_max_position_embeddings": middle + 2}
    changes = original | {"rope_parameters": rope | original | {"rope_theta": 1e4}}
    reference = model.load_network(torch.float32, changes)
    fast = engine_for(model.load_network(torch.float32, changes).to(device), tokens)
    assert code_path(reference.config) == path
    assert [answer.text for answer in fast.generate(requests())] == [
        plain_generate(reference, tokens.tokenizer, r.prompt, r.max_new_tokens) for r in requests()
    ]
    scored = [Target(tokens.prompt_ids(p), tokens.answer_ids(p, answer)) for p, answer in PROMPTS]
    expected = [-plain_loss(reference, target).item() for target in scored]
    assert fast.score(PROMPTS) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("kind", ["llama", "t5"])
def test_rows_that_their_drafts_took_ahead_go_on_when_the_others_finish(source, engine, kind):
    model = engine(source(kind))
    model._ends, model._breaks_line = set(), lambda _: False  # so that limits decide who finishes
    prompts = [model.tokens.prompt_ids(prompt) for prompt, _ in PROMPTS[:4]]

    def written(rows):
        with torch.inference_mode():
            model._decode(rows)
        return [row.written for row in rows]

    whole = written([Row(prompt, [], 10) for prompt in prompts])
    for seed in range(12):
        rng = random.Random(seed)
        limits = [rng.randint(1, 10) for _ in prompts]
        rows = [
            Row(prompt, tokens[: rng.randrange(limit)], limit)
            for prompt, tokens, limit in zip(prompts, whole, limits, strict=True)
        ]
        assert written(rows) == [t[:limit] for t, limit in zip(whole, limits, strict=True)], seed


@pytest.mark.parametrize("kind", ["llama", "gpt2", "t5", "opt"])
@pytest.mark.parametrize("size", [1, 3, 16])
def test_answers_depend_on_neither_batch_size_nor_order(source, engine, kind, size):
    model = engine(source(kind))
    together = dict(zip(requests(), model.generate(requests()), strict=True))
    shuffled = random.Random(size).sample(requests(), len(PROMPTS))
    for start in range(0, len(shuffled), size):
        batch = shuffled[start : start + size]
        for request, answer in zip(batch, model.generate(batch), strict=True):
            assert answer.text == together[request].text
            assert answer.log_probability == pytest.approx(
                together[request].log_probability, abs=1e-4
            )


@pytest.mark.parametrize("kind", ["llama", "t5", "opt"])
def test_an_answer_at_the_length_limit_has_not_stopped(source, engine, kind):
    model = engine(source(kind))
    whole = model.generate([Request(prompt, 30) for prompt, _ in PROMPTS])
    cut = model.generate([Request(prompt, 1) for prompt, _ in PROMPTS])
    assert any(answer.stopped and answer.text for answer in whole)
    assert [answer.stopped for answer in cut] == [not answer.text for answer in whole]


@pytest.mark.parametrize("kind", ["llama", "gpt2", "gemma2", "t5", "opt"])
def test_scores_equal_a_plain_forward_pass_for_each_option(source, engine, kind):
    model = source(kind)
    options = [
        (prompt, option) for prompt, _ in PROMPTS[:8] for option in (" yes", " red deer", " y")
    ]
    reference, tokens = model.load_network(torch.float32), model.tokens
    expected = [
        -plain_loss(reference, Target(tokens.prompt_ids(p), tokens.answer_ids(p, option))).item()
        for p, option in options
    ]
    assert engine(model).score(options) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("kind", ["llama", "gpt2", "t5", "opt"])
def test_bfloat16_gives_nearly_the_answers_and_scores_of_float32(source, engine, kind):
    exact, rounded = engine(source(kind)), engine(source(kind), torch.bfloat16)
    pairs = zip(exact.generate(requests()), rounded.generate(requests()), strict=True)
    assert sum(a.text == b.text for a, b in pairs) >= 0.75 * len(PROMPTS)
    assert rounded.score(PROMPTS) == pytest.approx(exact.score(PROMPTS), abs=0.3, rel=0.05)


def test_a_shared_prefix_is_computed_once_across_calls(source, engine):
    model = engine(source("llama"))
    fed = fed_to(model)
    examples = PROMPTS[3][0].rpartition("Input:")[0]
    for words in (["cat", "dog"], ["owl", "fox"]):
        model.generate([Request(f"{examples}Input: {word}\nOutput:", 1) for word in words])
    prefix = len(model.tokens.prompt_ids(examples))
    assert prefix < sum(fed) < 2 * prefix


def fed_to(model):
    """The number of nodes in each of the model's passes from now on."""
    fed = []
    model.network.register_forward_pre_hook(
        lambda _, __, given: fed.append(given["input_ids"].numel()), with_kwargs=True
    )
    return fed


def test_a_batch_that_would_overfill_the_kv_cache_is_answered_in_parts(source, engine):
    whole, parted = engine(source("llama")), engine(source("llama"))
    parted._most_nodes = 60
    found = parted.generate(requests())
    assert [a.text for a in found] == [a.text for a in whole.generate(requests())]
    assert parted.score(PROMPTS) == pytest.approx(whole.score(PROMPTS), abs=1e-4)
    assert len(parted._kv_cache._layers[0]) < len(whole._kv_cache._layers[0]) / 2


def test_an_answer_that_copies_its_prompt_takes_fewer_passes_than_tokens(source, engine):
    model = engine(source("llama"))
    model._ends, model._breaks_line = set(), lambda _: False
    prompt = [*range(10, 30), 10]
    head = model.network.lm_head

    def successors(_, __, given, output):  # a model that counts, and so copies this prompt
        tokens = given["input_ids"][0, given["logits_to_keep"]]
        output.logits = torch.nn.functional.one_hot(tokens + 1, head.weight.shape[0])[None].float()

    model.network.register_forward_hook(successors, with_kwargs=True)
    fed, row = fed_to(model), Row(prompt, [], 15)
    with torch.inference_mode():
        model._decode([row])
    assert row.written == [*range(11, 26)] and len(fed) == 3


def test_a_saved_repetition_penalty_does_not_change_greedy_answers(source, engine, device):
    model = source("opt")
    penalised = model.load_network(torch.float32).to(device)
    penalised.generation_config.repetition_penalty = 50.0
    assert engine_for(penalised, model.tokens).generate(requests()) == engine(model).generate(
        requests()
    )


@pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="PyTorch has no oneDNN here")
@pytest.mark.parametrize("kind", ["llama", "gpt2", "t5"])
def test_onednn_gives_the_same_answers_on_any_processor(source, monkeypatch, kind):
    model = source(kind)

    def engine_on(capability):
        monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: capability)
        return engine_for(model.load_network(torch.float32), model.tokens)

    def has_plain_layers(each):
        return any(isinstance(m, torch.nn.Linear | Conv1D) for m in each.network.modules())

    plain, swapped = engine_on("DEFAULT"), engine_on("AVX2")
    assert has_plain_layers(plain) and not has_plain_layers(swapped)
    found, expected = swapped.generate(requests()), plain.generate(requests())
    assert [a.text for a in found] == [a.text for a in expected]
    assert [a.log_probability for a in found] == pytest.approx(
        [a.log_probability for a in expected], abs=1e-4
    )
