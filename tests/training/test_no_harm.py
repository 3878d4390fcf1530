"""With the defaults, `train` protects what a model can do, and says so when it has failed to."""

import json
from collections import Counter
from dataclasses import replace

import pytest
import torch

import styleicl
from styleicl import InputError
from styleicl.evaluation import before_after
from styleicl.training.loop import TrainingLoop
from tests.toys import ANIMALS, TASKS, task_of
from tests.training.test_train import record

BRIEF = {"max_steps": 2, "validation_targets": 6, "pool": "integers", "dtype": "float32"}
ONE = task_of([(f"{word} {n}", word) for word in ANIMALS for n in (1, 2)], "mine")
SIX = [replace(task, split=None) for task in TASKS[:6]]


class Reached(Exception):
    pass


@pytest.fixture
def planned(tiny, tmp_path, monkeypatch):
    """The episodes that a run would train on, and those that it would validate on."""

    def episodes(targets):
        return [targets.fitted(index).episode for index in range(len(targets))]

    def stop(_, *, training, validation, **__):
        parts = validation.datasets if validation else ()
        raise Reached(episodes(training), [each for part in parts for each in episodes(part)])

    def plan(tasks, **options):
        options = {"pool": "integers", "validation_targets": 24, "overwrite": True} | options
        options |= {} if "epochs" in options else {"max_steps": 10}
        with pytest.raises(Reached) as reached:
            styleicl.train(tiny("gpt2"), tasks=tasks, output_dir=tmp_path, **options)
        return reached.value.args

    monkeypatch.setattr(TrainingLoop, "__init__", stop)
    return plan


@pytest.fixture
def toys_as_other_tasks(monkeypatch):
    """The tiny models know these tasks, and none of the built-in ones."""
    monkeypatch.setattr(before_after, "general_tasks", lambda *_: TASKS)


def test_few_tasks_get_builtin_episodes_in_every_step_unless_a_recipe_is_named(planned):
    training, _ = planned(ONE)
    names = [episode.task.name for episode in training]
    assert {names[step : step + 18].count("mine") for step in range(0, 180, 18)} == {9}
    assert {episode.task.split for episode in training} == {None, "train"}
    training, _ = planned(ONE, recipe="style-unified")
    assert {episode.task.name for episode in training} == {"mine"}


def test_a_task_that_its_instruction_tells_apart_is_also_trained_without_examples(planned):
    twins = [replace(ONE, name=name, instruction="The same.") for name in ("one", "other")]
    training, _ = planned([ONE, *twins])
    bare = [episode for episode in training if not episode.demonstrations]
    assert [episode.task.name for episode in bare] == ["mine"] * 10
    assert all(episode.query == episode.reference for episode in bare)


def test_epochs_count_the_users_rows_alone(planned):
    training, _ = planned(ONE, epochs=3, hold_out="nothing")
    assert sum(episode.task.name == "mine" for episode in training) == 3 * 24


def test_each_of_a_few_tasks_is_trained_and_its_held_out_rows_never_are(planned, caplog):
    caplog.set_level("INFO")
    training, validation = planned(SIX, recipe="metaicl")
    shown = {(e.task.name, row) for e in training for row in (*e.demonstrations, e.query)}
    asked = {(episode.task.name, episode.query) for episode in validation}
    assert Counter(name for name, _ in asked) == {task.name: 2 for task in SIX}
    assert {name for name, _ in shown} == {task.name for task in SIX} and not shown & asked
    assert "6 of 6 tasks" in caplog.text and "validation: 2 rows of copy, " in caplog.text


def test_of_many_tasks_whole_ones_are_held_out_and_named(planned, caplog):
    caplog.set_level("INFO")
    training, validation = planned([replace(ONE, name=f"task {n}") for n in range(60)])
    held_out = {episode.task.name for episode in validation}
    assert len(held_out) == 3 and not held_out & {episode.task.name for episode in training}
    assert all(name in caplog.text for name in held_out)
    assert all(episode.task.name.startswith("task ") for episode in training)


def test_the_defaults_train_an_adapter_and_print_the_scores(tiny, tmp_path, caplog):
    caplog.set_level("INFO")
    model = styleicl.train(tiny("llama"), tasks=ONE, output_dir=tmp_path, **BRIEF)
    assert "LoRA of rank 16, merged" in (model / "README.md").read_text()
    own, plain, styled = record(tmp_path)["check"]
    assert (own["tasks"], own["n"]) == ("your held-out rows", 5)
    assert (plain["tasks"], styled["tasks"]) == ("other tasks", "other tasks, styled")
    assert f"rows (5 queries): {own['before']:.1f} before, {own['after']:.1f} after" in caplog.text


@pytest.mark.usefixtures("toys_as_other_tasks")
def test_a_ruined_model_is_held_back_until_it_is_asked_for(tiny, toy_file, tmp_path, cli):
    command = ["train", "--model", tiny("llama"), "--tasks", toy_file, "--output-dir", tmp_path]
    command += ["--max-steps", 4, "--validation-targets", 3, "--learning-rate", 1]
    for _ in range(2):
        failed = cli(*command, "--builtin-share", 0)
        assert (failed.code, failed.out) == (1, "") and "clearly worse" in failed.err
        assert not (tmp_path / "model").exists()
    assert "trained already" in failed.err and "Scoring" not in failed.err

    other = next(each for each in record(tmp_path)["check"] if each["tasks"] == "other tasks")
    models = [tiny("llama"), tmp_path / "candidate"]
    options = {"tasks": [replace(task, split=None) for task in TASKS], "queries_per_task": 12}
    results = styleicl.evaluate(
        models, probes="original", shots=4, output_dir=tmp_path.with_suffix(".eval"), **options
    )
    assert [other["before"], other["after"]] == [s["exact_match"] for s in results["scores"]]

    weights = (tmp_path / "candidate" / "model.safetensors").read_bytes()
    assert cli(*command, "--no-check").out == f"{tmp_path / 'model'}\n"
    assert (tmp_path / "model" / "model.safetensors").read_bytes() == weights


@pytest.mark.usefixtures("toys_as_other_tasks")
def test_a_model_in_memory_is_checked_whatever_its_number_type(source, tmp_path):
    network = source("llama").load_network(torch.bfloat16)
    options = BRIEF | {"tasks": TASKS, "builtin_share": 0, "learning_rate": 1}
    with pytest.raises(InputError, match="clearly worse on other tasks"):
        styleicl.train(network, output_dir=tmp_path, **options)


@pytest.mark.parametrize(
    ("n", "difference", "ci_high", "worse"),
    [(250, -8, -2, True), (250, -8, 1, False), (1000, -2, -1, False), (3, -100, -100, False)],
)
def test_noise_and_small_drops_are_not_harm(n, difference, ci_high, worse):
    change = {"n": n, "difference": difference, "ci_high": ci_high}
    assert before_after.is_clearly_worse(change) == worse


def test_a_run_of_the_earlier_defaults_resumes_with_them(tiny, tmp_path):
    options = BRIEF | {"tasks": SIX, "output_dir": tmp_path, "check": False}
    earlier = {"recipe": "example-driven", "lora": False, "hold_out": "tasks"}
    model = styleicl.train(tiny("llama"), **options, **earlier)
    stored = record(tmp_path)
    del stored["settings"]["hold_out"], stored["settings"]["builtin_share"]
    (tmp_path / "run.json").write_text(json.dumps(stored))
    for _ in range(2):
        assert styleicl.train(tiny("llama"), **options) == model
        assert earlier.items() <= record(tmp_path)["settings"].items()
