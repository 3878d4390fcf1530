"""Codes and conventions of countries, currencies, languages and time zones."""

from collections.abc import Iterator
from datetime import date

import phonenumbers
from babel.core import get_global
from babel.numbers import get_territory_currencies
from phonenumbers import geocoder

from tasksets.en._asking import Facts, balanced, either, inverse, items, words, yes_no
from tasksets.en._cldr import (
    COUNTRY_CODES,
    CURRENCY_CODES,
    ENGLISH,
    LANGUAGE_CODES,
    SOURCE,
    country,
    language,
)
from tasksets.relation import Relation

CURRENCIES_AS_OF = date(2026, 6, 1)
SCRIPTS = {"Latn": "Latin", "Cyrl": "Cyrillic", "Arab": "Arabic", "Deva": "Devanagari"}
SCRIPT_LANGUAGES = words("""
    en pl vi tr fi sw id hu cs ro de is lt hr et cy sq so ru uk bg mk be ky tg ba cv ce os
    ar fa ur ps ug sd hi mr ne mai bho
""")
ZONE_CITIES = {
    "America": """New_York, Detroit, Toronto, Nassau, Chicago, Winnipeg, Denver, Boise, Phoenix,
        Los_Angeles, Tijuana, Lima, Bogota, Caracas, Havana, Santiago, Montevideo, Mexico_City""",
    "Europe": """Paris, Berlin, Rome, Madrid, Vienna, Warsaw, Prague, Oslo, Stockholm, Budapest,
        Amsterdam, Brussels, Zurich, Athens, Helsinki, Bucharest, Sofia, Riga, Tallinn, Vilnius,
        Lisbon, London, Dublin, Moscow""",
    "Asia": """Tokyo, Seoul, Shanghai, Singapore, Bangkok, Dubai, Karachi, Manila, Jakarta, Tehran,
        Dhaka, Riyadh, Baghdad, Taipei, Kabul, Hong_Kong, Kuala_Lumpur, Tashkent""",
    "Africa": """Cairo, Lagos, Nairobi, Johannesburg, Accra, Dakar, Kampala, Addis_Ababa, Tunis,
        Algiers, Luanda, Harare, Lusaka, Maputo, Kinshasa, Dar_es_Salaam, Abidjan, Bamako""",
}
AREA_CODES = words("""
    212 718 213 415 619 310 312 773 713 214 512 210 305 407 813 617 508 206 509 602 520 303 719
    404 702 503 215 412 313 216 614 615 901 504 808 907 801 612 314 317 414 704 919 410 505 401
    402 405 502 205 208 207 201 804 843 406 307 802 603 302
""")


def relations() -> Iterator[Relation]:
    yield from country_codes()
    yield from currencies()
    yield from language_codes()
    yield from scripts()
    yield from time_zones()
    yield from telephone_codes()


def country_codes() -> Iterator[Relation]:
    facts = Facts("country-code", "Internet", SOURCE)
    yield from facts.both_ways(
        "alpha-2",
        "the two-letter ISO code of this country",
        "the country that has this two-letter ISO code",
        [(country(code), code) for code in COUNTRY_CODES],
    )
    # CLDR lists the codes of former states as aliases too; only a single alias is surely current.
    aliases = [
        (alias, codes[0])
        for alias, codes in sorted(get_global("territory_aliases").items())
        if alias.isalpha() and len(alias) == 3 and len(codes) == 1 and codes[0] in COUNTRY_CODES
    ]
    yield from facts.both_ways(
        "alpha-3",
        "the three-letter ISO 3166 code of this country",
        "the country that this three-letter ISO code stands for",
        [(country(code), long_code) for code, long_code in inverse(aliases)],
    )
    yield from facts.both_ways(
        "domain",
        "the internet domain ending of this country, with its dot",
        "the country whose websites use this domain ending",
        [(country(code), ".uk" if code == "GB" else f".{code.lower()}") for code in COUNTRY_CODES],
    )


def currencies() -> Iterator[Relation]:
    tender = {code: get_territory_currencies(code, CURRENCIES_AS_OF) for code in COUNTRY_CODES}
    money = {country(code): found[0] for code, found in tender.items() if len(found) == 1}
    facts = Facts("country-currency", "Economy", SOURCE)
    yield from facts.both_ways(
        "code",
        "the three-letter code of this country's currency",
        "the country that issues the currency with this code",
        [(name, code) for name, code in money.items() if code not in ("XOF", "XAF")],
    )
    units = [
        (name, ENGLISH.currencies[code].split()[-1].lower())
        for name, code in money.items()
        if code in CURRENCY_CODES and code not in ("CNY", "ISK")  # also renminbi, krona
    ]
    yield facts.ask("unit", "the one-word name of the money used in this country", units)
    for labels in (["dollar", "peso", "euro"], ["dinar", "rupee", "shilling"]):
        request = f"Which money does this country use: {either(labels)}?"
        pairs = [pair for pair in units if pair[1] in labels][:20]
        yield facts.ask(" ".join(labels), request, pairs)
    yield facts.ask(
        "euro",
        "Does this country use the euro? Answer yes or no. | Is it in the eurozone, yes or no?",
        balanced((name, yes_no(code == "EUR")) for name, code in money.items()),
    )
    yield from Facts("country-currency", "Economy", SOURCE).both_ways(
        "name",
        "the ISO 4217 code of this currency",
        "the full English name of the currency with this code",
        [(ENGLISH.currencies[code], code) for code in CURRENCY_CODES],
    )


def language_codes() -> Iterator[Relation]:
    facts = Facts("language-code", "Internet", SOURCE)
    yield from facts.both_ways(
        "two-letter",
        "the two-letter ISO 639-1 code of this language",
        "the language that this two-letter code stands for",
        [(language(code), code) for code in LANGUAGE_CODES],
    )
    likely = get_global("likely_subtags")
    yield facts.ask(
        "locale",
        "the language of a web page that has this locale tag",
        [(f"{code}-{likely[code].split('_')[-1]}", language(code)) for code in LANGUAGE_CODES],
    )


def scripts() -> Iterator[Relation]:
    facts = Facts("language-script", "Liberal Arts", SOURCE)
    likely = get_global("likely_subtags")
    used = [(language(code), SCRIPTS[likely[code].split("_")[1]]) for code in SCRIPT_LANGUAGES]
    for labels in (["Latin", "Cyrillic"], list(SCRIPTS.values())):
        request = f"the script in which this language is usually written: {either(labels)}"
        pairs = balanced(pair for pair in used if pair[1] in labels)
        yield facts.ask(" ".join(labels), request, pairs)
    yield facts.ask(
        "direction",
        "Is this language usually written from right to left? Answer yes or no.",
        balanced((name, yes_no(script == "Arabic")) for name, script in used),
    )


def time_zones() -> Iterator[Relation]:
    facts = Facts("city-time-zone", "Smart Devices", SOURCE)
    zones = {
        city.replace("_", " "): f"{area}/{city}"
        for area, cities in ZONE_CITIES.items()
        for city in items(cities)
    }
    yield facts.ask(
        "identifier", "the IANA time zone ID for a computer in this city", zones.items()
    )
    metazones = {city: get_global("meta_zones").get(zone) for city, zone in zones.items()}
    for name, labels in {
        "European": {"Europe_Central": "Central", "Europe_Eastern": "Eastern"},
        "African": {
            "Africa_Western": "West",
            "Africa_Central": "Central",
            "Africa_Eastern": "East",
        },
        "North American": {
            f"America_{label}": label for label in words("Eastern Central Mountain Pacific")
        },
    }.items():
        request = f"the {name} time zone that this city is in: {either(list(labels.values()))}"
        # North Africa keeps European time, but nobody would ask about it that way.
        pairs = [
            (city, labels[zone])
            for city, zone in metazones.items()
            if zone in labels and zone.split("_")[0] == zones[city].split("/")[0]
        ]
        yield facts.ask(name, request, pairs)


def telephone_codes() -> Iterator[Relation]:
    codes = {country(code): phonenumbers.country_code_for_region(code) for code in COUNTRY_CODES}
    facts = Facts("calling-code", "Community", "libphonenumber")
    yield from facts.both_ways(
        "plus",
        "the international calling code of this country, with a plus sign",
        "the main country reached with this calling code",
        [(name, f"+{code}") for name, code in codes.items()],
    )
    yield Facts("area-code-state", "Community", "libphonenumber").ask(
        "state",
        "the US state that has this telephone area code",
        [(code, state) for code in AREA_CODES if (state := area_code_state(code))],
    )


def area_code_state(code: str) -> str:
    place = geocoder.description_for_number(phonenumbers.parse(f"+1{code}5550100"), "en")
    # Some codes are described by a city ("Chicago, IL") instead of their state.
    return "" if "," in place else str(place).removesuffix(" State")
