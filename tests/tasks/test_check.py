import pytest

from styleicl.tasks.check import CheckReport, check_tasks
from styleicl.tasks.task import Example, Task


def task(name, numbers, **fields):
    return Task(name=name, examples=tuple(Example(str(n), str(-n)) for n in numbers), **fields)


def findings(report):
    return [(problem.kind, problem.severity) for problem in report.problems]


def test_a_sound_set_is_counted_and_has_no_problems():
    tasks = [
        task("a", range(5), family="f", category="sums", split="train"),
        task("b", range(5, 11), family="f", category="sums", split="train"),
        task("c", range(11, 16), split="test"),
    ]
    assert check_tasks(tasks) == CheckReport(
        tasks=3,
        examples=16,
        families=2,
        by_split={"train": 2, "test": 1},
        by_category={"sums": 2},
        problems=(),
    )


def test_problems_in_rows_are_reported_with_their_lines(tmp_path):
    (tmp_path / "t.csv").write_text("input,output\nhot,cold\nhot,cold\nhot,icy\nup,\n")
    report = check_tasks(tmp_path / "t.csv")
    assert not report.ok
    assert findings(report) == [
        ("contradiction", "error"),
        ("duplicate", "note"),
        ("row", "note"),
        ("small", "note"),
    ]
    assert "line 4 ('hot' gives 'icy', earlier 'cold')" in report.problems[0].message
    assert "line 3" in report.problems[1].message


def test_answers_listed_in_one_row_do_not_contradict(tmp_path):
    (tmp_path / "t.jsonl").write_text('{"input": "hot", "output": ["cold", "icy"]}\n')
    assert findings(check_tasks(tmp_path / "t.jsonl")) == [("small", "note")]


def test_tasks_with_the_same_examples_in_any_order_are_duplicates():
    report = check_tasks([task("a", range(5)), task("b", reversed(range(5)))])
    assert findings(report) == [("duplicate", "note")]
    assert "('a', 'b')" in report.problems[0].message


@pytest.mark.parametrize(("names", "family"), [("ab", "f"), ("aa", "")])
def test_a_family_or_a_task_in_two_splits_is_a_leak(names, family):
    tasks = [
        task(names[0], range(5), family=family, split="train"),
        task(names[1], range(5, 10), family=family, split="test"),
    ]
    assert findings(check_tasks(tasks)) == [("leak", "error")]


@pytest.mark.parametrize("split", ["validation", "test"])
@pytest.mark.parametrize(("shared", "severity"), [(1, "note"), (2, "error")])
def test_pairs_seen_in_training_are_an_error_from_two_percent(split, shared, severity):
    tasks = [task("a", range(-9, shared), split="train"), task("b", range(100), split=split)]
    assert findings(check_tasks(tasks)) == [("leak", severity)]
