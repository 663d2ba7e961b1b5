"""The ways to take a statement without a figure: a rise, a loss, "higher than"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from factsieve.reports.data.table import NAMES, Measure
from factsieve.reports.statements.context import Context, Reading, distinct
from factsieve.reports.statements.fields import fields_of, unglossed
from factsieve.reports.statements.operands import (
    Pair,
    against_rivals,
    as_shares,
    stated_pairs,
    timed_pairs,
)
from factsieve.reports.statements.query import (
    Across,
    Fold,
    Formula,
    Interval,
    Lookup,
    Operation,
    Query,
    Span,
    of_sign,
    pinned,
)
from factsieve.reports.statements.spans import bases, runs_of, spans_of
from factsieve.reports.statements.subjects import others
from factsieve.reports.statements.token import TIME, Token, is_actor

COMPARING = ("adjective", "beat", "meet", "same")
GROWTHS: tuple[Operation, ...] = ("change", "gap")
_HAPPENED = re.compile("(?:ed|ose|ell|ew)$|[했됐었았졌]")
_FLAT = Interval(Decimal(-2), Decimal(2))


def measures_of(context: Context, anchor: Token) -> tuple[list[Measure], bool]:
    """What words without a figure are about, and whether their sentence says so."""
    fields, main = fields_of(context, anchor), context.table.sizes or context.table.measures[:1]
    near = [token for token in context.hits if abs(token.clause - anchor.clause) < 2]
    near.sort(key=lambda token: (token.clause != anchor.clause, abs(token.start - anchor.start)))
    given = [context.hits[token].lookup.measure for token in near[:1]]
    if anchor.sort == "size" and not anchor.measures and not _names_its_field(context, anchor):
        sizes = [m for m in (*given, *fields.said, *fields.earlier, *fields.carried) if m.adds_up]
        flows = [m for m in context.table.measures if m.kind == "flow" and not m.is_planned]
        unsaid = fields.hinted or flows[: anchor.kind == "extreme"]
        return distinct((sizes or given or unsaid) + main), False
    if fields.said:
        is_vague = (
            anchor.sort in ("unknown", "quality") and near and near[0].clause == anchor.clause
        )
        is_vague = is_vague or (anchor.sort == "speed" and not fields.said[0].is_dated)
        if given and given[0] in fields.said and near[0].clause == anchor.clause:
            return given, True
        return distinct(fields.said + given * bool(is_vague)), True
    if near and near[0].clause == anchor.clause:
        return (given if given[0] in fields.hinted else given + fields.hinted), True
    last = context.beside(anchor, -1)
    words = [t for t in context.cues(anchor, "field") if t.role in ("topic", "in") or t is last]
    if fields.hinted and words:
        return fields.hinted, True
    if fields.hinted or fields.earlier:
        return distinct(
            fields.hinted + given + fields.earlier[:1] + unglossed(context, anchor)
        ), True
    later = [] if given and given[0] in fields.later else fields.later
    found = given + later + fields.carried + unglossed(context, anchor)
    is_of_time = any(noun.sort == TIME for noun in context.cues(anchor, "noun"))
    is_vague = anchor.sort == "quality" and not (given and is_of_time)
    return distinct(found + main * (not found or is_vague)), bool(given)


def _is_share(token: Token) -> bool:
    return token.kind == "share"


def _is_field(token: Token) -> bool:
    return token.kind == "field" and not token.is_weak


def _names_its_field(context: Context, anchor: Token) -> bool:
    """ "The largest budget" does, and "the largest market, with 48 stores" does not."""
    if not context.is_english:
        return bool(context.around(anchor, _is_field))
    after = context.after(anchor, bool)[:3]
    is_next = any(map(_is_field, after)) and not any(token.kind == "number" for token in after)
    return is_next or any(not token.role for token in context.before(anchor, _is_field)[:1])


def in_words(context: Context, token: Token, is_counted: bool = False) -> list[Reading] | None:
    """The readings of a comparison, a move or a sign, or None if the word states none."""
    if token.kind in COMPARING:
        is_dated = any(period.role == "than" for period in context.cues(token, "period"))
        return compared(context, token) if is_dated or context.rivals(token) else None
    if token.kind == "sign":
        has_figure = any(figure.clause == token.clause for figure in context.hits)
        after = context.beside(token, 1)
        if not has_figure and after and _is_field(after) and context.said(token) == "lost":
            return moved(context, token) or None  # "Lost customers"
        return None if has_figure else signed(context, token) or None
    if token.kind not in ("move", "flat", "pace") or not (
        is_counted or _moves_data(context, token)
    ):
        return None
    is_stated = context.around(token, _is_field) and context.around(token, is_actor)
    return moved(context, token) or (
        [] if is_stated and _HAPPENED.search(context.said(token)) else None
    )


def _moves_data(context: Context, move: Token) -> bool:
    """Whether what rose is a field, and not a gap, "momentum" or "growing concerns"."""
    if context.cues(move, "field"):
        return True
    if context.cues(move, "gap"):
        return False
    last, after = context.beside(move, -1), context.beside(move, 1)
    has_subject = last and last.kind == "word" and last.role in ("", "topic")
    is_attribute = after and after.kind == "word" and not after.role and after.start == move.end + 1
    is_attribute = (
        after
        and is_attribute
        and context.said(move).endswith(("ing", "ed"))
        and not context.said(after).endswith("ly")
    )
    is_told = context.around(move, lambda t: t.party or t.kind in ("it", "period", "they"))
    has_figure = context.around(move, lambda token: token in context.hits)
    return bool(has_figure or (is_told and not (has_subject or is_attribute)))


def sign_of(token: Token, measure: Measure) -> int:
    return token.sign * (measure.better if token.sort == "quality" else 1)


def growths(
    context: Context, anchor: Token, measure: Measure, kinds: tuple[Operation, ...]
) -> list[Query]:
    """How a measure has changed: by a field of the data that says so, or from period to period."""
    pairs = timed_pairs(context, anchor, measure, any_base=False)
    pairs = (
        as_shares(context, anchor, measure, pairs) * bool(context.before(anchor, _is_share))
        or pairs
    )
    found: list[Query] = [Formula(kind, *pair) for pair in pairs for kind in kinds]
    own = (
        [measure]
        if measure.kind == "change"
        else [m for m in context.table.measures if m.kind == "change"]
    )
    stored = [Lookup(each, span) for each in own for span in spans_of(context, anchor, each)]
    return found or [*stored]


def compared(context: Context, anchor: Token) -> list[Reading]:
    """ "Higher than Busan", "beat its target", "평균을 밑돌았다"."""
    rivals = context.rivals(anchor)
    moves = context.cues(anchor, "move", "growth")
    is_of_growth = (
        bool(moves)
        and bool(rivals)
        and (
            anchor.sort == "speed"
            or not context.is_english
            or moves[0].start < anchor.start
            or moves[0].kind == "growth"
        )
    )
    is_of_growth = is_of_growth and not (
        moves[0].kind == "move" and anchor.kind != "adjective" and anchor.sort != "speed"
    )
    found: list[Reading] = []
    for measure in measures_of(context, anchor)[0]:
        sign = sign_of(anchor, measure)
        pairs: list[Pair] = []
        if is_of_growth or anchor.sort == "speed":
            queries = growths(context, anchor, measure, GROWTHS[: 1 + (anchor.sort != "speed")])
            pairs = [
                (q, other) for q in queries for other in against_rivals(context, anchor, q, rivals)
            ]
            sign *= (moves[0].sign or 1) if moves and pairs else 1
            context.used.update(moves[:1] if pairs else ())
        if not pairs or (anchor.kind == "beat" and not moves):
            pairs += stated_pairs(context, anchor, measure, rivals) if rivals else []
        if not pairs and context.around(anchor, lambda t: t.kind == "period" and t.role == "than"):
            pairs = timed_pairs(context, anchor, measure, any_base=False) or _other_periods(
                context, anchor, measure
            )
        interval = of_sign(sign, or_zero=anchor.kind == "meet").negated(anchor.is_negated)
        for left, right in pairs:
            found += (
                Reading(Formula("gap", left, each), interval)
                for each in _each(context, anchor, left, right, sign)
            )
    return found


def _other_periods(context: Context, anchor: Token, measure: Measure) -> list[Pair]:
    """A return over one year beside that over three."""
    timeline = context.timeline(measure, anchor)
    thens = (
        span
        for token in bases(context, anchor)
        if timeline.heeds(token)
        for span in timeline.meant(token)
    )
    return [
        (Lookup(measure, now), Lookup(measure, then))
        for then in thens
        for now in spans_of(context, anchor, measure)
        if now != then
    ]


def _each(context: Context, anchor: Token, left: Query, right: Query, sign: int) -> Iterator[Query]:
    """ "More than A and B" is more than each, unless they are said to be combined."""
    rivals = context.rivals(anchor)
    listed = next((token.parties for token in rivals if len(token.parties) > 1), ())
    is_rest = any(token.kind == "rest" for token in rivals)
    if context.cues(anchor, "total", "average") or not (listed or is_rest):
        yield right
    elif listed:
        yield Fold("max" if sign > 0 else "min", tuple(pinned(left, party) for party in listed))
    else:
        yield from (
            Across("max" if sign > 0 else "min", left, NAMES, rest)
            for rest in others(context, anchor)
        )


def moved(context: Context, anchor: Token) -> list[Reading]:
    """ "Fell in the third quarter", "rose every month", "growth slowed"."""
    found: list[Reading] = []
    for measure in measures_of(context, anchor)[0]:
        sign = sign_of(anchor, measure)
        interval = of_sign(sign).negated(anchor.is_negated)
        if anchor.kind == "flat":
            found += (
                Reading(query, _FLAT) for query in growths(context, anchor, measure, ("change",))
            )
        elif anchor.kind == "pace":
            found += (Reading(query, interval) for query in _paces(context, anchor, measure))
        elif runs := _runs(context, anchor, measure):
            for run in runs:
                steps = tuple(
                    Formula("gap", Lookup(measure, b), Lookup(measure, a)) for a, b in run
                )
                found.append(Reading(Fold("min" if sign > 0 else "max", steps), interval))
        else:
            found += (
                Reading(query, interval) for query in growths(context, anchor, measure, ("gap",))
            )
    return found


def _paces(context: Context, anchor: Token, measure: Measure) -> Iterator[Query]:
    timeline = context.timeline(measure, anchor)
    for now in spans_of(context, anchor, measure) if measure.is_dated else ():
        then = timeline.before(now[-1:])
        if then and (first := timeline.before(then)):
            a, b, c = (Lookup(measure, span) for span in (first, then, now[-1:]))
            rates = Formula("change", c, b), Formula("change", b, a)
            later, sooner = (Formula("product", each, each) for each in rates)  # A fall may slow.
            yield Formula("gap", later, sooner)


def _runs(context: Context, anchor: Token, measure: Measure) -> list[list[tuple[Span, Span]]]:
    """The steps from period to period that must all go one way."""
    cues = context.cues(anchor, "always", "streak")
    timeline = context.timeline(measure, anchor)
    listed = next(
        (t.members for t in context.cues(anchor, "period") if t.members and t.role != "than"), []
    )
    if not measure.is_dated or not (cues or listed):
        return []
    if not cues:
        spans = [span for token in listed for span in timeline.meant(token)[:1]]
        return [[(timeline.before(span), span) for span in spans if timeline.before(span)]]
    excepted = (t for t in context.tokens if t.moments and t.role == "except")
    skipped = {period for token in excepted for span in timeline.meant(token) for period in span}
    runs = (run for run in runs_of(context, anchor, measure, extra=1) if run[1:])
    return [[((a,), (b,)) for a, b in pairwise(run) if b not in skipped] for run in runs]


def signed(context: Context, anchor: Token) -> list[Reading]:
    """ "Made a loss", "플러스 수익", "turned profitable"."""
    every = [m for m in (*context.table.measures, *context.table.implied) if m.may_be_negative]
    measures = next(filter(None, fields_of(context, anchor, every.__contains__)), every[:1])
    periods = context.cues(anchor, "period")
    if any(
        t.moments and not context.timeline(m, anchor).heeds(t)
        for t in periods
        for m in measures[:1]
        if m.periods[0]
    ):
        return []
    interval = of_sign(anchor.sign).negated(anchor.is_negated)
    found: list[Reading] = []
    for measure in measures:
        if context.cues(anchor, "always", "streak") and measure.is_dated:
            for run in runs_of(context, anchor, measure, extra=0):
                each = tuple(Lookup(measure, (period,)) for period in run)
                found.append(Reading(Fold("min" if anchor.sign > 0 else "max", each), interval))
            continue
        spans = spans_of(context, anchor, measure)
        is_open = not periods
        spans += [(period,) for period in measure.periods if is_open and measure.is_dated]
        found += (Reading(Lookup(measure, span), interval) for span in distinct(spans))
    return found
