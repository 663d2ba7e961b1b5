"""Takes a header apart: "2025년 매출(억원)" is the title 매출, the year 2025 and a unit."""

import re
from decimal import Decimal
from typing import NamedTuple

from factsieve.reports.moments import find_moments
from factsieve.reports.periods import find_periods
from factsieve.text.fold import fold
from factsieve.text.implied import Measure, stated_measure
from factsieve.text.units import unit_named

_NOTE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|[0-9]{4})|(?<=[a-z]{3})(?=[A-Z]{3}$)|_")
_CURRENCY = re.compile(r"\b[a-z]{3}\b")
_LAST_WORDS = re.compile(r"(?:,| in)? (?=\S+(?: \S+)?$)|(?=%$)")
_NOUNS = ("count", "rank", "points", "times", "turns")
_SCALES = {"k": 3, "K": 3, "M": 6, "000s": 3, "'000s": 3}


class Header(NamedTuple):
    title: str
    period: str
    unit: str
    """A symbol, or "" if it names none."""
    scale: Decimal


def read_header(header: str) -> Header:
    text = " ".join(_CAMEL.sub(" ", fold(header).text).split())
    text, period = _without_period(text)
    stated = None
    for note in [*_NOTE.finditer(text)][::-1]:
        measure = unit_in(note[1])
        stated = stated or measure
        if measure or not note[1].strip() or re.search("[0-9/]", note[1]):
            text = text[: note.start()] + text[note.end() :]
    for gap in () if stated else _LAST_WORDS.finditer(text):
        measure = unit_in(text[gap.end() :])
        if measure and (measure.unit is None or measure.unit.dimension not in _NOUNS):
            stated, text = measure, text[: gap.start()]
            break
    title = " ".join(re.sub(r"[()\[\]]", " ", text).split()).strip(" -,:/")
    if stated is None:
        return Header(title, period, "", Decimal(1))
    return Header(title, period, stated.unit.symbol if stated.unit else "", stated.scale)


def unit_in(note: str) -> Measure | None:
    """What a note such as "억원", "usd m" or "%" says of the numbers beneath it."""
    note = _CURRENCY.sub(_as_code, note.strip().partition("/")[0])
    if power := _SCALES.get(note):
        return Measure(None, Decimal(10**power))
    return stated_measure(f"({note})") or stated_measure(f"({note.replace(' ', '')})")


def _as_code(word: re.Match[str]) -> str:
    unit = unit_named(word[0].upper())
    return word[0].upper() if unit and unit.is_currency else word[0]


def _without_period(text: str) -> tuple[str, str]:
    lower = text.lower()
    for start, end, moment in find_moments(lower, text.title(), 0, len(text))[:1]:
        return f"{text[:start]} {text[end:]}".strip(), moment.key
    for start, end, key in find_periods(lower, 0, len(text)):
        if key not in ("same", "dated") and lower[start:end] not in ("1m", "1 m"):
            return f"{text[:start]} {text[end:]}".strip(), key
    return text, ""
