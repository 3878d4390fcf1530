"""Rules with rows to try them on, and the comparison of an export with the rule itself."""

import csv
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.fill_tables import CONVERSIONS, sheet_of, shuffled, transformations
from styleicl import InputError
from styleicl.filling.rules import Rule, learn_rule
from styleicl.filling.rules.export.python import module_of
from styleicl.filling.rules.export.sql import expression_of
from styleicl.filling.rules.export.sql.dates import is_plain

INPUTS = Path(__file__).parents[1] / "inputs" / "reuse"
TYPED = 5
ODD_CELLS = [
    *("", " ", "-", "0", "007", "-0.50", "1,234", "1.234", "(12.5)", "5 kg", "1e3", "12 345,6 €"),
    *(
        "O'Brien-Müller, Dr. Zoë",
        "straße 5",
        "ΘΑΛΑΣΣΑ ΟΔΟΣ",
        "İzmir",
        "山田 太郎",
        "a\tb",
        "b\nc\u00a0d",
    ),
    *('"; DROP TABLE t; --', r"a\1 $1 ${x} \\", "=1+1", "x" * 2001, "Dr5 McDonald HTTPServer"),
]
# Text that would be code if it were not quoted, in every place where a rule holds a user's text.
HOSTILE = "');--\"`\\1 $1 ${env:HOME} {0} #[x] */\n'"
HOSTILE_NAME = "a\"b'c`d]e; -- #"


class Case(NamedTuple):
    name: str
    rule: Rule
    rows: list[tuple[str, ...]]

    def wanted(self):
        found = (self.rule.apply(row) if "".join(row).strip() else [] for row in self.rows)
        return [answers[0] if answers else None for answers in found]


def altered(row, rng):
    """The row with a character dropped or doubled, or with a sign, a word or a digit put in."""
    cells, column = list(row), rng.randrange(len(row))
    at, text = rng.randint(0, len(cells[column])), cells[column]
    put = rng.choice(["", "", text[at : at + 1] * 2, " ", "-", "0", "7", ",", ".", "k", " É", "("])
    cells[column] = text[:at] + put + text[at + rng.randint(0, 1) :]
    return tuple(cells)


def case_of(name, columns, typed, asked):
    if not (rule := learn_rule(typed, columns, asked)):
        return []
    rng, rows = random.Random(name), [*(cells for cells, _ in typed), *asked]
    rows += [altered(row, rng) for row in rows * 2]
    rows += [tuple(rng.choice(ODD_CELLS) for _ in columns) for _ in range(6)]
    return [Case(name, rule, rows)]


def amounts():
    first, later = (
        list(csv.reader((INPUTS / name).read_text("utf-8").splitlines()))[1:]
        for name in ("amounts.csv", "amounts-next-month.csv")
    )
    typed = [((raw,), amount) for raw, amount in first if amount]
    return case_of("amounts", ["amount_raw"], typed, [(row[0],) for row in first + later])


def hostile():
    words = ["ab.cd", "efg.hi", "j.klm", "no.pq"]
    framed = [((word,), HOSTILE + word.upper()) for word in words]
    return case_of("hostile", [HOSTILE_NAME], framed, [(HOSTILE.strip(),), ("x.y",)])


@cache
def cases(every, programs):
    """Every so many of the development tables, and some generated programs."""
    tasks = [*[*transformations()][::every], *shuffled("builtin:programs", "validation", programs)]
    found = [*amounts(), *hostile()]
    sheets = [sheet_of(task, TYPED) for task in tasks]
    sheets += [sheet_of(task, 3) for task in [*transformations(CONVERSIONS)][::every]]
    for sheet in sheets:
        found += case_of(sheet.name, sheet.columns, sheet.typed, [c for c, _ in sheet.asked])
    return found


def exported(all_cases, dialect):
    """The cases that the dialect takes, with their expressions, and why it refuses the others."""
    taken, refusals = [], Counter()
    dialect = replace(dialect, plain_dates=True)
    for case in all_cases:
        try:
            taken.append((case, expression_of(case.rule, dialect, (), None)))
        except InputError as error:
            refusals[str(error)] += 1
    return taken, refusals


def differences(case, found, every_date=False):
    """Where a date is in no plain notation, SQL may have no answer, but never another."""
    return [
        (case.name, row, wanted, got)
        for row, wanted, got in zip(case.rows, case.wanted(), found, strict=True)
        if wanted != got and (every_date or got is not None or is_plain(case.rule, row))
    ]


def python_differences(case):
    module = {}
    exec(module_of(case.rule, (), None), module)
    return differences(case, [module["fill"](*row) for row in case.rows], every_date=True)


def in_duckdb(connection, case, expression):
    columns, rows = case.rule.columns, case.rows
    names = ", ".join('"' + name.replace('"', '""') + '"' for name in columns)
    lists = ", ".join(["unnest(?::VARCHAR[])"] * len(columns))
    source = f"SELECT unnest(range({len(rows)})), {lists}"
    connection.execute(
        f"CREATE OR REPLACE TABLE t AS FROM ({source}) AS given(_place, {names})",
        [list(cells) for cells in zip(*rows, strict=True)],
    )
    found = connection.execute(f"SELECT {expression} FROM t ORDER BY _place").fetchall()
    return [answer for (answer,) in found]
