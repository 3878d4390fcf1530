import json
import re
from collections import Counter
from importlib.resources import files

import pytest

from styleicl.tasks.check import check_tasks
from styleicl.tasks.sources import load_tasks
from styleicl.tasks.task import tasks_hash
from tasksets.relation import CATEGORIES
from tasksets.splitting import split_of

# Published scores depend on these. A change to the sources must leave them as they are.
TEST_SPLIT_HASHES = {"en": "00fc7b7ce8c2c75a", "ja": "1e21ccd0f615de5e"}


@pytest.fixture(scope="module", params=["en", "ja"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def tasks(language):
    return load_tasks(f"builtin:{language}")


def pairs(tasks):
    return [(example.input, example.output) for task in tasks for example in task.examples]


def in_split(tasks, split):
    return [task for task in tasks if task.split == split]


@pytest.mark.parametrize(
    ("split", "size", "families"),
    [("train", 3231, 150), ("validation", 175, 20), ("test", 178, 25)],
)
def test_each_split_has_the_papers_size(tasks, split, size, families):
    assert len(in_split(tasks, split)) >= size
    assert len({task.family for task in in_split(tasks, split)}) >= families


def test_a_task_has_an_instruction_and_ten_inputs_with_one_short_answer(tasks):
    assert {len({example.input for example in task.examples}) for task in tasks} == {10}
    assert all(task.instruction for task in tasks)
    assert all(0 < len(output) <= 40 for _, output in pairs(tasks))


def test_categories_and_families_are_balanced(tasks):
    categories = Counter(task.category for task in tasks)
    assert set(categories) == set(CATEGORIES)
    assert min(categories.values()) / len(tasks) >= 0.02
    assert max(categories.values()) / len(tasks) <= 0.25
    assert max(Counter(task.family for task in tasks).values()) / len(tasks) <= 0.03


def test_there_is_variety(tasks, language):
    assert len(set(pairs(tasks))) >= 25_000
    assert len({re.sub(r"\d+", "0", task.instruction) for task in tasks}) >= 1500
    assert sum(len({e.output for e in task.examples}) <= 5 for task in tasks) >= len(tasks) / 5
    lines = (files("styleicl.tasks") / "data" / f"{language}.jsonl").read_bytes().splitlines()
    assert sum(json.loads(line)["kind"] == "knowledge" for line in lines) >= len(tasks) / 2
    office = {"date", "name", "phone", "address", "unit"}
    assert office <= {task.family.split("-")[0] for task in tasks}


def test_nothing_leaks_and_the_check_passes(tasks, language):
    assert all(task.split == split_of(language, task.family) for task in tasks)
    assert not set(pairs(in_split(tasks, "test"))) & set(pairs(in_split(tasks, "train")))
    assert check_tasks(f"builtin:{language}").ok


def test_the_test_split_is_left_alone(tasks, language):
    assert tasks_hash(in_split(tasks, "test")) == TEST_SPLIT_HASHES[language]
