import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest

import styleicl
from styleicl import Filler, InputError
from styleicl.filling.calibration import shifted, table_offset
from styleicl.filling.check import Check, unflattered
from styleicl.filling.loading import ENGLISH, MULTILINGUAL, embedding_model_for
from styleicl.models.interface import Answer
from tests.filling.stand_ins import Topics, save, written

SKUS = [("us_48213_blk", "BLK-48213"), ("eu_917_red", "RED-917"), ("ap_7335_navy", "NAVY-7335")]
SKUS += [("sa_10004_wht", "WHT-10004"), ("af_55_green", "GREEN-55")]
FRUIT, TOOLS = (words.split()[1:] for words in Topics.WORDS)
THINGS = dict.fromkeys(FRUIT[:4], "fruit") | dict.fromkeys(TOOLS[:4], "tool")
INVOICES = {
    "Please pay INV-2093 by Friday": "INV-2093",
    "PO 882 was for bill A-77, thanks": "A-77",
    "2024/457 is overdue": "2024/457",
    "Thanks for lunch": "NONE",
}


def test_a_table_that_a_rule_answers_imports_no_torch(tmp_path):
    save(tmp_path / "in.csv", [("sku", "code"), *SKUS, ("me_303_tan", "")])
    program = """
import sys
from styleicl.cli import main
try:
    main(["fill", "in.csv", "--output", "out.csv"])
finally:
    assert "torch" not in sys.modules and "transformers" not in sys.modules
"""
    environment = os.environ | {"PYTHONPATH": str(Path(styleicl.__file__).parents[1])}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True
    )
    assert done.returncode == 0 and b"The rule:" in done.stderr and b"[sku]" in done.stderr
    _, output, confidence = written(tmp_path)[-1][:3]
    assert output == "TAN-303" and float(confidence) > 0.9


def test_the_model_takes_only_the_rows_that_the_rule_does_not_fit(model, fill, tmp_path):
    rows = [*SKUS, ("me_303_tan", ""), ("unknown", "")]
    result = fill(rows, predictor="auto")
    assert [row[1] for row in written(tmp_path)[-2:]] == ["TAN-303", "UNKNOWN"]
    assert not any("me_303_tan" in prompt for prompt in model.prompts)
    rule, language_model = result.check.scores
    assert (rule.predictor, rule.right, language_model.right) == ("the rule", 5, 0)
    assert ("us_48213_blk", "BLK-48213", "US_48213_BLK") in [
        (miss.input, miss.expected, miss.output) for miss in language_model.missed
    ]
    assert [row.input for row in result.type_next] == ["unknown"]

    result = fill(rows, predictor="rule", overwrite=True)
    assert (result.filled, result.left_empty) == (1, 1)


def test_branches_that_no_hidden_example_bears_out_are_no_rule(model, tiny):
    examples = {
        "Olu Bankole is a data engineer with Iris Labs": "data engineer",
        "Head of Sales Tom Berg (Dune Foods)": "Head of Sales",
        "Ed Voss works as a driver at Fir Media": "driver",
        "Ivan Petrov | Product Manager | Brightway": "Product Manager",
        "Dr Uma Rao (Chief Scientist)": "Chief Scientist",
    }
    assert Filler(examples, predictor="rule").check().rule
    check = Filler(examples, tiny("gpt2")).check()
    assert check.rule is None and "the rule" not in check.predictor


def test_of_equally_simple_rules_one_that_writes_like_the_examples_goes_first():
    typed = ["(384) 429-9854", "(800) 440-4299", "(743) 562-9130", "(700) 339-9608"]
    filler = Filler({phone: phone[1:4] for phone in typed}, predictor="rule")
    [found] = filler.predict(["4214292186"])
    assert found.output == "421" and found.confidence < 0.9


@pytest.mark.parametrize(("right", "asked"), [(0, 3), (5, 6), (7, 7), (500, 616)])
def test_the_interval_is_wilsons(right, asked):
    check = Check(asked=asked, right=right, right_by_copying=0, method="")
    low, high = binomtest(right, asked).proportion_ci(method="wilson")
    assert check.interval == pytest.approx((100 * low, 100 * high))


def test_the_model_chooses_among_equally_simple_rules(model, tiny, monkeypatch):
    filler = Filler({"a bob": "bob", "c dan": "dan", "e fay": "fay", "g hal": "hal"}, tiny("gpt2"))
    model.write = lambda text: text.split()[-1]
    model.score = lambda asked: [0.0 if option == " zed" else -6.0 for _, option in asked]
    torn, plain = filler.predict(["x yan zed", "x yan"])
    assert (torn.output, plain.output) == ("zed", "yan")
    assert torn.confidence < 0.9 < plain.confidence


def test_the_classifier_is_chosen_where_the_model_is_worse(model, embedder, tiny):
    model.score = lambda asked: [-9.0 * (label == " fruit") for _, label in asked]
    filler = Filler(THINGS, tiny("gpt2"))
    check = filler.check()
    scores = {score.predictor: score.right for score in check.scores}
    assert check.predictor == "the classifier"
    assert (scores["the classifier"], scores["the model"]) == (8, 4)
    assert [found.output for found in filler.predict(["kiwi", "rake"])] == ["fruit", "tool"]


def test_both_are_combined_where_each_knows_rows_that_the_other_does_not(model, embedder, tiny):
    rare = dict.fromkeys(["quince", "medlar", "sloe", "yuzu"], "fruit")
    rare |= dict.fromkeys(["adze", "gimlet", "froe", "burin"], "tool")

    def score(asked):
        words = [prompt.rpartition("Input: ")[2].split("\n")[0] for prompt, _ in asked]
        known = rare | {"loquat": "fruit", "awl": "tool"}
        return [
            -8.0 * (known.get(word, label.strip()) != label.strip())
            for word, (_, label) in zip(words, asked, strict=True)
        ]

    model.score = score
    filler = Filler(THINGS | rare, tiny("gpt2"))
    assert filler.check().predictor == "the classifier with the model"
    found = filler.predict(["kiwi", "rake", "loquat", "awl"])
    assert [each.output for each in found] == ["fruit", "tool"] * 2


ORDERS = {
    "Ticket 7731: order A-2290 arrived broken": "A-2290",
    "Where is my order 48812? I paid $40.": "48812",
    "Two of the 12 mugs in order WB-1044 are chipped": "WB-1044",
    "order 2021/77 was charged twice (card 4410)": "2021/77",
    "Please call me on 555-0101 today": "none",
    "Parcel 0034 belongs to order x7-5520, I think": "x7-5520",
}


def test_the_extractor_learns_where_in_a_sentence_the_answer_stands(model, tiny, monkeypatch):
    monkeypatch.setattr("styleicl.filling.predictors.rule.learn_rule", lambda *_: None)
    model.write = lambda text: text.split()[0]
    filler = Filler(ORDERS, tiny("gpt2"))
    rows = ["Refund 19.99 for order 5108-B, card 7001", "?"]
    assert [found.output for found in filler.predict(rows)] == ["5108-B", None]
    check = filler.check()
    assert check.predictor.startswith("the extractor") and check.right >= 4
    # No other example says "none", so the check must not know that answer.
    assert [miss.expected for miss in check.missed][-1:] == ["none"]


def test_a_label_that_only_the_hidden_example_has_is_missed(embedder):
    check = Filler(THINGS | {"tool box": "tool box"}, predictor="classifier").check()
    assert [miss.input for miss in check.missed] == ["tool box"]


def test_a_real_encoder_embeds_alike_in_any_batch(tmp_path):
    import transformers

    from styleicl.filling.predictors.classifier.embeddings import Embedder
    from styleicl.settings.groups import ModelSettings
    from tests.toys import byte_level_tokenizer

    tokenizer = byte_level_tokenizer()
    tokenizer.pad_token = tokenizer.eos_token
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(tokenizer), intermediate_size=16, **shape)
    transformers.BertModel(config).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    texts = ["a red deer and an owl", "yak", "long " * 900, "cat dog"]
    embed = Embedder(str(tmp_path), ModelSettings()).embed
    assert embed(texts) == pytest.approx(np.concatenate([embed([t]) for t in texts]), abs=1e-5)
    examples = {f"{kind} {n}": kind[0] for kind in ("north", "south") for n in range(4)}
    filler = Filler(examples, predictor="classifier", embedding_model=tmp_path)
    assert [found.output for found in filler.predict(["south 9", "north 8"])] == ["s", "n"]


def test_without_an_embedding_model_the_language_model_goes_on(model, tiny, monkeypatch, caplog):
    monkeypatch.setattr("styleicl.filling.loading.ENGLISH", "nobody/nothing")
    assert Filler(THINGS, tiny("gpt2")).predict(["kiwi"])[0].output in ("fruit", "tool")
    assert "there is no classifier" in caplog.text
    with pytest.raises(InputError, match="--embedding-model"):
        Filler(THINGS, tiny("gpt2"), predictor="classifier").predict(["kiwi"])


@pytest.mark.parametrize(
    ("texts", "name"),
    [
        (["My card is lost", "NETFLIX.COM 866 CA", "Café bill", "Where is my parcel?"], ENGLISH),
        (["Meine Karte ist weg", "Wo bleibt das Paket"], MULTILINGUAL),
        (["カードが使えません", "荷物が届きません"], MULTILINGUAL),
    ],
)
def test_the_embedding_model_suits_the_language(texts, name):
    assert embedding_model_for(texts, None) == name


def test_labels_and_an_instruction_need_no_examples(model, embedder, fill, tmp_path):
    fill(
        [("kiwi",), ("axe",)], ["word"], output_column="kind", labels="fruit,tool", predictor="auto"
    )
    assert [row[:2] for row in written(tmp_path)] == [
        ["word", "kind"],
        ["kiwi", "fruit"],
        ["axe", "tool"],
    ]
    fill([("kiwi", "")], instruction="Shout it.", overwrite=True)
    assert written(tmp_path)[1][:2] == ["kiwi", "KIWI"]
    assert model.prompts[-1] == "Instruction: Shout it.\nInput: kiwi\nOutput:"


def prefers(model, answer):
    model.score = lambda asked: [-0.5 if option == f" {answer}" else -9.0 for _, option in asked]


@pytest.mark.parametrize(
    ("wrote", "result"),
    [("B-1902", "B-1902"), ("b-1902", "B-1902"), ("NONE", "NONE"), ("B-1920", "B-1902")],
)
def test_where_the_examples_copy_the_model_may_only_copy(model, tiny, wrote, result):
    model.write = lambda _: wrote
    prefers(model, "B-1902")
    filler = Filler(INVOICES, tiny("gpt2"), predictor="model", skip_check=True)
    assert filler.predict(["PO 441 and inv B-1902 were paid"])[0].output == result


@pytest.mark.parametrize("wrote", ["+1305550148", "+1305555014", "+13055550149", "+13055550148"])
def test_copied_digits_are_never_changed(model, tiny, wrote):
    examples = {"(415) 555-0132": "+14155550132", "1-800-555-0199": "+18005550199"}
    examples["212.555.0187 x4"] = "+12125550187"
    model.write = lambda _: wrote
    filler = Filler(examples, tiny("gpt2"), predictor="model", skip_check=True, aids=True)
    model.write = lambda _: wrote.removeprefix("+")
    assert filler.predict(["+1-305-555-0148"])[0].output == "+13055550148"


def test_a_pattern_mends_or_rejects_answers(model, tiny):
    model.write = lambda text: "about 12 kg" if "dozen" in text else "heavy"
    examples = {"one kilo": "1", "three kilos": "3"}
    filler = Filler(examples, tiny("gpt2"), pattern=r"\d+", skip_check=True)
    mended, rejected = filler.predict(["a dozen kilos", "many kilos"])
    assert (mended.output, rejected.output) == ("12", None) and "--pattern" in rejected.note
    with pytest.raises(InputError, match="'1' does not match --pattern"):
        Filler(examples, pattern="[a-z]+")
    with pytest.raises(InputError, match="no regular expression"):
        Filler(examples, pattern="(")
    ruled = Filler(SKUS, pattern=r"[A-Z]{3,5}-\d+", predictor="rule")
    assert [p.output for p in ruled.predict(["me_3_tan", "me_3_yellow"])] == ["TAN-3", None]


def test_two_examples_make_the_rule_sure_only_of_rows_like_them():
    filler = Filler({"one kilo": "1", "three kilos": "3"}, predictor="rule")
    like, dozen, halves = filler.predict(["nine kilos", "a dozen kilos", "one and a half kilos"])
    assert (like.output, dozen.output) == ("9", None)
    assert halves.confidence < 0.7 < like.confidence


def test_one_repeated_output_among_single_ones_does_not_make_a_classification(
    model, tiny, embedder
):
    model.write = lambda text: text[-1] if "class" in text else "none"
    typed = ["fig jam", "pear tart", "plum pie", "saw class A", "drill class B"]
    filler = Filler({text: model.write(text) for text in typed}, tiny("gpt2"))
    assert "classifier" not in str(filler.check())
    assert filler.predict(["apple class D"])[0].output == "D"


def test_an_example_can_say_that_blank_is_right(model, fill, tmp_path):
    model.write = lambda text: "N/A" if text == "hello" else text.upper()
    result = fill([("cat", "CAT"), ("hi", "(blank)"), ("yak", ""), ("hello", "")])
    *_, typed, _, blank = written(tmp_path)
    assert typed[:3] == ["hi", "(blank)", ""]
    assert blank[:2] == ["hello", "(blank)"] and float(blank[2]) > 0
    assert (result.filled, result.left_empty) == (2, 0)
    assert "Input: hi\nOutput: N/A" in model.prompts[-1]


def test_a_served_model_gives_labels_without_likelihoods(monkeypatch):
    class Served:
        def generate(self, requests):
            assert all("one of: fruit, tool." in request.prompt for request in requests)
            replies = THINGS | {"kiwi": "Fruit.", "cloud": "I cannot say"}
            return [Answer(replies[r.prompt.messages[-1]["content"]], True, 0.0) for r in requests]

    monkeypatch.setattr("styleicl.models.backends.server.ServerBackend.load", lambda _: Served())
    server = {"base_url": "http://localhost:8000/v1", "api": "chat", "predictor": "model"}
    tidied, refused = Filler(THINGS, "served", **server).predict(["kiwi", "cloud"])
    assert tidied.output == "fruit" and 0.8 < tidied.confidence < 1
    assert refused.output is None and "none of the labels" in refused.note


def test_a_long_check_shares_one_prompt_and_never_shows_the_answer(model, tiny):
    examples = {f"w{number}": f"W{number}" for number in range(16)}
    assert Filler(examples, tiny("gpt2"), predictor="model", aids=False).check().asked == 12
    for prompt in model.prompts:
        assert prompt.count(prompt.rpartition("Input:")[2]) == 1
    assert sum(model.prompts[-1].startswith(prompt) for prompt in model.prompts) == 10


def test_a_skipped_check_asks_the_model_only_about_the_rows(model, fill):
    result = fill([("cat", "CAT"), ("dog", "DOG"), ("yak", "")], skip_check=True)
    assert len(model.prompts) == 1 and "without a check" in str(result.check)


def test_picking_the_best_of_several_guessers_is_no_gain():
    rng, best, corrected = np.random.default_rng(0), [], []
    for _ in range(100):
        right = rng.random((4, 20)) < 0.5
        best.append(right.sum(axis=1).max())
        corrected.append(unflattered(right.astype(float), right))
    assert np.mean(best) > 12 and np.mean(corrected) == pytest.approx(10, abs=0.7)
    assert unflattered([[1] * 5, [0] * 5], [[True] * 5, [False] * 5]) == 5


def test_confidence_moves_towards_what_the_check_found():
    assert table_offset([]) == pytest.approx(0, abs=1e-6)
    half_right = [(0.95, number % 2 == 0) for number in range(200)]
    assert shifted(0.95, table_offset(half_right)) == pytest.approx(0.5, abs=0.03)
    assert 0.6 < shifted(0.95, table_offset(half_right[:4])) < 0.9
    assert math.isclose(shifted(1, 5), 0.99)
