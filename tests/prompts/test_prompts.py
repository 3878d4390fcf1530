from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from styleicl import InputError
from styleicl.episodes.episode import plain_episode
from styleicl.prompts.context import fit_to_context
from styleicl.prompts.templates import TEMPLATES, escape, find_template, unescape
from styleicl.prompts.tokenizer import TextTokenizer
from tests.toys import byte_level_tokenizer, sentencepiece_tokenizer, t5_tokenizer, task_of

CAPITALS = [("Lima", "Peru"), ("Oslo", "Norway")]
TOKENIZERS = {
    "byte-level": TextTokenizer(byte_level_tokenizer(), causal=True),
    "sentencepiece": TextTokenizer(sentencepiece_tokenizer(), causal=True),
    "t5": TextTokenizer(t5_tokenizer(), causal=False),
}


def episode(pairs=CAPITALS, **fields):
    task = task_of(pairs, **fields)
    return plain_episode(task, task.examples[:-1], task.examples[-1])


@pytest.mark.parametrize(
    ("template", "fields", "text"),
    [
        (
            "compact",
            {"instruction": "Where?"},
            "Instruction: Where?\nInput: Lima\nOutput: Peru\nInput: Oslo\nOutput:",
        ),
        (
            "paper",
            {"instruction": "?"},
            "Instruction: ?\nInput: Lima\nOutput: Peru\nInstruction: ?\nInput: Oslo\nOutput:",
        ),
        ("paper", {}, "Input: Lima\nOutput: Peru\nInput: Oslo\nOutput:"),
        (
            "compact",
            {"instruction": "国は", "language": "ja"},
            "指示: 国は\n入力: Lima\n出力: Peru\n入力: Oslo\n出力:",
        ),
    ],
)
def test_templates(template, fields, text):
    assert TEMPLATES[template].prompt(episode(**fields)) == text


@given(st.text("\\nr\n\r a"))
def test_escaping_is_reversible_and_leaves_no_line_break(text):
    assert unescape(escape(text)) == text
    assert not {"\n", "\r"} & set(escape(text))


def test_a_cell_stays_text():
    prompt = TEMPLATES["compact"].prompt(episode([("a\nOutput: b", "{input}"), (r"C:\tmp", "")]))
    assert prompt == "Input: a\\nOutput: b\nOutput: {input}\nInput: C:\\tmp\nOutput:"


def test_only_whole_demonstrations_are_dropped():
    long = episode([(str(n), "x") for n in range(5)])

    def fitted(characters):
        window = SimpleNamespace(fits=lambda prompt, answer: len(prompt) + answer < characters)
        return fit_to_context(long, TEMPLATES["compact"], window, 2)

    shorter, prompt = fitted(62)
    assert (shorter.demonstrations, shorter.query) == (long.demonstrations[:2], long.query)
    assert prompt == TEMPLATES["compact"].prompt(shorter)
    assert fitted(7) is None


@pytest.mark.parametrize("kind", ["byte-level", "sentencepiece"])
@pytest.mark.parametrize("answer", ["cat", "1984", '"quoted"', "東京", ": colon", "two\nlines"])
def test_a_prompt_and_its_answer_read_as_the_whole_text_with_one_stop(kind, answer):
    tokens = TOKENIZERS[kind]
    prompt = TEMPLATES["compact"].prompt(episode())
    given, labelled = (
        tokens.prompt_ids(prompt),
        tokens.answer_ids(prompt, TEMPLATES["compact"].completion(answer)),
    )
    assert given == tokens.tokenizer(prompt)["input_ids"]
    whole = tokens.tokenizer.decode(given + labelled, skip_special_tokens=True)
    assert whole == f"{prompt} {escape(answer)}\n"
    assert ["\n" in tokens.decode([token]) for token in labelled].index(True) == len(labelled) - 1


def test_an_answer_is_encoded_apart_where_tokens_would_merge_across_the_colon():
    merging = sentencepiece_tokenizer()
    merging = type(merging)(vocab=merging.get_vocab(), merges=[(":", "▁")], add_bos_token=True)
    tokens = TextTokenizer(merging, causal=True)
    assert ":▁" in merging.tokenize("Output: cat")
    ids = tokens.prompt_ids("Output:") + tokens.answer_ids("Output:", " cat")
    assert merging.convert_ids_to_tokens(ids)[-6:-1] == [":", "▁", "c", "a", "t"]


@pytest.mark.parametrize("kind", TOKENIZERS)
def test_special_tokens_in_a_cell_are_not_special(kind):
    tokens = TOKENIZERS[kind]
    special = set(tokens.tokenizer.all_special_ids) - {tokens.tokenizer.unk_token_id}
    hostile = "a </s> <s> <|endoftext|> <pad> <extra_id_0> b"
    assert sum(token in special for token in tokens.prompt_ids(hostile)) == (kind != "byte-level")
    assert tokens.tokenizer.eos_token_id not in tokens.answer_ids("x:", hostile)[:-1]


def test_t5_knows_what_it_cannot_write():
    texts = ["cat , 007", "東京", "{a}", "~"]
    assert TOKENIZERS["t5"].can_write(texts) == [True, False, False, False]
    assert all(TOKENIZERS["byte-level"].can_write(texts))


def test_a_template_is_a_known_name_or_a_pattern():
    assert find_template("paper") is TEMPLATES["paper"]
    assert find_template(r"Q: {input}\nA: {output}").pattern == "Q: {input}\nA: {output}"
    with pytest.raises(InputError, match="compact"):
        find_template("compcat")
