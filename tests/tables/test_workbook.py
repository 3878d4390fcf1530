import tracemalloc
from datetime import date, datetime, time
from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from styleicl.errors import InputError
from styleicl.tables import open_table, write_filled
from tests.tables.workbooks import SHEET, book_of, changed_parts, edit_xml, parts_of, replace_parts

INPUTS = Path(__file__).parents[1] / "inputs"
CONFIDENCE = {"confidence": float}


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
    edit_xml(path, b"A3*2</f><v />", b"A3*2</f><v>4</v>")
    table = open_table(path)
    assert cells(table) == [["1", ""], ["2", "4"], ["3", ""]]
    assert [row.is_empty("b") for row in table.rows()] == [True, False, False]


def test_a_cell_merged_over_rows_is_seen_in_each(path):
    book = book_of([["task", "n"], ["odd", 1], [None, 3], [None, 4]])
    book.active.merge_cells("A2:A3")
    book.save(path)
    assert cells(open_table(path)) == [["odd", "1"], ["odd", "3"], ["", "4"]]


def test_rows_beyond_the_stated_size_are_read(path):
    book_of([["a", "b"], [1, 2], [3, 4]]).save(path)
    edit_xml(path, b'ref="A1:B3"', b'ref="A1"')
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
    monkeypatch.setattr("styleicl.tables.workbook.package.MAX_UNPACKED_WORKBOOK_BYTES", 1000)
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


def test_charts_and_macros_are_copied(tmp_path):
    book = book_of([["a", "b"], [1, None]])
    book.active.add_chart(BarChart())
    book.save(source := tmp_path / "in.xlsm")
    replace_parts(source, {"xl/vbaProject.bin": b"code"})
    write_filled(open_table(source), tmp_path / "out.xlsm", [{"b": "one"}])
    assert changed_parts(source, tmp_path / "out.xlsm") == {SHEET}
    with pytest.raises(InputError, match=r"ends in \.xlsm"):
        write_filled(open_table(source), tmp_path / "out.xlsx", [{"b": "one"}])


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


@pytest.mark.parametrize(
    ("typed", "code", "answer", "stored"),
    [
        (0.5, "0.0%", "12.3%", 0.123),
        (2, '"$"#,##0;("$"#,##0)', "($1,200)", -1200),
        (date(2024, 1, 2), "dd/mm/yyyy", "05/03/2024", datetime(2024, 3, 5)),
        (date(2024, 1, 2), "mmm d, yyyy", "Mar 5, 2024", datetime(2024, 3, 5)),
        (time(1, 2), "h:mm", "9:30", time(9, 30)),
        (date(2024, 1, 2), "d-mmm-yy", "5-Mar-24", datetime(2024, 3, 5)),
        (date(1931, 1, 2), "dd/mm/yy", "05/03/29", datetime(1929, 3, 5)),
        (date(2024, 1, 1), "mmm-yy", "Mar-25", datetime(2025, 3, 1)),
        (time(1, 2), "h:mm AM/PM", "9:30 PM", time(21, 30)),
        (501, "00000", "00544", 544),
        (True, "General", "FALSE", False),
        (2, "0", "1234567890123456789", "1234567890123456789"),
    ],
)
def test_an_answer_is_stored_like_the_typed_ones_if_it_shows_so(
    path, filled, typed, code, answer, stored
):
    book = book_of([["a", "b"], ["x", typed], ["y", None]])
    book.active["B2"].number_format = code
    book.save(path)
    write_filled(open_table(path), filled, [None, {"b": answer}])
    assert openpyxl.load_workbook(filled).active["B3"].value == stored
    assert cells(open_table(filled))[1] == ["y", answer]


def test_a_strict_workbook_is_read_and_filled(filled):
    table = open_table(INPUTS / "read/strict.xlsx")
    assert cells(table) == [["fig", "yes"], ["plum", "no"], ["lime", "yes"]]
    write_filled(table, filled, [None, {"output": "ripe"}, None], replace=["output"])
    assert cells(open_table(filled))[1] == ["plum", "ripe"]


def test_dates_are_read_as_text_and_in_the_1904_system(path):
    for options in ({"iso_dates": True}, {"epoch": MAC_EPOCH}):
        book = book_of([["a", "b"], ["x", date(2024, 3, 5)]])
        for name, value in options.items():
            setattr(book, name, value)
        book.save(path)
        assert cells(open_table(path)) == [["x", "2024-03-05"]]


def test_unusual_cells_are_read_as_shown_and_keep_their_bytes(filled):
    table = open_table(source := INPUTS / "write-back/cells.xlsx")
    assert cells(table)[2][4:8] == ["20240305", "John Smith", "東京", "a_x000D_b\rc"]
    write_filled(table, filled, [None, None, {"label": "geo"}])
    assert changed_parts(source, filled) == {SHEET}
    new_cell = b'<c r="B4" t="inlineStr"><is><t xml:space="preserve">geo</t></is></c>'
    assert parts_of(filled)[SHEET] == parts_of(source)[SHEET].replace(
        b'<c r="C4"', new_cell + b'<c r="C4"'
    )


def test_an_answer_that_looks_like_an_escape_is_read_back_as_written(path, filled):
    book_of([["a", "b"], [1, None]]).save(path)
    write_filled(open_table(path), filled, [{"b": " _x0041_\r<&> "}])
    assert cells(open_table(filled)) == [["1", " _x0041_\r<&> "]]


@pytest.mark.parametrize("stray", [b"B1048576", b"XFD1048576"])
def test_a_formatted_empty_cell_far_away_costs_nothing(path, filled, stray):
    path.write_bytes((INPUTS / "write-back/stray.xlsx").read_bytes())
    edit_xml(path, b"B1048576", stray)
    open_table(path)  # so that imports are not counted
    tracemalloc.start()
    try:
        table = open_table(path)
        answers = [{"confidence": 0.5} for _ in table.rows()]
        write_filled(table, filled, answers, added_columns=CONFIDENCE)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()
    assert cells(open_table(filled))[11:] == [["yak", "", "0.5"]]


def test_a_table_far_down_the_sheet_is_found(path):
    book = book_of([])
    for place, text in {"A500": "a", "B500": "b", "A501": "1", "B501": "2"}.items():
        book.active[place] = text
    book.save(path)
    assert [(row.place, row["b"]) for row in open_table(path).rows()] == [("row 501", "2")]


def test_the_cells_of_an_array_formula_are_not_free(path):
    book_of([["a", "b"], [1, ArrayFormula("B2:B3", "=T(A2:A3)")], [2], [3]]).save(path)
    assert [row.is_empty("b") for row in open_table(path).rows()] == [False, False, True]


def test_a_filter_takes_in_the_added_column_and_other_parts_are_copied(filled):
    table = open_table(source := INPUTS / "write-back/other-parts.xlsx")
    answers = [None, None, {"output": "three", "confidence": 0.5}]
    write_filled(table, filled, answers, added_columns=CONFIDENCE)
    assert changed_parts(source, filled) == {SHEET, "xl/workbook.xml"}
    assert parts_of(filled)["xl/workbook.xml"] == parts_of(source)["xl/workbook.xml"].replace(
        b"$C$4", b"$D$4"
    )
    sheet = openpyxl.load_workbook(filled, read_only=True).active
    assert list(sheet.values)[3] == ("c", "three", 3, 0.5)
    assert b'<autoFilter ref="A1:D4" />' in parts_of(filled)[SHEET]


@pytest.fixture
def with_excel_table(path):
    def saved(**others):
        book = book_of([["A title"], [], ["a", "b"], ["x", "one"], ["y"], ["z"]])
        book.active.add_table(Table(displayName="Rows", ref="A3:B6"))
        for place, text in others.items():
            book.active[place] = text
        book.save(path)
        return open_table(path, expected=["a", "b"])

    return saved


def test_an_excel_table_takes_in_added_columns_before_a_note_beside_it(with_excel_table, filled):
    answers = [None, {"b": "two", "c & d": 0.5, "e": "f"}, None]
    added = {"c & d": float, "e": str}
    assert write_filled(with_excel_table(F4="note"), filled, answers, added_columns=added) == []
    sheet = openpyxl.load_workbook(filled).active
    table = sheet.tables["Rows"]
    assert (table.ref, table.autoFilter.ref) == ("A3:D6", "A3:D6")
    assert table.column_names == [cell.value for cell in sheet[3][:4]] == ["a", "b", "c & d", "e"]
    assert [column.id for column in table.tableColumns] == [1, 2, 3, 4]
    assert [cell.value for cell in sheet[5]] == ["y", "two", 0.5, "f", None, None]


def test_a_note_that_touches_an_excel_table_is_kept_and_the_user_is_told(with_excel_table, filled):
    answers = [None, {"b": "two", "confidence": 0.5}, None]
    [note] = write_filled(with_excel_table(C5="mine"), filled, answers, added_columns=CONFIDENCE)
    assert "outside the sheet's Excel table" in note
    sheet = openpyxl.load_workbook(filled).active
    assert ([cell.value for cell in sheet[5]], sheet.tables["Rows"].ref) == (
        ["y", "two", "mine", 0.5],
        "A3:B6",
    )


@pytest.mark.parametrize("settings", [b"", b'<calcPr calcId="1" fullCalcOnLoad="0"/>'])
def test_formulas_on_any_sheet_are_calculated_on_opening(path, filled, settings):
    book = book_of([["a", "b"], [1, None]])
    book.create_sheet("Sums")["A1"] = "=COUNTA(Sheet!B:B)"
    book.save(path)
    edit_xml(path, b'<calcPr calcId="124519" fullCalcOnLoad="1" />', settings, "xl/workbook.xml")
    write_filled(open_table(path), filled, [{"b": "one"}])
    assert b'fullCalcOnLoad="1"/></workbook>' in parts_of(filled)["xl/workbook.xml"]


@pytest.mark.parametrize(
    ("formula", "depends"),
    [
        *((each, True) for each in ("COUNTA('My rows'!B:B)", "SUM('My rows'!$A$2:$C$3)", "D1+1")),
        *((each, True) for each in ("COUNTA(Rows[b])", "ROWS(Rows)", "COUNTA(Labels)")),
        *((each, True) for each in ('INDIRECT("x")', "SUM('My rows'!3:3)", "'My rows:Sums'!B3")),
        *((each, False) for each in ("SUM('My rows'!A:A)", "B3", "\"'My rows'!B3\"", "[1]S!B3")),
        *((each, False) for each in ("Rows[[#This Row],[a]]", "Rate*2", "LET(_xlpm.x,1,_xlpm.x)")),
    ],
)
def test_only_formulas_that_depend_on_filled_cells_lose_their_results(
    path, filled, formula, depends
):
    book = book_of([["a", "b"], [1, "one"], [2, None]])
    book.active.title = "My rows"
    book.active.add_table(Table(displayName="Rows", ref="A1:B3"))
    book.defined_names.add(DefinedName("Labels", attr_text="'My rows'!$B$2:$B$3"))
    book.defined_names.add(DefinedName("Rate", attr_text="'My rows'!$A$2"))
    book.create_sheet("Sums").append([f"={formula}", None, None, "=LEN('My rows'!B3)"])
    book.save(path)
    edit_xml(path, b"<v />", b"<v>7</v>", "xl/worksheets/sheet2.xml")
    write_filled(open_table(path, sheet="1"), filled, [None, {"b": "two"}])
    sums = openpyxl.load_workbook(filled, data_only=True)["Sums"]
    assert (sums["A1"].value, sums["D1"].value) == (None if depends else 7, None)
    assert openpyxl.load_workbook(filled)["Sums"]["A1"].value == f"={formula}"


def test_every_cell_of_a_shared_formula_loses_its_outdated_result(path, filled):
    book_of([["a", "b", "c", "d"], [1, "one", "=B2", "=A2"], [2, None, "=B3", "=A3"]]).save(path)
    edit_xml(path, b"<v />", b"<v>7</v>")
    edit_xml(path, b"<f>B2</f>", b'<f t="shared" ref="C2:C3" si="0">B2</f>')
    edit_xml(path, b"<f>B3</f>", b'<f t="shared" si="0"/>')
    write_filled(open_table(path), filled, [None, {"b": "two"}])
    assert cells(open_table(filled)) == [["1", "one", "", "7"], ["2", "two", "", "7"]]


def test_an_earlier_guess_is_replaced_or_cleared_and_keeps_its_style(path, filled):
    book = book_of([["a", "b", "confidence"], [1, "old", 0.1], [2, "old", 0.2], [3, "=A4", 0.3]])
    book.active["B3"].font = Font(bold=True)
    book.save(path)
    answers = [{"b": "new", "confidence": 0.9}, {"b": None, "confidence": None}, {"b": "new"}]
    [note] = write_filled(
        open_table(path), filled, answers, added_columns=CONFIDENCE, replace=["b"]
    )
    sheet = openpyxl.load_workbook(filled).active
    assert list(sheet.values)[1:] == [(1, "new", 0.9), (2, None, None), (3, "=A4", 0.3)]
    assert sheet["B3"].font.bold
    assert "row 4" in note


@pytest.mark.parametrize(
    ("number", "value", "text"), [(58, 45356, "2024-03-05"), (55, 0.5, "12:00:00")]
)
def test_a_format_that_depends_on_the_locale_is_not_guessed(path, number, value, text):
    book = book_of([["名称", "日期"], ["甲", value]])
    book.active["B2"].number_format = "General"
    book.active["B2"]._style.numFmtId = number
    book.save(path)
    assert cells(open_table(path)) == [["甲", text]]
