"""Tells an article from what a site shows in its place."""

from dataclasses import replace
from functools import partial

from factsieve.text.wordlists import word_list
from factsieve.web.page import Page, State

_phrases = partial(word_list, "web/pages.yaml")
_PAYWALL, _OTHER_OFFER = _phrases("paywall"), _phrases("other_offer")
_ADDRESSES_THE_READER, _REPORTS = _phrases("addresses_the_reader"), _phrases("reports")
_NOTICES: tuple[tuple[State, str, str], ...] = (
    ("unavailable", "bot_wall", "it shows a bot check or a consent form"),
    ("unavailable", "outage", "it shows an outage notice"),
    ("dead", "not_found", "it says that there is no such page"),
)
_NOTICE_PHRASES = {name: _phrases(name) for _, name, _ in _NOTICES}

# In English characters.
_SHORTEST_TEXT, _LONGEST_LABEL, _LONGEST_LINE = 15, 40, 300
_LONGEST_NOTICE, _LONGEST_TEASER, _LONGEST_ERROR_PAGE = 600, 1500, 2400


def is_paywall_notice(line: str) -> bool:
    """A call to subscribe or log in: not a report of one, nor an offer of a newsletter."""
    if len(line) > _LONGEST_LINE or not _PAYWALL.search(line):
        return False
    return not (_OTHER_OFFER.search(line) or _REPORTS.search(line))


def classified(
    page: Page, has_wall: bool = False, locked: bool = False, notices: tuple[str, ...] = ()
) -> Page:
    """The page in its true state. An article may well be about dead links or bot checks.

    A wall is a call to subscribe where the text ends. Metadata calls a page `locked` even if it is
    served whole, and most sites end an article with an offer, so neither counts after a long text.
    `notices` are what the page says outside its text, in its window's title or in an alert.
    """
    length = _weight(page.text)
    if (has_wall or locked) and length < _LONGEST_LINE:
        return replace(page, state="paywalled", reason="it is behind a paywall or login")
    lines = _may_be_notices(page, length, (page.title, *notices))
    for state, name, reason in _NOTICES:
        if any(map(_NOTICE_PHRASES[name].search, lines)):
            return Page(page.url, state, reason, title=page.title)
    if length < _SHORTEST_TEXT and _weight(page.description) < 4 * _SHORTEST_TEXT:
        return replace(page, state="unreadable", reason="it has no text without its scripts")
    cut_off = length < _LONGEST_NOTICE and page.text.endswith(("…", "..."))
    walled = (has_wall or locked) and length < _LONGEST_TEASER
    return replace(page, partial=page.partial or walled or cut_off or length < _SHORTEST_TEXT)


def _may_be_notices(page: Page, length: int, headings: tuple[str, ...]) -> list[str]:
    """The lines in which the site speaks of the page itself, if there is little else."""
    if length > _LONGEST_ERROR_PAGE:
        return []
    text = page.text.splitlines()
    if any(map(_REPORTS.search, text if page.published else text[:1])):
        return []
    if length <= _LONGEST_NOTICE:
        lines = [line[:_LONGEST_NOTICE] for line in (*headings, *text)]
    else:
        lines = [line for line in headings if _weight(line) < _LONGEST_LABEL and not page.published]
    return [line for line in lines if _ADDRESSES_THE_READER.search(line)]


def _weight(text: str) -> int:
    """Length, in English characters: a Hangul syllable says about twice as much."""
    return (len(text) + len(text.encode(errors="replace"))) // 2
