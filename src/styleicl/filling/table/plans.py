"""The columns of a table that a saved plan or a lookup reads and fills."""

from collections.abc import Sequence
from dataclasses import replace

from styleicl.console import count, first_few, log
from styleicl.errors import InputError
from styleicl.filling.saving.files import SavedPlan
from styleicl.filling.table.columns import OutputColumn, output_column
from styleicl.filling.table.jobs import Job
from styleicl.tables.table import Table, name_key


def saved_plan(job: Job) -> SavedPlan:
    plan, column = job.cascade.checked_plan(), job.column
    named = replace(plan, columns=plan.columns or column.inputs)  # it has none without examples
    return SavedPlan(named, column.name, column.as_shown)


def with_counters(columns: Sequence[OutputColumn], reference: Table) -> list[OutputColumn]:
    """An `id` that was taken to count the rows may be the key, if the reference has one too."""
    keyed = any(name_key(name).endswith("id") for name in reference.columns)
    counter = columns[0].table.find_column("id") if keyed else None
    if counter is None or any(counter in (each.name, *each.inputs) for each in columns):
        return list(columns)
    return [replace(each, inputs=(counter, *each.inputs)) for each in columns]


def columns_for(
    table: Table, plans: Sequence[SavedPlan], named: Sequence[str]
) -> list[OutputColumn]:
    """Inputs are found by their headings, unless they are `named`, in the plan's order."""
    columns = []
    for saved in plans:
        wanted = saved.plan.columns or tuple(named)
        if not wanted:
            raise InputError("The plan names no column to read. Give --input-column.")
        if named and len(named) != len(wanted):
            raise InputError(
                f"The plan reads {first_few(map(repr, wanted))}. "
                "Give --input-column once for each, in that order."
            )
        inputs = [table.column(name, flag="--input-column") for name in named or wanted]
        name = table.find_column(saved.output) or saved.output
        if name in inputs:
            raise InputError(f"{table.name}: {name!r} cannot be both input and output.")
        shown = {own for was, own in zip(wanted, inputs, strict=True) if was in saved.as_shown}
        shown |= {name} if saved.as_shown - set(wanted) else set()
        columns.append(replace(output_column(table, name, inputs), as_shown=frozenset(shown)))
        if name in table.columns and (typed := sum(1 for _ in columns[-1].example_rows())):
            log.info(
                "Keeping %s, which a loaded plan does not learn from.", count(typed, "typed row")
            )
    return columns
