"""What every operation has, and the list from which the learner takes them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field
from typing import Any, ClassVar, NamedTuple

from styleicl.filling.rules.costs import COSTS, OPERATION
from styleicl.filling.rules.node import NODES, Node

Texts = tuple[str, ...]  # one for each example


class Choice(NamedTuple):
    """Something on which the pieces of a program tend to agree, such as leading zeros."""

    question: str
    answer: object
    weight: float = COSTS["program"]["disagreeing"]

    def clash(self, other: "Choice") -> float:
        differ = self.question == other.question and self.answer != other.answer
        return min(self.weight, other.weight) if differ else 0


class Op(Node):
    """One step of a piece. Its `role` tells the learner what to try it on.

    token      text to text, on each word, field and whole cell
    cell       text to text, on whole cells
    cleaning   text to text, suggested by whole cells and tried on their parts
    number     text to a Decimal, with which the learner then calculates
    notation   a Decimal to text
    move       a Moment to a Moment
    field      a Moment to text
    """

    role: ClassVar[str] = ""
    # Whether it tests the text itself, so that its None means "do not answer this row".
    careful: ClassVar[bool] = False
    cost: float = field(default=OPERATION, compare=False, repr=False, kw_only=True)

    def run(self, value: Any) -> Any:
        """None for a value that it does not apply to, or cannot be trusted on."""
        raise NotImplementedError

    def words(self, of: str) -> str:
        """What it does, around the words for its argument."""
        raise NotImplementedError

    @classmethod
    def suggest(cls, values: Sequence[Any], outputs: Texts) -> Iterable["Op"]:
        """The instances that are worth trying on these values. The learner drops what misfits."""
        return ()

    def settled(self, typed: Sequence[str], texts: Sequence[str]) -> Iterable["Op"]:
        """What it should be instead, best first, given the `texts` that it will have to read."""
        return ()

    @property
    def choice(self) -> Choice | None:
        return None


Steps = tuple[Op, ...]


def run_steps(steps: Steps, value: Any) -> Any:
    for step in steps:
        value = step.run(value)
        if value is None:
            return None
    return value


def words_of(steps: Steps, of: str) -> str:
    for step in steps:
        of = step.words(of)
    return of


def is_mixed(habits: Counter[Any]) -> bool:
    """Whether more than a stray few of a column's cells go against the commonest habit."""
    return 5 * (habits.total() - max(habits.values(), default=0)) >= max(habits.total(), 1)


_ROLES: dict[tuple[str, int], list[type[Op]]] = {}


def suggested(role: str, values: Sequence[Any], outputs: Texts) -> Iterator[Op]:
    if (key := (role, len(NODES))) not in _ROLES:
        _ROLES[key] = [op for op in NODES.values() if issubclass(op, Op) and op.role == role]
    for op in _ROLES[key]:
        yield from op.suggest(values, outputs)
