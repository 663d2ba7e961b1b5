"""Tells which field a statement is about."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from factsieve.reports.data.table import Measure
from factsieve.reports.statements.context import Context, distinct
from factsieve.reports.statements.spans import bases
from factsieve.reports.statements.token import Token

type Fits = Callable[[Measure], object]

_NEAR = 3


class Fields(NamedTuple):
    """The measures that a statement may be about, by how near the words for them stand."""

    said: list[Measure]
    """By the nearest words of its clause."""
    beside: list[Measure]
    """By any words of its clause."""
    hinted: list[Measure]
    """By a verb or a loose word of its clause."""
    earlier: list[Measure]
    later: list[Measure]
    carried: list[Measure]
    """By the text before its sentence."""


def fields_of(context: Context, anchor: Token, fits: Fits = bool) -> Fields:
    def meant(tokens: list[Token]) -> list[Measure]:
        return distinct(measure for token in tokens for measure in token.measures if fits(measure))

    pairs = pairwise(context.clauses[anchor.clause])
    weights = [b for a, b in pairs if a.sort == "weighted" and b.role == "by"]

    def is_firm(token: Token) -> bool:
        is_own = token.role != "than" or token is anchor.owner or anchor.role == "than"
        return token.kind == "field" and not token.is_weak and is_own and token not in weights

    around = [t for t in context.around(anchor, is_firm) if not _is_anothers(context, t, anchor)]
    near = [token for token in around if counted_by(context, token) in (None, anchor)]
    attached = [token for token in near if counted_by(context, token) is anchor]
    if attached and anchor.role == "at":  # "Stock stands at 1,200 units"
        attached += [token for token in near if token.start < anchor.start][:1]
    if anchor.kind != "number" and context.is_english:
        near = [t for t in near if 0 < context.at[t] - context.at[anchor] <= _NEAR] + near
    own = [anchor] if anchor.kind != "number" and not anchor.is_weak else []
    meanings = {each.gloss.meanings for each in anchor.measures}  # "Cheapest per unit"
    own = [] if any(m.gloss.meanings in meanings for t in near[:1] for m in t.measures) else own
    dealt = [anchor.owner] if anchor.owner and anchor.owner.kind == "field" else []
    tiers = (own, dealt, attached, near[0].listed if near else [], near, around)
    said = next(filter(None, map(meant, tiers)), [])
    for token in near if attached else ():  # "Scrapped 750 units"
        said = [measure for measure in said if measure in token.measures] or said
    clause = context.clauses[anchor.clause]
    hints = [t for t in clause if t.kind != "number" and t.role != "than" and not is_firm(t)]
    hints = [token for token in hints if token not in weights]
    hints += [t for t in near if context.text.startswith(("했", "하", "해", "한"), t.end)]
    found = Fields(
        said=said,
        beside=meant(near),
        hinted=meant(hints),
        earlier=meant(context.earlier(anchor, is_firm)),
        later=meant(context.later(anchor, is_firm)[:1]),
        carried=[measure for measure in context.focus.measures if fits(measure)],
    )
    return _beside_a_yardstick(context, anchor, found, fits)


def _is_anothers(context: Context, field: Token, anchor: Token) -> bool:
    """In "made $9m on $5m of spend", only the second amount is spend."""
    last = context.beside(field, -1)
    if last and anchor.role == last.role == "object" and anchor.sort == last.sort == "amount":
        return anchor.start < last.start  # "60건을 받아 45건을 처리했다"
    other = counted_by(context, field)
    is_apart = other is not None and other is not anchor and other.role in ("in", "at")
    return is_apart and anchor.sort == "amount" and not anchor.role


def unglossed(context: Context, anchor: Token) -> list[Measure]:
    """The fields that an unknown word beside it may mean: those headed in the other language."""
    near = (context.beside(anchor, step) for step in (-2, -1, 1, 2))
    if not any(token and token.kind == "word" for token in near):
        return []
    foreign = (m for m in context.table.measures if m.title["en"].isascii() != context.is_english)
    return [measure for measure in foreign if measure.gloss.own]


def counted_by(context: Context, field: Token) -> Token | None:
    """The number that a field follows, as in "48 stores" and "$5m in revenue"."""
    last = context.beside(field, -1)
    if last and last.kind == "word" and last.end + 1 == field.start:
        last = context.beside(last, -1)
    if last is None or last.kind != "number":
        return None
    gap = context.text[last.end : field.start]
    is_english = gap.isascii() and field.role in ("", "of", "in") and "," not in gap
    return last if is_english or gap in ("", " ", "-", "의 ") else None


def _beside_a_yardstick(context: Context, anchor: Token, found: Fields, fits: Fits) -> Fields:
    """What is "over budget" is the spending, even if no word says so."""
    rivals = context.rivals(anchor)
    field = next((t for t in rivals if t.kind == "field" and t is not anchor.owner), None)
    if field is None or anchor.role == "than" or any(token.party for token in rivals):
        return found
    if any(base.clause == anchor.clause for base in bases(context, anchor)):
        return found
    unit, kind = field.measures[0].unit, field.measures[0].kind
    alike = [m for m in context.table.measures if m.unit == unit and m not in field.measures]
    alike = [*filter(fits, [measure for measure in alike if measure.kind == kind] or alike)]
    tiers = ([m for m in tier if m in alike] for tier in (found.said, found.hinted, found.earlier))
    return Fields(said, [], [], [], [], []) if (said := next(filter(None, tiers), alike)) else found
