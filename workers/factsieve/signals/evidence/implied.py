"""What a page says by being what it is: who published it, and what day its "Tuesday" was."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta

from factsieve.grounding import Judgement
from factsieve.signals.reading.article import Article
from factsieve.signals.reading.wording import phrases, said
from factsieve.text.dates import Date, find_dates
from factsieve.text.patterns import any_of
from factsieve.text.traced import Range
from factsieve.text.words import find_words

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Function words that a date or a credit cannot excuse, since they say how sure a thing is.
_MODALS = frozenset(("will", "would", "shall", "should", "can", "could", "may", "might", "must"))
_YEARS = {-1: "last_year", 0: "this_year", 1: "next_year"}


def with_implied(
    text: str, judgement: Judgement, article: Article, publishers: Iterable[str]
) -> Judgement:
    """The judgement of a statement, or support if all that the judge misses is implied."""
    if judgement.stage != "model" or not judgement.unbacked:
        return judgement
    passages = " ".join(quote.text for quote in judgement.quotes)
    implied = _credits(text, publishers)
    if published := article.page.published:
        implied += _dates(text, passages, published)
    missed = [
        word
        for word in find_words(text)
        if any(start < word.end and word.start < end for start, end in judgement.unbacked)
    ]
    rest = [w for w in missed if not any(start < w.end and w.start < end for start, end in implied)]
    if len(rest) < len(missed) and all(w.stop and w.text.lower() not in _MODALS for w in rest):
        return replace(judgement, label="supported", reasons=(), unbacked=(), sure=True)
    return judgement


def _credits(text: str, publishers: Iterable[str]) -> list[Range]:
    name = rf"(?:the )?{any_of(name for name in publishers if len(name) < 60)}"
    credit = (
        rf"according to (?:a report (?:by|in) )?{name}|{name} report(?:s|ed)"
        rf"|{name}(?: 보도)?에 따르면|{name}[은는이가] 보도했다"
    )
    return [found.span() for found in re.finditer(credit, text, re.I)]


def _dates(text: str, passages: str, published: date) -> list[Range]:
    """The dates that follow from the day of the page. The check of dates looks at "this week"."""
    stated = find_dates(passages)
    found = [(d.start, d.end) for d in find_dates(text) if _follows(d, passages, stated, published)]
    for step, name in _YEARS.items():
        if any(each.year == published.year + step for each in stated):
            found += [word.span() for word in phrases(name).finditer(text)]
    if not any(each.year and each.year != published.year for each in stated):
        for name in ("just_now", "lately"):
            found += [word.span() for word in phrases(name).finditer(text)]
    return found


def _follows(claimed: Date, passages: str, stated: list[Date], published: date) -> bool:
    if claimed.year and not (claimed.month or claimed.quarter):
        step = claimed.year - published.year
        named = [each for each, name in _YEARS.items() if said(passages, name)]
        return step in named or not (step or named or any(each.year for each in stated))
    near = [published + timedelta(step) for step in range(-6, 2)]
    days = [day for day in near if _is_named(day, passages)]
    for each in stated:
        if each.month and not each.year and each.agrees_with(claimed):
            return claimed.year == published.year and claimed.day in (None, each.day)
    if not days and not stated:
        days = near[-3:-1]
    return any(claimed.agrees_with(Date(0, 0, day.year, day.month, day.day)) for day in days)


def _is_named(day: date, text: str) -> bool:
    return bool(re.search(rf"{_WEEKDAYS[day.weekday()]}|(?<![0-9])(?<!월 ){day.day}일", text))
