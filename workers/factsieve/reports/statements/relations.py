"""The ways to take a figure as a relation: a gap, a growth, a multiple or a share."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from factsieve.reports.data.table import NAMES, Measure, union
from factsieve.reports.statements.context import Reading, distinct
from factsieve.reports.statements.operands import (
    Pair,
    as_shares,
    of_field,
    stated_pairs,
    timed_pairs,
    unstated_pairs,
)
from factsieve.reports.statements.query import (
    Across,
    Formula,
    Lookup,
    Span,
    pinned,
)
from factsieve.reports.statements.spans import spans_of, stretches
from factsieve.reports.statements.stated import Stated
from factsieve.reports.statements.subjects import rival_parties, scopes
from factsieve.reports.statements.token import Token


def _pairs(figure: Stated, measure: Measure) -> Iterator[tuple[Pair, bool]]:
    """The two sides of a gap or a ratio, and whether it is known which is which."""
    context, token = figure.context, figure.token
    rivals = [t for t in figure.rivals if t.kind != "field" or measure not in t.measures]
    if rivals and (stated := stated_pairs(context, token, measure, rivals)):
        yield from ((pair, True) for pair in stated)
        return
    is_between = context.cues(token, "range") or context.up_to(token, lambda t: t.kind == "gap")
    is_dated = context.around(token, lambda t: t.kind == "period" and t.role in ("than", "from"))
    timed = timed_pairs(context, token, measure, any_base=True)
    if (
        token.role == "from" and token.sort == "percent" and not token.when
    ):  # "Growth rose from 10% to 28%"
        timeline = context.timeline(measure, token)
        thens = (then for _, then in stretches(context, token, measure, any_base=False))
        timed = [
            (Lookup(measure, then), Lookup(measure, timeline.before(then)))
            for then in thens
            if timeline.before(then)
        ]
    yield from ((pair, True) for pair in timed if not is_between)
    is_moved = is_dated or (
        figure.direction and figure.direction.kind in ("move", "growth", "sign")
    )
    is_moved = is_moved or (token.sort == "times" and not context.cues(token, "they"))
    is_compared = figure.direction or token.sort != "percent"
    if is_between or (is_compared and not (is_moved and (timed or token.sort != "times"))):
        elsewhere = [t for t in context.tokens if t.role == "than" and t.clause != token.clause]
        yield from ((pair, True) for pair in stated_pairs(context, token, measure, elsewhere))
        yield from ((pair, False) for pair in unstated_pairs(context, token, measure))
    yield from ((pair, True) for pair in timed if is_between)


def gaps(figure: Stated) -> Iterator[Reading]:
    for measure in figure.measures():
        for (left, right), is_directed in _pairs(figure, measure):
            for factor in figure.factors(measure):
                size = figure.signed(measure, figure.size.times(factor), is_directed)
                yield Reading(Formula("gap", left, right), size)
    if figure.token.sort == "points" or figure.quantity.symbol == "pt":
        yield from _gaps_of_rates(figure)


def _gaps_of_rates(figure: Stated) -> Iterator[Reading]:
    """Points between two shares or two rates of growth that the text has just given."""
    context = figure.context
    hits = [*context.focus.hits, *context.hits.values()]
    given = [
        pinned(hit.query, union(hit.subject)) for hit in hits if isinstance(hit.query, Formula)
    ][-3:]
    size = figure.size._replace(either_sign=True)
    yield from (
        Reading(Formula("gap", a, b), size) for at, a in enumerate(given) for b in given[:at]
    )
    for measure in figure.measures(fits=False):
        pairs = [pair for pair, is_directed in _pairs(figure, measure) if is_directed]
        for pair in as_shares(context, figure.token, measure, pairs):
            yield Reading(Formula("gap", *pair), figure.signed(measure, figure.size))


def changes(figure: Stated) -> Iterator[Reading]:
    context, token = figure.context, figure.token
    size = figure.size.times(100 if token.sort == "fraction" else 1)
    is_spread = (
        context.cues(token, "average", "always")
        or "a year" in context.text[token.end : token.end + 8]
    )
    for measure in figure.measures(fits=False):
        for (left, right), is_directed in _pairs(figure, measure):
            signed = figure.signed(measure, size, is_directed)
            yield Reading(Formula("change", left, right), signed)
            if not is_directed:
                yield Reading(Formula("change", right, left), signed)
            if (
                is_spread
                and isinstance(left, Lookup)
                and isinstance(right, Lookup)
                and left.measure is right.measure
            ):
                steps = measure.periods.index(left.periods[0]) - measure.periods.index(
                    right.periods[0]
                )
                yield from [Reading(Formula("compound", left, right, steps), signed)] * (steps > 1)
            if context.cues(token, "average"):
                yield Reading(Across("mean", Formula("change", left, right), NAMES), signed)


def multiples(figure: Stated) -> Iterator[Reading]:
    """Of another entry, of an earlier period, or of another field of its sentence."""
    context, token = figure.context, figure.token
    measures = figure.measures(fits=False)
    for measure in measures if figure.is_firm else distinct(measures + context.table.sizes):
        found = [*_pairs(figure, measure)]
        pairs = [pair for pair, _ in found] + [
            pair[::-1] for pair, is_directed in found if not is_directed
        ]
        pairs = as_shares(context, token, measure, pairs) + pairs
        fields = [t.measures[0] for t in context.before(token, lambda t: t.kind == "field")[:2]]
        if len(fields) == 2 and not figure.rivals:
            owns = (Lookup(fields[1], span) for span in spans_of(context, token, fields[1]))
            pairs += ((own, of_field(own, fields[0])) for own in owns)
        yield from (Reading(Formula("multiple", *pair), figure.size) for pair in pairs)


def shares(figure: Stated) -> Iterator[Reading]:
    context, token = figure.context, figure.token
    size = figure.size.times(100 if token.sort != "percent" else 1)
    wholes = [t for t in (*whole_after(figure), *figure.rivals) if t.kind != "word"]
    fields = distinct(
        m for t in context.clauses[token.clause] if t.kind == "field" for m in t.measures
    )
    fields = (
        fields
        if len(fields) > 1 or any(t.kind == "field" for t in wholes) or context.cues(token, "ratio")
        else []
    )
    for below in fields if not any(t.kind == "whole" for t in wholes) or len(fields) > 1 else ():
        for above in distinct([*fields, *context.table.measures]):
            for span in (
                spans_of(context, token, above)
                if above.unit == below.unit
                and above is not below
                and (above.adds_up or below.is_planned)
                else ()
            ):
                own, other = (
                    Lookup(above, span),
                    Lookup(below, span if below.is_dated else below.periods),
                )
                yield from (
                    Reading(Formula("share", *pair), size) for pair in ((own, other), (other, own))
                )
    for measure in figure.measures(fits=False):
        for span in figure.spans(measure):
            yield from (
                Reading(Formula("share", *pair), size)
                for pair in _parts(figure, measure, span, wholes)
            )


def _parts(figure: Stated, measure: Measure, span: Span, wholes: list[Token]) -> Iterator[Pair]:
    """A part and its whole: of all entries, of a category, or of all periods."""
    context, token = figure.context, figure.token
    own = Lookup(measure, span)
    named = next((t for t in wholes if t.party and t.role not in ("to", "from")), None)
    if named:
        yield own, pinned(own, rival_parties(context, named)[0])
    if not measure.adds_up:
        return
    earlier = [union(hit.subject) for hit in (*context.focus.hits, *context.hits.values())]
    earlier = [party for party in earlier if len(party.records) > 1]
    parties = [*scopes(context, token), context.focus.universe, *earlier[-2:]]
    is_pointed = any(t.kind == "it" for t in context.clauses[token.clause]) and not context.cues(
        token, "whole"
    )
    if is_pointed and earlier and not context.is_english:
        parties = earlier[-1:]
    parties = (
        []
        if named
        and not named.is_scope
        and named is not token.owner
        and len(named.parties[0].records) > 1
        else parties
    )
    is_of_gain = any(t.kind in ("growth", "move") and t in wholes[:2] for t in context.tokens)
    if is_of_gain and measure.is_dated:  # "Half of the increase"
        gains = (Formula("gap", *pair) for pair in timed_pairs(context, token, measure, True))
        yield from ((gain, pinned(gain, party)) for gain in gains for party in distinct(parties))
        return
    yield from ((own, pinned(own, party)) for party in distinct(parties))
    timeline = context.timeline(measure, token)
    parts = [
        s
        for t in context.tokens
        if t.kind == "period" and timeline.heeds(t)
        for s in timeline.meant(t)
    ]
    thens = [s for t in wholes if t.moments and timeline.heeds(t) for s in timeline.meant(t)]
    for base in thens[:1]:  # "83% of its Q1 level"
        nows = (now for now in parts or timeline.usual() if len(now) == len(base) and now != base)
        yield from ((replace(own, periods=now), replace(own, periods=base)) for now in nows)
    for part in parts if measure.is_dated and measure.kind == "flow" else ():
        yield from (
            (replace(own, periods=part), replace(own, periods=whole))
            for whole in timeline.usual()
            if len(whole) > len(part)
        )
    for now, then in (
        timed_pairs(context, token, measure, any_base=True)
        if context.cues(token, "growth", "move")
        else ()
    ):
        gain = Formula("gap", now, then)
        yield gain, pinned(gain, context.focus.universe)


def whole_after(figure: Stated) -> list[Token]:
    """What follows "37% of", or stands before the 의 of "전체의 37%"."""
    context, token = figure.context, figure.token
    if context.is_english:
        return [
            t for t in context.after(token, bool)[:4] if t.kind != "number"
        ] * context.text.startswith(" of ", token.end)
    last = context.beside(token, -1)
    is_whole = (
        last
        and last.role in ("owner", "than", "among")
        and (last is not token.owner or len(context.around(token, lambda t: t.party)) > 1)
    )
    phrase = takewhile(
        lambda t: t is last or (t.role in ("", "owner") and t.kind != "number"),
        context.before(token, bool),
    )
    return [*phrase][:3] if is_whole else []
