"""Safe fixes, in the values and words of the page."""

import re
import unicodedata
from contextlib import suppress

from factsieve.grounding import Reason, overlap
from factsieve.signals.account import Account, Standing
from factsieve.signals.claims import Statement
from factsieve.signals.rulings import Note
from factsieve.text.figures import format_like
from factsieve.text.language import language_of
from factsieve.text.quantities import parse_quantity
from factsieve_schemas import Span

Fix = tuple[Span, str]

_SOFTER = (
    (
        re.compile(r"\b(?:will(?: definitely| certainly)?|(?:is|are) (?:certain|sure|going) to)\b"),
        "may",
    ),
    (re.compile(r"\b(?:Will)\b"), "May"),
    (re.compile(r"것이(?=다|라)"), "수 있"),
)
_PLAIN_PRESENT = re.compile(r"([가-힣])다(?=\.?$|[고며])")


def right_figure(statement: Statement, reason: Reason) -> tuple[Fix, str] | None:
    """The page's figure in the signal's style, and its plain value."""
    claimed, found = parse_quantity(reason.claimed), parse_quantity(reason.found)
    places = list(re.finditer(rf"(?<![0-9.,]){re.escape(reason.claimed)}", statement.text))
    if not claimed or not found or len(places) != 1 or (value := found.value_in(claimed)) is None:
        return None
    with suppress(ValueError):
        shown = format_like(value, reason.claimed, step=min(claimed.step, found.step))
        return (statement.part(*places[0].span()), shown), f"{value.normalize():f}"
    return None


def page_sentence(standing: Standing, account: Account) -> Fix | None:
    """The page's own sentence in place of the statement, if it is in the same language."""
    usable = standing.passage and language_of(standing.passage) == standing.statement.language
    related = account.same_matter or standing.excesses
    return (standing.statement.span, standing.passage) if usable and related else None


def page_headline(account: Account, message: str) -> list[Note]:
    """A headline must not outlive the lead that it sums up."""
    headline, title = account.headline, account.page.title
    if headline is None or headline.statement.text == title:
        return []
    lead = account.lead.passage
    # A page's title may be no more than the name of its site or its section.
    title = title if overlap(title, account.page.text[:1000]) else lead
    usable = title and language_of(title) == headline.statement.language
    span = headline.statement.span
    return [Note(message, span, title if usable else None, evidence=(account.quote(title),))]


def softened(statement: Statement) -> Fix | None:
    """ "Will" as "may", and 할 것이다 or 한다 as 할 수 있다."""
    for pattern, softer in _SOFTER:
        if match := pattern.search(statement.text):
            # Before 라고, the copula's 이 is all that tells 것이라 from 수 있다.
            tail = "다" if statement.text[match.end() :].startswith("라") else ""
            return statement.part(match.start(), match.end() + len(tail)), softer + tail
    if match := _PLAIN_PRESENT.search(statement.text):
        jamo = unicodedata.normalize("NFD", match[1])
        if jamo.endswith("ᆫ"):
            able = "을" if match[1] == "는" else unicodedata.normalize("NFC", jamo[:-1] + "ᆯ")
            return statement.part(*match.span()), f"{able} 수 있다"
    return None


def with_ceiling(statement: Statement, figure: str) -> Fix:
    at = statement.text.index(figure)
    limit = "최대" if statement.language == "ko" else "up to"
    return statement.part(at, at + len(figure)), f"{limit} {figure}"


def note(message: str, standing: Standing, account: Account, fix: Fix | None) -> Note:
    span, replacement = fix or (standing.statement.span, None)
    return Note(message, span, replacement, evidence=(account.evidence(standing),))
