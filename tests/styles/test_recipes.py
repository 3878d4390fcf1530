import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import ByT5Tokenizer

import styleicl
from styleicl import InputError, Recipe, Style, draw_episodes
from styleicl.migrations.settings import released_recipes
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.settings.commands import CompareSettings
from styleicl.styles.probes import PROBES, was_trained_on
from styleicl.styles.recipes import EXAMPLE_DRIVEN
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.styles.symbols import Pool
from tests.toys import TASKS, task_of
from tests.training.test_train import SHORT, record

PLAIN = {Style("plain"): 1}
CITIES = task_of(((f"city {n}", f"Port {'ABCDEFGH'[n]}e du Nord") for n in range(8)), "cities")
UNSEEN = ("both-sides", "after-each-token", "before-each-token", "new-template", "json", "upper")


def stream(recipe, tasks=TASKS, seed=0, **options):
    styler = Styler(Pool(for_test=False))
    return EpisodeStream(recipe, tasks, styler, shots=(2, 3, 4), seed=seed, **options)


def test_example_driven_never_shows_what_the_unseen_probes_ask():
    rows = list(draw_episodes(CITIES, recipe="example-driven", limit=3000))
    assert len({row["completion"] for row in rows}) > 1000
    for row in rows:
        words = re.findall(r"\w+", row["completion"])
        assert len(words) == len(set(words))  # so no symbol stands on both sides or by each token
        assert not row["completion"].isupper()
        assert not re.search(r'[{}"<>=]', row["prompt"] + row["completion"])


def test_reports_mark_those_probes_as_unseen_and_the_others_as_seen():
    seen = {
        name for name, probe in PROBES.items() if was_trained_on(probe, EXAMPLE_DRIVEN.style_names)
    }
    assert seen == {"original", "before-or-after", "replaced", "no-instruction"}
    assert set(UNSEEN) <= PROBES.keys() - seen


@given(st.integers(0, 10**4))
def test_every_output_of_an_episode_has_the_same_shape(index):
    episode = stream(EXAMPLE_DRIVEN, [CITIES])[index]
    outputs = [example.output for example in (*episode.demonstrations, episode.query)]
    assert len({re.sub(r"(?i)(?<![a-z])[a-h]e(?![a-z])", "", output) for output in outputs}) == 1


@given(st.integers(0, 10**3))
def test_nested_episodes_share_their_template_and_instruction(draw):
    episodes = stream(Recipe("r", PLAIN, without_instruction=0.5, varied_templates=1), nested=True)
    prompts = [
        episodes.template(i, None).prompt(episodes[i]) for i in range(3 * draw, 3 * draw + 3)
    ]
    assert prompts[2].startswith(prompts[1]) and prompts[1].startswith(prompts[0])


@given(st.integers(0, 10**3))
def test_every_style_keeps_the_shots_of_queries_that_share_a_prefix(draw):
    episodes = stream(replace(EXAMPLE_DRIVEN, loss_on_every_answer=False), nested=True, queries=2)
    shots = [len(episodes[index].demonstrations) for index in range(6 * draw, 6 * draw + 6)]
    assert shots == [2, 2, 3, 3, 4, 4]


def test_the_shares_of_instructions_and_templates_are_kept():
    recipe = Recipe("r", PLAIN, without_instruction=0.2, varied_templates=0.6)
    prompts = [row["prompt"] for row in draw_episodes(TASKS, recipe=recipe, limit=1000)]
    assert 150 < sum("Give the" not in prompt for prompt in prompts) < 250
    assert 550 < sum("Input:" not in prompt for prompt in prompts) < 650


@pytest.mark.parametrize("share", ["without_instruction", "varied_templates"])
def test_a_share_above_one_is_refused(share):
    with pytest.raises(InputError, match="between 0 and 1"):
        Recipe("r", PLAIN, **{share: 25})


def test_balanced_families_are_drawn_equally_often_and_their_tasks_in_turn():
    tasks = [replace(task, family="small" if task is TASKS[0] else "large") for task in TASKS[:4]]
    episodes = stream(Recipe("r", PLAIN, balance_families=True), tasks)
    drawn = Counter(episodes[index].task.name for index in range(60))
    assert drawn == {"copy": 30, "initial": 10, "final": 10, "double": 10}


def test_example_driven_needs_no_labels(tiny, tmp_path, caplog):
    caplog.set_level("INFO")
    folder = styleicl.train(
        tiny("llama"), output_dir=tmp_path, **SHORT | {"tasks": CITIES}, recipe="example-driven"
    )
    assert "leaves out its styles for labels" in caplog.text
    assert "replaced" not in (folder / "prompt_format.json").read_text()


def test_a_run_keeps_its_recipe_when_none_is_named(tiny, tmp_path):
    options = SHORT | {"output_dir": tmp_path, "max_steps": 1}
    first = styleicl.train(tiny("llama"), recipe="example-driven", **options)
    assert styleicl.train(tiny("llama"), **options) == first
    assert record(tmp_path)["settings"]["recipe"] == "example-driven"
    styleicl.train(tiny("llama"), overwrite=True, **options)
    assert record(tmp_path)["settings"]["recipe"] == "style-unified"


def test_a_withdrawn_recipe_serves_only_the_runs_that_began_with_it(tiny, tmp_path):
    withdrawn = released_recipes({"recipe": "extended"}, {})["recipe"]
    options = SHORT | {"model": tiny("llama"), "max_steps": 1}
    training = options | {"output_dir": tmp_path / "train"}
    with pytest.raises(InputError, match="example-driven"):
        styleicl.train(recipe="extended", **training)
    first = styleicl.train(recipe=withdrawn, **training)
    assert styleicl.train(recipe="extended", **training) == first

    options = {name: options[name] for name in options.keys() & CompareSettings.model_fields.keys()}
    options["tasks"] = SHORT["tasks"]
    options |= {"output_dir": tmp_path / "compare", "probes": "a", "shots": 2, "max_tasks": 1}
    results = styleicl.compare(recipes=[withdrawn], **options)
    for again in ("extended", withdrawn):
        assert styleicl.compare(recipes=again, **options)["scores"] == results["scores"]


@pytest.mark.parametrize(
    ("kind", "tail"), [("t5", "{"), ("gpt2", " word" * 300)], ids=["t5", "gpt2"]
)
def test_a_style_that_cannot_be_written_or_fit_leaves_the_target_plain(
    tiny, tmp_path, caplog, kind, tail
):
    recipe = Recipe("r", {Style("tail", lambda output, _: output + tail): 1})
    options = SHORT | {"max_steps": 2, "max_length": 200}
    styleicl.train(tiny(kind), output_dir=tmp_path / "styled", recipe=recipe, **options)
    assert "Leaving 12 of the first 12 targets plain" in caplog.text
    styleicl.train(tiny(kind), output_dir=tmp_path / "plain", recipe="metaicl", **options)
    styled, plain = (record(tmp_path / name)["training_loss"] for name in ("styled", "plain"))
    assert styled == plain


def test_a_tokenizer_without_offsets_still_cuts_outputs():
    assert TextTokenizer(ByT5Tokenizer(), causal=False).pieces("Né 東京") == ["N", "é", "東", "京"]
