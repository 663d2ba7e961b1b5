"""The figures, dates and clock times of a sentence, and when one backs another."""

from dataclasses import dataclass
from decimal import Decimal

from factsieve.grounding.lexicon import pattern
from factsieve.text.dates import Date, Time, find_dates, find_times
from factsieve.text.quantities import Quantity, find_quantities

_ROUNDING = Decimal("0.02")
_CONVERSION = Decimal("0.05")
_LOOSE_BOUND = Decimal("0.2")
_DATE_PARTS = ("year", "quarter", "month", "day")


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    start: int
    end: int
    text: str
    reading: Quantity | Date | Time

    @property
    def bound(self) -> str | None:
        return self.reading.bound if isinstance(self.reading, Quantity) else None

    @property
    def is_bare(self) -> bool:
        """Whether it is a number with no unit."""
        return isinstance(self.reading, Quantity) and self.reading.unit is None

    @property
    def is_year(self) -> bool:
        """Whether it is a year alone, or a number that looks like one."""
        if isinstance(self.reading, Quantity):
            return self.is_bare and self.reading.may_be_date
        return isinstance(self.reading, Date) and _parts(self.reading) == {"year"}

    @property
    def measure(self) -> tuple[str, str] | None:
        """A key that is the same for a measure in any unit."""
        if not isinstance(self.reading, Quantity) or (unit := self.reading.unit) is None:
            return None
        return unit.dimension, f"{float(self.reading.value) * unit.factor + unit.offset:.6g}"

    def backed_by(self, source: "Value") -> bool:
        """Whether the source's value is this one, perhaps in another unit or to more digits."""
        match self.reading, source.reading:
            case Quantity() as claimed, Quantity() as found:
                return _same_amount(claimed, found)
            case Date() as claimed, Date() as found:
                return claimed.agrees_with(found) and bool(_parts(claimed) & _parts(found))
            case Time() as claimed, Time() | Date() as found:
                clock = claimed.time.replace(tzinfo=None)
                return found.time is not None and clock == found.time.replace(tzinfo=None)
            case (Quantity() as figure, Date() as date) | (Date() as date, Quantity() as figure):
                is_plain = figure.unit is None or figure.dimension == "rank"
                return is_plain and figure.value in (date.year, date.day)
        return False

    def repeats(self, source: "Value") -> bool:
        return self.backed_by(source) and self.bound == source.bound

    def converts(self, source: "Value") -> bool:
        """Whether the source has the same figure with other digits, as 0.5 s is to 500 ms."""
        if not (isinstance(self.reading, Quantity) and isinstance(source.reading, Quantity)):
            return False
        digits = [[letter for letter in one.text if letter.isdigit()] for one in (self, source)]
        differs = (
            digits[0] != digits[1] if all(digits) else self.reading.value != source.reading.value
        )
        return differs and self.backed_by(source)

    def rivals(self, other: "Value") -> bool:
        """Whether both are of a kind, so that a difference between them is a disagreement."""
        match self.reading, other.reading:
            case Quantity() as one, Quantity() as another:
                if self.is_year != other.is_year:
                    return False
                return one.comparable(another) or (
                    one.value == another.value and bool(one.unit and another.unit)
                )
            case Date() as one, Date() as another:
                return bool(_parts(one) & _parts(another))
        return isinstance(self.reading, Time) and isinstance(other.reading, Time)


def find_values(text: str) -> list[Value]:
    """The values of a folded text, in order."""
    dates = find_dates(text)
    times = [t for t in find_times(text) if not any(d.start <= t.start < d.end for d in dates)]
    found: list[Quantity | Date | Time] = [*find_quantities(text), *dates, *times]
    found.sort(key=lambda reading: reading.start)
    # `Seven days a week` and `out of 5 stars` state no figure of their own.
    idioms = [m.span() for m in pattern("figures_of_speech").finditer(text)] if found else []
    return [
        Value(one.start, one.end, text[one.start : one.end], one)
        for one in found
        if not any(start <= one.start < end for start, end in idioms)
    ]


def _parts(date: Date) -> set[str]:
    return {part for part in _DATE_PARTS if getattr(date, part) is not None}


def _same_amount(claimed: Quantity, found: Quantity) -> bool:
    value = found.value_in(claimed)
    if value is None:
        # The 40th anniversary comes after 40 years.
        return "rank" in (claimed.dimension, found.dimension) and claimed.value == found.value
    if claimed.equals(found) or (value == -claimed.value and not claimed.signed):
        return True
    error = abs(value - claimed.value) / (abs(claimed.value) or 1)
    if claimed.bound in ("min", "max") and found.bound is None:
        return claimed.admits(found) and error <= _LOOSE_BOUND
    converted = claimed.symbol != found.symbol
    tolerance = _LOOSE_BOUND if claimed.approximate else _CONVERSION if converted else _ROUNDING
    return claimed.agrees_with(found) and error <= tolerance
