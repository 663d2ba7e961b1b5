"""A cited page must exist, and must not contradict the figures that cite it."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from factsieve.errors import Undecidable
from factsieve.reports.audit import Audit
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.tags import Tag
from factsieve.text.document import Range
from factsieve.text.quantities import find_quantities, parse_quantity
from factsieve.verifier import Toolkit
from factsieve_schemas import Evidence

if TYPE_CHECKING:
    from factsieve.grounding import Judgement
    from factsieve.web import Page


@dataclass
class Citation:
    """A URL, the first tag that gives it, and the sentences and rows that rest on it."""

    tag: Tag
    claims: dict[Range, list[Figure]] = field(default_factory=lambda: defaultdict(list))


def citations_of(audit: Audit) -> dict[str, Citation]:
    citations: dict[str, Citation] = {}
    for tag in audit.reading.tags.all:
        for url in tag.urls:
            citations.setdefault(url, Citation(tag))
    if len(citations) > (limit := audit.limits.max_urls):
        raise Undecidable(f"it cites {len(citations):,} URLs, more than reports.max_urls ({limit})")
    for figure in audit.reading.figures if citations else ():
        if figure not in audit.checked and not figure.is_weight:
            for url in (url for tag in figure.tags for url in tag.urls):
                citations[url].claims[figure.sentence].append(figure)
    return citations


async def check_cited(audit: Audit, citations: dict[str, Citation], toolkit: Toolkit) -> None:
    """Reads all pages at once. A figure with several sources needs only one that agrees."""
    if not audit.limits.check_urls or not audit.rules.enabled("SOURCE_INVALID"):
        for citation in citations.values():
            _leave_unread(audit, citation, audit.say("not_fetched"))
        return
    web = await toolkit.lanes.pages.run(lambda: toolkit.web)
    pages = await asyncio.gather(*map(web.read, citations))
    read = []
    for (url, citation), page in zip(citations.items(), pages, strict=True):
        if page.state == "read":
            read += [(citation, page)] if citation.claims else []
        elif page.state in ("dead", "refused"):
            text = audit.say("dead_url", url=url, reason=page.reason)
            audit.report("SOURCE_INVALID", citation.tag.place, text)
        else:
            _leave_unread(audit, citation, audit.say("unread", reason=page.reason))
    judged: dict[Range, list[Judgement]] = defaultdict(list)
    results = await asyncio.gather(*(_judge(audit, *pair, toolkit) for pair in read))
    for (citation, _), judgements in zip(read, results, strict=True):
        for place, judgement in zip(citation.claims, judgements, strict=True):
            judged[place].append(judgement)
    figures = {place: found for c, _ in read for place, found in c.claims.items()}
    for place, judgements in judged.items():
        _conclude(audit, place, figures[place], judgements)


def _leave_unread(audit: Audit, citation: Citation, reason: str) -> None:
    """Lists the figures that rest on a page, or else its tag."""
    if not citation.claims:
        audit.leave_unchecked(citation.tag.place, reason)
    for figure in (figure for figures in citation.claims.values() for figure in figures):
        audit.pass_over(figure, reason)


async def _judge(audit: Audit, citation: Citation, page: Page, toolkit: Toolkit) -> list[Judgement]:
    grounder = await toolkit.lanes.pages.run(lambda: toolkit.grounder)
    from factsieve.grounding import Source

    limits = toolkit.settings.grounding
    claims = [
        _claim(audit, *pair)[: limits.max_claim_characters] for pair in citation.claims.items()
    ]
    source = Source(page.url, page.content[: limits.max_evidence_characters])
    return await grounder.judge(claims, [source])


def _claim(audit: Audit, place: Range, figures: list[Figure]) -> str:
    """A sentence without its tags, or a row's label and figures without its other cells."""
    reading = audit.reading
    text = reading.cased[slice(*place)]
    if figures[0].header:
        cells = (reading.cased[figure.start : figure.end] for figure in figures)
        text = f"{text.partition('|')[0]} {', '.join(cells)}"
    return " ".join(text.split())


def _conclude(
    audit: Audit, place: Range, figures: list[Figure], judgements: list[Judgement]
) -> None:
    if any(judgement.label == "supported" for judgement in judgements):
        audit.checked.update(figures)
        return
    for judgement in judgements:
        if conflict := _conflict(judgement):
            stated, actual = conflict
            audit.checked.update(figures)
            audit.report_wrong(
                "SOURCE_INVALID",
                next((f.place for f in figures if audit.quote(f.place) in stated), place),
                audit.say("contradicted", stated=stated, actual=actual),
                evidence=[Evidence(source=q.source, quote=q.text) for q in judgement.quotes],
            )
            return
    for figure in figures:
        audit.pass_over(figure, audit.say("unconfirmed"))


def _conflict(judgement: Judgement) -> tuple[str, str] | None:
    """What the report says, and what the page says instead.

    Where all is backed but a figure, the page's one figure of that kind is the other side.
    """
    for reason in judgement.reasons:
        if reason.conflict and judgement.label == "contradicted":
            return reason.claimed, reason.found
    if len(judgement.reasons) != 1 or not judgement.quotes:
        return None
    claimed, passage = judgement.reasons[0].claimed, judgement.quotes[0].text
    stated = parse_quantity(claimed)
    alike = [each for each in find_quantities(passage) if stated and stated.comparable(each)]
    if stated is None or len(alike) != 1 or stated.admits(alike[0]):
        return None
    return claimed, passage[alike[0].start : alike[0].end]
