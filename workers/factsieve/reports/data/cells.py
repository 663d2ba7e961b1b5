"""Reads one cell of a data file: as text, as a number or as a period."""

import re
from decimal import Decimal
from functools import cache

from factsieve.packaged import packaged
from factsieve.reports.data.files import Row
from factsieve.reports.moments import Moment, parse_moment
from factsieve.text.dates import parse_date
from factsieve.text.fold import fold
from factsieve.text.quantities import Quantity, parse_quantity

NOTE = re.compile(r"[(\[]([^()\[\]]*)[)\]]\s*$")
_PLAIN = re.compile(r"-?[0-9]{1,24}(?:\.[0-9]{1,24})?")
_GRAINS = {"q": "Q", "분": "Q", "m": "M", "월": "M", "w": "W", "주": "W", "h": "H", "반": "H"}


def text_of(row: Row, header: str) -> str:
    value = row.get(header)
    return " ".join(fold(str(value)).text.split()) if value is not None else ""


@cache
def _empty() -> frozenset[str]:
    return frozenset(packaged("reports/wording.yaml")["empty"])


def is_empty(text: str) -> bool:
    return fold(text).text.lower() in _empty()


def quantity_of(text: str) -> Quantity | None:
    """Accounts write a loss in brackets, and brackets after a number are a note."""
    return parse_quantity(NOTE.sub("", text) or f"-{text[1:-1]}")


def number_of(text: str) -> Decimal | None:
    if _PLAIN.fullmatch(text):
        return Decimal(text)
    quantity = quantity_of(text)
    return quantity.value if quantity else None


def moment_in(header: str, text: str) -> Moment | None:
    """A bare 3 is a quarter under "Quarter" and a month under "Month"."""
    if text.isdecimal() and len(text) < 3:
        grain = _GRAINS.get(header.strip()[:1].lower())
        return Moment(0, grain, int(text)) if grain else None
    if moment := parse_moment(text):
        return moment
    date = parse_date(text)
    day = date.date if date and date.end - date.start >= len(text) - 1 else None
    return Moment(day.year, "D", day.month * 100 + day.day) if day else None
