"""A figure that cites the data must be in it, even where the words leave in doubt whose it is.

Words can refer to an entry in more ways than can be listed ("the runner-up", "방산 ETF"). But a
precise figure that no entry of the report has, and that does not follow from its neighbours, did
not come from the data.
"""

from decimal import Decimal
from itertools import combinations

from factsieve.reports.audit import Audit
from factsieve.reports.checks.known import KnownValues
from factsieve.reports.data.records import Key
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import NOT_AN_ENTRY, link, subject_words
from factsieve.reports.reading.report import Reading
from factsieve.reports.wording import says, wording

_LABELS = frozenset({"field", "hint", "period", "annual", "cumulative"})
_STATES_A_FACT = _LABELS | {"name", "rise", "fall", "than", "both", "anaphor"}
_REACH = 150
_NEIGHBOURS = 6


def check_strays(audit: Audit) -> None:
    data = audit.reading.data
    claims = [f for f in audit.reading.figures if f.tags and _claims_to_be_of_record(audit, f)]
    if not claims or data.missing or audit.holds:
        return
    known = KnownValues(audit, set(claims))
    for figure in claims:
        if not (known.has(figure) or _is_derived(audit, figure) or _is_put_right(audit, figure)):
            audit.checked.add(figure)
            field = data.profile.fields.get(figure.label.field)
            type = field.finding if field else "FIGURE_NOT_IN_DATA"
            text = audit.say("stray", stated=audit.quote(figure.place))
            cost_of = type if field else "FIGURE_MISMATCH"
            audit.report_wrong(type, figure.place, text, cost_of=cost_of)


def _claims_to_be_of_record(audit: Audit, figure: Figure) -> bool:
    """Whether it is still unchecked, rests on the data alone, and looks like one of its values."""
    if figure in audit.checked or figure in audit.outlook or figure.block.is_code:
        return False
    header = figure.header
    if header and not wording("headers", "formulas").search(audit.reading.text, *header):
        return False
    if not figure.cites_data or figure.cites_elsewhere or figure.doubt == "former":
        return False
    if figure.subject and not figure.subject.records:
        return False  # The name is the fault.
    if figure.doubt and any(figure.sentence[0] <= r.start < figure.start for r in figure.rivals):
        return False  # It may be the sum or the mean of several.
    is_plain = figure.label.cues <= _STATES_A_FACT and figure.label.period != "dated"
    return is_plain and _is_precise(figure) and not _is_of_something_else(audit.reading, figure)


def _is_precise(figure: Figure) -> bool:
    """The less its words say, the more decimals it takes to tell it from a rule of thumb."""
    quantity = figure.quantity
    if quantity.bound or quantity.approximate:
        return False
    is_named = bool(figure.label.field) and _is_labelled(figure)
    if quantity.symbol == "%":
        return quantity.step <= (Decimal("0.1") if is_named else Decimal("0.01"))
    return is_named and quantity.dimension.startswith("money")


def _is_of_something_else(reading: Reading, figure: Figure) -> bool:
    """Whether its sentence speaks of the world, a condition or a group, and not of an entry."""
    start = max(figure.sentence[0], figure.start - _REACH)
    if says("conditions", reading.text[start : figure.start]):
        return True
    if figure.subject and start < figure.subject.end <= figure.start:
        start = figure.subject.end
    before = reading.text[start : figure.start]
    after = reading.text[figure.end : min(figure.clause[1], figure.end + _REACH)]
    above = "" if figure.subject else reading.caption(figure.block)
    tokens = reading.data.labels.of(f"{above}\n{before}").tokens
    is_labelled = any(map(_is_labelled, reading.figures_in(start, figure.end)))
    return (
        not (figure.subject or is_labelled)
        or any(token.kind in NOT_AN_ENTRY for token in tokens)
        or says("groups", before)
        or says("generic", before)
        or says("indicators", before if figure.label.field else before + after)
        or (says("plans", before) and not _is_labelled(figure))
        or _has_another_subject(reading, before)
    )


def _is_labelled(figure: Figure) -> bool:
    return "field" in figure.label.cues or bool(figure.label.period)


def _has_another_subject(reading: Reading, before: str) -> bool:
    """Whether the last subject is such as "엔비디아는", and not "방산 ETF의" or "삼성이"."""
    names, labels = reading.data.names, reading.data.labels
    words = [word for word in subject_words(before) if not labels.of(word).tokens]
    if not words:
        return False
    return not (link("entry").search(words[-1]) or names.is_led(names.spelling.key(words[-1])))


def _is_put_right(audit: Audit, figure: Figure) -> bool:
    """Whether its sentence goes on to give the value of record, as a correction does."""
    if figure.subject is None or figure.subject.start > figure.start:
        return False
    keys = Key(*figure.label[:2]), Key(figure.label.field)
    cells = (c for r in figure.subject.records for key in keys for c in r.cells.get(key, ()))
    right = {cell.stored for cell in cells}
    later = audit.reading.figures_in(figure.end, min(figure.sentence[1], figure.end + _REACH))
    return any(other.value in right for other in later)


def _is_derived(audit: Audit, figure: Figure) -> bool:
    """Whether it is the sum, the difference or the mean of two figures just before it."""
    earlier = audit.reading.figures_in(figure.start - 2 * _REACH, figure.start)[-_NEIGHBOURS:]
    return any(
        figure.quantity.shows(result)
        for one, other in combinations((f.value for f in earlier), 2)
        for result in (one + other, abs(one - other), (one + other) / 2)
    )
