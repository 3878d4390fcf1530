"""What a release wrote still opens, and what it left unfinished resumes to the same result."""

import csv
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file
from torch.nn.modules.module import register_module_forward_pre_hook
from torch.optim.optimizer import register_optimizer_step_pre_hook

pytestmark = pytest.mark.usefixtures("stored")

FINISHED, INTERRUPTED = Path("finished"), Path("interrupted")
RUNS = ("train", "lora", "eval", "compare")
WEIGHT_TOLERANCE = 1e-4  # a thirtieth of the runs' learning rate
STEPS_LEFT = 3  # of six, after the checkpoint at the third
MARK = "stored"  # put in place of stored answers, since the model would never write it
# The fields must stay, but their values describe the program and not the result.
FREE_VALUES = ("format", "versions", "settings", "description", "resumed_from")


@pytest.fixture
def rerun(cli):
    """Give the release's own command again, and count the optimizer steps and forward passes."""

    def run(folder, code=0):
        words = json.loads(Path("commands.json").read_text())[folder.name]
        work = Counter()

        def count_pass(module, _):
            work["passes"] += isinstance(module, torch.nn.Embedding)

        with (
            register_optimizer_step_pre_hook(lambda *_: work.update(["steps"])),
            register_module_forward_pre_hook(count_pass),
        ):
            outcome = cli(*(word.replace("{folder}", str(folder)) for word in words))
        assert outcome.code == code, outcome.err
        return work

    return run


def read(path):
    text = path.read_text(encoding="utf-8")
    return [*map(json.loads, text.splitlines())] if path.suffix == ".jsonl" else json.loads(text)


def assert_holds(now, then, where):
    """Every field that the release wrote is there, with the same value. Others may join them."""
    if isinstance(then, dict):
        assert not then.keys() - now.keys(), where
        for key in then.keys() - FREE_VALUES:
            assert_holds(now[key], then[key], f"{where}, {key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}, {index}")
    else:
        assert now == (pytest.approx(then, abs=1e-3) if isinstance(then, float) else then), where


def assert_same_result(folder, expected):
    for path in filter(Path.is_file, expected.rglob("[!.]*")):
        if "answers" in path.parts:  # working files, which a migration may replace
            continue
        found = folder / path.relative_to(expected)
        assert found.is_file()
        if path.suffix == ".safetensors":
            torch.testing.assert_close(
                load_file(found), load_file(path), rtol=0, atol=WEIGHT_TOLERANCE
            )
        elif path.name in ("run.json", "results.json", "samples.jsonl", "prompt_format.json"):
            assert_holds(read(found), read(path), found)


@pytest.mark.parametrize("name", RUNS)
def test_a_finished_run_opens_and_nothing_is_computed_again(rerun, name):
    before = Path(shutil.copytree(FINISHED / name, "before"))
    work = rerun(FINISHED / name)
    assert (work["steps"], work["passes"]) == (0, 0)
    assert_same_result(FINISHED / name, before)


@pytest.mark.parametrize("name", ["train", "lora", "compare"])
def test_an_interrupted_training_takes_only_the_steps_that_are_left(rerun, name):
    """`lora` names no recipe, so it must keep the one that was the default when it began."""
    assert rerun(INTERRUPTED / name)["steps"] == STEPS_LEFT
    assert_same_result(INTERRUPTED / name, FINISHED / name)


def test_an_interrupted_evaluation_ends_like_an_unbroken_one(rerun):
    assert rerun(INTERRUPTED / "eval")["passes"] > 0
    assert_same_result(INTERRUPTED / "eval", FINISHED / "eval")


def mark_store(path, mark):
    """Replace each stored answer's text by `mark()`, and return their keys."""
    with closing(sqlite3.connect(path)) as database, database:
        database.create_function("mark", 0, mark)
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'predictions'").fetchone():
            changes = "UPDATE predictions SET output = mark() RETURNING input"
        else:
            changes = "UPDATE work SET value = json_set(value, '$[0]', mark()) RETURNING key"
        return {key for (key,) in database.execute(changes)}


@pytest.mark.parametrize("name", ["eval", "compare"])
def test_an_interrupted_evaluation_uses_the_stored_answers(rerun, name):
    marks = set()

    def mark():
        marks.add(text := f"{MARK} {len(marks)}")
        return text

    for path in (INTERRUPTED / name / "answers").glob("*.sqlite"):
        mark_store(path, mark)
    for path in (INTERRUPTED / name / "answers").glob("*.jsonl"):
        batches = read(path)
        for answer in (answer for batch in batches for answer in batch):
            answer[1] = mark()
        path.write_text("".join(json.dumps(batch) + "\n" for batch in batches))
    rerun(INTERRUPTED / name)
    answers = {sample["raw"] for sample in read(INTERRUPTED / name / "samples.jsonl")}
    assert marks and marks < answers


def test_a_finished_evaluation_is_not_replaced_by_one_with_a_later_option(cli):
    words = json.loads(Path("commands.json").read_text())["eval"]
    command = [word.replace("{folder}", str(FINISHED / "eval")) for word in words]
    assert 'select was "random"' in cli(*command, "--select", "nearest").err


def test_overwrite_deletes_all_that_the_release_wrote_and_nothing_else(cli):
    mine = ["model/NOTES.txt", "runs/other/x", "answers/key.jsonl", "checkpoints/notes.txt"]
    for folder in (state / name for state in (FINISHED, INTERRUPTED) for name in RUNS):
        for name in mine:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("mine")
        rate = "--learning-rate 1e-9 --max-steps 1 --no-check --recipe metaicl --no-merge"
        command = f"train --model tiny --tasks tasks.jsonl {rate} --validation-targets 2"
        assert cli(*command.split(), "--output-dir", folder, "--overwrite").code == 0
        files = {path for path in folder.rglob("[!.]*") if path.is_file()}
        assert {path for path in files if path.parent.name != "model"} == {
            folder / name for name in ("run.json", *mine[1:])
        }
        assert folder / mine[0] in files and folder / "model" / "model.safetensors" not in files


def cells(folder):
    """Without the confidences, whose calibration may change."""
    with (folder / "fill" / "filled.csv").open(newline="") as file:
        return [(row["word"], row["answer"]) for row in csv.DictReader(file)]


def test_a_filled_table_is_not_replaced(rerun):
    before = (FINISHED / "fill" / "filled.csv").read_bytes()
    assert rerun(FINISHED / "fill", code=2)["passes"] == 0
    assert (FINISHED / "fill" / "filled.csv").read_bytes() == before


def test_an_interrupted_fill_ends_like_an_unbroken_one(rerun):
    rerun(INTERRUPTED / "fill")
    assert cells(INTERRUPTED) == cells(FINISHED)
    assert [path.name for path in (INTERRUPTED / "fill").iterdir()] == ["filled.csv"]


def test_an_interrupted_fill_uses_the_stored_answers(rerun):
    kept = mark_store(INTERRUPTED / "fill" / ".filled.csv.styleicl", lambda: MARK)
    rerun(INTERRUPTED / "fill")
    assert kept
    assert cells(INTERRUPTED) == [
        (word, MARK if word in kept else answer) for word, answer in cells(FINISHED)
    ]
