"""Is the page by the publisher and the author that the signal names?"""

from factsieve.signals.account import Account
from factsieve.signals.inquiry import Inquiry
from factsieve.signals.names import byline_names, can_compare, is_among, is_named_in, names_in
from factsieve.signals.rulings import Note, field_span
from factsieve.web import SearchUnavailable
from factsieve_schemas import Unchecked


def check_publisher(inquiry: Inquiry, account: Account) -> Note | Unchecked | None:
    """A page may carry an agency's story, so a credit in its byline or dateline counts too."""
    claimed, page = names_in(inquiry.signal.source), account.page
    if not claimed:
        return Unchecked(what="publisher", reason="the signal names none")
    stated = account.publisher.names
    site = account.publisher.domain.partition(".")[0]
    credited = [*stated, *page.authors, site, account.publisher.domain, account.article.wire or ""]
    if any(is_among(name, credited) or is_named_in(name, page.byline) for name in claimed):
        return None
    if not stated:
        return Unchecked(what="publisher", reason="the page names none")
    both_listed = all(map(inquiry.publishers.is_listed, (claimed[0], stated[0])))
    if not both_listed and not all(can_compare(name, stated) for name in claimed):
        return Unchecked(what="publisher", reason="the page names it in another script")
    return _wrong(inquiry, account, "source", stated[0], "published")


async def check_author(inquiry: Inquiry, account: Account) -> Note | Unchecked | None:
    claimed, page = names_in(inquiry.signal.author), account.page
    named = [*page.authors, *account.publisher.names]
    near = f"{page.byline} {page.text[:300]} {page.text[-300:]}"
    missing = [
        name for name in claimed if not is_among(name, named) and not is_named_in(name, near)
    ]
    if not missing:
        return None
    people = [name for author in page.authors for name in names_in(author)]
    people = [name for name in people if not is_among(name, account.publisher.names)]
    people = people or byline_names(page.byline)
    if people and can_compare(missing[0], people):
        return _wrong(inquiry, account, "author", ", ".join(people), "written")
    publisher = next(iter(account.publisher.names), account.publisher.domain)
    try:
        hits = await inquiry.toolkit.web.search(f'"{missing[0]}" {publisher}')
    except SearchUnavailable as error:
        return Unchecked(what="author", reason=f"the page does not name this author, and {error}")
    known = any(is_named_in(missing[0], f"{hit.title} {hit.snippet}") for hit in hits)
    outcome = "though a search finds the name" if known else "nor does a search find the name"
    return Unchecked(what="author", reason=f"the page does not name this author, {outcome}")


def _wrong(inquiry: Inquiry, account: Account, field: str, right: str, verb: str) -> Note:
    message = f"The cited page is {verb} by {right}, not by {getattr(inquiry.signal, field)}."
    return Note(message, field_span(inquiry.signal, field), right, right, (account.quote(right),))
