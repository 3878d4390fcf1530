"""Ways of writing, rounding, comparing and taking apart numbers."""

from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from math import ceil
from random import Random

from tasksets.en._asking import Procedures, Record, between, words, yes_no
from tasksets.en._everyday import ordinal
from tasksets.relation import Relation

SMALL = words("""
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
""")
TENS = words("twenty thirty forty fifty sixty seventy eighty ninety")
ROMAN_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def in_words(number: int) -> str:
    """American wording, without "and", of a number below 1,000."""
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")
    rest = f" {in_words(number % 100)}" if number % 100 else ""
    return f"{SMALL[number // 100]} hundred{rest}"


def rounded(value: Decimal | int, step: str) -> Decimal:
    return (value / Decimal(step)).quantize(Decimal(1), ROUND_HALF_UP) * Decimal(step)


def relations() -> Iterator[Relation]:
    yield from spellings()
    yield from separators()
    yield from scales()
    yield from rounding()
    yield from digits()
    yield from comparisons()
    yield from properties()


def spellings() -> Iterator[Relation]:
    family = Procedures("number-words", "School")
    for request, reverse, low, high in (
        ("write this number in words", "write this number in digits", 0, 99),
        ("spell out this amount for a check, without 'and'", "the amount in figures", 100, 999),
    ):
        yield from family.apply(between(low, high), {request: in_words})
        yield from family.apply(between(low, high), {reverse: str}, in_words)

    def dictated(number: int) -> str:
        return " ".join(SMALL[int(digit)] for digit in str(number))

    yield from family.apply(between(100, 9999), {"read this number digit by digit": dictated})
    yield from family.apply(between(100, 9999), {"type these dictated digits": str}, dictated)

    family = Procedures("number-words", "School")
    yield from family.apply(
        between(1, 130),
        {
            "add the ordinal ending (st, nd, rd or th) to this number": ordinal,
            "the ordinal ending for this number: st, nd, rd or th": lambda n: ordinal(n)[-2:],
            "write this finishing position like '2nd place'": lambda n: f"{ordinal(n)} place",
        },
    )
    yield from family.apply(
        between(1, 130), {"turn this ordinal into a plain number": str}, ordinal
    )

    def roman(number: int) -> str:
        return "X" * (number // 10) + ROMAN_ONES[number % 10]

    family = Procedures("number-roman", "Liberal Arts")
    yield from family.apply(between(1, 39), {"write this number in Roman numerals": roman})
    yield from family.apply(between(1, 39), {"the value of this Roman numeral": str}, roman)
    request = "rewrite this heading with a Roman numeral"
    yield from family.apply(
        between(1, 39), {request: lambda n: f"Chapter {roman(n)}"}, "Chapter {}".format
    )


def separators() -> Iterator[Relation]:
    def groups(rng: Random) -> Record:
        return {
            "a": rng.randint(1, 999),
            "b": f"{rng.randrange(1000):03}",
            "c": rng.randint(10, 99),
        }

    yield from Procedures("number-separators", "Economy").convert(
        "number",
        groups,
        {
            "US style (1,234.56)": "{a},{b}.{c}",
            "ungrouped style (1234.56)": "{a}{b}.{c}",
            "German style (1.234,56)": "{a}.{b},{c}",
            "French style (1 234,56)": "{a} {b},{c}",
            "Swiss style (1'234.56)": "{a}'{b}.{c}",
        },
    )
    family = Procedures("number-padding", "Other")
    yield from family.apply(
        lambda rng: rng.randint(1, rng.choice([20, 99, 999])),
        {
            "pad this number with leading zeros to four digits": "{:04}".format,
            "turn this into a six-digit serial number with zeros in front": "{:06}".format,
            "show this whole number with two decimal places": "{}.00".format,
        },
    )
    yield from family.apply(between(1, 999), {"remove the leading zeros": str}, "{:06}".format)
    request = "drop the needless decimal zeros"
    yield from family.apply(between(1, 999), {request: str}, "{}.000".format)


def scales() -> Iterator[Relation]:
    def count(rng: Random) -> Record:
        number = rng.randint(2, 950)
        size, letter, word = rng.choice([(10**3, "K", "thousand"), (10**6, "M", "million")])
        return {"n": number, "full": number * size, "letter": letter, "word": word}

    yield from Procedures("number-magnitude", "News").convert(
        "figure",
        count,
        {
            "short form with K or M": "{n}{letter}",
            "full digits with commas": "{full:,}",
            "the style '5 thousand' or '5 million'": "{n} {word}",
            "full digits without commas": "{full}",
        },
    )

    def share(rng: Random) -> Record:
        number = rng.randint(1, 99)
        return {"n": number, "decimal": number / 100}

    yield from Procedures("number-percent", "Economy").convert(
        "share",
        share,
        {
            "percent form (5%)": "{n}%",
            "decimal form with two places": "{decimal:.2f}",
            "hundredths (5/100)": "{n}/100",
            "basis points (500 bp)": "{n}00 bp",
        },
    )


def rounding() -> Iterator[Relation]:
    family = Procedures("number-rounding", "School")
    yield from family.apply(
        lambda rng: Decimal(rng.randint(1000, 99_999)).scaleb(-3),
        {
            "round this to the nearest whole number (halves go up)": lambda x: rounded(x, "1"),
            "round this to one decimal place (halves go up)": lambda x: rounded(x, "0.1"),
            "round this to two decimal places (halves go up)": lambda x: rounded(x, "0.01"),
            "round this down to a whole number": int,
            "round this up to a whole number": ceil,
            "cut this off after the first decimal, without rounding": lambda x: str(x)[:-2],
        },
    )
    yield from family.apply(
        between(1000, 9999),
        {
            "round this to the nearest ten (halves go up)": lambda n: rounded(n, "10"),
            "round this to the nearest hundred (halves go up)": lambda n: rounded(n, "100"),
            "round this to the nearest thousand (halves go up)": lambda n: rounded(n, "1000"),
        },
    )


def digits() -> Iterator[Relation]:
    family = Procedures("number-digits", "School")
    yield from family.apply(
        lambda rng: rng.randint(100, 10 ** rng.randint(3, 6)),
        {
            "the digit in the ones place": lambda n: n % 10,
            "the digit in the tens place": lambda n: n // 10 % 10,
            "the digit in the hundreds place": lambda n: n // 100 % 10,
            "the leading digit of this number": lambda n: str(n)[0],
            "the last two digits of this number": lambda n: str(n)[-2:],
            "count the digits in this number": lambda n: len(str(n)),
            "the highest digit in this number": lambda n: max(str(n)),
        },
    )


def comparisons() -> Iterator[Relation]:
    family = Procedures("number-comparison", "School")
    yield from family.apply(
        lambda rng: rng.sample(range(1, 100), 3),
        {
            "the largest of these numbers": max,
            "the smallest of these numbers": min,
            "the median of these three numbers": lambda ns: sorted(ns)[1],
            "sort these numbers from low to high": lambda ns: listed(sorted(ns)),
            "sort these numbers from high to low": lambda ns: listed(sorted(ns, reverse=True)),
        },
        listed,
    )
    yield from family.apply(
        lambda rng: [cents / 100 for cents in rng.sample(range(100, 5000), 2)],
        {
            "the cheaper of these two prices": lambda ps: f"${min(ps):.2f}",
            "the higher of these two bids": lambda ps: f"${max(ps):.2f}",
            "say whether the price went up or down": lambda ps: "up" if ps[1] > ps[0] else "down",
        },
        lambda prices: f"${prices[0]:.2f}, then ${prices[1]:.2f}",
    )


def listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))


def properties() -> Iterator[Relation]:
    family = Procedures("number-divisibility", "School")
    yield from family.apply(
        between(1, 300),
        {
            "say whether this number is odd or even": lambda n: "odd" if n % 2 else "even",
            "Odd house numbers are on the left, even ones on the right. Which side is this on?": (
                lambda n: "left" if n % 2 else "right"
            ),
        },
    )
    yield from family.apply(
        lambda rng: rng.randint(1, 60) * rng.choice([1, 5, 10]),
        {
            "say whether this number is a multiple of five (yes or no)": lambda n: yes_no(
                n % 5 == 0
            ),
            "say whether ten divides this number exactly (yes or no)": lambda n: yes_no(
                n % 10 == 0
            ),
        },
    )
