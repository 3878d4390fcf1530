"""A lookup: which cells make the key, how it is matched, and which column answers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from styleicl.errors import InputError
from styleicl.filling.inputs import cells_of
from styleicl.filling.predictors.interface import Estimate
from styleicl.filling.predictors.lookup.reference import Cells, Cleaning, Reference, letters
from styleicl.filling.rules import Rule
from styleicl.tables.table import find_name

Matching = Literal[Cleaning, "within", "similar"]
MATCHINGS: dict[Matching, str] = {
    "nothing": "",
    "case": ", whatever its case and spacing",
    "punctuation": ", whatever its case, accents and punctuation",
    "zeros": ", whatever its case, punctuation and leading zeros",
    "letters": ", by its digits",
    "within": ", as a part of the text",
    "similar": ", or the most similar one",
}
# What a match is worth beside an exact one, where no example shows that it is meant.
UNSHOWN: dict[Cleaning, float] = {"nothing": 1, "case": 1, "punctuation": 0.85, "zeros": 0.7}
WITHIN, SIMILAR, MISSPELT, TORN = 0.9, 0.7, 0.6, 0.5
ABSENT = Estimate(None, note="its key is not in the reference table")
AMBIGUOUS = Estimate(None, note="its key has several answers in the reference table")


@dataclass(frozen=True)
class Lookup:
    columns: Cells  # of the rows to fill
    inputs: Cells  # those of them that make the key
    keys: Cells  # the columns of the reference table that hold it
    matching: Matching
    values: Cells  # those that hold the answer. Of several that fit the examples, the first does.
    reference: Reference
    confidence: float = 1
    prefixes: Cells = ()  # letters that the examples have around a key's digits
    key_rule: Rule | None = None  # from the inputs to the key
    output_rule: Rule | None = None  # from the row's cells and the values to the answer

    def __post_init__(self) -> None:
        known = {*self.keys, *self.values} <= set(self.reference.columns)
        if not (known and self.values and set(self.inputs) <= set(self.columns)):
            raise ValueError("the lookup names a column that it does not have")

    def describe(self) -> str:
        key, keys = (" and ".join(f"[{n}]" for n in names) for names in (self.inputs, self.keys))
        lines = []
        if self.key_rule:
            key, lines = "that key", [f"To make the key: {self.key_rule.describe()}"]
        lines.append(f"Find {key} in {keys} of {self.reference.name}{MATCHINGS[self.matching]}.")
        answer = self.output_rule.describe() if self.output_rule else f"Write [{self.values[0]}]."
        return "\n".join([*lines, answer])

    def in_table(self, other: Reference) -> "Lookup":
        """The same lookup in a newer reference table."""
        names = []
        for name in self.reference.columns:
            if (found := find_name(other.columns, name)) is None:
                raise InputError(f"{other.name} has no column {name!r}, which the plan looks up.")
            names.append(found)
        return replace(self, reference=replace(other.only(names), columns=self.reference.columns))

    def estimate(self, text: str) -> Estimate:
        cells = cells_of(text, self.columns)
        rows, worth = self.find(cells) if cells else ([], 0)
        if not (cells and rows):
            return ABSENT
        places = [self.reference.columns.index(name) for name in self.values]
        found = list(dict.fromkeys(tuple([row[at] for at in places]) for row in rows))
        if rule := self.output_rule:
            found = [tuple(rule.apply((*cells, *values))) or ("",) for values in found]
        outputs = {each[0] for each in found} - {""}
        if len(outputs) > 1:
            return AMBIGUOUS
        if not outputs:
            return Estimate(None, note="its row in the reference table has no answer")
        torn = any(len(set(each)) > 1 for each in found)
        return Estimate(outputs.pop(), self.confidence * min(worth, TORN if torn else 1))

    def find(self, cells: Cells) -> tuple[list[Cells], float]:
        """The rows that the strictest way of matching finds, and what such a match is worth."""
        made = [cells[self.columns.index(name)] for name in self.inputs]
        if self.key_rule:
            made = self.key_rule.apply(made)[:1]
        found = ((rows, worth) for rows, worth in self._matches(" ".join(made)) if rows)
        return next(found, ([], 0))

    def _matches(self, key: str) -> Iterator[tuple[list[Cells], float]]:
        keys, rank = self.reference.keys(self.keys), list(MATCHINGS).index
        for cleaning, worth in UNSHOWN.items():
            shown = rank(cleaning) <= min(rank(self.matching), rank("letters"))
            yield keys.equal(key, cleaning), 1 if shown else worth
        if self.matching == "letters":  # 3010 may be CC-3010, but XY-3010 is another key
            known = letters(key) in ("", *self.prefixes)
            rows = keys.equal(key, "letters")
            yield [r for r in rows if known or letters(keys.of(r)) == letters(key)], 1
        if self.matching in ("within", "similar"):
            yield keys.within(key), WITHIN if self.matching == "within" else SIMILAR
        yield keys.misspelt(key), MISSPELT
        if self.matching == "similar":
            yield keys.similar(key), SIMILAR * WITHIN
