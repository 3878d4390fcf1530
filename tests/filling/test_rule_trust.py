"""A rule is right or silent: on notations that no example has, and where the rows say more."""

import csv
from pathlib import Path

import pytest

from styleicl import Filler
from styleicl.filling.rules import learn_rule, resettled
from tests.filling.test_rules import learned, rows

INPUTS = Path(__file__).parents[1] / "inputs" / "rules"


def table(name):
    with (INPUTS / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


def predicted(examples, cells):
    found = Filler(examples, predictor="rule", rows=cells).predict(cells)
    return dict(zip(cells, found, strict=True))


def filled(name, others=None):
    """The last column from the one before it."""
    pairs = [row[-2:] for row in table(name)]
    cells = others or [cell for cell, output in pairs if not output]
    return predicted([(cell, output) for cell, output in pairs if output], cells)


def outputs(found):
    return [each.output for each in found.values()]


def settled(typed, cells):
    rule = learn_rule(rows(typed), ["a"], [(cell,) for cell in cells])
    return rule, [(rule.apply((cell,)) or [None])[0] for cell in cells]


def test_amounts_in_other_notations_are_read_rightly():
    assert outputs(filled("locales")) == [*["2318.40"] * 3, "64.10", "2318.40", "123456.70"]
    refunds = ["2318.40", "-64.10", "-1375.25", "-52.30", "-18.60", "-9.45", None]
    assert outputs(filled("refunds")) == refunds
    next_month = filled("amounts", [cell for [cell] in table("amounts-next-month")])
    assert all(found.confidence >= 0.8 for found in next_month.values() if found.output)
    assert outputs(next_month) == [
        *("1410.00", "2310.40", "-1200.00", "-45.00", "-75.20", "-30.00", "-12.50", "-40.00"),
        *("-12.00", None, "3000000.00", "1500000.00", None, None, None, None),
    ]


@pytest.mark.parametrize(("name", "least"), [("amounts", 23), ("units", 18), ("german", 15)])
def test_no_sure_answer_is_wrong_on_an_untidy_table(name, least):
    answers = dict(table(f"{name}.answers"))
    sure = {cell: p.output for cell, p in filled(name).items() if p.confidence >= 0.7}
    assert sure.items() <= answers.items() and len(sure) >= least


def test_a_price_is_worked_out_from_three_columns_of_which_one_may_be_empty():
    typed = [(tuple(row[:-1]), row[-1]) for row in table("netprice") if row[-1]]
    rule = learn_rule(typed, ["order", "qty", "price", "discount"])
    assert all(rule.apply(row[:-1]) == [row[-1]] for row in table("netprice.answers"))


IN_TEXT = "Paid $1,240.50 today → 1240.50 ¦ Sent $86.20 by card → 86.20 ¦ Owes $7.95 now → 7.95"
MINUTES = "1h 30m → 90 ¦ 45m → 45 ¦ 3h 5m → 185"
DOLLARS = "$1,240.50 → 1240.50 ¦ $86.20 → 86.20 ¦ $7.95 → 7.95"
US_DATES = "03/14/2024 → 2024-03-14 ¦ 11/22/2023 → 2023-11-22 ¦ 01/30/2024 → 2024-01-30"


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        (IN_TEXT, "Paid ($12.00) today"),
        (IN_TEXT, "Paid $1.2M today"),
        (IN_TEXT, "Paid $12.00- today"),
        (DOLLARS, "€12.00"),
        (DOLLARS, "$12.00 per kg"),
        (DOLLARS, "<$5.00"),
        (DOLLARS, "(-$5.00)"),
        (MINUTES, "5 ft 11 in"),
        (MINUTES, "30m 2h"),
        ("1:30 → 90 ¦ 0:45 → 45 ¦ 3:05 → 185", "1:30:00"),
        ("5 kg → 5 ¦ 12 kg → 12 ¦ 70 kg → 70", "500 g"),
        ("42 → 00042 ¦ 917 → 00917 ¦ 8 → 00008", "-5"),
        ("12% → 0.12 ¦ 5% → 0.05 ¦ 80% → 0.8", "3‰"),
        (US_DATES, "02/30/2024"),
        (US_DATES, "13/13/2024"),
    ],
)
def test_what_no_example_had_is_left_alone(typed, cell):
    assert settled(typed, [cell])[1] == [None]


@pytest.mark.parametrize(
    "typed",
    [US_DATES, "2024-03-14 → 2024-03-14 ¦ 2023-11-02 → 2023-11-02 ¦ 2024-01-30 → 2024-01-30"],
)
def test_a_column_has_one_order_of_day_and_month(typed):
    cells = [cell for [cell] in table("day-first")]
    assert settled(typed, cells)[1] == ["-".join(cell.split("/")[::-1]) for cell in cells]


@pytest.mark.parametrize(
    ("typed", "cell", "expected"),
    [
        ("03/04/2025 → 2025-04-03 ¦ 05/06/2025 → 2025-06-05", "25/12/2025", "2025-12-25"),
        ("03/04/2025 → 2025-03-04 ¦ 05/06/2025 → 2025-05-06", "12/25/2025", "2025-12-25"),
        ("3-4-25 → 20250403 ¦ 11-6-24 → 20240611 ¦ 1-12-23 → 20231201", "25-12-25", "20251225"),
        ("13/04/2025 → 2025-13-04 ¦ 25/06/2024 → 2024-25-06", "01/12/2025", "2025-01-12"),
    ],
)
def test_a_month_follows_the_year_unless_the_examples_say_otherwise(typed, cell, expected):
    assert settled(typed, [cell])[1] == [expected]


def test_a_column_with_both_orders_has_no_answer_where_either_fits():
    _, found = settled(US_DATES, ["25/03/2024", "04/17/2024", "03/04/2024"])
    assert found == ["2024-03-25", "2024-04-17", None]


def test_the_rows_show_the_decimal_mark():
    typed = "12 → 12.00 ¦ 340 → 340.00 ¦ 7 → 7.00"
    assert settled(typed, ["1.250", "3,5", "12,75"])[1] == ["1250.00", "3.50", "12.75"]
    assert settled(typed, ["1,250", "3.5", "12.75"])[1] == ["1250.00", "3.50", "12.75"]


def test_a_saved_rule_follows_the_habits_of_another_table():
    rule = resettled(learned(US_DATES), table("day-first"))
    assert rule.apply(("03/04/2024",)) == ["2024-04-03"]


def test_of_two_spans_that_fit_the_one_with_known_neighbours_is_offered():
    typed = [((cell,), output) for cell, output in table("german") if output]
    answers = learn_rule(typed, ["a"]).apply(("Bestellung 4500-1234 Rechnung 2024-0181",))
    assert sorted(answers) == ["2024-0181", "4500-1234"]


def test_an_attribute_is_taken_whole_and_another_kind_is_doubted():
    typed = {"Acme Phone 256GB Blue": "256GB", "WD disk 2TB internal": "2TB"}
    typed |= {"Slim Pad 64GB Wi-Fi grey": "64GB", "Big NAS drive 8TB": "8TB"}
    whole, other = predicted(typed, ["Canvio 1.5TB external", "USB charger 65W black"]).values()
    assert whole.output == "1.5TB" and other.confidence < 0.7


def test_what_is_printed_is_what_runs():
    found = filled("long-phones")
    assert {p.output for cell, p in found.items() if cell.startswith("+44")} == {None}
    assert found["2065553548"].output == "+12065553548"
    rule, answers = settled("ann@x.org → ann ¦ bo@y.net → bo ¦ cy@z.io → cy", ["eva", "di@w.de"])
    [branch] = rule.branches
    for cell, answer in zip(("eva", "di@w.de"), answers, strict=True):
        assert answer in [None, *(program.run((cell,)) for program in branch.programs)]
    assert rule.describe().count("rite ") == len(branch.programs)


def test_rows_like_a_typed_exception_are_not_answered():
    assert outputs(filled("typed-exception-ignored")) == [None, None, "A-50"]
    typed = [((str(n), "ok"), f"A-{n}") for n in range(37, 600, 37)] + [(("55", "void"), "none")]
    rule = learn_rule(typed, ["qty", "status"])
    assert [rule.apply(("61", status)) for status in ("ok", "void")] == [["A-61"], []]
    assert "leaves out 1 example" in rule.describe()


def test_a_correction_adds_to_the_rule():
    typed = {cell: output for cell, output in table("amounts") if output}
    typed |= {"$2.5k": "2500.00", "$300.00 CR": "-300.00", "about ten": "10.00"}
    answers = dict(table("amounts.answers"))
    assert {cell: p.output for cell, p in predicted(typed, list(answers)).items()} == answers


def test_an_unusual_surname_is_right_or_unsure():
    found = filled("surnames")
    assert found["Hugo Brandt"].confidence > 0.9
    for name, surname in (
        ("Rafael Moura Junior", "Moura"),
        ("Lotte van den Akker", "van den Akker"),
    ):
        assert found[name].output == surname or found[name].confidence < 0.7


def test_one_output_that_every_input_holds_is_copied_but_not_surely():
    [found] = predicted({f"HR-{n}": "HR" for n in (1001, 1002, 1007)}, ["IT-2001"]).values()
    assert found.output == "IT" and found.confidence <= 0.7


def test_a_constant_is_not_worked_out_from_a_date():
    rule = learned("2024-03-14|7025551931 → +1-7025551931 ¦ 2023-11-22|6465551537 → +1-6465551537")
    assert rule.describe() == 'Write "+1-"; then [b].'


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["3 April 2025", "5 June 2025", "1 February 2025"], ["25 December 2025", "7 August 2025"]),
        (["20250403", "20250605", "20250201"], ["20251225", "20250807"]),
        (["04/03/2025", "06/05/2025", "02/01/2025"], ["12/25/2025", "08/07/2025"]),
    ],
)
def test_a_date_in_the_other_order_is_not_taken_for_a_moved_one(typed, expected):
    examples = dict(zip(["03/04/2025", "05/06/2025", "01/02/2025"], typed, strict=True))
    assert outputs(predicted(examples, ["25/12/2025", "07/08/2025"])) == expected


def test_days_between_dates_are_not_taken_for_months():
    examples = {
        ("01/03/2024", "05/03/2024"): "4",
        ("02/03/2024", "09/03/2024"): "7",
        ("10/03/2024", "12/03/2024"): "2",
    }
    cells = [("28/03/2024", "02/04/2024"), ("01/01/2024", "01/02/2024")]
    assert outputs(predicted(examples, cells)) == ["5", "31"]


@pytest.mark.parametrize(
    ("typed", "cells", "expected"),
    [
        ("0.25 → 25% ¦ 0.15 → 15% ¦ 0.42 → 42%", "0.05 0.5 1.25 -0.12", "5% 50% 125% -12%"),
        ("0,25 → 25% ¦ 0,15 → 15% ¦ 0,42 → 42%", "0,05 0,5 1,25", "5% 50% 125%"),
        ("$0.25 → 25c ¦ $0.99 → 99c ¦ $0.42 → 42c", "$0.05 $1.25", "5c 125c"),
        ("3.25 → 25 ¦ 7.15 → 15 ¦ 0.42 → 42", "1.75", "75"),
        ("25% → 0.25 ¦ 15% → 0.15 ¦ 42% → 0.42", "12.5% 5%", "0.125 0.05"),
        ("12.5 → $12.50 ¦ 8.99 → $8.99 ¦ 1450 → $1,450.00", "-45.1 30", "-$45.10 $30.00"),
    ],
)
def test_a_number_keeps_its_value_and_sign_beyond_tidy_examples(typed, cells, expected):
    assert settled(typed, cells.split())[1] == expected.split()


def test_the_rows_say_whether_days_or_months_are_counted():
    examples = {
        ("01/03/2024", "05/03/2024"): "4",
        ("02/03/2024", "09/03/2024"): "7",
        ("10/03/2024", "12/03/2024"): "2",
    }
    cells = [("03/28/2024", "06/28/2024"), ("01/15/2024", "02/15/2024")]
    assert outputs(predicted(examples, cells)) == ["3", "1"]


CENTS = "12.50 → 1250 ¦ 49.99 → 4999 ¦ 10.75 → 1075 ¦ 23.00 → 2300"
NAMES = ("Ann Lee", "Robert Brown", "Carla Diaz", "Dev Patel")
STREETS = ("12 Oak St", "9 Elm Ave", "455 Pine Rd", "78 Lake Dr")


def worked(inputs, answer):
    return " ¦ ".join(f"{text} → {answer(text)}" for text in inputs)


def by_rule(examples, cell):
    return predicted([(cells[0], output) for cells, output in rows(examples)], [cell])[cell]


@pytest.mark.parametrize(
    ("examples", "cell", "right"),
    [
        (CENTS, "7.5", "750"),
        (CENTS, "0.99", "99"),
        ("1250 → 12.50 ¦ 4999 → 49.99 ¦ 1075 → 10.75", "123456", "1234.56"),
        ("Tea $3.50 → 350 ¦ Coffee $4.25 → 425 ¦ Cake $6.75 → 675", "Water $2", "200"),
        ("$12.50 → 12.50 ¦ $7.00 → 7.00 ¦ $349.99 → 349.99", "$1,250.00", "1250.00"),
        ("$12.50 → 12.50 ¦ $7.00 → 7.00 ¦ $349.99 → 349.99", "-$4.20", "-4.20"),
        ("03/15/24 → 2024-03-15 ¦ 11/20/23 → 2023-11-20", "5/6/24", "2024-05-06"),
        ("20240315 → 2024-03-15 ¦ 20231120 → 2023-11-20", "20241301", None),
        ("1234 → 12 ¦ 5678 → 56 ¦ 9012 → 90", "34567", None),
        ("42 → 00042 ¦ 17 → 00017 ¦ 93 → 00093", "007", "00007"),
    ],
)
def test_amounts_and_dates_are_read_as_values_and_codes_as_text(examples, cell, right):
    assert by_rule(examples, cell).output == right


@pytest.mark.parametrize(
    ("examples", "cell"),
    [
        (worked(["12.50", "45.10", "3.99"], "-{}".format), "-8.00"),
        (worked(["1042", "2210", "3301"], "INV-{}".format), "INV-5000"),
        (worked(["ann", "bob", "cy"], "{}@acme.com".format), "dee@acme.com"),
        (worked(["2125550101", "4155550102", "3125550103"], "+1{}".format), "+16465550105"),
        (worked(["24", "21", "19", "15"], "20{}".format), "2020"),
        (worked(NAMES, lambda name: "{1}, {0}".format(*name.split())), "Cher"),
        (worked(STREETS, lambda street: street.split()[0]), "350 5th Ave"),
    ],
)
def test_nothing_is_written_twice_or_run_together(examples, cell):
    assert by_rule(examples, cell).output in (None, cell)


@pytest.mark.parametrize(
    ("examples", "like", "unlike"),
    [
        (worked(map(str.upper, NAMES), str.title), "TOM HARDY", "IAN MCDONALD"),
        (worked(NAMES, lambda name: name[0] + name.split()[1][0]), "Tom Hardy", "Dr. Tom Hardy"),
        (worked(NAMES, lambda name: name.lower().replace(" ", ".")), "Tom Hardy", "José Núñez"),
        (worked(["'98", "'87", "'92", "'75"], lambda year: f"19{year[1:]}"), "'65", "'04"),
        (worked(["24", "21", "19", "15"], "20{}".format), "12", "98"),
        (worked(["12.50", "3.00", "140.25", "9.99"], "-{}".format), "10.00", "0.00"),
        (
            "Mr. Tom Ray → Tom Ray ¦ Mrs. Ann Lee → Ann Lee ¦ Dr. Raj Patel → Raj Patel",
            "Ms. Eva Cruz",
            "John F. Kennedy",
        ),
        (
            "World Health Organization → WHO ¦ General Motors → GM ¦ New York Times → NYT",
            "Air Canada",
            "Hewlett-Packard",
        ),
        (worked(STREETS, lambda street: street.split()[0]), "31 Bay St", "PO Box 77"),
        ("Acme Inc → Acme ¦ Globex LLC → Globex ¦ Hooli Corp → Hooli", "Stark Ltd", "Red Hat"),
        (worked(["Re: Budget", "Re: Lunch", "Re: Offer"], lambda t: t[4:]), "Re: Pay", "Plan: May"),
        (
            "1 Oak St, Austin 78701 → 78701 ¦ 92 Elm Ave, Reno 89501 → 89501 ¦ "
            "455 Pine Rd, Denver 80202 → 80202",
            "7 Bay St, Tampa 33602",
            "3 High St, Salem",
        ),
        (
            "Polo Blue M → M ¦ Hoodie Red XL → XL ¦ Cap Black S → S ¦ Coat Green L → L",
            "Vest Pink XS",
            "Scarf Dark Grey",
        ),
    ],
)
def test_a_row_that_lacks_what_all_examples_have_is_left_in_doubt(examples, like, unlike):
    assert by_rule(examples, unlike).confidence <= 0.6 < 0.75 <= by_rule(examples, like).confidence
