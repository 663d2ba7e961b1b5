"""A factual figure must be covered by a source tag, and a web source must be traceable."""

from collections import defaultdict

from factsieve.reports.audit import Audit
from factsieve.reports.reading.figures import Figure
from factsieve.reports.wording import says, wording
from factsieve.text.document import Range

_AUTHORS_OWN = frozenset({"supposed", "limit", "weighted", "portfolio", "total", "subtotal"})
_REACH = 150
_VAST_IN_WON = 10**10
_VAST = 10**8
_MYRIAD = 10_000


def check_coverage(audit: Audit) -> None:
    """A sentence, or a table, is reported once however many of its figures lack a source."""
    uncovered: dict[Range, list[Figure]] = defaultdict(list)
    of_record = {figure.block for figure in audit.checked if figure.subject and figure.header}
    for figure in audit.reading.figures:
        is_beside_record = figure.block in of_record and not figure.subject
        if is_beside_record or not _needs_source(audit, figure):
            if _may_be_of_record(figure) and figure not in audit.checked:
                audit.pass_over(figure, audit.say("no_field"))
            continue
        if not figure.tags:
            audit.counts.unsourced += 1
            block = figure.block
            uncovered[(block.start, block.end) if block.rows else figure.sentence].append(figure)
            continue
        audit.counts.sourced += 1
        if figure not in audit.checked and not any(tag.urls for tag in figure.tags):
            audit.pass_over(figure, _why_unchecked(audit, figure))
    for place, figures in uncovered.items():
        stated = ", ".join(audit.quote(figure.place) for figure in figures[:5])
        audit.report("SOURCE_MISSING", place, audit.say("source_missing", stated=stated))
    _check_tags(audit)


def _may_be_of_record(figure: Figure) -> bool:
    """An entry's figure with no label at all, which a reader may well take for the data's."""
    is_named = figure.subject is not None and bool(figure.subject.records)
    return is_named and figure.quantity.step < 1 and figure.label.cues <= {"name", "annual"}


def _why_unchecked(audit: Audit, figure: Figure) -> str:
    if files := [name for tag in figure.tags for name in tag.elsewhere]:
        return audit.say("foreign_source", file=files[0])
    return audit.say("not_of_record" if figure.cites_data else "no_url")


def _check_tags(audit: Audit) -> None:
    seen = set()
    for tag in audit.reading.tags.all:
        if tag.kind == "web" and not (tag.urls and tag.dated):
            written = audit.quote(tag.place)
            lacks = "lacks_date" if tag.urls else "lacks_url" if tag.dated else "lacks_both"
            if written not in seen:
                seen.add(written)
                audit.report("SOURCE_INCOMPLETE", tag.place, audit.say(lacks))


def _needs_source(audit: Audit, figure: Figure) -> bool:
    """Whether a figure states a fact, rather than the author's own plan, sum or assumption."""
    label, in_table = figure.label, bool(figure.block.rows)
    if figure.block.kind == "heading" or figure.block.is_code or figure in audit.outlook:
        return False
    if label.cues & _AUTHORS_OWN or figure.operands:
        return False
    if audit.reading.data.profile.general and figure in audit.settled:
        return figure in audit.checked and not in_table and _is_measure(figure)
    if figure.subject and (label.field or "absent" in label.cues):
        if figure.doubt == "former" or "difference" in label.cues:
            return False
        if figure in audit.checked or figure.is_firm or figure.label.period:
            is_of_record = figure in audit.checked or not figure.subject.records or audit.holds
            return not (in_table and is_of_record)
    if figure in audit.checked or not _is_measure(figure) or _is_bare_share(figure):
        return False
    if _is_premise(audit, figure):
        return False
    return _is_fact_in_table(audit, figure) if in_table else _is_fact_in_prose(audit, figure)


def _is_premise(audit: Audit, figure: Figure) -> bool:
    """Whether it stands in a list or a table of assumptions."""
    reading, block = audit.reading, figure.block
    start, end = block.rows[0][0] if block.rows else (0, 0)
    corner = reading.text[start : min(end, start + _REACH)]
    lead = reading.lead(block, reading.caption(block))
    return block.kind != "paragraph" and says("premises", f"{lead} | {corner}")


def _is_bare_share(figure: Figure) -> bool:
    """A whole percentage right beside a name, as in "A 30%", is the author's weight."""
    return figure.label.cues == {"name"} and figure.quantity.symbol == "%" and figure.step == 1


def _is_measure(figure: Figure) -> bool:
    """A rate, an amount or a level, rather than a count, an age or a number in a list."""
    quantity = figure.quantity
    if _is_vast(figure):
        return True
    if quantity.dimension == "times":
        return quantity.step < 1
    if quantity.dimension != "count":
        return quantity.dimension.startswith(("percent", "money", "point"))
    is_large = quantity.value >= 1000 and not quantity.may_be_date
    return not quantity.symbol and (is_large or quantity.step < 1)


def _is_vast(figure: Figure) -> bool:
    """An amount that is no saver's own, or a count such as "630만 명"."""
    quantity = figure.quantity
    if quantity.dimension.startswith("money"):
        return quantity.value >= (_VAST_IN_WON if quantity.symbol == "KRW" else _VAST)
    return quantity.dimension.startswith("count") and quantity.scale >= _MYRIAD


def _is_fact_in_prose(audit: Audit, figure: Figure) -> bool:
    text = audit.reading.text
    start, end = figure.sentence
    sentence = text[max(start, figure.start - _REACH) : min(end, figure.end + _REACH)]
    clause = text[max(figure.clause[0], figure.start - _REACH) : figure.clause[1]][: 2 * _REACH]
    if says("conditions", sentence) or says("plans", clause):
        return False
    is_indicator = _is_vast(figure) or says("indicators", sentence)
    if figure.is_weight or figure.quantity.bound:
        return (is_indicator or figure.label.period == "dated") and says("reported", clause)
    is_reported = says("reported", clause) or bool(figure.label.cues & {"rise", "fall"})
    if says("plans", sentence):
        return (is_reported or figure.step < 1) and says("indicators", clause)
    if figure.is_firm and figure.label.field:
        return is_indicator or bool(figure.label.period)
    return is_indicator or is_reported


def _is_fact_in_table(audit: Audit, figure: Figure) -> bool:
    """A cell of a row or a column that is headed by something measured out in the world."""
    if figure.subject or figure.is_weight or figure.quantity.bound or not figure.header:
        return False
    text, (start, _) = audit.reading.text, figure.sentence
    caption = text[start : start + _REACH].partition("|")[0]
    words = f"{caption} | {text[slice(*figure.header)]}"
    around = f"{words} | {audit.reading.lead(figure.block)}"
    return says("indicators", words) and not (
        says("plans", around)
        or says("conditions", around)
        or wording("cues", "supposed").search(around)
        or wording("cues", "weight").search(around)
    )
