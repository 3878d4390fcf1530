"""What can be done to a table. These are stored, so later versions must go on reading them.

A row is known by its number in the file. A column of the file is known by its position, as `"0"`,
and a new one by any other name that stays the same when it is renamed.
"""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, TypeAdapter

Stem = Annotated[str, Field(pattern="^[a-z]+-[0-9a-f]+$")]


class Setup(BaseModel):
    """How a column is filled."""

    name: str = ""  # of a new column
    inputs: list[str] = []
    instruction: str = ""
    labels: list[str] = []
    min_confidence: Annotated[float, Field(ge=0, le=1)] = 0
    model: str = ""  # else the one that the page was started with
    reference: tuple[Stem, str] | None = None  # where a reference table is kept, and its name


M = TypeVar("M", bound=BaseModel)


def changed(before: M, changes: M) -> M:
    return before.model_copy(update=changes.model_dump(exclude_unset=True))


class Configure(BaseModel):
    """Adds a column, opens one of the file's to changes, or changes the fields that are set."""

    kind: Literal["configure"]
    column: str
    setup: Setup


class Remove(BaseModel):
    """Removes a new column, or puts one of the file's back as it was."""

    kind: Literal["remove"]
    column: str


class Type(BaseModel):
    kind: Literal["type"]
    cells: dict[str, dict[int, str]]


class Reading(BaseModel):
    """How the file is read."""

    header: bool = True
    encoding: str = ""  # else the one that it was first read in


class Reread(BaseModel):
    """Changes the fields that are set."""

    kind: Literal["reread"]
    reading: Reading


class Undo(BaseModel):
    kind: Literal["undo", "redo"]


class Guess(BaseModel):
    """A batch of answers, each with its confidence. None is no answer."""

    kind: Literal["guess"]
    column: str
    cells: dict[int, tuple[str | None, float]]


class Report(BaseModel):
    """What a fill found out about a column."""

    kind: Literal["report"]
    column: str
    findings: dict[str, Any] | None


UserEdit = Configure | Remove | Type | Reread | Undo
Edit = UserEdit | Guess | Report
EDITS: TypeAdapter[Edit] = TypeAdapter(Annotated[Edit, Field(discriminator="kind")])
