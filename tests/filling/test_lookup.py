"""`--lookup`: the key, its cleaning and the column are learned, and nothing is made up."""

import csv
import json
from pathlib import Path

import pandas as pd
import pytest

import styleicl
from styleicl import Filler, InputError
from tests.filling.stand_ins import save

INPUTS = Path(__file__).parents[1] / "inputs" / "reuse"
SUPPLIERS = pd.DataFrame(
    [
        ("S-001", "Acme Corporation", "acme.com", "Portland", "OR", "Ada", "Byron", "30"),
        ("S-002", "Globex Industries", "globex.io", "Portland", "ME", "Alan", "Turing", "45"),
        ("S-003", "Initech Systems", "initech.net", "Austin", "TX", "Grace", "Hopper", "14"),
        ("S-004", "Müller Werkzeuge", "mueller.de", "Salem", "OR", "Emmy", "Noether", "60"),
        ("S-005", "Umbrella Pharma", "umbrella.org", "Salem", "MA", "Kurt", "Gödel", "90"),
        ("S-006", "Stark Logistics", "stark.co", "Dallas", "TX", "Mary", "Somerville", "7"),
    ],
    columns=["code", "name", "domain", "city", "state", "first", "last", "days"],
)


def answers(examples, inputs, reference=SUPPLIERS):
    return [found.output for found in Filler(examples, lookup=reference).predict(inputs)]


def test_untidy_keys_are_found_and_absent_ones_stay_empty_with_no_model(cli, tmp_path, model):
    reference, out = INPUTS / "lookup.reference.csv", tmp_path / "out.csv"
    run = cli("fill", INPUTS / "lookup.csv", "--lookup", reference, "--output", out)
    wanted = list(csv.reader((INPUTS / "lookup.answers.csv").read_text().splitlines()))
    assert [row[:2] for row in csv.reader(out.read_text().splitlines())] == wanted
    assert "Find [cost_centre] in [cost_centre] of lookup.reference.csv" in run.err
    assert "not in the reference table" in run.err and not model.prompts


@pytest.mark.parametrize(
    ("examples", "asked"),
    [
        ({"S-001": "30"}, {"s 003": "14", "S-007": None, "003": None, "T-003": None}),
        ({"1": "30", "S2": "45"}, {"3": "14", "s-04": "60", "T-003": None, "33": None}),
        ({"ACME CORPORATION": "S-001"}, {"Muller  Werkzeuge": "S-004", "Stark Metals": None}),
        (
            {"paid S-001 today": "Acme Corporation", "re: s003, late": "Initech Systems"},
            {"S-006 again": "Stark Logistics", "S-001 or S-002": None, "S-0061": None},
        ),
        (
            {"Acme Corp.": "S-001", "Globex Ind": "S-002", "Initech": "S-003"},
            {"Umbrella": "S-005", "Wayne Corporation": None},
        ),
        ({"Ada Byron": "S-001", "Alan Turing": "S-002"}, {"Kurt Godel": "S-005", "Ada": None}),
        (
            {("Austin", "TX"): "S-003", ("Dallas", "TX"): "S-006"},
            {("Portland", "ME"): "S-002", ("Salem", "OR"): "S-004", ("Salem", "TX"): None},
        ),
        ({"Austin": "S-003", "Dallas": "S-006"}, {"Portland": None}),
        ({"S-001": "Byron, Ada", "S-002": "Turing, Alan"}, {"S-004": "Noether, Emmy", "S-9": None}),
        ({"S-001": "30", "S-002": "45", "S-099": "5", "S-098": ""}, {"S-003": "14", "S-099": "5"}),
    ],
)
def test_what_is_learned(examples, asked):
    assert answers(examples, list(asked)) == list(asked.values())


def test_a_rule_can_make_the_key():
    zones = pd.DataFrame({"area": ["100", "205", "331", "480"], "zone": list("ABCD")})
    examples = {"10027": "A", "20599": "B", "48011": "D"}
    assert answers(examples, ["33150", "99331"], zones) == ["C", None]


def test_a_near_match_is_less_sure_and_a_near_code_is_no_match():
    filler = Filler({"Acme Corporation": "30", "Initech Systems": "14"}, lookup=SUPPLIERS)
    exact, near, turned = filler.predict(["Stark Logistics", "Stark Logistcs", "Logistics, Stark"])
    assert exact.output == near.output == turned.output == "7"
    assert max(near.confidence, turned.confidence) < 0.7 and exact.confidence > 0.9
    others = pd.DataFrame(
        {"key": ["Main Hall B", "C", "15", "Australia", "A+"], "n": list("vwxyz")}
    )
    asked = ["Main Hall D", "C#", "1.5", "Austria", "A-"]
    assert answers({"C": "w"}, asked, others) == [None] * 5


def test_two_columns_that_fit_the_examples_leave_rows_in_doubt():
    table = pd.DataFrame(
        {"id": list("abc"), "bill": ["FR", "DE", "IT"], "ship": ["FR", "DE", "ES"]}
    )
    filler = Filler({"a": "FR"}, lookup=table)
    same, differing = filler.predict(["b", "c"])
    assert differing.confidence <= 0.5 and same.confidence > 0.9


def test_an_id_that_also_counts_the_rows_can_be_the_key():
    frame = pd.DataFrame({"id": [1, 2, 3], "note": ["x", "y", "z"], "city": ["Oslo", "Rome", None]})
    reference = pd.DataFrame({"customer_id": [3, 2, 1], "city": ["Bern", "Rome", "Oslo"]})
    assert styleicl.fill(frame, lookup=reference).table["city"][2] == "Bern"


def test_a_reference_that_does_not_explain_the_examples_is_refused():
    with pytest.raises(InputError, match="cannot be looked up in the DataFrame"):
        Filler({"S-001": "red", "S-002": "green", "S-003": "blue"}, lookup=SUPPLIERS)


def test_a_saved_lookup_holds_its_columns_alone_and_takes_a_newer_table(tmp_path):
    frame = pd.DataFrame({"code": ["S-001", "S-002", "S-003"], "days": ["30", "45", None]})
    result = styleicl.fill(frame, lookup=SUPPLIERS, save=(plan := tmp_path / "plan.json"))
    assert result.table["days"].tolist() == ["30", "45", "14"]
    assert json.loads(plan.read_text())["holds"] == {"typed_rows": 0, "reference_rows": 6}
    assert "Turing" not in plan.read_text()
    assert Filler.load(plan).predict(["S-006"])[0].output == "7"
    newer = save(tmp_path / "newer.csv", [("Days", "Code"), ("8", "S-006")])
    assert [p.output for p in Filler.load(plan, lookup=newer).predict(["S-006", "S-001"])] == [
        "8",
        None,
    ]
