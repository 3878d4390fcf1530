"""The chemical elements, from the mendeleev package."""

from collections.abc import Iterator
from typing import Any

from mendeleev.fetch import fetch_table

from tasksets.en._asking import Facts, balanced, either, yes_no
from tasksets.relation import Relation

Element = dict[str, Any]

SOURCE = "mendeleev"
FAMILIAR = {
    *range(1, 39),
    40,
    42,
    *range(46, 52),
    53,
    54,
    55,
    56,
    74,
    *range(77, 84),
    86,
    88,
    92,
    94,
}
SERIES = {2: "noble gas", 3: "alkali metal", 4: "alkaline earth metal", 6: "halogen"}
METAL_SERIES = (3, 4, 7, 8, 9, 10)
NONMETAL_SERIES = (1, 2, 6)


def relations() -> Iterator[Relation]:
    table = fetch_table("elements").sort_values("atomic_number").to_dict("records")
    elements = [row | {"name": row["name"].lower()} for row in table if row["atomic_number"] < 101]
    familiar = [row for row in elements if row["atomic_number"] in FAMILIAR]
    yield from Facts("element-symbol", "School", SOURCE).both_ways(
        "symbol",
        "the chemical symbol of this element",
        "the element that has this symbol, in American spelling",
        [(row["name"], row["symbol"]) for row in elements],
    )
    for key, noun in (("name", "element"), ("symbol", "element (given by its symbol)")):
        yield from numbers(familiar, key, noun)
        yield from places(familiar, key, noun)
        yield from classes(familiar, key, noun)
    yield Facts("element-radioactivity", "School", SOURCE).ask(
        "radioactive",
        "Is every isotope of this element radioactive? Answer yes or no."
        " | Does this element lack a stable isotope, yes or no?",
        # Bismuth decays so slowly that books disagree.
        balanced((r["name"], yes_no(r["is_radioactive"])) for r in elements if r["symbol"] != "Bi"),
    )


def numbers(elements: list[Element], key: str, noun: str) -> Iterator[Relation]:
    yield from Facts("element-atomic-number", "School", SOURCE).both_ways(
        key,
        f"the atomic number for this {noun}",
        f"the {key} of the element with this atomic number",
        [(row[key], str(row["atomic_number"])) for row in elements],
    )
    yield Facts("element-atomic-number", "School", SOURCE).ask(
        f"{key} mass",
        f"the atomic mass for this {noun}, rounded to a whole number",
        [(r[key], str(round(r["atomic_weight"]))) for r in elements if not r["is_radioactive"]],
    )


def places(elements: list[Element], key: str, noun: str) -> Iterator[Relation]:
    facts = Facts("element-table-position", "School", SOURCE)
    yield facts.ask(
        f"{key} period",
        f"the number of the period (row) of the periodic table that holds this {noun}",
        [(row[key], str(row["period"])) for row in elements],
    )
    yield facts.ask(
        f"{key} group",
        f"the periodic table group (1 to 18) for this {noun}",
        [(row[key], str(int(row["group_id"]))) for row in elements if row["block"] != "f"],
    )
    yield facts.ask(
        f"{key} block",
        f"the block of the periodic table that holds this {noun}: s, p or d",
        balanced((row[key], row["block"]) for row in elements if row["block"] != "f"),
    )


def classes(elements: list[Element], key: str, noun: str) -> Iterator[Relation]:
    facts = Facts("element-table-position", "School", SOURCE)
    yield facts.ask(
        f"{key} series",
        f"classify this {noun} as {either(list(SERIES.values()))}",
        [(row[key], SERIES[row["series_id"]]) for row in elements if row["series_id"] in SERIES],
    )
    yield facts.ask(
        f"{key} metal",
        f"label this {noun} as metal or nonmetal",
        balanced(
            (row[key], "metal" if row["series_id"] in METAL_SERIES else "nonmetal")
            for row in elements
            if row["series_id"] in METAL_SERIES + NONMETAL_SERIES
        ),
    )
