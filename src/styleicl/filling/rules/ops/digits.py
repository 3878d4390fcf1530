"""Long numbers, such as phone numbers, whose digits matter and whose separators do not."""

from collections.abc import Iterator, Sequence
from functools import partial
from operator import add

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.patterns import PHONE
from styleicl.filling.rules.wording import quoted

MIN_DIGITS, MAX_DIGITS, MAX_PREFIX = 7, 24, 3
_COSTS = COSTS["text"]
_digits = partial(regex.compile(r"\D+").sub, "")


def _split(text: str, length: int) -> tuple[str, str]:
    """The prefix and the last digits. "+" is the prefix of a number that has its own inside."""
    digits = _digits(text)
    return digits[:-length].lstrip("0") or "+" * text.startswith("+"), digits[-length:]


class LastDigits(Op):
    """A prefix that no example dropped may be another country's code. None allows any."""

    careful = True
    length: int
    prefixes: tuple[str, ...] | None

    def run(self, text: str) -> str | None:
        prefix, digits = _split(text, self.length)
        known = not prefix or self.prefixes is None or prefix in self.prefixes
        return digits if known and len(digits) == self.length else None

    def words(self, of: str) -> str:
        return f"the last {self.length} digits of {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        shortest = min(len(_digits(text)) for text in values)
        if shortest > MAX_DIGITS or not all(map(PHONE.compiled.fullmatch, values)):
            return
        for length in range(shortest, max(MIN_DIGITS, shortest - MAX_PREFIX) - 1, -1):
            prefixes = tuple(sorted({_split(text, length)[0] for text in values} - {""}))
            if all(len(prefix) <= MAX_PREFIX for prefix in prefixes):
                cost = _COSTS["last digits"] + _COSTS["each digit dropped"] * (shortest - length)
                yield cls(length, prefixes if len(prefixes) <= 2 else None, cost=cost)


class GroupDigits(Op):
    form: str  # with 9 for each digit

    def run(self, digits: str) -> str:
        return "".join(map(add, digits, self.form.split("9")[1:]))

    def words(self, of: str) -> str:
        return f"{of}, grouped as {quoted(self.form)}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if (at := _digits(outputs[0]).find(values[0])) >= 0:
            gaps = (*regex.findall(r"\d(\D*)", outputs[0])[at : at + len(values[0]) - 1], "")
            form = "".join("9" + gap for gap in gaps)
            if not any(map(str.isalpha, form)) and any(gaps):
                yield cls(form, cost=_COSTS["group digits"])
