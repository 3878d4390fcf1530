import math
import sqlite3
import tracemalloc
from unittest.mock import ANY

import openpyxl
import pytest

import styleicl
from styleicl import InputError
from styleicl.filling.calibration import CHOSEN, chance, logit
from styleicl.filling.cascade import Cascade
from styleicl.models.interface import Answer
from styleicl.runs.store import open_store
from tests.filling.stand_ins import FRAMED, Capitaliser, written
from tests.toys import ANIMALS, read_lines


def test_empty_cells_are_filled_in_the_frame_and_nothing_else_changes(model, fill, tmp_path):
    rows = [(f"00{n}", *pair) for n, pair in enumerate([*FRAMED, ("red deer", ""), ("yak", "")])]
    result = fill(rows, header=("id", "word", "answer"))
    assert written(tmp_path) == [
        ["id", "word", "answer", "answer_confidence", "answer_styleicl_guess"],
        *([*row, "", ""] for row in rows[:4]),
        ["004", "red deer", "[up] RED DEER;", ANY, "[up] RED DEER;"],
        ["005", "yak", "[up] YAK;", ANY, "[up] YAK;"],
    ]
    stated = [float(row[3]) for row in written(tmp_path)[5:]]
    assert stated == [row.confidence for row in result.least_sure] and stated[0] < stated[1]
    assert (result.check.right, result.check.right_by_copying, result.filled) == (4, 0, 2)
    assert [row.input for row in result.least_sure] == ["red deer", "yak"]
    assert not any("[up]" in prompt for prompt in model.prompts)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]


def test_the_check_hides_each_example_from_its_own_prompt(model, fill, tmp_path):
    fill([*FRAMED, ("yak", "")], check=True)
    assert [prompt.count("Output: ") for prompt in model.prompts] == [3] * 4
    assert not (tmp_path / "out.csv").exists()


def test_a_frame_that_does_worse_on_the_check_is_dropped(model, tiny):
    def only_with_the_frame(requests):
        model.write = (
            (lambda text: f"[up] {text[::-1]};") if "[up]" in requests[0].prompt else str.lower
        )
        return Capitaliser.generate(model, requests)

    model.generate = only_with_the_frame
    examples = [(word, f"[up] {word[::-1]};") for word, _ in FRAMED]
    check = styleicl.Filler(examples, tiny("gpt2"), predictor="model").check()
    assert (check.method, check.right) == ("plain prompting", 4)


def test_given_labels_are_the_only_answers(model, tiny):
    likelihood = {"a": 0.1, "b": 0.1, "c": 0.3}  # no example shows c
    model.score = lambda asked: [math.log(likelihood[label.strip()]) for _, label in asked]
    filler = styleicl.Filler(
        {"a1": "a", "b1": "b"}, tiny("gpt2"), labels="a,b,c", predictor="model"
    )
    (found,) = filler.predict(["c2"])
    assert (found.output, found.confidence) == ("c", ANY)
    assert found.confidence < 0.6 and not model.prompts  # c was wrong for both hidden examples
    with pytest.raises(InputError, match="'b' is not among --labels"):
        styleicl.Filler({"a1": "a", "b1": "b"}, tiny("gpt2"), labels="a,c")


def test_equal_inputs_are_computed_once_and_typed_answers_are_reused(model, fill, tmp_path, caplog):
    rows = [*FRAMED, ("cat", "[up] PUSS;"), ("dog", ""), *[("yak", ""), ("elk", "")] * 3]
    fill(rows, batch_size=1, confidence=False)
    assert sum(prompt.endswith("yak\nOutput:") for prompt in model.prompts) == 1
    assert written(tmp_path)[5:8] == [
        ["cat", "[up] PUSS;"],
        ["dog", "[up] DOG;"],
        ["yak", "[up] YAK;"],
    ]
    assert "'cat' gives '[up] CAT;' and '[up] PUSS;'" in caplog.text


def test_beyond_the_budget_each_row_can_get_its_nearest_examples(model, tiny):
    examples = {f"{word} {number}": f"{word}{number}" for word in ANIMALS for number in range(3)}
    options = {"example_tokens": 40, "select": "nearest", "predictor": "model"}
    styleicl.Filler(examples, tiny("gpt2"), **options).predict(["owl 7"])
    shown = [line for line in model.prompts[-1].splitlines() if line.startswith("Input")]
    assert 2 < len(shown) < 8 and all("owl" in line for line in shown[-3:])


def test_rows_without_an_answer_get_a_note(model, fill, tmp_path, caplog):
    rows = [("", *pair) for pair in FRAMED] + [
        ("x", "", ""),
        ("", "long " * 400, ""),
        ("", "yak", ""),
    ]
    result = fill(
        rows, header=("note", "word", "answer"), input_column="word", output_column="answer"
    )
    assert (result.filled, result.left_empty) == (1, 2)
    assert [row[2] for row in written(tmp_path)[5:]] == ["", "", "[up] YAK;"]
    assert "(the input is empty): line 6" in caplog.text
    assert "(too long for the model): line 7" in caplog.text


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        ([("cat", ""), ("dog", "")], {}, "no examples"),
        ([("cat", ""), ("dog", "")], {"output_column": "answer"}, "no examples"),
        (FRAMED, {}, "nothing to fill"),
        (FRAMED, {"output_column": "answer"}, "nothing to fill"),
        (
            [*FRAMED, ("", "x"), ("y", "")],
            {},
            r"several columns are partly filled \('word', 'answer'\)",
        ),
        ([*FRAMED, ("y", "")], {"output_column": "reply"}, "no column 'reply'"),
    ],
)
def test_a_table_that_cannot_be_filled_is_explained(fill, tmp_path, rows, options, words):
    with pytest.raises(InputError, match=words):
        fill(rows, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_an_output_is_replaced_only_when_asked_and_by_one_process(model, fill, tmp_path):
    (tmp_path / "out.csv").write_text("reviewed by hand")
    with pytest.raises(InputError, match="--overwrite"):
        fill([*FRAMED, ("yak", "")])
    with (
        open_store(tmp_path / ".out.csv.styleicl", keep=False),
        pytest.raises(InputError, match="Another process"),
    ):
        fill([*FRAMED, ("yak", "")], overwrite=True)
    assert (tmp_path / "out.csv").read_text() == "reviewed by hand"
    assert fill([*FRAMED, ("yak", "")], overwrite=True).filled == 1


def test_a_full_disk_keeps_the_answers_so_far(model, fill, tmp_path, monkeypatch):
    def small_disk(*given, **options):
        database = connect(*given, **options)
        database.execute("PRAGMA max_page_count = 8")
        return database

    rows, connect = [*FRAMED, *((f"word {n}", "") for n in range(600))], sqlite3.connect
    with monkeypatch.context() as patch, pytest.raises(InputError, match="disk may be full"):
        patch.setattr(sqlite3, "connect", small_disk)
        fill(rows)
    model.prompts.clear()
    assert fill(rows).filled == 600 > len(model.prompts)


def test_an_interrupted_job_resumes_and_gives_the_same_file(fill, tmp_path, monkeypatch):
    rows = [*FRAMED, *((f"{word} {n}", "") for word in ANIMALS for n in range(3))]
    fill(rows, batch_size=8)
    unbroken = (tmp_path / "out.csv").read_bytes()
    (tmp_path / "out.csv").unlink()
    batches, predict = [], Cascade.predict

    def stop_once(self, inputs):
        batches.append(list(inputs))
        if len(batches) == 3:
            raise KeyboardInterrupt
        return predict(self, inputs)

    monkeypatch.setattr(Cascade, "predict", stop_once)
    with pytest.raises(KeyboardInterrupt):
        fill(rows, batch_size=8)
    assert fill(rows, batch_size=8).filled > 0
    assert batches[3] == batches[2] and (tmp_path / "out.csv").read_bytes() == unbroken


def test_memory_does_not_grow_with_the_rows(model, fill):
    model.generate = lambda requests: [Answer(" WORD", True, 0.0)] * len(requests)
    peaks = []
    for size in (10, 300, 3000):
        rows = [*FRAMED, *((f"word {n}", "") for n in range(size))]
        tracemalloc.start()
        fill(rows, overwrite=True)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 200_000  # free lists take half of that, and kept answers thrice


def test_a_workbook_keeps_its_formulas_and_an_answer_is_never_one(model, tiny, tmp_path, cli):
    book = openpyxl.Workbook()
    for row in [("word", "answer"), ("cat", "CAT"), ("dog", "DOG"), ("@x", None)]:
        book.active.append(row)
    book.create_sheet("sums")["A1"] = "=1+2"
    book.save(tmp_path / "in.xlsx")
    model.write = lambda text: text.upper().replace("@X", "=1+1")
    done = cli(
        "fill",
        tmp_path / "in.xlsx",
        "--output",
        tmp_path / "out.xlsx",
        "--model",
        tiny("gpt2"),
        "--predictor",
        "model",
    )
    assert done.code == 0 and "2 of 2 right" in done.err and "'@x' -> '=1+1'" in done.out
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert (book.active["B4"].value, book.active["B4"].data_type) == ("=1+1", "s")
    assert book["sums"]["A1"].data_type == "f"


def test_json_lines_are_filled_from_several_columns(model, tiny, tmp_path):
    lines = '{"n": 1, "a": "cat", "b": 7, "out": "A: CAT; B: 7"}\n{"n": 2, "a": "yak", "b": 8}\n'
    (table := tmp_path / "in.jsonl").write_text(lines)
    styleicl.fill(table, tmp_path / "out.jsonl", model=tiny("gpt2"), input_column=["a", "b"])
    last = {"n": 2, "a": "yak", "b": 8, "out": "A: YAK; B: 8", "out_confidence": ANY}
    assert read_lines(tmp_path / "out.jsonl")[-1] == last | {"out_styleicl_guess": last["out"]}


@pytest.mark.parametrize("kind", ["llama", "t5"])
def test_a_real_model_chooses_its_likeliest_label(source, kind):
    model, examples = source(kind), {"cat": "yes", "owl": "no"}
    filler = styleicl.Filler(
        examples,
        model.name,
        labels=["yes", "no"],
        predictor="model",
        skip_check=True,
        dtype="float32",
    )
    prompt = "Input: cat\nOutput: yes\nInput: owl\nOutput: no\nInput: yak\nOutput:"
    scores = model.load().score([(prompt, " yes"), (prompt, " no")])
    yes = 1 / (1 + math.exp(scores[1] - scores[0]))
    (found,) = filler.predict(["yak"])
    assert found.output == ("yes" if yes > 0.5 else "no")
    assert found.confidence == pytest.approx(chance(CHOSEN, [abs(logit(yes))]), abs=1e-4)


@pytest.mark.parametrize(("typed", "expected"), [("Owl", None), ("N/A", "N/A"), ("(blank)", "")])
def test_the_models_word_for_nothing_is_written_only_as_the_user_writes_it(
    model, tiny, typed, expected
):
    model.write = lambda _: "N/A"
    filler = styleicl.Filler({"cat": "Cat", "owl": typed}, tiny("gpt2"), predictor="model")
    assert filler.predict(["yak"])[0].output == expected


def test_a_pandas_index_is_no_input(model, fill, tmp_path):
    fill([(n, *row) for n, row in enumerate([*FRAMED, ("yak", "")])], header=("", "word", "answer"))
    assert written(tmp_path)[-1][:3] == ["4", "yak", "[up] YAK;"]


def test_a_full_column_can_be_checked(model, fill):
    assert fill(FRAMED, check=True, output_column="answer").check.right == 4


def test_an_answer_that_the_file_cannot_hold_is_not_counted_as_filled(model, tiny, tmp_path):
    model.write = lambda text: "Łódź" if text in ("owl", "elk") else text.upper()
    (tmp_path / "in.csv").write_bytes(
        "a,b\ncafé,CAFÉ\ndog,DOG\nowl,\nyak,\nelk,\n".encode("cp1252")
    )
    result = styleicl.fill(
        tmp_path / "in.csv", tmp_path / "out.csv", model=tiny("gpt2"), predictor="model"
    )
    assert (result.filled, result.left_empty) == (1, 2)
    assert [row.input for row in result.least_sure] == ["yak"]


def test_an_input_that_the_tokenizer_cannot_read_is_not_guessed_at(model, tiny):
    unread, read = styleicl.Filler(FRAMED, tiny("t5"), predictor="model").predict(
        ["東京", "red  deer"]
    )
    assert unread.output is None and "cannot read" in unread.note
    assert read.output == "[up] RED  DEER;"


def test_an_output_that_appears_during_the_run_needs_overwrite(model, fill, tmp_path):
    model.write = lambda text: (tmp_path / "out.csv").write_text("mine") and text.upper()
    with pytest.raises(InputError, match="appeared during the run"):
        fill([*FRAMED, ("yak", "")])
    assert (tmp_path / "out.csv").read_text() == "mine"
    assert fill([*FRAMED, ("yak", "")], overwrite=True).filled == 1


@pytest.mark.parametrize("cell", ["ask Anna", "5", "0.1"])
def test_a_confidence_column_of_the_users_own_is_kept(model, fill, tmp_path, cell):
    rows = [*((*pair, "") for pair in FRAMED), ("yak", "", cell)]
    fill(rows, header=("word", "answer", "answer_confidence"))
    header, *_, last = written(tmp_path)
    assert header[2:4] == ["answer_confidence", "answer_confidence_2"]
    assert last[2] == cell and 0.5 < float(last[3]) < 1
