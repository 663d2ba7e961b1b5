"""When an article was published. htmldate leads, but it does not know Korean bylines."""

import re
from collections.abc import Iterable
from datetime import date

from htmldate import find_date
from lxml.html import HtmlElement

from factsieve.text.dates import find_dates, parse_date
from factsieve.text.fold import fold
from factsieve.text.wordlists import word_list

_PUBLISHED = word_list("web/pages.yaml", "published")
_MODIFIED = word_list("web/pages.yaml", "modified")
_SENTENCE = re.compile(
    r"다[.!?][\"”’]?$|^(?!By |Posted |Published ).* [a-z]+ [a-z]+ .*[.!?][\"”’]?$"
)
_LABEL_REACH, _LONGEST_DATELINE, _LONGEST_BYLINE = 24, 70, 140
# Publishing systems fill an empty date with the start of their epoch.
_EARLIEST = date(1971, 1, 1)


def first_date(values: Iterable[str]) -> date | None:
    days = (found.date for value in values if (found := parse_date(value[:100])))
    return next((day for day in days if day and day > _EARLIEST), None)


def may_be_byline(line: str) -> bool:
    """Whether a line is short, and no sentence."""
    return len(line) <= _LONGEST_BYLINE and not _SENTENCE.search(line)


def is_dateline(line: str) -> bool:
    """Whether a line gives a day and little else."""
    return len(line) <= _LONGEST_DATELINE and any(each.date for each in find_dates(fold(line).text))


def dates_in_byline(lines: Iterable[str]) -> tuple[date | None, date | None, date | None]:
    """The first date that is labelled as published, that has no label, and that is a change's."""
    found: dict[str, date] = {}
    text, done = fold(" ".join(lines)).text, 0
    for each in find_dates(text):
        label, done = text[max(done, each.start - _LABEL_REACH) : each.start], each.end
        if each.date:
            kind = "published" if _PUBLISHED.search(label) else "bare"
            found.setdefault("changed" if _MODIFIED.search(label) else kind, each.date)
    return found.get("published"), found.get("bare"), found.get("changed")


def searched_date(url: str, root: HtmlElement) -> date | None:
    """What htmldate finds in the metadata, the address or the markup."""
    found = find_date(
        root, extensive_search=False, original_date=True, url=url, deferred_url_extractor=True
    )
    return date.fromisoformat(found) if found else None
