"""What `fill` hands back, gathered row by row in flat memory."""

import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from styleicl.console import count, log
from styleicl.episodes.neighbours import shape
from styleicl.filling.check import Check

ROWS_TO_REVIEW, ROWS_TO_TYPE, PLACES_NAMED = 10, 5, 20
WORTH_TYPING = 0.85  # a surer row would teach little
MAX_KINDS = 2000


@dataclass(frozen=True, order=True)
class FilledRow:
    confidence: float
    place: str
    input: str
    output: str
    column: str = ""
    number: int = 0  # the line or the sheet's row in a file, and the position in a DataFrame


@dataclass(frozen=True)
class FillResult:
    check: Check  # of the first output column
    filled: int = 0  # cells
    left_empty: int = 0
    least_sure: tuple[FilledRow, ...] = ()
    type_next: tuple[FilledRow, ...] = ()  # unsure rows, each of a kind that many rows are of
    checks: Mapping[str, Check] = field(default_factory=dict, hash=False)  # by output column
    table: Any = field(default=None, compare=False, repr=False)  # the copy of a DataFrame
    passed: bool = True  # whether it reaches `fail_under`
    unanswered: int = 0  # the cells left empty that had an input


class Tally:
    def __init__(self, checks: Mapping[str, Check], labelled: Mapping[str, bool]) -> None:
        self._checks, self._labelled = checks, labelled
        self._filled = self._unanswered = 0
        self._least_sure: list[FilledRow] = []
        self._empty: Counter[str] = Counter()
        self._places: defaultdict[str, list[str]] = defaultdict(list)
        self._doubt: defaultdict[tuple[str, str], float] = defaultdict(float)
        self._typical: dict[tuple[str, str], FilledRow] = {}

    def filled(self, row: FilledRow) -> None:
        self._filled += 1
        if (
            len(self._least_sure) < ROWS_TO_REVIEW
            or row.confidence < self._least_sure[-1].confidence
        ):
            bisect.insort(self._least_sure, row, key=attrgetter("confidence"))
            del self._least_sure[ROWS_TO_REVIEW:]
        self._doubted(row)

    def left_empty(self, row: FilledRow, reason: str | None) -> None:
        """Without a reason if another has given it."""
        self._empty[reason or ""] += 1
        self._unanswered += bool(row.input)
        if reason and len(self._places[reason]) < PLACES_NAMED:
            column = f" of {row.column!r}" if len(self._checks) > 1 else ""
            self._places[reason].append(row.place + column)
        if reason and row.input:
            self._doubted(row)

    def _doubted(self, row: FilledRow) -> None:
        """One example helps the rows of its kind: those of its label, or else of its shape."""
        if row.confidence < WORTH_TYPING:
            kind = row.column, row.output if self._labelled[row.column] else shape(row.input)[:80]
            if kind in self._typical or len(self._typical) < MAX_KINDS:
                self._doubt[kind] += 1 - row.confidence
                self._typical[kind] = min(self._typical.get(kind, row), row)

    def result(self, table: Any = None) -> FillResult:
        for reason, places in self._places.items():
            rest = self._empty[reason] - len(places)
            named = ", ".join(places) + (f" and {rest:,} more" if rest else "")
            log.warning("Left %s empty (%s): %s.", count(self._empty[reason], "row"), reason, named)
        kinds = sorted(self._doubt, key=self._doubt.__getitem__, reverse=True)[:ROWS_TO_TYPE]
        return FillResult(
            next(iter(self._checks.values())),
            self._filled,
            self._empty.total(),
            tuple(self._least_sure),
            tuple(self._typical[kind] for kind in kinds),
            self._checks,
            table,
            unanswered=self._unanswered,
        )
