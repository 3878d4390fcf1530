import zipfile
from datetime import date

import openpyxl
import pytest
from openpyxl.chart import BarChart
from openpyxl.styles import Font

from styleicl.errors import InputError
from styleicl.tables import open_table, would_lose, write_filled


def book_of(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def edit_sheet_xml(path, old, new):
    """For what Excel writes and openpyxl cannot."""
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    name = "xl/worksheets/sheet1.xml"
    assert old in parts[name]
    parts[name] = parts[name].replace(old, new)
    with zipfile.ZipFile(path, "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)


def cells(table):
    return [[row[column] for column in table.columns] for row in table.rows()]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "book.xlsx"


@pytest.fixture
def filled(tmp_path):
    return tmp_path / "filled.xlsx"


def test_dates_in_built_in_formats_are_dates(path):
    book = book_of([["short", "japanese"], [date(2024, 3, 5), 45356]])
    book.active["A2"].number_format = "mm-dd-yy"
    book.active["B2"].number_format = "General"
    book.active["B2"]._style.numFmtId = 31
    book.save(path)
    assert cells(open_table(path)) == [["2024-03-05", "2024年3月5日"]]


def test_a_formula_shows_its_saved_result_and_is_never_empty(path):
    book_of([["a", "b"], [1, None], [2, "=A3*2"], [3, "=A4*2"]]).save(path)
    edit_sheet_xml(path, b"A3*2</f><v />", b"A3*2</f><v>4</v>")
    table = open_table(path)
    assert cells(table) == [["1", ""], ["2", "4"], ["3", ""]]
    assert [row.is_empty("b") for row in table.rows()] == [True, False, False]
    assert "saved results of formulas" in would_lose(table)[0]


def test_a_cell_merged_over_rows_is_seen_in_each(path):
    book = book_of([["task", "n"], ["odd", 1], [None, 3], [None, 4]])
    book.active.merge_cells("A2:A3")
    book.save(path)
    assert cells(open_table(path)) == [["odd", "1"], ["odd", "3"], ["", "4"]]


def test_rows_beyond_the_stated_size_are_read(path):
    book_of([["a", "b"], [1, 2], [3, 4]]).save(path)
    edit_sheet_xml(path, b'ref="A1:B3"', b'ref="A1"')
    assert cells(open_table(path)) == [["1", "2"], ["3", "4"]]


def test_a_cover_sheet_is_passed_over_with_a_word_unless_asked_for(path, caplog):
    book = book_of([["About"], ["Made in March"]])
    data = book.create_sheet("Data")
    for row in [["a", "b"], [1, 2], [3, 4]]:
        data.append(row)
    book.save(path)
    assert open_table(path).columns == ("a", "b")
    assert "not 'Sheet'. Choose another with --sheet" in caplog.text
    assert open_table(path, sheet="1").columns == ("About",)
    with pytest.raises(InputError, match="Did you mean 'Data'"):
        open_table(path, sheet="Dat")


def test_a_workbook_that_unpacks_to_too_much_is_refused(path, monkeypatch):
    book_of([["a", "b"]]).save(path)
    monkeypatch.setattr("styleicl.tables.sheets.MAX_UNPACKED_WORKBOOK_BYTES", 1000)
    with pytest.raises(InputError, match="over the limit"):
        open_table(path)


def test_filling_keeps_other_sheets_formulas_and_formatting(path, filled):
    book = book_of([["Title"], [], ["id", "label"], [1, "one"], [], [2, None], ["=A6+1", None]])
    book.active["B3"].font = Font(bold=True)
    book.active["A4"].number_format = "000"
    book.create_sheet("Other")["A1"] = "=SUM(Sheet!A4:A7)"
    book.save(path)
    table = open_table(path)
    answers = [None, {"label": "=1+1", "confidence": 0.5}, {"label": "-5"}]

    assert would_lose(table) == []
    assert write_filled(table, filled, answers, added_columns={"confidence": float}) == []

    result = openpyxl.load_workbook(filled)
    sheet = result["Sheet"]
    assert list(sheet.values) == [
        ("Title", None, None),
        (None, None, None),
        ("id", "label", "confidence"),
        (1, "one", None),
        (None, None, None),
        (2, "=1+1", 0.5),
        ("=A6+1", "-5", None),
    ]
    assert (sheet["B6"].data_type, sheet["A7"].data_type) == ("s", "f")
    assert sheet["C3"].font.bold
    assert sheet["A4"].number_format == "000"
    assert result["Other"]["A1"].value == "=SUM(Sheet!A4:A7)"


def test_among_numbers_an_answer_is_a_number_if_it_then_looks_the_same(path, filled):
    book_of([["a", "b"], ["x", 1], ["y", None], ["z", None]]).save(path)
    write_filled(open_table(path), filled, [None, {"b": "-5"}, {"b": "007"}])
    assert [cell.value for cell in openpyxl.load_workbook(filled).active["B"]][2:] == [-5, "007"]


@pytest.mark.parametrize("answer", ["bell\a", "x" * 40_000], ids=["control", "long"])
def test_an_answer_that_no_cell_can_hold_is_left_out_with_a_note(path, filled, answer):
    book_of([["a", "b"], [1, "one"], [2, None]]).save(path)
    [note] = write_filled(open_table(path), filled, [None, {"b": answer}])
    assert note.startswith("1 row (row 3): left unchanged, since a workbook")
    assert cells(open_table(filled)) == [["1", "one"], ["2", ""]]


def test_what_would_be_lost_is_listed_beforehand(path):
    book = book_of([["a", "b"], [1, 2]])
    book.active.add_chart(BarChart())
    book.save(path)
    with zipfile.ZipFile(path, "a") as package:
        package.writestr("xl/vbaProject.bin", b"")
    assert would_lose(open_table(path)) == ["charts, or their styling", "macros"]


def test_a_macro_workbook_keeps_its_macros(tmp_path):
    book_of([["a", "b"], [1, None]]).save(source := tmp_path / "in.xlsm")
    with zipfile.ZipFile(source, "a") as package:
        package.writestr("xl/vbaProject.bin", b"code")
    write_filled(open_table(source), tmp_path / "out.xlsm", [{"b": "one"}])
    with zipfile.ZipFile(tmp_path / "out.xlsm") as package:
        assert package.read("xl/vbaProject.bin") == b"code"


def test_numbers_take_the_format_of_the_typed_ones_above_a_total(tmp_path):
    book = openpyxl.Workbook()
    for row in (["item", "price"], ["pen", 2], ["ink", None], ["all", "=SUM(B2:B3)"]):
        book.active.append(row)
    book.active["B2"].number_format = "#,##0.00"
    book.save(tmp_path / "in.xlsx")
    answers = [None, {"price": "1,212.50"}, None]
    write_filled(open_table(tmp_path / "in.xlsx"), tmp_path / "out.xlsx", answers)
    cell = openpyxl.load_workbook(tmp_path / "out.xlsx").active["B3"]
    assert (cell.value, cell.number_format) == (1212.5, "#,##0.00")
