import pytest

from styleicl import pretrain, read_tasks


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """Japanese text, from training tasks only."""
    path = tmp_path_factory.mktemp("corpus") / "ja.txt"
    tasks = read_tasks("builtin:ja", split="train")[::4]
    lines = (f"{e.input} {e.output}" for task in tasks for e in task.examples)
    path.write_text("\n".join([*(task.instruction for task in tasks), *lines]), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def base(corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    return pretrain(corpus, output_dir=folder, size="tiny", max_steps=40, dtype="float32")
