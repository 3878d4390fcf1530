"""Learning a lookup from the typed rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations, product

from rapidfuzz import fuzz, process, utils

from styleicl.errors import InputError
from styleicl.filling.calibration import MOST
from styleicl.filling.inputs import cells_of
from styleicl.filling.predictors.interface import HeldOut
from styleicl.filling.predictors.lookup.lookup import ABSENT, MATCHINGS, MISSPELT, Lookup
from styleicl.filling.predictors.lookup.reference import Cells, Reference, letters
from styleicl.filling.rules import learn_rule
from styleicl.filling.selection import spread_sample
from styleicl.tasks.task import Example

MAX_EXAMPLES, MAX_FOLDS, ROWS_TRIED = 60, 5, 200
MAX_KEY_COLUMNS, MAX_VALUE_COLUMNS = 3, 12  # that are tried
PRIOR, PRIOR_RIGHT = 4, 0.96  # as so many examples, of which this share were right
BY_RULE = 0.92  # what is left of the confidence where a rule makes the key or the answer


def learn_lookup(
    examples: Sequence[Example], columns: Cells, reference: Reference, rows: Sequence[str]
) -> tuple[Lookup, HeldOut]:
    """The lookup, and each example as predicted by one that was learned without it."""
    sample = spread_sample(examples, MAX_EXAMPLES)
    if not (best := _Search(sample, columns, reference, rows).best()):
        raise InputError(
            f"The typed rows cannot be looked up in {reference.name}: no column there holds their "
            "keys beside their answers. Type a few rows as that table has them, or leave out "
            "--lookup."
        )
    held_out = {}
    folds = min(MAX_FOLDS, len(sample)) if len(sample) > 1 else 0
    for number in range(folds):
        hidden = sample[number::folds]
        found = _Search([e for e in sample if e not in hidden], columns, reference, rows).best()
        for example in hidden:
            estimate = found.estimate(example.input) if found else ABSENT
            if example.output or estimate.output:  # an absent key is rightly left blank
                held_out[example] = estimate
    used = list(dict.fromkeys([*best.keys, *best.values]))
    return replace(best, reference=reference.only(used)), held_out


class _Search:
    def __init__(
        self, examples: Sequence[Example], columns: Cells, reference: Reference, rows: Sequence[str]
    ) -> None:
        self.examples, self.columns, self.reference = examples, columns, reference
        self.rows = rows[:ROWS_TRIED]
        self.typed = [
            (cells, e.output)
            for e in examples
            if e.output and (cells := cells_of(e.input, columns))
        ]

    def best(self) -> Lookup | None:
        """The simplest that fits all the examples, or else the one that fits most."""
        best, most = None, 0.0
        for rivals in self._candidates() if self.typed else ():
            scored = [(self._score(each), each) for each in rivals]
            top = max((score for score, _ in scored), default=0)
            if top > most:
                tied = [each for score, each in scored if score == top]
                best, most = max(tied, key=self._answered), top
            if most > len(self.typed) - 0.25:
                break
        if best is None:
            return None
        right, wrong = map(len, self._outcomes(best))
        if 2 * right < len(self.typed):
            return None
        if not best.output_rule:
            fits = {n: len(self._outcomes(replace(best, values=(n,)))[0]) for n in self._values()}
            alike = [name for name in fits if fits[name] == right and name not in best.keys]
            best = replace(best, values=tuple(dict.fromkeys([*best.values, *alike])))
        confidence = min(MOST, (right + PRIOR * PRIOR_RIGHT) / (right + wrong + PRIOR))
        by_rule = best.key_rule or best.output_rule
        return replace(best, confidence=confidence * (BY_RULE if by_rule else 1))

    def _candidates(self) -> Iterator[list[Lookup]]:
        """In rounds, from the strictest."""
        values = self._values()
        inputs, keys = self._likely_keys(values)
        plain = [
            Lookup(self.columns, (name,), (key,), "nothing", (value,), self.reference)
            for name, key, value in product(inputs, keys, values)
            if key != value or len(self.reference.columns) == 1 or values == [key]
        ]
        ones = [[(name,) for name in names] for names in (inputs, keys)]
        pairs = [
            *product(combinations(inputs, 2), permutations(keys, 2)),
            *product(permutations(inputs, 2), ones[1]),
            *product(ones[0], permutations(keys, 2)),
        ]
        joined = [
            Lookup(self.columns, names, key, "nothing", (value,), self.reference)
            for (names, key), value in product(pairs, values)
            if value not in key
        ]
        prefixes = {n: {letters(cell) for cell in self._cells(n)} - {""} for n in inputs}
        for matching in MATCHINGS:
            if matching == "letters":
                yield [
                    replace(each, matching=matching, prefixes=tuple(sorted(known)))
                    for each in plain
                    if len(known := prefixes[each.inputs[0]]) <= max(1, len(self.typed) // 2)
                ]
            else:
                several = joined if matching in ("nothing", "case", "punctuation") else []
                yield [replace(each, matching=matching) for each in (*plain, *several)]
        yield [found for each in plain if (found := self._with_key_rule(each))]
        for matching in ("nothing", "punctuation", "within"):
            bare = [
                Lookup(self.columns, (name,), (key,), matching, (key,), self.reference)
                for name, key in product(inputs, keys)
            ]
            yield [found for each in bare if (found := self._with_output_rule(each))]

    def _values(self) -> list[str]:
        """The columns that hold most of the answers."""
        return [
            name
            for name in self.reference.columns
            if (index := self.reference.keys((name,)).index("nothing"))
            and 2 * sum(output in index for _, output in self.typed) >= len(self.typed)
        ]

    def _cells(self, column: str) -> list[str]:
        return [cells[self.columns.index(column)] for cells, _ in self.typed]

    def _likely_keys(self, values: Sequence[str]) -> tuple[list[str], list[str]]:
        """The columns of either table that are most like one of the other's."""
        likeness = {
            (name, key): sum(
                self._nearest(cell, key, values, output)[1]
                for cell, (_, output) in zip(self._cells(name)[:8], self.typed, strict=False)
            )
            for name, key in product(self.columns, self.reference.columns)
        }
        inputs, keys = zip(*sorted(likeness, key=lambda pair: -likeness[pair]), strict=True)
        return [*dict.fromkeys(inputs)][:MAX_KEY_COLUMNS], [*dict.fromkeys(keys)][:MAX_KEY_COLUMNS]

    def _nearest(
        self, cell: str, key: str, values: Sequence[str], output: str
    ) -> tuple[str, float]:
        """Of the keys whose rows hold the output, the one that is most like the cell."""
        keys = self.reference.keys((key,))
        if keys.equal(cell, "nothing") and not values:
            return cell, 100
        rows = [row for n in values for row in self.reference.keys((n,)).equal(output, "nothing")]
        choices = list(map(keys.of, rows)) if values else list(keys.index("nothing"))
        found = process.extractOne(
            cell, choices, scorer=fuzz.WRatio, processor=utils.default_process
        )
        return (found[0], found[1]) if found else ("", 0)

    def _with_key_rule(self, lookup: Lookup) -> Lookup | None:
        pairs = [
            ((cell,), key)
            for cell, (_, output) in zip(self._cells(lookup.inputs[0]), self.typed, strict=True)
            if (key := self._nearest(cell, lookup.keys[0], lookup.values, output)[0])
        ]
        rule = learn_rule(pairs, lookup.inputs) if len({key for _, key in pairs}) > 1 else None
        return replace(lookup, key_rule=rule) if rule and len(rule.branches) == 1 else None

    def _with_output_rule(self, lookup: Lookup) -> Lookup | None:
        values = self.reference.columns[:MAX_VALUE_COLUMNS]
        pairs = []
        for cells, output in self.typed:
            rows, worth = lookup.find(cells)
            if len(rows) == 1 and worth > MISSPELT:
                pairs.append(((*cells, *rows[0][: len(values)]), output))
        if 2 * len(pairs) < len(self.typed) or len({output for _, output in pairs}) < 2:
            return None
        rule = learn_rule(pairs, (*self.columns, *values))
        fits = rule and len(rule.branches) == 1
        return replace(lookup, values=values, output_rule=rule) if fits else None

    def _outcomes(self, lookup: Lookup) -> tuple[list[float], list[float]]:
        """The confidences of the right answers, and of the wrong ones."""
        right: list[float] = []
        wrong: list[float] = []
        for example in self.examples:
            if (found := lookup.estimate(example.input)).output is not None:
                (right if found.output in example.answers else wrong).append(found.confidence)
        return right, wrong

    def _score(self, lookup: Lookup) -> float:
        """A match that the lookup was not meant to make counts less, so a looser one can win."""
        right, wrong = self._outcomes(lookup)
        meant = {"within": 0.9, "similar": 0.6}.get(lookup.matching, 1)
        return sum(1 if worth >= meant else 0.75 for worth in right) - 2 * len(wrong)

    def _answered(self, lookup: Lookup) -> tuple[float, int, int]:
        """Of those that fit alike, the one that answers most of the rows, from the fewest cells."""
        worth = sum(lookup.estimate(text).confidence for text in self.rows)
        at = self.reference.columns.index(lookup.values[0])
        groups = self.reference.keys(lookup.keys).index("nothing").values()
        ambiguous = sum(any(row[at] != rows[0][at] for row in rows) for rows in groups)
        return worth, -ambiguous, -len(lookup.inputs) - len(lookup.keys)
