"""The tests that choose a branch or guard a program. A guard counts only where its program runs."""

from collections.abc import Callable

import regex

from styleicl.filling.rules import conditions
from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    call,
    concat,
    equal,
    every,
    known,
    some,
    when,
)
from styleicl.filling.rules.export.sql.lowering import Cells, express
from styleicl.filling.rules.export.sql.numbers import has_point
from styleicl.filling.rules.export.sql.regexes import InexpressibleError
from styleicl.filling.rules.export.sql.spans import Matches, Range, cut, located
from styleicl.filling.rules.export.sql.strings import (
    SPARE,
    after,
    among,
    count,
    found,
    left,
    length,
    lower,
    single_spaces,
    sub,
    test,
)

_DASH = r"^(?: ?\p{Sc})?[-−–]"
_GAP_IN_NUMBER = r"(?<=\d)(?<!\d{4})[ \xa0\u202f](?=\d{3}(?:\D|$))"


@express.register
def _(condition: conditions.Counted, cells: Cells) -> Expr:
    text, expression = cells[condition.column], condition.pattern.expression
    if (condition.least, condition.most) in ((1, None), (0, 0)):
        return test(text, expression) if condition.least else ~test(text, expression)
    number = count(text, expression)
    most = [] if condition.most is None else [number <= condition.most]
    return every([number >= condition.least, *most])


@express.register
def _(condition: conditions.Shaped, cells: Cells) -> Expr:
    def form(text: Expr) -> Expr:
        words = sub(text, r"[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*", "a")
        shape = single_spaces(sub(words, r"\d+", "9"))
        return sub(shape, "a(?: a)+", "a") if condition.outlines else shape

    parts = [part for column in condition.columns for part in (SPARE, form(cells[column]))]
    return among(concat(*parts[1:]), map(SPARE.join, condition.shapes))


def _inside_number(text: Expr, at: Expr) -> Expr:
    return test(
        concat(left(text, at), SPARE, after(text, at)), rf"\d(?:{SPARE}[.,]?|[.,]{SPARE})\d"
    )


_TESTS: dict[str, Callable[[Expr, Range], Expr]] = {
    "has a digit": lambda _, part: test(part.text, r"\d"),
    "has a letter": lambda _, part: test(part.text, r"\p{L}"),
    "cuts a number": lambda text, part: some(_inside_number(text, at) for at in part[:2]),
    "is the whole cell": lambda text, part: equal(length(part.text), length(text)),
}
_MEASURES: dict[str, Callable[[Expr, Range], Expr]] = {
    "length": lambda _, part: length(part.text),
    "runs of digits": lambda text, part: Matches(text, r"\d+").starts_between(*part[:2]),
}


@express.register
def _(condition: conditions.Has, cells: Cells) -> Expr:
    given = cells[condition.source.column], located(condition.source, cells)
    if condition.feature in _MEASURES:
        return equal(_MEASURES[condition.feature](*given), int(condition.value))
    if condition.feature not in _TESTS:
        raise InexpressibleError
    holds = _TESTS[condition.feature](*given)
    return holds if condition.value else ~holds


@express.register
def _(condition: conditions.Unpadded, cells: Cells) -> Expr:
    text, part = cells[condition.source.column], located(condition.source, cells).text
    unpadded = ~test(part, r"(?:^|[^\d.,' ]|(?:^|\D)[' ])0\d")
    return unpadded | test(text, conditions._DATE_OR_TIME.pattern)


@express.register
def _(condition: conditions.Lettered, cells: Cells) -> Expr:
    letters = sub(located(condition.source, cells).text, r"[^\p{L}]+", "")
    return among(lower(letters), condition.known)


@express.register
def _(condition: conditions.Flanked, cells: Cells) -> Expr:
    text, part = cells[condition.source.column], located(condition.source, cells)
    numbers = Matches(sub(text, _GAP_IN_NUMBER, SPARE), rf"\d+(?:[.,'’{SPARE}]\d+)*")
    end = numbers.next_end(part.start)
    start = numbers.last_start(end)

    words = [each for each in condition.known if " " not in each]

    def understood(first: Expr, last: Expr) -> Expr:
        inside = (part.start <= first) & (last <= part.end)
        return inside if condition.understood else call("false")

    def is_known(mark: Expr, at: Expr) -> Expr:
        word = call("lower", mark)
        idle = test(word, r"^\p{L}") & ~test(word, f"^(?:{conditions._SIZE.pattern})$")
        excuses = [~known(mark), understood(at, at + 1), among(word, words)]
        return some([*excuses, *[idle] * (not condition.units)])

    ahead = found(left(text, start), conditions._SIGN_BEFORE.pattern.replace(r"\b", ""))
    rest = after(text, end)
    other = found(rest, r"^ ?(?:\p{Sc} ?)?(?:[%‰]|\p{L}+)")
    behind = when(test(rest, _DASH + r"(?:\W|$)"), found(rest, _DASH), other)
    mark = found(behind, r"\p{L}+$|[-−–%‰]$")

    digits = cut(text, start, end)
    marks = "".join(regex.escape(each[0]) for each in condition.known if each[1:] == " in it")
    point, comma = has_point(digits, "."), has_point(digits, ",")
    notations = {".": point & ~comma, ",": comma & ~point, "": ~point & ~comma}
    usual = [holds for name, holds in notations.items() if f"decimal {name}" in condition.known]
    inner = ~test(digits, rf"[^\d{marks}]") & some([point & comma, *usual])
    return ~(start < part.end) | every(
        [
            is_known(left(ahead, 1), start - length(ahead)),
            is_known(mark, end + length(behind) - length(mark)),
            understood(start, end) | inner,
        ]
    )


@express.register
def _(condition: conditions.LosesOnly, cells: Cells) -> Expr:
    lost = []
    for column in sorted({source.column for source in condition.sources}):
        text = cells[column]
        for start, end, _ in (located(s, cells) for s in condition.sources if s.column == column):
            used = sub(cut(text, start, end), r"\d", SPARE)
            text = concat(left(text, start), used, after(text, end))
        lost.append(sub(sub(text, rf"\d*{SPARE}[\d{SPARE}]*", ""), r"\D+", ""))
    return among(concat(*lost), condition.digits)
