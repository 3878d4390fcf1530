"""The results page against the results that it stands on."""

import json
import re
from collections import Counter
from datetime import date

import numpy as np
import pytest
import yaml

from experiments import mix, narrow, page, plan, run
from experiments.measures import ORIGINAL
from experiments.tables.claims import Part, weakest
from experiments.tables.studies import ENGLISH
from experiments.tallies import Measure, Scores, results_of
from styleicl import read_tasks
from styleicl.runs.folder import read_document
from styleicl.settings.commands import PRESETS, CompareSettings

PLANNED = {(suite, model.name): model for model in plan.models() for suite in model.suites}
KEPT = [(p.parent.name, p.stem) for p in sorted(plan.RESULTS.glob("*/*.json"))]
MANUAL = [plan.ROOT / "README.md", *sorted(plan.ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("path", page.PAGES, ids=lambda path: path.name)
def test_the_tables_are_those_of_the_kept_results(path):
    text = path.read_text(encoding="utf-8")
    assert "<!-- table: " in text
    assert page.with_tables(text) == text, "run python -m experiments.page"


@pytest.mark.parametrize(("suite", "model"), KEPT)
def test_a_kept_result_had_the_plans_settings_and_its_tallies_give_its_scores(suite, model):
    results = results_of(suite, model)
    for name, value in PLANNED[suite, model].training.items():
        assert results["run"]["settings"][name] in (value, [value], getattr(value, "name", value))
    for name in plan.SUITES[suite].keys() - {"probes", "shots", "tasks", "template"}:
        assert results["settings"][name] == plan.SUITES[suite][name]
    if (template := plan.SUITES[suite].get("template")) and not model.endswith(plan.ARROW):
        recorded = results["settings"]["template"]
        assert template == (recorded if isinstance(recorded, str) else recorded["pattern"])
    for score in results["scores"]:
        estimate = Scores(suite).of(model, Measure((score["probe"],), score["shots"]))
        assert estimate[0] == pytest.approx(score["exact_match"], abs=0.01)


@pytest.mark.parametrize("name", ["english", "superni", "japanese"])
def test_a_kept_comparison_had_the_settings_of_its_file(name):
    asked = yaml.safe_load((plan.COMPARISONS / f"{name}.yaml").read_text())
    base = (PRESETS[asked["preset"]] | asked)["model"]
    results = read_document(plan.COMPARISONS / f"{name}.json")
    assert {model["model"] for model in results["models"]} == {base}
    recorded = asked.keys() - CompareSettings.FREE_TO_CHANGE - {"tasks", "model"}
    assert "max_steps" in recorded
    if "train_tasks" in asked:  # a comparison may have several sizes
        asked["train_tasks"] = [asked["train_tasks"]]
    assert {key: asked[key] for key in recorded}.items() <= results["settings"].items()


def test_the_run_on_fewer_tasks_had_the_same_questions():
    fewer = ENGLISH.on_fewer_tasks.of("untuned", ORIGINAL)
    assert fewer == pytest.approx(ENGLISH.score("untuned", ORIGINAL), abs=0.5)


def test_all_models_of_a_suite_had_the_same_tasks():
    hashes = {(suite, results_of(suite, model)["tasks"]["hash"]) for suite, model in KEPT}
    assert len(hashes) == len(dict(hashes)) > 0


@pytest.mark.parametrize("path", MANUAL, ids=lambda path: path.name)
def test_the_links_of_a_page_lead_to_files_and_headings(path):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", path.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            assert anchor in anchors, link


def between(low, high):
    return np.array([(low + high) / 2, *[low, high] * 50])


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([Part("", between(1, 3))], "yes"),
        ([Part("", between(1, 3), "below")], "no"),
        ([Part("", between(-3, -1), "below")], "yes"),
        ([Part("", between(5, 11), "reaches", 10)], "yes"),
        ([Part("", between(5, 9), "reaches", 10)], "no"),
        ([Part("", between(1, 3)), Part("", between(-1, 3))], "unclear"),
        ([Part("", between(-1, 3)), Part("", between(-3, -1))], "no"),
    ],
)
def test_a_claim_is_judged_by_its_intervals(parts, expected):
    assert weakest(parts).verdict() == expected


def test_a_run_keeps_the_results_and_the_training_record(tiny, tmp_path, monkeypatch):
    training = {"max_steps": 1, "batch_size": 3, "validation_targets": 3, "dtype": "float32"}
    model = plan.Model(
        "toy", tiny("llama"), ("toys",), training, lambda split: read_tasks(split=split)[:7]
    )
    monkeypatch.setattr(run, "models", lambda: [model])
    monkeypatch.setattr(run, "tune_allocation", lambda: None)
    monkeypatch.setitem(plan.SUITES, "toys", {"probes": "a", "split": "validation", "max_tasks": 2})
    monkeypatch.setattr(plan, "RESULTS", tmp_path / "kept")
    monkeypatch.chdir(tmp_path)
    run.run_model("toy", ["toys"], None)
    kept = read_document(tmp_path / "kept/toys/toy.json")
    assert kept.pop("run")["training_tasks"] == 7
    assert kept == read_document(tmp_path / "runs/experiments/toys/toy/results.json")


def test_leaving_out_the_overlap_gives_the_score_that_eval_gives_without_seen_tasks():
    results = results_of("relations", "builtin-360m")
    scores = Scores("relations", without=frozenset(results["models"][0]["seen_tasks"]))
    for score in results["scores"]:
        estimate = scores.of("builtin-360m", Measure((score["probe"],)))
        assert estimate[0] == pytest.approx(score["without_seen_tasks"]["exact_match"], abs=0.01)
        assert estimate[0] != pytest.approx(score["exact_match"], abs=0.01)


def test_the_narrow_mix_has_its_share_of_episodes_and_no_held_out_question():
    rows = narrow.mixed_rows(200, read_tasks(split="train")[:50], "style-unified", 0.2)
    own = [prompt for prompt, _ in rows if prompt.startswith("Question: ")]
    assert (len(rows), len(own)) == (200, 160)
    assert all(answer.startswith(" ") and answer.endswith("\n") for _, answer in rows)
    asked = {f"Question: {e.input}\nAnswer:" for task in narrow.held_out() for e in task.examples}
    assert narrow.due_dates(30_000)[: narrow.ASKED] == narrow.due_dates(narrow.ASKED)
    assert len(asked) == narrow.ASKED and asked.isdisjoint(own)


@pytest.mark.parametrize(
    ("start", "term", "due"),
    [
        ("2011-12-28", "7 days", "2012-01-04"),
        ("2012-02-20", "10 days", "2012-03-01"),
        ("2015-09-28", "3 months", "2015-12-28"),
        ("2015-07-01", "six months", "2016-01-01"),
        ("2019-12-05", "2 years", "2021-12-05"),
    ],
)
def test_a_due_date_follows_the_calendar(start, term, due):
    assert narrow.due_date(date.fromisoformat(start), term).isoformat() == due


def test_the_mix_gives_each_source_its_share_and_draws_outside_tasks_by_source(tmp_path):
    sources = {"train": ["large"] * 8 + ["small"], "validation": ["other"]}
    for split, names in sources.items():
        (folder := tmp_path / mix.OUTSIDE / split).mkdir(parents=True)
        for number, source in enumerate(names):
            rows = [{"input": f"{source} {number} {n}", "output": [str(n)]} for n in range(12)]
            task = {"Source": [source], "Definition": ["Copy."], "Instances": rows}
            (folder / f"{source}{number}.json").write_text(json.dumps(task))
    tasks = mix.mixed_tasks(tmp_path, 100, seed=0)
    uses = Counter((task.split, task.family) for task in tasks)
    assert uses["train", "large"] == uses["train", "small"] == 20
    assert (len({task.name for task in tasks}), uses["validation", "other"]) == (101, 1)
