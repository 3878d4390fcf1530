"""Using a plan again: from a file, in a pipeline and in another process."""

import csv
import io
import json
import pickle
import stat
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import styleicl
from styleicl import Filler, InputError
from tests.filling.stand_ins import FRAMED, save, written

INPUTS = Path(__file__).parents[1] / "inputs" / "reuse"
NAMES = {"Ada Lovelace": "Lovelace, A.", "Alan Turing": "Turing, A.", "Grace Hopper": "Hopper, G."}
NEXT_MONTH = ["1410.00", "2310.40", "-1200.00", "-45.00", "-75.20", "-30.00", "-12.50", "-40.00"]
NEXT_MONTH += ["-12.00", "100.00", "3000000.00", "1500000.00", "2000.00", "0.50", None, None]


@pytest.fixture
def people(tmp_path):
    return save(tmp_path / "in.csv", [("name", "cited"), *NAMES.items(), ("Emmy Noether", "")])


@pytest.fixture
def plan(tmp_path):
    Filler(NAMES).save(path := tmp_path / "plan.json")
    return path


def test_amounts_are_saved_and_loaded_for_next_month_with_no_sure_mistake(cli, tmp_path):
    plan, out = tmp_path / "plan.json", tmp_path / "out.csv"
    first = cli("fill", INPUTS / "amounts.csv", "--predictor", "rule", "--check", "--save", plan)
    assert "It holds no typed row" in first.err and "1,234.50" not in plan.read_text()
    assert cli("fill", INPUTS / "amounts-next-month.csv", "--load", plan, "--output", out).code == 0
    rows = list(csv.DictReader(out.read_text().splitlines()))
    answered = [pair for pair in zip(rows, NEXT_MONTH, strict=True) if pair[0]["amount"]]
    assert len(answered) >= 9 and all(row["amount"] == right for row, right in answered)


def test_a_loaded_plan_gives_the_same_predictions_and_check_and_the_same_file(plan, tmp_path):
    rows = ["Emmy Noether", "Ada Lovelace", "Kurt Gödel", ""]
    fresh, loaded = Filler(NAMES), Filler.load(plan)
    assert loaded.predict(rows) == fresh.predict(rows) and loaded.check() == fresh.check()
    loaded.save(again := tmp_path / "again.json")
    assert again.read_text() == plan.read_text()
    assert json.loads(plan.read_text())["holds"]["typed_rows"] == 3


def test_a_loaded_rule_follows_the_new_tables_order_of_day_and_month(tmp_path):
    typed = {"03/25/2024": "2024-03-25", "12/31/2023": "2023-12-31", "01/14/2022": "2022-01-14"}
    Filler(typed, predictor="rule").save(tmp_path / "plan.json")
    found = Filler.load(tmp_path / "plan.json").predict(["04/05/2024", "25/03/2024", "13/01/2024"])
    assert found[0].output == "2024-05-04"


def test_the_models_choice_is_saved_and_made_again_only_for_another_model(model, tiny, tmp_path):
    filler = Filler(FRAMED, tiny("gpt2"), predictor="model")
    wanted = filler.predict(["emu"])
    filler.save(plan := tmp_path / "plan.json")
    for copy in (Filler.load(plan, tiny("gpt2")), pickle.loads(pickle.dumps(filler))):
        model.prompts.clear()
        assert copy.predict(["emu"]) == wanted and copy.check() == filler.check()
        assert len(model.prompts) == 1
    Filler.load(plan, tiny("llama")).predict(["emu"])
    assert len(model.prompts) > 2


def test_a_file_cannot_choose_a_server_a_model_or_code(tmp_path):
    served = Filler(NAMES, "big", base_url="http://127.0.0.1:9/v1", trust_remote_code=True)
    served.save(plan := tmp_path / "plan.json")
    assert not any(word in plan.read_text() for word in ("127.0.0.1", "big", "trust_remote"))
    document = json.loads(plan.read_text())
    for option in ("base_url", "trust_remote_code", "embedding_model"):
        document["plans"][0]["options"] = {option: "http://127.0.0.1:9/v1"}
        plan.write_text(json.dumps(document))
        with pytest.raises(InputError, match=f"a plan cannot set '{option}'"):
            Filler.load(plan)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "Upgrade styleicl"),
        ('"styleicl plan"', '"other"', "is no saved plan"),
        ('"plans": [', '"plans": ', "not JSON"),
        ('"is": "Source"', '"is": "os.system"', "'os.system', which is no known Source"),
        ('"is": "Source"', '"is": "Piece"', "no known Source"),
        ('"column": 0', '"column": "0"', r'\.column cannot be "0"'),
        ('"column": 0', '"column": 7', "is damaged"),
        ('"column": 0', '"row": 0', "unknown field 'row'"),
        ('"kind": "', '"kind": "no ', "is damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(plan, old, new, message):
    assert old in plan.read_text()
    plan.write_text(plan.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        Filler.load(plan)


def test_several_columns_are_saved_together_and_found_by_heading(tmp_path):
    names = [*NAMES, "Emmy Noether"]
    frame = pd.DataFrame({"Name": names, "cited": [*NAMES.values(), None]})
    frame["first"] = ["Ada", "Alan", "Grace", None]
    plan = tmp_path / "plan.json"
    styleicl.fill(frame, output_column=["cited", "first"], save=plan)
    newer = pd.DataFrame(
        {"n": [1, 2], "name": ["Kurt Gödel", "Paul Erdős"], "first": [None, "Pál"]}
    )
    filled = styleicl.fill(newer, load=plan).table
    assert filled["cited"].tolist() == ["Gödel, K.", "Erdős, P."]
    assert filled["first"].tolist() == ["Kurt", "Pál"]
    with pytest.raises(InputError, match="no column 'Name'"):
        styleicl.fill(newer.rename(columns={"name": "who"}), load=plan)
    with pytest.raises(InputError, match="another --labels"):
        styleicl.fill(newer, load=plan, labels=["a", "b"])
    with pytest.raises(InputError, match="Choose one"):
        Filler.load(plan)
    assert Filler.load(plan, output_column="first").predict(["Kurt Gödel"])[0].output == "Kurt"


@pytest.mark.parametrize("flag", ["--save", "--report"])
def test_no_file_is_lost_to_a_plan_or_a_report_nor_is_either_less_private(cli, people, flag):
    out, side = people.with_name("out.csv"), people.with_name("side.json")
    for path in (people, out):
        assert cli("fill", people, "--output", out, flag, path, "--overwrite").code == 2
    side.write_text("mine")
    assert "exists already" in cli("fill", people, "--output", out, flag, side).err
    assert not out.exists() and side.read_text() == "mine"
    people.chmod(0o600)
    assert cli("fill", people, "--output", out, flag, side, "--overwrite").code == 0
    assert stat.S_IMODE(side.stat().st_mode) == 0o600


@pytest.mark.parametrize(("typed", "code"), [(3, 0), (1, 1)])
def test_fail_under_and_the_report(cli, tmp_path, typed, code):
    rows = [("name", "cited"), *[*NAMES.items()][:typed], ("Emmy Noether", ""), ("?", "")]
    report, options = tmp_path / "report.json", ("--predictor", "rule", "--fail-under", "0.8")
    table = save(tmp_path / "in.csv", rows)
    run = cli("fill", table, "--output", tmp_path / "out.csv", "--report", report, *options)
    found = json.loads(report.read_text())
    assert (run.code, found["passed"]) == (code, not code)
    assert (found["filled"], found["left_empty"]) == (1, 1) and len(written(tmp_path)) == len(rows)
    assert found["checks"]["cited"]["share"] == (None if code else 1)


@pytest.mark.parametrize(("other", "code"), [("", 0), ("Kurt Godel", 0), ("12345", 1)])
def test_a_loaded_plan_fails_on_a_table_that_it_cannot_answer(cli, tmp_path, people, other, code):
    plan = tmp_path / "plan.json"
    assert cli("fill", people, "--predictor", "rule", "--check", "--save", plan).code == 0
    table = save(tmp_path / "new.csv", [("id", "name"), ("1", "Emmy Noether"), ("2", other)])
    options = "--load", plan, "--fail-under", "0.8", "--output", tmp_path / "out.csv"
    assert cli("fill", table, *options).code == code


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet", "xlsx"])
def test_a_table_is_piped_in_and_out(monkeypatch, capsysbinary, people, suffix):
    from styleicl.cli import main

    frame, given = pd.read_csv(people), io.BytesIO()
    kind = {"jsonl": "json", "xlsx": "excel"}.get(suffix, suffix)
    lines = {"lines": True} if kind == "json" else {}
    getattr(frame, f"to_{kind}")(
        given, index=False, **lines, **({"orient": "records"} if lines else {})
    )
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.getvalue())))
    with pytest.raises(SystemExit) as stop:
        main(["fill", "-", "--output", "-"])
    out, err = capsysbinary.readouterr()
    assert stop.value.code == 0 and b"Filled 1 row in standard output" in err
    assert getattr(pd, f"read_{kind}")(io.BytesIO(out), **lines)["cited"][3] == "Noether, E."


def test_the_example_fills_a_partitioned_table_on_dask(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, root / "examples/dask_fill.py", tmp_path], check=True)
    assert len(list(tmp_path.glob("*.parquet"))) == 4
    filled = pd.read_parquet(tmp_path).set_index("phone")
    assert filled["dial"]["(617)555-0194 ext. 3"] == "+16175550194" and filled["dial"].notna().all()
