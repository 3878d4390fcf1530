import json
import tracemalloc

import datasets
import pytest

from styleicl import InputError
from styleicl.pretraining import corpus as module
from styleicl.pretraining.corpus import PASSAGE_CHARACTERS, Corpus, is_held_out

TEXT = "".join(f"{number}行目の文です。\n" for number in range(2000))


def read(*sources, **options):
    return Corpus(
        sources, **{"text_column": "text", "encoding": None, "hub_characters": 100} | options
    )


def test_every_kind_of_file_gives_the_same_text(tmp_path, caplog):
    (tmp_path / "plain.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / "windows.txt").write_bytes(TEXT.replace("\n", "\r\n").encode("cp932"))
    (tmp_path / "wide.txt").write_text(TEXT, encoding="utf-16")
    rows = (json.dumps({"id": 1, "text": line}) for line in TEXT.splitlines())
    (tmp_path / "rows.jsonl").write_text("\n".join(rows))
    (tmp_path / "empty.jsonl").touch()
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\0\1")
    assert "".join(read(tmp_path)) == TEXT * 4
    assert "picture.png" in caplog.text and "read as cp932" in caplog.text


def test_a_file_of_one_line_is_cut_into_passages(tmp_path):
    (tmp_path / "line.txt").write_text("word " * 2001)
    passages = list(read(tmp_path))
    assert "".join(passages) == "word " * 2001 + "\n"
    assert max(map(len, passages)) == PASSAGE_CHARACTERS


def test_an_endless_hub_dataset_is_read_only_as_far_as_needed(monkeypatch):
    def load_dataset(name, config, *, split, streaming):
        assert (name, config, split, streaming) == ("owner/wiki", "ja", "train", True)
        return iter(lambda: {"body": "123456789"}, None)

    monkeypatch.setattr(datasets, "load_dataset", load_dataset)
    assert "".join(read("hf:owner/wiki:ja", text_column="body")) == "123456789\n" * 10
    with pytest.raises(InputError, match="--text-column one of: body"):
        read("hf:owner/wiki:ja").survey()


def test_the_sample_is_bounded_spread_out_and_never_held_out(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "SAMPLED_PASSAGES", 100)
    monkeypatch.setattr("styleicl.tables.encoding.MAX_DETECTED_BYTES", 10_000)
    (tmp_path / "long.txt").write_text("".join(f"{n:04} {'x' * 1900}\n" for n in range(4000)))
    tracemalloc.start()
    survey = read(tmp_path).survey()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < survey.characters / 10
    assert len(survey.sample) == 100 and not any(map(is_held_out, survey.sample))
    assert {text[0] for text in survey.sample} == set("0123")
