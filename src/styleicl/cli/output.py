"""What commands print to standard output."""

import codecs
import io
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.text import Text

from styleicl.console import count, is_main_process, log, printable
from styleicl.report.finding import finding
from styleicl.report.lookup import Results
from styleicl.report.tables import main_tables
from styleicl.report.terminal import console, print_table
from styleicl.report.verdict import verdicts

if TYPE_CHECKING:
    from styleicl.filling.table.result import FilledRow, FillResult

SURE_ENOUGH = 0.95  # a surer row is not listed for review
_LOOK_ALIKES = str.maketrans({"–": "-", "−": "-", "…": "...", "·": "-", "†": "+", "±": "+-"})


def allow_any_character() -> None:
    """Redirected output has the system's encoding, such as cp932, which lacks even the en dash."""

    def in_ascii(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        text = error.object[error.start : error.end].translate(_LOOK_ALIKES)
        return text.encode("ascii", "backslashreplace").decode(), error.end

    codecs.register_error("styleicl.console", in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="styleicl.console")


def print_json_lines(rows: Iterable[Mapping[str, Any]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON Lines is UTF-8 whatever the locale
    for row in rows:
        line = json.dumps(row, ensure_ascii=False)
        print(line if line.replace("\u3000", " ").isprintable() else json.dumps(row))


def print_filled(result: "FillResult", output: Path | None) -> None:
    """The checks if nothing was written, and else what to review."""
    several = len(result.checks) > 1
    if output is None:
        parts = (f"{name!r}\n" * several + str(check) for name, check in result.checks.items())
        print(printable("\n\n".join(parts)))
        return

    def described(row: "FilledRow") -> str:
        column = f", {row.column!r}" if several else ""
        return f"{row.place}{column}: {row.input[:60]!r}"

    rest = f", and left {result.left_empty:,} empty" if result.left_empty else ""
    lines = [f"Filled {count(result.filled, 'cell' if several else 'row')} in {output}{rest}."]
    unsure = [row for row in result.least_sure if row.confidence < SURE_ENOUGH]
    if unsure:
        lines.append("The least sure, to review first:")
    elif result.least_sure:
        lines.append(f"The lowest confidence is {result.least_sure[0].confidence:.2f}.")
    lines += [f"  {row.confidence:.2f}  {described(row)} -> {row.output[:60]!r}" for row in unsure]
    if result.type_next:
        lines.append("It would help most to type or correct these, and fill the copy again:")
    lines += [f"  {described(row)}" for row in result.type_next]
    print(printable("\n".join(lines)))


def print_results(document: Mapping[str, Any], folder: Path) -> None:
    if not is_main_process():
        return
    results = Results(document)
    for table in main_tables(results):
        print_table(table)
    lines = ["", finding(results)]
    for label, findings in verdicts(results).items():
        lines += [
            "",
            label,
            *(f"  {words}: {', '.join(probes)}" for words, probes in findings.items()),
        ]
    if check := document.get("release_check"):
        lines += ["", *_release_lines(check)]
    console().print(printable("\n".join(lines)))
    for label, model in results.models.items():
        if seen := len(model["seen_tasks"]):
            log.warning(
                "Training showed %s pairs from %d of these tasks. The report names them and gives "
                "the score without them.",
                *(label, seen),
            )
    log.info("Report: %s", folder / "report.html")


def _release_lines(check: Mapping[str, Any]) -> Iterator[str]:
    outcome = "passed" if check["passed"] else "failed"
    yield f"Release check {outcome} (--max-drop {check['max_drop']:g} against {check['baseline']})"
    for failure in check["failures"]:
        if failure["difference"] is None:
            yield "  {label} cannot run {probe}".format_map(failure)
        else:
            yield "  {label}, {probe}, {shots}-shot: {difference:+.1f}".format_map(failure)


def print_episodes(rows: Iterable[Mapping[str, Any]]) -> None:
    """The completion is green, and the symbol is bold."""
    out = console()
    for row in rows:
        prompt, completion = row["prompt"], row["completion"]
        if isinstance(prompt, list):
            turns = [f"{turn['role']}: {turn['content']}\n" for turn in prompt]
            prompt, completion = "".join(turns) + "assistant: ", completion[0]["content"]
        text = Text.assemble(printable(prompt), (printable(completion), "green"), "\n")
        if row["symbol"]:
            text.highlight_words([row["symbol"]], "bold underline")
        title = (printable(f"{row['task']} · {row['style']}\n"), "dim")
        out.print(Text.assemble(title, text), soft_wrap=True)
