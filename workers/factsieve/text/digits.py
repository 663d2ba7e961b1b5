"""Finds the figures that are written in digits."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from factsieve.text.dates import find_dates, find_times
from factsieve.text.numerals import (
    DIGITS,
    Numeral,
    fraction,
    from_digits,
    measured,
    scaled,
    vocabulary,
)
from factsieve.text.patterns import HANGUL, any_of, is_hangul
from factsieve.text.quantity import Quantity
from factsieve.text.units import currency_prefixes, unit_at
from factsieve.text.urls import find_urls

_DIGIT = re.compile("[0-9]")
_NUMBER = re.compile(DIGITS)
_REST_OF_CODE = re.compile(r"[A-Za-z0-9_]*+(?:[-.:/][0-9][A-Za-z0-9_]*+)*+")
# Versions and addresses, telephone and part numbers, and the numbers of list items and sections.
_LABEL = re.compile(
    r"[0-9]++(?:\.[0-9]++){2}|[0-9]++(?:-[0-9]++){2}|0[0-9]{1,3}-[0-9]|[0-9]{25}|[0-9]++_"
)
_ITEM_NUMBER = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,2})?[.)][ \t*]+\S")
_FRACTION = re.compile(r"(?:([0-9]{1,3}) )?([1-9][0-9]?)/([1-9][0-9]?)(?![0-9/])")
_KOREAN_FRACTION = re.compile(r"([1-9][0-9]{0,3})분의 ?([0-9]{1,3})(?![0-9]|[.,][0-9])")
_DECIMAL_COMMA = re.compile(r"[0-9]{1,3},[0-9]{1,2}(?![0-9])|0,[0-9]{1,9}")
_EXPONENT = re.compile(r"[eE][-+]?[0-9]{1,2}(?![A-Za-z0-9])")
_POWER = re.compile(
    r"(?P<factor>[0-9]{1,9}(?:\.[0-9]{1,9})? ?[×x*·] ?)?(?P<base>10|2)"
    r"\^\(?(?P<power>[-+]?[0-9]{1,2})"
    r"(?![0-9])(?:(?<=\([0-9])\)|(?<=\(..)\)|(?<=\(...)\))?"
)
_SPACED = re.compile(r"[1-9][0-9]{0,2}(?: [0-9]{3}){1,7}+(?:\.[0-9]{1,24})?(?![0-9]|[ ,.][0-9])")
_UNUSUAL = frozenset(".-_,/ )분eE0123456789^×x*·")
_MINUS, _PLUS = "-–▼▽△", "+▲"
_LAW_ARTICLE = re.compile(f"(?<=제)(?<![{HANGUL}]제)")


def in_digits(text: str) -> Iterator[Quantity]:
    digit = _DIGIT.search(text)
    if digit is None:
        return
    taken = [(date.start, date.end) for date in find_dates(text)]
    taken += [(time.start, time.end) for time in find_times(text)]
    taken += [(url.start, url.end) for url in find_urls(text)]
    taken.sort(reverse=True)
    floor = 0
    while digit:
        at = digit.start()
        while taken and taken[-1][1] <= at:
            floor = max(floor, taken.pop()[1])
        if taken and taken[-1][0] <= at:
            at = taken[-1][1]
        elif quantity := _read(text, at, floor):
            yield quantity
            at = floor = quantity.end
        else:
            at = _end_of(_REST_OF_CODE, text, at)
        digit = _DIGIT.search(text, at)


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


@cache
def _prefix_pattern() -> re.Pattern[str]:
    """A sign and a currency before a number, in either order, matched in the reversed text."""
    currency = any_of(prefix[::-1] for prefix in currency_prefixes())
    sign = f"[{_MINUS}{_PLUS}]| [▲▼▽△]"
    return re.compile(rf"({sign})?(?:[ ]?({currency})(?![A-Za-z])({sign})?)?")


def _read(text: str, at: int, floor: int) -> Quantity | None:
    """The figure whose digits begin at `at`. Nothing before `floor` belongs to it."""
    numeral = _numeral(text, at)
    if numeral is None:
        return None
    if text[at - 1 : at] == "." and at > floor and text[max(at - 2, 0) : at - 1] in " \n(-+$":
        numeral, at = from_digits("0." + text[at : numeral.end].split(".")[0], numeral.end), at - 1
    start, sign, currency = _prefix(text, at, floor)
    before = text[start - 1] if start > floor else " "
    if before.isascii() and (before.isalpha() or before == "_") and not currency:
        return None
    quantity = measured(text, start, scaled(text, numeral, money=bool(currency)), currency)
    if quantity is None or (is_hangul(before) and _is_part_of_name(text, quantity)):
        return None
    if sign:
        quantity.signed = True
        quantity.value = -quantity.value if sign in _MINUS else quantity.value
    return quantity


def _numeral(text: str, at: int) -> Numeral | None:
    end = _end_of(_NUMBER, text, at)
    numeral = from_digits(text[at:end], end)
    if text[end : end + 1] not in _UNUSUAL:
        return numeral
    if raised := _POWER.match(text, at):
        return _raised(numeral, raised)
    if (groups := _SPACED.match(text, at)) and not _is_among_labels(text, at):
        return from_digits(groups[0], groups.end())
    if _LABEL.match(text, at) or (_ITEM_NUMBER.match(text, at) and _opens_line(text, at)):
        return None
    if exponent := _EXPONENT.match(text, end):
        power = int(exponent[0][1:])
        return Numeral(numeral.value.scaleb(power), numeral.step.scaleb(power), exponent.end())
    if (comma := _DECIMAL_COMMA.match(text, at)) and _is_decimal_comma(text, comma):
        return from_digits(comma[0].replace(",", "."), comma.end())
    if parts := _KOREAN_FRACTION.match(text, at):
        return fraction(int(parts[2]), int(parts[1]), parts.end())
    parts = _FRACTION.match(text, at)
    if parts and int(parts[2]) < int(parts[3]) <= 16 and _is_fraction(text, parts):
        value = Decimal(parts[1] or 0) + Decimal(parts[2]) / Decimal(parts[3])
        return Numeral(value, Decimal("0.01"), parts.end())
    return numeral


def _raised(first: Numeral, power: re.Match[str]) -> Numeral:
    size = Decimal(power["base"]) ** int(power["power"])
    if power["factor"]:
        return Numeral(first.value * size, first.step * size, power.end())
    return Numeral(size, size if power["base"] == "10" else min(size, Decimal(1)), power.end())


def _is_among_labels(text: str, at: int) -> bool:
    """Whether "10 500" follows another number, or a word such as "top", and so is two numbers."""
    before = text[max(at - 12, 0) : at].split()[-1:]
    return any(word[-1].isdigit() or word.lower() in vocabulary()["labels"] for word in before)


def _opens_line(text: str, at: int) -> bool:
    before = text[max(at - 12, 0) : at].rstrip(" \t#>*-(")
    return before.endswith("\n") or (not before and at <= 12)


def _is_decimal_comma(text: str, match: re.Match[str]) -> bool:
    """True of "0,5 s", but not of lists such as "1,2,3 s" and "1,2위"."""
    unit = unit_at(text, match.end())
    in_list = text.endswith(",", 0, match.start())
    return unit is not None and not in_list and not is_hangul(text[unit[1] - 1])


def _is_fraction(text: str, match: re.Match[str]) -> bool:
    """A unit or a whole part tells "1/2 turn" from a date or a score."""
    return bool(match[1]) or unit_at(text, match.end()) is not None


def _prefix(text: str, at: int, floor: int) -> tuple[int, str, str]:
    """Where the figure starts, with its sign and currency."""
    match = _prefix_pattern().match(text[max(at - 8, floor) : at][::-1])
    if match is None or not match[0]:
        return at, "", ""
    start, sign = at - match.end(), (match[1] or match[3] or "").strip()
    if text[start] in "-–" and start and (start == floor or text[start - 1] == "-"):
        start, sign = start + 1, ""  # The dash of a range.
    return start, sign, (match[2] or "")[::-1]


def _is_part_of_name(text: str, quantity: Quantity) -> bool:
    """Whether digits joined to a Korean word belong to it, as in 나스닥100 and 제3조."""
    bare = quantity.unit is None and quantity.scale == 1 and quantity.step == 1
    is_ordinal = text[quantity.end - 1] in "차회"
    return bare or (not is_ordinal and _LAW_ARTICLE.match(text, quantity.start) is not None)
