"""Finds dates, whole or partial, in the usual Korean and English spellings."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.fold import fold
from factsieve.text.patterns import WORD_END, WORD_START, any_of
from factsieve.text.times import Time, find_times, time_at
from factsieve.text.units import unit_at

__all__ = ["Date", "Time", "find_dates", "find_times", "parse_date"]

_LEAP_YEAR = 2000
_YEAR = r"(?P<year>(?:1[6-9]|2[01])[0-9]{2})(?![0-9])"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_DAY = r"(?P<day>3[01]|[12][0-9]|0?[1-9])(?![0-9])"
_END = r"(?![0-9%]|[.,][0-9])"
_THROUGH = r"[-–~][0-9]{1,2}(?![0-9])"
_ORDINALS = ("first", "second", "third", "fourth", "1st", "2nd", "3rd", "4th")
_NAMED_QUARTER = re.compile(
    rf"\b(?P<nth>{'|'.join(_ORDINALS)})[- ]quarter\b(?: (?:of )?{_YEAR})?", re.IGNORECASE
)
_BEFORE_TIME = re.compile(r"T|\.? ?(?:\(\w{1,3}\))?,? ?(?:at |[-|·] )?")


@dataclass(frozen=True, slots=True)
class Date:
    """The parts that the text gives. The others are None."""

    start: int
    end: int
    year: int | None = None
    month: int | None = None
    day: int | None = None
    quarter: int | None = None
    time: dt.time | None = None
    ambiguous: bool = False
    """Day and month may be the other way round, as in 01/02/2024, which is stored month first."""

    @property
    def date(self) -> dt.date | None:
        """The calendar day, if the text settles it."""
        return None if self.ambiguous else next(iter(self.readings), None)

    @property
    def readings(self) -> list[dt.date]:
        """Each day that may be meant: none for a partial date, two for an ambiguous one."""
        if not (self.year and self.month and self.day):
            return []
        first = dt.date(self.year, self.month, self.day)
        return [first, first.replace(month=self.day, day=self.month)] if self.ambiguous else [first]

    def agrees_with(self, other: Date) -> bool:
        """Whether both can name the same day: no part that both give differs."""
        return (
            _same(self.year, other.year)
            and _same(self._quarter(), other._quarter())
            and any(
                _same(month, other_month) and _same(day, other_day)
                for month, day in self._orders()
                for other_month, other_day in other._orders()
            )
        )

    def _orders(self) -> list[tuple[int | None, int | None]]:
        return [(self.month, self.day), (self.day, self.month)][: 1 + self.ambiguous]

    def _quarter(self) -> int | None:
        return (self.month + 2) // 3 if self.month and not self.ambiguous else self.quarter


def _same(one: int | None, other: int | None) -> bool:
    return one is None or other is None or one == other


@cache
def _months() -> dict[str, int]:
    months = packaged("text/dates.yaml")["months"]
    return {name.lower(): number for number, names in enumerate(months, 1) for name in names}


@cache
def _month_name() -> str:
    names = [form for name in _months() for form in (name.title(), name.upper())]
    return any_of(names + [name for name in _months() if name not in ("may", "march", "mar")])


@cache
def _candidates() -> re.Pattern[str]:
    """Where a date may begin. It opens with a plain class, which `re` scans for quickly."""
    initials = "".join(sorted({name[0].upper() for name in _months()}))
    name = any_of(name[1:] for name in _months())
    return re.compile(
        rf"[0-9Q{initials}](?<![A-Za-z0-9].)(?:(?<=[0-9])(?<![0-9][.,].)"
        r"(?=[0-9]{3}|Q|(?:/4)?분기|[0-9]?(?:[년월일]|[-./][0-9]{1,2}[-./]"
        rf"|(?:{_THROUGH})?(?:st|nd|rd|th)?[- ](?:of )?(?ai:{any_of(_months())})))"
        rf"|(?<=Q)[1-4]|(?<![0-9])(?ai:{name}){WORD_END})"
    )


@cache
def _spellings() -> list[re.Pattern[str]]:
    """Each spelling of a date, the fullest first. `lone` marks those that need a word before."""
    name = rf"(?P<name>{_month_name()}){WORD_END}"
    day = rf"{_DAY}(?:{_THROUGH}(?![-:]))?(?:st|nd|rd|th)?"
    quarter = r" ?(?P<quarter>[1-4])(?:/4)?분기"
    spellings = [
        rf"{_YEAR}(?P<mark>[-./]) ?{_MONTH}(?P=mark) ?{_DAY}(?!%|\.[0-9])",
        rf"{_YEAR} ?년도?(?: ?{_MONTH} ?월(?: ?{_DAY} ?일)?|{quarter})?(?!간| 동안)",
        rf"(?P<short_year>[0-9]{{2}})년 ?{_MONTH}월(?: ?{_DAY}일)?",
        rf"{_MONTH}월(?: ?{_DAY} ?일)?",
        rf"(?P<first>[0-9]{{1,2}})(?P<mark>[-./])(?P<second>[0-9]{{1,2}})(?P=mark){_YEAR}",
        r"(?P<first>[0-9]{1,2})/(?P<second>[0-9]{1,2})/(?P<short_year>[0-9]{2})(?![0-9/])",
        rf"(?P<short_year>[12][0-9])\.(?=[0-9]{{2}}\.[0-9]{{2}}){_MONTH}\.{_DAY}{_END}",
        rf"{day}[- ](?:of )?{name}(?:\.?,?[-\s]{_YEAR})?",
        rf"{name}\.?\s{day}(?:,?\s{_YEAR}|{_END}{WORD_END}(?P<bare>))",
        rf"{name}\.?,?[-\s](?:of )?{_YEAR}",
        rf"{_YEAR}[- ]{name}[- ]{_DAY}",
        rf"{_YEAR}[-./](?P<month>1[0-2]|0[1-9]){_END}(?![-/][0-9])(?P<bare>)",
        rf"(?:Q(?=[1-4] )|(?=[1-4]Q ))(?P<quarter>[1-4])Q? (?:of )?{_YEAR}",
        rf"{_YEAR}[- ]?Q(?P<quarter>[1-4])(?![0-9])",
        r"(?:Q|(?=[1-4]Q))(?P<quarter>[1-4])Q?(?![A-Za-z0-9:)]|[.,][0-9])",
        rf"{quarter}(?! ?(?:연속|동안|간|째|만에))",
        rf"{_YEAR}(?:[-~–/](?:19|20)[0-9]{{2}}{_END}년?(?P<bare>)|(?<=0)s{WORD_END})",
        rf"(?P<lone>)(?:{_YEAR}{_END}{WORD_END}(?P<bare>)|{name})",
        rf"(?P<lone>){_DAY}일(?!간| 동안)",
    ]
    return [re.compile(spelling) for spelling in spellings]


@cache
def _opener(kind: str) -> re.Pattern[str]:
    words = any_of(packaged("text/dates.yaml")[kind])
    return re.compile(rf"{WORD_START}{words}[-\s]$", re.IGNORECASE | re.ASCII)


def find_dates(text: str) -> list[Date]:
    """The dates of a folded text, each with the clock time that follows it.

    A lone year or month counts after a word such as "in" or "since"; "2026년" and "3월" always do.
    A period such as "2028-2030" or "Jan 6-9" gives its beginning.
    """
    found: list[Date] = []
    at = 0
    while candidate := _candidates().search(text, at):
        date = _date_at(text, candidate.start())
        if date:
            found.append(date)
        at = date.end if date else candidate.end()
    if "uarter" in text:
        named = list(map(_named_quarter, _NAMED_QUARTER.finditer(text)))
        ends = {date.end for date in named}
        found = [*named, *(date for date in found if date.end not in ends)]
        found.sort(key=lambda date: date.start)
    return found


def _named_quarter(match: re.Match[str]) -> Date:
    quarter = _ORDINALS.index(match["nth"].lower()) % 4 + 1
    return Date(*match.span(), int(match["year"]) if match["year"] else None, quarter=quarter)


def _date_at(text: str, at: int) -> Date | None:
    for spelling in _spellings():
        if (match := spelling.match(text, at)) and _fits_context(text, match):
            date = _from_parts(match)
            return _with_time(text, date) if date and date.day else date
    return None


def _fits_context(text: str, match: re.Match[str]) -> bool:
    parts = match.groupdict()
    if parts.get("bare") is not None and unit_at(text, match.end()):
        return False
    if "lone" not in parts:
        return True
    opener = _opener("before_days" if "day" in parts else "before_dates")
    return opener.search(text, max(match.start() - 10, 0), match.start()) is not None


def _from_parts(match: re.Match[str]) -> Date | None:
    parts = match.groupdict()
    numbers = {key: int(value) for key, value in parts.items() if value and value.isdigit()}
    year, month, day = numbers.get("year"), numbers.get("month"), numbers.get("day")
    if (short := numbers.get("short_year")) is not None:
        year = short + (2000 if short < 70 else 1900)
    if parts.get("name"):
        month = _months()[parts["name"].lower()]
    ambiguous = False
    if "first" in numbers:
        month, day = numbers["first"], numbers["second"]
        ambiguous = month != day and max(month, day) <= 12
        month, day = (day, month) if month > 12 else (month, day)
    if month is not None and day is not None:
        try:
            dt.date(year or _LEAP_YEAR, month, day)
        except ValueError:
            return None
    return Date(*match.span(), year, month, day, numbers.get("quarter"), ambiguous=ambiguous)


def _with_time(text: str, date: Date) -> Date:
    gap = _BEFORE_TIME.match(text, date.end)
    clock = time_at(text, gap.end(), in_timestamp=True) if gap else None
    return replace(date, end=clock.end, time=clock.time) if clock else date


_COMPACT = re.compile(
    rf"{_YEAR.removesuffix('(?![0-9])')}(?P<month>[01][0-9])(?P<day>[0-3][0-9])(?:T?[0-9]{{4,6}}Z?)?"
)
_LONE_YEAR = re.compile(rf"{_YEAR}(?![-./ ]*[0-9])")


def parse_date(value: str) -> Date | None:
    """The date of a field that should hold one, such as "20260310", "2026-early" or a timestamp.

    Of several dates it is the first. The span is in the value as given.
    """
    folded = fold(value)
    text = folded.text
    start = len(text) - len(text.lstrip())
    found = find_dates(text.title() if text.islower() else text)
    match = _COMPACT.fullmatch(text, start, len(text.rstrip())) or _LONE_YEAR.match(text, start)
    date = found[0] if found else _from_parts(match) if match else None
    if date is None:
        return None
    start, end = folded.span(date.start, date.end)
    return replace(date, start=start, end=end)
