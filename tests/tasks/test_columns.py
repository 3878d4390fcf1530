from importlib.resources import files

from styleicl.tasks.sources import load_tasks
from styleicl.tasks.task import NOTHING, tasks_hash


def test_the_set_is_pinned_because_a_model_was_trained_on_it():
    assert tasks_hash(load_tasks("builtin:columns")) == "aa32ec126aecd87c"


def test_a_task_is_a_column_whose_empty_cells_have_one_word_for_nothing():
    table = files("styleicl.tasks") / "data" / "columns" / "titles-drives.tsv"
    header, *rows = (line.split("\t") for line in table.read_text("utf-8").splitlines())
    tasks = [task for task in load_tasks("builtin:columns") if task.family == "titles-drives"]
    assert len(tasks) == len(header) - 1 and any("" in row for row in rows)
    for task in tasks:
        place = header.index(task.name.partition("/")[2])
        outputs = {example.input: example.output for example in task.examples}
        assert all(outputs[row[0]] == row[place] for row in rows if row[place])
        words = {outputs[row[0]] for row in rows if not row[place]}
        assert len(words) <= 1 and words <= set(NOTHING)
