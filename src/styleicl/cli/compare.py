"""`styleicl compare`."""

from typing import Any

import styleicl
from styleicl.cli.options import DEFAULT_TASKS, OutputDir, Tasks, with_options
from styleicl.cli.output import print_results
from styleicl.settings.commands import CompareSettings


@with_options(CompareSettings)
def command(output_dir: OutputDir, tasks: Tasks = None, **options: Any) -> None:
    """Train each recipe, evaluate them beside the untuned model, and write a report."""
    CompareSettings.parse(options)
    results = styleicl.compare(output_dir=output_dir, tasks=tasks or DEFAULT_TASKS, **options)
    print_results(results, output_dir)
