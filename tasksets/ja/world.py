"""Japanese names and codes of countries, currencies and languages, from CLDR and libphonenumber."""

from collections.abc import Iterator
from datetime import date

from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies

from tasksets.ja._family import Family, unambiguous, words
from tasksets.ja._wording import asking, choosing, rewriting
from tasksets.relation import Relation

SOURCE = "CLDR"
JAPANESE, ENGLISH = Locale("ja"), Locale("en")
AS_OF = date(2026, 6, 1)
COUNTRIES = words("""
JP CN KR MN IN ID TH VN PH MY SG KH LA BD LK NP PK BT MV BN AF IR IQ SA AE QA KW OM JO LB SY IL TR
KZ UZ GE AM AZ GB FR DE IT ES PT NL BE LU CH AT IE IS NO SE FI DK PL CZ SK HU RO BG GR HR SI RS UA
BY RU EE LV LT MT MC AL CY US CA MX CU JM HT PA CR GT HN BR AR CL PE CO VE EC BO PY UY EG MA DZ TN
LY SD ET KE TZ UG RW NG GH SN CM ZA ZM MG MZ AO BW AU NZ FJ PG TO WS
""")
CURRENCIES = words("""
JPY USD EUR GBP CHF CNY KRW INR IDR THB VND PHP MYR SGD HKD TWD AUD NZD CAD MXN BRL ARS CLP COP
PEN RUB UAH PLN CZK HUF RON SEK NOK DKK ISK TRY ILS SAR AED QAR KWD EGP ZAR KES NGN MAD PKR BDT
LKR NPR MNT KZT KHR MMK IRR IQD JOD FJD JMD ETB
""")
LANGUAGES = words("""
ja en zh ko fr de es it pt ru ar hi bn th vi id ms tr fa he el la nl sv da fi is pl cs sk hu ro bg
hr sr sl uk be et lv lt ga cy ca eu sq mn ne ta te ur my km lo si sw am zu af ka hy kk uz eo bo
""")


def relations() -> Iterator[Relation]:
    yield from country_codes()
    yield from country_names()
    yield from calling_codes()
    yield from currencies()
    yield from languages()


def country(code: str) -> str:
    return str(JAPANESE.territories[code])


def three_letter_codes(aliases: dict[str, str]) -> dict[str, str]:
    """CLDR lists the three-letter codes as aliases of the two-letter ones."""
    return dict(unambiguous((b, a) for a, b in aliases.items() if len(a) == 3 and a.isalpha()))


def country_codes() -> Iterator[Relation]:
    family = Family("country-code", "Internet", SOURCE)
    aliases = get_global("territory_aliases")
    alpha3 = three_letter_codes({a: b[0] for a, b in aliases.items() if len(b) == 1})
    alpha3 |= {"DE": "DEU", "FR": "FRA"}  # each also has a retired code among the aliases
    codes = {
        "alpha-2": ("2文字の国コード（ISO 3166-1）", {c: c for c in COUNTRIES}),
        "alpha-3": ("3文字の国コード（ISO 3166-1）", alpha3),
        "domain": ("国別ドメイン", {c: "." + c.lower().replace("gb", "uk") for c in COUNTRIES}),
    }
    for name, (described, table) in codes.items():
        yield from family.both(
            name,
            asking(f"この国の{described}"),
            asking(f"この{described}が表す国の日本語名"),
            [(country(code), table[code]) for code in COUNTRIES if code in table],
        )


def country_names() -> Iterator[Relation]:
    family = Family("country-name-translation", "Liberal Arts", SOURCE)
    # These have two English names in common use.
    plain = [code for code in COUNTRIES if code not in ("TR", "CZ", "US", "GB", "KR")]
    pairs = [(country(code), ENGLISH.territories[code]) for code in plain]
    yield family.ask("to-english", asking("この国の英語名（通称）"), pairs)
    for tag in ("en", "fr", "de", "es", "zh"):
        pairs = [(Locale(tag).territories[code], country(code)) for code in COUNTRIES]
        wordings = rewriting(f"{JAPANESE.languages[tag]}の国名", "日本語")
        yield family.ask(f"from-{tag}", wordings, pairs, 12 if tag in ("en", "zh") else 8)


def calling_codes() -> Iterator[Relation]:
    import phonenumbers

    family = Family("country-calling-code", "Internet", "libphonenumber")
    yield from family.both(
        "calling-code",
        asking("この国の国際電話の国番号", "「+」を付けること。"),
        asking("この国際電話の国番号を使う国"),
        [(country(c), f"+{phonenumbers.country_code_for_region(c)}") for c in COUNTRIES],
    )


def currencies() -> Iterator[Relation]:
    family = Family("currency-code", "Economy", SOURCE)
    names = {code: JAPANESE.currencies[code].replace(" ", "") for code in CURRENCIES}
    yield from family.both(
        "iso-4217",
        asking("この通貨の3文字の通貨コード"),
        asking("この通貨コードが表す通貨の日本語名"),
        [(name, code) for code, name in names.items()],
    )
    pairs = [(ENGLISH.currencies[code], name) for code, name in names.items()]
    yield family.ask("from-english", rewriting("英語の通貨名", "日本語"), pairs)

    # A currency's code and name give its country away, so this is the same family.
    tenders = {code: get_territory_currencies(code, AS_OF) for code in COUNTRIES}
    pairs = [(country(code), used[0]) for code, used in tenders.items() if len(used) == 1]
    yield family.ask("of-country", asking("この国の通貨のISOコード（3文字）"), pairs)
    labels = ["ユーロ", "ユーロ以外"]
    pairs = [(name, labels[code != "EUR"]) for name, code in pairs]
    yield family.ask("euro", choosing("国の通貨（2026年時点）", labels), pairs, 4)


def languages() -> Iterator[Relation]:
    names = {tag: JAPANESE.languages[tag] for tag in LANGUAGES}
    yield from Family("country-code", "Internet", SOURCE).both(
        "iso-639-1",
        asking("この言語の2文字の言語コード（ISO 639-1）"),
        asking("この言語コード（ISO 639-1）が表す言語の日本語名"),
        [(name, tag) for tag, name in names.items()],
    )
    family = Family("country-name-translation", "Liberal Arts", SOURCE)
    yield from family.both(
        "language-english",
        asking("この言語の英語名"),
        rewriting("英語の言語名", "日本語"),
        [(name, ENGLISH.languages[tag]) for tag, name in names.items() if tag != "bn"],
    )
    pairs = [(Locale(tag).languages.get(tag, ""), name) for tag, name in names.items()]
    wordings = rewriting("現地語で書かれた言語名", "日本語")
    yield family.ask("native", wordings, [(a, b) for a, b in pairs if a and a != b])
    for tag in ("fr", "de"):
        pairs = [(Locale(tag).languages[code], name) for code, name in names.items()]
        wordings = rewriting(f"{names[tag]}の言語名", "日本語")
        yield family.ask(f"language-from-{tag}", wordings, pairs, 5)

    labels = ["ラテン文字", "キリル文字", "その他の文字"]
    scripts = {
        name: get_global("likely_subtags")[tag].split("_")[1]
        for tag, name in names.items()
        if tag not in ("sr", "kk", "uz", "mn")  # written in two scripts
    }
    pairs = [(name, labels[{"Latn": 0, "Cyrl": 1}.get(s, 2)]) for name, s in scripts.items()]
    family = Family("language-script", "Liberal Arts", SOURCE)
    yield family.ask("script", choosing("言語の表記に主に使う文字", labels), pairs)
