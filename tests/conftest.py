import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["HF_HUB_OFFLINE"] = "1"
os.environ["OMP_NUM_THREADS"] = "1"  # tiny models gain nothing from more

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--device", choices=["cpu", "cuda", "mps"], default="cpu")
    parser.addoption("--toy-models", type=Path, help="a folder in which runs share the tiny models")


def pytest_configure(config):
    if config.getoption("device") == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    else:
        from styleicl.models import hardware

        # Commands choose the device by themselves. Their answers are compared in float32.
        hardware.BFLOAT16_INFERENCE_DEVICES = ()
        os.environ["CUBLAS_WORKSPACE_CONFIG"] = ":4096:8"  # which `deterministic` needs


def pytest_collection_modifyitems(items):
    """Slow files first, so that no core is left with one of them at the end."""
    with_models = {item.path for item in items if "tiny" in item.fixturenames}
    with_processes = {item.path for item in items if hasattr(item.module, "subprocess")}
    items.sort(key=lambda item: -(2 * (item.path in with_processes) + (item.path in with_models)))


@pytest.fixture(autouse=True)
def _no_resident_models():
    """Or one test's stand-in would answer in the next."""
    from styleicl.models.backends import resident

    resident.language_models.clear()
    resident.embedders.clear()


@pytest.fixture(scope="session")
def device(pytestconfig):
    return pytestconfig.getoption("device")


@pytest.fixture
def deterministic(device):
    """For tests that compare bit for bit. A GPU otherwise adds gradients in any order."""
    import torch

    if device != "cpu":
        torch.use_deterministic_algorithms(True)
    yield
    if device != "cpu":
        torch.use_deterministic_algorithms(False)


@pytest.fixture
def cpu_only(device):
    if device != "cpu":
        pytest.skip("only a CPU repeats a run bit for bit unasked")


@pytest.fixture
def two_devices(device):
    import torch

    if device != "cpu" and torch.cuda.device_count() < 2:
        pytest.skip("each process needs a GPU of its own")


@pytest.fixture(scope="session")
def tiny(pytestconfig, tmp_path_factory):
    """`tiny("llama")` is the folder of a tiny model of that architecture."""
    from tests.toys import shared_model

    own = tmp_path_factory.getbasetemp()
    everyones = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = pytestconfig.getoption("toy_models") or everyones / "models"
    return lambda kind: shared_model(kind, folder)


@pytest.fixture(scope="session")
def source(tiny):
    from styleicl.models.backends.factory import open_transformers
    from styleicl.settings.groups import ModelSettings

    return lambda kind, **options: open_transformers(tiny(kind), ModelSettings(**options))


@pytest.fixture(scope="session")
def toy_file(tmp_path_factory):
    import json

    from styleicl.tasks.task import task_rows
    from tests.toys import TASKS

    path = tmp_path_factory.mktemp("tasks") / "toys.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for task in TASKS for row in task_rows(task)))
    return path


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run the command in this process. An exception that would be a traceback fails the test."""
    from styleicl.cli import main

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code, *capsys.readouterr())

    return run
