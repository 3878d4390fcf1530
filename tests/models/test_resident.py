"""Models stay loaded between calls of `fill`, and the memory that they hold is bounded."""

import gc
import os
import shutil
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import styleicl
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.models.hardware import bound_cached_memory

EXAMPLES = {"ant": "red", "bee": "gold", "cat": "grey"}


@pytest.fixture
def loaded(monkeypatch):
    """A weak reference to each model that is loaded."""
    models, load = [], TransformersBackend.load

    def watched(backend):
        models.append(weakref.ref(model := load(backend)))
        return model

    monkeypatch.setattr(TransformersBackend, "load", watched)
    return models


def predict(model, examples=EXAMPLES, **options):
    filler = styleicl.Filler(examples, model, predictor="model", skip_check=True, **options)
    return [found.output for found in filler.predict(["dog", "eel"])]


def test_a_model_is_loaded_again_only_if_its_files_or_number_type_change(tiny, tmp_path, loaded):
    folder = shutil.copytree(tiny("llama"), tmp_path / "model")
    first = predict(folder, dtype="float32")
    predict(folder, {"x": "1", "y": "2 b"}, dtype="float32", instruction="Count.", batch_size=1)
    assert predict(folder, dtype="float32") == first and len(loaded) == 1

    os.utime(folder / "model.safetensors", ns=(1, 1))
    predict(folder, dtype="float32")
    predict(folder, dtype="bfloat16")
    assert [model() is not None for model in loaded] == [False, True, True]
    styleicl.unload()
    assert not any(model() for model in loaded)


def test_a_call_frees_what_the_calls_before_it_opened(tiny, monkeypatch):
    opened, describe = weakref.WeakSet(), TransformersBackend._describe
    monkeypatch.setattr(
        TransformersBackend, "_describe", lambda *given: (opened.add(given[0]), describe(*given))
    )
    gc.disable()  # in a process that has imported torch, it seldom looks at old objects
    try:
        for _ in range(3):
            predict(tiny("llama"))
        assert len(opened) <= 1
    finally:
        gc.enable()


def test_threads_share_one_model_and_get_their_own_answers(tiny, loaded):
    jobs = [{f"{key} {n}": f"{value}{n}" for key, value in EXAMPLES.items()} for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda job: predict(tiny("llama"), job), jobs))
    assert together == [predict(tiny("llama"), job) for job in jobs] and len(loaded) == 1


@pytest.mark.parametrize(("idle", "emptied"), [(2**20, 0), (2**31, 1)])
def test_mps_gives_back_its_idle_buffers_when_they_are_many(monkeypatch, idle, emptied):
    calls = []
    monkeypatch.setattr(torch.mps, "current_allocated_memory", lambda: 2**32)
    monkeypatch.setattr(torch.mps, "driver_allocated_memory", lambda: 2**32 + idle)
    monkeypatch.setattr(torch.mps, "empty_cache", lambda: calls.append(1))
    for kind in ("mps", "cpu"):
        bound_cached_memory(torch.device(kind))
    assert len(calls) == emptied
