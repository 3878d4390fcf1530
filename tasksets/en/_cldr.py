"""The well-known countries, currencies and languages that the CLDR modules ask about."""

from babel import Locale

from tasksets.en._asking import words

SOURCE = "CLDR"
ENGLISH = Locale("en")

# Best known first. Countries with two English names in wide use (Czechia, Turkey) are left out.
COUNTRY_CODES = words("""
    US DE FR JP IT ES GB CN BR MX CA IN AU RU EG GR SE CH NL PL NO DK FI IE BE AT HU KR ZA NZ
    AR PT TH MA IS UA HR RO SA SG PH ID VN MY PK IL CL CO PE CU JM NG KE ET GH IR IQ AE BD RS
    BG VE EC UY PY BO CR PA GT HN DO DZ TN LY TZ UG SN CM ZM QA KW JO LB NP LK KH MN KZ UZ AF
    EE LV LT SK SI LU MT CY AL AM
""")
CURRENCY_CODES = words("""
    USD EUR JPY GBP CHF CAD AUD CNY INR MXN BRL RUB SEK NOK DKK PLN TRY KRW ZAR NZD SGD HKD THB
    HUF CZK EGP ARS CLP COP PHP IDR MYR VND PKR SAR NGN KES UAH RON ISK MAD PEN JMD BDT QAR KWD
    JOD IQD RSD ETB GHS TND DZD NPR LKR KZT UYU TZS UGX CUP
""")
LANGUAGE_CODES = words("""
    en fr de es it pt ru zh ja ko ar nl sv pl el tr hi da fi hu cs he th vi uk ro id no bg hr fa
    is ga cy sw sr sk sl et lv lt ca eu sq hy ka ur ta te ms mn ne am af zu so mt mk be kk
""")
TARGET_LANGUAGES = words("fr es de it pt nl sv da no fi id ca")


def country(code: str) -> str:
    return str(ENGLISH.territories[code])


def language(code: str) -> str:
    return str(ENGLISH.languages[code])


def is_western(text: str) -> bool:
    """Whether the text keeps to the Latin-1 letters that every tokenizer can write."""
    return all(" " <= char <= "z" or "À" <= char <= "ÿ" for char in text)
