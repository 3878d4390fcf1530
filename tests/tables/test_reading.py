import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from styleicl.errors import InputError
from styleicl.tables import open_table
from styleicl.tables.limits import MAX_CELL_CHARACTERS, MAX_JSON_DEPTH

INPUTS = Path(__file__).parents[1] / "inputs"


@pytest.fixture
def table_of(tmp_path):
    def write_and_open(content, name="table.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return open_table(path, **options)

    return write_and_open


def cells(table):
    return [[row[column] for column in table.columns] for row in table.rows()]


@pytest.mark.parametrize(
    "content",
    [
        'id,city\n007,"Washington, D.C."\n1.10,NA\n',
        "id;city\r\n007;Washington, D.C.\r\n1.10;NA",
        "id\tcity\r007\tWashington, D.C.\r1.10\tNA\r",
        "sep=|\nid|city\n007|Washington, D.C.\n1.10|NA\n",
        'id, city\n007, "Washington, D.C."\n1.10, NA\n',
        'Cities,\n,\nid,city\n007,"Washington, D.C."\n,\n\n1.10,NA\n,\n',
        '[{"id": "007", "city": "Washington, D.C."}, {"city": "NA", "id": 1.10}]',
        '{"id": "007", "city": "Washington, D.C."}\n\n{"id": 1.10, "city": "NA"}\n',
    ],
)
def test_cells_are_the_same_text_however_the_file_is_laid_out(table_of, content):
    table = table_of(content)
    assert table.columns == ("id", "city")
    assert cells(table) == cells(table) == [["007", "Washington, D.C."], ["1.10", "NA"]]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, "髙橋 Côte") for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        *(("cp1252", text) for text in ("“Hello”", "Curaçao", "Größe", "élève", "5 €")),
        *(("cp932", text) for text in ("Tシャツ", "C:\\資料～一覧です")),
        ("euc_jp", "ひらがなと漢字"),
        ("cp1251", "Москва и Санкт-Петербург"),
        ("cp949", "서울특별시 강남구"),
        ("mac_roman", "Côte d’Ivoire à côté du café"),
    ],
)
def test_the_encoding_is_found(table_of, encoding, text):
    content = "a,b\n" + "plain,ascii\n" * 3 + f"1,{text}\n"
    assert cells(table_of(content.encode(encoding)))[-1] == ["1", text]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_letter_outside_ascii_may_come_late(table_of, encoding):
    content = "a,b\n" + "plain,ascii\n" * 7000 + "1,Größe\n"
    assert cells(table_of(content.encode(encoding)))[-1] == ["1", "Größe"]


def test_a_guessed_encoding_is_named_and_a_given_one_is_obeyed(table_of, caplog):
    assert cells(table_of("a,b\n1,Łódź\n".encode("cp1250"), encoding="cp1250")) == [["1", "Łódź"]]
    assert not caplog.text
    table_of("a,b\n1,Côte\n".encode("cp1252"))
    assert "cp1252" in caplog.text
    assert "--encoding" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "a,b\n1,2\nKorea, South,KR\n", "line 3: the row has 3 cells"),
        ("t.csv", 'a,b\n1,"2\n3,4\n', "line 2: a cell starts with a double quote"),
        ("t.csv", "a,b\n日本語,です\n".encode() + b"x,\xff\n", "line 3: .*utf-8.*--encoding"),
        ("t.csv", " \n", "is empty"),
        ("t.csv", b"\x89PNG\0\0\0\x01\x02", "not a text file"),
        ("t.xls", b"\xd0\xcf\x11\xe0", "Save it as plain .xlsx"),
        ("t.xlsx", b"PK\x03\x04 cut off", "damaged"),
        ("t.parquet", b"PAR1\x15 cut off", "damaged"),
        ("t.jsonl", '{"a": \n{"a": 2}\n', "line 1, "),
        ("t.jsonl", '{"a": 1}\n[2]\n', "line 2: a row must be an object"),
        ("t.json", '[\n{"a": 1}\n{"a": 2}]', "line 3, "),
        ("t.json", '[{"a": 1}]\n[{"a": 2}]', "line 2, .*more follows"),
        ("t.json", '[{"a": 1, "a": 2}]', "character 11: the key 'a' has two values"),
        ("t.json", '{"v": 1, "rows": [\n{"a": {"b": 1,\n "b": 2}}]}', "line 3, character 2: "),
        ("t.jsonl", '{"a": 1}\n{"a": 1, "a": 2}\n', "line 2, character 10: "),
        ("t.json", '{"rows": [{"a": 1}],\n"rows": [{"a": 2}]}', "line 2, .*'rows' has two values"),
        ("t.txt", "a,b\n1,2\n".encode("utf-16") + b"\0\xd8a\0", "line 3: .*utf-16-le"),
        ("t.json", '[{"a": "\\ud83d"}]', "half of a character"),
        ("t.json", '{"train": [{"a": 1}], "test": [{"a": 2}]}', "train, test.*--sheet"),
        ("t.json", '{"a": {"0": "x"}, "b": {"0": "y"}}', 'orient="records"'),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(table_of, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        cells(table_of(content, name))


@pytest.mark.parametrize("excess", [1, 2 * MAX_CELL_CHARACTERS])
def test_a_cell_may_reach_the_limit_but_not_pass_it(table_of, excess):
    longest = "x" * MAX_CELL_CHARACTERS
    assert cells(table_of(f"a,b\n1,{longest}\n")) == [["1", longest]]
    with pytest.raises(InputError, match=r"line 2: .*over the limit"):
        cells(table_of(f"a,b\n1,{longest}{'x' * excess}\n"))


@pytest.mark.parametrize("depth", [MAX_JSON_DEPTH, 100_000])
def test_json_that_is_nested_too_deeply_is_refused(table_of, depth):
    with pytest.raises(InputError, match="nesting is over the limit"):
        table_of(f'{{"a": {"[" * depth}{"]" * depth}}}', "t.json")


def test_a_row_knows_the_line_on_which_it_starts(table_of):
    table = table_of('sep=,\na,b\n1,"two\nlines"\n\n3,4\n')
    assert [row.place for row in table.rows()] == ["line 3", "line 6"]


def test_quotes_are_text_in_a_tsv_file_that_does_not_quote(table_of):
    assert cells(table_of('a\tb\n"Hi," he said\t5"\n')) == [['"Hi," he said', '5"']]


def test_notes_above_the_header_are_passed_over_with_a_word(table_of, caplog):
    table = table_of("Author,Aiko\n\nid,city,label\n1,Rome,\n2,Lima,\n3,Oslo,Norway\n")
    assert table.columns == ("id", "city", "label")
    assert "header is in row 3" in caplog.text


def test_data_that_looks_like_headings_is_data(table_of):
    content = "word,opposite\nup,down\n1,2\nhot,cold\nquestion,answer\n"
    assert len(cells(table_of(content, expected=["question", "answer", "1", "2"]))) == 4


def test_columns_are_found_by_loose_name_or_by_number(table_of):
    table = table_of(",Ｃity Name ,x,x\n0,a,b,c\n1,d,e,f\n")
    assert table.columns == ("column 1", "Ｃity Name", "x (column 3)", "x (column 4)")
    assert table.find_column("city_name") == table.find_column("2") == "Ｃity Name"
    with pytest.raises(InputError, match=r"no column 'x'.*'x \(column 3\)'.*--output-column"):
        table.column("x", flag="--output-column")


def test_json_values_of_every_type_are_shown_as_written(table_of):
    table = table_of('[{"a": true, "b": null, "c": NaN, "d": {"n": [1.50, "é"]}}]', "t.json")
    assert cells(table) == [["true", "", "", '{"n": [1.50, "é"]}']]


def test_a_list_is_chosen_from_a_json_object_like_a_sheet(table_of):
    content = json.dumps({"train": [{"a": 1}], "test": [{"a": 2}]})
    assert cells(table_of(content, "t.json", sheet="test")) == [["2"]]


def test_parquet_cells_are_text(tmp_path):
    shares = pyarrow.array([0.1, float("nan")], "float32")
    path = tmp_path / "t.parquet"
    pyarrow.parquet.write_table(pyarrow.table({"n": [7, None], "share": shares}), path)
    assert cells(open_table(path)) == [["7", "0.1"], ["", ""]]


def test_parquet_without_pyarrow_names_the_extra(table_of, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r"\.\[datasets\]"):
        table_of(b"PAR1\x15")


def test_reading_tasks_imports_no_heavy_library():
    heavy = {"torch", "transformers", "datasets", "pyarrow", "openpyxl", "chardet"}
    code = f"import sys, styleicl.tasks.check; sys.exit(str({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stderr == b"set()\n"


CELL = st.text(',;|\t"\r\n aé日=', max_size=6).map(lambda text: f"x{text}")


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(CELL, min_size=2, max_size=2), min_size=1), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_is_read_back(tmp_path_factory, rows, separator):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows([["input", "output"], *rows])
    path = tmp_path_factory.getbasetemp() / "random.csv"
    path.write_bytes(buffer.getvalue().encode())
    assert cells(open_table(path, expected=["input", "output"])) == rows


@pytest.mark.parametrize(
    ("name", "encoding", "first"),
    [
        ("polish-1250.csv", "cp1250", ["Łódź", "łódzkie"]),
        ("chinese-gbk.csv", "gb18030", ["广州", "广东省"]),
    ],
)
def test_other_code_pages_are_read_right_and_named(caplog, name, encoding, first):
    assert cells(open_table(INPUTS / "read" / name))[0] == first
    assert f"read as {encoding}, which gives {first[0]!r}" in caplog.text


@pytest.mark.parametrize(
    ("content", "expected", "columns"),
    [
        ("city,\nParis,France\nLima,Peru\nRome,\n", [], ("city", "column 2")),
        ("city,\nparis,France\nLima,Peru\nRome,\n", ["city"], ("city", "column 2")),
        ("id,city,\n1,Paris,France\n2,Lima,Peru\n", [], ("id", "city", "column 3")),
        ("a,,b,\n1,x,2,y\n3,z,4,w\n", [], ("a", "column 2", "b", "column 4")),
        ("Cities,\nCity,Country\nParis,France\nLima,\n", ["city"], ("City", "Country")),
        ("Cities,\ncity,country\nParis,France\nLima,\n", [], ("city", "country")),
        ("Cities of the world,\nCity,Country\nParis,France\n", [], ("City", "Country")),
        ("Cities,\n,\nCity,Country\nParis,France\n", [], ("City", "Country")),
    ],
)
def test_a_header_with_gaps_is_told_from_a_title(table_of, content, expected, columns):
    assert table_of(content, expected=expected).columns == columns


@pytest.mark.parametrize(
    ("content", "row"), [("word,\nhot,cold\nUp,Down\n", 2), ("Cities,\nCity,Land\nRome,Italy\n", 1)]
)
def test_where_a_row_may_be_either_the_choice_is_named(table_of, caplog, content, row):
    table_of(content)
    assert f"header is in row {row}" in caplog.text


@pytest.mark.parametrize("separator", "\t,")
def test_rows_that_stray_quotes_join_are_named_once(table_of, caplog, separator):
    table = table_of((INPUTS / "read/split-quote.tsv").read_text().replace("\t", separator))
    assert cells(table) == cells(table)
    assert caplog.text.count("lines 2 to 5: double quotes join these lines") == 1


def test_a_cell_with_line_breaks_gets_no_such_warning(table_of, caplog):
    assert len(cells(table_of('a\tb\n"one\ntwo\nthree"\tx\ny\t"one\ntwo"\n'))) == 2
    assert not caplog.text


def test_an_object_keyed_by_number_is_a_list(table_of):
    table = open_table(INPUTS / "read/keyed-examples.json")
    assert cells(table) == [["hot", "cold"], ["wet", "dry"], ["tall", "short"]]
    assert cells(table_of('{"0": {"a": "x"}, "1": {"a": "y"}}', "t.json")) == [["x"], ["y"]]


def test_a_repeated_key_beside_the_rows_is_named_and_stops_nothing(table_of, caplog):
    table = table_of('{"x": NaN, "name": "a",\n "name": "b", "rows": [{"a": 1}]}', "t.json")
    assert (cells(table), table.metadata["name"]) == ([["1"]], "b")
    assert "line 2, character 2: the key 'name' has two values" in caplog.text
