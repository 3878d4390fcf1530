"""`export_rule`: a saved rule, for a database, a spreadsheet or a program to run."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Literal

from styleicl.console import count, log
from styleicl.errors import InputError, unknown
from styleicl.filling.inputs import cells_of
from styleicl.filling.rules.export.python import module_of
from styleicl.filling.rules.export.sql import DIALECTS, expression_of
from styleicl.filling.rules.export.sql.dates import is_plain
from styleicl.filling.saving.files import load_plan
from styleicl.settings.commands import FillerSettings
from styleicl.tables.writing import check_side_file, write_side_file


def export_rule(
    plan: str | os.PathLike[str],
    to: Literal["duckdb", "postgres", "spark", "excel", "python"] | str,
    output: str | os.PathLike[str] | None = None,
    *,
    output_column: str | None = None,
    plain_dates: bool = False,
    overwrite: bool = False,
) -> str:
    """The rule that `fill --save` wrote, as one SQL expression, a formula or a Python module.

    It gives NULL, #N/A or None where the rule has no answer. It is also written to `output`.
    SQL and Excel read dates only with `plain_dates`, and then not in all the rule's notations.
    """
    if to not in (targets := [*DIALECTS, "python"]):
        raise unknown("target", to, targets)
    source = Path(plan).expanduser()
    loaded = load_plan(source, FillerSettings(), output_column).plan
    if path := Path(output).expanduser() if output else None:
        check_side_file(path, "--output", [source], overwrite=overwrite)
    if loaded.lookup:
        raise InputError(
            f"{source} holds a lookup, which is not exported. Join the two tables there, or use "
            "`styleicl fill --load`."
        )
    if not loaded.rule:
        raise InputError(f"{source} holds no rule, as none fits its typed rows. Use `fill --load`.")
    rule, labels, pattern = loaded.rule.rule, loaded.settings.labels, loaded.settings.pattern
    if to == "python":
        code = module_of(rule, labels, pattern)
    else:
        dialect = replace(DIALECTS[to], plain_dates=plain_dates)
        code = expression_of(rule, dialect, labels, pattern) + "\n"
        for text in (example.input for example in loaded.task.examples):
            if not is_plain(rule, cells_of(text, rule.columns) or [text] * len(rule.columns)):
                raise InputError(
                    f"The typed row {text[:60]!r} has a date that --plain-dates does not read. "
                    "--to python takes every rule."
                )
    log.info("The rule:\n%s", "\n".join(f"  {line}" for line in rule.describe().splitlines()))
    if missed := sum(loaded.estimate(e.input).output != e.output for e in loaded.task.examples):
        log.warning("The rule alone does not give the answer of %s.", count(missed, "typed row"))
    if path:
        write_side_file(path, code, [source])
    return code
