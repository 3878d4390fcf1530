"""Expressions in a dialect. One that is used twice is computed once, and given a name.

NULL stands for the rule's None, and counts as false in a test. Named values are computed for every
row, so no expression may fail, whatever the cell.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import reduce

from styleicl.filling.rules.export.sql.dialects import Dialect
from styleicl.filling.rules.export.sql.regexes import InexpressibleError

_LACKING = {
    "big": "exact arithmetic",
    "div": "exact arithmetic",
    "each": "a loop over words",
    "compatible": "Unicode's compatibility forms",
}


@dataclass(frozen=True, eq=False)
class Expr:
    template: str
    arguments: tuple["Expr", ...] = ()
    loop: frozenset[str] = frozenset()  # the loop variables that it depends on

    def __add__(self, other: "Value") -> "Expr":
        if isinstance(other, int) and self.template.isdecimal():
            return constant(int(self.template) + other)
        return self if other == 0 else call("+", self, other)

    def __sub__(self, other: "Value") -> "Expr":
        return self if other == 0 else call("-", self, other)

    def __mul__(self, other: "Value") -> "Expr":
        return self if other == 1 else call("*", self, other)

    def __mod__(self, other: "Value") -> "Expr":
        return call("%", self, other)

    def __floordiv__(self, other: int) -> "Expr":
        """Of a small number that is not negative."""
        return call("//", self, other)

    def __lt__(self, other: "Value") -> "Expr":
        return call("<", self, other)

    def __le__(self, other: "Value") -> "Expr":
        return call("<=", self, other)

    def __gt__(self, other: "Value") -> "Expr":
        return call("<", other, self)

    def __ge__(self, other: "Value") -> "Expr":
        return call("<=", other, self)

    def __and__(self, other: "Expr") -> "Expr":
        return every([self, other])

    def __or__(self, other: "Expr") -> "Expr":
        return some([self, other])

    def __invert__(self) -> "Expr":
        return call("not", self)


Value = Expr | str | int


@dataclass
class _Export:
    dialect: Dialect
    made: dict[tuple[str, tuple[Expr, ...]], Expr] = field(default_factory=dict)
    columns: list[Expr] = field(default_factory=list)
    limits: list[Expr] = field(default_factory=list)


_CURRENT: ContextVar[_Export] = ContextVar("export")


def dialect() -> Dialect:
    return _CURRENT.get().dialect


def has(function: str) -> bool:
    return function in dialect().functions


def _made(template: str, arguments: tuple[Expr, ...], loop: frozenset[str]) -> Expr:
    return _CURRENT.get().made.setdefault((template, arguments), Expr(template, arguments, loop))


def constant(value: Value) -> Expr:
    if isinstance(value, Expr):
        return value
    if isinstance(value, str):
        return _made(dialect().literal(value), (), frozenset())
    return _made(f"({value})" if value < 0 else str(int(value)), (), frozenset())


def variable(name: str) -> Expr:
    return _made(name, (), frozenset([name]))


def column(name: str) -> Expr:
    cell = call("cell", _made(dialect().column(name), (), frozenset()))
    _CURRENT.get().columns.append(cell)
    return cell


def call(function: str, *values: Value, binds: str = "") -> Expr:
    if not has(function):
        raise InexpressibleError(_LACKING.get(function, f"the function {function!r}"))
    arguments = tuple(map(constant, values))
    loop = frozenset().union(*(each.loop for each in arguments)) - {binds}
    return _made(dialect().functions[function], arguments, loop)


def _folded(function: str, values: Iterable[Value]) -> Expr:
    """As a balanced tree, since engines limit how deep an expression may be."""
    items = list(map(constant, values))
    if len(items) <= 3:
        return reduce(lambda a, b: call(function, a, b), items)
    half = len(items) // 2
    return call(function, _folded(function, items[:half]), _folded(function, items[half:]))


def every(tests: Iterable[Expr]) -> Expr:
    true = call("true")
    return _folded("and", [test for test in dict.fromkeys(tests) if test is not true] or [true])


def some(tests: Iterable[Expr]) -> Expr:
    false = call("false")
    return _folded("or", [test for test in dict.fromkeys(tests) if test is not false] or [false])


def when(test: Expr, then: Value, otherwise: Value | None = None) -> Expr:
    if test is call("true"):
        return constant(then)
    return call("when", test, then) if otherwise is None else call("if", test, then, otherwise)


def unless(beyond: Expr, value: Value) -> Expr:
    """NULL for a value that the rule has, but that is beyond the export."""
    _CURRENT.get().limits += [] if beyond.loop else [beyond]
    return when(~beyond, value)


def within_limits() -> Expr:
    """If not, another branch or program must not answer in the place of the one that is meant."""
    return ~some(_CURRENT.get().limits)


def coalesce(*values: Value) -> Expr:
    return _folded("coalesce", dict.fromkeys(values))


def concat(*values: Value) -> Expr:
    return _folded("concat", [value for value in values if value != ""] or [""])


def known(value: Expr) -> Expr:
    return call("known", value)


def equal(first: Value, second: Value) -> Expr:
    """Of numbers. Texts are `same`, as Excel's = ignores their case."""
    return call("=", first, second)


def same(first: Value, second: Value) -> Expr:
    return call("same", first, second)


def written(target: Dialect, build: Callable[[], Expr]) -> str:
    token = _CURRENT.set(export := _Export(target))
    try:
        result = build()
    finally:
        _CURRENT.reset(token)

    uses: Counter[Expr] = Counter([result])
    for expr in reversed(export.made.values()):  # each was made after its arguments
        for at, argument in enumerate(expr.arguments if uses[expr] else ()):
            # What a loop uses is computed before it.
            hoisted = not argument.loop and any(each.loop for each in expr.arguments)
            uses[argument] += expr.template.count(f"{{{at}}}") + hoisted

    stages: list[dict[str, str]] = [{}]
    texts: dict[Expr, str] = {}
    ready: dict[Expr, int] = {}  # how many stages it needs
    for expr in export.made.values():
        if not uses[expr]:
            continue
        parts = [texts[each] for each in expr.arguments]
        texts[expr] = expr.template.format(*parts) if parts else expr.template
        ready[expr] = stage = max((ready[each] for each in expr.arguments), default=0)
        if expr in export.columns or (parts and uses[expr] > 1 and not expr.loop):
            stages += [{}] if stage == len(stages) else []
            name = target.variable.format(number=sum(map(len, stages)) + 1)
            stages[stage][name], texts[expr], ready[expr] = texts[expr], name, stage + 1
    return target.bind(stages, texts[result])
