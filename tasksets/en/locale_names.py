"""Names of countries, currencies, languages, months, days and units in other languages."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random

from babel import Locale
from babel.units import get_unit_name

from tasksets.en._asking import Facts, balanced, either, inverse, items, words
from tasksets.en._cldr import (
    COUNTRY_CODES,
    CURRENCY_CODES,
    ENGLISH,
    LANGUAGE_CODES,
    SOURCE,
    TARGET_LANGUAGES,
    is_western,
    language,
)
from tasksets.relation import EXAMPLES_PER_TASK, Pair, Relation

Names = Callable[[Locale], list[str]]

MAJOR_LANGUAGES = TARGET_LANGUAGES[:6]
CALENDAR_LANGUAGES = [*TARGET_LANGUAGES, *words("af ms sw fil gl et")]
UNITS = words("""
    duration-year duration-month duration-week duration-day duration-hour duration-minute
    duration-second duration-century duration-millisecond length-meter length-kilometer
    length-centimeter length-millimeter length-inch length-foot length-mile length-light-year
    length-nautical-mile mass-gram mass-kilogram mass-milligram mass-ounce volume-liter
    volume-milliliter volume-cubic-meter area-square-meter area-square-kilometer area-hectare
    speed-kilometer-per-hour speed-meter-per-second
""")
CITY_ZONES = words("""
    Europe/London Europe/Rome Europe/Vienna Europe/Warsaw Europe/Prague Europe/Lisbon Europe/Moscow
    Europe/Athens Europe/Brussels Europe/Copenhagen Europe/Stockholm Europe/Belgrade Europe/Berlin
    Europe/Bucharest Europe/Paris Europe/Zurich Europe/Dublin Europe/Luxembourg Europe/Istanbul
    Europe/Amsterdam Africa/Cairo Africa/Algiers Africa/Tunis Africa/Khartoum Africa/Mogadishu
    Asia/Tokyo Asia/Seoul Asia/Damascus Asia/Jerusalem Asia/Baghdad Asia/Tehran Asia/Beirut
    Asia/Riyadh Asia/Singapore America/New_York America/Havana America/Mexico_City
""")
FAMILIES = {
    "country": "place-name-translation",
    "city": "place-name-translation",
    "currency": "currency-name-translation",
    "language": "language-name-translation",
    "month": "everyday-word-translation",
    "measurement unit": "everyday-word-translation",
}


def countries(locale: Locale) -> list[str]:
    return [locale.territories[code] for code in COUNTRY_CODES[:45]]


def currencies(locale: Locale) -> list[str]:
    return [locale.currencies[code] for code in CURRENCY_CODES[:36]]


def languages(locale: Locale) -> list[str]:
    return [locale.languages[code] for code in LANGUAGE_CODES[:32]]


def months(locale: Locale) -> list[str]:
    return [locale.months["stand-alone"]["wide"][number] for number in range(1, 13)]


def weekdays(locale: Locale) -> list[str]:
    return [locale.days["stand-alone"]["wide"][number] for number in range(7)]


def units(locale: Locale) -> list[str]:
    return [get_unit_name(unit, "long", locale) or "" for unit in UNITS]


def cities(locale: Locale) -> list[str]:
    # CLDR names a zone's city only where it differs from the end of the zone's ID.
    return [
        locale.time_zones.get(zone, {}).get("city", zone.split("/")[1].replace("_", " "))
        for zone in CITY_ZONES
    ]


def relations() -> Iterator[Relation]:
    yield from translations("country", "Liberal Arts", countries, TARGET_LANGUAGES)
    yield from translations("currency", "Economy", currencies, TARGET_LANGUAGES[:8])
    yield from translations("language", "School", languages, TARGET_LANGUAGES)
    yield from translations("month", "Living", months, CALENDAR_LANGUAGES)
    yield from translations("measurement unit", "School", units, TARGET_LANGUAGES[:9])
    yield from translations("city", "Community", cities, MAJOR_LANGUAGES)
    yield from weekday_translations()
    yield from language_identification()


def differ(name: str, translation: str) -> bool:
    """A name that is merely copied shows nothing about translating."""
    return name.lower() != translation.lower()


def translated(names: Names, code: str) -> list[Pair]:
    pairs = zip(names(ENGLISH), names(Locale(code)), strict=True)
    return [
        (english, foreign)
        for english, foreign in pairs
        if foreign and differ(english, foreign) and is_western(foreign) and "(" not in foreign
    ]


def translations(
    noun: str, category: str, names: Names, codes: Sequence[str]
) -> Iterator[Relation]:
    facts = Facts(FAMILIES[noun], category, SOURCE)
    for code in codes:
        name, pairs = language(code), translated(names, code)
        if len(inverse(pairs)) >= EXAMPLES_PER_TASK:
            yield from facts.both_ways(
                f"{noun} {name}",
                f"What is this {noun} called in {name}? | Translate the {noun} name into {name}.",
                f"Give the English for this {name} {noun} name."
                f" | This is the name of a {noun} in {name}. What is it in English?",
                pairs,
            )
    for old, new in combinations(codes[:4], 2):
        source, target = dict(translated(names, old)), dict(translated(names, new))
        pairs = [(source[english], target[english]) for english in source if english in target]
        pairs = [pair for pair in pairs if differ(*pair)]
        if len(pairs) >= EXAMPLES_PER_TASK:
            request = f"translate this {noun} name from {language(old)} into {language(new)}"
            yield facts.ask(f"{noun} {language(old)} to {language(new)}", request, pairs)


def weekday_translations() -> Iterator[Relation]:
    """Seven days are too few for a task, so abbreviations fill it up."""
    facts = Facts("everyday-word-translation", "Living", SOURCE)
    for code in CALENDAR_LANGUAGES:
        name, pairs = language(code), translated(weekdays, code)
        yield facts.ask(
            name,
            f"the full {name} name of this day of the week",
            pairs + [(english[:3], foreign) for english, foreign in pairs],
        )


def language_identification() -> Iterator[Relation]:
    # A table asks the same question of other texts, so the two share a family.
    facts = Facts("language-identification", "Liberal Arts", SOURCE)
    choices = items("fr de, es de, it nl, fr es, pt sv, es nl fi, de fr es sv")
    subjects: dict[str, Sequence[Names]] = {
        "month or weekday": [months, weekdays],
        "country name": [countries],
        "currency name": [currencies],
    }
    for noun, lists in subjects.items():
        for choice in choices:
            spellings = [
                (language(code), foreign)
                for code in choice.split()
                for names in lists
                for foreign in names(Locale(code))
            ]
            english = {name.lower() for names in lists for name in names(ENGLISH)}
            # Lower case, so that a capital letter alone never tells two languages apart.
            telling = inverse((label, text.lower()) for label, text in spellings)
            pairs = [pair for pair in telling if is_western(pair[0]) and pair[0] not in english]
            Random(noun + choice).shuffle(pairs)
            labels = either([language(code) for code in choice.split()])
            yield facts.ask(
                f"{noun} {choice}",
                f"Is this {noun} in {labels}? | Identify the language of the {noun}: {labels}.",
                balanced(pairs, 30 // len(choice.split())),
            )
