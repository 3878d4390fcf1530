"""Units of measurement and amounts of money."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from random import Random

from tasksets.en._asking import Procedures, Record, items, words
from tasksets.relation import Pair, Relation

# Each entry is: the larger unit, its symbol, the smaller unit, its symbol, and their ratio.
METRIC = items("""kilometers km meters m 1000, meters m centimeters cm 100,
    centimeters cm millimeters mm 10, kilograms kg grams g 1000, liters L milliliters mL 1000,
    kilowatts kW watts W 1000, gigahertz GHz megahertz MHz 1000""")
CUSTOMARY = items("""feet ft inches in 12, yards yd feet ft 3, gallons gal quarts qt 4,
    quarts qt pints pt 2, tablespoons tbsp teaspoons tsp 3""")
TIME = items("weeks weeks days days 7, years years months months 12, days days hours hours 24")
CURRENCIES = (("$", "USD", "dollars"), ("€", "EUR", "euros"), ("£", "GBP", "pounds"))


def relations() -> Iterator[Relation]:
    yield from conversions(Procedures("unit-conversion", "School"), METRIC, tenths=True)
    yield from conversions(Procedures("unit-conversion", "Living"), CUSTOMARY, tenths=False)
    yield from conversions(Procedures("unit-conversion", "Living"), TIME, tenths=False)
    yield from labels()
    yield from money()


def conversions(family: Procedures, entries: list[str], *, tenths: bool) -> Iterator[Relation]:
    def pair(entry: str, upward: bool, rng: Random) -> Pair:
        _, large, _, small, ratio = entry.split()
        amount = Decimal(rng.randint(2, 99)) / rng.choice([1, 10]) if tenths else rng.randint(2, 21)
        texts = f"{amount} {large}", f"{int(amount * int(ratio))} {small}"
        return (texts[1], texts[0]) if upward else texts

    for entry in entries:
        large, _, small, _, _ = entry.split()
        for old, new in ((large, small), (small, large)):
            request = f"Convert {old} to {new}. | Express this many {old} in {new}, with the unit."
            yield family.ask(request, partial(pair, entry, new == large))


def labels() -> Iterator[Relation]:
    def package(rng: Random) -> Record:
        goods, units = rng.choice(
            [
                ("flour rice sugar oats almonds pasta coffee cheese", "g oz"),
                ("milk juice shampoo vinegar lemonade syrup", "mL oz"),
                ("rope ribbon tape cable wire twine", "m ft yd"),
            ]
        )
        return {
            "goods": rng.choice(words(goods)),
            "unit": rng.choice(words(units)),
            "amount": rng.choice([10, 12, 16, 20, 25, 30, 40, 50, 75, 100, 150, 200]),
            "count": rng.randint(2, 12),
        }

    family = Procedures("unit-quantity-part", "Food")
    yield from family.extract(
        "pack label",
        package,
        ["{goods}, {count} x {amount} {unit}", "{goods}: pack of {count}, {amount} {unit} each"],
        {
            "the unit of measurement": "{unit}",
            "the size of one item, with its unit": "{amount} {unit}",
            "the size of one item, as a bare number": "{amount}",
            "the number of items in the pack": "{count}",
        },
    )

    def box(rng: Random) -> Record:
        width, depth, height = rng.sample(range(20, 200, 5), 3)
        return {"w": width, "d": depth, "h": height}

    yield from family.extract(
        "furniture size (width x depth x height)",
        box,
        ["{w} x {d} x {h} cm"],
        {"the width in cm": "{w} cm", "the depth in cm": "{d} cm", "the height in cm": "{h} cm"},
    )


def money() -> Iterator[Relation]:
    def price(rng: Random) -> Record:
        symbol, code, word = rng.choice(CURRENCIES)
        whole, cents = rng.randint(2, 499), rng.choice([20, 25, 49, 50, 75, 95, 99, 10, 80])
        return {
            "symbol": symbol,
            "code": code,
            "word": word,
            "whole": whole,
            "cents": f"{cents:02}",
            "amount": f"{whole}.{cents:02}",
        }

    yield from Procedures("money-notation", "Economy").convert(
        "price",
        price,
        {
            "symbol-first form ($5.00)": "{symbol}{amount}",
            "code-first form (USD 5.00)": "{code} {amount}",
            "code-last form (5.00 USD)": "{amount} {code}",
            "worded form (5.00 dollars)": "{amount} {word}",
        },
    )
    yield from Procedures("money-cents", "Economy").convert(
        "amount",
        price,
        {
            "dollars ($1.50)": "${amount}",
            "cents (150 cents)": "{whole}{cents} cents",
            "the style '2 dollars and 15 cents'": "{whole} dollars and {cents} cents",
        },
    )
    yield from Procedures("money-notation", "Economy").convert(
        "loss",
        price,
        {
            "minus-sign form": "-{amount}",
            "accounting parentheses": "({amount})",
            "trailing-minus form": "{amount}-",
            "ledger form with DR after it": "{amount} DR",
        },
    )
