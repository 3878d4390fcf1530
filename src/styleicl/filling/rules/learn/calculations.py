"""The steps that turn the numbers in the inputs into a number in the outputs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Context, Decimal
from math import gcd

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.learn.budget import Budget
from styleicl.filling.rules.ops.arithmetic import MODES, Absolute, Apply, Round, Significant
from styleicl.filling.rules.ops.base import Steps, run_steps
from styleicl.filling.rules.ops.functions import FUNCTIONS, Function
from styleicl.filling.rules.ops.numbers import Target
from styleicl.filling.rules.ops.units import conversions

Values = Sequence[Decimal]
_COSTS, _ROUND, _RANGE = COSTS["arithmetic"], COSTS["round"], COSTS["range"]
_SIZES = sorted(
    (Decimal(digits).scaleb(power) for digits in ("1", "2", "2.5", "5") for power in range(-4, 10)),
    reverse=True,
) + [Decimal(size) for size in (60, 30, 15, 12, 3, 4)]


def _rounding(size: Decimal, mode: str, cost: float) -> Round:
    return Round(size, mode, cost=cost + COSTS["rounding"][mode])


def _apply(operator: str, amount: Decimal | int, cost: str, digits: int = 0) -> Apply:
    return Apply(operator, Decimal(amount), cost=_COSTS[cost] + _COSTS["each digit"] * digits)


def _power_of_ten(exponent: int) -> Apply:
    return _apply("/" if exponent < 0 else "*", 10 ** abs(exponent), "power of ten")


_SPECIAL: list[Steps] = [
    *((Significant(digits, cost=_ROUND["significant"]),) for digits in (1, 2, 3, 4)),
    *(
        (_apply(how, size, "quotient"),)
        for size in (60, 12, 3600, 24, 7, 16, 86400)
        for how in ("//", "%")
    ),
    (_apply("//", 60, "quotient"), _apply("%", 60, "quotient")),  # the minutes in some seconds
    (_apply("//", 3600, "quotient"), _apply("%", 24, "quotient")),
]


def _fits(steps: Steps, inputs: Values, outputs: Values) -> bool:
    return all(run_steps(steps, x) == y for x, y in zip(inputs, outputs, strict=True))


def _to_places(inputs: Values, target: Target) -> Iterator[Steps]:
    """Rounding to the decimals that the outputs show, or none if there is no need."""
    unit = Decimal(1).scaleb(-target.places)
    if tuple(inputs) == target.values:
        # Outputs that all have the same decimals are meant to have no more.
        exponents = {y.as_tuple().exponent for y in target.values}
        fixed = target.places and len(exponents) == 1
        yield (_rounding(unit, "nearest", _ROUND["as shown"]),) if fixed else ()
    elif all(abs(x - y) < unit for x, y in zip(inputs, target.values, strict=True)):
        for mode in MODES:
            if _fits(steps := (_rounding(unit, mode, _ROUND["places"]),), inputs, target.values):
                yield steps
    if len({y.as_tuple().exponent for y in target.values}) > 1:
        digits = max(len(y.normalize().as_tuple().digits) for y in target.values)
        cut = (Significant(digits, cost=_ROUND["as many digits"]),)
        if digits > 2 and tuple(inputs) != target.values and _fits(cut, inputs, target.values):
            yield cut


def _to_multiples(inputs: Values, target: Target) -> Iterator[Steps]:
    """Rounding to a multiple, and the ends of the range in which a number falls."""
    outputs, unit = target.values, Decimal(1).scaleb(-target.places)
    gaps = [y - x for x, y in zip(inputs, outputs, strict=True)]
    spread, farthest = max(gaps) - min(gaps), max(map(abs, gaps))
    # Any other size is believed only if several outputs are that far apart.
    common = gcd(*(int((y - outputs[0]) / unit) for y in outputs)) * unit
    unusual = [common] if len(set(outputs)) > 2 and common not in _SIZES else []
    for size in (*_SIZES, *unusual) if farthest else ():
        if size < unit or spread > size or farthest > 2 * size:
            continue
        if any((y - outputs[0]) % size for y in outputs) or not any(x % size for x in inputs):
            continue
        cost = (
            _ROUND["multiple"]
            + _ROUND["no power of ten"] * (size.normalize().as_tuple().digits != (1,))
            + _ROUND["unusual"] * (size in unusual)
            + _ROUND["one output"] * (len(set(outputs)) == 1)
        )
        usual = {size: "end", size - unit: "end", unit - size: "start of the last"}
        usual |= {-size: "next", unit: "next", -unit: "just before"}
        usual |= dict.fromkeys((size / 2, -size / 2, size / 2 - unit), "middle")
        usual[unit - size / 2] = "off the middle"
        for mode in MODES:
            rounding = _rounding(size, mode, cost)
            shift = outputs[0] - rounding.run(inputs[0])
            if (not shift or shift in usual or size == common > 4 * unit) and (
                shift or size != unit
            ):
                # Ranges start at a multiple.
                extra = _RANGE[usual.get(shift, "other")]
                extra += _RANGE["from the nearest"] * (mode == "nearest")
                steps = (rounding, Apply("+", shift, cost=extra)) if shift else (rounding,)
                if _fits(steps, inputs, outputs):
                    yield steps


def _short(value: Decimal, most: int) -> Iterator[tuple[Decimal, int]]:
    """The value to one significant digit, to two, and so on."""
    seen = set()
    for digits in range(1, most + 1):
        if (near := Context(prec=digits).plus(value)) and near not in seen:
            seen.add(near)
            yield near, digits


def _linear(inputs: Values, target: Target) -> Iterator[Steps]:
    """Scalings and shifts that may fit. A constant needs more examples than it takes to find it."""
    pairs = sorted(set(zip(inputs, target.values, strict=True)), key=lambda pair: abs(pair[0]))
    (x0, y0), (x, y) = pairs[0], pairs[-1]
    if min(*inputs, *target.values) < 0:
        yield from ((Absolute(cost=_COSTS["abs"]),), (_apply("*", -1, "negate"),))
    if x and y:
        power = abs(y / x).adjusted()
        for exponent in {power, power + 1} - {0}:
            yield (_power_of_ten(exponent),)
    if len(set(target.values)) < 3:
        return
    if y != x:
        yield (_apply("+", y - x, "plus one" if abs(y - x) == 1 else "plus"),)
    if x and y:
        for factor, digits in _short(y / x, 6):
            yield (_apply("*", factor, "times", digits),)
        for divisor, digits in _short(x / y, 5):
            yield (_apply("/", divisor, "divided", digits),)
    if len(set(target.values)) > 3 and x != x0:
        for factor, digits in _short((y - y0) / (x - x0), 3):
            for shift, more in _short(y0 - factor * x0, 4):
                yield _apply("*", factor, "slope", digits), _apply("+", shift, "offset", more)


def calculations(inputs: Values, target: Target, budget: Budget, simple: bool) -> Iterator[Steps]:
    """The steps that give the target's values. `simple` allows only powers of ten and halving."""
    budget.spend(60 if simple else 300)
    yield from (found := list(_to_places(inputs, target)))
    if not simple:
        yield from _to_multiples(inputs, target)
        yield from (
            steps for steps in _SPECIAL if not found and _fits(steps, inputs, target.values)
        )
    for power in () if simple or found or len(set(target.values)) < 3 else (3, 6, -2):
        scaling = _power_of_ten(-power)
        for rounding in _to_multiples([x.scaleb(-power) for x in inputs], target):
            yield (scaling, *rounding)
    plain = bool(found)  # whether there is an explanation so plain that no units are meant
    for steps in () if found else _linear(inputs, target):
        if simple and sum(step.cost for step in steps) > 1.3:
            break
        for each in _rounded(steps, inputs, target):
            if len(each) == 2 and _moves_the_point(steps) and _fits(steps, inputs, target.values):
                # No example was rounded, so 12.5% is 0.125 sooner than 0.13.
                yield steps
                each = (*steps, replace(each[1], cost=_ROUND["places"]))
            plain = plain or sum(step.cost for step in each) <= 1.5
            yield each
    for name in () if simple or plain or target.digits < 5 else FUNCTIONS:
        function = Function(name, cost=_COSTS["function"])
        if all(x > 0 for x in inputs):
            yield from _rounded((function,), inputs, target)
    if not (simple or plain) and _is_a_line(inputs, target):
        for conversion in conversions():
            yield from _rounded((conversion,), inputs, target)


def _moves_the_point(steps: Steps) -> bool:
    step = steps[0]
    scales = isinstance(step, Apply) and step.operator in ("*", "/")
    return scales and len(steps) == 1 and step.cost == _COSTS["power of ten"]


def _rounded(steps: Steps, inputs: Values, target: Target) -> Iterator[Steps]:
    last = target.values[-1]
    if abs(run_steps(steps, inputs[-1]) - last) < Decimal(1).scaleb(int(last.as_tuple().exponent)):
        for rounding in _to_places([run_steps(steps, x) for x in inputs], target):
            yield (*steps, *rounding)


def _is_a_line(inputs: Values, target: Target) -> bool:
    """Whether the outputs grow with the inputs as in a change of units, closely enough to tell."""
    pairs = sorted(set(zip(inputs, target.values, strict=True)))
    (x0, y0), (x1, y1) = pairs[0], pairs[-1]
    if x0 == x1 or y1 <= y0 or target.digits < 4:
        return False
    slope = (y1 - y0) / (x1 - x0)
    slack = 2 * Decimal(1).scaleb(max(int(y.as_tuple().exponent) for y in target.values))
    through_zero = bool(x1) and abs(y0 - y1 / x1 * x0) <= slack and abs(slope - 1) > 0.05
    # Scales of temperature have other zeros.
    degrees = any(abs(slope * Decimal(ratio) - 1) < 0.1 for ratio in (1.8, 1 / 1.8))
    degrees = degrees or (abs(slope - 1) < 0.1 and 272 < abs(y0 - x0) < 274)
    straight = all(abs(y0 + slope * (x - x0) - y) <= slack for x, y in pairs)
    return straight and (through_zero or degrees)
