"""What a figure stands for: rounding, "about", "nearly" and "over" as people mean them."""

from decimal import Decimal

from factsieve.reports.data.glossary import glossary
from factsieve.reports.data.table import Measure
from factsieve.reports.statements.query import INFINITY, TINY, Interval
from factsieve.reports.statements.token import Token
from factsieve.text.quantity import Quantity
from factsieve.text.units import unit_named

LIMITS = ("over", "under", "least", "most")
_ONE = Decimal(1)
_LEAST_ROUNDED = 10_000


def interval_of(token: Token, quantity: Quantity) -> Interval:
    """For the size of a figure, in its own unit."""
    size = abs(quantity.value)
    half, loose = _slack(token, quantity)
    match token.bound:
        case "over":
            return Interval(size + TINY, INFINITY, inverted=token.is_negated)
        case "least":
            return Interval(size - half / 10, INFINITY, inverted=token.is_negated)
        case "under":
            return Interval(Decimal(0), size - TINY, inverted=token.is_negated)
        case "most":
            return Interval(Decimal(0), size + half / 10, inverted=token.is_negated)
        case "band":
            return Interval(size, size + _last_digit(quantity) - TINY)
        case "about":
            return Interval(size - loose, size + loose)
        case "nearly":
            return Interval(
                size - max(loose, min(2 * loose, size / 8)), size + min(half, size / 100)
            )
        case "barely":
            return Interval(size, size + max(loose, min(2 * loose, size / 8)))
    return Interval(size - half, size + half)


def is_wide(interval: Interval) -> bool:
    """Whether a figure is so rough that some reading or other would fit it by chance."""
    return interval.high - interval.low > interval.high / 25 or interval.high == INFINITY


def _slack(token: Token, quantity: Quantity) -> tuple[Decimal, Decimal]:
    """How far a figure may be out as it stands, and with an "about"."""
    size, step = abs(quantity.value), quantity.step
    if token.sort == "fraction" or (token.sort == "times" and size < 1):
        return size / 20, size / 12
    if token.sort == "times":
        return min(step / 2, size / 10), min(max(step / 2, size / 30), size / 8)
    digit = _last_digit(quantity)
    is_rounded = size >= _LEAST_ROUNDED and quantity.scale == 1 and digit * 10 <= size
    half = max(step / 2, min(digit / 2, size / 200)) if is_rounded else step / 2
    fives = digit * 2 if size / digit % 5 == 0 else digit * 3 / 4 if digit == step else digit / 2
    return half, max(step * 3 / 4, min(fives, size / 10), size / 100)


def _last_digit(quantity: Quantity) -> Decimal:
    """What the last digit but the noughts is worth: 100 for 3,500, and 0.1 for 3.0."""
    if quantity.step < quantity.scale or not quantity.value:
        return quantity.step
    return max(_ONE.scaleb(int(quantity.value.normalize().as_tuple().exponent)), quantity.step)


def factors(token: Token, measure: Measure) -> list[Decimal]:
    """What a figure may be multiplied by to give the measure's unit. None, if it has another."""
    quantity, unit = token.quantity, unit_named(measure.unit)
    if quantity is None or token.sort == "rank":
        return []
    if measure.unit == "%":
        if token.sort == "fraction":
            return [Decimal(100)] * (measure.kind == "share")
        is_bare = (
            quantity.unit is None and quantity.scale == 1 and (token.is_weak or quantity.step < 1)
        )
        return [_ONE] * (token.sort == "percent" or (is_bare and token.sort == "amount"))
    if token.sort != "amount" and not (
        unit is None and measure.kind == "rate" and token.sort != "fraction"
    ):
        return [_ONE] * (token.sort == "percent" and measure.is_blank)
    if quantity.unit and unit and unit.dimension != "count":
        converted = quantity.unit.convert(_ONE, unit)
        return [converted] if converted else []
    if unit is None or unit.dimension == "count":
        return _unitless(token, quantity, measure)
    return [_ONE] if quantity.scale > 1 else [*dict.fromkeys([measure.scale, _ONE])]


def _unitless(token: Token, quantity: Quantity, measure: Measure) -> list[Decimal]:
    """Where the table names no unit, its numbers may be fractions, or thousands or millions."""
    meanings = (glossary()["meanings"][name] for name in measure.gloss.meanings[-1:])
    is_counted = measure.unit == "count" or any("counters" in meaning for meaning in meanings)
    if token.sort == "percent":
        return [_ONE / 100] if measure.derivation else [_ONE, _ONE / 100]
    if is_counted and quantity.dimension not in ("count", "times") and not measure.derivation:
        return []
    if measure.is_blank and quantity.scale > 1:
        return [*dict.fromkeys([_ONE, 1 / quantity.scale, _ONE / 1000, _ONE / 10**6])]
    is_open = measure.scale == 1 and not is_counted
    return [*dict.fromkeys([_ONE, 1 / quantity.scale if is_open else measure.scale])]
