"""Numbers are read and written as digits, and calculated with as fractions, so none is rounded."""

from decimal import Decimal
from typing import Any, NamedTuple

import regex

from styleicl.filling.rules.export.sql.dates import Moment, day_number
from styleicl.filling.rules.export.sql.dialects import MAX_DIGITS
from styleicl.filling.rules.export.sql.expressions import (
    Expr,
    Value,
    call,
    coalesce,
    concat,
    constant,
    equal,
    every,
    known,
    same,
    unless,
    when,
)
from styleicl.filling.rules.export.sql.lowering import Cells, express, lowered
from styleicl.filling.rules.export.sql.regexes import InexpressibleError
from styleicl.filling.rules.export.sql.strings import (
    CLOSE,
    OPEN,
    SPARE,
    after,
    found,
    left,
    length,
    mapped,
    padded,
    replace,
    rewritten,
    sub,
    test,
)
from styleicl.filling.rules.ops import amounts, arithmetic
from styleicl.filling.rules.ops.base import Op
from styleicl.filling.rules.ops.numbers import WriteNumber


class Digits(NamedTuple):
    negative: Expr
    whole: Expr  # without leading zeros, so empty below 1; NULL if there is no number
    fraction: Expr  # without zeros at its end


class Ratio(NamedTuple):
    top: Expr
    bottom: Expr  # above 0


def _zeros(count: Expr) -> Expr:
    return call("repeat", "0", when(count > 0, count, 0))


def _scaled(negative: Expr, digits: Expr, places: Expr) -> Digits:
    """The digits with a point before the last `places`, which may be negative."""
    wide = concat(_zeros(places), digits, _zeros(constant(0) - places))
    point = length(wide) - when(places > 0, places, 0)
    whole, fraction = sub(left(wide, point), "^0+", ""), sub(after(wide, point), "0+$", "")
    return Digits(negative & test(digits, "[1-9]"), when(known(places), whole), fraction)


def _big(value: Value) -> Expr:
    if isinstance(value, int) and len(str(value)) > MAX_DIGITS:
        raise InexpressibleError(f"numbers of more than {MAX_DIGITS} digits")
    return call("big", value if isinstance(value, Expr) else str(value))


def _size(number: Expr) -> Expr:
    return length(call("text", number))


def _times(first: Expr, second: Expr) -> Expr:
    if _big(1) in (first, second):
        return second if first is _big(1) else first
    return unless(_size(first) + _size(second) > MAX_DIGITS, first) * second


def _absolute(number: Expr) -> Expr:
    return when(number < 0, _big(0) - number, number)


def as_ratio(number: Digits | Ratio | Decimal) -> Ratio:
    if isinstance(number, Ratio):
        return number
    if isinstance(number, Decimal):
        return Ratio(*map(_big, number.as_integer_ratio()))
    top = concat(when(number.negative, "-0", "0"), number.whole, number.fraction)
    bottom = concat("1", _zeros(length(number.fraction)))
    long = length(top) > MAX_DIGITS
    return Ratio(_big(unless(long, top)), _big(unless(long, when(known(top), bottom))))


def as_digits(number: Digits | Ratio) -> Digits:
    """NULL for a fraction that does not end."""
    if isinstance(number, Digits):
        return number
    top = call("text", _absolute(number.top))
    places = when(length(top) <= MAX_DIGITS, constant(MAX_DIGITS) - length(top))
    wide = _big(when(known(places), concat(top, _zeros(places))))
    digits = when(equal(wide % number.bottom, 0), call("text", call("div", wide, number.bottom)))
    return _scaled(number.top < 0, digits, places)


def has_point(digits: Expr, point: str) -> Expr:
    return test(digits, f"^(?:{amounts.WITH_POINT[point].pattern})$")


def _unsigned(digits: Expr, point: str, sized: Expr) -> tuple[Expr, Expr]:
    """As `value_of`: the digits without their marks, and how many are decimals."""
    by_point, by_comma = has_point(digits, "."), has_point(digits, ",")
    neither = when(~sized, when(test(digits, r"\."), ",", "."))
    chosen = neither if point == "neither" else point if point in (".", ",") else call("null")
    doubt = every([by_point, by_comma, test(digits, "[.,]")])
    mark = when(doubt, chosen, when(by_point, ".", when(by_comma, ",")))
    plain = sub(replace(digits, mark, SPARE), f"[^0-9{SPARE}]+", "")
    bare = replace(plain, SPARE, "")
    places = coalesce(length(found(plain, f"{SPARE}[0-9]*")) - 1, 0)
    return when(length(bare) <= amounts.MAX_DIGITS, bare), places


def _words(words: list[str], *patterns: str) -> str:
    return f"{OPEN}(?:{'|'.join([*map(regex.escape, sorted(words)), *patterns])}){CLOSE}"


@express.register
def _(op: amounts.ReadNumber, cell: Expr) -> Digits:
    text, minus = call("lower", cell), f"[{amounts.MINUS}]"
    before, digits = sub(text, "(?s)[.,]?[0-9].*", ""), found(text, f"[.,]?{amounts.DIGITS}")
    rest = after(text, length(before) + length(digits))
    power = coalesce(call("int", after(found(rest, "^e[-+]?[0-9]{1,2}"), 1)), 0)
    behind = sub(rest, "^e[-+]?[0-9]{1,2}", "")
    digits = when(test(before, r"\p{L}$"), sub(digits, "^[.,]", ""), digits)
    hyphen = test(before, r"\p{L}-$") | test(behind, r"^-\p{L}")

    around = concat(before, SPARE, sub(behind, r"^(?:,-(?:\.-)?|\.-)", ""))
    bracketed = test(around, rf"(?s)\(.*{SPARE}.*\)")
    opened = rewritten(around, r"^(?P<it>[^(]*)\(", "", " ")
    unbracketed = when(bracketed, rewritten(opened, rf"(?P<it>{SPARE}[^)]*)\)", "", " "), around)
    words = rewritten(
        replace(unbracketed, SPARE, " "), f"(?P<it>{amounts.AFFIX.pattern})", OPEN, CLOSE
    )
    signs = length(sub(around, f"[^{amounts.MINUS}]+", "")) + when(bracketed, 1, 0)
    money = [*amounts.currencies()] if op.money else []
    ignored = _words([*op.ignored, *money, "+"], minus, *[r"\p{Sc}"] * op.money)
    words = sub(sub(words, ignored, ""), r"[\s.]+", "")
    if op.negating:
        words = sub(words, _words([*op.negating]), SPARE)
        signs = signs + length(sub(words, f"[^{SPARE}]+", ""))
        words = replace(words, SPARE, "")
    size = sub(words, f"^{OPEN}|{CLOSE}$", "")
    sizes = {word: str(factor.adjusted()) for word, factor in amounts.sizes().items() if op.sized}
    zeros = call("int", mapped(size, sizes | {"": "0"}))

    bare, places = _unsigned(digits, op.point, ~same(size, ""))
    within = (power <= amounts.MAX_DIGITS) & (power >= -amounts.MAX_DIGITS)
    sound = every([~test(behind, "[0-9]"), ~hyphen, signs <= 1, within])
    return _scaled(signs > 0, when(sound, bare), places - power - zeros)


@express.register
def _(op: WriteNumber, value: Any) -> Expr:
    negative, whole, fraction = as_digits(value)
    if op.group:
        head = length(whole) % 3
        groups = rewritten(after(whole, head), "(?P<it>[0-9]{3})", SPARE)
        whole = replace(sub(concat(left(whole, head), groups), f"^{SPARE}", ""), SPARE, op.group)
    fraction = padded(fraction, op.places, "0", False) if op.places else fraction
    whole = padded(whole, op.width, "0") if op.width else whole
    digits = when(same(fraction, ""), padded(whole, 1, "0"), concat(whole, op.point, fraction))
    signed = concat(op.signs[1], digits, op.signs[2])
    return when(negative, signed, concat(op.signs[0], digits))


def _quotient(a: Ratio, b: Ratio) -> Ratio:
    top, bottom = _times(a.top, b.bottom), _times(a.bottom, b.top)
    sound = ~equal(bottom, 0)
    return Ratio(when(bottom < 0, _big(0) - top, top), when(sound, _absolute(bottom)))


def _calculated(operator: str, a: Ratio, b: Ratio) -> Ratio:
    if operator == "*":
        return Ratio(_times(a.top, b.top), _times(a.bottom, b.bottom))
    if operator in ("/", "//"):
        quotient = _quotient(a, b)
        return quotient if operator == "/" else Ratio(call("div", *quotient), _big(1))
    first, second = _times(a.top, b.bottom), _times(b.top, a.bottom)
    both = known(first) & known(second)
    tops = {
        "+": first + second,
        "-": first - second,
        "%": first % when(~equal(second, 0), second),
        "max": when(both, when(first < second, second, first)),
        "min": when(both, when(first < second, first, second)),
    }
    if operator not in tops:
        raise InexpressibleError
    return Ratio(tops[operator], _times(a.bottom, b.bottom))


@express.register
def _(op: arithmetic.Apply, value: Any) -> Ratio:
    return _calculated(op.operator, as_ratio(value), as_ratio(op.amount))


@express.register
def _(op: arithmetic.OrZero, text: Expr) -> Ratio:
    top, bottom = as_ratio(lowered(op.reader, text))
    return Ratio(when(same(text, ""), _big(0), top), when(same(text, ""), _big(1), bottom))


@express.register
def _(op: arithmetic.Operand, texts: Cells) -> Any:
    return lowered(op.reader, texts[op.index])


@express.register
def _(op: arithmetic.Calculate, texts: Any) -> Ratio:
    a: Any
    b: Any
    a, b = (lowered(x, texts) if isinstance(x, Op) else x for x in (op.left, op.right))
    if op.operator == "days":
        return Ratio(_big(call("text", day_number(b) - day_number(a))), _big(1))
    if Moment in (type(a), type(b)):
        raise InexpressibleError
    return _calculated(op.operator, as_ratio(a), as_ratio(b))


@express.register
def _(op: arithmetic.Absolute, value: Any) -> Digits | Ratio:
    if isinstance(value, Digits):
        return value._replace(negative=call("false"))
    return Ratio(_absolute(value.top), value.bottom)


@express.register
def _(op: arithmetic.Round, value: Any) -> Ratio:
    size = as_ratio(op.size)
    top, bottom = _quotient(as_ratio(value), size)
    whole, rest = call("div", top, bottom), top % bottom
    twice = _absolute(rest) * 2
    away = {
        "nearest": twice >= bottom,
        "down": rest < 0,
        "towards zero": call("false"),
        "up": rest > 0,
        "even": (twice > bottom) | (equal(twice, bottom) & ~equal(whole % 2, 0)),
    }
    steps = whole + when(away[op.mode], when(top < 0, -1, 1), 0)
    return Ratio(_times(steps, size.top), size.bottom)
