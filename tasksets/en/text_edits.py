"""Edits to words, phrases and lists: case, separators, picking and counting."""

from collections.abc import Iterator
from random import Random

from tasksets.en._asking import Procedures, Record, one_of
from tasksets.en._everyday import CITIES, PRODUCTS, WORDS, person, sentence, short_phrase
from tasksets.relation import Relation

VOWELS = "aeiou"


def relations() -> Iterator[Relation]:
    yield from cases()
    yield from identifiers()
    yield from letters()
    yield from sentences()
    yield from lists()
    yield from markup()
    yield from records()


def cases() -> Iterator[Relation]:
    family = Procedures("letter-case", "Other")
    yield from family.apply(
        short_phrase,
        {
            "write this in capital letters": str.upper,
            "capitalize every word": str.title,
            "capitalize only the first word": str.capitalize,
        },
    )
    yield from family.apply(
        lambda rng: short_phrase(rng).upper(),
        {
            "write this in lower case": str.lower,
            "turn this all-caps heading into title case": str.title,
            "turn this all-caps heading into sentence case": str.capitalize,
        },
    )
    yield from family.apply(person, {"fix the capitalization of this name": str}, str.lower)
    yield from family.apply(person, {"print this name in block capitals": str.upper})
    yield from family.apply(one_of(CITIES), {"undo the Caps Lock slip here": str}, str.swapcase)


def identifiers() -> Iterator[Relation]:
    def styles(rng: Random) -> Record:
        phrase = short_phrase(rng)
        pascal = phrase.title().replace(" ", "")
        return {
            "plain": phrase,
            "snake": phrase.replace(" ", "_"),
            "kebab": phrase.replace(" ", "-"),
            "constant": phrase.replace(" ", "_").upper(),
            "pascal": pascal,
            "camel": phrase[0] + pascal[1:],
        }

    yield from Procedures("identifier-style", "Internet").convert(
        "label",
        styles,
        {
            "plain lower-case words": "{plain}",
            "snake_case": "{snake}",
            "kebab-case": "{kebab}",
            "CONSTANT_CASE": "{constant}",
            "PascalCase": "{pascal}",
            "camelCase": "{camel}",
        },
    )


def letters() -> Iterator[Relation]:
    yield from Procedures("word-letters", "School").apply(
        one_of(WORDS),
        {
            "the first letter of this word": lambda w: w[0],
            "the last letter of this word": lambda w: w[-1],
            "the first three letters of this word": lambda w: w[:3],
            "the last two letters of this word": lambda w: w[-2:],
            "drop the first letter of this word": lambda w: w[1:],
            "drop the last letter of this word": lambda w: w[:-1],
            "the first vowel (a, e, i, o or u) in this word": lambda w: next(
                letter for letter in w if letter in VOWELS
            ),
            "count the letters in this word": len,
        },
    )
    family = Procedures("spelling-out", "School")
    for name, separator in (("hyphens", "-"), ("spaces", " "), ("periods", ".")):
        request = f"spell this word letter by letter, with {name} in between"
        yield from family.apply(one_of(WORDS), {request: separator.join})
        request = f"the word whose letters are separated by {name} here"
        yield from family.apply(one_of(WORDS), {request: str}, separator.join)


def sentences() -> Iterator[Relation]:
    yield from Procedures("word-position", "Other").apply(
        lambda rng: sentence(rng).split(),
        {
            "the first word of this sentence": lambda s: s[0],
            "the second word of this sentence": lambda s: s[1],
            "the third word of this sentence": lambda s: s[2],
            "the last word of this sentence": lambda s: s[-1],
            "the next-to-last word of this sentence": lambda s: s[-2],
            "the first two words of this sentence": lambda s: " ".join(s[:2]),
            "the last two words of this sentence": lambda s: " ".join(s[-2:]),
            "keep the first three words and add '...'": lambda s: " ".join(s[:3]) + "...",
        },
        lambda parts: " ".join(parts) + ".",
    )


def lists() -> Iterator[Relation]:
    def three_words(rng: Random) -> list[str]:
        return rng.sample(WORDS, 3)

    yield from Procedures("list-editing", "Living").apply(
        three_words,
        {
            "reverse the order of this list": lambda w: ", ".join(w[::-1]),
            "remove the first item from this list": lambda w: ", ".join(w[1:]),
            "remove the last item from this list": lambda w: ", ".join(w[:-1]),
            "move the last item of this list to the front": lambda w: ", ".join([w[2], *w[:2]]),
            "separate these items with semicolons instead": "; ".join,
            "join these items with slashes and no spaces": "/".join,
            "write this list as 'A, B and C'": lambda w: f"{w[0]}, {w[1]} and {w[2]}",
            "offer these as a choice: 'A, B or C'": lambda w: f"{w[0]}, {w[1]} or {w[2]}",
        },
        ", ".join,
    )
    yield from Procedures("list-counting", "Living").apply(
        lambda rng: rng.sample(rng.sample(PRODUCTS, 6) * 2, rng.randint(3, 6)),
        {
            "count the scanned items, including repeats": len,
            "count the different products among these scanned items": lambda p: len(set(p)),
            "say whether this list has a duplicate (yes or no)": lambda p: (
                "yes" if len(set(p)) < len(p) else "no"
            ),
        },
        ", ".join,
    )


def markup() -> Iterator[Relation]:
    family = Procedures("text-markup", "Internet")
    for mark, template in {
        "Markdown bold marks": "**{}**",
        "double quotes": '"{}"',
        "square brackets": "[{}]",
        "parentheses": "({})",
        "BBCode italic tags": "[i]{}[/i]",
    }.items():
        yield from family.apply(short_phrase, {f"wrap this text in {mark}": template.format})
        request = f"remove the {mark} around this text"
        yield from family.apply(short_phrase, {request: str}, template.format)


def records() -> Iterator[Relation]:
    def row(rng: Random) -> Record:
        return {
            "name": person(rng),
            "city": rng.choice(CITIES),
            "age": rng.randint(18, 80),
            "plan": rng.choice(["free", "basic", "family", "premium", "student"]),
        }

    family = Procedures("record-field", "Internet")
    yield from family.extract(
        "CSV row",
        row,
        ["{name},{city},{age},{plan}"],
        {
            "the first field": "{name}",
            "the second field": "{city}",
            "the third field": "{age}",
            "the last field": "{plan}",
        },
    )
    yield from family.extract(
        "key-value record",
        row,
        [
            "name={name}; city={city}; age={age}; plan={plan}",
            "plan: {plan}, age: {age}, name: {name}, city: {city}",
        ],
        {f"the value of '{key}'": f"{{{key}}}" for key in ("name", "city", "age", "plan")},
    )
