"""What a user can say about their files."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadOptions:
    """Whatever is left out is found from the file. A column is a name or a 1-based number."""

    input_column: tuple[str, ...] = ()  # several are joined as "name: value" parts
    output_column: str | None = None
    task_column: str | None = None
    instruction_column: str | None = None
    instruction: str | None = None  # for every task read, in place of its own
    language: str | None = None  # likewise
    sheet: str | None = None
    encoding: str | None = None
    header: bool = True
