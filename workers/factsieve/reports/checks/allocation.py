"""Reads a column of weights as its holdings, its subtotals and its total."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import accumulate

from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.sheets import Row, Sheet

WHOLE = Decimal(100)
SUMMARY = frozenset({"total", "subtotal", "weighted", "average", "portfolio"})
_NOT_A_WEIGHT = frozenset({"weighted", "difference", "limit", "field", "absent", "unrelated"})
_LARGEST_GROUP = 30


@dataclass
class Allocation:
    sheet: Sheet
    column: int
    holdings: list[Row] = field(default_factory=list)
    subtotals: list[Row] = field(default_factory=list)
    total: Row | None = None

    def weight(self, row: Row) -> Figure:
        return row.cells[self.column]

    def sum_of(self, rows: list[Row]) -> Decimal:
        return sum((self.weight(row).value for row in rows), Decimal(0))

    def adds_up(self, rows: list[Row], target: Decimal) -> bool:
        """Weights with decimals may have been rounded, and so may equal shares such as 33%."""
        weights = [self.weight(row) for row in rows]
        is_even = len({weight.value for weight in weights}) == 1 and weights[0].value % 5
        slack = sum(w.step / 2 for w in weights if w.step < 1 or is_even or w.quantity.approximate)
        return abs(self.sum_of(rows) - target) <= slack

    @cached_property
    def leaves(self) -> list[Row]:
        """The holdings, without the unnamed rows that only add up those above or below them."""
        rows = self.holdings
        values = [self.weight(row).value for row in rows]
        kept = []
        for at, row in enumerate(rows):
            if row.subject or "other" in row.cues:
                kept.append(row)
                continue
            sides = rows[at + 1 : at + _LARGEST_GROUP], rows[max(at - _LARGEST_GROUP, 0) : at][::-1]
            if not any(self._is_sum(values[at], side) for side in sides):
                kept.append(row)
        return kept

    def _is_sum(self, value: Decimal, neighbours: list[Row]) -> bool:
        sums = list(accumulate(self.weight(row).value for row in neighbours))
        return value in (sums if neighbours and neighbours[0].subject else sums[1:])


def allocations(sheet: Sheet) -> Iterator[Allocation]:
    """The columns that are headed as weights, or that a total of 100% shows to be."""
    for column in sorted({column for row in sheet.rows for column in row.cells}):
        cues = sheet.columns[column].cues if sheet.columns else frozenset({"weight"})
        if cues & _NOT_A_WEIGHT or (sheet.columns and sheet.columns[column].field):
            continue
        allocation = _read(sheet, column)
        total = allocation.total and allocation.weight(allocation.total).value
        weights = map(allocation.weight, allocation.holdings)
        is_exact = all(w.quantity.symbol in ("%", "") and not w.quantity.bound for w in weights)
        if len(allocation.holdings) > 1 and is_exact and ("weight" in cues or total == WHOLE):
            yield allocation


def _read(sheet: Sheet, column: int) -> Allocation:
    allocation = Allocation(sheet, column)
    for row in sheet.rows:
        weight = row.cells.get(column)
        if weight is None or weight.label.field or row.cues & {"difference", "limit"}:
            continue
        if not row.cues & SUMMARY:
            allocation.holdings.append(row)
        elif weight.value == WHOLE or ("total" in row.cues and not row.qualified):
            if allocation.total:
                allocation.subtotals.append(allocation.total)
            allocation.total = row
        elif row.cues & {"total", "subtotal"}:
            allocation.subtotals.append(row)
        elif row.qualified and not row.cues & {"weighted", "average"}:
            allocation.holdings.append(row)
    return allocation
