"""Looks up what the data says of one field of one record, in the terms that a report uses."""

from decimal import Decimal
from typing import NamedTuple

from factsieve.reports.data.profile import Profile
from factsieve.reports.data.records import Cell, Key, Record
from factsieve.reports.periods import years_of
from factsieve_schemas import Evidence

_CENTS = Decimal("0.01")


class Value(NamedTuple):
    amount: Decimal
    """In the field's unit: percent for rates, won for amounts."""
    cells: tuple[Cell, ...]
    spread: Decimal = Decimal(1)
    """How many times compounding has widened any error, and so the tolerance."""

    @property
    def evidence(self) -> list[Evidence]:
        return [
            Evidence(source=cell.column.file, quote=f"{cell.column.header} {cell.stored:f}")
            for cell in self.cells
        ]


class UnknownUnit(Exception):
    """The data has a value, but nothing says what one stored unit is worth."""


def values_of(
    record: Record, key: Key, profile: Profile, cumulative: bool | None = None
) -> list[Value]:
    """Each value that a file gives. `cumulative` asks for a total or a yearly rate over years."""
    if parts := profile.fields[key.field].difference:
        whole, less = parts
        return [
            Value(first.amount - second.amount, first.cells + second.cells)
            for first in values_of(record, Key(whole, key.period), profile, cumulative)
            for second in values_of(record, Key(less), profile)
        ]
    return [_value(cell, years_of(key.period), cumulative) for cell in record.cells.get(key, ())]


def _value(cell: Cell, years: int, cumulative: bool | None) -> Value:
    if cell.column.scale is None:
        raise UnknownUnit(cell.column.file)
    amount = cell.stored * cell.column.scale
    if years < 2 or cumulative in (None, cell.column.cumulative) or amount <= -100:
        return Value(amount, (cell,))
    growth = 1 + amount / 100
    power = Decimal(years) if cumulative else 1 / Decimal(years)
    spread = max(power * growth ** (power - 1), Decimal(1))
    return Value(round((growth**power - 1) * 100 / _CENTS) * _CENTS, (cell,), spread)
