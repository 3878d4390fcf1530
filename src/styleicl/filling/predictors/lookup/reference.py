"""A reference table, and the ways of finding a key in it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from unicodedata import normalize

import regex
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from styleicl.errors import InputError
from styleicl.tables.table import Table

Cells = tuple[str, ...]
Cleaning = Literal["nothing", "case", "punctuation", "zeros", "letters"]

_ACCENTS = regex.compile(r"(?<=\p{Latin}|\p{Greek})\p{Mn}+")
# 1.5 is not 15, nor is C# C, or A- A.
_WORDS = regex.compile(r"(?<![\d.,])\d+[.,]\d+(?![.,]?\d)|\d+|[\p{L}\p{M}]+(?:[+#]+|-$)?|^-(?=\d)")
_ZEROS = regex.compile(r"^0+(?=\d)|\.0+$")
_DIGITS, _LETTERS = regex.compile(r"\d+"), regex.compile(r"\p{L}+")
MAX_KEY_WORDS = 8  # of a key that is looked for inside a text
LETTERS_AN_EDIT, MAX_EDITS = 6, 2
SIMILAR, MARGIN = 86, 4  # in RapidFuzz's points. Sharing just one word gives 85.5.


def _folded(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().split())


def words(text: str) -> list[str]:
    plain = text.lower() if text.isascii() else _ACCENTS.sub("", normalize("NFD", _folded(text)))
    return _WORDS.findall(plain)


def letters(text: str) -> str:
    return "".join(_LETTERS.findall(_folded(text)))


# Each is looser than the one before.
CLEANINGS: dict[Cleaning, Callable[[str], str]] = {
    "nothing": str.strip,
    "case": _folded,
    "punctuation": lambda text: "".join(words(text)),
    "zeros": lambda text: "".join(_ZEROS.sub("", word) for word in words(text)),
    "letters": lambda text: "".join(_DIGITS.findall(_folded(text))).lstrip("0"),
}


@dataclass(frozen=True)
class Reference:
    name: str
    columns: Cells
    rows: tuple[Cells, ...]

    def __post_init__(self) -> None:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError("a row of the reference table does not fit its columns")

    @classmethod
    def of(cls, table: Table) -> "Reference":
        data = (row for row in table.rows() if not table.repeats_header(row))
        rows = tuple(tuple([row.exact(name).strip() for name in table.columns]) for row in data)
        if not rows:
            raise InputError(f"{table.name} has no rows to look up.")
        return cls(
            table.path.name if hasattr(table, "path") else "the DataFrame", table.columns, rows
        )

    def only(self, columns: Sequence[str]) -> "Reference":
        places = [self.columns.index(name) for name in columns]
        rows = dict.fromkeys(tuple([row[at] for at in places]) for row in self.rows)
        return Reference(self.name, tuple(columns), tuple(rows))

    def keys(self, columns: Cells) -> "Keys":
        if columns not in self._keys:
            self._keys[columns] = Keys(self.rows, [self.columns.index(name) for name in columns])
        return self._keys[columns]

    @cached_property
    def _keys(self) -> dict[Cells, "Keys"]:
        return {}


class Keys:
    """The rows of a reference table by some of their cells. An index is made when it is needed."""

    def __init__(self, rows: Sequence[Cells], places: Sequence[int]) -> None:
        self._rows, self._places = rows, places
        self._indexes: dict[Cleaning, dict[str, list[Cells]]] = {}

    def of(self, row: Cells) -> str:
        return " ".join([row[at] for at in self._places])

    def index(self, cleaning: Cleaning) -> dict[str, list[Cells]]:
        if cleaning not in self._indexes:
            index, clean = defaultdict(list), CLEANINGS[cleaning]
            for row in self._rows:
                index[clean(self.of(row))].append(row)
            index.pop("", None)
            self._indexes[cleaning] = dict(index)
        return self._indexes[cleaning]

    def equal(self, text: str, cleaning: Cleaning) -> list[Cells]:
        return self.index(cleaning).get(CLEANINGS[cleaning](text), [])

    def within(self, text: str) -> list[Cells]:
        """The rows whose keys stand whole in the text, and not inside a longer key."""
        index, parts = self.index("punctuation"), words(text)
        found, reached = [], 0
        for start in range(len(parts)):
            for end in range(min(len(parts), start + MAX_KEY_WORDS), max(start, reached), -1):
                if rows := index.get("".join(parts[start:end])):
                    found += rows
                    reached = end
                    break
        return found

    def misspelt(self, text: str) -> list[Cells]:
        """The nearest keys, if they are a slip or two away, whatever the order of their words."""
        wording, rivals = self._rivals(text)
        edits = min(len(wording) // LETTERS_AN_EDIT + (len(wording) == 5), MAX_EDITS)
        found = process.extract(wording, list(rivals), scorer=OSA.distance, score_cutoff=edits)
        nearest = [key for key, distance, _ in found if distance == found[0][1]]
        return [row for key in nearest for row in rivals[key]]

    def similar(self, text: str) -> list[Cells]:
        """The most similar keys, which may also be shortened or have more words."""
        wording, rivals = self._rivals(text)
        found = process.extract(wording, list(rivals), scorer=fuzz.WRatio, score_cutoff=SIMILAR)
        nearest = [key for key, score, _ in found if score > found[0][1] - MARGIN]
        return [row for key in nearest for row in rivals[key]]

    def _rivals(self, text: str) -> tuple[str, dict[str, list[Cells]]]:
        code, wording = _code_and_wording(text)
        return wording, self._by_code.get(code, {}) if wording else {}

    @cached_property
    def _by_code(self) -> dict[Cells, dict[str, list[Cells]]]:
        found: dict[Cells, dict[str, list[Cells]]] = {}
        for row in self._rows:
            code, wording = _code_and_wording(self.of(row))
            found.setdefault(code, {}).setdefault(wording, []).append(row)
        return found


def _code_and_wording(text: str) -> tuple[Cells, str]:
    """A number or a lone letter is never misspelt: CC-2030 is not CC-2020, nor Hall B Hall D."""
    parts = words(text.replace("'", "").replace("’", ""))
    code = tuple(w for w in parts if not w[0].isalpha() or (len(w) == 1 and w.isascii()))
    return code, " ".join(sorted(word for word in parts if word not in code))
