"""Tells an article from what a site shows in its place."""

from dataclasses import replace

from factsieve.web.page import Page, State
from factsieve.web.reading.words import phrases

_PAYWALL, _NO_PAYWALL = phrases("paywall"), phrases("no_paywall")
_ABOUT_ITSELF = phrases("this_page")
_NOTICES: tuple[tuple[State, str, str], ...] = (
    ("unavailable", "bot_wall", "it shows a bot check"),
    ("unavailable", "outage", "it shows an outage notice"),
    ("dead", "not_found", "it says that there is no such page"),
)
_NOTICE_PHRASES = {name: phrases(name) for _, name, _ in _NOTICES}

_LONGEST_NOTICE = 600
_LONGEST_DATED_NOTICE = 160
_LONGEST_TEASER = 1500
_SHORTEST_TEXT = 15


def is_paywall_notice(line: str) -> bool:
    """A call to subscribe or log in: not a report of one, nor an offer of a newsletter."""
    return len(line) < 300 and bool(_PAYWALL.search(line)) and not _NO_PAYWALL.search(line)


def classified(page: Page, locked: bool) -> Page:
    """The page in its true state. An article may well be about dead links or bot checks."""
    length = _weight(page.text)
    if locked and length < _LONGEST_TEASER:
        return replace(page, state="paywalled", reason="it is behind a paywall or login")
    for state, name, reason in _NOTICES:
        if _is_notice(page, length, name):
            return Page(page.url, state, reason, title=page.title)
    if length < _SHORTEST_TEXT and _weight(page.description) < 60:
        return replace(page, state="unreadable", reason="it has no text without its scripts")
    cut_off = length < _LONGEST_NOTICE and page.text.endswith(("…", "..."))
    return replace(page, partial=page.partial or locked or cut_off or length < _SHORTEST_TEXT)


def _is_notice(page: Page, length: int, name: str) -> bool:
    says = _NOTICE_PHRASES[name].search
    if page.published:
        alone = "\n" not in page.text and length < _LONGEST_DATED_NOTICE
        return alone and bool(says(page.text)) and bool(_ABOUT_ITSELF.search(page.text))
    if length < _LONGEST_NOTICE:
        return bool(says(f"{page.title[:300]}\n{page.text}"))
    return len(page.title) < 40 and bool(says(page.title)) and length < 4 * _LONGEST_NOTICE


def _weight(text: str) -> int:
    """Length, in English characters: a Hangul syllable says about twice as much."""
    return (len(text) + len(text.encode(errors="replace"))) // 2
