"""Gathering a table's rows into tasks, with a record of what was merged or left out."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from styleicl.errors import count, first_few
from styleicl.tables.table import NotATableError, Table
from styleicl.tasks.entries import Entry, Labels
from styleicl.tasks.formats import entries_of, is_unimorph
from styleicl.tasks.language import detect_language, language_code
from styleicl.tasks.read_options import ReadOptions
from styleicl.tasks.task import Example, Split, Task


class Repeat(NamedTuple):
    """A row whose input its task already had."""

    place: str
    input: str
    earlier: str
    later: str


@dataclass(slots=True)
class Reading:
    """The tasks of one file or dataset."""

    origin: str
    tasks: list[Task] = field(default_factory=list)
    contradictions: list[Repeat] = field(default_factory=list)
    duplicates: list[Repeat] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # on rows left out or placed by a guess


@dataclass(slots=True)
class _Draft:
    labels: Labels
    answers: dict[str, dict[str, None]] = field(default_factory=dict)  # an ordered set by input
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)


def gather(table: Table, options: ReadOptions, *, name: str, split: Split | None = None) -> Reading:
    """`name` and `split` are for rows that give none."""
    reading = Reading(table.name)
    drafts = _Drafts(name, split)
    skipped: defaultdict[str, list[str]] = defaultdict(list)
    for entry in entries_of(table, options):
        draft = drafts.find(entry)  # also for a skipped row, which may hold the instruction
        if flaw := entry.flaw or _missing_part(entry):
            skipped[flaw].append(entry.place)
        else:
            _add(draft, entry, reading)

    if is_unimorph(table):  # it lists a word's right forms on separate rows
        reading.contradictions.clear()
    for flaw, places in skipped.items():
        reading.remarks.append(
            f"{table.name}: skipped {count(len(places), 'row')} with {flaw}: {first_few(places)}."
        )
    reading.tasks = [_finish(draft, options) for draft in drafts.all.values() if draft.answers]
    if not reading.tasks:
        raise NotATableError(
            " ".join(reading.remarks or [f"{table.name} has no rows."])
            + " No example is left: give rows both an input and an output, "
            "or choose other columns with --input-column and --output-column."
        )
    reading.remarks += [f"{table.name}: {remark}" for remark in drafts.remarks()]
    return reading


class _Drafts:
    """Decides which task a row belongs to."""

    def __init__(self, name: str, split: Split | None) -> None:
        self.all: dict[tuple[str, Split | None, str], _Draft] = {}
        self._name, self._split = name, split
        self._latest: dict[tuple[str, Split | None], _Draft] = {}
        self._unnamed: list[str] = []
        self._has_names = False
        self._reworded: dict[str, None] = {}

    def find(self, entry: Entry) -> _Draft:
        labels = entry.labels
        if labels.task or labels.instruction:
            self._has_names = True
        elif entry.input and entry.answers:
            self._unnamed.append(entry.place)
        name, split = labels.task or labels.instruction or self._name, labels.split or self._split

        # An instruction is often written once for its task, but another one makes another task.
        draft = self._latest.get((name, split))
        known = draft.labels.instruction if draft else ""
        if known and labels.instruction not in ("", known):
            self._reworded[name] = None
            draft = self.all.get((name, split, labels.instruction))
        if draft is None:
            draft = _Draft(labels._replace(task=name, split=split))
            self.all[name, split, labels.instruction] = draft
        elif labels != draft.labels:
            merged = (old or new for old, new in zip(draft.labels, labels, strict=True))
            if not draft.labels.instruction and labels.instruction:
                self.all[name, split, labels.instruction] = self.all.pop((name, split, ""))
            draft.labels = Labels._make(merged)
        self._latest[name, split] = draft
        return draft

    def remarks(self) -> list[str]:
        remarks = []
        if self._has_names and self._unnamed:
            remarks.append(
                f"the task {self._name!r} was made of {count(len(self._unnamed), 'row')} with no "
                f"task or instruction: {first_few(self._unnamed)}. Name the task in every row."
            )
        if self._reworded:
            remarks.append(
                f"rows of {first_few(map(repr, self._reworded))} differ in their instruction, "
                "so each instruction became a task of its own."
            )
        return remarks


def _missing_part(entry: Entry) -> str:
    if not entry.answers:
        return "no output"
    return "" if entry.input else "no input"


def _add(draft: _Draft, entry: Entry, reading: Reading) -> None:
    answers = draft.answers.setdefault(entry.input, {})
    if answers:
        new = [answer for answer in entry.answers if answer not in answers]
        repeat = Repeat(entry.place, entry.input, next(iter(answers)), (new or entry.answers)[0])
        (reading.contradictions if new else reading.duplicates).append(repeat)
    answers.update(dict.fromkeys(entry.answers))
    if entry.options:
        draft.options.setdefault(entry.input, entry.options)


def _finish(draft: _Draft, options: ReadOptions) -> Task:
    labels = draft.labels
    examples = tuple(
        Example(given, output, tuple(alternatives), draft.options.get(given, ()))
        for given, (output, *alternatives) in draft.answers.items()
    )
    instruction = labels.instruction if options.instruction is None else options.instruction
    language = language_code(options.language or labels.language)
    return Task(
        name=labels.task,
        examples=examples,
        instruction=instruction,
        family=labels.family,
        category=labels.category,
        language=language or detect_language(instruction, examples),
        split=labels.split,
        evaluation_only=labels.evaluation_only,
    )
