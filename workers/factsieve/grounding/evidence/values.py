"""The figures, dates and clock times of a sentence, and when one backs another."""

from dataclasses import dataclass
from decimal import Decimal

from factsieve.text.dates import Date, Time, find_dates, find_times
from factsieve.text.quantities import Quantity, find_quantities
from factsieve.text.units import Unit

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
    def measure(self) -> str:
        """A key that is the same however the value is spelt, and in whatever unit."""
        match self.reading:
            case Quantity(value=value, unit=None):
                return f"{float(value):.6g}"
            case Quantity(value=value, unit=Unit() as unit):
                return f"{float(value) * unit.factor + unit.offset:.6g} {unit.dimension}"
            case Date(year=year, month=month):
                return f"month {month}" if month else str(year)
            case Time(time=time):
                return f"{time:%H:%M}"
        return self.text

    def backed_by(self, source: Value) -> bool:
        """Whether the source's value is this one, perhaps in another unit or to more digits."""
        match self.reading, source.reading:
            case Quantity() as claimed, Quantity() as found:
                return _same_amount(claimed, found)
            case Date(year=int(decade)), Date(year=int(year)) if self.text.endswith("0s"):
                return decade <= year < decade + 10
            case Date() as claimed, Date() as found:
                return claimed.agrees_with(found) and bool(_parts(claimed) & _parts(found))
            case Time() as claimed, Time() | Date() as found:
                clock = claimed.time.replace(tzinfo=None)
                return found.time is not None and clock == found.time.replace(tzinfo=None)
            case Quantity(unit=None, value=hour), Time(time=time):
                return not time.minute and hour in (time.hour, time.hour - 12)
            case (Quantity() as figure, Date() as date) | (Date() as date, Quantity() as figure):
                is_plain = figure.unit is None or figure.dimension == "rank"
                return is_plain and figure.value in (date.year, date.day)
        return False

    def rivals(self, other: Value) -> bool:
        """Whether both are of a kind, so that a difference between them is a disagreement."""
        match self.reading, other.reading:
            case Quantity() as one, Quantity() as another:
                if self.is_year != other.is_year or (
                    another.may_be_date and one.unit != another.unit
                ):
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
    return [Value(one.start, one.end, text[one.start : one.end], one) for one in found]


def _parts(date: Date) -> set[str]:
    return {part for part in _DATE_PARTS if getattr(date, part) is not None}


def _same_amount(claimed: Quantity, found: Quantity) -> bool:
    value = found.value_in(claimed)
    if value is None:
        # The 40th anniversary comes after 40 years.
        return "rank" in (claimed.dimension, found.dimension) and claimed.value == found.value
    if claimed.equals(found):
        return True
    error = abs(value - claimed.value) / (abs(claimed.value) or 1)
    if claimed.bound and found.bound is None:
        return claimed.admits(found) and error <= _LOOSE_BOUND
    converted = claimed.symbol != found.symbol
    tolerance = _LOOSE_BOUND if claimed.approximate else _CONVERSION if converted else _ROUNDING
    return claimed.agrees_with(found) and error <= tolerance
