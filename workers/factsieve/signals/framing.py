"""What a signal says around its claim, which the page cannot be expected to repeat."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from factsieve.signals.article import Article
from factsieve.signals.wording import phrases, says
from factsieve.text.dates import Date, find_dates
from factsieve.text.patterns import any_of

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_BEFORE_DATE = re.compile(r"(?:\b(?:on|in|during) |지난 ?)$", re.I)
_AFTER_DATE = re.compile(r"(?:에는?|부터)?")
_FILLER = re.compile(r"[A-Z]?[^A-Z0-9.!?]*")
_FILLER_WORDS = 3
_YEARS = {-1: "last_year", 0: "this_year", 1: "next_year"}


def is_filler(line: str) -> bool:
    """A scrap of page furniture that a crawler left in a summary, such as "Share" or 사진 제공."""
    short = len(line.split()) <= (_FILLER_WORDS if line.isascii() else _FILLER_WORDS - 1)
    return short and bool(_FILLER.fullmatch(line))


def without_frame(statement: str, publishers: Iterable[str]) -> str:
    """Without "this week", which is checked as a date, and "according to" the publisher."""
    name = rf"(?:the )?{any_of(name for name in publishers if len(name) < 60)}"
    credit = (
        rf",? ?according to (?:a report (?:by|in) )?{name},?|^{name} report(?:s|ed)(?: that)?"
        rf"|, {name} report(?:s|ed)(?=\.?$)|^{name}(?: 보도)?에 따르면,?"
    )
    text = phrases("recent").sub("", re.sub(credit, "", statement, flags=re.I))
    return _tidy(text) or statement


def with_years_spelt(statement: str, article: Article) -> str:
    """With "in 2025" for "last year", if that is how the page puts it."""
    published = article.page.published
    for step in (-1, 1):
        word = phrases(_YEARS[step]).search(statement)
        if not (word and published) or word[0] in article.text:
            continue
        year = published.year + step
        is_base = phrases("bases", "compared_with", "year").search(statement)
        if str(year) in article.text and not is_base:
            spelt = f"in {year}" if word[0].isascii() else f"{year}년"
            statement = statement[: word.start()] + spelt + statement[word.end() :]
    return statement


def without_implied_dates(statement: str, article: Article) -> str:
    """Without the dates that follow from the page's own: its "Tuesday", or its "last year"."""
    published = article.page.published
    if published is None:
        return statement
    for found in reversed(find_dates(statement)):
        if _is_implied(found, published, article):
            before = _BEFORE_DATE.sub("", statement[: found.start])
            statement = before + _AFTER_DATE.sub("", statement[found.end :], count=1)
    return _tidy(statement)


def _is_implied(claimed: Date, published: date, article: Article) -> bool:
    stated = find_dates(article.text)
    if claimed.month is None and claimed.year and claimed.quarter is None:
        relative = _YEARS.get(claimed.year - published.year)
        undated = claimed.year == published.year and not any(found.year for found in stated)
        return undated or (relative is not None and says(article.text, relative))
    week = [published - timedelta(back) for back in range(7)]
    days = [day for day in week if _names_day(article.text, day)]
    if not days and not any(found.month for found in stated):
        days = week[:2]
    return any(claimed.agrees_with(Date(0, 0, day.year, day.month, day.day)) for day in days)


def _names_day(text: str, day: date) -> bool:
    return bool(re.search(rf"{_WEEKDAYS[day.weekday()]}|(?<![0-9])(?<!월 ){day.day}일", text))


def _tidy(text: str) -> str:
    return " ".join(text.split()).replace(" .", ".").replace(" ,", ",").lstrip(", ")
