"""The ways to take a figure as a value: of one cell, or a total, an average or an extreme."""

from collections.abc import Iterator

from factsieve.reports.data.table import Measure
from factsieve.reports.statements.context import Reading, distinct
from factsieve.reports.statements.operands import (
    amounts,
)
from factsieve.reports.statements.query import (
    INFINITY,
    Across,
    Fold,
    Folding,
    Interval,
    Lookup,
    Query,
    Span,
)
from factsieve.reports.statements.ranks import is_of_time
from factsieve.reports.statements.rounding import LIMITS
from factsieve.reports.statements.spans import runs_of
from factsieve.reports.statements.stated import Stated


def values(figure: Stated) -> Iterator[Reading]:
    context, token = figure.context, figure.token
    measures = [m for m in figure.measures() if m.unit != "%" or figure.quantity.symbol != "pt"]
    if token.sort == "percent" and (figure.direction or context.cues(token, "growth", "share")):
        kind = "share" if context.cues(token, "share") else "change"
        measures = distinct([*measures, *(m for m in context.table.measures if m.kind == kind)])
    for measure in measures:
        for span in figure.spans(measure):
            for query in _folds(figure, measure, span):
                for factor in figure.factors(measure):
                    yield Reading(query, _as_value(figure, measure, query).times(factor))


def _folds(figure: Stated, measure: Measure, span: Span) -> list[Query]:
    context, token = figure.context, figure.token
    found = amounts(context, token, measure, span)
    periods = span if len(span) > 1 else measure.periods
    each = tuple(Lookup(measure, (period,)) for period in periods if measure.is_dated)
    if token.bound in LIMITS and context.cues(token, "always", "streak") and each:
        runs = runs_of(context, token, measure, extra=0)
        how: Folding = "min" if token.bound in ("over", "least") else "max"
        return [Fold(how, tuple(Lookup(measure, (period,)) for period in run)) for run in runs]
    extremes = (
        context.cues(token, "extreme") or context.earlier(token, lambda t: t.kind == "extreme")[:1]
    )
    is_range = context.cues(token, "range") or figure.quantity.in_range
    hows: list[Folding] = ["min", "max"] if is_range else []
    for extreme in extremes[:1]:
        sign = extreme.sign * (measure.better if extreme.sort == "quality" else 1)
        hows.append("max" if sign > 0 else "min")
    for how in hows if token.when is None or len(span) > 1 else ():
        is_timed = each and (
            is_range or is_of_time(context, extremes[0]) or not context.is_named(token)
        )
        found += [Fold(how, each)] if is_timed else []
        found.append(Across(how, Lookup(measure, span), context.column(token)))
    return found


def _as_value(figure: Stated, measure: Measure, query: Query) -> Interval:
    context, token, size = figure.context, figure.token, figure.size
    tolerance = measure.profile.tolerance if measure.profile and not token.bound else None
    if tolerance and isinstance(query, Lookup):
        value = abs(figure.quantity.value)
        size = Interval(min(size.low, value - tolerance), max(size.high, value + tolerance))
    if figure.quantity.signed:
        return size.times(-1 if figure.quantity.value < 0 else 1)
    is_stop = lambda t: t.kind in ("sign", "number") and t not in token.listed  # noqa: E731
    sides = context.before(token, is_stop)[:1], context.after(token, is_stop)[:1]
    signs = [t for side in sides for t in side if t.kind == "sign"]
    signs.sort(key=lambda sign: min(abs(sign.start - token.end), abs(token.start - sign.end)))
    is_moved = measure.kind == "change" and token.role != "to" and figure.direction
    if is_moved and figure.direction and figure.direction.kind in ("move", "growth"):
        return size.times(figure.direction.sign)
    if signs and signs[0].sign < 0:
        return size.times(-1) if measure.may_be_negative else size._replace(either_sign=True)
    if measure.derivation == "gap" and not measure.may_be_negative:
        return size._replace(either_sign=True)
    return size._replace(low=-INFINITY) if token.bound in ("under", "most") else size
