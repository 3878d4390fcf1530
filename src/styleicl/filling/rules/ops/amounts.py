"""Reading an amount as people write it: in any common locale, with signs, sizes and currencies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache, lru_cache

import regex
from babel import Locale

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts, is_mixed
from styleicl.filling.rules.wording import listed, quoted

MAX_DIGITS = 20
DIGITS = r"[0-9](?:[0-9.,'’ \xa0\u202f]*[0-9])?"
# What is before the digits, the digits, their exponent, and what is after.
AMOUNT = regex.compile(rf"(?s)([^0-9]*?)([.,]?{DIGITS})(?:e([-+]?[0-9]{{1,2}}))?([^0-9]*)")
AFFIX = regex.compile(r"\p{L}+|[^\p{L}\s.]")
MINUS = "-−–"
_GROUPED = r"[1-9][0-9]{0,2}(?:[%s'’ \xa0\u202f][0-9]{3})+"
WITH_POINT = {
    ".": regex.compile(
        rf"(?:[0-9]*|{_GROUPED % ','}|[1-9][0-9]?(?:,[0-9]{{2}})+,[0-9]{{3}})(?:\.[0-9]+)?"
    ),
    ",": regex.compile(rf"(?:[0-9]*|{_GROUPED % '.'})(?:,[0-9]+)?"),
}
_GROUP_MARKS = {
    point: str.maketrans(point, ".", other + "'’ \xa0\u202f") for point, other in (".,", ",.")
}
_PLAIN = regex.compile(r"[0-9]+\.[0-9]+")
_CURRENCY_SIGN = regex.compile(r"\p{Sc}")
_COSTS = COSTS["read number"]


@cache
def sizes() -> dict[str, Decimal]:
    """Words such as "k", "bn" and "Mio.". English has the first say."""
    found: dict[str, Decimal] = {}
    for language in ("en", "en_GB", "de", "fr", "it", "nl", "ja", "zh"):
        for by_plural in Locale.parse(language).compact_decimal_formats.values():
            for patterns in by_plural.values():
                for size, form in patterns.items():
                    zeros, word = form.pattern.count("0"), AFFIX.findall(form.suffix[0].lower())
                    if zeros == 1 and len(word := [w for w in word if w.isalpha()]) == 1:
                        found.setdefault(word[0], Decimal(size))
    return found


@cache
def currencies() -> frozenset[str]:
    """Codes, and the letters of symbols such as "R$" and "kr"."""
    words = [*Locale("en").currencies]
    for language in ("en", "sv", "pl", "cs"):
        words += Locale(language).currency_symbols.values()
    return frozenset(regex.findall(r"\p{L}+", " ".join(words).lower())) - {"cr", "dr", *sizes()}


def _is_currency(word: str) -> bool:
    return word in currencies() if word.isalpha() else bool(_CURRENCY_SIGN.match(word))


def points_of(digits: str) -> str:
    """The decimal marks under which these digits are a number: none, one, or both."""
    return "".join(point for point, form in WITH_POINT.items() if form.fullmatch(digits))


def value_of(digits: str, point: str) -> Decimal | None:
    """`point` settles only such as `1,234`. It is a mark, "neither" or "unknown"."""
    if not digits.isdecimal() and not (point == "." and _PLAIN.fullmatch(digits)):
        possible = points_of(digits)
        if len(possible) == 2 and ("." in digits or "," in digits):
            possible = ("," if "." in digits else ".") if point == "neither" else point
        if possible[:1] not in _GROUP_MARKS:
            return None
        digits = digits.translate(_GROUP_MARKS[possible[0]])
    return Decimal(digits) if len(digits.replace(".", "")) <= MAX_DIGITS else None


def point_shown(numbers: Sequence[str], money: bool) -> str | None:
    """How a column with these numbers means `1,234`, if they show it."""
    telling = [(digits, found) for digits in numbers if len(found := points_of(digits)) == 1]
    marks = Counter(point for _, point in telling)
    if not is_mixed(marks):
        return marks.most_common(1)[0][0] if marks else None
    decimals = {len(digits.partition(point)[2]) for digits, point in telling}
    return "neither" if max(decimals) <= 2 and (money or decimals <= {0, 2}) else "unknown"


def point_words(point: str) -> list[str]:
    return {".": [], ",": ["a decimal comma"]}.get(point, ["a decimal point or comma"])


def _split(text: str) -> tuple[str, int, bool, tuple[str, ...]] | None:
    """Its digits, their exponent, whether it is negative, and its other words and marks."""
    if not (found := AMOUNT.fullmatch(text.lower())):
        return None
    before, digits, exponent, after = found.groups("")
    if digits[0] in ".," and before[-1:].isalpha():  # as in "Rs.50"
        digits = digits[1:]
    affixes = _affixes(before, after)
    return affixes and (digits, int(exponent or 0), *affixes)


@lru_cache(maxsize=1024)
def _affixes(before: str, after: str) -> tuple[bool, tuple[str, ...]] | None:
    left, right = AFFIX.findall(before), AFFIX.findall(after.removeprefix(",-").removeprefix(".-"))
    signs = sum(word in MINUS for word in left + right)
    if bracketed := "(" in left and ")" in right:
        left.remove("(")
        right.remove(")")
    if signs + bracketed > 1 or regex.search(r"\p{L}-$", before) or regex.match(r"-\p{L}", after):
        return None  # a hyphen, as in "A-5"
    return bool(signs + bracketed), tuple(word for word in left + right if word not in MINUS + "+")


class ReadNumber(Op):
    """A whole text as one number. Any word or mark that it does not know makes it abstain."""

    role = "number"
    careful = True
    point: str  # see `value_of`
    ignored: tuple[str, ...] = ()  # in lower case, as the examples have them
    negating: tuple[str, ...] = ()  # such as "cr"
    money: bool = False  # whether any currency is ignored
    sized: bool = False  # whether one of `sizes()` may multiply it

    def run(self, text: str) -> Decimal | None:
        if not (parts := _split(text)):
            return None
        digits, exponent, negative, words = parts
        factor = None
        for word in words:
            if word in self.ignored or (self.money and _is_currency(word)):
                continue
            if word in self.negating and not negative:
                negative = True
            elif self.sized and factor is None and word in sizes():
                factor = sizes()[word]
            else:
                return None
        # Before a size, as in "1.250M", three digits are as likely decimals as not.
        point = "unknown" if factor and self.point == "neither" else self.point
        if (value := value_of(digits, point)) is None or abs(exponent) > MAX_DIGITS:
            return None
        if exponent or factor:
            value = value.scaleb(exponent) * (factor or 1)
        return -value if negative else value

    def words(self, of: str) -> str:
        notes = point_words(self.point) + ["any currency"] * self.money
        notes += ["K, M or the like for its size"] * self.sized
        notes += [f"{quoted(word.upper())} for minus" for word in self.negating]
        return f"{of} (with {listed(notes)})" if notes else of

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        parts = [found for text in values if (found := _split(text))]
        if len(parts) < len(values):
            return
        words = {word for *_, own in parts for word in own}
        money = set(filter(_is_currency, words))
        sizing, credit = words & sizes().keys() if words else set(), words & {"cr", "dr"}
        other = words - money - sizing - credit
        numbers = [digits for digits, *_ in parts]
        shown = point_shown(numbers, bool(money))
        points = [shown or "."]
        if any(value_of(digits, "unknown") is None for digits in numbers):
            points += [point for point in (".", ",", "neither") if point not in points]
        meanings = [(sizing, set[str](), bool(money and not other and not sizing))]
        meanings += [(set(), set(), True)] * bool(sizing)
        meanings += [
            (kept, {word}, sized) for kept, _, sized in meanings for word in sorted(credit)
        ]
        for point in points:
            for kept, negating, sized in meanings:
                ignored = other | kept | (credit - negating) | (money if len(money) < 2 else set())
                cost = _COSTS["any" if point == shown else point]
                cost += _COSTS["each word"] * max(len(other | kept) - 1, 0)
                cost += _COSTS["abbreviated"] * bool(sizing and sized)
                fields = tuple(sorted(ignored)), tuple(negating), len(money) > 1, sized
                yield cls(point, *fields, cost=cost)

    def settled(self, typed: Sequence[str], texts: Sequence[str]) -> Iterator[Op]:
        numbers = [found[0] for text in (*typed, *texts) if (found := _split(text))]
        money = self.money or any(map(_is_currency, self.ignored))
        if (shown := point_shown(numbers, money)) and self.point != "neither":
            yield from (replace(self, point=point) for point in (shown, "unknown"))
