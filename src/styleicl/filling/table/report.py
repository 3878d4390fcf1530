"""`--report` and `--fail-under`: a run's check and counts, for a program to read."""

from dataclasses import asdict
from typing import Any

from styleicl.filling.check import Check
from styleicl.filling.table.result import FillResult

FORMAT, VERSION = "styleicl fill report", 1


def reaches(check: Check, share: float | None) -> bool:
    """A check that could not be made reaches no share."""
    return not share or (check.asked > 0 and check.right / check.asked >= share)


def passes(result: FillResult, share: float | None, *, loaded: bool) -> bool:
    """A loaded plan was checked on another table, so it must also answer that share of this one."""
    asked = result.filled + result.unanswered
    if loaded and share and asked and result.filled / asked < share:
        return False
    return all(reaches(check, share) for check in result.checks.values())


def report_of(result: FillResult, fail_under: float | None) -> dict[str, Any]:
    checks = {
        name: {
            "share": check.right / check.asked if check.asked else None,
            "interval": [round(end / 100, 4) for end in check.interval],
            "passed": reaches(check, fail_under),
            **asdict(check),
        }
        for name, check in result.checks.items()
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "passed": result.passed,
        "fail_under": fail_under,
        "filled": result.filled,
        "left_empty": result.left_empty,
        "checks": checks,
        "least_sure": [asdict(row) for row in result.least_sure],
    }
