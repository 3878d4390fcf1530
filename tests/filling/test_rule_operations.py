"""Units, numerals, facts and the other conversions, each learned from three examples."""

import os
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import styleicl
from benchmarks.fill_tables import CONVERSIONS, sheet_of, transformations
from styleicl.filling.rules import learn_rule
from styleicl.filling.rules.running import Runner
from tests.filling.test_rules import learned

# No operation does these, or three examples do not settle them.
BEYOND = {"capital", "element", "card-brand", "isbn-13", "phone-letters", "days-in-month"}
BEYOND |= {"feet-to-cm", "hours-decimal", "roman-in-title", "from-words", "registered-domain"}
SHEETS = [sheet_of(task, 3) for task in transformations(CONVERSIONS) if task.name not in BEYOND]
ODD = "0 00 7 -3 99999999999999999999 1e99 ² ½ ٣ İ é XIV one # % / . , : ( ) ° ' \" \\ { & 日 😀"


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_conversion_is_learned_and_no_cell_breaks_it(sheet):
    rule = learn_rule(sheet.typed, sheet.columns, [cells for cells, _ in sheet.asked])
    rule = pickle.loads(pickle.dumps(rule))
    assert [rule.apply(cells)[:1] for cells, _ in sheet.asked] == [[o] for _, o in sheet.asked]
    assert any(f"[{column}]" in rule.describe() for column in sheet.columns)
    draw = random.Random(0)
    for _ in range(100):
        cells = ["".join(draw.choices(ODD.split(), k=draw.randrange(4))) for _ in sheet.columns]
        assert all(answer.encode() for answer in rule.apply(cells))


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("Germany → DEU ¦ Japan → JPN ¦ Brazil → BRA", "Atlantis"),
        ("Texas → TX ¦ Ohio → OH ¦ Nevada → NV", "Ontario"),
        ("XIV → 14 ¦ XLII → 42 ¦ MCM → 1900", "IIII"),
        ("forty two → 42 ¦ nine → 9 ¦ six hundred → 600", "two forty"),
        ("1011 → 11 ¦ 110010 → 50 ¦ 11111111 → 255", "1021"),
        ("255,136,0 → #FF8800 ¦ 30,144,255 → #1E90FF ¦ 47,79,79 → #2F4F4F", "300,0,0"),
    ],
)
def test_what_is_not_in_a_closed_list_has_no_answer(typed, cell):
    assert learned(typed).apply((cell,)) == []


def test_a_library_is_loaded_only_when_the_examples_suggest_it():
    code = """
import sys
from styleicl.filling.rules import learn_rule
assert learn_rule([(("a_12",), "12/a"), (("bc_7",), "7/bc")], ["code"])
assert learn_rule([(("$1,200.5",), "1200.50"), (("$7.25",), "7.25")], ["amount"])
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    heavy = {"torch", "transformers", "pandas", "scipy", "numpy", "pint", "pycountry"}
    assert not {*heavy, "nameparser", "num2words", "publicsuffixlist"} & set(done.stdout.split())


def test_running_by_form_gives_the_rules_own_answers():
    draw = random.Random(0)
    kinds = ("0123456789", "abdeijmnorstw", "ABDEIJMNORSUW")

    def like(cell):
        return "".join(
            draw.choice(next((k for k in kinds if c in k and draw.random() < 0.3), c)) for c in cell
        )

    for task in list(transformations())[::8]:
        sheet = sheet_of(task, 5)
        if rule := learn_rule(sheet.typed, sheet.columns, [cells for cells, _ in sheet.asked]):
            runner = Runner(rule)
            for cells, _ in sheet.typed + sheet.asked:
                for row in [cells, *(tuple(map(like, cells)) for _ in range(8))]:
                    assert runner.answer(row) == rule.answer(row)


def test_the_manuals_new_operation_is_learned_from_its_one_file(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "contributing.md").read_text("utf-8")
    source = manual.partition("## Adding an operation")[2].split("```")[1].removeprefix("python")
    package = tmp_path / "styleicl"
    weights = shutil.ignore_patterns("*.safetensors", "static")
    shutil.copytree(Path(styleicl.__file__).parent, package, ignore=weights)
    (package / "filling" / "rules" / "ops" / "barcodes.py").write_text(source)
    code = """
from styleicl.filling.rules import learn_rule
typed = ["4006381333931", "9780306406157", "5901234123457"]
rule = learn_rule([((code[:-1],), code) for code in typed], ["code"])
print(rule.describe(), *rule.apply(["871125300120"]))
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert done.stdout.decode().strip() == "Write [code] with its check digit. 8711253001202"
