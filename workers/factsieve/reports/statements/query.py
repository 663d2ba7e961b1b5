"""The queries that statements are read into, and their one evaluator, on exact decimals.

A query leaves its subject open, so the same one gives an entry's value, ranks its peers by it,
or counts those for which it holds.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from statistics import median
from typing import Literal, NamedTuple

from factsieve.reports.data.records import Key, Record
from factsieve.reports.data.table import Measure, Party, Table

type Query = Given | Lookup | Formula | Fold | Across | Rank | Count
type Operation = Literal["gap", "multiple", "share", "change", "compound", "product"]
type Folding = Literal["sum", "mean", "median", "min", "max"]
type Span = tuple[str, ...]

INFINITY, TINY = Decimal("Infinity"), Decimal("1e-15")


class Interval(NamedTuple):
    """The values that would make a statement true. Both ends belong to it."""

    low: Decimal
    high: Decimal
    either_sign: bool = False
    inverted: bool = False

    def holds(self, value: Decimal) -> bool:
        value = abs(value) if self.either_sign else value
        return (self.low <= value <= self.high) != self.inverted

    def times(self, factor: Decimal | int) -> Interval:
        low, high = sorted((self.low * factor, self.high * factor))
        return self._replace(low=low, high=high)

    def negated(self, is_negated: bool = True) -> Interval:
        return self._replace(inverted=self.inverted != is_negated)


def exactly(value: int) -> Interval:
    return Interval(Decimal(value), Decimal(value))


def of_sign(sign: int, or_zero: bool = False) -> Interval:
    return Interval(Decimal(0) if or_zero else TINY, INFINITY).times(sign) if sign else exactly(0)


@dataclass(frozen=True, slots=True)
class Given:
    """A figure of the report itself."""

    value: Decimal


@dataclass(frozen=True, slots=True)
class Lookup:
    """The cells of some entries and periods: their sum, or their mean if they do not add up."""

    measure: Measure
    periods: Span
    party: Party | None = None
    """None stands for the subject."""
    per_period: bool = False
    weight: Measure | None = None


@dataclass(frozen=True, slots=True)
class Formula:
    operation: Operation
    left: Query
    right: Query
    steps: int = 1
    """The periods that a compound rate is spread over."""


@dataclass(frozen=True, slots=True)
class Fold:
    how: Folding
    terms: tuple[Query, ...]


@dataclass(frozen=True, slots=True)
class Across:
    """A query folded over the entries, or the categories, that a party is made of."""

    how: Folding
    query: Query
    column: str
    party: Party | None = None


@dataclass(frozen=True, slots=True)
class Rank:
    """The subject's place among its peers in a scope. Equals share the better place."""

    query: Query
    scope: Party
    sign: int
    """1 if the greatest is first."""
    party: Party | None = None


@dataclass(frozen=True, slots=True)
class Count:
    """How many of the subject's entries, or categories, a query holds for."""

    query: Query
    interval: Interval
    column: str


def pinned(query: Query, party: Party) -> Query:
    """The query as asked of one party, whatever the subject."""
    match query:
        case Lookup(party=None) | Across(party=None):
            return replace(query, party=party)
        case Formula():
            return replace(query, left=pinned(query.left, party), right=pinned(query.right, party))
        case Fold():
            return Fold(query.how, tuple(pinned(term, party) for term in query.terms))
    return query


def lookups(query: Query) -> Iterator[Lookup]:
    """What a query reads of the data, in the order written."""
    match query:
        case Lookup():
            yield query
        case Formula():
            yield from lookups(query.left)
            yield from lookups(query.right)
        case Fold():
            yield from (lookup for term in query.terms for lookup in lookups(term))
        case Across() | Rank() | Count():
            yield from lookups(query.query)


def expanded(lookup: Lookup) -> Query:
    """A lookup of a derived measure, in terms of the fields. A product is taken entry by entry."""
    measure = lookup.measure
    if measure.derivation in (None, "product") or lookup.weight:
        return lookup
    parts = [replace(lookup, measure=p, periods=_shared(lookup, p)) for p in measure.parts]
    if measure.derivation == "sum":
        return Fold("sum", tuple(parts))
    if measure.derivation == "multiple" and parts[1].measure.kind == "level":
        parts[1] = replace(parts[1], per_period=True)
    return Formula(measure.derivation, *parts)  # type: ignore[arg-type]


def _shared(lookup: Lookup, part: Measure) -> Span:
    return part.periods if len(part.periods) == 1 else lookup.periods


def _sums_periods(query: Query) -> bool:
    if not isinstance(query, Lookup):
        return False
    return query.measure.adds_up and len(query.periods) > 1 and not query.per_period


def folded(how: Folding, values: list[Decimal]) -> Decimal | None:
    if not values:
        return None
    if how in ("sum", "mean"):
        return sum(values, Decimal(0)) / (len(values) if how == "mean" else 1)
    return median(values) if how == "median" else min(values) if how == "min" else max(values)


def operated(formula: Formula, left: Decimal, right: Decimal) -> Decimal | None:
    match formula.operation:
        case "gap":
            return left - right
        case "product":
            return left * right
        case _ if not right:
            return None
        case "multiple":
            return left / right
        case "share":
            return left / right * 100
        case "change":
            return (left - right) / abs(right) * 100
    return ((left / right) ** (1 / Decimal(formula.steps)) - 1) * 100 if left * right > 0 else None


class Evaluator:
    """Answers the queries of one report. What takes a pass over the table is worked out once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._known: dict[object, Decimal | None] = {}
        self._parts: dict[object, list[tuple[Party, Decimal]]] = {}
        self._orders: dict[object, list[Decimal]] = {}

    def value(self, query: Query, subject: Party) -> Decimal | None:
        """None where the data has no value."""
        match query:
            case Given():
                return query.value
            case Formula():
                left, right = self.value(query.left, subject), self.value(query.right, subject)
                return None if left is None or right is None else operated(query, left, right)
            case Fold():
                values = [self.value(term, subject) for term in query.terms]
                return folded(query.how, [value for value in values if value is not None])
        subject = subject if isinstance(query, Count) else query.party or subject
        if len(subject.records) == 1:
            return self._from_data(query, subject)
        if (key := (query, subject)) not in self._known:
            self._known[key] = self._from_data(query, subject)
        return self._known[key]

    def of_parts(self, query: Query, party: Party, column: str) -> list[tuple[Party, Decimal]]:
        if (key := (query, party, column)) not in self._parts:
            values = ((part, self.value(query, part)) for part in self.table.parts(party, column))
            self._parts[key] = [(part, value) for part, value in values if value is not None]
        return [*self._parts[key]]

    def terms(self, lookup: Lookup, party: Party) -> list[tuple[Decimal, Decimal]]:
        """The values that a lookup reads, each with its weight."""
        weight = lookup.weight
        pairs = (
            (
                self._cell(record, lookup.measure, period),
                self._cell(record, weight, period) if weight else Decimal(1),
            )
            for record in party.records
            for period in lookup.periods
        )
        return [(a, b) for a, b in pairs if a is not None and b is not None]

    def _from_data(self, query: Lookup | Across | Count | Rank, subject: Party) -> Decimal | None:
        match query:
            case Lookup() if (inner := expanded(query)) is not query:
                return self.value(inner, subject)
            case Lookup():
                return self._look_up(query, subject)
            case Across():
                parts = self.of_parts(query.query, subject, query.column)
                if query.how == "mean" and len(parts) == 1 and _sums_periods(query.query):
                    return None  # One entry's total is no average.
                return folded(query.how, [value for _, value in parts])
            case Count():
                parts = self.of_parts(query.query, subject, query.column)
                return Decimal(sum(query.interval.holds(v) for _, v in parts)) if parts else None

        return self._rank(query, subject)

    def _look_up(self, lookup: Lookup, party: Party) -> Decimal | None:
        if not (terms := self.terms(lookup, party)):
            return None
        total = sum((value * weight for value, weight in terms), Decimal(0))
        if lookup.weight or not lookup.measure.adds_up:
            weights = sum(weight for _, weight in terms)
            return total / weights if weights else None
        return total / len(lookup.periods) if lookup.per_period else total

    def _cell(self, record: Record, measure: Measure, period: str) -> Decimal | None:
        if measure.derivation == "product":
            left, right = (self._cell(record, part, period) for part in measure.parts)
            return None if left is None or right is None else left * right
        if measure.derivation:
            return self.value(Lookup(measure, (period,)), Party("", (record,)))
        key = Key(measure.name, measure.periods[0] if len(measure.periods) == 1 else period)
        for stored, column in record.cells.get(key, ())[:1]:
            return column.scale and stored * column.scale
        return None

    def _rank(self, rank: Rank, subject: Party) -> Decimal | None:
        if not subject.column:
            return None
        if (key := (rank.query, rank.scope, rank.sign, subject.column)) not in self._orders:
            peers = self.of_parts(rank.query, rank.scope, subject.column)
            self._orders[key] = sorted(value * rank.sign for _, value in peers)
        order = self._orders[key]
        own = subject if rank.scope is self.table.whole else subject.within(rank.scope)
        if (value := self.value(rank.query, own)) is None:
            return None
        return Decimal(len(order) - bisect_right(order, value * rank.sign) + 1)
