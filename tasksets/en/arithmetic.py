"""Light arithmetic with small numbers."""

from collections.abc import Iterator
from random import Random

from tasksets.en._asking import Procedures, Record, between, items
from tasksets.relation import Relation

INGREDIENTS = items("cups of flour, eggs, carrots, tbsp of oil, cloves of garlic, tsp of sugar")


def relations() -> Iterator[Relation]:
    yield from sums()
    yield from multiples()
    yield from prices()


def sums() -> Iterator[Relation]:
    family = Procedures("add-and-subtract", "School")
    yield from family.apply(
        between(11, 99),
        {
            "the number that comes right after this one": lambda n: n + 1,
            "the number that comes right before this one": lambda n: n - 1,
            "add ten to this number": lambda n: n + 10,
            "take ten away from this number": lambda n: n - 10,
            "the number that is one hundred more than this": lambda n: n + 100,
        },
    )
    yield from family.apply(
        lambda rng: (rng.randint(1, 12), rng.randint(1, 9)),
        {
            "the sum of these two numbers": sum,
            "the gap between the larger and the smaller number": lambda p: max(p) - min(p),
        },
        lambda pair: f"{pair[0]} and {pair[1]}",
    )
    yield from family.apply(
        lambda rng: range(start := rng.randint(1, 40), start + 50, rng.choice([1, 2, 5, 10])),
        {"the next number in this sequence": lambda steps: steps[4]},
        lambda steps: ", ".join(map(str, steps[:4])),
    )


def multiples() -> Iterator[Relation]:
    family = Procedures("multiply-and-divide", "School")
    yield from family.apply(
        lambda rng: 2 * rng.randint(1, 30),
        {
            "double this number": lambda n: n * 2,
            "halve this number": lambda n: n // 2,
            "multiply this number by ten": lambda n: n * 10,
        },
    )

    def portion(rng: Random) -> Record:
        n = rng.randint(2, 8)
        return {"n": n, "twice": 2 * n, "thrice": 3 * n, "what": rng.choice(INGREDIENTS)}

    yield from family.fill(
        portion,
        "{n} {what}",
        {
            "rewrite this ingredient for a double batch": "{twice} {what}",
            "rewrite this ingredient for a triple batch": "{thrice} {what}",
        },
    )
    yield from family.fill(
        portion, "{twice} {what}", {"rewrite this ingredient for half the recipe": "{n} {what}"}
    )


def prices() -> Iterator[Relation]:
    yield from Procedures("price-percentage", "Economy").apply(
        lambda rng: 10 * rng.randint(1, 40),
        {
            "the tip on this bill at ten percent": lambda p: f"${p // 10}",
            "the deposit on this price at twenty percent": lambda p: f"${p // 5}",
            "the price after a fifty percent discount": lambda p: f"${p // 2}",
            "the total once a ten percent tax is added": lambda p: f"${p + p // 10}",
            "the fee on this payment at one percent, with cents": lambda p: f"${p / 100:.2f}",
        },
        "${}".format,
    )
