import json
import os
import shutil

import pytest

from styleicl import InputError
from styleicl.runs.atomic import atomic_folder, holds_model
from styleicl.runs.clearing import clear_working_files
from styleicl.runs.folder import open_run, write_text
from styleicl.runs.store import open_store


def finish(folder, settings, command="eval", **options):
    with open_run(folder, command, settings, **options):
        write_text(folder / "results.json", json.dumps(settings))


def test_other_settings_are_named_and_nothing_changes(tmp_path):
    finish(tmp_path, {"seed": 0, "shots": [4]})
    before = {path: path.read_bytes() for path in tmp_path.glob("*.json")}
    with pytest.raises(InputError, match=r"seed was 0, is now 1\)"):
        finish(tmp_path, {"seed": 1, "shots": (4,)})
    with pytest.raises(InputError, match="styleicl eval"):
        finish(tmp_path, {"seed": 0}, command="train")
    assert before == {path: path.read_bytes() for path in tmp_path.glob("*.json")}


def test_a_list_may_grow_but_not_shrink(tmp_path):
    finish(tmp_path, {"seeds": [0]})
    finish(tmp_path, {"seeds": [0, 1]}, may_grow=["seeds"])
    with pytest.raises(InputError, match="seeds was"):
        finish(tmp_path, {"seeds": [1]}, may_grow=["seeds"])


def test_a_run_that_produced_nothing_can_be_corrected(tmp_path):
    with open_run(tmp_path, "train", {"seed": 0}):
        (tmp_path / "checkpoints").mkdir()
    with open_run(tmp_path, "train", {"seed": 1}) as run:
        assert run.record["settings"] == {"seed": 1}


def add(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("mine")


def files(folder):
    return {p.relative_to(folder).as_posix() for p in folder.rglob("[!.]*") if p.is_file()}


def train(folder, weights, **options):
    with open_run(folder, "train", {"weights": weights}, **options):
        assert not holds_model(folder / "model")
        with atomic_folder(folder / "model") as partial:
            add(partial, "config.json", weights)
        add(folder, "checkpoints/checkpoint-3/whole")


MINE = {"notes.txt", "model/NOTES.txt", "results.json", "checkpoints/checkpoint-3-good/whole"}


def test_overwrite_deletes_only_what_a_run_wrote(tmp_path):
    train(tmp_path, "first.bin")
    add(tmp_path, *MINE)
    train(tmp_path, "second.bin", overwrite=True)
    clear_working_files(tmp_path)
    assert files(tmp_path) == {*MINE, "run.json", "model/config.json", "model/second.bin"}
    with open_run(tmp_path, "train", {}, overwrite=True):
        assert files(tmp_path) == {*MINE, "run.json"}


def test_a_run_owns_the_runs_that_it_made_but_not_files_added_meanwhile(tmp_path):
    mine = {"runs/other/x", "runs/a/model/NOTES.txt", "answers/key.csv"}
    with open_run(tmp_path, "compare", {}):
        for name in "ab":
            train(tmp_path / "runs" / name, "weights.bin")
        add(tmp_path, *mine)
        with open_store(tmp_path / "answers" / "a.sqlite", keep=True):
            pass
    finish(tmp_path / "runs" / "own", {})
    with open_run(tmp_path, "compare", {}, overwrite=True):
        assert files(tmp_path) == {*mine, "run.json", "runs/own/run.json", "runs/own/results.json"}
        assert not (tmp_path / "runs" / "b").exists()


@pytest.mark.parametrize(
    ("command", "name"), [("eval", "results.json"), ("train", "model/model.safetensors")]
)
def test_a_users_file_under_a_name_that_the_run_needs_stops_it(tmp_path, command, name):
    train(tmp_path, "first.bin")
    add(tmp_path, name)
    before = files(tmp_path)
    with pytest.raises(InputError, match=name), open_run(tmp_path, command, {}, overwrite=True):
        pass
    assert files(tmp_path) == before


def test_overwrite_reaches_nothing_outside_the_folder(tmp_path):
    train(run := tmp_path / "run", "first.bin")
    (run / "model").symlink_to((run / "model").rename(tmp_path / "kept"))
    with (run / ".written").open("a") as ledger:
        ledger.write(
            f'\n"../kept/first.bin"\n{json.dumps(str(tmp_path / "kept/config.json"))}\n"cu'
        )
    train(run, "second.bin", overwrite=True)
    assert files(tmp_path / "kept") == {"config.json", "first.bin"}


@pytest.mark.parametrize(("given", "made"), [(0o600, 0o600), (0o640, 0o640), (0o444, 0o644)])
def test_outputs_are_no_wider_than_the_inputs_or_the_files_that_they_replace(tmp_path, given, made):
    (tasks := tmp_path / "data" / "tasks.csv").parent.mkdir()
    tasks.touch(given)
    results, usual = tmp_path / "run" / "results.json", os.umask(0o022)
    try:
        finish(results.parent, {}, inputs=["builtin:en", tasks.parent])
        assert results.stat().st_mode & 0o777 == made == results.parent.stat().st_mode & 0o666
        results.chmod(0o600)
        finish(results.parent, {})
        with open_store(store := tmp_path / ".filled.csv.styleicl", keep=False):
            assert results.stat().st_mode & 0o777 == store.stat().st_mode & 0o777 == 0o600
    finally:
        os.umask(usual)


@pytest.mark.parametrize("name", ["results.json", "run.json"])
def test_a_strangers_folder_is_refused_even_with_overwrite(tmp_path, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match="styleicl"):
        finish(tmp_path, {}, overwrite=True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "{}")]


def test_a_second_process_is_turned_away(tmp_path):
    with open_run(tmp_path, "eval", {}), pytest.raises(InputError, match="in use"):
        finish(tmp_path, {})


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "run.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="newer styleicl"):
        finish(tmp_path, {})


def test_a_released_journal_is_read_without_a_line_that_was_cut_short(tmp_path):
    (tmp_path / "model.jsonl").write_text('[["whole", " a", true, -0.5]]\n[["half", " b", tr')
    with open_store(tmp_path / "model.sqlite", keep=True) as store:
        assert (store.get("whole"), store.get("half")) == ([" a", True, -0.5], None)


def test_a_model_that_is_moved_among_other_files_is_whole_only_at_the_end(tmp_path, monkeypatch):
    (model := tmp_path / "model").mkdir()
    (model / "NOTES.txt").write_text("mine")
    copy, whole_before = shutil.copy, []

    def watched(source, target):
        whole_before.append(holds_model(model))
        return copy(source, target)

    monkeypatch.setattr(shutil, "copy", watched)
    with atomic_folder(model) as folder:
        (folder / "more").mkdir()
        for name in ("a.bin", "config.json", "more/z.bin"):
            (folder / name).write_text(name)
    assert whole_before == [False] * 3 and holds_model(model)
    assert [(model / name).read_text() for name in ("NOTES.txt", "more/z.bin")] == [
        "mine",
        "more/z.bin",
    ]
