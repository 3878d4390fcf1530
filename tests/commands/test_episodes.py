from dataclasses import replace

import pytest

import styleicl
from styleicl import InputError, Recipe, Style
from styleicl.models.backends.factory import open_transformers
from styleicl.settings.groups import ModelSettings
from styleicl.training.loop import TrainingLoop
from tests.toys import TASKS, with_chat_template

UNSPLIT = [replace(task, split=None) for task in TASKS]  # so that `train` holds rows out


class Reached(Exception):
    pass


def targets_of_train(monkeypatch, model, folder, **options):
    def stop(_, *, training, **__):
        raise Reached([training[index] for index in range(60)])

    monkeypatch.setattr(TrainingLoop, "__init__", stop)
    with pytest.raises(Reached) as reached:
        styleicl.train(model, output_dir=folder, max_steps=15, **options)
    return reached.value.args[0]


@pytest.mark.parametrize("kind", ["gpt2", "t5", "chat"])
@pytest.mark.parametrize("recipe", ["style-unified", "example-driven"])
def test_with_a_model_a_recipe_shows_what_train_would(tiny, tmp_path, monkeypatch, kind, recipe):
    model = with_chat_template(tiny("llama"), tmp_path / "chat") if kind == "chat" else tiny(kind)
    options = {"tasks": UNSPLIT, "recipe": recipe, "pool": "integers", "seed": 3}
    targets = targets_of_train(monkeypatch, model, tmp_path / "run", **options)
    rows = styleicl.draw_episodes(model=model, tokenize=True, limit=60, **options)
    tokens = open_transformers(model, ModelSettings()).tokens
    for row, target in zip(rows, targets, strict=True):
        assert row["input_ids"] == target.prompt + (target.answer if tokens.causal else [])
        assert [label for label in row["labels"] if label != -100] == target.labels
        if kind != "chat":
            assert tokens.prompt_ids(row["prompt"]) == target.prompt
            assert tokens.answer_ids(row["prompt"], row["completion"]) == target.answer


def test_a_recipe_brings_its_own_tasks_and_shots():
    rows = list(styleicl.draw_episodes(recipe="example-driven", pool="integers", limit=100))
    english = {task.name for task in styleicl.read_tasks("builtin:en")}
    assert {row["task"] in english for row in rows} == {True, False}
    assert {5, 7, 9, 32} <= {len(row["demonstrations"]) for row in rows}


def test_a_probe_can_be_tokenized_but_only_for_a_model(tiny):
    (row,) = styleicl.draw_episodes(TASKS, probe="a", model=tiny("gpt2"), tokenize=True, limit=1)
    tokens = open_transformers(tiny("gpt2"), ModelSettings()).tokens
    assert (
        tokens.decode([label for label in row["labels"] if label >= 0]) == row["completion"] + "\n"
    )
    with pytest.raises(InputError, match="needs --model"):
        styleicl.draw_episodes(TASKS, probe="a", tokenize=True)


@pytest.mark.parametrize("key", ["before-or-after", Style("before-or-after")])
def test_a_recipe_can_name_a_built_in_style(key):
    rows = styleicl.draw_episodes(TASKS, recipe=Recipe("r", {key: 1}), pool="integers")
    assert {row["symbol"] in row["completion"].split() for row in rows} == {True}


def test_a_style_of_ones_own_may_have_any_name_but_a_bare_name_must_be_known():
    own, bare = Style("upper", lambda output, _: output + "!"), Style("unchanged")
    assert list(Recipe("r", {own: 1, bare: 1}).mix) == [own, bare]
    with pytest.raises(InputError, match="Did you mean 'before'"):
        Recipe("r", {"befor": 1})
