"""When an article was published, and when changed."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache

from lxml import etree
from lxml.html import HtmlElement

from factsieve.text.dates import find_dates, parse_date
from factsieve.text.fold import fold
from factsieve.web.reading.words import phrases

_PUBLISHED, _MODIFIED = phrases("published"), phrases("modified")
_SENTENCE = re.compile(
    r"다[.!?][\"”’]?$|^(?!By |Posted |Published ).* [a-z]+ [a-z]+ .*[.!?][\"”’]?$"
)
_BARE_WITHIN, _LABELLED_WITHIN = 6, 12  # in lines
_LONGEST_REST = 50
_LABEL_REACH = 24
_LONGEST_DATELINE = 140
# Publishing systems fill an empty date with the start of their epoch.
_EARLIEST = date(1971, 1, 1)

_times = etree.XPath(".//time[@datetime] | .//*[@data-date-time]")


def first_date(values: Iterable[str]) -> date | None:
    days = (found.date for value in values if (found := parse_date(value[:100])))
    return next((day for day in days if day and day > _EARLIEST), None)


def datelines(lines: list[str]) -> list[str]:
    """The lines that only date an article. Far from its start, a date needs a label."""
    near = [line for line in lines[:_BARE_WITHIN] if _is_dateline(line, labelled=False)]
    rest = lines[_BARE_WITHIN:]
    far = dict.fromkeys(rest[:_LABELLED_WITHIN] + rest[-2:])
    return near + [line for line in far if _is_dateline(line, labelled=True)]


def _is_dateline(line: str, labelled: bool) -> bool:
    """Whether a line gives a date, perhaps with an author, and tells none of the article."""
    text = fold(line).text if len(line) <= _LONGEST_DATELINE else ""
    dates = [found for found in find_dates(text) if found.date]
    if not dates or _SENTENCE.search(text):
        return False
    before = text[max(dates[0].start - _LABEL_REACH, 0) : dates[0].start]
    if _PUBLISHED.search(before) or _MODIFIED.search(before):
        return len(text) - dates[-1].end < _LONGEST_REST
    rest = len(text) - sum(found.end - found.start for found in dates)
    return not labelled and rest < _LONGEST_REST and not before.rstrip().endswith(":")


def spell_out_times(body: HtmlElement) -> None:
    """Adds the machine-readable date to one like "2 hours ago", outside running text."""
    in_short_line = cache(lambda parent: len(parent.text_content()) < _LONGEST_DATELINE)
    for time in _times(body):
        if in_short_line(time.getparent()) and not first_date([time.text_content()]):
            label = "updated " if "modif" in time.get("itemprop", "").lower() else ""
            stamp = time.get("datetime") or time.get("data-date-time")
            time.text = f"{time.text or ''} {label}{stamp} "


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
