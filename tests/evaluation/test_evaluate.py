import json
from dataclasses import replace

import pytest
import torch

import styleicl
from styleicl.models.engine.base import Engine
from tests.toys import TASKS, plain_generate, read_lines, task_of

FEW = {"tasks": TASKS, "split": "train", "queries_per_task": 3}


@pytest.mark.parametrize("kind", ["llama", "gpt2", "t5"])
def test_predictions_are_plain_generate_on_the_saved_prompts(source, tmp_path, kind):
    model = source(kind)
    results = styleicl.evaluate(model.name, output_dir=tmp_path, **FEW)
    samples = read_lines(tmp_path / "samples.jsonl")
    reference = model.load_network(torch.float32)
    for sample in samples[::3]:
        text = plain_generate(
            reference, model.tokens.tokenizer, sample["prompt"], sample["max_new_tokens"]
        )
        assert (sample["raw"], sample["prediction"]) == (text, text.strip())

    assert results == json.loads((tmp_path / "results.json").read_text())
    assert [score["shots"] for score in results["scores"]] == [1, 2, 3, 4, 4, 4, 4, 4, 1, 2, 3, 4]
    assert any(sample["correct"] for sample in samples)
    for score in results["scores"]:
        cell = [s for s in samples if (s["probe"], s["shots"]) == (score["probe"], score["shots"])]
        right = sum(s["prediction"] == s["expected"] and s["error"] != "did-not-stop" for s in cell)
        assert (score["n"], score["exact_match"]) == (15, pytest.approx(100 * right / 15, abs=0.01))
        assert score["exact_match"] + sum(score["misses"].values()) == pytest.approx(100, abs=0.1)
        assert score["by_unit"] == {
            task: [sum(s["correct"] for s in cell if s["task"] == task), 3]
            for task in {s["task"] for s in cell}
        }
        if score["probe"] == "replaced":
            assert score["answerable"]["n"] == sum(
                f": {s['expected']}\n" in s["prompt"] for s in cell
            )


def test_models_get_the_same_questions_and_paired_differences(tiny, tmp_path):
    results = styleicl.evaluate([tiny("llama"), tiny("t5")], output_dir=tmp_path, shots=2, **FEW)
    prompts = [sample["prompt"] for sample in read_lines(tmp_path / "samples.jsonl")]
    assert prompts[: len(prompts) // 2] == prompts[len(prompts) // 2 :]
    assert results["token_unit"] == "word"
    first, second = (s["exact_match"] for s in results["scores"] if s["probe"] == "original")
    assert results["differences"][0]["difference"] == pytest.approx(second - first, abs=0.02)


def test_a_narrower_exam_asks_the_same_questions_as_that_part_of_a_wider_one(tiny, tmp_path):
    def questions(**options):
        folder = tmp_path / options["probes"]
        styleicl.evaluate(tiny("llama"), output_dir=folder, **FEW, **options)
        samples = read_lines(folder / "samples.jsonl")
        return {(s["probe"], s["shots"], s["prompt"], s["expected"]) for s in samples}

    narrow = questions(probes="paper", shots=4)
    wide = questions(probes="json,paper")
    assert narrow == {q for q in wide if q[0] != "json" and q[1] == 4} != set()


def test_an_interrupted_evaluation_asks_only_the_rest(tiny, tmp_path, monkeypatch):
    options = FEW | {"batch_size": 20}
    styleicl.evaluate(tiny("llama"), output_dir=tmp_path / "unbroken", **options)
    asked, generate = [], Engine.generate

    def stop_once(self, requests):
        asked.append(requests)
        if len(asked) == 3:
            raise KeyboardInterrupt
        return generate(self, requests)

    monkeypatch.setattr(Engine, "generate", stop_once)
    with pytest.raises(KeyboardInterrupt):
        styleicl.evaluate(tiny("llama"), output_dir=tmp_path / "broken", **options)
    styleicl.evaluate(tiny("llama"), output_dir=tmp_path / "broken", **options)
    assert asked[3] == asked[2]
    for name in ("results.json", "samples.jsonl", "report.html"):
        assert (tmp_path / "broken" / name).read_text() == (
            tmp_path / "unbroken" / name
        ).read_text()


def test_long_prompts_lose_whole_demonstrations_and_a_row_that_cannot_fit_is_named(
    tiny, tmp_path, caplog
):
    task = task_of([*((f"{'cat ' * 60}{n}", "x") for n in range(5)), ("owl " * 300, "x")])
    styleicl.evaluate(tiny("gpt2"), tasks=task, output_dir=tmp_path, probes="original", shots=4)
    samples = read_lines(tmp_path / "samples.jsonl")
    assert len(samples) == 5 and "'owl owl" in caplog.text
    for sample in samples:
        assert sample["shots"] == 4 > sample["shots_used"] == sample["prompt"].count("Output: x\n")


def test_a_few_unwritable_rows_are_counted_and_scored_against_the_original(tiny, tmp_path, caplog):
    task = task_of([("cat", "{x}"), ("dog", "a"), ("owl", "b")], name="braces")
    styleicl.evaluate(tiny("t5"), tasks=task, output_dir=tmp_path, probes="original", shots=1)
    assert "1 of 3 rows" in caplog.text and "braces (1)" in caplog.text
    assert "{x}" in [sample["expected"] for sample in read_lines(tmp_path / "samples.jsonl")]


def test_tasks_that_training_showed_are_named_and_scored_apart(tiny, tmp_path):
    model = styleicl.train(
        tiny("llama"), tasks=TASKS[0], output_dir=tmp_path / "train", max_steps=2, check=False
    )
    tasks = [replace(TASKS[0], name="renamed", split=None), TASKS[-1]]
    results = styleicl.evaluate(model, tasks=tasks, output_dir=tmp_path / "eval", probes="a")
    assert results["models"][0]["seen_tasks"] == ["renamed"]
    assert (results["scores"][0]["n"], results["scores"][0]["without_seen_tasks"]["n"]) == (20, 10)


def test_users_text_stays_text_in_the_report(tiny, tmp_path):
    hostile = "</script><img src=x onerror=alert(1)> $x_$"
    task = task_of([(f"{hostile}{n}", hostile) for n in range(3)], name=hostile, category=hostile)
    styleicl.evaluate(tiny("gpt2"), tasks=task, output_dir=tmp_path, probes="original", shots=1)
    page = (tmp_path / "report.html").read_text()
    assert "<img" not in page and page.count("</script>") == 2
    assert "&lt;/script&gt;&lt;img" in page
