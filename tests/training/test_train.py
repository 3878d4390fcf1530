import errno
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from peft import PeftModel
from safetensors import SafetensorError
from safetensors.torch import load_file
from transformers import PreTrainedModel, Trainer, TrainerCallback
from transformers.integrations import integration_utils

import styleicl
from styleicl import InputError
from styleicl.training import loop
from styleicl.training.checkpoints import Checkpoints
from tests.toys import TASKS, plain_generate, task_of, texts

SHORT = {
    "tasks": TASKS,
    "max_steps": 8,
    "batch_size": 6,
    "validation_targets": 6,
    "dtype": "float32",
    "lora": False,
    "builtin_share": 0,
    "check": False,
}


def record(folder):
    return json.loads((folder / "run.json").read_text())


def assert_same_weights(first, second):
    torch.testing.assert_close(
        load_file(first / "model.safetensors"),
        load_file(second / "model.safetensors"),
        rtol=0,
        atol=0,
    )


@pytest.mark.parametrize("kind", ["llama", "gpt2", "t5"])
def test_a_real_run_lowers_the_loss(tiny, tmp_path, kind):
    options = {"max_steps": 80, "batch_size": 12, "learning_rate": 5e-3, "pool": "integers"}
    styleicl.train(tiny(kind), output_dir=tmp_path, **SHORT | options)
    losses = [loss for _, loss in record(tmp_path)["training_loss"]]
    assert sum(losses[-10:]) < 0.75 * sum(losses[:10])
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["model", "run.json"]


def test_the_export_has_the_base_configuration_a_card_and_its_format(tiny, tmp_path):
    folder = styleicl.train(
        tiny("gpt2"), output_dir=tmp_path, dropout=0.3, template="paper", **SHORT
    )
    config = json.loads((folder / "config.json").read_text())
    assert config["use_cache"] and config["attn_pdrop"] == 0.1
    assert record(tmp_path)["dropout_fields"]["attn_pdrop"] == 0.3
    assert "style-unified" in (folder / "README.md").read_text()
    (row,) = styleicl.draw_episodes(TASKS, probe="a", model=str(folder), limit=1)
    assert row["prompt"].count("Instruction:") == 5


def test_the_best_checkpoint_is_the_one_exported(tiny, tmp_path, monkeypatch):
    losses = iter([3.0, 1.0, 2.0, 4.0])
    monkeypatch.setattr("styleicl.training.trainer._mean_loss", lambda _: {"loss": next(losses)})
    monkeypatch.setattr(loop, "clear_working_files", lambda _: None)
    folder = styleicl.train(tiny("llama"), output_dir=tmp_path, **SHORT)
    assert record(tmp_path)["best_step"] == 4
    assert sorted(p.name for p in (tmp_path / "checkpoints").iterdir()) == [
        "checkpoint-4",
        "checkpoint-8",
    ]
    assert_same_weights(folder, tmp_path / "checkpoints" / "checkpoint-4")


def test_merged_adapters_predict_the_same_in_a_new_process(tiny, source, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "clear_working_files", lambda _: None)
    folder = styleicl.train(
        tiny("llama"), output_dir=tmp_path, learning_rate=0.02, **SHORT | {"lora": True}
    )
    best = tmp_path / "checkpoints" / f"checkpoint-{record(tmp_path)['best_step']}"
    base, tokenizer = source("llama").load_network(torch.float32), source("llama").tokens.tokenizer
    prompts = [prompt for seed in range(4) for prompt, _ in texts(seed)]
    untuned = [plain_generate(base, tokenizer, prompt, 6) for prompt in prompts]
    adapted = PeftModel.from_pretrained(base, best)
    expected = [plain_generate(adapted, tokenizer, prompt, 6) for prompt in prompts]
    script = f"""
import json, transformers as tf
from tests.toys import plain_generate
network = tf.AutoModelForCausalLM.from_pretrained({str(folder)!r})
tokenizer = tf.AutoTokenizer.from_pretrained({str(folder)!r})
print(json.dumps([plain_generate(network, tokenizer, prompt, 6) for prompt in {prompts!r}]))
"""
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root)
    assert json.loads(printed) == expected != untuned


@pytest.mark.parametrize(("kind", "lora"), [("gpt2", False), ("llama", True), ("t5", False)])
@pytest.mark.usefixtures("deterministic")
def test_a_run_stopped_inside_a_save_ends_with_the_same_weights(
    tiny, tmp_path, monkeypatch, kind, lora
):
    options = SHORT | {"lora": lora, "dropout": 0.1}  # five tasks, so step 6 is in a later epoch
    unbroken = styleicl.train(tiny(kind), output_dir=tmp_path / "unbroken", **options)

    def stop_at_six(self, args, state, control, **_):
        if state.global_step == 6:
            next(self.path(6).glob("*.safetensors")).write_bytes(b"cut short")
            raise KeyboardInterrupt
        on_save(self, args, state, control)

    on_save = Checkpoints.on_save
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Checkpoints, "on_save", stop_at_six)
        styleicl.train(tiny(kind), output_dir=tmp_path / "broken", **options)
    alarms = []
    monkeypatch.setattr("transformers.trainer.logger.warning", lambda text, *_: alarms.append(text))
    assert_same_weights(
        styleicl.train(tiny(kind), output_dir=tmp_path / "broken", **options), unbroken
    )
    assert not [text for text in alarms if "missing keys" in text]  # gpt2 and t5 tie their heads
    assert record(tmp_path / "broken") == record(tmp_path / "unbroken") | {"resumed_from": 4}


def test_a_full_disk_leaves_the_last_good_checkpoint(tiny, toy_file, tmp_path, monkeypatch, cli):
    def full_at_four(self, folder):
        if folder.endswith("-4"):
            raise OSError(errno.ENOSPC, "No space left on device")
        save(self, folder)

    command = ["train", "--model", tiny("llama"), "--tasks", toy_file, "--output-dir", tmp_path]
    command += ["--max-steps", 8, "--batch-size", 3, "--validation-targets", 3, "--no-check"]
    save = Trainer._save_optimizer_and_scheduler
    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "_save_optimizer_and_scheduler", full_at_four)
        stopped = cli(*command)
    assert stopped.code == 2 and "free some space" in stopped.err
    assert cli(*command).code == 0
    assert record(tmp_path)["resumed_from"] == 2


def test_changed_data_is_noticed(tiny, tmp_path):
    styleicl.train(tiny("llama"), output_dir=tmp_path, **SHORT)
    with pytest.raises(InputError, match="tasks was"):
        styleicl.train(tiny("llama"), output_dir=tmp_path, **SHORT | {"tasks": TASKS[1:]})


def test_a_non_finite_loss_stops_the_run(tiny, tmp_path):
    with pytest.raises(InputError, match="The loss is nan"):
        styleicl.train(tiny("llama"), output_dir=tmp_path, learning_rate=1e30, **SHORT)
    assert not (tmp_path / "model").exists()


def test_one_table_is_enough_and_a_row_that_cannot_fit_is_named(tiny, tmp_path, caplog):
    task = task_of([*((str(n), "x " * 20 + "y") for n in range(6)), ("long " * 300, "z")])
    assert styleicl.train(
        tiny("gpt2"), output_dir=tmp_path, max_length=100, **SHORT | {"tasks": task}
    ).is_dir()
    assert "Leaving out 1 row" in caplog.text and "'long long" in caplog.text
    assert record(tmp_path)["held_out"] == ["1 row of task"]


def test_data_with_a_canary_is_refused(tiny, tmp_path):
    with pytest.raises(InputError, match="evaluation only"):
        styleicl.train(
            tiny("gpt2"), output_dir=tmp_path, tasks=replace(TASKS[0], evaluation_only=True)
        )


def test_a_disk_that_fills_during_the_export_loses_no_training(tiny, tmp_path, monkeypatch):
    def full(self, folder, **options):
        if "partial" in str(folder):
            raise SafetensorError("I/O error: No space left on device (os error 28)")
        save(self, folder, **options)

    save, model = PreTrainedModel.save_pretrained, tiny("llama")
    with monkeypatch.context() as patch, pytest.raises(InputError, match="free some space"):
        patch.setattr(PreTrainedModel, "save_pretrained", full)
        styleicl.train(model, output_dir=tmp_path, **SHORT)
    assert styleicl.train(model, output_dir=tmp_path, **SHORT).is_dir()
    assert record(tmp_path)["resumed_from"] == 8


@pytest.mark.parametrize("command", ["train", "evaluate", "compare"])
def test_overwrite_never_deletes_the_model_that_is_read(tiny, tmp_path, monkeypatch, command):
    monkeypatch.setenv("HOME", str(tmp_path))
    model = styleicl.train(tiny("llama"), output_dir="~/run", **SHORT | {"max_steps": 1})
    assert model == tmp_path / "run" / "model"
    with pytest.raises(InputError, match="is inside"):
        getattr(styleicl, command)(model=model, output_dir="~/run", tasks=TASKS, overwrite=True)
    assert (model / "model.safetensors").exists()


def test_rows_that_leave_no_room_for_an_example_are_refused(tiny, tmp_path, caplog):
    options = SHORT | {"tasks": task_of((f"{n} " + "cat " * 60, "y") for n in range(6))}
    with pytest.raises(InputError, match="no room for an example"):
        styleicl.train(tiny("t5"), output_dir=tmp_path, max_length=100, **options)
    styleicl.train(tiny("t5"), output_dir=tmp_path, max_length=180, **options)
    assert "Dropping demonstrations from 48 of the first 48" in caplog.text
    assert record(tmp_path)["shots_used"] == {"1": 1.0}


def test_a_tracker_hears_of_the_loss(tiny, tmp_path, monkeypatch):
    class Tracker(TrainerCallback):
        def on_log(self, *_, logs, **__):
            heard.update(logs)

    heard = {}
    monkeypatch.setitem(integration_utils.INTEGRATION_TO_CALLBACK, "wandb", Tracker)
    with pytest.raises(InputError, match="no such tracker is installed"):
        styleicl.train(tiny("llama"), output_dir=tmp_path, report_to="wandb", **SHORT)
    monkeypatch.setattr(integration_utils, "is_wandb_available", lambda: True)
    styleicl.train(tiny("llama"), output_dir=tmp_path, report_to="wandb", **SHORT)
    assert {"loss", "eval_loss"} <= heard.keys()
