from copy import deepcopy
from types import SimpleNamespace

import pytest
import torch
from transformers import TrainerControl

from styleicl import InputError
from styleicl.models.engine.attention import dropped_out
from styleicl.settings.commands import TrainSettings
from styleicl.training.callbacks import FiniteLoss
from styleicl.training.network import dropout_fields, trainable_network
from styleicl.training.trainer import build_trainer
from tests.toys import plain_loss, targets


def trainer_for(model, folder, **options):
    settings = TrainSettings(
        **{"max_steps": 1, "batch_size": 8, "dtype": "float32", "lora": False} | options
    )
    network = trainable_network(model, settings, dropout_fields(model, 0.0))
    by_length = sorted(targets(model.tokens, range(300, 340)), key=lambda t: len(t.answer))
    batch = by_length[19::20]
    assert len({len(target.answer) for target in batch}) > 1
    trainer = build_trainer(
        network,
        batch,
        batch,
        folder,
        settings=settings,
        hardware=settings,
        learning_rate=1e-3,
        seed=0,
    )
    return trainer, batch


def step_gradients(trainer):
    seen = []
    trainer.create_optimizer()
    trainer.optimizer.register_step_pre_hook(
        lambda *_: seen.extend(
            p.grad.flatten() for p in trainer.model.parameters() if p.requires_grad
        )
    )
    trainer.args.max_grad_norm = 0  # clipping would hide a wrong scale
    trainer.train()
    return torch.cat(seen)


@pytest.mark.parametrize("kind", ["llama", "t5"])
@pytest.mark.parametrize("lora", [False, True])
@pytest.mark.parametrize("smoothing", [0.0, 0.1])
def test_the_loss_is_the_reference_cross_entropy(source, tmp_path, kind, lora, smoothing):
    trainer, batch = trainer_for(source(kind), tmp_path, lora=lora, label_smoothing=smoothing)
    reference = source(kind).load_network(torch.float32)
    total = sum(plain_loss(reference, target, smoothing).item() for target in batch)
    expected = total / sum(len(target.answer) for target in batch)
    assert trainer.evaluate()["eval_loss"] == pytest.approx(expected, rel=1e-4)
    assert trainer.train().training_loss == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("kind", ["llama", "t5"])
@pytest.mark.parametrize(
    "options",
    [
        {"gradient_accumulation_steps": 4},
        {"gradient_accumulation_steps": 8},
        {"gradient_checkpointing": True},
    ],
)
def test_saving_memory_leaves_the_gradients_as_they_are(source, tmp_path, kind, options):
    whole, _ = trainer_for(source(kind), tmp_path / "whole")
    expected = step_gradients(whole)
    in_parts, _ = trainer_for(source(kind), tmp_path / "parts", **options)
    torch.testing.assert_close(step_gradients(in_parts), expected, rtol=1e-3, atol=1e-5)
    layers = [getattr(module, "gradient_checkpointing", 0) for module in in_parts.model.modules()]
    assert any(layers) == ("gradient_checkpointing" in options)


@pytest.mark.parametrize("kind", ["llama", "t5"])
@pytest.mark.parametrize("lora", [False, True])
def test_mixed_precision_keeps_float32_weights_and_similar_gradients(source, tmp_path, kind, lora):
    expected = step_gradients(trainer_for(source(kind), tmp_path / "exact", lora=lora)[0])
    mixed, _ = trainer_for(
        source(kind), tmp_path / "mixed", lora=lora, dtype="bfloat16", gradient_checkpointing=True
    )
    found = step_gradients(mixed)
    assert found.dtype == torch.float32 and not torch.equal(found, expected)
    assert torch.cosine_similarity(found, expected, dim=0) > 0.98


@pytest.mark.parametrize("event", ["log", "save", "evaluate", "training_stop"])
def test_on_a_gpu_a_bad_loss_is_found_late_but_before_anything_is_kept(event):
    on_gpu, watcher = SimpleNamespace(device=torch.device("cuda")), FiniteLoss()
    for step, loss in enumerate([1.0, torch.inf, torch.nan], 1):
        watcher.watch(torch.tensor(loss), step)
        watcher.on_step_end(on_gpu, None, TrainerControl())
    with pytest.raises(InputError, match="The loss is inf at step 2"):
        watcher.on_step_end(on_gpu, None, TrainerControl(**{f"should_{event}": True}))


@pytest.mark.parametrize("resumed_at", [0, 3, 12])
def test_radam_takes_pytorchs_steps_and_goes_on_from_its_state(source, tmp_path, resumed_at):
    trainer, _ = trainer_for(source("gpt2"), tmp_path, optimizer="radam")
    kind, options = trainer.optimizer_cls_and_kwargs
    shared = {"lr": 0.01, "betas": options["betas"], "weight_decay": 0.1}
    torch.manual_seed(0)
    # From gradients that epsilon outweighs to large ones.
    gradients = torch.randn(20, 50) * torch.logspace(-9, 1, 50)
    ours, theirs = (torch.nn.Parameter(torch.ones(50)) for _ in range(2))
    fused = kind([ours], **options | shared)
    plain = torch.optim.RAdam([theirs], decoupled_weight_decay=True, **shared)
    for step, gradient in enumerate(gradients):
        if step == resumed_at > 0:
            fused.load_state_dict(deepcopy(plain.state_dict()))
        ours.grad, theirs.grad = gradient.clone(), gradient.clone()
        fused.step()
        plain.step()
        torch.testing.assert_close(ours, theirs, rtol=0, atol=2e-6)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("llama", {"attention_dropout"}),
        ("gpt2", {"attn_pdrop", "embd_pdrop", "resid_pdrop"}),
        ("t5", {"dropout_rate"}),
    ],
)
def test_dropout_is_set_under_each_architectures_names(source, kind, fields):
    model = source(kind)
    assert dropout_fields(model, 0.3) == dict.fromkeys(fields, 0.3)
    network = trainable_network(model, TrainSettings(lora=False), dropout_fields(model, 0.3))
    rates = {m.p for m in network.modules() if isinstance(m, torch.nn.Dropout)}
    rates |= {m.attention_dropout for m in network.modules() if hasattr(m, "attention_dropout")}
    assert rates == {0.3}


def test_a_model_without_dropout_says_so(source, caplog):
    model = source("llama")
    model.config.attention_dropout = None
    assert dropout_fields(model, 0.1) == {}
    assert "no dropout rate" in caplog.text


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_dropout_drops_its_share_in_every_place_and_follows_the_seed(rate):
    weights = torch.ones(20_001, 5)
    torch.manual_seed(0)
    left = dropped_out(weights, rate)
    assert left.unique().tolist() == pytest.approx([0, 1 / (1 - rate)])
    by_place_in_a_draw = (left.flatten()[:100_000].view(-1, 4) == 0).float().mean(0)
    assert by_place_in_a_draw.tolist() == pytest.approx([rate] * 4, abs=0.01)
    assert not torch.equal(dropped_out(weights, rate), left)
    torch.manual_seed(0)
    assert torch.equal(dropped_out(weights, rate), left)
