"""Whole numbers in other bases, in Roman numerals and in words, and fractions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from unicodedata import normalize

import regex
import roman

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.moments import LANGUAGES

_COSTS = COSTS["numeral"]
_BASES = {10: "d", 16: "x", 2: "b", 8: "o"}
_BASED = regex.compile(r"(?i)(?:0[xbo]|#)?[0-9a-f]{1,64}")
_NUMBER_WORD = regex.compile(r"(?i)a |zer|one|tw[eo]|th[ir]|f[oi][urfv]|s[ie][xvc]|eig|nin|ten|ele")
_WHOLE = regex.compile(r"[0-9]{1,15}")
_FRACTION = regex.compile(r"(-?)(?:([0-9]{1,9})(?:[ -]|$))?(?:([0-9]{1,9})/([1-9][0-9]{0,8}))?")


class Rebase(Op):
    role = "token"
    careful = True
    source: int
    target: int
    width: int = 1  # zeros are added up to a multiple of this

    def run(self, text: str) -> str | None:
        with suppress(ValueError):
            if _BASED.fullmatch(text):
                digits = format(int(text.removeprefix("#"), self.source), _BASES[self.target])
                return digits.zfill(len(digits) + -len(digits) % self.width)
        return None

    def words(self, of: str) -> str:
        groups = f", in whole groups of {self.width} digits" * (self.width > 1)
        return f"{of} from base {self.source} to base {self.target}{groups}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        # A single digit is the same in most bases, and is found in an output by chance.
        if all(map(_BASED.fullmatch, values)) and max(map(len, (*values, *outputs))) > 1:
            for bases in permutations(_BASES, 2):
                written = [cls(*bases).run(value) or "" for value in values]
                if written[0] in outputs[0].lower() and sum(map(len, set(written))) > 3:
                    for width in (1,) if bases[1] == 10 else (1, 2, 3, 4, 6, 8, 16, 32):
                        yield cls(
                            *bases, width, cost=_COSTS["base"] + _COSTS["width"] * (width > 1)
                        )


class Roman(Op):
    role = "token"
    careful = True
    read: bool

    def run(self, text: str) -> str | None:
        with suppress(roman.RomanError):
            if self.read:
                return str(roman.fromRoman(text.upper()) or "")
            return roman.toRoman(int(text)) if _WHOLE.fullmatch(text) and int(text) else None
        return None

    def words(self, of: str) -> str:
        return f"{of} {'from' if self.read else 'in'} Roman numerals"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if len(values[0]) <= 15 and len(set(values)) > 1:
            yield cls(values[0].isalpha(), cost=_COSTS["Roman"])


def _in_words(number: int | Decimal, language: str, kind: str) -> str:
    from num2words import num2words

    return str(num2words(number, lang=language, to=kind))


class InWords(Op):
    role = "token"
    careful = True
    language: str
    kind: str  # "cardinal" or "ordinal"
    dropped: tuple[str, ...] = ()  # of ",", "and" and "-"

    def run(self, text: str) -> str | None:
        if not regex.fullmatch(r"-?(?:[0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4})", text):
            return None
        # Not every language has ordinals for all numbers.
        if not 0 < (number := int(text.replace(",", ""))) < 1000 and self.kind == "ordinal":
            return None
        words = _in_words(number, self.language, self.kind)
        for mark in self.dropped:
            words = " ".join(words.replace(" and " if mark == "and" else mark, " ").split())
        return words

    def words(self, of: str) -> str:
        dropped = "".join(f', without "{mark}"' for mark in self.dropped)
        return f"{of} in {'ordinal ' * (self.kind == 'ordinal')}words ({self.language}{dropped})"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if not values[0][-1].isdecimal() or len(set(values)) < 2:
            return
        if any(value in output for value, output in zip(values, outputs, strict=True)):
            return
        if not all(regex.search(r"\p{L}{3}", output) for output in outputs):
            return
        for language, kind in product(LANGUAGES, ("cardinal", "ordinal")):
            styles = [(), (",", "and"), (",",), (",", "and", "-"), (",", "-")]
            for at, dropped in enumerate(styles if language == "en" else [()]):
                yield cls(language, kind, dropped, cost=_COSTS["words"] + _COSTS["style"] * at)


@cache
def _number_words() -> dict[str, int]:
    numbers = [*range(20), *range(20, 100, 10), 100, *(1000**power for power in range(1, 5))]
    kinds = ("cardinal", "ordinal")
    return {_in_words(n, "en", kind).split()[-1]: n for kind in kinds for n in numbers}


def _said(text: str) -> list[int | None]:
    words = regex.findall(r"[^\s,-]+", text.lower())
    if words[:1] == ["a"] and words[1:]:  # as in "a hundred"; alone it is an article
        words[0] = "one"
    return [_number_words().get(word) for word in words if word != "and"]


class FromWords(Op):
    """English words. They must be those in which the number would be written."""

    role = "token"
    careful = True

    def run(self, text: str) -> str | None:
        total = group = 0
        if not (said := _said(text)) or len(said) > 24:
            return None
        for value in said:
            if value is None or total + group > 10**15:
                return None
            if value > 100:
                total, group = total + group * value, 0
            else:
                group = group * 100 if value == 100 else group + value
        return (
            str(total + group)
            if _said(_in_words(total + group, "en", "cardinal")) == said
            else None
        )

    def words(self, of: str) -> str:
        return f"the number that {of} says in words"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if all(map(_NUMBER_WORD.match, values)) and any(map(str.isdigit, outputs[0])):
            yield cls(cost=_COSTS["words"])


class ReadFraction(Op):
    role = "number"
    careful = True

    def run(self, text: str) -> Decimal | None:
        text = normalize("NFKC", regex.sub(r"(?<=[0-9])(?=\p{No})", " ", text)).replace("⁄", "/")
        if not (found := _FRACTION.fullmatch(text)) or not (found[2] or found[3]):
            return None
        value = int(found[2] or 0) + Decimal(found[3] or 0) / int(found[4] or 1)
        return -value if found[1] else value

    def words(self, of: str) -> str:
        return f"the fraction in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if any(regex.search(r"/|\p{No}", value) for value in values):
            yield cls(cost=COSTS["read number"]["fraction"])


class WriteFraction(Op):
    """In lowest terms. A rounded decimal such as 0.333 is taken for the simple fraction."""

    role = "notation"
    mixed: bool

    def run(self, value: Decimal) -> str:
        exact = abs(Fraction(value))
        near = exact.limit_denominator(16)
        places = -int(value.normalize().as_tuple().exponent)
        fraction = near if places > 2 and abs(near - exact) * 10**places < 1 else exact
        whole = int(fraction) if self.mixed else 0
        parts = [str(part) for part in (whole, fraction - whole) if part]
        return "-" * (value < 0) + (" ".join(parts) or "0")

    def words(self, of: str) -> str:
        return f"{of} as a {'mixed ' * self.mixed}fraction"

    @classmethod
    def suggest(cls, values: Sequence[Decimal], outputs: Texts) -> Iterator[Op]:
        if any("/" in output for output in outputs):
            yield from (cls(mixed, cost=_COSTS["fraction"]) for mixed in (True, False))
