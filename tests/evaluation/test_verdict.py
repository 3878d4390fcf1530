"""Stand-ins with known habits must get the verdicts that they deserve."""

import io
import re
import shutil
import sys

import pytest

import styleicl
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.models.interface import Answer
from styleicl.report.finding import finding
from styleicl.report.lookup import Results
from styleicl.report.markup import as_latex, as_markdown
from styleicl.report.tables import Cell, Table
from styleicl.report.verdict import verdicts
from tests.toys import SHORT, task_of

TASKS = [
    task_of(
        [(f"{n}:{word}", word) for n in range(5) for word in ("yes", "no")],
        f"t{n}",
        instruction="Cut.",
    )
    for n in range(8)
]


class Habit:
    def __init__(self, answer):
        self.answer = answer

    def generate(self, requests):
        return [Answer(self.answer(request), True, 0.0) for request in requests]

    def batching_key(self, request):
        return 0


def faithful(request):
    return request.draft


def stubborn(request):
    return re.findall(r"\d:(yes|no)", request.prompt)[-1]


def parrot(request):
    return re.search(r"(?:Output:|->) (.*)", request.prompt)[1]


@pytest.fixture
def models(tiny, monkeypatch):
    habits = {str(tiny("gpt2")): faithful, str(tiny("llama")): stubborn, str(tiny("opt")): parrot}
    monkeypatch.setattr(
        "styleicl.models.backends.huggingface.TransformersBackend.load",
        lambda s: Habit(habits[s.name]),
    )
    return list(habits)


def test_verdicts(models, tiny, tmp_path):
    results = styleicl.evaluate(models, tasks=TASKS, probes="all", shots=4, output_dir=tmp_path)
    follower, ignorer, copier = verdicts(Results(results)).values()
    changes = [*"abcd", "replaced", "json", "upper", "quoted", "tag", "key-value", "flipped"]
    unmoved = {"not measurably moved by": ["random", "no-instruction", "shuffled", "new-template"]}
    assert follower == {"follows": changes, **unmoved}
    assert ignorer == {"ignores": changes, **unmoved}
    assert copier["no better than guessing on"] == ["replaced", "flipped"]


def test_a_probe_that_the_tokenizer_cannot_write_is_not_applicable(tiny, tmp_path):
    results = styleicl.evaluate(
        tiny("t5"), tasks=TASKS[0], probes="original,json", output_dir=tmp_path
    )
    assert results["models"][0]["not_applicable"] == ["json"]
    assert {score["probe"] for score in results["scores"]} == {"original"}


def test_probes_are_marked_seen_for_the_models_recipe(tiny, tmp_path):
    model = styleicl.train(tiny("gpt2"), **SHORT, positions="after", output_dir=tmp_path / "t")
    results = styleicl.evaluate(
        [model, tiny("gpt2")], tasks=TASKS[0], probes="all", shots=2, output_dir=tmp_path / "e"
    )
    assert [m["seen_probes"] for m in results["models"]] == [["original", "before-or-after"], None]
    assert (tmp_path / "e" / "tables.md").read_text().count("| †") == 2


def test_the_release_check_fails_only_the_model_that_follows_worse(models, toy_file, tmp_path, cli):
    (table := tmp_path / "tasks.csv").write_text(
        "input,output\n" + "".join(f"{e.input},{e.output}\n" for e in TASKS[0].examples)
    )
    good, bad, _ = models
    command = ["eval", "--tasks", table, "--max-drop", 5, "--output-dir", tmp_path / "out"]
    assert cli(*command, "--model", good, "--baseline", bad).code == 0
    failed = cli(*command, "--model", bad, "--baseline", good)
    assert failed.code == 1 and "both-sides, 4-shot: -100.0" in failed.out
    assert cli(*command, "--model", bad).code == 2


def test_the_headline_sets_each_model_against_the_baseline_on_what_was_run(models, tmp_path):
    good, plain, parroting = models
    options = {"tasks": TASKS, "probes": "original,quoted,b", "shots": 4, "output_dir": tmp_path}
    results = styleicl.evaluate([plain, parroting], baseline=good, **options)
    first, second = finding(Results(results)).splitlines()
    assert f"{plain} is level with {good}" in first and "100.0 points below it" in first
    assert second.startswith(parroting) and f"points below {good}" in second
    page = (tmp_path / "report.html").read_text()
    assert "a to d" not in page and f"{plain}: b<" in page
    assert f"{parroting} − {plain}" not in page


def test_the_headline_names_a_loss_on_any_probe(models, tmp_path, monkeypatch):
    def without_json(request):
        return request.draft.replace("{", "")

    habits = iter([faithful, without_json])
    monkeypatch.setattr(TransformersBackend, "load", lambda _: Habit(next(habits)))
    options = {"tasks": TASKS, "probes": "paper,json", "shots": 4, "output_dir": tmp_path}
    headline = finding(Results(styleicl.evaluate(models[1], baseline=models[0], **options)))
    assert re.search(r"100.0 points below it \(.*\) on the probe json", headline)


def test_names_stay_text_in_markdown_and_latex():
    table = Table("T", "", ["a|b"], {"<i>my_model</i> 5%": [Cell("1.0", "0–2")]})
    assert r"| \<i\>my\_model\</i\> 5% | 1.0 (0–2) |" in as_markdown([table])
    assert r"my\_model\textless{}/i\textgreater{} 5\% & 1.0 {\tiny 0--2} \\" in as_latex([table])


def test_an_escape_character_in_a_models_name_stays_text(tiny, toy_file, tmp_path, cli):
    model = shutil.copytree(tiny("gpt2"), tmp_path / "my\x1b[2Jmodel")
    command = ["eval", "--tasks", toy_file, "--probes", "original", "--shots", 1]
    outcome = cli(*command, "--model", model, "--output-dir", tmp_path / "out")
    files = [(tmp_path / "out" / name).read_text() for name in ("tables.md", "tables.tex")]
    assert "\x1b" not in outcome.err
    for text in (outcome.out, *files):
        assert "\x1b" not in text
        assert "x1b" in text


@pytest.mark.parametrize("encoding", ["cp932", "cp1252", "ascii"])
def test_results_are_printed_in_an_encoding_that_lacks_their_characters(
    models, toy_file, tmp_path, cli, monkeypatch, encoding
):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(output := io.BytesIO(), encoding))
    command = ["eval", "--tasks", toy_file, "--probes", "original,b", "--shots", 2]
    chosen = ["--model", models[0], "--model", models[2]]
    assert cli(*command, *chosen, "--output-dir", tmp_path / "out").code == 0
    sys.stdout.flush()
    assert re.search(r"\d[-–]\d", text := output.getvalue().decode(encoding))
    assert "\\u" not in text
