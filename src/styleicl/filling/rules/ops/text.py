"""Operations on text: case, slices, padding and counts."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from unicodedata import normalize

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.patterns import Pattern, literal, matches, pattern
from styleicl.filling.rules.wording import counted, ordinal_suffix, quoted

MAX_SLICED = 40  # characters
_COSTS = COSTS["text"]
_WORD_START = regex.compile(r"(?<![\p{L}\p{M}\d])(?<!\p{L}\p{L}['’])(?<!\p{L}['’](?=\p{L}\b))\p{L}")
_MINOR_WORD = regex.compile(r"(?<=\w )(?:An?|And|As|At|But|By|For|In|Of|On|Or|The|To)(?= )")
_SPACED_START = regex.compile(r"(?<!\S)\p{L}")
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def _capitals(starts: regex.Pattern[str], text: str) -> str:
    return starts.sub(lambda found: found[0].title(), text.lower())


def _as_title(text: str) -> str:
    return _MINOR_WORD.sub(lambda found: found[0].lower(), _capitals(_WORD_START, text))


_CASES: dict[str, tuple[str, Callable[[str], str]]] = {
    "lower": ("in lower case", str.lower),
    "upper": ("in capitals", str.upper),
    "words": ("with each word capitalised", lambda text: _capitals(_WORD_START, text)),
    "after spaces": ("with a capital after each space", lambda t: _capitals(_SPACED_START, t)),
    "after non-letters": ("with a capital after each non-letter", str.title),
    "title": ("capitalised like a title", _as_title),
    "sentence": ("with only its first letter a capital", str.capitalize),
    "first upper": ("with its first letter a capital", lambda text: text[:1].upper() + text[1:]),
    "first lower": ("with its first letter small", lambda text: text[:1].lower() + text[1:]),
    "swapped": ("with its case swapped", str.swapcase),
}


class Case(Op):
    style: str

    def run(self, text: str) -> str:
        return _CASES[self.style][1](text)

    def words(self, of: str) -> str:
        return f"{of} {_CASES[self.style][0]}"


CASES = {style: Case(style, cost=cost) for style, cost in COSTS["case"].items()}


class Slice(Op):
    """`text[start:end]`. The first characters are those that there are, less spaces at their end;
    any other slice needs a text that is long enough."""

    start: int
    end: int | None

    def run(self, text: str) -> str | None:
        start, end = self.start, self.end
        if start == 0 and end is not None and end > 0:
            return text[:end].rstrip()
        return text[start:end] if len(text) >= max(abs(start), abs(end or 0)) else None

    def words(self, of: str) -> str:
        return f"{_slicing(self.start, self.end)[0]} of {of}"


def _slicing(start: int, end: int | None) -> tuple[str, str]:
    """Its words, and the name of its cost."""
    if (start, end) == (0, 1):
        return "the first character", "initial"
    if start == 0 and end is not None and end > 0:
        return f"the first {end} characters", "first"
    if start < 0 and end is None:
        return f"the last {counted(-start, 'character')}", "last"
    if start >= 0 and (end is None or end < 0):
        ends = [f"first {start}"] * (start > 0) + [f"last {-(end or 0)}"] * (end is not None)
        kind = "both ends off" if len(ends) == 2 else "one end off"
        return f"all but the {' and '.join(ends)} characters", kind
    if start >= 0:
        return f"characters {start + 1} to {end}", "inner"
    return f"characters {-start} to {1 - (end or 0)} from the end", "inner from the end"


@cache
def sliced(start: int, end: int | None) -> Slice:
    return Slice(start, end, cost=COSTS["slice"][_slicing(start, end)[1]])


def slices(text: str, output: str, inner: bool) -> Iterator[Slice]:
    """The slices of `text` that are in `output`. Both are in lower case."""
    size = len(text)
    if size > 12 and text in output:  # so are all its slices, of which few can be meant
        yield from (sliced(*ends) for n in range(1, 5) for ends in ((0, n), (-n, None)))
        return
    for length in range(1, min(size, MAX_SLICED) + 1):
        if text[:length].rstrip() not in output:
            break
        yield sliced(0, length)
    for length in range(1, min(size, MAX_SLICED) + 1):
        if text[-length:] not in output:
            break
        yield sliced(-length, None)
    for start in range(min(size, 7)):
        for cut in range(min(size - start, 7 if start == 0 else 3)):
            if (start or cut) and text[start : size - cut] in output:
                yield sliced(start, -cut or None)
    for start in range(1, size - 1) if inner and size <= MAX_SLICED else ():
        for end in range(start + 1, size):
            if text[start:end] not in output:
                break
            yield from (sliced(start, end), sliced(start - size, end - size))


class Pad(Op):
    role = "token"
    width: int
    fill: str
    left: bool

    def run(self, text: str) -> str:
        return (text.rjust if self.left else text.ljust)(self.width, self.fill)

    def words(self, of: str) -> str:
        side = "left" if self.left else "right"
        return f"{of} padded on the {side} with {quoted(self.fill)} to {self.width}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        text, output = min(zip(values, outputs, strict=True), key=lambda pair: len(pair[0]))
        before, found, after = output.partition(text)
        if text.startswith("0") or not found:
            before, found, after = output.rpartition(text)
        for side, left in ((before[::-1], True), (after, False)) if found else ():
            if side and (side[0] in "0xX" or not side[0].isalnum()):
                width = len(text) + len(side) - len(side.lstrip(side[0]))
                cost = _COSTS["pad with zeros" if side[0] == "0" and left else "pad"]
                yield cls(width, side[0], left, cost=cost)


class Reverse(Op):
    role = "token"

    def run(self, text: str) -> str:
        return text[::-1]

    def words(self, of: str) -> str:
        return f"{of} backwards"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        yield cls(cost=_COSTS["reverse"])


class Ordinal(Op):
    role = "token"

    def run(self, text: str) -> str | None:
        return text + ordinal_suffix(int(text[-2:])) if text.isdecimal() else None

    def words(self, of: str) -> str:
        return f"{of} as an ordinal"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> list[Op]:
        return [cls(cost=_COSTS["ordinal"])] if values[0].isdecimal() else []


class Width(Op):
    role = "token"
    full: bool

    def run(self, text: str) -> str:
        return normalize("NFKC", text).translate(_FULL_WIDTH if self.full else {})

    def words(self, of: str) -> str:
        return f"{of} in {'full-width characters' if self.full else 'ordinary widths'}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        if not (values[0] + outputs[0]).isascii():
            yield from (cls(full, cost=_COSTS["width"]) for full in (False, True))


class Count(Op):
    role = "cell"
    pattern: Pattern

    def run(self, text: str) -> str:
        return str(len(matches(self.pattern, text)))

    def words(self, of: str) -> str:
        name = self.pattern.name.removeprefix("any ") + "s" * (not self.pattern.literal)
        return f"the number of {name} in {of}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        kinds = [pattern(kind) for kind in COSTS["count"] if kind != "literal"]
        if all(map(str.isdecimal, outputs)):
            kinds += dict.fromkeys(literal(c) for t in values for c in t[:200] if not c.isalnum())
        return (cls(kind, cost=COSTS["count"][kind.kind]) for kind in kinds)


class Chunk(Op):
    role = "cell"
    size: int
    joint: str

    def run(self, text: str) -> str:
        return self.joint.join(text[at : at + self.size] for at in range(0, len(text), self.size))

    def words(self, of: str) -> str:
        return f"{of} in groups of {self.size}, joined by {quoted(self.joint)}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        for text, output in zip(values, outputs, strict=True):
            if text.isalnum() and (found := regex.match(r"(\w{2,8})(\W)\w", output)):
                yield cls(len(found[1]), found[2], cost=_COSTS["chunk"])


class Mask(Op):
    role = "cell"
    mark: str
    kept: int

    def run(self, text: str) -> str:
        hidden = len(regex.findall(r"\w", text)) - self.kept
        return regex.sub(r"\w", lambda _: self.mark, text, count=hidden) if hidden > 0 else text

    def words(self, of: str) -> str:
        return f"{of} with {quoted(self.mark)} for all but its last {self.kept} letters and digits"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        for text, output in zip(values, outputs, strict=True):
            if len(text) == len(output) and (found := regex.match(r"\W*?([*xX#•])\1", output)):
                kept = len(regex.findall(r"\w", output.rpartition(found[1])[2]))
                yield cls(found[1], kept, cost=_COSTS["mask"])


class Shorten(Op):
    role = "cell"
    length: int
    mark: str

    def run(self, text: str) -> str:
        return text[: self.length].rstrip() + self.mark if len(text) > self.length else text

    def words(self, of: str) -> str:
        return f"{of}, cut with {quoted(self.mark)} if it has more than {self.length} characters"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        for output in outputs:
            for mark in filter(output.endswith, ("...", "…")):
                for space in (0, 1):
                    yield cls(len(output) - len(mark) + space, mark, cost=_COSTS["shorten"])
