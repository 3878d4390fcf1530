"""How well `fill` does with its defaults, and what it costs. Prints Markdown tables."""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.fill_tables import Sheet, sheet_of, shuffled, transformations
from styleicl import Filler
from styleicl.cli.allocator import tune_allocation
from styleicl.console import progress_bar
from styleicl.filling.predictors.rule import SURE
from styleicl.settings.commands import DEFAULT_FILL_MODEL

TYPED, TYPED_A_LABEL = 5, 8
PROGRAMS, PROGRAMS_WITH_THE_MODEL = 300, 60
COLUMNS = 29
EVERY = 3  # of the development tables, to spare the language model
MANY_ROWS = 100_000
BANDS = (0, 0.3, 0.5, 0.7, 0.9, 1.01)
PARTS = ("tables", "columns", "transformations", "programs", "banking77", "costs")


class Outcome(NamedTuple):
    answered: bool
    right: bool
    confidence: float


def outcomes(sheets: Iterable[Sheet], **options: Any) -> list[Outcome]:
    found, sheets = [], list(sheets)
    with progress_bar("Filling", total=len(sheets), unit="tables") as bar:
        for sheet in sheets:
            rows = sheet.inputs()
            filler = Filler(sheet.examples(), rows=rows, lookup=sheet.reference, **options)
            predictions = filler.predict(rows)
            for (_, wanted), each in zip(sheet.asked, predictions, strict=True):
                confidence = round(each.confidence, 2)  # as it is written
                right = (each.output or "") == wanted  # a cell that is left empty may be right
                found.append(Outcome(each.output is not None, right, confidence))
            bar.update()
    return found


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def answered_tables(folder: Path) -> Iterator[Sheet]:
    """A sheet for each partly filled column of `NAME.csv`, which `NAME.answers.csv` completes."""
    for path in sorted(folder.glob("*.answers.csv")):
        name = path.name.removesuffix(".answers.csv")
        given, complete = _rows(folder / f"{name}.csv"), _rows(path)
        inputs = [c for c in given[0] if [r[c] for r in given] == [r[c] for r in complete]]
        reference = next(folder.glob(f"{name}.reference.csv"), None)
        for column in (column for column in given[0] if column not in inputs):
            sheet = Sheet(f"{name}.csv, {column}", inputs, [], [], reference)
            for row, answers in zip(given, complete, strict=True):
                pair = tuple(row[each] for each in inputs), answers[column]
                (sheet.typed if row[column] else sheet.asked).append(pair)
            yield sheet


def banking77(folder: Path) -> Sheet:
    texts = defaultdict(list)
    for row in _rows(folder / "train.csv"):
        texts[row["category"]].append(row["text"])
    draw = random.Random(0)
    return Sheet(
        "Banking77",
        ["text"],
        [((text,), label) for label in texts for text in draw.sample(texts[label], TYPED_A_LABEL)],
        [((row["text"],), row["category"]) for row in _rows(folder / "test.csv")],
    )


def programs(most: int) -> list[Sheet]:
    return [sheet_of(task, TYPED) for task in shuffled("builtin:programs", "test", most)]


def cost(table: Path, *options: str) -> tuple[str, str]:
    """The CPU seconds and the peak megabytes of the whole command."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "styleicl", "fill", str(table), *options]
        process = subprocess.Popen([*command, "--output", f"{folder}/out.csv"], stdout=sys.stderr)
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"fill failed on {table}.")
    peak = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{used.ru_utime + used.ru_stime:.1f}", f"{peak:,.0f}"


def costs(model: str, checked: Path | None) -> Iterator[tuple[str, ...]]:
    draw = random.Random(0)
    forms = ("({}) {}-{}", "{}.{}.{}", "1-{}-{}-{}", "+1 {} {} {}", "tel: {}{}{}")
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, "phones.csv")).open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["phone", "e164"])
            for number in range(TYPED + MANY_ROWS):
                parts = draw.randint(201, 989), draw.randint(200, 999), draw.randint(1000, 9999)
                typed = "+1{}{}{}".format(*parts) if number < TYPED else ""
                writer.writerow([forms[number % len(forms)].format(*parts), typed])
        yield f"{MANY_ROWS:,} phone numbers in five formats, by rule", *cost(path)
    if checked:
        yield f"{checked.name}, with the check", *cost(checked, "--model", model)
        alone = ("--model", model, "--predictor", "model", "--skip-check")
        yield f"{checked.name}, by the model without a check", *cost(checked, *alone)


def _percent(shares: Sequence[float]) -> str:
    return f"{100 * fmean(shares):.1f}" if shares else ""


def _summary(name: str, rows: Sequence[Outcome]) -> tuple[str, ...]:
    sure = [row.right for row in rows if row.confidence >= 0.9]
    right = _percent([row.right for row in rows])
    return name, f"{len(rows):,}", right, f"{len(sure):,}", _percent(sure)


def _by_rule(rows: Sequence[Outcome]) -> Iterator[tuple[str, ...]]:
    for name, some in (
        ("All rows", rows),
        ("Rows that it answers", [row for row in rows if row.answered]),
        ("Rows on which it asks no model", [row for row in rows if row.confidence >= SURE]),
    ):
        yield name, f"{len(some):,}", _percent([row.right for row in some])


def _bands(rows: Sequence[Outcome]) -> Iterator[tuple[str, ...]]:
    for low, high in pairwise(BANDS):
        band = [row for row in rows if row.answered and low <= row.confidence < high]
        means = _percent([row.confidence for row in band]), _percent([row.right for row in band])
        yield f"{low} to {min(high, 1)}", f"{len(band):,}", *means


def _print(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [f"| {' | '.join(cells)} |" for cells in (header, *rows)]
    print(lines[0], "|---" + "|--:" * (len(header) - 1) + "|", *lines[1:], "", sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_FILL_MODEL)
    parser.add_argument("--tables", type=Path, help="a folder of NAME.csv and NAME.answers.csv")
    parser.add_argument("--banking77", type=Path, help="a folder with train.csv and test.csv")
    parser.add_argument("--checked", type=Path, help="a table on which to time the check")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()

    # First, as a child process starts with its parent's peak memory.
    if "costs" in arguments.parts:
        _print(["Job", "CPU seconds", "Peak MB"], costs(arguments.model, arguments.checked))
    tune_allocation()
    work: dict[str, list[Sheet]] = {}
    if "tables" in arguments.parts and arguments.tables:
        work |= {sheet.name: [sheet] for sheet in answered_tables(arguments.tables)}
    tables = list(work)
    if "columns" in arguments.parts:
        held_out = shuffled("builtin:columns", "test", COLUMNS)
        work["Held-out columns that need meaning"] = [sheet_of(t, TYPED, 8) for t in held_out]
    if "transformations" in arguments.parts:
        work["Development tables"] = [sheet_of(t, TYPED) for t in transformations()][::EVERY]
    if "programs" in arguments.parts:
        work["Held-out generated programs"] = programs(PROGRAMS_WITH_THE_MODEL)
        ruled = outcomes(programs(PROGRAMS), predictor="rule")
        _print(["Held-out programs, by the rule alone", "Rows", "Right"], _by_rule(ruled))
    if "banking77" in arguments.parts and arguments.banking77:
        work["Banking77"] = [banking77(arguments.banking77)]
    if not work:
        return

    found = {name: outcomes(sheets, model=arguments.model) for name, sheets in work.items()}
    every = [row for rows in found.values() for row in rows]
    if tables:
        found["The tables together"] = [row for name in tables for row in found[name]]
    summaries = [_summary(name, rows) for name, rows in (found | {"All": every}).items()]
    _print(["Work", "Rows", "Right", "Rows at 0.9 or more", "Of those, right"], summaries)
    _print(["Confidence", "Rows", "Mean confidence", "Right"], _bands(every))


if __name__ == "__main__":
    main()
