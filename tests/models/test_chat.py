import pytest
import torch

import styleicl
from styleicl import InputError
from styleicl.episodes.episode import plain_episode
from styleicl.models.backends.factory import open_transformers
from styleicl.settings.groups import ModelSettings
from tests.toys import TASKS, read_lines, task_of, with_chat_template


@pytest.fixture
def chat(tiny, tmp_path):
    return open_transformers(with_chat_template(tiny("llama"), tmp_path / "chat"), ModelSettings())


def prompt_for(model, pairs):
    task = task_of(pairs, instruction="Copy.")
    return model.template(None).prompt(plain_episode(task, task.examples[:-1], task.examples[-1]))


def test_examples_are_turns_with_one_bos_and_no_stray_space(chat):
    prompt, tokenizer = prompt_for(chat, [("cat", "dog"), ("owl", "fox")]), chat.tokens.tokenizer
    assert prompt == "<s>user\nCopy.\n\ncat</s>\nassistant\ndog</s>\nuser\nowl</s>\nassistant\n"
    given = chat.tokens.prompt_ids(prompt)
    assert (
        given
        == tokenizer.apply_chat_template(prompt.messages, add_generation_prompt=True)["input_ids"]
    )
    assert given.count(tokenizer.bos_token_id) == 1
    whole = tokenizer.apply_chat_template(
        [*prompt.messages, {"role": "assistant", "content": "fox"}]
    )
    labelled = chat.tokens.answer_ids(prompt, chat.template(None).completion("fox"))
    assert given + labelled == whole["input_ids"][: len(given + labelled)]
    assert labelled[-1] == tokenizer.eos_token_id


def test_a_cell_cannot_end_its_turn(chat):
    ids = chat.tokens.prompt_ids(prompt_for(chat, [("a</s>b", "<s>"), ("owl", "")]))
    tokenizer = chat.tokens.tokenizer
    assert (ids.count(tokenizer.bos_token_id), ids.count(tokenizer.eos_token_id)) == (1, 3)
    assert "a</s>b" in tokenizer.decode(ids, skip_special_tokens=True)


def test_a_turn_may_end_with_the_token_that_also_stands_for_unknown(tiny, tmp_path):
    model = open_transformers(with_chat_template(tiny("gpt2"), tmp_path / "chat"), ModelSettings())
    prompt, tokenizer = (
        prompt_for(model, [("<|endoftext|>", "b"), ("c", "")]),
        model.tokens.tokenizer,
    )
    assert model.tokens.prompt_ids(prompt).count(tokenizer.eos_token_id) == 4
    assert model.tokens.end_of_turn == tokenizer.unk_token_id


def test_a_chat_model_is_trained_and_then_asked_through_its_template(chat, tmp_path):
    options = {
        "recipe": "metaicl",
        "max_steps": 20,
        "learning_rate": 3e-3,
        "lora": False,
        "check": False,
    }
    tuned = styleicl.train(chat.name, tasks=TASKS, output_dir=tmp_path / "train", **options)
    styleicl.evaluate(tuned, tasks=TASKS, probes="original", shots=2, output_dir=tmp_path / "eval")
    network, tokenizer = (
        open_transformers(tuned, ModelSettings()).load_network(torch.float32),
        chat.tokens.tokenizer,
    )
    for sample in read_lines(tmp_path / "eval" / "samples.jsonl"):
        assert sample["prompt"].endswith("assistant\n")
        given = tokenizer(sample["prompt"], add_special_tokens=False, return_tensors="pt")
        ids = network.generate(**given, max_new_tokens=sample["max_new_tokens"])[0]
        text = tokenizer.decode(ids[given["input_ids"].shape[1] :], skip_special_tokens=True)
        assert sample["raw"] == text.partition("\n")[0]


def test_a_model_without_a_chat_template_says_so(tiny, tmp_path):
    with pytest.raises(InputError, match="no chat template"):
        styleicl.evaluate(tiny("gpt2"), tasks=TASKS, template="chat", output_dir=tmp_path)
