import json

import pytest

import styleicl
from styleicl.report.finding import finding
from styleicl.report.lookup import Results
from styleicl.settings.commands import PRESETS, CompareSettings
from styleicl.training.loop import TrainingLoop
from tests.toys import TASKS

SHORT = {"tasks": TASKS, "max_steps": 2, "batch_size": 3, "validation_targets": 3, "eval_steps": 2}


def test_a_comparison_averages_seeds_and_grows_without_training_again(tiny, tmp_path, monkeypatch):
    options = SHORT | {"model": tiny("llama"), "output_dir": tmp_path, "train_tasks": (2, 4)}
    styleicl.compare(**options)
    trained, run = [], TrainingLoop.run
    monkeypatch.setattr(
        TrainingLoop, "run", lambda self, *given: trained.append(self.seed) or run(self, *given)
    )
    results = styleicl.compare(seeds=(0, 1), **options)

    assert trained == [1] * 4
    assert len(list(tmp_path.glob("runs/style-unified-*/model/model.safetensors"))) == 4
    rows = {(score["recipe"], score["train_tasks"]) for score in results["scores"]}
    assert rows == {("untuned", 0)} | {(r, n) for r in ("metaicl", "style-unified") for n in (2, 4)}
    for score in results["scores"]:
        assert score["n"] == 4
        if score["recipe"] != "untuned":
            assert score["exact_match"] == pytest.approx(sum(score["by_seed"]) / 2, abs=0.01)
    page = (tmp_path / "report.html").read_text()
    assert page.count("<svg") == 3 and finding(Results(results)) in page
    assert "src=" not in page and "<link" not in page
    results["scores"][0]["exact_match"] = 25.0  # where all are zero, no pair is named
    assert "style-unified (4 tasks) is" in finding(Results(results))


def test_one_collection_is_trained_on_whole_and_another_is_tested(tiny, toy_file, tmp_path, cli):
    (mine := tmp_path / "mine.csv").write_text(
        "task,input,output\n" + "".join(f"{t},{n},{t}\n" for t in "xyz" for n in range(8))
    )
    command = ["compare", "--model", tiny("llama"), "--recipes", "metaicl", "--probes", "original"]
    command += ["--max-steps", 1, "--tasks", mine, "--output-dir", tmp_path / "run", "--test-tasks"]
    assert "would train on the rows" in cli(*command, mine).err
    assert cli(*command, toy_file).code == 0
    results = json.loads((tmp_path / "run" / "results.json").read_text())
    assert {task for score in results["scores"] for task in score["by_unit"]} == {"upper", "plural"}
    assert results["training"][0]["tasks_seen"] == 3


def test_the_command_prints_the_papers_tables(tiny, toy_file, tmp_path, cli):
    done = cli(
        *("compare", "--preset", "paper", "--model", tiny("t5"), "--tasks", toy_file, "--seeds", 0),
        *("--recipes", "symbol-tuning", "--max_steps", 1, "--validation-targets", 2),
        *("--queries-per-task", 1, "--output_dir", tmp_path),
    )
    assert done.code == 0
    assert "retention" in done.out and "replaced by symbols" in done.out
    settings = json.loads((tmp_path / "results.json").read_text())["settings"]
    assert (settings["optimizer"], settings["label_smoothing"], settings["batch_size"]) == (
        "radam",
        0.1,
        32,
    )


def test_a_run_that_began_with_the_former_paper_preset_keeps_it(tiny, tmp_path, monkeypatch):
    begun = []

    def interrupted(self, *given):
        begun.append((self.settings.max_steps, self.learning_rate))
        raise KeyboardInterrupt

    def start(**more):
        options = {"preset": "paper", "model": tiny("llama"), "tasks": TASKS, "probes": "a"}
        with pytest.raises(KeyboardInterrupt):
            styleicl.compare(output_dir=tmp_path, **options, **more)

    monkeypatch.setattr(TrainingLoop, "run", interrupted)
    start(max_steps=1000, learning_rate=None)
    start()
    start(overwrite=True)
    start()
    start(overwrite=True, learning_rate=3e-4)
    start()
    assert begun == [(1000, 5e-5)] * 2 + [(1010, 1e-4)] * 2 + [(1010, 3e-4)] * 2


@pytest.mark.parametrize("preset", PRESETS)
def test_an_option_beats_its_preset(preset):
    settings = CompareSettings.parse({"preset": preset, "max_steps": "7"})
    assert (settings.max_steps, settings.model) == (7, PRESETS[preset]["model"])


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ((20, 10, 30), "new is 20.0 points above old"),
        ((-5, -9, -1), "new is 5.0 points below old"),
        ((2, -1, 5), "new is within the noise of old (+2.0"),
        ((0, 0, 0), "no model gets any answer right"),
    ],
)
def test_the_finding_follows_the_numbers(figures, words):
    cell = {"label": "new", "probe": "original", "shots": 4, "exact_match": abs(figures[0])}
    difference = dict(zip(("difference", "ci_low", "ci_high"), figures, strict=True))
    document = {
        "models": [{"label": "old"}, {"label": "new"}],
        "scores": [cell],
        "styled": [],
        "probes": [],
        "differences": [cell | difference | {"baseline": "old"}],
        "tasks": {"count": 9, "families": 3},
    }
    assert words in finding(Results(document))
