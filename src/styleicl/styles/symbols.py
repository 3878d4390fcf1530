"""The arbitrary symbols: integers and words, with separate pools for training and for testing."""

import hashlib
import random
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import regex

from styleicl.errors import InputError

PoolKind = Literal["mixed", "integers", "words", "long"]

TRAINING_WORDS = 105_136
TEST_WORDS = 80_000
TRAINING_DIGITS = (1, 2, 3, 4)
TEST_DIGITS = (5,)
PARTS_OF_A_LONG_SYMBOL = 3

_WORD_SHAPES = {"en": r"[a-z]{3,}", "ja": r"[\p{Han}\p{Hiragana}\p{Katakana}ー々]+"}
_ANY_WORD = r"[\p{L}\p{M}]{2,}"


@dataclass(frozen=True, kw_only=True)
class Pool:
    for_test: bool
    kind: PoolKind = "mixed"
    word_list: Path | None = None

    def draw(self, rng: random.Random, language: str) -> str:
        parts = PARTS_OF_A_LONG_SYMBOL if self.kind == "long" else 1
        return "-".join(self._part(rng, language) for _ in range(parts))

    def _part(self, rng: random.Random, language: str) -> str:
        if self.kind == "words" or (self.kind != "integers" and rng.random() < 0.5):
            return rng.choice(self.words(language))
        digits = rng.choice(TEST_DIGITS if self.for_test else TRAINING_DIGITS)
        return str(rng.randrange(10 ** (digits - 1), 10**digits))

    def words(self, language: str) -> list[str]:
        if self.word_list:
            training, test = _split_word_list(self.word_list, self.word_list.stat().st_mtime_ns)
        else:
            training, test = _split_language(language)
        return test if self.for_test else training


@cache
def _split_language(language: str) -> tuple[list[str], list[str]]:
    import wordfreq  # slow to import, and plain episodes never need it

    try:
        by_frequency = list(wordfreq.iter_wordlist(language))
    except (LookupError, ValueError):
        raise InputError(
            f"There is no word list for the language {language!r}. "
            "Give one with --word-list, or use --pool integers."
        ) from None
    shape = regex.compile(_WORD_SHAPES.get(language, _ANY_WORD))
    blocked = _blocked_words()
    return _split([w for w in by_frequency if shape.fullmatch(w) and not blocked.search(w)])


@cache
def _split_word_list(path: Path, _modified: int) -> tuple[list[str], list[str]]:
    try:
        words = list(dict.fromkeys(path.read_text(encoding="utf-8-sig").split()))
    except UnicodeDecodeError:
        raise InputError(f"{path}: the word list is not UTF-8. Save it as UTF-8.") from None
    if number := next((word for word in words if word.isdecimal()), None):
        raise InputError(f"{path}: {number} belongs to the integer pools. List words only.")
    if len(words) < 2:
        raise InputError(f"{path}: a word list needs words for training and others for testing.")
    return _split(words)


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """The paper's counts or, from a shorter list, their proportion. No seed takes part."""
    total = TRAINING_WORDS + TEST_WORDS
    mixed = sorted(words[:total], key=lambda word: hashlib.blake2s(word.encode()).digest())
    cut = len(mixed) * TRAINING_WORDS // total
    return mixed[:cut], mixed[cut:]


def _blocked_words() -> re.Pattern[str]:
    lines = (files("styleicl.styles") / "blocked_words.txt").read_text("utf-8").splitlines()
    return re.compile("|".join(line for line in lines if not line.startswith("#")))
