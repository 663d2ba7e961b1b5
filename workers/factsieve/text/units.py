"""Units of measure: their spellings, and conversion within a dimension."""

import re
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL, any_of, is_hangul, spaced

_PRECISION = Context(prec=40)


@dataclass(frozen=True, slots=True)
class Unit:
    """`value * factor + offset` is the value in the base unit of the dimension."""

    symbol: str
    dimension: str
    factor: Fraction
    offset: Fraction

    @property
    def is_currency(self) -> bool:
        return self.dimension.startswith("money:")

    def convert(self, value: Decimal, to: Unit) -> Decimal | None:
        """The value in another unit, or None if that measures something else."""
        if to is self:
            return value
        if to.dimension != self.dimension:
            return None
        exact = (Fraction(value) * self.factor + self.offset - to.offset) / to.factor
        return _PRECISION.divide(Decimal(exact.numerator), Decimal(exact.denominator))


@cache
def _spellings() -> dict[str, Unit]:
    spellings: dict[str, Unit] = {}
    for dimension, units in packaged("text/units.yaml")["units"].items():
        for symbol, (size, *others) in units.items():
            factor, _, offset = str(size).partition(" + ")
            unit = Unit(symbol, dimension, Fraction(factor), Fraction(offset or 0))
            for spelling in (symbol, *others):
                spellings[spelling.replace("(s)", "")] = unit
                spellings[spelling.replace("(s)", "s")] = unit
    return spellings


def unit_named(spelling: str) -> Unit | None:
    """The unit of a symbol or name, such as "ms", "Seconds", "원" or "$"."""
    spelling = spaced(spelling)
    known = _spellings()
    return known.get(spelling) or (known.get(spelling.lower()) if len(spelling) > 2 else None)


@cache
def _unit_pattern() -> re.Pattern[str]:
    data = packaged("text/units.yaml")
    # "%포인트" stands among the symbols, or else its "%" would match first.
    korean = [each for each in _spellings() if is_hangul(each[-1]) and each[0] != "%"]
    others = [spelling for spelling in _spellings() if spelling not in korean]
    names = [spelling for spelling in others if len(spelling) > 2 and spelling.islower()]
    symbols = [spelling for spelling in others if spelling not in names]
    end = r"(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))"
    return re.compile(
        rf"(?:(?:[ \t]{{1,3}}|-|[ ]?\r?\n(?=[a-z]))?((?ai:{any_of(names)}){end})"
        rf"|(?:[ \t]{{1,3}}|-)?({any_of(symbols)}{end}(?!-[A-Z]|&))"
        rf"|[ ]?(?!{any_of(data['not_units'])})({any_of(korean)}))"
    )


@cache
def _after_korean_unit() -> re.Pattern[str]:
    return re.compile(f"(?![{HANGUL}])|{any_of(packaged('text/units.yaml')['after_units'])}")


def ends_word(text: str, at: int) -> bool:
    """Whether a Korean unit or scale word that stops here is whole, and not the start of a noun."""
    return _after_korean_unit().match(text, at) is not None


def unit_at(text: str, at: int) -> tuple[Unit, int] | None:
    """The unit that follows a number ending at `at`, and where it ends."""
    match = _unit_pattern().match(text, at)
    if match is None:
        return None
    name, symbol, korean = match.groups()
    end = match.end()
    if korean and text[at] == " " and not ends_word(text, end):
        return None
    unit = unit_named(name or symbol or korean)
    return (unit, end) if unit else None


@cache
def currency_prefixes() -> list[str]:
    """The signs and codes that may stand before an amount."""
    return [
        spelling
        for spelling, unit in _spellings().items()
        if unit.is_currency and not spelling.islower() and not is_hangul(spelling[0])
    ]
