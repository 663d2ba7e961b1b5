"""The two sides of a comparison, a gap, a multiple or a share."""

from dataclasses import replace
from itertools import combinations, pairwise

from factsieve.reports.data.table import NAMES, Measure, union
from factsieve.reports.statements.context import Context, distinct
from factsieve.reports.statements.query import Across, Formula, Lookup, Query, Span, pinned
from factsieve.reports.statements.spans import spans_of, stretches
from factsieve.reports.statements.subjects import groups, rival_parties, scopes
from factsieve.reports.statements.token import Token

type Pair = tuple[Query, Query]

_SETS = ("rest", "whole", "it", "they", "former", "latter", "total")


def amounts(context: Context, anchor: Token, measure: Measure, span: Span) -> list[Query]:
    """What a measure may come to over some entries and periods."""
    plain = Lookup(measure, span)
    found: list[Query] = [plain]
    if len(span) > 1 and measure.kind != "flow":
        found = [Lookup(measure, span[-1:]), replace(plain, per_period=True), plain]
    if not measure.adds_up and not measure.derivation:
        found += _weighted(context, plain)
    means = context.cues(anchor, "average")
    is_rivals = bool(means) and means[0].role == "than" and anchor.owner is not means[0]
    if not means or is_rivals:
        return found
    is_in_title = not measure.adds_up and means[0].sort not in ("weighted", "simple", "median")
    return averages(context, means[0], plain) + found[:1] * is_in_title


def _weighted(context: Context, plain: Lookup) -> list[Query]:
    """By the field that the sentence says, or else by what makes an entry large."""
    before = [a for a, b in pairwise(context.tokens) if b.sort == "weighted" and a.role != "topic"]
    tokens = [token for token in context.tokens if token.role == "by"] + before
    said = [m for token in tokens for m in token.measures if m.adds_up]
    shares = [measure for measure in context.table.measures if measure.kind == "share"]
    return [
        replace(plain, weight=weight) for weight in said or distinct(shares + context.table.sizes)
    ]


def averages(context: Context, cue: Token, plain: Lookup) -> list[Query]:
    """An average that is not said to be weighted or simple may be either, if it is of rates."""
    column = context.column(cue)
    if cue.sort == "median":
        return [Across("median", plain, column)]
    if cue.sort == "weighted":
        return _weighted(context, plain)
    by_period = replace(plain, per_period=True)
    found: list[Query] = [Across("mean", plain, column)]
    if len(plain.periods) > 1:
        found = [by_period, Across("mean", by_period, column), *found]
    if not plain.measure.adds_up and cue.sort != "simple":
        found += [plain, *_weighted(context, plain)]
    return found


def against_rivals(
    context: Context, anchor: Token, query: Query, rivals: list[Token]
) -> list[Query]:
    """The query as asked of what it is compared with: a field, an average or other entries."""
    kinds = {token.kind: token for token in rivals[::-1]}
    if "mark" in kinds or ([*kinds] == ["it"] and not rival_parties(context, kinds["it"])):
        hits = [*context.focus.hits, *context.hits.values()]
        return [pinned(hit.query, union(hit.subject)) for hit in hits[-1:]]
    if "field" in kinds and isinstance(query, Lookup):
        others = (measure for measure in kinds["field"].measures if measure is not query.measure)
        fields: list[Query] = [of_field(query, measure) for measure in others]
        if fields and "name" not in kinds:
            return fields
        query = fields[0] if fields else query
    if mean := kinds.get("average"):
        parties = rival_parties(context, kinds.get("name", mean))
        if not isinstance(query, Lookup):
            return [
                pinned(q, party) for party in parties for q in (Across("mean", query, NAMES), query)
            ]
        means = averages(context, mean, query)
        own = [each for each in means[:1] if isinstance(each, Lookup) and each.per_period]
        return distinct([*(pinned(each, party) for party in parties for each in means), *own])
    rival = kinds.get("name") or next((t for t in rivals if t.kind in _SETS), None)
    return [pinned(query, party) for party in rival_parties(context, rival)] if rival else []


def of_field(lookup: Lookup, measure: Measure) -> Lookup:
    periods = lookup.periods if len(measure.periods) > 1 else measure.periods
    return replace(lookup, measure=measure, periods=periods)


def stated_pairs(
    context: Context, anchor: Token, measure: Measure, rivals: list[Token]
) -> list[Pair]:
    """The subject beside what its clause compares it with."""
    found: list[Pair] = []
    dated = [period for period in context.cues(anchor, "period") if period.role == "than"]
    spans = spans_of(context, anchor, measure)
    if anchor.role == "from" and not anchor.when:  # "Its lead over B widened from 20 to 30"
        spans = [then for _, then in stretches(context, anchor, measure, any_base=True)] or spans
    for span in spans:
        thens = context.timeline(measure, anchor).base(dated[0], span) if dated else []
        for own in amounts(context, anchor, measure, span)[:2]:
            others: list[Query] = [Lookup(measure, then) for then in thens]
            for other in others or [own]:
                found += ((own, rival) for rival in against_rivals(context, anchor, other, rivals))
    return found


def timed_pairs(context: Context, anchor: Token, measure: Measure, any_base: bool) -> list[Pair]:
    found = stretches(context, anchor, measure, any_base)
    return [(Lookup(measure, now), Lookup(measure, then)) for now, then in found]


def as_shares(context: Context, anchor: Token, measure: Measure, pairs: list[Pair]) -> list[Pair]:
    """What "its share" has gone from and to, if the sentence speaks of one."""
    if not context.up_to(anchor, lambda t: t.kind == "share") or measure.kind not in (
        "flow",
        "level",
    ):
        return []
    whole = context.focus.universe
    return [
        (Formula("share", a, pinned(a, whole)), Formula("share", b, pinned(b, whole)))
        for a, b in pairs
    ]


def unstated_pairs(context: Context, anchor: Token, measure: Measure) -> list[Pair]:
    """What "the gap" may be between: two entries, the extremes, or two figures given before."""
    found: list[Pair] = []
    names = distinct(party for token in context.tokens for party in token.parties)
    couples = [tuple(names[-2:]), tuple(names[:2]), *groups(context, anchor)]
    couples += [(party, other) for party in names[:1] for other in context.focus.named[::-1][:3]]
    couples = distinct(couple for couple in couples if len(set(couple)) == len(couple) == 2)
    alike = [
        m for m in context.table.measures if (m.unit, m.periods) == (measure.unit, measure.periods)
    ]
    for span in spans_of(context, anchor, measure):
        own = Lookup(measure, span)
        found += ((pinned(own, one), pinned(own, other)) for one, other in couples)
        for scope in scopes(context, anchor)[:2]:
            found += [(Across("max", own, NAMES, scope), Across("min", own, NAMES, scope))]
        found += ((own, Lookup(other, span)) for other in alike if other is not measure)
    hits = [*context.focus.hits, *(context.hits[t] for t in context.tokens if t in context.hits)]
    given = [pinned(hit.query, union(hit.subject)) for hit in hits if hit.lookup.measure is measure]
    found += ((later, sooner) for sooner, later in combinations(given[-4:], 2))
    return distinct(found)
