"""Several seeds, several templates, and demonstrations retrieved for each query."""

import json
import re

import pytest

import styleicl
from tests.evaluation.test_demonstrations import inputs
from tests.evaluation.test_verdict import Habit
from tests.toys import TASKS, read_lines, task_of

PLAIN = {"probes": "original", "shots": 4}
ROWS = [(f"row {n}", "yes") for n in range(200)]


@pytest.fixture
def evaluate(tiny, tmp_path, monkeypatch):
    """With a stand-in for the model, which is right where `knows` says so of the prompt."""

    def run(knows, name="run", **options):
        model = Habit(lambda request: request.draft if knows(request.prompt) else "?")
        monkeypatch.setattr(
            "styleicl.models.backends.huggingface.TransformersBackend.load", lambda _: model
        )
        results = styleicl.evaluate(tiny("gpt2"), output_dir=tmp_path / name, **PLAIN | options)
        return results, read_lines(tmp_path / name / "samples.jsonl")

    return run


def begins_with_an_even_row(prompt):
    return int(re.search(r"\d+", prompt)[0]) % 2 == 0


def test_each_seed_asks_what_a_run_of_its_own_would_and_seeds_can_be_added(evaluate):
    options = {"knows": lambda prompt: len(prompt) % 2, "tasks": TASKS, "probes": "b"}
    evaluate(seeds=3, **options)
    results, samples = evaluate(seeds="3,4", **options)
    for seed, score in zip((3, 4), results["scores"][0]["by_seed"], strict=True):
        alone, expected = evaluate(name=str(seed), seed=seed, **options)
        asked = [sample["prompt"] for sample in samples if sample["seed"] == seed]
        assert asked == [sample["prompt"] for sample in expected]
        assert score == alone["scores"][0]["exact_match"]


def test_the_interval_of_one_task_is_as_wide_as_its_draws_are_few(evaluate):
    results, _ = evaluate(begins_with_an_even_row, tasks=task_of(ROWS), queries_per_task=100)
    (score,) = results["scores"]
    share = score["exact_match"] / 100
    of_twenty_draws = 2 * 196 * (share * (1 - share) / 20) ** 0.5
    assert score["ci_high"] - score["ci_low"] == pytest.approx(of_twenty_draws, rel=0.15)


def test_one_draw_from_a_training_split_is_admitted_and_seeds_cover_it(evaluate, tmp_path):
    tasks = [task_of(ROWS[:100], split="train"), task_of(ROWS[100:], split="test")]
    options = {"knows": begins_with_an_even_row, "tasks": tasks, "demonstrations_from": "train"}
    evaluate(**options)
    assert "give eval --seeds" in (tmp_path / "run" / "tables.md").read_text()
    (score,) = evaluate(seeds=range(6), **options)[0]["scores"]
    assert set(score["by_seed"]) == {0, 100} and score["ci_high"] - score["ci_low"] > 45
    assert "give eval --seeds" not in (tmp_path / "run" / "tables.md").read_text()


def test_repeated_templates_give_their_mean_and_spread(evaluate, tiny, toy_file, tmp_path, cli):
    evaluate(lambda prompt: "Q, " in prompt, tasks=TASKS)
    command = ["eval", "--model", tiny("gpt2"), "--tasks", toy_file, "--output-dir", tmp_path / "t"]
    command += ["--template", "compact", "--template", "Q, {input} A, {output}", "--shots", 2]
    printed = cli(*command, "--probes", "original,new-template").out
    original, unseen = json.loads((tmp_path / "t" / "results.json").read_text())["scores"]
    assert original["by_template"] == {"compact": 0, "Q, {input} A, {output}": 100}
    assert (original["exact_match"], original["n"], unseen["n"]) == (50, 40, 20)
    assert "over 2 templates" in printed and re.search(r"original +0\.0 +100\.0 +100\.0", printed)


@pytest.mark.parametrize("max_length", [None, 50])
def test_the_nearest_example_comes_last_and_is_dropped_last(evaluate, max_length):
    task = task_of((f"{word} {n}", "x") for n, word in enumerate(["cat", "dog", "owl", "fox"] * 2))
    _, samples = evaluate(bool, tasks=task, select="nearest", max_length=max_length)
    assert [sample["shots_used"] < 4 for sample in samples] == [bool(max_length)] * 8
    for sample in samples:
        assert inputs(sample)[-1][:3] == sample["input"][:3]
        assert sample["input"] not in inputs(sample)
