"""A cell has a stored value and a shown text, and an answer is stored like the typed ones."""

from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
import pandas as pd
import polars as pl
import pyarrow
import pyarrow.parquet
import pytest

import styleicl
from styleicl import Filler, InputError
from tests.tables.workbooks import book_of

TEXTS = ["a 1", "bb 22", "c 333", "d 4"]
DAYS = ["on 5 March 2024", "on 17 January 2023", "on 1 December 2021", "on 30 July 2020"]


def stored(path, column):
    return [cell.value for cell in openpyxl.load_workbook(path).active[column]]


@pytest.fixture
def in_workbook(by_rule, tmp_path):
    """The last cell of a column of answers, given the formats of the inputs and typed answers."""

    def run(inputs, answers, codes):
        book = book_of([["a", "b"], *zip(inputs, [*answers, None], strict=True)])
        for row in book.active.iter_rows(min_row=2):
            for cell, code in zip(row, codes, strict=True):
                cell.number_format = "General" if cell.value is None else code
        book.save(tmp_path / "in.xlsx")
        by_rule(tmp_path / "in.xlsx")
        return openpyxl.load_workbook(by_rule.copy).active["B"][-1]

    return run


def test_digits_and_years_that_a_format_hides_are_read(by_rule):
    by_rule("rounded-display.xlsx")
    assert stored(by_rule.copy, "B")[-3:] == [9.64, 18.8, 33]
    assert by_rule("hidden-year.xlsx")[1]["iso"][-3:] == ["2025-04-25", "2023-02-18", "2024-12-13"]


@pytest.mark.parametrize(
    ("inputs", "answers", "code", "answer"),
    [
        (
            [12.5, 7, 31.25, 1234.5],
            ["Now $12.50", "Now $7.00", "Now $31.25"],
            '"$"#,##0.00',
            "Now $1,234.50",
        ),
        ([12345, 90210, 60614, 501], ["US-12345", "US-90210", "US-60614"], "00000", "US-00501"),
        ([12.3, 6.8, 31.4, 4.82], [24, 14, 62], "0", 10),
        ([0.1, 0.25, 0.5, 0.1234], [0.2, 0.5, 1], "0%", 0.2468),
        (
            [date(2024, 3, 14), date(2024, 11, 27), date(2024, 6, 19), date(2025, 4, 25)],
            ["14-Mar-2024", "27-Nov-2024", "19-Jun-2024"],
            "d-mmm",
            "25-Apr-2025",
        ),
    ],
)
def test_the_examples_say_whether_the_stored_or_the_shown_is_meant(
    in_workbook, inputs, answers, code, answer
):
    assert in_workbook(inputs, answers, [code, "General"]).value == answer


@pytest.mark.parametrize("code", ["d-mmm-yy", "dd/mm/yy", "mmm-yy", "d-mmm", "dddd"])
def test_dates_are_stored_as_dates_in_the_columns_format(in_workbook, code):
    cell = in_workbook(DAYS, [date(2024, 3, 5), date(2023, 1, 17), date(2021, 12, 1)], ["@", code])
    assert (cell.value, cell.number_format) == (datetime(2020, 7, 30), code)


def test_a_sample_of_short_date_formats_is_filled_with_dates(by_rule):
    _, cells = by_rule("short-date-formats.xlsx", input_column="when_raw", output_column="when")
    assert (stored(by_rule.copy, "H")[6], cells["when"][5]) == (datetime(2024, 2, 29), "29-Feb-24")


def test_percentages_and_truth_values_are_stored_as_such(in_workbook):
    cell = in_workbook(["up 12%", "up 7%", "up 45%", "up 30%"], [0.12, 0.07, 0.45], ["@", "0%"])
    assert (cell.value, cell.number_format) == (0.3, "0%")
    flags = ["a TRUE", "bb FALSE", "ccc TRUE", "d FALSE"]
    assert in_workbook(flags, [True, False, True], ["@", "General"]).value is False


@pytest.mark.parametrize("code", ["d-mmm-yy", "mm-dd-yy", '"due" dd/mm/yyyy'])
def test_a_new_column_takes_the_format_of_another_files_examples(by_rule, tmp_path, code):
    book = book_of([["a", "b"], *((text, pd.Timestamp(text[3:])) for text in DAYS[:3])])
    for cell in book.active["B"][1:]:
        cell.number_format = code
    book.save(tmp_path / "old.xlsx")
    book_of([["a", "n"], [DAYS[3], 1]]).save(tmp_path / "new.xlsx")
    _, cells = by_rule(tmp_path / "new.xlsx", examples=tmp_path / "old.xlsx")
    assert stored(by_rule.copy, "C")[1] == datetime(2020, 7, 30)
    assert cells["b"][0] == {"d": "30-Jul-20", "m": "2020-07-30", '"': "due 30/07/2020"}[code[0]]


def test_a_workbooks_examples_are_read_like_the_text_file_that_they_fill(by_rule, tmp_path):
    days = [date(2024, 3, 14), date(2023, 11, 27), date(2021, 6, 19)]
    book = book_of([["a", "b"], *((day, day.replace(day=day.day + 1)) for day in days)])
    for cell in (*book.active["A"][1:], *book.active["B"][1:]):
        cell.number_format = "dd/mm/yyyy"
    book.save(tmp_path / "old.xlsx")
    assert by_rule("a\n25/04/2025\n", examples=tmp_path / "old.xlsx")[1]["b"] == ["26/04/2025"]


def test_a_typed_zero_that_its_format_hides_is_not_filled(by_rule, tmp_path):
    book = book_of([["a", "b"], ["a 1", 1], ["bb 22", 22], ["c 333", 333], ["e 0", 0], ["d 4"]])
    book.active["B5"].number_format = "0;-0;"
    book.save(tmp_path / "in.xlsx")
    assert by_rule(tmp_path / "in.xlsx")[0].filled == 1


def test_answers_get_no_apostrophe_that_the_typed_ones_lack(by_rule):
    assert by_rule("handles.csv")[1]["handle"][-2:] == ["@curie", "@bohr"]


def test_windows_1252_names_are_read_right(by_rule):
    assert by_rule("windows-1252-names.csv")[1]["login"][-1] == "paul.crete"


def test_formulas_that_are_read_keep_their_results_for_the_next_run(by_rule):
    for source in ("input-is-indirect-formula.xlsx", None):
        assert by_rule(source or by_rule.copy)[1]["surname"][-3:] == ["Curie", "Bohr", "Born"]


def test_formulas_without_results_are_named_as_the_cause(by_rule, tmp_path):
    book_of([["a", "b"], ["=1+1", "x"], ["=2+2", "y"], ["=3+3"]]).save(tmp_path / "in.xlsx")
    with pytest.raises(InputError, match=r"'a' cannot be read.*no saved result"):
        by_rule(tmp_path / "in.xlsx")


def filled(frame, **options):
    return styleicl.fill(frame, predictor="rule", **options)


@pytest.fixture(params=["pandas", "polars", "arrow", "parquet"])
def through(request, tmp_path):
    """Fills an Arrow table as each kind of typed table. Gives the result and the last answer."""

    def run(table, **options):
        if request.param == "parquet":
            pyarrow.parquet.write_table(table, tmp_path / "in.parquet")
            result = filled(tmp_path / "in.parquet", output=tmp_path / "out.parquet", **options)
            copy = pyarrow.parquet.read_table(tmp_path / "out.parquet")
        else:
            convert = {"pandas": pyarrow.Table.to_pandas, "polars": pl.DataFrame}
            result = filled(convert.get(request.param, lambda same: same)(table), **options)
            copy = pyarrow.table(result.table)
        return result, copy["b"][-1].as_py()

    return run


def test_a_float_has_its_shortest_spelling_in_plain_digits(through):
    prices = pyarrow.array([1.5, 22.25, 7.75, 19.99], "float32")
    assert (
        through(pyarrow.table({"a": prices, "b": ["$1.5", "$22.25", "$7.75", None]}))[1] == "$19.99"
    )


def test_a_long_whole_float_has_no_exponent(through):
    table = pyarrow.table(
        {"a": [12.0, 345.0, 6.0, 14155552671.0], "b": ["#12", "#345", "#6", None]}
    )
    assert through(table)[1] == "#14155552671"


def test_an_id_that_a_float_cannot_hold_is_left_out_and_named(through, caplog):
    texts = [*TEXTS[:3], "d 123456789012345678"]
    result, answer = through(pyarrow.table({"a": texts, "b": [1.0, 22.0, 333.0, None]}))
    assert (answer, result.left_empty) == (None, 1) and "the type of 'b'): row " in caplog.text


@pytest.mark.parametrize(
    ("texts", "values", "kind"),
    [
        (["a 1.1", "bb 22.2", "c 3.3", "d 4.4"], [1.1, 22.2, 3.3, pytest.approx(4.4)], "float32"),
        (
            ["paid 1", "paid 22", "paid 333", "paid 4"],
            [Decimal(n) for n in (1, 22, 333, 4)],
            pyarrow.decimal128(6, 2),
        ),
        (
            DAYS,
            [date(2024, 3, 5), date(2023, 1, 17), date(2021, 12, 1), date(2020, 7, 30)],
            "date32",
        ),
        (
            DAYS,
            [
                datetime(*day, 9, 30, tzinfo=ZoneInfo("Europe/Paris"))
                for day in ((2024, 3, 5), (2023, 1, 17), (2021, 12, 1), (2020, 7, 30))
            ],
            pyarrow.timestamp("ms", "Europe/Paris"),
        ),
        (["a true", "bb false", "c true", "d false"], [True, False, True, False], "bool"),
    ],
)
def test_an_answer_has_the_type_of_the_typed_ones(through, texts, values, kind):
    table = pyarrow.table({"a": texts, "b": pyarrow.array([*values[:3], None], kind)})
    assert through(table)[1] == values[3]


@pytest.mark.parametrize("kind", ["null", "float64", "int64", "timestamp[ns]", "string", "bool"])
@pytest.mark.parametrize("typed", [["a", "bb", "c"], [1, 22, 333]])
def test_an_empty_column_of_any_type_is_filled(through, kind, typed):
    examples = pd.DataFrame({"a": TEXTS[:3], "b": typed})
    table = pyarrow.table(
        {"a": ["e 5", "d 4"], "b": pyarrow.nulls(2, pyarrow.type_for_alias(kind))}
    )
    assert through(table, examples=examples)[1] in (["d"] if "a" in typed else [4, "4"])


def test_a_frame_is_filled_after_convert_dtypes_and_again():
    frame = pd.DataFrame({"a": ["e 5", "d 4"], "b": [float("nan")] * 2}).convert_dtypes()
    examples = pd.DataFrame({"a": TEXTS[:3], "b": ["a", "bb", "c"]})
    for _ in range(2):
        frame = filled(frame, examples=examples).table.convert_dtypes()
        assert frame["b"].tolist() == ["e", "d"]


def test_pandas_keeps_its_own_types_and_attributes():
    frame = pd.DataFrame(
        {"a": DAYS, "b": pd.PeriodIndex(["2024-03", "2023-01", "2021-12", None], freq="M")}
    )
    frame.attrs["source"] = "books"
    copy = filled(frame).table
    assert (copy["b"][3], copy.attrs) == (pd.Period("2020-07"), frame.attrs)
    empty = pd.DataFrame({"a": ["d 4"], "b": pd.array([None], "string")})
    copy = filled(empty, examples=pd.DataFrame({"a": TEXTS[:3], "b": ["a", "bb", "c"]})).table
    assert (copy["b"][0], copy["b"].dtype) == ("d", empty["b"].dtype)


def test_typed_cells_keep_their_nanoseconds():
    moments = [pd.Timestamp(text[3:]).value for text in DAYS[:3]]
    typed = pl.Series([moments[0] + 1, *moments[1:], None]).cast(pl.Datetime("ns"))
    copy = filled(pl.DataFrame({"a": DAYS, "b": typed})).table["b"]
    assert copy[:3].equals(typed[:3]) and copy[3] == datetime(2020, 7, 30)


def test_a_filler_reads_a_float32_as_it_was_typed():
    filler = Filler({1.5: "$1.5", 22.25: "$22.25", 7.75: "$7.75"}, predictor="rule")
    prices = pd.Series([19.99], dtype="float32")
    for inputs in (prices, prices.to_numpy(), prices.to_frame(), pl.Series(prices)):
        assert filler.predict(inputs)[0].output == "$19.99"


def test_polars_reads_a_new_value_of_an_enum(tmp_path):
    labels = pl.Series(["a", "bb", "c", None], dtype=pl.Enum(["c", "é;", "a", "bb"]))
    pl.DataFrame({"a": TEXTS, "b": labels}).write_parquet(tmp_path / "in.parquet")
    filled(tmp_path / "in.parquet", output=tmp_path / "out.parquet")
    copy = pl.read_parquet(tmp_path / "out.parquet")["b"]
    assert copy.to_list() == ["a", "bb", "c", "d"] and copy.dtype == pl.Enum(
        ["c", "é;", "a", "bb", "d"]
    )


@pytest.mark.parametrize(
    "labels", [[0, 1], [("in", "a"), ("out", "b")], [(2024, "a"), (2025, "a")]]
)
def test_pandas_reads_a_copy_whose_labels_are_not_text(tmp_path, labels):
    frame = pd.DataFrame(dict(zip(labels, [TEXTS, ["a", "bb", "c", None]], strict=True)))
    copy = filled(frame).table
    assert copy[labels[1]].tolist()[-1] == "d" and copy.columns.nlevels == frame.columns.nlevels
    assert filled(copy).filled == 1
    frame.to_parquet(tmp_path / "0.parquet")
    for run in (1, 2):
        assert (
            filled(tmp_path / f"{run - 1}.parquet", output=tmp_path / f"{run}.parquet").filled == 1
        )
        copy = pd.read_parquet(tmp_path / f"{run}.parquet")
        assert copy.shape == (4, 4) and copy.iloc[3, 1] == "d"
