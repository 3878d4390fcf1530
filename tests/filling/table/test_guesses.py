"""A guess is redone and never learned from. Any other cell is kept."""

import random
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import styleicl
from styleicl.filling.table.columns import output_column
from styleicl.tables import open_table
from tests.filling.stand_ins import save
from tests.tables.workbooks import book_of

RELEASED = Path(__file__).parents[2] / "release" / "tables"
HEADER = ("a", "b", "b_confidence", "b_styleicl_guess")


def origins(path, name):
    column = output_column(open_table(path), name)
    return [column.guesses.origin(row) for row in column.table.rows()]


@pytest.mark.parametrize(
    ("pairs", "found"),
    [
        ([("3.50", "3.5"), ("1200.00", "1,200"), ("2.25", "2.25")], "guess guess guess"),
        ([("3.5", "3,50"), ("1200.25", "1.200,25"), ("7", "7")], "guess guess guess"),
        ([("02903", "2903"), ("+15035550186", "15035550186")], "guess guess"),
        ([("0.125", "12.5%"), ("-4", "($4.00)")], "guess guess"),
        ([("7.0", "007"), ("1.2345678901234568e+17", "123456789012345678")], "guess guess"),
        ([("True", "TRUE"), ("False", "FALSE"), ("=1", "'=1")], "guess guess guess"),
        ([("1962-03-25", "25/03/62"), ("2024-03-05", "05/03/24")], "guess guess"),
        ([("2024-03-25", "25-Mar-24"), ("2024-03-05", "March 5, 2024")], "guess guess"),
        ([("5.00", "5"), ("8.50", "8.50")], "correction guess"),
        ([("2903", "02903"), ("501", "00501"), ("Graz", "graz")], "correction " * 3),
        ([("05/03/2024", "03/05/2024"), ("25/03/2024", "25/03/2024")], "correction guess"),
        (
            [("9.6", "9.64"), ("1,234", "1.234"), ("2062-01-05", "1962-01-05")],
            "correction doubtful correction",
        ),
        ([("05/03/2024", "03/05/2024"), ("06/01/2024", "01/06/2024")], "doubtful doubtful"),
        ([("9.64", "9.6"), ("3.27", "3.3")], "doubtful doubtful"),
        ([("2024-03-25", "25-Mar"), ("2023-04-05", "Apr-23")], "doubtful doubtful"),
    ],
)
def test_a_spreadsheets_respelling_is_told_from_a_correction(tmp_path, pairs, found):
    rows = [("x", cell, "0,9", guess) for guess, cell in pairs]
    assert origins(save(tmp_path / "t.csv", [HEADER, *rows]), "b") == found.split()


def test_the_confidence_may_be_reformatted_deleted_or_written_over(tmp_path):
    rows = [("x", "y", confidence, "y") for confidence in ("93%", "1", "0,9", "", "ask Anna")]
    found = origins(save(tmp_path / "t.csv", [HEADER, *rows]), "b")
    assert found == ["guess", "guess", "guess", "typed", "doubtful"]


def test_a_users_own_guesses_and_confidences_are_not_ours(by_rule):
    rows = "".join(f"{n} {n}x,{n}x,{n}x,0.9\n" for n in ("a", "bb", "ccc"))
    result, cells = by_rule(f"t,b,b_guess,b_confidence\n{rows}d dx,,,\n", input_column="t")
    assert (result.check.asked, cells["b"][-1]) == (3, "dx")
    assert cells["b_confidence"] == ["0.9", "0.9", "0.9", ""]


def test_typed_answers_beside_the_users_own_confidences_are_kept_in_every_run(by_rule):
    for source in ("own-confidence-column.csv", None):
        _, cells = by_rule(source or by_rule.copy)
        assert cells["region"][4:] == [
            "IRELAND (checked by hand)",
            "VIRGINIA (checked by hand)",
            "east",
        ]
        assert cells["region_confidence"][4:] == ["0.9", "1", ""]


def test_the_record_is_hidden_in_a_workbook_and_confidences_have_two_decimals(by_rule, tmp_path):
    book = book_of([["a", "b"], ["x 1", 1], ["yy 22", 22], ["z 333", 333], ["w 4"]])
    book.active.column_dimensions.group("A", "H")
    book.active.column_dimensions["A"].width = 30
    book.save(tmp_path / "in.xlsx")
    by_rule(tmp_path / "in.xlsx")
    sheet = openpyxl.load_workbook(by_rule.copy).active
    spans = [
        (each.min, each.max, each.width, each.hidden) for each in sheet.column_dimensions.values()
    ]
    assert spans == [(1, 3, 30, False), (4, 4, 12, True), (5, 8, 30, False)]
    _, answer, confidence, record = (cell.value for cell in sheet[5])
    assert (answer, record) == (4, "4") and 0.5 < confidence == round(confidence, 2)


def test_guesses_are_known_in_a_table_without_headings(by_rule):
    for source in ("a 1,1\nbb 22,22\nc 333,333\nd 4,\n", None):
        result, _ = by_rule(source or by_rule.copy, header=False)
        assert (result.check.asked, result.filled) == (3, 1)
        assert by_rule.copy.read_text().count(",") == 4 * 3


def test_nothing_has_one_spelling_which_a_second_run_understands(by_rule):
    for source in ("blank-typed.csv", None):
        result, cells = by_rule(source or by_rule.copy)
        assert cells["code"][3:] == ["(blank)", "(blank)", "(blank)", "GH-78", "(blank)"]
        assert (result.check.asked, result.filled) == (6, 2)


def test_guesses_of_version_0_1_are_kept_and_are_no_examples(by_rule, tmp_path, caplog):
    with pytest.raises(styleicl.InputError, match="nothing to fill"):
        by_rule(RELEASED / "18db3ec.csv")
    assert "To have it redone, clear it" in caplog.text
    source = tmp_path / "old.csv"
    source.write_text(
        (RELEASED / "18db3ec.csv").read_text().replace("ant,ant", "ant,ANT") + "ant,,\n"
    )
    for _ in range(2):
        result, cells = by_rule(source)
        assert (result.check.asked, result.filled) == (4, 1) and "Keeping 20 cells" in caplog.text
        assert cells["answer"][4:6] == ["eel", "ANT"] and cells["answer"][-1] == "ant"
        source = by_rule.copy


def test_guesses_with_checksums_are_known_and_get_a_record(by_rule, tmp_path):
    source = tmp_path / "old.csv"
    source.write_text((RELEASED / "ce75e68.csv").read_text().replace(",Bohr,", ",BOHR,"))
    assert origins(source, "surname")[3:] == ["typed", "guess", "correction", "guess"]
    _, cells = by_rule(source)
    assert list(cells) == ["name", "surname", "surname_confidence", "surname_styleicl_guess"]
    assert (cells["surname"][5], cells["surname_confidence"][5]) == ("BOHR", "")


def test_dates_with_checksums_are_known_in_another_format(tmp_path):
    assert origins(RELEASED / "ce75e68.xlsx", "day")[3:] == ["typed", *["guess"] * 3]
    book = openpyxl.load_workbook(RELEASED / "ce75e68.xlsx")
    for cell in book.active["B"]:
        cell.number_format = "d-mmm"
    book.active["B7"] = date(2023, 9, 6)
    book.save(tmp_path / "t.xlsx")
    assert origins(tmp_path / "t.xlsx", "day")[4:] == ["guess", "correction", "guess"]


@pytest.mark.parametrize(
    ("name", "column", "found"),
    [
        ("confidence-shown-two-decimals.xlsx", "surname", "correction guess guess guess empty"),
        ("confidence-shown-percent.xlsx", "surname", "correction guess guess guess empty"),
        ("correction-drops-zeros.csv", "rounded", "typed correction guess"),
        ("dates-after-libreoffice.csv", "us", "typed guess guess guess empty"),
    ],
)
def test_checksums_are_understood_after_a_spreadsheet(by_rule, name, column, found):
    source = RELEASED.parents[1] / "inputs" / "faults" / name
    before = origins(source, column)
    assert before[-len(found.split()) :] == found.split()
    _, cells = by_rule(name)
    for origin, row, cell in zip(before, open_table(source).rows(), cells[column], strict=True):
        assert origin in ("guess", "empty") or cell == row[column]


def test_a_users_own_probabilities_are_no_checksums(tmp_path):
    for seed in range(20):
        draw = random.Random(seed)
        rows = [("x", f"{draw.random():.2f}", f"{draw.random():.6f}") for _ in range(50)]
        path = save(tmp_path / "t.csv", [HEADER[:3], ("x", "1", ""), *rows])
        assert set(origins(path, "b")) == {"typed"}


def _day(draw):
    return date(2019, 1, 1) + timedelta(draw.randrange(2000))


# A random answer, the input that has it, and formats that a user may give its column.
KINDS = [
    (lambda draw: draw.randrange(100, 400_000) / 100, "paid {:.2f} in all", ["#,##0.00", "0.000"]),
    (_day, "due on {:%d %B %Y}", ["dd/mm/yy", "m/d/yyyy", "d-mmm-yy"]),
    (lambda draw: "".join(draw.choices("abcdef", k=6)), "user {} here", ["@"]),
]
TYPED, GUESSED = 5, 9


def first_fill(seed, folder):
    """A filled table of each kind, and corrections to make in it, by row."""
    draw = random.Random(seed)
    answer, frame, formats = KINDS[seed % len(KINDS)]
    answers = [answer(draw) for _ in range(TYPED + GUESSED)]
    rows = [(frame.format(each), each if at < TYPED else None) for at, each in enumerate(answers)]
    source = folder / f"{seed}.{draw.choice(['csv', 'xlsx'])}"
    if source.suffix == ".csv":
        save(source, [HEADER[:2], *rows])
    else:
        book_of([HEADER[:2], *rows]).save(source)
    copy = source.with_stem(f"{seed}-filled")
    assert styleicl.fill(source, copy, predictor="rule").filled == GUESSED
    corrections = {
        at: answer(draw) for at in draw.sample(range(TYPED, len(rows)), draw.randint(0, 2))
    }
    return copy, corrections, draw.choice(formats)


def assert_second_fill(path, corrections):
    expected = ["typed"] * TYPED + ["guess"] * GUESSED
    for at in corrections:
        expected[at] = "correction"
    assert origins(path, "b") == expected
    copy = path.with_stem(f"{path.stem}-again")
    result = styleicl.fill(path, copy, predictor="rule")
    assert result.check.asked == TYPED + len(corrections)
    assert result.filled + result.left_empty == GUESSED - len(corrections)
    before, after = ([row["b"] for row in open_table(each).rows()] for each in (path, copy))
    assert all(before[at] == after[at] for at in (*range(TYPED), *corrections))


@pytest.mark.parametrize("seed", range(12))
def test_corrections_survive_pandas_and_no_guess_is_learned_from(tmp_path, seed):
    copy, corrections, _ = first_fill(seed, tmp_path)
    frame = pd.read_csv(copy) if copy.suffix == ".csv" else pd.read_excel(copy)
    if KINDS[seed % len(KINDS)][0] is _day:
        frame["b"] = pd.to_datetime(frame["b"]).dt.date
    for at, value in corrections.items():
        frame.loc[at, "b"] = value
    frame["b_confidence"] = frame["b_confidence"].round(1)
    path = tmp_path / f"saved.{['csv', 'csv', 'xlsx', 'parquet'][seed % 4]}"
    if path.suffix == ".csv":
        if KINDS[seed % len(KINDS)][0] is _day:
            frame["b"] = [f"{day:%d.%m.%Y}" for day in frame["b"]]
        frame.to_csv(path, index=False, sep=";", decimal=",.,"[seed % 2], float_format="%.3f")
    else:
        frame.to_excel(path, index=False) if path.suffix == ".xlsx" else frame.to_parquet(path)
    assert_second_fill(path, corrections)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_corrections_survive_libreoffice_and_no_guess_is_learned_from(tmp_path):
    def converted(paths, kind):
        folder = paths[0].parent / kind[:3]
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder]
        subprocess.run([*command, *paths], check=True, capture_output=True, timeout=300)
        return [next(folder.glob(f"{path.stem}.*")) for path in paths]

    cases = [first_fill(seed, tmp_path) for seed in range(100, 109)]
    opened = converted([copy for copy, _, _ in cases], "xlsx")
    for path, (_, corrections, code) in zip(opened, cases, strict=True):
        book = openpyxl.load_workbook(path)
        for at, value in corrections.items():
            book.active.cell(at + 2, 2, value)
        for _, answer, confidence, _ in book.active.iter_rows(min_row=2):
            answer.number_format, confidence.number_format = code, "0%"
        book.save(path)
    as_shown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true"
    for kind in ("xlsx", as_shown):
        for path, (_, corrections, _) in zip(converted(opened, kind), cases, strict=True):
            assert_second_fill(path, corrections)
