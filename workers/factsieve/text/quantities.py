"""Finds the figures in a text. Dates, clock times, codes, URLs and list numbers are none."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from factsieve.text.dates import find_dates, find_times
from factsieve.text.fold import fold
from factsieve.text.numerals import (
    DIGITS,
    ONE,
    Numeral,
    from_digits,
    from_words,
    scaled,
    spelled_pattern,
    vocabulary,
)
from factsieve.text.patterns import HANGUL, any_of, is_hangul, spaced
from factsieve.text.qualifiers import qualify
from factsieve.text.quantity import Quantity
from factsieve.text.units import currency_prefixes, ends_word, unit_at, unit_named
from factsieve.text.urls import find_urls

__all__ = ["Quantity", "find_quantities", "parse_number", "parse_quantity"]

_DIGIT = re.compile("[0-9]")
_NUMBER = re.compile(DIGITS)
_REST_OF_CODE = re.compile(r"[A-Za-z0-9_]*+(?:[-.:/][0-9][A-Za-z0-9_]*+)*+")
# Versions and addresses, telephone and part numbers, and the numbers of list items and sections.
_LABEL = re.compile(
    r"[0-9]++(?:\.[0-9]++){2}|[0-9]++(?:-[0-9]++){2}|0[0-9]{1,3}-[0-9]|[0-9]{25}|[0-9]++_"
)
_ITEM_NUMBER = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,2})?[.)][ \t*]+\S")
_FRACTION = re.compile(r"(?:([0-9]{1,3}) )?([1-9][0-9]?)/([1-9][0-9]?)(?![0-9/])")
_KOREAN_FRACTION = re.compile(r"([1-9][0-9]{0,3})분의 ?([0-9]{1,3})(?![0-9.,])")
_DECIMAL_COMMA = re.compile(r"[0-9]{1,3},[0-9]{1,2}(?![0-9])|0,[0-9]{1,9}")
_EXPONENT = re.compile(r"[eE][-+]?[0-9]{1,2}(?![A-Za-z0-9])")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)(?![A-Za-z])")
_UNUSUAL = frozenset(".-_,/ )분eE0123456789")
_MINUS, _PLUS = "-–▼▽", "+▲"


def find_quantities(text: str, *, spelled: bool = True) -> list[Quantity]:
    """The figures of a folded text, in order. `spelled=False` skips number words, and is faster."""
    found = list(_in_digits(text))
    if spelled and (in_words := list(_in_words(text))):
        found = _without_overlaps(found + in_words)
    found = _joined_durations(text, found)
    qualify(text, found)
    return found


def _in_digits(text: str) -> Iterator[Quantity]:
    digit = _DIGIT.search(text)
    if digit is None:
        return
    taken = [(other.start, other.end) for other in (*find_dates(text), *find_times(text))]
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
    sign = f"[{_MINUS}{_PLUS}]"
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
    quantity = _measured(text, start, scaled(text, numeral, money=bool(currency)), currency)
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
    if _LABEL.match(text, at) or (_ITEM_NUMBER.match(text, at) and _opens_line(text, at)):
        return None
    if exponent := _EXPONENT.match(text, end):
        power = int(exponent[0][1:])
        return Numeral(numeral.value.scaleb(power), numeral.step.scaleb(power), exponent.end())
    if (comma := _DECIMAL_COMMA.match(text, at)) and _is_decimal_comma(text, comma):
        return from_digits(comma[0].replace(",", "."), comma.end())
    if parts := _KOREAN_FRACTION.match(text, at):
        return Numeral(Decimal(parts[2]) / Decimal(parts[1]), Decimal("0.01"), parts.end())
    parts = _FRACTION.match(text, at)
    if parts and int(parts[2]) < int(parts[3]) <= 16 and _is_fraction(text, parts):
        value = Decimal(parts[1] or 0) + Decimal(parts[2]) / Decimal(parts[3])
        return Numeral(value, Decimal("0.01"), parts.end())
    return numeral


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
    start, sign = at - match.end(), match[1] or match[3] or ""
    if text[start] in "-–" and start and (start == floor or text[start - 1] == "-"):
        start, sign = start + 1, ""  # The dash of a range.
    return start, sign, (match[2] or "")[::-1]


def _measured(text: str, start: int, numeral: Numeral, currency: str = "") -> Quantity | None:
    """Adds the unit. A number that runs into other letters, as "5G" does, is a code."""
    end = numeral.end
    approximate = text.startswith("여", end) and (
        ends_word(text, end + 1) or bool(unit_at(text, end + 1))
    )
    end += approximate
    unit = unit_named(currency) if currency else None
    if (found := unit_at(text, end)) and (unit is None or found[0].is_currency):
        unit, end = found
    elif ordinal := _ORDINAL.match(text, end):
        unit, end = unit_named("th"), ordinal.end()
    elif text[end : end + 1].isascii() and text[end : end + 1].isalpha():
        return None
    approximate = approximate or "여" in text[start:end]
    return Quantity(
        start, end, numeral.value, numeral.step, unit, numeral.scale, approximate=approximate
    )


_LAW_ARTICLE = re.compile(f"(?<=제)(?<![{HANGUL}]제)")


def _is_part_of_name(text: str, quantity: Quantity) -> bool:
    """Whether digits joined to a Korean word belong to it, as in 나스닥100 and 제3조."""
    bare = quantity.unit is None and quantity.scale == 1 and quantity.step == 1
    return bare or _LAW_ARTICLE.match(text, quantity.start) is not None


def _in_words(text: str) -> Iterator[Quantity]:
    for match in spelled_pattern().finditer(text):
        if quantity := _read_words(text, match):
            quantity.spelled = True
            yield quantity


def _read_words(text: str, match: re.Match[str]) -> Quantity | None:
    kind, words = str(match.lastgroup), spaced(match[0].lower())
    if kind == "whole":
        value, symbol = vocabulary()["spelled"]["whole"][words]
        return Quantity(*match.span(), Decimal(value), ONE, unit_named(symbol))
    numeral = from_words(kind, words, match.end())
    if numeral is None:
        return None
    if kind in ("english", "article"):
        numeral = scaled(text, numeral)
    quantity = _measured(text, match.start(), numeral)
    return quantity if quantity and _is_meant_as_number(text, kind, words, quantity) else None


def _is_meant_as_number(text: str, kind: str, words: str, quantity: Quantity) -> bool:
    if kind == "sino":
        is_amount = quantity.unit is not None and quantity.unit.is_currency
        return (
            is_amount
            and ends_word(text, quantity.end)
            and text[quantity.start : quantity.end] not in vocabulary()["not_numbers"]
        )
    if kind == "native":
        return quantity.unit is not None and ends_word(text, quantity.end)
    if quantity.scale > 1:
        return True
    if words in ("a", "an"):
        # "for an hour" is a duration, but "twice an hour" a rate and "a second time" neither.
        opener = text[max(quantity.start - 12, 0) : quantity.start].lower().split()[-1:]
        return quantity.dimension == "time" and bool(
            {*opener} & {*vocabulary()["before_durations"]}
        )
    return quantity.unit is not None or (kind == "english" and words != "one")


def _without_overlaps(quantities: list[Quantity]) -> list[Quantity]:
    kept: list[Quantity] = []
    for quantity in sorted(quantities, key=lambda quantity: quantity.start):
        if not kept or quantity.start >= kept[-1].end:
            kept.append(quantity)
    return kept


_PARTS = {("h", "min"), ("min", "s"), ("year", "month"), ("ft", "inch")}


def _joined_durations(text: str, quantities: list[Quantity]) -> list[Quantity]:
    """Makes one figure of "1시간 30분" and of "2 minutes and 10 seconds"."""
    joined = quantities[:1]
    for part in quantities[1:]:
        whole = joined[-1]
        if (
            part.start - whole.end <= len(" and ")
            and (whole.symbol, part.symbol) in _PARTS
            and text[whole.end : part.start] in ("", " ", " and ")
            and 0 < (part.value_in(whole) or 0) < 1
        ):
            part.start, part.value = whole.start, (whole.value_in(part) or 0) + part.value
            joined.pop()
        joined.append(part)
    return joined


_PLAIN = re.compile(r"([-+]?)([0-9]{1,24}(?:\.[0-9]{1,24})?)(%?)")
_GROUPED = re.compile(r"(?<![0-9.,])[0-9]{1,3}(?:[ '’][0-9]{3}){1,7}(?![0-9])")
_CONTINENTAL = re.compile(r"(?<![0-9.,])[0-9]{1,3}(?:\.[0-9]{3}){0,7},[0-9]{1,2}(?![0-9.,])")


def parse_quantity(cell: str) -> Quantity | None:
    """The figure of a cell that holds just one, such as "-1.2%", "약 3,482억원" or "**0.40%**".

    The span is in the cell as given. Any other words, or a second figure, give None.
    """
    if plain := _PLAIN.fullmatch(cell):
        sign, digits, percent = plain.groups()
        value, step, end, _ = from_digits(digits, len(cell))
        unit = unit_named(percent) if percent else None
        return Quantity(0, end, -value if sign == "-" else value, step, unit, signed=bool(sign))
    folded = fold(cell)
    # Alone in a cell, "1 250" and "1.250,5" can only be one number. Lengths stay as they are.
    text = _GROUPED.sub(lambda match: re.sub("[ '’]", ",", match[0]), folded.text)
    text = _CONTINENTAL.sub(lambda match: match[0].translate({44: 46, 46: 44}), text)
    text = re.sub(r"^([\s*]*)([-+–▲▼△▽]) ", r"\1 \2", text).replace("△", "-")
    found = find_quantities(text, spelled=False)
    if len(found) != 1 or not _only_qualifiers().fullmatch(
        text[: found[0].start] + " " + text[found[0].end :]
    ):
        return None
    found[0].start, found[0].end = folded.span(found[0].start, found[0].end)
    return found[0]


@cache
def _only_qualifiers() -> re.Pattern[str]:
    sides = (vocabulary()["before"], vocabulary()["after"])
    words = any_of(word for side in sides for words in side.values() for word in words)
    return re.compile(rf"(?:[\s*_`]|{words})*+", re.IGNORECASE)


def parse_number(cell: str) -> Decimal | None:
    """The value of a cell that holds one figure, whatever its unit."""
    quantity = parse_quantity(cell)
    return quantity.value if quantity else None
