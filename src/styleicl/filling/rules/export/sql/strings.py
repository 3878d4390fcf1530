"""Python's string and regex functions, as expressions. Patterns are in the rules' own notation.

Matches are marked in the text with control characters, which no cell that is answered has.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

import regex

from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    Value,
    call,
    coalesce,
    concat,
    constant,
    dialect,
    every,
    has,
    known,
    same,
    some,
    unless,
    variable,
    when,
)
from styleicl.filling.rules.export.sql.regexes import (
    LOOKAROUND,
    Group,
    InexpressibleError,
    all_characters,
    alternatives,
    as_test,
    looks_around,
    parse,
    set_of,
)

OPEN, CLOSE, SPARE = "\x01", "\x02", "\x03"
_FAILED = "\x04"
_SKIP = "(*SKIP)(*FAIL)|"


def length(text: Value) -> Expr:
    return call("length", text)


def left(text: Value, count: Value) -> Expr:
    return call("left", text, count)


def after(text: Value, count: Value) -> Expr:
    """`text[count:]`, for a count of 0 or more."""
    return (
        constant(text)
        if constant(count) is constant(0)
        else call("from", text, constant(count) + 1)
    )


def nonempty(text: Expr) -> Expr:
    return call("nonempty", text)


def replace(text: Expr, old: Value, new: Value) -> Expr:
    return call("replace", text, old, new)


def among(text: Expr, options: Iterable[str]) -> Expr:
    if len(listed := sorted(set(options))) <= 2:
        return some(same(text, option) for option in listed)
    return test(text, f"^(?:{'|'.join(map(regex.escape, listed))})$")


def mapped(key: Expr, table: Mapping[str, str]) -> Expr:
    """`table.get(key)`."""
    texts = "".join([*table, *table.values()])
    bar, sign = [mark for mark in "|=¦§¤\x05\x06" if mark not in texts][:2]
    listing = "".join(f"{bar}{name}{sign}{value}" for name, value in table.items())
    if len(table) == 1:
        [(name, only)] = table.items()
        return when(same(key, name), only)
    entries = concat(listing, left(key, 0))  # so that it gets a name, and is written once
    at = call("position", entries, concat(bar, key, sign))
    value = sub(after(entries, at + length(key) + 1), f"(?s){regex.escape(bar)}.*", "")
    return when(~test(key, regex.escape(bar)), value)


def padded(text: Expr, width: int, fill: str, on_the_left: bool = True) -> Expr:
    room = constant(width) - length(text)
    padding = call("repeat", fill, when(room > 0, room, 0))
    return concat(padding, text) if on_the_left else concat(text, padding)


def _pattern(group: Group, captured: str | None = None) -> str:
    return dialect().flavour.options(group, captured)


def _direct(expression: str) -> bool:
    return _SKIP not in expression and (has("looks around") or not looks_around(parse(expression)))


def test(text: Expr, expression: str) -> Expr:
    if _direct(expression):
        return call("test", text, _pattern(parse(expression)))
    return test(marked(text, expression), OPEN)


def found(text: Expr, expression: str) -> Expr:
    """The first match, which must not be empty."""
    if _direct(expression):
        return call("found", text, _pattern(parse(expression)))
    return after(found(marked(text, expression), f"{OPEN}[^{CLOSE}]*"), 1)


def sub(text: Expr, expression: str, new: str) -> Expr:
    if not _direct(expression):
        return sub(marked(text, expression), f"{OPEN}[^{CLOSE}]*{CLOSE}", new)
    if "\\" in new or "$" in new:
        return replace(sub(text, expression, SPARE), SPARE, new)
    return call("sub", text, _pattern(parse(expression)), new)


def rewritten(
    text: Expr, expression: str, before: str = "", behind: str = "", name: str = "it"
) -> Expr:
    """Each match becomes its group `name`, between two of our own texts."""
    if not _direct(expression):
        raise InexpressibleError(LOOKAROUND)
    return call("sub", text, _pattern(parse(expression), name), before + dialect().group + behind)


def marked(text: Expr, expression: str) -> Expr:
    skipped, skips, rest = expression.partition(_SKIP)
    if skips:
        both, word = marked(text, f"{skipped}|{rest}"), skipped.removesuffix(r"\b")
        # A word that a digit follows was not skipped.
        kept = rewritten(both, rf"{CLOSE}(?P<it>\w)", SPARE)
        return replace(rewritten(kept, f"{OPEN}(?P<it>{word}){CLOSE}"), SPARE, CLOSE)
    if _direct(expression):
        return rewritten(text, f"(?P<it>{expression})", OPEN, CLOSE)
    if text.loop:
        raise InexpressibleError(LOOKAROUND)
    place, options = variable("place"), []
    sides = after(text, place), left(text, place)
    for looks, body in alternatives(parse(expression)):
        tests = ((call("test", sides[x.behind], _pattern(as_test(x))), x.wanted) for x in looks)
        holds = every(passed if wanted else ~passed for passed, wanted in tests)
        options.append(when(holds, call("captured", sides[0], _pattern(body, "match"))))
    return call("scan", text, coalesce(*options), OPEN, CLOSE, binds="place")


def count(text: Expr, expression: str) -> Expr:
    return length(sub(marked(text, expression), f"[^{OPEN}]+", ""))


def only_matches(text: Expr, expression: str) -> Expr:
    """The matches, each between its marks, and nothing else."""
    kept = f"[^{OPEN}]*(?P<it>{OPEN}[^{CLOSE}]*{CLOSE})[^{OPEN}]*|^[^{OPEN}]+$"
    return rewritten(marked(text, expression), kept)


def each(text: Expr, separator: str, change: Callable[[Expr], Expr], joint: str = "") -> Expr:
    """The parts of a text, changed and joined, or NULL if one is."""
    if text.loop:
        raise InexpressibleError("a loop inside a loop")
    changed = coalesce(change(variable("item")), _FAILED)  # or joining would pass over it
    joined = coalesce(call("each", text, separator, changed, joint, binds="item"), "")
    return when(known(text) & ~test(joined, _FAILED), joined)


def strip(text: Expr) -> Expr:
    return sub(text, r"^\s+|\s+$", "")


def single_spaces(text: Expr) -> Expr:
    return sub(strip(text), r"\s+", " ")


def lower(text: Expr) -> Expr:
    """Engines differ on the two capitals whose small form is not one fixed letter."""
    inner = r"Σ(?P<it>\p{L})"
    final = rewritten(
        rewritten(rewritten(text, inner, "σ"), inner, "σ"), r"(?P<it>\p{L})Σ", "", "ς"
    )
    return call("lower", replace(final, "İ", "i\u0307"))


def upper(text: Expr, title: bool = False) -> Expr:
    """NULL for the ligatures and Greek letters whose capitals are several."""
    plain = replace(text, "ß", "Ss" if title else "SS")
    return unless(test(text, _irregular(title)), when(same(text, "ß"), plain, call("upper", plain)))


@cache
def _irregular(title: bool) -> str:
    letters = regex.findall(r"[\p{Ll}\p{Lt}]", all_characters())
    odd = {c for c in letters if len(c.upper()) > 1 or (title and c.title() != c.upper())}
    return set_of(odd - {"ß"})
