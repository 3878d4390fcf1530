"""The recipe example-driven: which tasks it draws, and which tokens carry loss."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest
import torch

import styleicl
from styleicl import Example, Recipe
from styleicl.models.backends.factory import open_transformers
from styleicl.models.engine.teacher_forcing import Target, answer_losses
from styleicl.models.engine.tree_attention import use_tree_attention
from styleicl.prompts.templates import Template, find_template
from styleicl.settings.commands import TrainSettings
from styleicl.settings.groups import ModelSettings
from styleicl.styles import catalog
from styleicl.styles.recipes import EXAMPLE_DRIVEN, default_tasks
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.styles.symbols import Pool
from styleicl.training.targets import EpisodeTargets
from tests.toys import TASKS, plain_loss, with_chat_template

STYLER = Styler(Pool(for_test=False, kind="integers"))


def stream(style, shots, tasks=TASKS, **fields):
    recipe = Recipe("r", {style: 1}, loss_on_every_answer=True, **fields)
    return EpisodeStream(recipe, tasks, STYLER, shots=shots, seed=0, nested=True)


def learned(backend, episodes, template="compact"):
    """Each episode, with the text that carries loss."""
    targets = EpisodeTargets(episodes, 8, backend, backend.template(find_template(template)))
    return [(episodes[i], backend.tokens.decode(targets[i].labels)) for i in range(8)]


@pytest.mark.parametrize("template", ["compact", Template("{input}: {output}", separator="\n\n")])
def test_every_answer_but_the_first_carries_loss(source, template):
    for episode, text in learned(source("gpt2"), stream(catalog.BEFORE, [3]), template):
        outputs = [example.output for example in (*episode.demonstrations[1:], episode.query)]
        assert text.split() == " ".join(outputs).split()


def test_a_chat_model_learns_every_turn_with_its_end(tiny, tmp_path):
    backend = open_transformers(with_chat_template(tiny("gpt2"), tmp_path / "m"), ModelSettings())
    for episode, text in learned(backend, stream(catalog.PLAIN, [3]), "chat"):
        answered = (*episode.demonstrations[1:], episode.query)
        assert text == "".join(f"{example.output}<|endoftext|>" for example in answered)


def test_a_replaced_label_carries_loss_only_once_it_was_shown(source):
    for episode, text in learned(source("gpt2"), stream(catalog.REPLACED, [2, 7])):
        outputs = [example.output for example in (*episode.demonstrations, episode.query)]
        assert len(outputs) == 8
        assert text.split() == [each for k, each in enumerate(outputs) if each in outputs[:k]]


@pytest.mark.parametrize("kind", ["llama", "opt"])
def test_the_loss_is_the_sum_over_the_answers(source, kind):
    network = source(kind).load_network(torch.float32)
    ids = list(range(20, 40))
    parts = [Target(ids[:5], ids[5:7]), Target(ids[:11], ids[11:12]), Target(ids[:17], ids[17:])]
    expected = sum(plain_loss(network, part) for part in parts)
    use_tree_attention(network)
    found = answer_losses(network, [parts[0], replace(parts[-1], earlier=(5, 6, 11))])
    torch.testing.assert_close(found[1], expected, rtol=1e-4, atol=1e-4)


def test_a_small_task_gives_all_its_examples():
    assert len(stream(catalog.PLAIN, [32])[0].demonstrations) == len(TASKS[0].examples) - 1


def test_tasks_without_an_instruction_get_their_share_however_few_they_are():
    tasks = [replace(TASKS[0], instruction=""), *TASKS[1:]]
    episodes = stream(catalog.PLAIN, [2], tasks, example_defined=0.7)
    assert 650 < Counter(episodes[index].task.name for index in range(1000))["copy"] < 750


def test_outputs_that_only_happen_to_repeat_are_not_replaced_beside_real_labels():
    early, vowel = TASKS[4:6]
    examples = tuple(Example(e.input, e.output, options=("yes", "no")) for e in early.examples)
    tasks = [replace(early, examples=examples), vowel]
    episodes = stream(catalog.REPLACED, [4], tasks, example_defined=0.7)
    assert {episodes[index].task.name for index in range(20)} == {"early"}


def test_no_output_shows_its_symbol_twice():
    """Or the probes b, c and d would have been trained on."""
    rows = list(styleicl.draw_episodes(TASKS, recipe=EXAMPLE_DRIVEN, pool="integers", limit=600))
    assert {row["style"] for row in rows} == {style.name for style in EXAMPLE_DRIVEN.mix}
    for row in rows:
        assert max(Counter(re.findall(r"\d+", row["completion"])).values(), default=0) <= 1


def test_example_driven_brings_its_own_tasks_and_shots(tiny, tmp_path):
    assert default_tasks(EXAMPLE_DRIVEN) == ("builtin:en", "builtin:programs", "builtin:labels")
    assert default_tasks(styleicl.styles.recipes.STYLE_UNIFIED) == ("builtin:en",)
    options = {"tasks": TASKS, "max_steps": 1, "validation_targets": 3, "pool": "integers"}
    options |= {"recipe": "example-driven", "check": False}
    styleicl.train(tiny("gpt2"), output_dir=tmp_path, gradient_accumulation_steps=3, **options)
    settings = json.loads((tmp_path / "run.json").read_text())["settings"]
    assert (settings["train_shots"], settings["batch_size"]) == ([5, 7, 9, 32], 6)


@pytest.mark.parametrize(
    ("given", "processes", "on_cpu", "expected"),
    [
        ({}, 1, True, (4, 4)),
        ({}, 3, True, (6, 2)),
        ({"batch_size": 10}, 2, True, (10, 5)),
        ({"batch_size": 1}, 2, True, (1, 1)),  # for the check of the batch size to refuse
        ({"gradient_accumulation_steps": 1}, 1, True, (4, 1)),
        ({}, 1, False, (4, 1)),
    ],
)
def test_a_cpu_computes_one_episode_at_a_time_unless_told_otherwise(
    given, processes, on_cpu, expected
):
    settings = TrainSettings.parse(given).for_whole_episodes(processes, on_cpu=on_cpu)
    assert (settings.batch_size, settings.gradient_accumulation_steps) == expected
