"""The rule learner: what it learns, when it abstains, and that nothing makes it fail or hang."""

import decimal
import pickle
import random

import pytest

from styleicl.filling.rules import learn_rule
from styleicl.filling.rules.learn import learner
from styleicl.filling.rules.learn.budget import Budget


def rows(table):
    """Rows are split at " ¦ ", the output follows " → ", and cells are split at "|"."""
    pairs = (row.split(" → ") for row in table.split(" ¦ "))
    return [(tuple(cells.split("|")), output) for cells, output in pairs]


def learned(table):
    examples = rows(table)
    return learn_rule(examples, "abc"[: len(examples[0][0])])


PHONES = (
    "(415) 555-0132 → +14155550132 ¦ 212.555.0187 → +12125550187 ¦ 1-800-555-0199 → +18005550199"
    " ¦ tel: 3125550144 → +13125550144 ¦ 503-555-0166 x204 → +15035550166"
)
NAMES = "Ann Lee → Lee ¦ Omar Haddad → Haddad ¦ Eva Novak → Novak"
US_DATES = "3/14/2021 → 2021-03-14 ¦ 11/2/1999 → 1999-11-02 ¦ 7 June 2005 → 2005-06-07"
ORDERS = "order #123 sent → 123 ¦ re #98765 → 98765 ¦ thanks → NONE ¦ see #40, ok → 40"
WEIGHTS = "2 kg → 2000 ¦ 1.5 kg → 1500 ¦ 0.25 kg → 250"

LEARNED = {
    "phones": (PHONES, "+1-305-555-0148 → +13055550148 ¦ 206-555-0191 ext. 12 → +12065550191"),
    "two columns": (
        "John|Smith → jsmith@x.org ¦ Susan|O'Brien → sobrien@x.org ¦ Wei|Zhang → wzhang@x.org",
        "Emma|Lloyd-Jones → elloydjones@x.org",
    ),
    "fields": (
        "us-west_48213_blk → BLK-48213 ¦ eu-north_00917_red → RED-00917",
        "us-central_042_slvr → SLVR-042",
    ),
    "initials": ("Ann Lee → A.L. ¦ John Ronald Tolkien → J.R.T.", "Bo Al Di Fu → B.A.D.F."),
    "a shared initial": ("Ada Byron → Byron, A. ¦ Alan Kay → Kay, A.", "Emmy Roe → Roe, E."),
    "titles": ("Dr. Ann Lee → Ann ¦ Omar Haddad → Omar ¦ Bo Li, Jr. → Bo", "Ms. Eva Novak → Eva"),
    "padding": ("42 → 00042 ¦ 917 → 00917", "7 → 00007 ¦ 12345 → 12345"),
    "accents": ("Crème Brûlée! → creme-brulee ¦ Fish & Chips → fish-chips", "São Tomé → sao-tome"),
    "replacing": ("salt & oil → salt and oil ¦ a & b & c → a and b and c", "x & y → x and y"),
    "labelled value": ("a=1&id=77&b=2 → 77 ¦ id=5&c=9 → 5 ¦ z=3&y=4&id=610 → 610", "q=8&id=2 → 2"),
    "mixed dates": (US_DATES, "4/5/2020 → 2020-04-05 ¦ Sept 3rd, 2011 → 2011-09-03"),
    "other languages": (US_DATES, "3. März 2011 → 2011-03-03 ¦ 1 août 1990 → 1990-08-01"),
    "an order for each separator": (
        "3/14/2021 → 14 Mar ¦ 25.12.2020 → 25 Dec ¦ 1/2/2003 → 2 Jan",
        "4/5/2020 → 5 Apr ¦ 4.5.2020 → 4 May",
    ),
    "weekday and quarter": (
        "2021-03-14 → Sunday Q1 ¦ 1999-11-02 → Tuesday Q4 ¦ 2005-06-08 → Wednesday Q2",
        "2024-08-01 → Thursday Q3",
    ),
    "clock": ("14:05 → 2:05 PM ¦ 09:30 → 9:30 AM", "00:10 → 12:10 AM ¦ 12:00 → 12:00 PM"),
    "time range": (
        "14:05 → 14:00-14:30 ¦ 09:50 → 09:30-10:00 ¦ 11:20 → 11:00-11:30",
        "23:45 → 23:30-00:00 ¦ 08:00 → 08:00-08:30",
    ),
    "days later": (
        "2021-03-14 → 2021-04-13 ¦ 1999-12-20 → 2000-01-19 ¦ 2005-06-07 → 2005-07-07",
        "2024-02-01 → 2024-03-02",
    ),
    "money": ("1234.5 → $1,234.50 ¦ 7.126 → $7.13 ¦ 80 → $80.00", "9999999.995 → $10,000,000.00"),
    "decimal comma": ("1.234,50 € → 1234.50 ¦ 7,25 € → 7.25", "1.000.000,10 € → 1000000.10"),
    "accounting": ("-1200.5 → (1,200.50) ¦ 30 → 30.00 ¦ 4.25 → 4.25", "-7 → (7.00)"),
    "buckets": ("23 → 20-29 ¦ 47 → 40-49 ¦ 8 → 0-9", "30 → 30-39 ¦ 119 → 110-119"),
    "percent": ("0.1234 → 12.3% ¦ 0.5 → 50.0% ¦ 0.0777 → 7.8%", "1.2 → 120.0%"),
    "abbreviating": ("1250 → 1.3K ¦ 5640000 → 5.6M ¦ 82000 → 82.0K", "7100000000 → 7.1B"),
    "abbreviated": ("1.5K → 1500 ¦ 2M → 2000000 ¦ 35 → 35", "0.25B → 250000000"),
    "scientific": ("1234 → 1.23E+03 ¦ 56 → 5.60E+01", "0.0789 → 7.89E-02 ¦ 9999 → 1.00E+04"),
    "phone groups": (
        "415.555.0132 → 415 555 0132 ¦ (212) 555-0187 → 212 555 0187",
        "3125550144 → 312 555 0144",
    ),
    "redacting": (
        "mail a@x.org now → mail *** now ¦ bo@y.net wrote → *** wrote",
        "to c@z.com → to ***",
    ),
    "exponents": ("4.53E+4 → 45300 ¦ 7.3E+2 → 730", "1.5e-3 → 0.0015"),
    "duration": ("135 → 2:15 ¦ 50 → 0:50 ¦ 631 → 10:31", "62 → 1:02"),
    "days between": (
        "2021-03-01|2021-03-14 → 13 ¦ 2020-02-20|2020-03-01 → 10 ¦ 1999-01-01|2000-01-01 → 365",
        "2024-12-30|2025-01-02 → 3",
    ),
    "one example": ("ann.lee@x.org → Ann Lee", "omar.haddad@y.net → Omar Haddad"),
    "scaling": (WEIGHTS, "12.345 kg → 12345"),
    "product": ("3|1.50 → 4.50 ¦ 2|10.25 → 20.50 ¦ 7|0.99 → 6.93", "12|2.05 → 24.60"),
    "branches": (
        "Lee, Ann → Ann Lee ¦ Omar Haddad → Omar Haddad ¦ Novak, Eva → Eva Novak ¦ Bo Li → Bo Li",
        "Rossi, Ugo → Ugo Rossi ¦ Kofi Mensah → Kofi Mensah",
    ),
    "an empty cell": (
        "Ann||Lee → Ann Lee ¦ Omar|Ali|Haddad → Omar A. Haddad ¦ Eva||Novak → Eva Novak"
        " ¦ Jo|Beth|March → Jo B. March",
        "Ugo||Rossi → Ugo Rossi ¦ Kofi|Yaw|Mensah → Kofi Y. Mensah",
    ),
    "no answer": (ORDERS, "about #5512 → 5512 ¦ good morning → NONE"),
    "blank": (ORDERS.replace("NONE", ""), "about #5512 → 5512 ¦ good morning → "),
    "timestamps": (
        "1954-07-31-13-48 → 31 Jul 1:48 PM ¦ 2003-10-02-09-05 → 2 Oct 9:05 AM",
        "[08/May/2024:06:16:01 +0000] → 8 May 6:16 AM ¦ 2020:01:09 23:10:00 → 9 Jan 11:10 PM"
        " ¦ 20210304T101500 → 4 Mar 10:15 AM ¦ 2003_10_21 13.57.06 → 21 Oct 1:57 PM",
    ),
    "odd dates": (
        US_DATES,
        "Rev 2, October 21, 1976 → 1976-10-21 ¦ May the 18th, 1959 → 1959-05-18"
        " ¦ Apr261970 → 1970-04-26 ¦ 19880225 → 1988-02-25 ¦ 2020-03-04 → 2020-03-04",
    ),
    "day of the year": ("2021-119 → 29 Apr ¦ 1999-002 → 2 Jan", "2020-061 → 1 Mar"),
    "day before month": ("1936/19/6 → 19 June ¦ 2001/3/11 → 3 November", "1999/4/5 → 4 May"),
    "months later": (
        "2021-03-14 → 2021-09-14 ¦ 1999-12-20 → 2000-06-20 ¦ 2005-08-07 → 2006-02-07",
        "2023-08-31 → 2024-02-29",
    ),
    "any multiple": ("196 → 225 ¦ 80 → 75 ¦ 610 → 600 ¦ 1000 → 975", "340 → 375"),
    "ranges of thousands": (
        "41414 → 40K-45K ¦ 9100 → 5K-10K ¦ 127000 → 125K-130K ¦ 68950 → 65K-70K",
        "20000 → 20K-25K",
    ),
    "mixed units": ("1h 30m → 90 ¦ 45m → 45 ¦ 3h 5m → 185", "2h → 120"),
    "time between": (
        "9:30|12:45 → 3:15 ¦ 6:40|15:10 → 8:30 ¦ 8:00|12:00 → 4:00",
        "7:50|9:05 → 1:15",
    ),
    "first words": (
        "a big red fox → a big ¦ rain → rain ¦ open all day → open all",
        "go on → go on",
    ),
    "masking": ("12345678 → ****5678 ¦ 9081726354 → ******6354", "555001 → **5001"),
    "a cell that stays": (
        "Green tea 20 bags → Green tea ¦ Glue → Glue ¦ Nails 50mm → Nails ¦ Salt 1kg → Salt",
        "Wood screws → Wood screws",
    ),
    "text like a pattern": ("a(*[1 → 1\\a ¦ bc(*[22 → 22\\bc", "x(*[3 → 3\\x"),
}


@pytest.mark.parametrize(("typed", "asked"), LEARNED.values(), ids=LEARNED)
def test_a_rule_gives_its_examples_and_new_rows(typed, asked):
    rule = learned(typed)
    for cells, output in rows(typed) + rows(asked):
        assert rule.apply(cells)[:1] == [output]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        (PHONES, "+44 20 7946 0958"),  # ten digits follow another country's code
        (PHONES, "555-0148"),
        (PHONES, "415 555 0132 77"),
        ("415-555-0132 → (415) 555-0132 ¦ 212-555-0187 → (212) 555-0187", "44-207-946-0958"),
        ("AB1234 → 12-34 ¦ CD9876 → 98-76 ¦ EF5501 → 55-01", "GH12345"),
        (WEIGHTS, "5 ft"),
        ("A-908 → A-909 ¦ B-393 → B-394 ¦ C-539 → C-540", "D-043"),
        (ORDERS, "#1 " + "e" * 5000),
        ("1200 → 1,200.00 ¦ 35.5 → 35.50", "3.5M"),
        ("1200 → 1,200.00 ¦ 35.5 → 35.50", "1,5,2"),
        ("7 June 2005 → 2005-06-07 ¦ 1 May 1999 → 1999-05-01", "03/04/2020"),
        ("05/05/2020 → 5 May ¦ 11/11/2011 → 11 Nov", "03/04/2020"),
        (US_DATES, "2/30/2020"),
        (US_DATES, "soon"),
        (US_DATES, ""),
        ("ann@x.org → x.org ¦ bo@mail.net → mail.net", "no address"),
        (NAMES, "Ann " + "e" * 5000),
    ],
    ids=lambda value: value[:20],
)
def test_a_rule_abstains_on_a_row_unlike_its_examples(typed, cell):
    rule = learned(typed)
    assert rule.apply((cell,)) == []


@pytest.mark.parametrize(
    "typed",
    [
        "Paris → France ¦ Graz → Austria ¦ Lima → Peru ¦ Oslo → Norway ¦ Rome → Italy",
        "Paris → France",
        "The app crashes on start → crash",
        "great film! → positive ¦ dull → negative ¦ loved it! → positive ¦ a mess → negative",
        "Texas → Austin ¦ Ohio → Columbus ¦ Utah → Salt Lake City ¦ Oregon → Salem",
        "apple → fruit ¦ pear → fruit ¦ plum → fruit",
    ],
)
def test_knowledge_is_no_rule(typed):
    assert learned(typed) is None


def test_a_digit_that_all_inputs_happen_to_share_is_not_copied():
    # Each of these numbers ends in 01xx, so the 1 of "+1" could be cut from there.
    assert learned(PHONES).apply(("702.555.0001",)) == ["+17025550001"]


def test_a_long_text_can_be_transformed_whole():
    draw = random.Random(0)
    words = [
        "".join(draw.choices("abcdefg", k=5)) + draw.choice(["", ",", "."]) for _ in range(750)
    ]
    texts = [" ".join(words[start::3]) for start in range(3)]
    rule = learn_rule([((text,), text.upper()) for text in texts], ["a"])
    assert rule.apply(("one, two. three",))[0] == "ONE, TWO. THREE"


def test_equally_simple_rules_that_disagree_all_answer():
    rule = learned(NAMES)
    assert rule.apply(("Bo Li",)) == ["Li"]
    answers = rule.apply(("Mary Ann Evans",))
    assert answers[0] == "Evans"
    assert "Ann" in answers[1:]


def test_support_counts_the_examples_of_the_branch():
    rule = learned(ORDERS)
    assert [rule.answer((cell,)).support for cell in ("about #5512", "hello")] == [3, 1]


def test_a_description_names_columns_and_shows_control_characters():
    examples = rows("John|Smith → J\x1bSMITH ¦ Wei|Zhang → W\x1bZHANG")
    assert learn_rule(examples, ["first", "last"]).describe() == (
        'Write the first character of [first]; then "\\x1b"; then [last] in capitals.'
    )
    assert learned(US_DATES).describe() == (
        'Write the date in [a] (month first), written as "<year>-<2-digit month>-<2-digit day>".'
    )


def codes(count):
    draw = random.Random(0)
    pairs = [(draw.choice(["ab", "cde", "fg"]), draw.randrange(10**6)) for _ in range(count)]
    return [((f"{word}_{number}",), f"{number}/{word.upper()}") for word, number in pairs]


@pytest.mark.parametrize(("count", "tolerated"), [(6, False), (12, True)])
@pytest.mark.parametrize("at", [0, 4])
def test_a_typo_is_tolerated_only_among_many_examples(count, tolerated, at):
    examples = codes(count)
    examples[at] = (examples[at][0], "1" + examples[at][1])
    rule = learn_rule(examples, ["code"])
    assert (rule and rule.apply(("xy_5",))) == (["5/XY"] if tolerated else None)


def test_a_rare_format_among_a_thousand_examples_is_learned():
    rare = rows("77:ab → 77/AB ¦ 5:cde → 5/CDE")
    rule = learn_rule([*codes(1000), *rare], ["code"])
    assert [rule.apply((cell,)) for cell in ("xy_5", "61:fg")] == [["5/XY"], ["61/FG"]]


def test_the_callers_decimal_precision_changes_no_digit():
    with decimal.localcontext(prec=3):
        assert learned(WEIGHTS).apply(("123456.789 kg",)) == ["123456789"]


def test_the_search_stops_when_its_work_is_done(monkeypatch):
    budgets = []
    monkeypatch.setattr(learner, "SEARCH_WORK", 50_000)
    monkeypatch.setattr(learner, "Budget", lambda n: budgets.append(Budget(n)) or budgets[-1])
    draw = random.Random(0)
    texts = ["".join(draw.choices("ab1 ,", k=1500)) for _ in range(6 * 31)]
    examples = [(tuple(texts[at : at + 30]), texts[at + 30]) for at in range(0, len(texts), 31)]
    assert learn_rule(examples, [str(column) for column in range(30)]) is None
    assert -100_000 < budgets[0].left < 0


def test_odd_cells_raise_nothing_and_no_rule_contradicts_an_example():
    draw = random.Random(0)
    marks = "0 00 7 31 2020 99999999 ² ٣ İ ß é May pm - / . , : ( ) $ \\ 日 😀"
    parts = [*marks.split(), " ", "\n"]
    rules = [learned(typed) for typed, _ in LEARNED.values()]
    for _ in range(10):
        cells = ["".join(draw.choices(parts, k=draw.randrange(6))) for _ in range(3)]
        examples = [((cell,), draw.choice([cell.upper(), cell[1:]])) for cell in cells]
        if rule := learn_rule(examples, ["a"]):
            assert all(rule.apply(given)[:1] in ([], [output]) for given, output in examples)
        for rule in rules:
            assert len(rule.apply(tuple(cells[: len(rule.columns)]))) <= 4


def test_a_rule_is_data_that_pickles_and_compares_equal():
    for typed, asked in list(LEARNED.values())[::4]:
        rule = learned(typed)
        copy = pickle.loads(pickle.dumps(rule))
        assert copy == rule and copy is not rule and copy.describe() == rule.describe()
        assert all(copy.apply(cells)[:1] == [output] for cells, output in rows(asked))
