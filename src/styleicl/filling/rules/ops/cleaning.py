"""Operations that delete or replace characters."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.ops.base import Op, Texts
from styleicl.filling.rules.ops.patterns import LETTER, Pattern, matches, patterns_in
from styleicl.filling.rules.wording import listed, quoted

MAX_ALIGNED = 200  # characters
MAX_REPLACEMENTS = 6
_COSTS = COSTS["text"]
_MARKS = regex.compile(r"(?<=\p{Latin}|\p{Greek})\p{Mn}+")
_STROKES = str.maketrans(
    dict(zip("øØłŁđĐıðÐ", "oOlLdDidD", strict=True))
    | {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "þ": "th", "Þ": "Th"}
)
_OTHER = regex.compile(r"[^\p{L}\p{M}\d]+")
_TOKENS = regex.compile(r"[\p{L}\p{M}]+|\d+|.", regex.DOTALL)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare).translate(_STROKES)


DELETIONS = {
    "with only its digits": r"\D+",
    "with only its letters and digits": _OTHER.pattern,
    "with only its letters": r"[^\p{L}\p{M}]+",
    "without spaces": r"\s+",
    "without punctuation": r"[^\p{L}\p{M}\d\s]+",
    "without digits": r"\d+",
    "with only its digits, point and sign": r"[^\d.-]+",
    "without punctuation at its ends": r"^[^\p{L}\d]+|(?<=[\p{L}\p{M}\d])\W+$",
    "without what is in brackets": r" ?(?:\([^()]*\)|\[[^\[\]]*\])",
    "without what is in round brackets": r" ?\([^()]*\)",
    "without what is in square brackets": r" ?\[[^\[\]]*\]",
    "without what is in braces": r" ?\{[^{}]*\}",
    "without tags": r"<[^<>]*>",
    "without vowels": r"(?i)[aeiou]+",
}
_OTHER_WAYS: dict[str, Callable[[str], str]] = {
    "with single spaces": lambda text: " ".join(text.split()),
    "without punctuation and with single spaces": lambda text: " ".join(
        filter(None, (_OTHER.sub("", word) for word in text.split()))
    ),
    "without accents": unaccented,
    "without leading zeros": lambda text: text.lstrip("0") or "0",
}


class Clean(Op):
    role = "cleaning"
    way: str

    @cached_property
    def _deleted(self) -> regex.Pattern[str]:
        return regex.compile(DELETIONS[self.way])

    def run(self, text: str) -> str:
        if self.way in _OTHER_WAYS:
            return _OTHER_WAYS[self.way](text)
        rest = self._deleted.sub("", text).strip()
        return rest if "  " in text else rest.replace("  ", " ")  # a gap closes

    def words(self, of: str) -> str:
        return f"{of} {self.way}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> list[Op]:
        return [op for op in CLEAN.values() if op not in (UNACCENTED, WITHOUT_ZEROS)]


CLEAN = {way: Clean(way, cost=cost) for way, cost in COSTS["clean"].items()}
UNACCENTED, WITHOUT_ZEROS = CLEAN["without accents"], CLEAN["without leading zeros"]


def _marks(texts: Sequence[str], most: int) -> list[str]:
    return [c for c in dict.fromkeys("".join(texts)) if not c.isalnum()][:most]


class Replace(Op):
    """Replaces marks anywhere, and words where they stand whole."""

    role = "cleaning"
    pairs: tuple[tuple[str, str], ...]

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        before, after = f"(?<!{LETTER})", f"(?!{LETTER})"
        return regex.compile(
            "|".join(
                before * old[0].isalpha() + regex.escape(old) + after * old[-1].isalpha()
                for old in sorted(dict(self.pairs), key=len, reverse=True)
            )
        )

    def run(self, text: str) -> str:
        return self._compiled.sub(lambda found: dict(self.pairs)[found[0]], text).strip()

    def words(self, of: str) -> str:
        changes = [f"{quoted(old)} {_replaced(new)}" for old, new in self.pairs]
        return f"{of} with {listed(changes)}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        given, wanted, written = "".join(values), "".join(outputs), _marks(outputs, 5)
        lost = [c for c in _marks(values, 10) if wanted.count(c) < given.count(c)]
        yield from (_replace(((old, new),)) for old in lost for new in ("", *written) if old != new)
        if pairs := _aligned(values, outputs):
            yield _replace(pairs)
        if 1 < len(gone := [c for c in lost if c not in written]) <= MAX_REPLACEMENTS:
            yield _replace(tuple((c, "") for c in gone))


def _replaced(new: str) -> str:
    return f"replaced by {quoted(new)}" if new else "removed"


@lru_cache(maxsize=256)
def _replace(pairs: tuple[tuple[str, str], ...]) -> Replace:
    wordy = sum(any(map(str.isalpha, old + new)) for old, new in pairs)
    cost = _COSTS["each pair"] * len(pairs) + _COSTS["each pair of words"] * wordy
    return Replace(pairs, cost=_COSTS["replace"] + cost)


def _aligned(texts: Sequence[str], outputs: Texts) -> tuple[tuple[str, str], ...]:
    """The replacements that turn whole cells into the outputs. One of words must be seen twice."""
    seen: Counter[tuple[str, str]] = Counter()
    for text, output in zip(texts, outputs, strict=True):
        if max(len(text), len(output)) > MAX_ALIGNED:
            return ()
        old, new = _TOKENS.findall(text), _TOKENS.findall(output)
        aligner = SequenceMatcher(None, [t.lower() for t in old], [t.lower() for t in new], False)
        for change, a, b, c, d in aligner.get_opcodes():
            before, after = "".join(old[a:b]), "".join(new[c:d])
            if change == "equal" or not before:
                continue
            if any(map(str.isdigit, before + after)) or b - a == len(old):
                return ()
            marks = not after and not any(map(str.isalpha, before))
            seen.update([(mark, "") for mark in before] if marks else [(before, after)])
    pairs = tuple(sorted(seen))
    borne_out = all(n > 1 or not any(map(str.isalpha, old)) for (old, _), n in seen.items())
    return pairs if borne_out and len(pairs) == len(dict(pairs)) <= MAX_REPLACEMENTS else ()


class Slug(Op):
    role = "cleaning"
    joint: str
    apostrophes: bool  # whether they too part words

    def run(self, text: str) -> str:
        text = text if self.apostrophes else text.replace("'", "").replace("’", "")
        return self.joint.join(filter(None, _OTHER.split(text)))

    def words(self, of: str) -> str:
        note = " (apostrophes removed)" * (not self.apostrophes)
        return f"{of} with {quoted(self.joint)} for each run of spaces and punctuation{note}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        for joint in _marks(outputs, 5):
            yield from (cls(joint, parting, cost=_COSTS["slug"]) for parting in (False, True))


class Substitute(Op):
    """Removes every token of some kind, or puts a constant in its place."""

    role = "cell"
    pattern: Pattern
    new: str

    def run(self, text: str) -> str:
        changed = self.pattern.compiled.sub(lambda _: self.new, text)
        return changed if self.new else " ".join(changed.split())

    def words(self, of: str) -> str:
        return f"{of} with each {self.pattern.name} {_replaced(self.new)}"

    @classmethod
    def suggest(cls, values: Sequence[str], outputs: Texts) -> Iterator[Op]:
        text, output = values[0], outputs[0]
        for kind in patterns_in(values) if len(values) > 1 else ():
            if not kind.literal and not all(map(kind.compiled.fullmatch, values)):
                (start, end), *others = matches(kind, text)
                following = text[end : others[0][0] if others else None]
                stop = output.rfind(following) if not others else output.find(following, start + 1)
                yield cls(kind, "", cost=(cost := _COSTS["substitute"] + kind.cost))
                if output.startswith(text[:start]) and start < stop <= start + 20:
                    yield cls(kind, output[start:stop], cost=cost + _COSTS["substitute by text"])
