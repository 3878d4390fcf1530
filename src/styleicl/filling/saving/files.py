"""The file that `--save` writes and `--load` reads."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from styleicl.console import count, first_few, log
from styleicl.errors import InputError
from styleicl.filling.check import Check
from styleicl.filling.inputs import cells_of, input_of
from styleicl.filling.plan import Fallback, Plan
from styleicl.filling.predictors.interface import Estimate
from styleicl.filling.predictors.lookup.lookup import Lookup
from styleicl.filling.predictors.rule import CheckedRule
from styleicl.filling.rules.ops.patterns import Pattern
from styleicl.filling.saving.codec import decode, encode, readable
from styleicl.settings.base import flag
from styleicl.settings.commands import FillerSettings
from styleicl.tables.table import find_name
from styleicl.tables.writing import write_side_file
from styleicl.tasks.task import Example, Task

FORMAT, VERSION = "styleicl plan", 1
MAX_MEGABYTES = 200
# A file never names a server, a model or a folder: those come from whoever loads it.
SAVED_OPTIONS = (
    *("predictor", "instruction", "labels", "pattern", "blank", "aids"),
    *("example_tokens", "select", "template", "language"),
)


@dataclass(frozen=True)
class SavedPlan:
    """A plan, and the column that it fills."""

    plan: Plan
    output: str
    as_shown: frozenset[str] = frozenset()  # columns that are read by their shown text


@dataclass(frozen=True)
class _TypedRow:
    cells: tuple[str, ...]
    outputs: tuple[str, ...]
    hidden: tuple[str | None, float] | None = None  # the rule's guess in the check


@dataclass(frozen=True, kw_only=True)
class _Entry:
    output: str
    inputs: tuple[str, ...]
    words: tuple[str, ...] = ()  # for the reader alone
    as_shown: frozenset[str] = frozenset()
    options: dict[str, Any] = field(default_factory=dict)
    language: str
    copy_confidence: float
    check: Check
    trusted: bool = False
    rule: CheckedRule | None = None
    lookup: Lookup | None = None
    fallback: Fallback | None = None
    typed_rows: tuple[_TypedRow, ...] = ()


def save_plans(path: Path, plans: Sequence[SavedPlan], sources: Sequence[Path] = ()) -> None:
    """Nobody may read the file who may not read its `sources`."""
    entries = [_entry(saved) for saved in plans]
    typed = sum(len(entry.typed_rows) for entry in entries)
    looked_up = sum(len(entry.lookup.reference.rows) for entry in entries if entry.lookup)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "holds": {"typed_rows": typed, "reference_rows": looked_up},
        "plans": [encode(entry) for entry in entries],
    }
    write_side_file(path, readable(document) + "\n", sources)
    held = count(typed, "typed row") if typed else "no typed row"
    held += f" and {count(looked_up, 'row')} of the reference table" if looked_up else ""
    log.info("Saved the plan in %s. It holds %s.", path, held)


def load_plans(
    given: str | os.PathLike[str], settings: FillerSettings, outputs: Sequence[str] = ()
) -> list[SavedPlan]:
    """All the file's plans, or those for `outputs`. The only plan may be given another name."""
    path = Path(given).expanduser()
    document = _document(path)
    try:
        entries = decode(tuple[_Entry, ...], document.get("plans"), "plans")
        plans = {entry.output: _plan(entry, settings) for entry in entries}
    except _OptionError:
        raise
    except Exception as error:  # an operation may be given any value of the right type
        raise InputError(
            f"{path} is damaged: {str(error).rstrip('.') or repr(error)}. "
            "Write it again with `styleicl fill --save`."
        ) from None
    if not plans:
        raise InputError(f"{path} holds no plan. Write it again with `styleicl fill --save`.")
    if len(plans) == len(outputs) == 1:
        return [replace(saved, output=outputs[0]) for saved in plans.values()]
    names = [find_name(list(plans), name) for name in outputs or plans]
    if None in names:
        raise InputError(f"{path} has plans for {first_few(map(repr, plans))} only.")
    return [plans[name] for name in dict.fromkeys(names) if name is not None]


def load_plan(
    path: str | os.PathLike[str], settings: FillerSettings, output: str | None
) -> SavedPlan:
    plans = load_plans(path, settings, [output] if output else [])
    if len(plans) > 1:
        names = first_few(repr(saved.output) for saved in plans)
        raise InputError(f"{path} has plans for {names}. Choose one with --output-column.")
    return plans[0]


class _OptionError(InputError):
    """The fault is the caller's, and not the file's."""


def _document(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise InputError(f"{path}: no such file. `styleicl fill --save FILE` writes a plan.")
    if path.stat().st_size > MAX_MEGABYTES * 2**20:
        raise InputError(f"{path} is over the limit of {MAX_MEGABYTES} MB for a plan.")
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is no saved plan, as it is not JSON: {error}.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f"{path} is no saved plan. `styleicl fill --save FILE` writes one.")
    if (version := document.get("version")) != VERSION:
        raise InputError(
            f"{path} has version {version!r:.20} of the format, and this styleicl reads version "
            f"{VERSION}. Upgrade styleicl."
        )
    return document


def _entry(saved: SavedPlan) -> _Entry:
    plan, examples = saved.plan, saved.plan.task.examples
    assert plan.check
    check = plan.check
    if plan.is_exact:  # no model will be shown them, so only the exceptions are needed
        examples = tuple(e for e in examples if (plan.estimate(e.input).output or "") != e.output)
        scores = tuple(replace(score, missed=()) for score in check.scores)
        check = replace(check, scores=scores, missed=())
    hidden = {example: (e.output, e.confidence) for example, e in plan.held_out.items()}
    options = plan.settings.model_dump(mode="json", include={*SAVED_OPTIONS}, exclude_defaults=True)
    return _Entry(
        output=saved.output,
        inputs=plan.columns,
        words=tuple((plan.describe() or "").splitlines()),
        as_shown=saved.as_shown,
        options=options,
        language=plan.task.language,
        copy_confidence=plan.copy_confidence,
        check=check,
        trusted=plan.trusted,
        rule=plan.rule,
        lookup=plan.lookup,
        fallback=plan.fallback,
        typed_rows=tuple(
            _TypedRow(cells_of(e.input, plan.columns) or (e.input,), e.answers, hidden.get(e))
            for e in examples
        ),
    )


def _plan(entry: _Entry, given: FillerSettings) -> SavedPlan:
    settings = _settings(entry.options, given)
    examples, held_out = [], {}
    for row in entry.typed_rows:
        cells = dict(zip(entry.inputs, row.cells, strict=len(row.cells) > 1))
        examples.append(example := Example(input_of(cells), row.outputs[0], row.outputs[1:]))
        if row.hidden:
            held_out[example] = Estimate(*row.hidden)
    task = Task(
        name="the examples",
        examples=tuple(examples),
        instruction=settings.instruction or "",
        language=entry.language,
    )
    plan = Plan(
        entry.inputs,
        task,
        settings,
        entry.copy_confidence,
        rule=entry.rule,
        lookup=entry.lookup,
        held_out=held_out,
        trusted=entry.trusted,
        check=entry.check,
        fallback=entry.fallback,
    )
    if not (plan.is_exact or examples or settings.instruction or settings.labels):
        raise ValueError("it has no typed row, instruction or label for the model")
    if entry.rule and entry.rule.rule.columns != entry.inputs:
        raise ValueError("its rule reads other columns than its inputs")
    # A value that an operation does not know shows now, and not in the middle of a table.
    plan.describe()
    plan.estimate(input_of(dict.fromkeys(entry.inputs, "1 a")))
    for node in entry.rule.rule.walk() if entry.rule else ():
        places = (node.fields().get("column", 0), *node.fields().get("columns", ()))
        if any(isinstance(at, int) and not 0 <= at < len(entry.inputs) for at in places):
            raise ValueError("its rule reads a column that it does not have")
        if isinstance(node, Pattern):
            node.compiled.search("")
    return SavedPlan(plan, entry.output, entry.as_shown)


def _settings(options: dict[str, Any], given: FillerSettings) -> FillerSettings:
    for name in options.keys() - SAVED_OPTIONS:
        raise ValueError(f"a plan cannot set {name!r:.40}")
    saved, defaults = FillerSettings.parse(options), FillerSettings()
    fixed = {name: getattr(saved, name) for name in SAVED_OPTIONS}
    if given.predictor == "rule":
        fixed["predictor"] = "rule"
    for name, value in fixed.items():
        if getattr(given, name) not in (value, getattr(defaults, name)):
            raise _OptionError(
                f"The plan was fitted with another {flag(name)}. Leave that out, or fit it again."
            )
    return given.model_copy(update=fixed)
