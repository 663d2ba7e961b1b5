"""Tells which periods a statement is about, and which it measures a change from."""

import re

from factsieve.reports.data.table import Measure
from factsieve.reports.statements.context import Context, distinct
from factsieve.reports.statements.query import Lookup, Span
from factsieve.reports.statements.timing import RELATIVE, Timeline
from factsieve.reports.statements.token import BASES, Token, is_base

type Stretch = tuple[Span, Span]
"""The periods that a change is to, and those that it is from."""

_NEXT = re.compile(
    r"(?<!by )(?<!since )(?<!until )\bthen\b|\bthe (?:following|next) (?:month|quarter|year|week)"
    r"|다음 (?:달|분기|해)|이듬해"
)
_REACH = 200
_VAGUE = ("entire", "this_year", "last_year")


def spans_of(context: Context, anchor: Token, measure: Measure) -> list[Span]:
    if measure.periods == ("",):
        return [measure.periods]
    timeline, own = context.timeline(measure, anchor), anchor.when
    if own and own.role == "than" and own.sort == "last_year":
        return timeline.base(own, timeline.usual()[0])
    tokens = _periods(context, anchor, timeline)
    found = [span for token in tokens for span in _meant(token, timeline)]
    is_near = any(token.clause == anchor.clause and token in context.at for token in tokens)
    if tokens and not any(token in context.at for token in tokens) and _moves_on(context, anchor):
        later = (span for now in found[:1] if len(now) == 1 and (span := timeline.after(now)))
        found = [*later] or found
    is_summed = context.cues(anchor, "total", "average")
    is_open = len(tokens) != 1 and not any(token in context.at for token in tokens[-1:])
    if is_summed and (is_open or not is_near):
        found += timeline.usual()[::-1]
    elif is_open:
        is_level = anchor.kind in ("number", "extreme", "adjective") and measure.kind != "flow"
        found += timeline.usual()[: 1 if is_level and measure.is_dated else None]
    elif not is_near and (anchor.role == "to" or context.cues(anchor, "now")):
        found += timeline.usual()[:1]
    if own and own.sort in RELATIVE:
        return [base for now in found for base in timeline.base(own, now)]
    return distinct(found)


def _moves_on(context: Context, anchor: Token) -> bool:
    """Whether it is of the period after the one last named: "then fell", "다음 달에는"."""
    start = max(context.tokens[0].start - 12, anchor.start - _REACH, 0)
    said = context.text[start : context.clauses[anchor.clause][-1].end + 1]
    return _NEXT.search(said.rpartition(". ")[2]) is not None


def _periods(context: Context, anchor: Token, timeline: Timeline) -> list[Token]:
    """The words for its period, if the sentence or the one before has any."""
    if anchor.when and timeline.heeds(anchor.when):
        return [anchor.when]

    def is_now(token: Token) -> bool:
        return token.kind == "period" and timeline.heeds(token) and not _is_then(context, token)

    def is_free(token: Token) -> bool:
        return is_now(token) and token not in context.tied

    near = context.around(anchor, is_free) or context.around(anchor, is_now)
    if anchor.kind != "number" and context.is_english:
        near = context.after(anchor, is_free) + near
    if near:
        return [min(near, key=lambda token: token.sort in _VAGUE)]
    if earlier := context.earlier(anchor, is_now):
        return distinct([earlier[0], *context.earlier(anchor, is_free)[:1]])
    return [*context.later(anchor, is_now)[:1], *filter(timeline.heeds, context.focus.periods)]


def _is_then(context: Context, period: Token) -> bool:
    return is_base(period) or (period in context.tied and context.tied[period].role in BASES)


def _meant(token: Token, timeline: Timeline) -> list[Span]:
    if not token.members:
        return timeline.meant(token)
    keys = {key for member in token.members for span in timeline.meant(member)[:1] for key in span}
    return [tuple(key for key in timeline.all if key in keys)] if keys else []


def bases(context: Context, anchor: Token) -> list[Token]:
    """The words for the period that it is measured against."""

    def is_then(token: Token) -> bool:
        figure = context.tied.get(token)  # In "slowed to 4% from 8% in May", May is no base.
        if figure and figure.sort == anchor.sort == "percent" and not is_base(token):
            return False
        return token.kind == "period" and (_is_then(context, token) or token.sort in RELATIVE)

    reached = [t.when for t in context.earlier(anchor, lambda t: t.role == "to") if t.when]
    if reached and context.cues(anchor, "period") and not context.around(anchor, is_then):
        return reached[:1]  # "Rose from 4 in April to 6 in May, and fell to 5 in June"
    near = context.after(anchor, is_then) if context.is_english else []
    return (near or context.up_to(anchor, is_then) or context.later(anchor, is_then))[:1]


def stretches(context: Context, anchor: Token, measure: Measure, any_base: bool) -> list[Stretch]:
    """What a change may be between. `any_base` adds the less likely bases."""
    if not measure.is_dated:
        return []
    timeline, stated = context.timeline(measure, anchor), bases(context, anchor)
    own = next(iter(_periods(context, anchor, timeline)), None)
    found = _between_figures(context, anchor, measure)
    for now in spans_of(context, anchor, measure):
        if stated:
            found += (
                (end, then) for end in (now, now[-1:]) for then in timeline.base(stated[0], end)
            )
        elif own and own.sort == "range":
            found.append((timeline.covered(own.moments[1]), timeline.covered(own.moments[0])))
        elif own and own.sort == "span":
            found += [(now[-1:], now[:1])] * (len(now) > own.count or own.count > 2)
        else:
            found += [(now, timeline.before(now)), (now[-1:], now[:1])]
            carried = context.focus.base
            found += ((now, then) for then in (timeline.base(carried, now) if carried else ()))
            found += [(now, timeline.year_before(now))] * (any_base or own is None)
            is_within = own is not None and own in context.at and own.role == "in"
            found += [(now[-1:], timeline.all[:1])] * (any_base and not is_within)
    return distinct((now, then) for now, then in found if len(now) == len(then) and now != then)


def _between_figures(context: Context, anchor: Token, measure: Measure) -> list[Stretch]:
    """The periods of "from 96 to 124", once those are known."""
    hits = sorted(context.hits.items(), key=lambda pair: -abs(pair[0].start - anchor.start))
    spans = {
        token.role: hit.query.periods
        for token, hit in hits
        if isinstance(hit.query, Lookup) and hit.query.measure is measure
    }
    then, now = spans.get("from") or spans.get("than"), spans.get("to") or spans.get("")
    return [(now, then)] if then and now else []


def runs_of(context: Context, anchor: Token, measure: Measure, extra: int) -> list[Span]:
    """The periods that "every quarter" or "three years running" may cover.

    Three rises in a row take one `extra` period, and three profits none.
    """
    timeline = context.timeline(measure, anchor)
    periods, own = timeline.all, [*filter(timeline.heeds, context.cues(anchor, "period"))]
    dated = [s for t in own if t.sort != "span" and t.role != "from" for s in timeline.meant(t)[:1]]
    counts = [t.quantity for t in context.around(anchor, lambda t: t.sort == "span") if t.quantity]
    if counts and context.cues(anchor, "streak"):
        count = int(counts[0].value)
        size = min(count + extra, max(count, len(periods)))
        ends = [periods.index(dated[0][-1]) + 1] if dated else range(len(periods), 0, -1)
        return [periods[end - size : end] for end in ends if end >= size]
    if dated and len(dated[0]) > 1:
        return dated[:1]
    earlier = [t for t in context.tokens if t.start < anchor.start and t.moments]
    parts = [t for t in earlier if t.moments[0].grain != "Y" and t.clause != anchor.clause][-1:]
    starts = [t for t in bases(context, anchor) + parts if t.moments and t.sort != "range"]
    if firsts := [span for token in starts for span in timeline.meant(token)]:
        return distinct(timeline.between(firsts[0], last) for last in [*dated, periods[-1:]])
    if dated:
        return [timeline.between(periods[:1], dated[0]), timeline.between(dated[0], periods[-1:])]
    return [span for span in spans_of(context, anchor, measure) if len(span) > 1][:1] or [periods]
