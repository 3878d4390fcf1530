import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import styleicl

INPUTS = Path(__file__).parents[1] / "inputs"


def rows(outcome):
    assert outcome.code == 0, outcome.err
    return [json.loads(line) for line in outcome.out.splitlines()]


def test_the_public_names_are_few_and_all_exist():
    assert set(styleicl.__all__) == {
        *("Check", "Choices", "Episode", "FillResult", "Prediction"),
        *("Example", "Filler", "InputError", "Probe", "Recipe", "Style", "Task", "Template"),
        *("compare", "draw_episodes", "evaluate", "fill", "pretrain", "read_tasks", "train"),
        *("ProbeCallback", "episode_dataset", "export_harness", "restyle"),
        *("export_rule", "unload"),
    }
    assert [getattr(styleicl, name).__name__ for name in styleicl.__all__] == styleicl.__all__


def test_light_commands_import_neither_torch_nor_transformers():
    script = """
import contextlib, sys
from styleicl.cli import main
for command in ("train --help", "tasks check builtin:ja", "episodes --probe c --limit 1"):
    with contextlib.suppress(SystemExit):
        main(command.split())
print(sorted({"torch", "transformers"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("\n[]\n")


def test_episodes_are_ready_for_another_trainer(cli):
    first, *others = rows(cli("episodes", "--probe", "b", "--shots", 2, "--limit", 3))
    assert len(others) == 2
    assert list(first) == [
        *("task", "prompt", "completion", "demonstrations"),
        *("input", "reference", "style", "symbol"),
    ]
    assert first["completion"] == " {symbol} {reference} {symbol}".format(**first)
    assert first["prompt"].endswith(f"Input: {first['input']}\nOutput:")
    assert len(first["demonstrations"]) == 2
    assert {
        row["symbol"] for row in rows(cli("episodes", "--recipe", "metaicl", "--limit", 9))
    } == {None}


def test_an_export_can_be_read_again(cli, tmp_path):
    exported = cli("tasks", "export", "builtin:ja", "--split", "validation")
    assert {row["split"] for row in rows(exported)} == {"validation"}
    (path := tmp_path / "again.jsonl").write_text(exported.out, encoding="utf-8")
    assert cli("tasks", "export", path).out == exported.out


def test_check_fails_on_a_contradiction(cli, tmp_path):
    assert cli("tasks", "check", INPUTS / "en.csv").out.startswith("2 tasks, 12 examples")
    (path := tmp_path / "clash.csv").write_text("input,output\na,1\na,2\n")
    outcome = cli("tasks", "check", path)
    assert outcome.code == 1 and "contradiction" in outcome.out


def test_a_config_file_supplies_options_and_flags_beat_it(cli, tmp_path):
    config = tmp_path / "options.yaml"
    config.write_text(
        f"tasks: [{INPUTS / 'en.csv'}]\nprobe: a\nshots: [1, 2]\nlimit: 2\ninstruction: no\n"
    )
    found = rows(cli("episodes", "--config", config, "--queries_per_task", 1, "--limit", 3))
    assert [len(row["demonstrations"]) for row in found] == [1, 2, 1]
    assert found[0]["prompt"].startswith("Instruction: no\n")


@pytest.mark.parametrize(
    "command",
    [["episodes", "--recipe", "metaicl", "--shots", 1, "--show", "--tasks"], ["tasks", "export"]],
)
def test_users_text_cannot_control_the_terminal(cli, tmp_path, command):
    pairs = [
        {"input": "\x1b]0;title\x07", "output": "[red]:smile:"},
        {"input": "\x9b2J", "output": "b"},
    ]
    (path := tmp_path / "hostile.json").write_text(json.dumps(pairs))
    printed = cli(*command, path).out
    assert "[red]:smile:" in printed and not {"\x1b", "\x07", "\x9b"} & set(printed)


def test_the_command_keeps_few_kernels_unless_the_user_says_otherwise(cli, monkeypatch):
    monkeypatch.delenv("LRU_CACHE_CAPACITY", raising=False)
    monkeypatch.setenv("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "500")
    assert cli("--version").code == 0
    assert os.environ["LRU_CACHE_CAPACITY"] == "16"
    assert os.environ["ONEDNN_PRIMITIVE_CACHE_CAPACITY"] == "500"
