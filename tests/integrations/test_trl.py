"""The real SFTTrainer trains on our rows, and on the right tokens of them."""

import json
import math

import pytest
from datasets import Dataset, DatasetDict
from trl import SFTConfig, SFTTrainer

import styleicl
from styleicl import InputError
from tests.toys import ANIMALS, TASKS

DRAW = {"recipe": "style-unified", "pool": "integers", "limit": 8}


def trained_on(model, dataset, folder):
    """After a step of training: the tokenizer, and each row's ids and those that carry loss."""
    settings = SFTConfig(
        folder, max_steps=1, use_cpu=True, bf16=False, report_to="none", save_strategy="no"
    )
    trainer = SFTTrainer(str(model), settings, train_dataset=dataset)
    assert math.isfinite(trainer.train().training_loss)
    batches = (trainer.data_collator([row]) for row in trainer.train_dataset)
    rows = [(b["input_ids"][0].tolist(), b["labels"][b["labels"] >= 0].tolist()) for b in batches]
    assert len(rows) == len(dataset)
    return trainer.processing_class, rows


def turns(*texts, system=None):
    said = [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(texts)]
    return [{"role": "system", "content": system}, *said] if system else said


def test_standard_rows_carry_loss_on_the_completion_alone(tiny, tmp_path):
    dataset = styleicl.episode_dataset(TASKS, **DRAW)
    tokenizer, rows = trained_on(tiny("gpt2"), dataset, tmp_path)
    for row, (ids, learned) in zip(dataset, rows, strict=True):
        assert tokenizer.decode(learned) == row["completion"] + tokenizer.eos_token
        assert tokenizer.decode(ids[: -len(learned)]) == row["prompt"]


@pytest.mark.parametrize("with_model", [False, True])
def test_conversational_rows_carry_loss_on_the_last_turn_and_get_one_bos(
    chat_model, tmp_path, with_model
):
    options = {"model": chat_model} if with_model else {"template": "chat"}
    dataset = styleicl.episode_dataset(TASKS, **DRAW | options | {"recipe": "example-driven"})
    assert {len(row["prompt"]) == 1 for row in dataset} == {True, False}  # with varied templates
    tokenizer, rows = trained_on(chat_model, dataset, tmp_path)
    for row, (ids, learned) in zip(dataset, rows, strict=True):
        assert ids.count(tokenizer.bos_token_id) == 1
        assert tokenizer.decode(learned).strip() == row["completion"][0]["content"] + "</s>"


def test_tokenized_rows_carry_loss_on_every_answer_but_the_first(tiny, tmp_path):
    recipe = styleicl.Recipe("whole", {"before": 1}, loss_on_every_answer=True)
    options = DRAW | {"recipe": recipe, "model": tiny("gpt2"), "tokenize": True}
    dataset = styleicl.episode_dataset(TASKS, **options)
    tokenizer, rows = trained_on(tiny("gpt2"), dataset, tmp_path)
    for row, (_, learned) in zip(dataset, rows, strict=True):
        earlier = [f" {shown['output']}" for shown in row["demonstrations"][1:]]
        assert earlier and tokenizer.decode(learned).split("\n") == [
            *earlier,
            row["completion"],
            "",
        ]


def test_the_command_prints_the_same_rows(cli, toy_file):
    command = ["episodes", "--tasks", toy_file, "--recipe", "example-driven", "--template", "chat"]
    printed = list(map(json.loads, cli(*command).out.splitlines()))
    dataset = styleicl.episode_dataset(toy_file, recipe="example-driven", template="chat")
    assert printed and printed == dataset.to_list()
    assert f"\nassistant: {printed[0]['completion'][0]['content']}\n" in cli(*command, "--show").out


@pytest.mark.parametrize("form", ["messages", "conversational", "standard"])
def test_restyled_rows_are_each_asked_once_and_trained_on(chat_model, tmp_path, form):
    def row(word):
        given, answer = turns(word, word.upper())
        return {
            "messages": {"messages": [given, answer]},
            "conversational": {"prompt": [given], "completion": [answer]},
            "standard": {"prompt": word, "completion": f" {word.upper()}"},
        }[form]

    dataset = styleicl.restyle(Dataset.from_list(list(map(row, ANIMALS))), pool="integers")
    assert list(dataset["input"]) == ANIMALS
    assert set(dataset["style"]) == {"plain", "before-or-after"}
    assert isinstance(dataset[0]["prompt"], str) == (form == "standard")
    tokenizer, rows = trained_on(chat_model, dataset, tmp_path)
    for found, (_, learned) in zip(dataset, rows, strict=True):
        answer, symbol = found["input"].upper(), found["symbol"] or ""
        written = tokenizer.decode(learned, skip_special_tokens=True).strip()
        assert written in (f"{symbol} {answer}".strip(), f"{answer} {symbol}")
        assert found["input"] not in [shown["input"] for shown in found["demonstrations"]]
        assert all(symbol in shown["output"] for shown in found["demonstrations"])


def test_demonstrations_share_the_system_prompt_and_keep_their_line_breaks():
    rows = [
        {"messages": turns(word, f"{kind}:\n{word}\\n", system=kind)}
        for word in ANIMALS
        for kind in ("Echo", "Repeat")
    ]
    dataset = styleicl.restyle(rows, recipe="metaicl", shots=3)
    assert len(dataset) == len(rows)
    for row in dataset:
        texts = [turn["content"] for turn in row["prompt"] + row["completion"]]
        texts[0] = texts[0].removeprefix(f"{row['task']}\n\n")
        assert texts[1::2] == [f"{row['task']}:\n{word}\\n" for word in texts[::2]]
        assert len(texts) == 8


def test_a_replaced_label_is_always_shown_first():
    rows = [{"prompt": w, "completion": "abc"[n % 3], "set": 1} for n, w in enumerate(ANIMALS)]
    rows += [{"prompt": w, "completion": w, "set": 2} for w in ANIMALS]
    options = {"recipe": "symbol-tuning", "shots": 2, "pool": "integers", "task_column": "set"}
    for row in styleicl.restyle(rows, **options):
        shown = row["completion"].strip() in [each["output"] for each in row["demonstrations"]]
        assert (row["style"], shown) == (
            ("replaced", True) if row["task"] == "1" else ("plain", False)
        )


def test_what_cannot_be_restyled_is_named(caplog):
    picture = [{"type": "image"}, {"type": "text", "text": "What is this?"}]
    rows = [{"messages": turns(word, word)} for word in ANIMALS[:3]]
    rows += [{"messages": turns(*each)} for each in (("a", "b", "c", "d"), (picture, "b"), ("e",))]
    assert list(styleicl.restyle(rows, recipe="metaicl")["input"]) == [*ANIMALS[:3], "a"]
    assert "first exchange of 1 conversation, as later ones depend on it: row 4" in caplog.text
    assert "skipped 1 row with no input: row 5" in caplog.text and "row 6" in caplog.text


@pytest.mark.parametrize(
    ("dataset", "complaint"),
    [
        (DatasetDict(train=Dataset.from_list([{"prompt": "a"}])), "one split"),
        ([], "with rows"),
        ([{"text": "a"}], "neither `messages` nor"),
        ([{"messages": [{"from": "human", "value": "a"}]}], "row 1: a conversation must"),
        ([{"messages": "[]"}], "row 1: a conversation must"),
    ],
)
def test_other_data_is_refused(dataset, complaint):
    with pytest.raises(InputError, match=complaint):
        styleicl.restyle(dataset)
