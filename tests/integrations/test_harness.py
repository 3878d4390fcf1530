"""The exported tasks, read as the harness reads them. docs/integrations.md has a real run."""

import runpy

import pytest
import yaml

import styleicl
from styleicl import InputError, Probe
from tests.toys import ANIMALS, TASKS, read_lines, task_of

POEMS = task_of(((word, f"{word}\nend", ("cat",)) for word in ANIMALS), "poems", split="train")
ASKED = {"probes": "original,a", "shots": "1,3", "split": "train", "pool": "integers", "seed": 2}


def read_group(folder):
    utils = runpy.run_path(str(folder / "utils.py"))
    for name in yaml.safe_load((folder / "_styleicl.yaml").read_text())["task"]:
        task = yaml.load((folder / f"{name}.yaml").read_text(), yaml.BaseLoader)
        load, score = (task[key].partition(".")[2] for key in ("custom_dataset", "process_results"))
        for document in utils[load](**task["dataset_kwargs"])[task["test_split"]]:
            yield task, document, utils[score]


@pytest.mark.parametrize("chat", [False, True])
def test_the_export_asks_and_scores_as_eval_does(tiny, chat_model, tmp_path, chat):
    options = ASKED | {"model": chat_model if chat else tiny("gpt2"), "tasks": [*TASKS, POEMS]}
    names = styleicl.export_harness(output_dir=tmp_path / "first", **options)
    assert names[1:3] == ["styleicl_original_3shot", "styleicl_before_or_after_1shot"]
    styleicl.evaluate(output_dir=tmp_path / "eval", **options)
    samples = {s["prompt"]: s for s in read_lines(tmp_path / "eval" / "samples.jsonl")}
    assert chat or {sample["correct"] for sample in samples.values()} == {True, False}
    for task, document, score in read_group((tmp_path / "first").rename(tmp_path / "moved")):
        sample = samples.pop(document[task["doc_to_text"]])
        runs_on = "" if document["multiline"] else "\nmore"
        assert score(document, [sample["raw"] + runs_on]) == {"exact_match": sample["correct"]}
        assert score(document, [f" {document['expected']}"]) == {"exact_match": 1}
        assert ("\n" in document["expected"]) == (chat and sample["task"] == "poems")
        assert task["generation_kwargs"]["until"] == ([] if chat else ["\n"])
        assert task["generation_kwargs"]["repetition_penalty"] == "1.0"
        assert int(task["generation_kwargs"]["max_gen_toks"]) >= sample["max_new_tokens"]
    assert not samples


def test_the_command_needs_no_model_and_replaces_nothing_unasked(cli, toy_file, tmp_path):
    command = ["export-harness", "--tasks", toy_file, "--probes", "c", "--output-dir"]
    assert cli(*command, tmp_path / "group").out == "styleicl_after_each_token_4shot\n"
    assert "--overwrite" in cli(*command, tmp_path / "group").err
    assert cli(*command, tmp_path / "group", "--overwrite").code == 0
    assert "new or empty" in cli(*command, tmp_path, "--overwrite").err
    assert "need --model" in cli(*command, tmp_path / "other", "--token-unit", "token").err


def test_a_probes_name_cannot_take_anothers_file(tmp_path):
    with pytest.raises(InputError, match="share a file"):
        styleicl.export_harness(TASKS, probes=[Probe("a/b"), Probe("a b")], output_dir=tmp_path)
