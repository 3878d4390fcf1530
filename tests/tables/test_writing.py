import errno
import json
import os
import tracemalloc
from datetime import date, datetime
from pathlib import Path

import pyarrow
import pyarrow.parquet
import pytest

from styleicl.errors import InputError
from styleicl.runs.atomic import atomic_path
from styleicl.tables import check_destination, open_table, write_filled

INPUTS = Path(__file__).parents[1] / "inputs"
CONFIDENCE = {"confidence": float}


@pytest.fixture
def fill(tmp_path):
    def filled_text(text, answers, *, suffix=".csv", encoding="utf-8", header=True, **options):
        source, destination = tmp_path / f"in{suffix}", tmp_path / f"out{suffix}"
        source.write_bytes(text.encode(encoding))
        notes = write_filled(open_table(source, header=header), destination, answers, **options)
        return destination.read_bytes().decode(encoding), notes

    return filled_text


@pytest.fixture
def table(tmp_path):
    (tmp_path / "in.csv").write_text("a,b\n1,\n")
    return open_table(tmp_path / "in.csv")


@pytest.mark.parametrize("source", sorted(INPUTS.glob("[ejf]*.[ct]*")), ids=lambda path: path.name)
def test_with_no_answers_the_copy_has_the_same_bytes(source, tmp_path):
    table = open_table(source)
    write_filled(table, tmp_path / source.name, (None for _ in table.rows()))
    assert (tmp_path / source.name).read_bytes() == source.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_csv_file_keeps_its_encoding_and_layout(fill, encoding):
    before = 'sep=;\r\n都市の一覧\r\n\r\nid;市;国\r\n"001";パリ;仏\r\n;;\r\n002;リマ;\r\n003;ローマ'
    answers = [None, {"国": "a;b", "confidence": 0.5}, {"国": "伊"}]
    assert fill(before, answers, encoding=encoding, added_columns=CONFIDENCE) == (
        'sep=;\r\n都市の一覧\r\n\r\nid;市;国;confidence\r\n"001";パリ;仏;\r\n;;\r\n'
        '002;リマ;"a;b";0.5\r\n003;ローマ;伊;',
        [],
    )


def test_a_file_that_quotes_every_cell_still_does(fill):
    assert fill('"a","b"\n"1",""\n', [{"b": "x"}])[0] == '"a","b"\n"1","x"\n'


def test_a_table_with_no_header_gets_none(fill):
    answers = [None, {"column 2": "y", "confidence": 1.0}]
    after, _ = fill("1,x\n2,\n", answers, header=False, added_columns=CONFIDENCE)
    assert after == "1,x,\n2,y,1.0\n"


def test_an_added_column_from_an_earlier_run_is_used_again(fill):
    answers = [{"b": "x", "confidence": 0.9}]
    after, _ = fill("a,b,confidence\n1,,0.1\n", answers, added_columns=CONFIDENCE)
    assert after == "a,b,confidence\n1,x,0.9\n"


@pytest.mark.parametrize(
    "answer", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =cmd|x!A0", "@B2", "+1-A1", "+1-ABS(2)"]
)
def test_an_answer_that_looks_like_a_formula_stays_text(fill, answer):
    after, [note] = fill("a,b\n1,\n", [{"b": answer}])
    assert after == f"a,b\n1,'{answer}\n"
    assert "apostrophe" in note


@pytest.mark.parametrize(
    "answer",
    ["-5", "+1.5e-3", "-", "-5 °C", "+81 3-1234-5678", "+1-702-555-1931", "-$75.20", "@curie"],
)
def test_a_signed_number_is_left_as_it_is(fill, answer):
    assert fill("a,b\n1,\n", [{"b": answer}]) == (f"a,b\n1,{answer}\n", [])


def test_a_sign_that_typed_answers_start_with_is_kept_unless_the_answer_could_run(fill):
    answers = [None, {"b": "--quiet"}, {"b": "-SUM(1)"}, {"b": "-A1"}, {"b": "=no"}]
    after, _ = fill("a,b\n1,--all\n2,\n3,\n4,\n5,\n", answers)
    assert after == "a,b\n1,--all\n2,--quiet\n3,'-SUM(1)\n4,'-A1\n5,'=no\n"
    assert fill("a,b\n1,\n", [{"b": "+1-2"}], typed_signs={"b": "+"}) == ("a,b\n1,+1-2\n", [])


def test_an_answer_that_the_encoding_lacks_is_left_out_with_a_note(fill):
    after, [note] = fill("a,b\nélève,\nRome,\n", [{"b": "東京"}, {"b": "é"}], encoding="cp1252")
    assert after == "a,b\nélève,\nRome,é\n"
    assert note.startswith("1 row (line 2): left unchanged, since cp1252 cannot hold")


def test_a_typed_answer_is_never_changed(fill):
    after, [note] = fill("a,b\n1,mine\n", [{"b": "theirs"}])
    assert after == "a,b\n1,mine\n"
    assert "not empty" in note


def test_json_lines_change_only_where_an_answer_goes(fill):
    before = '{"n":1.10,"b":"x"}\r\n\r\n{"n":[1e3],"b":null}\r\n{"n":"\\u00e9"}\r\n{}'
    answers = [None, {"b": "=é", "confidence": 0.5}, {"b": "7"}, {"b": "z"}]
    assert fill(before, answers, suffix=".jsonl", added_columns=CONFIDENCE)[0] == (
        '{"n":1.10,"b":"x"}\r\n\r\n{"n":[1e3],"b":"=é","confidence":0.5}\r\n'
        '{"n":"\\u00e9","b":"7"}\r\n{"b": "z"}'
    )


def test_a_json_document_keeps_its_indentation_and_other_members(fill):
    before = '{"v": 1.0, "data": [\n  {\n    "a": 1,\n    "b": ""\n  }\n]}\n'
    answers = [{"b": "x", "confidence": 0.5}]
    after, _ = fill(before, answers, suffix=".json", added_columns=CONFIDENCE)
    assert after == before.replace('""', '"x",\n    "confidence": 0.5')


def test_among_json_numbers_an_answer_that_is_one_is_written_as_one(fill):
    answers = [None, {"b": "-5"}, {"b": "007"}]
    after, _ = fill('[{"b": 1}, {"b": null}, {"b": null}]', answers, suffix=".json")
    assert after == '[{"b": 1}, {"b": -5}, {"b": "007"}]'


def test_parquet_keeps_its_types(tmp_path):
    before = pyarrow.table(
        {
            "day": [date(2024, 3, 5)] * 3,
            "n": pyarrow.array([1, None, None], "int16"),
            "label": pyarrow.array(["a", None, None]).dictionary_encode(),
        }
    )
    pyarrow.parquet.write_table(before, tmp_path / "in.parquet")
    answers = [None, {"n": "-5", "label": "b", "confidence": 0.5}, {"n": "many"}]

    [note] = write_filled(
        open_table(tmp_path / "in.parquet"),
        tmp_path / "out.parquet",
        answers,
        added_columns=CONFIDENCE,
    )

    after = pyarrow.parquet.read_table(tmp_path / "out.parquet")
    assert after.schema.types == [*before.schema.types, pyarrow.float64()]
    assert after.to_pydict() == {
        "day": [date(2024, 3, 5)] * 3,
        "n": [1, -5, None],
        "label": ["a", "b", None],
        "confidence": [None, 0.5, None],
    }
    assert "row 3" in note
    assert "int16" in note


def test_a_parquet_column_with_no_values_takes_text(tmp_path):
    pyarrow.parquet.write_table(pyarrow.table({"a": [1], "b": [None]}), tmp_path / "in.parquet")
    write_filled(open_table(tmp_path / "in.parquet"), tmp_path / "out.parquet", [{"b": "007"}])
    assert pyarrow.parquet.read_table(tmp_path / "out.parquet")["b"].to_pylist() == ["007"]


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_input_is_never_overwritten_even_through_a_link(table, tmp_path, link):
    link(table.path, tmp_path / "link.csv")
    for destination in (table.path, tmp_path / "link.csv"):
        with pytest.raises(InputError, match="is the input"):
            write_filled(table, destination, [{"b": "x"}])
    assert table.path.read_text() == "a,b\n1,\n"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("missing/out.csv", "no folder"),
        (".", "is a folder"),
        ("out.xlsx", r"ends in \.csv"),
        ("read-only.csv", "read-only"),
        ("open.csv", "open in a spreadsheet"),
    ],
)
def test_a_destination_that_will_not_do_is_refused_up_front(table, tmp_path, name, message):
    (tmp_path / "read-only.csv").touch(0o444)
    (tmp_path / "open.csv").touch()
    (tmp_path / ".~lock.open.csv#").touch()
    with pytest.raises(InputError, match=message):
        check_destination(table, tmp_path / name)


def test_a_full_disk_leaves_the_earlier_output_and_no_litter(table, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "out.csv").write_text("earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="disk is full"):
        write_filled(table, tmp_path / "out.csv", [{"b": "x"}])
    assert (tmp_path / "out.csv").read_text() == "earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]


def test_an_interrupted_write_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), atomic_path(tmp_path / "out.txt") as temporary:
        temporary.write_text("half")
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_answers_are_not_written_into_a_file_that_changed_meanwhile(table, tmp_path):
    table.path.write_text("a,b\n22,\n")
    with pytest.raises(InputError, match="changed after it was read"):
        write_filled(table, tmp_path / "out.csv", [{"b": "x"}])


@pytest.mark.parametrize("answers", [[], [None, None]])
def test_the_answers_must_be_as_many_as_the_rows(table, tmp_path, answers):
    with pytest.raises(ValueError, match="zip"):
        write_filled(table, tmp_path / "out.csv", answers)
    assert not (tmp_path / "out.csv").exists()


def test_memory_does_not_grow_with_the_rows_of_a_csv_file(tmp_path):
    def peak(rows):
        (tmp_path / "in.csv").write_text("a,b\n" + "some words,\n" * rows)
        table = open_table(tmp_path / "in.csv")
        tracemalloc.start()
        try:
            write_filled(table, tmp_path / "out.csv", ({"b": "=1"} for _ in range(rows)))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(10_000) < 1.5 * peak(1_000)


def test_a_tsv_row_without_quoting_gains_it_only_where_needed(fill):
    answers = [{"b": '{"size": 5}'}, {"b": "two\nlines"}]
    text, _ = fill('a\tb\n5" nail\t\nscrew\t\n', answers, suffix=".tsv")
    assert text == 'a\tb\n5" nail\t{"size": 5}\nscrew\t"two\nlines"\n'


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("r-quoted.csv", b'3,""\n', b'3,"geo"\n'),
        ("spaced.csv", b"NA, \n", b"NA, geo\n"),
        ("cp932dup.csv", b"\x87\x90,\n", b"\x87\x90,geo\n"),
    ],
)
def test_the_other_cells_of_a_filled_row_keep_their_bytes(tmp_path, name, old, new):
    table = open_table(source := INPUTS / "write-back" / name)
    answers = [
        {"label": "geo"} if row["city"] in ("Rome", "ローマ") else None for row in table.rows()
    ]
    write_filled(table, tmp_path / name, answers)
    assert source.read_bytes().endswith(old)
    assert (tmp_path / name).read_bytes() == source.read_bytes().removesuffix(old) + new


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('"n","b"\n1,"x"\n2,\n', '"n","b","confidence"\n1,"x",\n2,"y",1.0\n'),
        ('"n","b"\n"1","x"\n"2",""\n', '"n","b","confidence"\n"1","x",""\n"2","y","1.0"\n'),
        ('n,b\n1,"x, z"\n2,\n', 'n,b,confidence\n1,"x, z",\n2,y,1.0\n'),
        ("n, b\n1, x\n2,\n", "n, b, confidence\n1, x, \n2, y, 1.0\n"),
        ("n;b\n1,50;x\n3,10;\n", "n;b;confidence\n1,50;x;\n3,10;y;1,0\n"),
        ("n\tb\n1.234,5 €\tx\n7\t\n", "n\tb\tconfidence\n1.234,5 €\tx\t\n7\ty\t1,0\n"),
        ('n,b\n"1,5",x\n2,\n', 'n,b,confidence\n"1,5",x,\n2,y,"1,0"\n'),
        ("n;b\n1,234;x\n2;\n", "n;b;confidence\n1,234;x;\n2;y;1.0\n"),
        ("n,b\n1,x,,\n2,,,\n", "n,b,confidence\n1,x,,,\n2,y,1.0,,\n"),
    ],
)
def test_new_cells_follow_the_quoting_spacing_and_decimal_mark(fill, before, after):
    answers = [None, {"b": "y", "confidence": 1.0}]
    assert fill(before, answers, added_columns=CONFIDENCE) == (after, [])


def test_words_in_an_added_column_of_numbers_are_never_written_over(fill):
    before = "a,b,confidence\n1,,ask Anna first\n"
    after, [note] = fill(before, [{"b": "x", "confidence": 0.9}], added_columns=CONFIDENCE)
    assert after == before
    assert "'confidence' is not empty" in note


@pytest.mark.parametrize(
    ("suffix", "before", "after"),
    [
        (
            ".csv",
            "a;b;bc;c\n1;old;0,1;\n2;old;0,2;mine\n",
            "a;b;bc;c;cc\n1;new;0,9;z;0,8\n2;;;mine;\n",
        ),
        (
            ".jsonl",
            '{"a": 1, "b": "old", "bc": 0.1, "c": ""}\n{"a": 2, "b": "old", "bc": 0.2}\n',
            '{"a": 1, "b": "new", "bc": 0.9, "c": "z", "cc": 0.8}\n'
            '{"a": 2, "b": null, "bc": null}\n',
        ),
    ],
)
def test_guesses_are_replaced_or_cleared_in_several_columns(fill, suffix, before, after):
    answers = [{"b": "new", "bc": 0.9, "c": "z", "cc": 0.8}, {"b": None, "bc": None, "cc": None}]
    added = {"bc": float, "cc": float}
    assert fill(before, answers, suffix=suffix, added_columns=added, replace=["b"]) == (after, [])


def test_examples_keyed_by_number_are_filled(fill):
    before = '{"examples": {"1": {"a": "x"}, "2": {"a": "y", "b": "z"}}}'
    after, _ = fill(before, [{"b": "w"}, None], suffix=".json")
    assert after == before.replace('"x"', '"x", "b": "w"')


@pytest.fixture
def fill_parquet(tmp_path):
    def filled_file(columns, answers, *, metadata=None, replace=(), **options):
        before = pyarrow.table(columns, metadata=metadata)
        pyarrow.parquet.write_table(before, tmp_path / "in.parquet", **options)
        table, copy = open_table(tmp_path / "in.parquet"), tmp_path / "out.parquet"
        notes = write_filled(table, copy, answers, added_columns=CONFIDENCE, replace=replace)
        return pyarrow.parquet.read_table(copy), notes

    return filled_file


def test_timestamps_as_spark_writes_them_keep_their_year(tmp_path):
    table = open_table(INPUTS / "write-back/int96.parquet")
    assert {row["t"] for row in table.rows()} == {"9999-12-31 00:00:00"}
    write_filled(table, tmp_path / "out.parquet", [None, None, {"output": "3"}])
    copy = pyarrow.parquet.ParquetFile(tmp_path / "out.parquet", coerce_int96_timestamp_unit="us")
    assert copy.read()["t"].to_pylist() == [datetime(9999, 12, 31)] * 3
    assert copy.schema.column(2).physical_type == "INT96"


def test_such_timestamps_keep_their_nanoseconds_or_are_refused(fill_parquet):
    exact = pyarrow.array([1_700_000_000_123_456_789], "timestamp[ns]")
    after, _ = fill_parquet({"t": exact}, [None], use_deprecated_int96_timestamps=True)
    assert after["t"].chunk(0) == exact
    with pytest.raises(InputError, match="'t' have nanoseconds"):
        columns = {"t": exact, "until": [datetime(9999, 12, 31)]}
        fill_parquet(columns, [None], use_deprecated_int96_timestamps=True)


def test_spark_is_told_of_an_added_column(fill_parquet):
    key = b"org.apache.spark.sql.parquet.row.metadata"
    after, _ = fill_parquet({"a": [1]}, [None], metadata={key: '{"fields": [{"name": "a"}]}'})
    fields = json.loads(after.schema.metadata[key])["fields"]
    assert [field["name"] for field in fields] == after.column_names == ["a", "confidence"]


def test_a_class_label_is_stored_by_its_number(fill_parquet):
    features = {"label": {"_type": "ClassLabel", "names": ["bad", "good"]}}
    metadata = {"huggingface": json.dumps({"info": {"features": features}})}
    answers = [None, {"label": "good"}, {"label": "fine"}]
    after, [note] = fill_parquet({"label": [0, -1, -1]}, answers, metadata=metadata)
    assert after["label"].to_pylist() == [0, 1, -1]
    assert "none of the class names" in note


def test_categories_keep_their_order_and_may_outgrow_one_byte(fill_parquet):
    indices = pyarrow.array([1] + [None] * 200, "int8")
    labels = pyarrow.DictionaryArray.from_arrays(indices, ["low", "high"], ordered=True)
    new = [str(number) for number in range(200)]
    after, _ = fill_parquet({"b": labels}, [None, *({"b": text} for text in new)])
    assert after["b"].to_pylist() == ["high", *new]
    assert after["b"].chunk(0).dictionary.to_pylist()[:2] == ["low", "high"]


def test_parquet_guesses_are_replaced_or_cleared(fill_parquet):
    answers = [{"b": "new", "confidence": 0.9}, {"b": None, "confidence": None}]
    after, _ = fill_parquet({"b": ["x", "y"], "confidence": [0.1, 0.2]}, answers, replace=["b"])
    assert after.to_pydict() == {"b": ["new", None], "confidence": [0.9, None]}


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_that_appears_meanwhile_is_not_replaced(table, tmp_path, monkeypatch, has_links):
    def answers():
        (tmp_path / "out.csv").write_text("someone else's")
        yield {"b": "x"}

    def no_links(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", no_links)
    with pytest.raises(InputError, match=r"appeared during the run.*--overwrite"):
        write_filled(table, tmp_path / "out.csv", answers(), overwrite=False)
    assert (tmp_path / "out.csv").read_text() == "someone else's"
    write_filled(table, tmp_path / "new.csv", [{"b": "x"}], overwrite=False)
    assert (tmp_path / "new.csv").read_text() == "a,b\n1,x\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "new.csv", "out.csv"]


def test_what_a_killed_write_left_is_cleared_and_another_files_is_not(table, tmp_path):
    def left_by_a_kill(name):
        with atomic_path(tmp_path / name) as temporary:
            temporary.touch()
        (tmp_path / name).rename(temporary)
        return temporary

    own, other = left_by_a_kill("out.csv"), left_by_a_kill("other.csv")
    write_filled(table, tmp_path / "out.csv", [{"b": "x"}])
    assert (own.exists(), other.exists()) == (False, True)
