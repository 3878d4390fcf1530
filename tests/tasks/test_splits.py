from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from styleicl import InputError
from styleicl.tasks.splits import large_enough, select, split_tasks, spread_over_families
from tests.toys import TASKS, task_of


def families(sizes):
    return [
        task_of([("a", "b")], name=f"{family}/{number}", family=str(family))
        for family, size in enumerate(sizes)
        for number in range(size)
    ]


@given(st.lists(st.integers(1, 8), min_size=3, max_size=40))
def test_splits_hold_every_task_and_never_separate_a_family(sizes):
    splits = split_tasks(families(sizes), with_test=True)
    parts = [splits.train, splits.validation, splits.test]
    assert all(parts) and sum(map(len, parts)) == sum(sizes)
    assert sum(len({task.family for task in part}) for part in parts) == len(sizes)


def test_an_unsplit_source_is_split_90_5_5_whatever_its_order():
    splits = split_tasks(families([1] * 200), with_test=True)
    assert (len(splits.train), len(splits.validation), len(splits.test)) == (180, 10, 10)
    assert split_tasks(families([1] * 200)[::-1], with_test=True).test == splits.test[::-1]


def test_named_splits_are_kept():
    splits = split_tasks(TASKS, with_test=True)
    assert [task.name for task in splits.test] == ["upper", "plural"]
    assert [task.name for task in splits.validation] == ["vowel"]


def test_one_family_can_be_trained_on_but_not_compared():
    assert len(split_tasks(families([3]), with_test=False).train) == 3
    with pytest.raises(InputError, match="one family"):
        split_tasks(families([3]), with_test=True)


def test_evaluation_takes_the_test_split_and_whatever_names_none():
    own = replace(TASKS[0], name="own", split=None)
    assert [t.name for t in select([*TASKS, own], None, "test")] == ["upper", "plural", "own"]
    with pytest.raises(InputError, match="Leave --split out"):
        select([own], "test", "test")


def test_a_few_tasks_cover_the_families_and_are_among_more():
    tasks = families([9, 1, 4])
    assert len({task.family for task in spread_over_families(tasks, 3)}) == 3
    assert set(spread_over_families(tasks, 5)) < set(spread_over_families(tasks, 8))


def test_small_tasks_are_skipped_by_name(caplog):
    small = task_of([("a", "b")], name="tiny")
    assert large_enough([TASKS[0], small], 4) == [TASKS[0]]
    assert "tiny (1)" in caplog.text
