"""Corrections, further examples, several columns, and DataFrames."""

from datetime import date

import openpyxl
import pandas as pd
import polars as pl
import pytest

import styleicl
from styleicl import Filler, InputError
from tests.filling.stand_ins import save, written

NAMES = [("Ada", "Lovelace"), ("Alan", "Turing"), ("Grace", "Hopper"), ("Emmy", "Noether")]
LOGINS = [(first, last, (first[0] + last).lower()) for first, last in NAMES]


def test_corrections_become_examples_and_guesses_are_redone(model, fill, tmp_path):
    fill([("cat", "CAT"), ("dog", "DOG"), ("yak", ""), ("elk", ""), ("owl", ""), ("hen", "")])
    header, *rows = written(tmp_path)
    rows[2][1] = "OX"  # corrected, with its confidence left alone
    rows[3][2] = ""  # confirmed
    model.write = lambda text: "" if text == "hen" else f"new {text}"
    result = fill(rows[::-1], header, overwrite=True)
    hen, owl, elk, yak = written(tmp_path)[1:5]
    assert (hen, elk, yak) == (["hen", "", "", ""], ["elk", "ELK", "", ""], ["yak", "OX", "", ""])
    assert owl[1] == "new owl" and (result.filled, result.check.asked) == (1, 4)
    assert "Output: OX" in model.prompts[-1] and "OWL" not in model.prompts[-1]


@pytest.mark.parametrize("suffix", ["xlsx", "parquet", "jsonl"])
def test_guesses_are_known_again_in_every_format(tmp_path, suffix):
    frame = pd.DataFrame({"word": ["a 1", "bb 22", "c 333", "d 4", "e 55"]})
    frame["number"] = pd.array([1, 22, 333, None, None], "Int64")
    first, second, third = (tmp_path / f"{name}.{suffix}" for name in "abc")
    {
        "xlsx": lambda: frame.to_excel(first, index=False),
        "parquet": lambda: frame.to_parquet(first),
        "jsonl": lambda: frame.to_json(first, orient="records", lines=True),
    }[suffix]()
    styleicl.fill(first, second)
    again = styleicl.fill(second, third)
    assert (again.check.asked, again.filled) == (3, 2)


def test_last_months_examples_fill_this_months_file(tmp_path, cli):
    rows = [("first", "last", "login", "login_confidence", "login_styleicl_guess"), *LOGINS]
    old = save(tmp_path / "old.csv", [*rows, ("Kurt", "Gödel", "wrong", 0.5, "wrong")])
    new = save(tmp_path / "new.csv", [("Last", "First", "age"), ("Gödel", "Kurt", "71")])
    assert cli("fill", new, "--examples", old, "--output", tmp_path / "out.csv").code == 0
    header, row = written(tmp_path)
    assert header[3:5] == ["login", "login_confidence"] and row[3] == "kgödel"


def test_examples_with_other_headings_are_explained(tmp_path):
    old = save(tmp_path / "old.csv", [("first", "last", "login"), *LOGINS])
    new = save(tmp_path / "new.csv", [("name",), ("Kurt Gödel",)])
    with pytest.raises(InputError, match=r"share no column.*'first', 'last'"):
        styleicl.fill(new, tmp_path / "out.csv", examples=old, output_column="login")


def test_several_columns_are_filled_in_one_run(model, tiny, tmp_path, cli):
    rows = [(f"{a} {b}", a, b) for a, b in NAMES] + [
        ("Mary Somerville", "", ""),
        ("Tu Yo", "T", ""),
    ]
    table = save(tmp_path / "in.csv", [("name", "first", "last"), *rows])
    columns = ("--output-column", "first", "--output-column", "last", "--model", tiny("gpt2"))
    done = cli("fill", table, *columns, "--output", tmp_path / "out.csv")
    header, *_, mary, tu = written(tmp_path)
    assert done.code == 0 and "Filled 3 cells" in done.out
    assert header[3::2] == ["first_confidence", "last_confidence"]
    assert mary[2] == "Somerville" and mary[1] and tu[1:4] == ["T", "Yo", ""]


def test_two_columns_answers_are_stored_apart(model, fill, tmp_path):
    rows = [("cat", "<CAT>", "CAT!"), ("dog", "<DOG>", "DOG!"), ("yak", "", "")]
    fill(rows, ("word", "a", "b"), output_column=["a", "b"])
    assert written(tmp_path)[-1][:3] == ["yak", "<YAK>", "YAK!"]


def test_default_inputs_leave_out_empty_columns_and_formulas(model, tiny, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["word", "answer", "note", "echo"])
    for number, row in enumerate(
        [("cat", "CAT", "x"), ("dog", "DOG", "y"), ("yak", None, None)], 2
    ):
        book.active.append([*row, f"=B{number}"])
    book.save(tmp_path / "in.xlsx")
    options = {"model": tiny("gpt2"), "predictor": "model", "output_column": "answer"}
    styleicl.fill(tmp_path / "in.xlsx", tmp_path / "out.xlsx", **options)
    assert (
        model.prompts[-1] == "Input: cat\nOutput: CAT\nInput: dog\nOutput: DOG\nInput: yak\nOutput:"
    )


def test_unsure_rows_can_be_left_empty(model, fill, tmp_path):
    rows = [("cat", "CAT"), ("dog", "DOG"), ("ox", ""), ("a very long word indeed", "")]
    result = fill(rows, min_confidence=0.6)
    assert [row[1] for row in written(tmp_path)[3:]] == ["OX", ""]
    assert result.left_empty == 1 and result.type_next[0].place == "line 5"


def test_a_progress_function_can_stop_the_job_which_then_resumes(model, fill):
    def stop_midway(stage, done, total):
        stages.add(stage)
        if stage == "Filling" and 0 < done < total:
            raise TimeoutError

    rows, stages = [("cat", "CAT"), ("dog", "DOG"), *((f"w {n}", "") for n in range(6))], set()
    with pytest.raises(TimeoutError):
        fill(rows, batch_size=4, progress=stop_midway)
    model.prompts.clear()
    assert {"Loading the model", "Checking the model"} <= stages
    assert fill(rows, batch_size=4).filled == 6
    assert len(model.prompts) == 2 + 2  # the check, and the rows that were left


def test_a_pandas_frame_keeps_its_index_and_types():
    text = ["a 1 5 March 2024", "bb 22 17 June 2023", "c 333 1 May 2021", "d 4 30 July 2020"]
    frame = pd.DataFrame({"text": text}, index=["w", "w", "y", "z"])
    frame["letters"] = pd.Categorical(["a", "bb", "c", None])
    frame[7] = [1, 22, 333, None]
    frame["whole"] = pd.array([1, 22, 333, None], "Int64")
    frame["day"] = pd.to_datetime(["2024-03-05", "2023-06-17", "2021-05-01", None])
    before = frame.copy()
    columns = ["letters", 7, "whole", "day"]
    filled = styleicl.fill(frame, output_column=columns, predictor="rule").table
    pd.testing.assert_frame_equal(frame, before)
    assert list(filled.loc["z", columns]) == ["d", 4, 4, pd.Timestamp("2020-07-30")]
    assert list(map(str, filled.dtypes[:5])) == list(map(str, frame.dtypes))
    assert filled.index.equals(frame.index)
    assert filled["day_confidence"].isna().tolist() == [True, True, True, False]
    assert styleicl.fill(filled, predictor="rule").filled == 4


def test_a_polars_frame_keeps_its_types_and_refuses_what_they_cannot_hold():
    frame = pl.DataFrame(
        {"text": ["a 1", "bb 22", "c 33", "d 4", "e 555"], "n": [1, 22, 33, None, None]},
        schema_overrides={"n": pl.Int8},
    )
    result = styleicl.fill(frame)
    assert result.table["n"].to_list() == [1, 22, 33, 4, None] and result.left_empty == 1
    assert result.table.schema["n"] == pl.Int8 and frame["n"].null_count() == 2
    with pytest.raises(InputError, match=r"\.table"):
        styleicl.fill(frame, "out.csv")


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_frames_serve_as_examples_and_as_inputs(frame):
    first, last, login = map(list, zip(*LOGINS, strict=True))
    examples = frame({"first": first, "last": last, "login": login})
    rows = frame({"last": ["Curie"], "first": ["Marie"]})
    assert [found.output for found in Filler(examples).predict(rows)] == ["mcurie"]
    assert list(styleicl.fill(rows, examples=examples).table["login"]) == ["mcurie"]


def test_series_numbers_dates_and_tuples_serve_as_examples():
    series = pd.Series([10.0, 250.0, None, 70.0], index=[1, 25, 3, 7])
    found = Filler(series).predict(pd.Series([4, None]))
    assert [each.output for each in found] == ["40", None]
    pairs = {(first, last): login for first, last, login in LOGINS}
    assert Filler(pairs).predict([("Marie", "Curie")])[0].output == "mcurie"
    years = {date(1990 + 7 * n, n, 2 * n): 1990 + 7 * n for n in (1, 2, 3)}
    assert Filler(years).predict([date(2024, 5, 1)])[0].output == "2024"
    with pytest.raises(InputError, match="2 cells"):
        Filler(pairs).predict([("Marie", "S", "Curie")])
