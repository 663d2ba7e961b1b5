"""When an article was published, and when changed."""

import re
from collections.abc import Iterable
from datetime import date

from lxml.html import HtmlElement

from factsieve.text.dates import find_dates, parse_date
from factsieve.text.fold import fold
from factsieve.web.reading.words import phrases

_PUBLISHED, _MODIFIED = phrases("published"), phrases("modified")
_SENTENCE_END = re.compile(r"(?:다|[a-z]{3})[.!?][\"”’]?$")
_LABEL_REACH = 24
_LONGEST_DATELINE = 140
# Publishing systems fill an empty date with the start of their epoch.
_EARLIEST = date(1971, 1, 1)


def first_date(values: Iterable[str]) -> date | None:
    days = (found.date for value in values if (found := parse_date(value[:100])))
    return next((day for day in days if day and day > _EARLIEST), None)


def is_dateline(line: str) -> bool:
    """Whether a line only dates the article, perhaps with its author, and tells none of it."""
    if len(line) > _LONGEST_DATELINE:
        return False
    text = fold(line).text
    dates = [found for found in find_dates(text) if found.date]
    if not dates:
        return False
    before = text[max(dates[0].start - 12, 0) : dates[0].start]
    if _PUBLISHED.search(before) or _MODIFIED.search(before):
        return len(text) - dates[-1].end < 40
    rest = len(text) - sum(found.end - found.start for found in dates)
    return rest < 50 and not _SENTENCE_END.search(text)


def dates_in_byline(lines: Iterable[str]) -> tuple[date | None, date | None]:
    """The published and the modified date. A date without a label is the published one."""
    labelled: list[date] = []
    bare: list[date] = []
    modified: list[date] = []
    for line in lines:
        text, done = fold(line).text, 0
        for found in find_dates(text):
            label = text[max(done, found.start - _LABEL_REACH) : found.start]
            done = found.end
            if found.date and _MODIFIED.search(label):
                modified.append(found.date)
            elif found.date:
                (labelled if _PUBLISHED.search(label) else bare).append(found.date)
    return next(iter(labelled + bare), None), next(iter(modified), None)


def guessed_date(url: str, root: HtmlElement) -> date | None:
    """The last resort. The footer must be gone, or its date of registration is taken."""
    from htmldate import find_date

    return first_date([find_date(root, extensive_search=False, original_date=True, url=url) or ""])
