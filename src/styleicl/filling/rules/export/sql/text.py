"""Operations on text."""

import unicodedata
from collections.abc import Callable
from functools import cache, reduce
from itertools import chain

import regex

from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    call,
    coalesce,
    concat,
    constant,
    equal,
    has,
    known,
    same,
    unless,
    when,
)
from styleicl.filling.rules.export.sql.lowering import express, through
from styleicl.filling.rules.export.sql.regexes import InexpressibleError, all_characters, set_of
from styleicl.filling.rules.export.sql.spans import cut
from styleicl.filling.rules.export.sql.strings import (
    CLOSE,
    OPEN,
    SPARE,
    after,
    among,
    count,
    each,
    found,
    left,
    length,
    lower,
    mapped,
    marked,
    only_matches,
    padded,
    replace,
    rewritten,
    single_spaces,
    strip,
    sub,
    test,
    upper,
)
from styleicl.filling.rules.ops import cleaning, digits, facts, loops
from styleicl.filling.rules.ops import text as ops
from styleicl.filling.rules.ops.patterns import LETTER

_WORD_START = r"(?<![\p{L}\p{M}\d])(?<!\p{L}\p{L}['’])(?:(?<!\p{L}['’])\p{L}|\p{L}(?=\w))"
_CASED = r"[\p{Ll}\p{Lu}\p{Lt}]"
_OTHER = r"[^\p{L}\p{M}\d]+"


def _first(text: Expr, change: Callable[[Expr], Expr]) -> Expr:
    return concat(change(left(text, 1)), after(text, 1))


def _title(letter: Expr) -> Expr:
    return upper(letter, title=True)


def _changed_at(text: Expr, starts: str, change: Callable[[Expr], Expr]) -> Expr:
    """The first character of each match is changed."""
    parts = concat(SPARE, replace(marked(text, starts), CLOSE, ""))
    return after(each(parts, OPEN, lambda part: _first(part, change)), 1)


def _capitals(starts: str, text: Expr) -> Expr:
    return _changed_at(lower(text), starts, _title)


_CASES: dict[str, Callable[[Expr], Expr]] = {
    "lower": lower,
    "upper": upper,
    "words": lambda text: _capitals(_WORD_START, text),
    "after spaces": lambda text: _capitals(r"\S+", text),
    "after non-letters": lambda text: _capitals(_CASED + "+", text),
    "title": lambda t: _changed_at(_capitals(_WORD_START, t), ops._MINOR_WORD.pattern, lower),
    "sentence": lambda text: _first(lower(text), _title),
    "first upper": lambda text: _first(text, upper),
    "first lower": lambda text: _first(text, lower),
}


@express.register
def _(op: ops.Case, text: Expr) -> Expr:
    if op.style not in _CASES:
        raise InexpressibleError
    return _CASES[op.style](text)


@express.register
def _(op: ops.Slice, text: Expr) -> Expr:
    if op.start == 0 and op.end is not None and op.end > 0:
        return sub(left(text, op.end), r"\s+$", "")
    size = when(length(text) >= max(abs(op.start), abs(op.end or 0)), length(text))
    start = size + op.start if op.start < 0 else op.start
    end = op.end if op.end and op.end > 0 else size + (op.end or 0)
    return when(known(size), cut(text, start, end))


@express.register
def _(op: ops.Pad, text: Expr) -> Expr:
    return padded(text, op.width, op.fill, op.left)


@express.register
def _(op: ops.Reverse, text: Expr) -> Expr:
    return call("reverse", text)


def ordinal(text: Expr) -> Expr:
    suffix = constant("th")
    for digit, letters in (("1", "st"), ("2", "nd"), ("3", "rd")):
        suffix = when(test(text, f"(?:^|[^1]){digit}$"), letters, suffix)
    return concat(text, suffix)


@express.register
def _(op: ops.Ordinal, text: Expr) -> Expr:
    return ordinal(found(text, "^[0-9]+$"))


@express.register
def _(op: ops.Width, text: Expr) -> Expr:
    plain, table = call("compatible", text), ops._FULL_WIDTH
    narrow, wide = ("".join(map(chr, codes)) for codes in (table, table.values()))
    return call("translate", plain, narrow, wide) if op.full else plain


@express.register
def _(op: ops.Count, text: Expr) -> Expr:
    return call("text", count(text, op.pattern.expression))


@express.register
def _(op: ops.Chunk, text: Expr) -> Expr:
    chunks = rewritten(text, f"(?s)(?P<it>.{{1,{op.size}}})", SPARE)
    return replace(after(chunks, 1), SPARE, op.joint)


@express.register
def _(op: ops.Mask, text: Expr) -> Expr:
    kept = coalesce(found(text, rf"(?:\w\W*){{{op.kept}}}$"), text) if op.kept else constant("")
    return concat(sub(left(text, length(text) - length(kept)), r"\w", op.mark), kept)


@express.register
def _(op: ops.Shorten, text: Expr) -> Expr:
    short = concat(sub(left(text, op.length), r"\s+$", ""), op.mark)
    return when(length(text) > op.length, short, text)


def _unaccented(text: Expr) -> Expr:
    """By a table of the Latin letters. Any other character that would change gives NULL."""
    table, others = _accents()
    single = {old: new for old, new in table.items() if len(new) == 1}
    plain = call("translate", text, "".join(single), "".join(single.values()))
    longer = [pair for pair in table.items() if pair[0] not in single]
    return unless(test(text, others), reduce(lambda t, pair: replace(t, *pair), longer, plain))


@cache
def _accents() -> tuple[dict[str, str], str]:
    letters = chain(
        filter(unicodedata.decomposition, all_characters()), map(chr, range(0x80, 0x250))
    )
    changed = {c: new for c in letters if (new := cleaning.unaccented(c)) != c}
    usual = regex.compile("[\xa0À-ňŊ-žƠ-ưǍ-ǜȘ-țΆ-ώḀ-ẙẠ-ỹ…™]")
    table = {old: new for old, new in changed.items() if usual.match(old)}
    return table, set_of({*changed, *map(chr, range(0x300, 0x370))} - table.keys())


_OTHER_WAYS: dict[str, Callable[[Expr], Expr]] = {
    "with single spaces": single_spaces,
    "without punctuation and with single spaces": lambda text: single_spaces(
        sub(text, r"[^\p{L}\p{M}\d\s]+", "")
    ),
    "without accents": _unaccented,
    "without leading zeros": lambda text: when(test(text, "^0*$"), "0", sub(text, "^0+", "")),
}


@express.register
def _(op: cleaning.Clean, text: Expr) -> Expr:
    if op.way in _OTHER_WAYS:
        return _OTHER_WAYS[op.way](text)
    if op.way not in cleaning.DELETIONS:
        raise InexpressibleError
    rest = strip(sub(text, cleaning.DELETIONS[op.way], ""))
    return when(test(text, "  "), rest, replace(rest, "  ", " "))


@express.register
def _(op: cleaning.Replace, text: Expr) -> Expr:
    if len(op.pairs) == 1 and not regex.search(LETTER, op.pairs[0][0]):
        return strip(replace(text, *op.pairs[0]))
    result = marked(text, op._compiled.pattern)
    for old, new in op.pairs:
        result = replace(result, OPEN + old + CLOSE, new)
    return strip(result)


@express.register
def _(op: cleaning.Slug, text: Expr) -> Expr:
    text = text if op.apostrophes else sub(text, "['’]", "")
    return sub(sub(text, f"^{_OTHER}|{_OTHER}$", ""), _OTHER, op.joint)


@express.register
def _(op: cleaning.Substitute, text: Expr) -> Expr:
    changed = sub(text, op.pattern.expression, op.new)
    return changed if op.new else single_spaces(changed)


@express.register
def _(op: facts.Mapped, text: Expr) -> Expr:
    return mapped(replace(replace(lower(_unaccented(text)), "&", "and"), "’", "'"), op.table)


@express.register
def _(op: digits.LastDigits, text: Expr) -> Expr:
    number = sub(text, r"\D+", "")
    last = found(number, rf"\d{{{op.length}}}$")
    prefix = sub(sub(number, rf"\d{{{op.length}}}$", ""), "^0+", "")
    prefix = when(same(prefix, ""), coalesce(found(text, r"^\+"), ""), prefix)
    return last if op.prefixes is None else when(among(prefix, ["", *op.prefixes]), last)


@express.register
def _(op: digits.GroupDigits, text: Expr) -> Expr:
    """The learner gives it as many digits as its form has."""
    parts, start = [], 0
    for run, gap in regex.findall("(9+)([^9]*)", op.form):
        parts += [cut(text, start, start + len(run)), gap]
        start += len(run)
    return when(equal(length(text), start), concat(*parts))


@express.register
def _(op: loops.Each, text: Expr) -> Expr:
    items = after(replace(only_matches(text, op.pattern.expression), CLOSE, ""), 1)
    if op.order:
        if not has(op.order):
            raise InexpressibleError
        items = call(op.order, items, OPEN)
    if not op.steps:
        return replace(items, OPEN, op.joint)
    return each(items, OPEN, lambda item: through(op.steps, item), op.joint)
