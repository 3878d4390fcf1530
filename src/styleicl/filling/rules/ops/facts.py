"""Closed facts: the names and codes of countries, their parts, currencies, languages and so on."""

import mimetypes
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from http import HTTPStatus

import regex
from babel import Locale
from babel.numbers import get_territory_currencies

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.cleaning import unaccented
from styleicl.filling.rules.ops.moments import LANGUAGES, names

Entries = list[dict[str, str]]  # each has the forms of one thing, by what they are called
_ONE_WAY = ("currency", "symbol")  # these forms are written, and never read
_CODE = regex.compile(r"(?<!\p{L})\p{Lu}{2,3}(?!\p{L})|^\p{Ll}{2,3}$|^[0-9]{3}$")


def _in_languages(names_of: Callable[[Locale], str | None]) -> dict[str, str]:
    locales = map(Locale, (*LANGUAGES, "ja"))
    return {f"{each.english_name} name": names_of(each) or "" for each in locales}


def _countries() -> Entries:
    import pycountry

    return [
        _in_languages(lambda locale, code=each.alpha_2: locale.territories.get(code))  # type: ignore[misc]
        | {"2-letter code": each.alpha_2, "3-letter code": each.alpha_3, "number": each.numeric}
        | {"ISO name": each.name, "official name": getattr(each, "official_name", each.name)}
        | {"flag": each.flag, "currency": "".join(get_territory_currencies(each.alpha_2)[:1])}
        for each in pycountry.countries
    ]


@cache
def _all_subdivisions() -> dict[str, Entries]:
    import pycountry

    found = defaultdict(list)
    for each in pycountry.subdivisions:
        name = regex.sub(r" \[.*", "", each.name)
        found[each.country_code].append(
            {"name": name, "code": each.code[3:], "ISO code": each.code}
        )
    return found


def _currencies() -> Entries:
    import pycountry

    return [
        _in_languages(lambda locale, code=each.alpha_3: locale.currencies.get(code))  # type: ignore[misc]
        | {"code": each.alpha_3, "ISO name": each.name, "number": each.numeric}
        | {"symbol": Locale("en").currency_symbols.get(each.alpha_3, "")}
        for each in pycountry.currencies
    ]


def _languages() -> Entries:
    import pycountry

    return [
        _in_languages(lambda locale, code=code: locale.languages.get(code))  # type: ignore[misc]
        | {"2-letter code": code, "3-letter code": each.alpha_3}
        for each in pycountry.languages
        if (code := getattr(each, "alpha_2", ""))
    ]


def _calendar(unit: str, count: int) -> Entries:
    return [
        {"number": str(at + 1), "2-digit number": f"{at + 1:02}"}
        | {
            f"{'short ' * short}{Locale(code).english_name} name": names(unit, code, short)[at]
            for code in LANGUAGES
            for short in (False, True)
        }
        for at in range(count)
    ]


KINDS: dict[str, Callable[[], Entries]] = {
    "month": lambda: _calendar("months", 12),
    "weekday": lambda: _calendar("days", 7),
    "HTTP status": lambda: [{"code": str(s.value), "phrase": s.phrase} for s in HTTPStatus],
    # The table that comes with Python, and not this machine's own.
    "file type": lambda: [
        {"extension": ending[1:], "extension with its dot": ending, "media type": kind}
        for ending, kind in mimetypes.MimeTypes().types_map[True].items()
    ],
    "country": _countries,
    "currency": _currencies,
    "language": _languages,
}
_ISO_KINDS = ("country", "currency", "language")


def key_of(text: str) -> str:
    return unaccented(text).lower().replace("&", "and").replace("’", "'")


@cache
def _index(kind: str) -> dict[str, Entries]:
    """The things that each spelling may stand for. Any other kind is a country's code."""
    found = defaultdict(list)
    for entry in KINDS[kind]() if kind in KINDS else _all_subdivisions().get(kind, []):
        for key in {key_of(form) for name, form in entry.items() if name not in _ONE_WAY} - {""}:
            found[key].append(entry)
    return dict(found)


class Mapped(Op):
    """Looks a text up in a closed table, by `key_of` it."""

    careful = True

    @property
    def table(self) -> dict[str, str]:
        raise NotImplementedError

    def run(self, text: str) -> str | None:
        return self.table.get(key_of(text))


class Fact(Mapped):
    """One form of a thing, from any other. A spelling that two things share is not read."""

    role = "token"
    kind: str
    form: str

    @cached_property
    def table(self) -> dict[str, str]:
        found = {key: {e[self.form] for e in own} for key, own in _index(self.kind).items()}
        return {key: forms.pop() for key, forms in found.items() if len(forms) == 1}

    def words(self, of: str) -> str:
        kind = self.kind if self.kind in KINDS else f"subdivision of {self.kind}"
        return f"the {self.form} of the {kind} in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if len(values[0]) > 60 or len(keys := set(map(key_of, values))) < 2:
            return
        lowered = [output.lower() for output in outputs]
        if "/" not in lowered[0] and all(map(_has_word, lowered, values)):
            return  # it is copied
        for kind in _kinds(values, outputs):
            if keys <= (index := _index(kind)).keys():
                entries = [index[key_of(value)][0] for value in values]
                for at, form in enumerate(entries[0]):
                    if all(_has_word(o, e[form]) for o, e in zip(lowered, entries, strict=True)):
                        cost = COSTS["fact"]["any"] + COSTS["fact"]["each rarer form"] * at
                        yield cls(kind, form, cost=cost + COSTS["fact"].get(kind, 0))


def _has_word(text: str, word: str) -> bool:
    before, found, after = text.partition(word.lower() or "\0")
    return bool(found) and not (before[-1:].isalnum() or after[:1].isalnum())


@cache
def _english_names() -> set[str]:
    english = Locale("en")
    tables = (english.territories, english.currencies, english.languages)
    return {key_of(name) for table in tables for name in table.values()}


def _kinds(values: Sequence[str], outputs: Texts) -> Iterator[str]:
    """Those worth a look. The ISO lists are loaded only beside a code or a known name."""
    yield from ("month", "weekday", "HTTP status")
    if "/" in values[0] + outputs[0]:
        yield "file type"
    coded = all(map(_CODE.fullmatch, values)) and any(map(str.isalpha, values[0] + outputs[0]))
    coded = coded or (not values[0][0].isdigit() and all(map(_CODE.search, outputs)))
    if coded or {key_of(values[0]), key_of(outputs[0])} & _english_names():
        yield from _ISO_KINDS
    if coded or regex.fullmatch(r"[A-Z]{2}-\w{1,3}", values[0]):
        yield from _countries_with().get(key_of(values[0]), ())


@cache
def _countries_with() -> dict[str, list[str]]:
    """The countries that have a subdivision of each name or code."""
    found = defaultdict(list)
    for country, entries in _all_subdivisions().items():
        for key in {key_of(form) for entry in entries for form in entry.values()}:
            found[key].append(country)
    return found
