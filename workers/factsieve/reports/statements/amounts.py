"""Chooses the readings of a figure by its unit and the words around it, the likeliest first."""

from itertools import pairwise, permutations

from factsieve.reports.data.table import union
from factsieve.reports.statements.context import Reading, distinct
from factsieve.reports.statements.fields import fields_of
from factsieve.reports.statements.query import Formula, Lookup, lookups, pinned
from factsieve.reports.statements.relations import changes, gaps, multiples, shares, whole_after
from factsieve.reports.statements.rounding import LIMITS
from factsieve.reports.statements.spans import bases
from factsieve.reports.statements.stated import Stated
from factsieve.reports.statements.values import values


def readings_of(figure: Stated) -> list[Reading]:
    token = figure.token
    match token.sort:
        case "amount":
            found = _of_amount(figure)
        case "percent":
            found = distinct(_of_percent(figure) + _parallel(figure) + _of_two_figures(figure))
        case "points":
            found = [*gaps(figure)]
        case "times":
            found = _of_multiple(figure) + _parallel(figure)
        case _:
            found = _of_fraction(figure)
    if token.bound not in LIMITS:
        return found
    # Half of all readings would meet a bound.
    shapes = distinct(map(_shape, found))[: 1 + (token.sort == "times" or not figure.is_firm)]
    return [reading for reading in found if _shape(reading) in shapes][:4]


def _is_moved(figure: Stated) -> bool:
    """Whether it says by how much, and not to or from what."""
    return bool(figure.direction) and figure.token.role not in ("to", "from", "at")


def _of_amount(figure: Stated) -> list[Reading]:
    context, token, word = figure.context, figure.token, figure.direction
    own = [*values(figure)]
    if context.text.startswith((" each", " apiece"), token.end):  # "12 reps sold 60, or 5 each"
        pairs = permutations([hit.query for hit in context.hits.values()][-2:], 2)
        own += (Reading(Formula("multiple", a, b), figure.size) for a, b in pairs)
    if token.role == "by" or (word and _is_moved(figure) and figure.is_close()):
        is_plain = token.role == "by" or (word and word.kind == "move" and word.start > token.start)
        return [*gaps(figure), *([] if is_plain else own)]
    is_gap = _is_moved(figure) or figure.quantity.signed or context.cues(token, "gap", "growth")
    is_gap = is_gap or context.earlier(token, lambda other: other.kind == "gap")
    is_parallel = any(isinstance(hit.query, Formula) for hit in context.hits.values())
    is_unclear = not figure.is_wide and context.cues(token, "word")
    is_open = figure.rivals or is_parallel or is_unclear or (word and not context.is_english)
    return [*own, *(gaps(figure) if is_gap or is_open else ())]


def _of_percent(figure: Stated) -> list[Reading]:
    context, token = figure.context, figure.token
    own = [*values(figure)]
    rates = [r for r in own if isinstance(r.query, Lookup) and r.query.measure.kind != "rate"]
    if not context.table.profile.general and (figure.direction or context.cues(token, "gap")):
        rates += gaps(figure)  # Writers on funds often say % for points.
    if _is_moved(figure) and figure.is_close():
        return [*rates, *changes(figure), *own]
    if whole_after(figure) and fields_of(context, token, figure.factors).hinted:
        return [*own, *shares(figure)]  # "Fills 70% of its rooms"
    if context.cues(token, "share") or whole_after(figure):
        return [*rates, *shares(figure), *own]
    if context.cues(token, "growth"):
        return [*rates, *changes(figure), *own]
    if figure.is_firm and own and not (figure.direction or figure.rivals):
        return own
    return [*own, *rates, *changes(figure), *shares(figure)]


def _of_multiple(figure: Stated) -> list[Reading]:
    """A field may be a multiple itself, as a return on spending is."""
    own = [*values(figure)]
    is_related = figure.rivals or figure.direction or bases(figure.context, figure.token)
    if figure.rivals and figure.token.bound in LIMITS:
        return [*multiples(figure)]
    return own if own and not is_related else [*multiples(figure), *own]


def _of_fraction(figure: Stated) -> list[Reading]:
    context, token = figure.context, figure.token
    is_multiple = any(other.role == "than" for other in context.tokens)
    is_multiple |= context.text.startswith((" as ", " that ", " the "), token.end)
    found = [*changes(figure)] if figure.direction else []
    return [*found, *(multiples(figure) if is_multiple else ()), *shares(figure), *values(figure)]


def _parallel(figure: Stated) -> list[Reading]:
    """A figure with no words of its own may be of the same kind as the one before."""
    context, token = figure.context, figure.token
    hits = [hit for hit in (*context.focus.hits, *context.hits.values()) if hit.sort == token.sort]
    if figure.rivals or context.cues(token, "field", "period") or not hits:
        return []
    query, measure = hits[-1].query, hits[-1].lookup.measure
    is_ratio = isinstance(query, Formula) and query.operation != "gap"
    return [Reading(query, figure.signed(measure, figure.size))] if is_ratio else []


def _of_two_figures(figure: Stated) -> list[Reading]:
    """ "260 of 6,400, a rate of 4.1%"."""
    hits = sorted(figure.context.hits.items(), key=lambda pair: pair[0].start)
    return [
        Reading(
            Formula("share", part.query, pinned(whole.query, union(whole.subject))), figure.size
        )
        for (one, part), (other, whole) in pairwise(hits)
        if other.role == "of" and one.sort == other.sort == "amount" and not figure.direction
    ]


def _shape(reading: Reading) -> tuple[object, ...]:
    query = reading.query
    return query.operation if isinstance(query, Formula) else "", next(lookups(query)).measure
