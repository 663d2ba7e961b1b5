"""A figure as it was written, and how it compares with another."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from factsieve.text.units import Unit

Bound = Literal["min", "max", "from", "to"]

_HALF = Decimal("0.5")
_ROUGHLY = Decimal("0.05")


@dataclass(slots=True)
class Quantity:
    start: int
    """The span covers sign, currency, number, scale and unit, but no "about" or "at least"."""
    end: int
    value: Decimal
    """Signed and scaled, in `unit`: 120000 for "12만 원"."""
    step: Decimal
    """What the last digit shown is worth: 10000 for "12만 원", 0.01 for "1.50%"."""
    unit: Unit | None = None
    scale: Decimal = Decimal(1)
    """The largest scale word shown, or 1."""
    signed: bool = False
    """Whether a plus or minus is written."""
    spelled: bool = False
    approximate: bool = False
    bound: Bound | None = None
    """A lower or upper limit, or one end of a range. Both ends of a range have its unit."""
    may_be_date: bool = False
    """A bare "2026" may be a year and "10일" a day of the month, and nothing nearby says which."""
    is_fraction: bool = False
    """A part of a whole, such as "a third" or "3분의 1", which compares with a percentage."""
    owner: str = ""
    """What "respectively" or 각각 pairs it with, or the title of its column or field."""
    implied: bool = False
    """Its unit or scale stands in a caption, a column's title or a key, and not beside it."""

    @property
    def symbol(self) -> str:
        """The unit's usual symbol ("%", "%p", "KRW", "ms", "year"), or "" for a bare number."""
        return self.unit.symbol if self.unit else ""

    @property
    def dimension(self) -> str:
        """What is measured, as named in `config/text/units.yaml`. A bare number is a "count"."""
        return self.unit.dimension if self.unit else "count"

    @property
    def in_range(self) -> bool:
        return self.bound in ("from", "to")

    def comparable(self, other: Quantity) -> bool:
        """Whether both measure the same thing, so that a difference is a disagreement."""
        are_shares = all(one.is_fraction or one.symbol == "%" for one in (self, other))
        return self.dimension == other.dimension or are_shares or self._both_degrees(other)

    def value_in(self, other: Quantity) -> Decimal | None:
        """This value in the other's unit. A bare number on either side is taken at face value."""
        if self.is_fraction and other.symbol == "%":
            return self.value * 100
        if other.is_fraction and self.symbol == "%":
            return self.value / 100
        if self.unit is None or other.unit is None or self._both_degrees(other):
            return self.value
        return self.unit.convert(self.value, other.unit)

    def equals(self, other: Quantity) -> bool:
        """Whether both are exactly the same amount, as 0.5 s and 500 ms are."""
        return other.value_in(self) == self.value or self.value_in(other) == other.value

    def shows(self, value: Decimal) -> bool:
        """Whether a value, in this unit, rounds half up to this figure."""
        low, high = self.value - self.step * _HALF, self.value + self.step * _HALF
        return low < value < high or (value == low and value > 0) or (value == high and value < 0)

    def agrees_with(self, source: Quantity) -> bool:
        """Whether the source rounds to this figure, or is within 5% of an approximate one."""
        value = source.value_in(self)
        if value is None:
            return False
        near = self.approximate and abs(value - self.value) <= abs(self.value) * _ROUGHLY
        return near or self.shows(value)

    def admits(self, source: Quantity) -> bool:
        """Whether the source's value agrees with this figure or lies on the side that it allows."""
        value = source.value_in(self)
        if value is None or self.bound is None:
            return self.agrees_with(source)
        return value >= self.value if self.bound in ("min", "from") else value <= self.value

    def _both_degrees(self, other: Quantity) -> bool:
        return {self.dimension, other.dimension} == {"degrees", "temperature"}
