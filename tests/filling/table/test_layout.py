"""Which rows and columns of a table are data, and what may become of the files."""

import os
import stat
import tracemalloc
import zipfile

import pandas as pd
import pytest
from openpyxl.utils import get_column_letter

import styleicl
from styleicl import InputError
from styleicl.filling.cascade import Cascade
from styleicl.tables import open_table
from tests.filling.stand_ins import FRAMED
from tests.tables.workbooks import SHEET, book_of, edit_xml, parts_of

SALES = """name,sales,code
nora quill,100,NOR
tomas hedley,117,TOM
ines marlow,134,INE
owen parrish,49,
"""
NAMES = "name,code\nnora quill,NOR\ntomas hedley,TOM\nines marlow,INE\nowen parrish,\n"


def test_an_excel_tables_totals_row_is_left_alone(by_rule):
    result, cells = by_rule("totals-row.xlsx")
    assert cells["code"][-2:] == ["EDW", ""] and (result.filled, result.left_empty) == (4, 0)


@pytest.mark.parametrize(
    ("table", "below"),
    [
        *((SALES, row) for row in ("Total,400,", "Total sales,400,", ",400,", "Average,100,")),
        *(
            (SALES, row)
            for row in ("合計,400,", "Grand total,7,4", "Total,400,\nSee also page 2,,")
        ),
        *((SALES, row) for row in (",,\nPrices exclude tax,,", "Source:,our own books,")),
        *((NAMES, row) for row in ("* as of March,", "Source: HR export,\nNote: unchecked,")),
        (NAMES, ",\nThese names are from the staff list,"),
    ],
)
def test_totals_and_notes_under_the_data_are_left_alone_in_every_run(by_rule, table, below):
    for source in (f"{table}{below}\n", None):
        result, cells = by_rule(source or by_rule.copy)
        assert (result.filled, result.left_empty, result.check.asked) == (1, 0, 3)
        assert cells["code"][3] == "OWE" and not any(cells["code_confidence"][4:])


@pytest.mark.parametrize(
    ("table", "below"),
    [
        *(
            (SALES, row)
            for row in ("Total,31,", "total recall,31,", "maud ferris,,", ",,\nmaud f,3,")
        ),
        *((NAMES, row) for row in ("Total,", ",\nmaud ferris,", "maud de la ferris junior,")),
    ],
)
def test_a_last_row_that_only_looks_unusual_is_data(by_rule, table, below):
    for source in (f"{table}{below}\n", None):
        result, _ = by_rule(source or by_rule.copy, input_column="name", output_column="code")
        assert result.filled + result.left_empty == 2


def test_a_row_of_units_under_the_header_is_left_alone(by_rule):
    result, cells = by_rule(SALES.replace("code\n", "code\n,EUR,\n"))
    assert (result.filled, result.left_empty, cells["code"][0]) == (1, 0, "")


def test_the_rule_runs_once_on_each_row(by_rule, monkeypatch):
    def counted(self, text):
        texts.append(text)
        return without_model(self, text)

    texts, without_model = [], Cascade.without_model
    monkeypatch.setattr(Cascade, "without_model", counted)
    _, cells = by_rule(NAMES + "".join(f"maud {n},\n" for n in range(600)))
    assert len(texts) == 601 and cells["code"][4:] == ["MAU"] * 600


def test_a_subtotal_amid_the_rows_is_left_alone(by_rule, tmp_path):
    rows = [line.split(",") for line in SALES.splitlines()]
    book_of([*rows[:4], ["so far", "=SUM(B2:B4)"], *rows[4:] * 20]).save(tmp_path / "in.xlsx")
    assert by_rule(tmp_path / "in.xlsx")[1]["code"][3:5] == ["", "OWE"]


def test_two_rows_of_headings_are_no_data(by_rule):
    result, cells = by_rule("two-row-header.xlsx", output_column="Login")
    assert (result.check.asked, cells["Login"][4]) == (4, "gsolberg")


@pytest.mark.parametrize("index", [None, "number"])
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_levels_of_labels_as_pandas_writes_them(by_rule, tmp_path, suffix, index):
    labels = [("Customer", "Name"), ("Customer", "Town"), ("Account", "Name")]
    rows = [line.split(",") for line in SALES.splitlines()[1:]]
    frame = pd.DataFrame(rows, columns=pd.MultiIndex.from_tuples(labels)).rename_axis(index)
    source = tmp_path / f"in.{suffix}"
    (frame.to_csv if suffix == "csv" else frame.to_excel)(source)
    for _ in range(2):
        result, cells = by_rule(source)
        assert (result.check.asked, result.filled, result.left_empty) == (3, 1, 0)
        assert cells["Account Name"][-1] == "OWE"
        source = by_rule.copy
    read = pd.read_csv if suffix == "csv" else pd.read_excel
    assert read(source, header=[0, 1], index_col=0)["Account", "Name"].tolist()[-1] == "OWE"


def test_a_workbook_whose_parts_are_elsewhere_is_filled(by_rule):
    assert by_rule("root-workbook.xlsx")[1]["code"][-1] == "OWE"


def test_only_a_counter_of_rows_is_no_input(by_rule, caplog):
    caplog.set_level("INFO", "styleicl")
    assert by_rule("input-called-id.csv")[1]["prefix"][5:] == ["IT", "FI"]
    assert "from 'id', 'team'" in caplog.text
    by_rule("id,text,code\n3,a 7,a\n1,bb 8,bb\n2,c 9,c\n4,d 1,\n")
    assert "Filling 'code' from 'text'." in caplog.text
    _, cells = by_rule("id,team,code\n11,red,red-11\n12,blue,blue-12\n13,red,red-13\n14,blue,\n")
    assert cells["code"][-1] == "blue-14"


@pytest.mark.parametrize(
    ("name", "words"),
    [("wide-merged-range.xlsx", "merged"), ("repeated-long-cell.parquet", "3,601 MB")],
)
def test_a_small_file_that_would_take_gigabytes_is_refused(by_rule, name, words):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=words):
            by_rule(name)
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("part", [SHEET, "xl/sharedStrings.xml", "xl/styles.xml"])
def test_a_workbook_with_one_huge_cell_is_refused(tmp_path, part):
    book_of([["a", "b"], ["x", "y"]]).save(path := tmp_path / "in.xlsx")
    parts = parts_of(path)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in (parts | {part: b"<t>" + b"x" * 40_000_000}).items():
            archive.writestr(name, content)
    with pytest.raises(InputError, match="over the limit of 32 MB"):
        open_table(path)


def test_a_workbook_that_repeats_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("styleicl.tables.workbook.package.FREE_UNPACKED_BYTES", 1000)
    book_of([["a", "b"], *[["x" * 30_000 + str(n), "y"] for n in range(200)]]).save(
        tmp_path / "a.xlsx"
    )
    with pytest.raises(InputError, match="for a file of its size"):
        open_table(tmp_path / "a.xlsx")
    book_of([["a", "b"], *[["x", "y"]] * 2000]).save(path := tmp_path / "b.xlsx")
    letters = map(get_column_letter, range(3, 2003))
    merges = "".join(f'<mergeCell ref="{each}1:{each}2001"/>' for each in letters)
    edit_xml(path, b"</sheetData>", f"</sheetData><mergeCells>{merges}</mergeCells>".encode())
    with pytest.raises(InputError, match="Unmerge"):
        open_table(path)


def test_the_examples_are_never_overwritten(tmp_path):
    (tmp_path / "new.csv").write_text("name\nmaud ferris\n")
    (examples := tmp_path / "old.csv").write_text(NAMES)
    with pytest.raises(InputError, match="never overwritten"):
        styleicl.fill(tmp_path / "new.csv", examples, examples=examples, overwrite=True)
    assert examples.read_text() == NAMES


@pytest.mark.skipif(os.name != "posix", reason="modes are those of POSIX")
@pytest.mark.parametrize(
    ("source", "replaced", "copy"),
    [(0o600, 0o644, 0o600), (0o644, 0o640, 0o640), (0o400, 0o644, 0o600)],
)
def test_no_file_is_open_to_more_people_than_the_input(
    model, fill, tmp_path, source, replaced, copy
):
    def modes(*_):
        seen.update(stat.S_IMODE(path.stat().st_mode) for path in tmp_path.glob(".*"))

    seen = set()
    fill([*FRAMED, ("yak", "")])
    (tmp_path / "in.csv").chmod(source)
    (tmp_path / "out.csv").chmod(replaced)
    options = {"predictor": "rule", "overwrite": True, "progress": modes}
    styleicl.fill(tmp_path / "in.csv", tmp_path / "out.csv", **options)
    assert stat.S_IMODE((tmp_path / "out.csv").stat().st_mode) == copy
    assert seen == {0o600, copy}
