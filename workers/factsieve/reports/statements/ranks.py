"""The ways to take a superlative or a place: "the cheapest", "second largest", "peaked"."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from factsieve.reports.data.table import Measure, Party
from factsieve.reports.statements.comparisons import GROWTHS, growths, measures_of, sign_of
from factsieve.reports.statements.context import Context, Reading, Subject, distinct
from factsieve.reports.statements.operands import against_rivals, amounts
from factsieve.reports.statements.query import (
    Fold,
    Formula,
    Given,
    Interval,
    Lookup,
    Operation,
    Query,
    Rank,
    Span,
    exactly,
    lookups,
)
from factsieve.reports.statements.spans import spans_of
from factsieve.reports.statements.subjects import scope_of, scopes
from factsieve.reports.statements.token import TIME, Token


class Order(NamedTuple):
    """What entries are ranked by, and whether the greatest (1) or the least is first."""

    query: Query
    sign: int


def orders(context: Context, anchor: Token) -> list[Order]:
    if anchor.kind == "next" and (ranking := context.focus.ranking):
        return [Order(ranking.rank.query, ranking.rank.sign)]
    found: list[Order] = []
    move = _move(context, anchor)
    for measure in measures_of(context, anchor)[0]:
        signs = _signs(context, anchor, measure)
        grown = []
        if move or anchor.sort == "speed":
            is_rate = anchor.sort == "speed" or (move and context.said(move).endswith(("률", "율")))
            grown = growths(context, anchor, measure, ("change",) if is_rate else ("change", "gap"))
            way = sign_of(move, measure) or 1 if move else 1
            found += (Order(query, (anchor.sign or 1) * way) for query in grown)
            found += (Order(query, -1) for query in grown if move and not move.sign)
        for span in spans_of(context, anchor, measure) if not grown else ():
            for query in amounts(context, anchor, measure, span)[:2]:
                found += (Order(query, sign) for sign in signs)
                found += _by_gaps(context, anchor, query)
        if anchor.sort == "quality" and not context.cues(anchor, "field"):
            found += (Order(q, anchor.sign) for q in growths(context, anchor, measure, ("change",)))
    given = (
        hit.query for token, hit in context.hits.items() if abs(token.clause - anchor.clause) < 2
    )
    for query in given:
        is_said = context.cues(anchor, "field") and not context.cues(
            anchor, "share", "ratio", "gap"
        )
        if isinstance(query, Formula) and _is_open(query) and not (found and (move or is_said)):
            found += (
                Order(query, sign * (anchor.sign or 1))
                for sign in (1, -1)[: 1 + (query.operation == "gap")]
            )
    return distinct(found)


def _is_open(query: Formula) -> bool:
    """Whether it is of the subject alone, as a growth is, and not of the subject and a rival."""
    return all(lookup.party is None for lookup in lookups(query)) or query.operation == "share"


def _move(context: Context, anchor: Token) -> Token | None:
    """The rise or fall that is ranked: "the largest drop", "grew the most", "가장 많이 늘었다"."""
    near = [context.beside(anchor, step) for step in (1, -1, 2, -2, 3)]
    moves = [token for token in near if token and token.kind in ("move", "growth")]
    is_topic = lambda t: t.kind == "growth" and t.role in ("topic", "by", "in")  # noqa: E731
    moves += context.around(anchor, is_topic) or (
        [] if context.cues(anchor, "field") else context.earlier(anchor, is_topic)
    )
    if not moves or (anchor.sort in ("time", "rank") and moves[0].kind == "move"):
        return None
    between = context.around(
        anchor,
        lambda t: min(anchor.start, moves[0].start) < t.start < max(anchor.start, moves[0].start),
    )
    is_apart = any(token.kind == "number" or token.party for token in between)
    if is_apart and moves[0].kind == "move" and anchor.sort != "speed":
        return None
    context.used.add(moves[0])
    return moves[0]


def _signs(context: Context, anchor: Token, measure: Measure) -> list[int]:
    """First place in costs may be the highest or the lowest, and the largest loss is the least."""
    is_loss = any(token.sign < 0 for token in context.cues(anchor, "sign"))
    is_place = anchor.kind != "extreme" or (
        not anchor.sort
        and context.said(anchor).startswith(
            ("top", "lead", "led", "last", "bottom", "선두", "상위", "최하위", "하위")
        )
    )
    sign = sign_of(anchor, measure) or 1
    if is_loss and anchor.sort != "quality":
        return [-sign, sign]
    return (
        [sign, -sign] if (is_place and measure.better < 0) or anchor.sort == "unknown" else [sign]
    )


def _by_gaps(context: Context, anchor: Token, query: Query) -> Iterator[Order]:
    """ "The largest shortfall against target", "exceeded its budget by the most"."""
    cues = context.cues(anchor, "gap", "beat")
    rivals = [
        token
        for token in context.around(anchor, lambda t: t.kind == "field")
        if cues or token.role == "than"
    ]
    for rival in rivals:
        for other in against_rivals(context, anchor, query, [rival]):
            for operation in ("gap", "share"):
                ways = [cues[0].sign] if cues and cues[0].sign else [1, -1] if cues else [1]
                yield from (
                    Order(Formula(operation, query, other), way * (anchor.sign or 1))
                    for way in ways
                )


def ranked(context: Context, anchor: Token, places: Interval) -> list[Reading]:
    sets = scopes(context, anchor)
    if anchor.kind == "next" and context.focus.ranking:
        sets = [context.focus.ranking.rank.scope]
    places = places.negated(anchor.is_negated)
    found = orders(context, anchor)
    return [Reading(Rank(query, scope, sign), places) for query, sign in found for scope in sets]


def places_of(context: Context, anchor: Token, size: int) -> Interval:
    """The places that each of `size` names must be within."""
    first = anchor.place
    if anchor.kind == "number" and anchor.quantity:
        first = int(anchor.quantity.value)
    elif anchor.kind == "next":
        first = (context.focus.ranking.place if context.focus.ranking else 1) + 1
    if context.cues(anchor, "roughly_ranked"):
        return Interval(
            Decimal(1),
            Decimal(len(context.table.parts(scope_of(context, anchor), context.column(anchor))) + 1)
            / 2,
        )
    return Interval(Decimal(first), Decimal(first + max(size, anchor.count) - 1))


def leaders(context: Context, anchor: Token, count: int) -> Subject:
    """The entries that "the top three" or "the largest region" stands for."""
    for query, sign in orders(context, anchor)[:1]:
        parts = context.evaluator.of_parts(query, scope_of(context, anchor), context.column(anchor))
        parts.sort(key=lambda pair: -sign * pair[1])
        return tuple(party for party, _ in parts[anchor.place - 1 :][:count])
    return ()


def is_of_time(context: Context, anchor: Token) -> bool:
    """Whether it picks a period: "peaked in March", "its best quarter"."""
    is_time = lambda t: t.kind == "noun" and t.sort == TIME  # noqa: E731
    is_dated = any(measure.is_dated for measure in context.table.measures)
    is_alone = len(context.table.whole.records) == 1
    has_noun = any(map(is_time, context.after(anchor, bool)[:3])) or any(
        t.role == "among" for t in context.before(anchor, is_time)
    )
    return is_dated and (anchor.sort == "time" or is_alone or has_noun)


def peaked(context: Context, anchor: Token) -> list[Reading]:
    """The period at hand has the greatest, or the least, value of all."""
    found: list[Reading] = []
    move = _move(context, anchor)
    for measure in measures_of(context, anchor)[0]:
        if not measure.is_dated:
            continue
        timeline = context.timeline(measure, anchor)
        given = [hit.lookup.periods for t, hit in context.hits.items() if t.clause == anchor.clause]
        named = (
            t
            for t in context.tokens
            if t.moments and t.clause - anchor.clause in (0, 1) and t.role != "than"
        )
        spans = [span for token in named for span in timeline.meant(token)] + given
        spans = [span for span in spans if len(span) == 1] or [
            span[-1:] for span in spans_of(context, anchor, measure)
        ]
        for periods in timeline.usual()[1:]:
            for operation in GROWTHS if move else (None,):
                each = _by_period(measure, periods, operation)
                sign = sign_of(anchor, measure) * ((move.sign or 1) if move else 1) or 1
                best = Fold("max" if sign > 0 else "min", tuple(each.values()))
                found += (
                    Reading(
                        Formula("gap", each[span[0]], best), exactly(0).negated(anchor.place > 1)
                    )
                    for span in spans
                    if span[0] in each
                )
    return found


def _by_period(measure: Measure, periods: Span, operation: Operation | None) -> dict[str, Query]:
    values: dict[str, Query] = {period: Lookup(measure, (period,)) for period in periods}
    if operation is None:
        return values
    return {now: Formula(operation, values[now], values[then]) for then, now in pairwise(periods)}


def in_order(context: Context, anchor: Token, parties: tuple[Party, ...]) -> list[Reading]:
    """ "A, B and C, in that order", so each is level with the one before or next below it."""
    found = []
    for query, sign in orders(context, anchor):
        for scope in scopes(context, anchor):
            places = [Rank(query, scope, sign, party) for party in parties]
            steps = tuple(Formula("gap", b, a) for a, b in pairwise(places))
            sizes = tuple(
                Formula("product", step, Formula("gap", step, Given(Decimal(1)))) for step in steps
            )
            found.append(Reading(Fold("max", sizes), exactly(0)))
    return found
