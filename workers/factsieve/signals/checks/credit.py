"""Is the page by the publisher and the author that the signal names?"""

from urllib.parse import urlsplit

from factsieve.signals.deciding.rulings import Note, field_span
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.credits import (
    byline_names,
    can_compare,
    is_among,
    is_named_in,
    names_in,
)
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.web import Page, SearchUnavailable
from factsieve_schemas import Unchecked


def check_publisher(inquiry: Inquiry, account: Account) -> Note | Unchecked | None:
    """A page may carry an agency's story, and its metadata may give a section for its site's name.

    So a publisher is wrong only if the page names it nowhere.
    """
    claimed, page = names_in(inquiry.signal.source), account.page
    if not claimed:
        return Unchecked(what="publisher", reason="the signal names none")
    stated = account.publisher.names
    host = (urlsplit(page.url).hostname or "").split(".")
    credited = [*stated, *page.authors, *host[:-1], ".".join(host), account.article.wire or ""]
    if any(is_among(name, credited) or is_named_in(name, _credits(page)) for name in claimed):
        return None
    if any(is_named_in(name, page.text) for name in claimed):
        return Unchecked(what="publisher", reason="the page names it only in its text")
    if not stated:
        return Unchecked(what="publisher", reason="the page names none")
    both_listed = all(map(inquiry.publishers.is_listed, (claimed[0], stated[0])))
    if not both_listed and not all(can_compare(name, stated) for name in claimed):
        return Unchecked(what="publisher", reason="the page names it in another script")
    # Metadata that neither the address nor the list bears out may name no publisher at all.
    sure = (name for name in stated if is_among(name, host) or inquiry.publishers.is_listed(name))
    right = next(sure, None) or next((n for n in stated if is_named_in(n, page.imprint)), None)
    if right is None:
        return Unchecked(what="publisher", reason="only the page's metadata names another")
    return _wrong(inquiry, account, "source", right, "published")


async def check_author(inquiry: Inquiry, account: Account) -> Note | Unchecked | None:
    claimed, page = names_in(inquiry.signal.author), account.page
    named = [*page.authors, *account.publisher.names]
    near = f"{_credits(page)} {page.text[:300]} {page.text[-300:]}"
    missing = [
        name for name in claimed if not is_among(name, named) and not is_named_in(name, near)
    ]
    if not missing:
        return None
    people = [name for author in page.authors for name in names_in(author)]
    people = [name for name in people if not is_among(name, account.publisher.names)]
    people = people or byline_names(page.byline)
    # Metadata often names the first author alone, or whoever put the page up.
    people = [name for name in people if is_named_in(name, near)] if missing == claimed else []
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


def _credits(page: Page) -> str:
    return f"{page.byline} {page.imprint}"


def _wrong(inquiry: Inquiry, account: Account, field: str, right: str, verb: str) -> Note:
    message = f"The cited page is {verb} by {right}, not by {getattr(inquiry.signal, field)}."
    return Note(message, field_span(inquiry.signal, field), right, right, (account.quote(right),))
