"""Shows how a query came to its value: "8,400 + 6,850 + … = 24,490"."""

from dataclasses import replace
from decimal import Decimal

from factsieve.reports.data.table import Party
from factsieve.reports.statements.query import (
    Across,
    Count,
    Evaluator,
    Fold,
    Folding,
    Formula,
    Lookup,
    Query,
    Rank,
    expanded,
    lookups,
)
from factsieve.text.figures import round_half_up

_MOST_TERMS = 6
_FORMULAS = {
    "gap": "{a} − {b}",
    "product": "{a} × {b}",
    "multiple": "{a} / {b}",
    "share": "{a} / {b}",
    "change": "({a} − {b}) / {b}",
    "compound": "({a} / {b})^(1/{steps}) − 1",
}


def number(value: Decimal) -> str:
    """Two decimals at most, or four of a small value."""
    step = Decimal("0.01") if abs(value) >= 1 else Decimal("0.0001")
    return f"{round_half_up(value, step).normalize():,f}"


def shown(query: Query, value: Decimal) -> str:
    """A value in the units that the data file has."""
    if isinstance(query, Rank | Count):
        return number(value)
    if isinstance(query, Formula) and query.operation not in ("gap", "product"):
        return number(value) + "%" * (query.operation != "multiple")
    if isinstance(query, Formula | Fold | Across):
        inner = query.left if isinstance(query, Formula) else _first(query)
        return shown(inner, value)
    measure = next((lookup.measure for lookup in lookups(query)), None)
    return number(value / measure.scale) + "%" * (measure.unit == "%") if measure else number(value)


def _first(query: Fold | Across) -> Query:
    return query.terms[0] if isinstance(query, Fold) else query.query


def working(evaluator: Evaluator, query: Query, subject: Party) -> str:
    """The steps to a query's value, and the value."""
    value = evaluator.value(query, subject) or Decimal(0)
    steps = _Steps(evaluator, subject).of(query)
    if isinstance(query, Rank | Count):
        return steps
    return f"{steps} = {shown(query, value)}" if steps else shown(query, value)


class _Steps:
    def __init__(self, evaluator: Evaluator, subject: Party) -> None:
        self._evaluator, self._subject = evaluator, subject

    def of(self, query: Query) -> str:
        evaluator, subject = self._evaluator, self._subject
        match query:
            case Lookup() if (inner := expanded(query)) is not query:
                return self.of(inner)
            case Lookup():
                return self._of_lookup(query)
            case Formula():
                left, right = self._term(query.left), self._term(query.right)
                right = f"({right})" if right.startswith("-") else right
                return _FORMULAS[query.operation].format(a=left, b=right, steps=query.steps)
            case Fold():
                return _folding(query.how, [*map(self._term, query.terms)])
            case Across():
                parts = evaluator.of_parts(query.query, query.party or subject, query.column)
                return _folding(query.how, [shown(query.query, value) for _, value in parts])
            case Rank():
                parts = evaluator.of_parts(query.query, query.scope, subject.column)
                parts.sort(key=lambda pair: -query.sign * pair[1])
                return _named(query.query, parts, " > " if query.sign > 0 else " < ")
            case Count():
                parts = evaluator.of_parts(query.query, subject, query.column)
                return _named(query.query, [p for p in parts if query.interval.holds(p[1])], ", ")
        return ""

    def _term(self, query: Query) -> str:
        if isinstance(query, Formula) and query.operation == "product":
            return self.of(query)
        value = self._evaluator.value(query, self._subject)
        return "?" if value is None else shown(query, value)

    def _of_lookup(self, lookup: Lookup) -> str:
        terms = self._evaluator.terms(lookup, lookup.party or self._subject)
        values = [shown(lookup, value) for value, _ in terms[: _MOST_TERMS + 1]]
        if len(terms) < 2:
            return ""
        if lookup.weight:
            of_weights = replace(lookup, measure=lookup.weight)
            weights = (shown(of_weights, weight) for _, weight in terms)
            products = [f"{a} × {b}" for a, b in zip(values, weights, strict=False)]
            total = sum((weight for _, weight in terms), Decimal(0))
            return f"({_joined(products, ' + ')}) / {shown(of_weights, total)}"
        if not lookup.measure.adds_up or lookup.per_period:
            count = len(lookup.periods) if lookup.measure.adds_up else len(terms)
            return f"({_joined(values, ' + ')}) / {count}"
        return _joined(values, " + ")


def _joined(terms: list[str], sign: str) -> str:
    return sign.join(terms if len(terms) <= _MOST_TERMS else [*terms[: _MOST_TERMS - 1], "…"])


def _folding(how: Folding, terms: list[str]) -> str:
    if how == "mean":
        return f"({_joined(terms, ' + ')}) / {len(terms)}"
    return _joined(terms, " + ") if how == "sum" else f"{how}({_joined(terms, ', ')})"


def _named(query: Query, parts: list[tuple[Party, Decimal]], sign: str) -> str:
    terms = [f"{part.label} {shown(query, value)}" for part, value in parts[: _MOST_TERMS + 1]]
    return _joined(terms, sign) or "0"
