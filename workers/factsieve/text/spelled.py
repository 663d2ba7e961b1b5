"""Finds the figures that are written in words, such as "eight seconds" and "두 번"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from factsieve.text.numerals import (
    ONE,
    Numeral,
    fraction,
    from_digits,
    measured,
    powers,
    scaled,
    vocabulary,
)
from factsieve.text.patterns import HANGUL, WORD_END, any_of, spaced
from factsieve.text.quantity import Quantity
from factsieve.text.units import ends_word, unit_named


def in_words(text: str) -> Iterator[Quantity]:
    for match in _pattern().finditer(text):
        if quantity := _read_words(text, match):
            quantity.spelled = True
            yield quantity


def _read_words(text: str, match: re.Match[str]) -> Quantity | None:
    kind, words = str(match.lastgroup), spaced(match[0].lower())
    if kind == "whole":
        value, symbol = vocabulary()["spelled"]["whole"][words]
        return Quantity(*match.span(), Decimal(value), ONE, unit_named(symbol))
    if kind == "ordinal":
        lists, (tens, _, last) = vocabulary()["spelled"], words.rpartition("-")
        rank = lists["english"].get(tens, 0) + lists["ordinals"][last]
        is_rank = not words.isascii() or _follows(text, match.start(), "before_ordinals")
        return Quantity(*match.span(), Decimal(rank), ONE, unit_named("th")) if is_rank else None
    if kind == "fraction":
        part, whole = vocabulary()["spelled"]["fractions"][words.replace("-", " ")]
        return measured(text, match.start(), fraction(part, whole, match.end()))
    numeral = _numeral(kind, words, match.end())
    if numeral is None:
        return None
    if kind in ("english", "article"):
        numeral = scaled(text, numeral)
    quantity = measured(text, match.start(), numeral)
    return quantity if quantity and _is_meant_as_number(text, kind, words, quantity) else None


def _is_meant_as_number(text: str, kind: str, words: str, quantity: Quantity) -> bool:
    if kind == "sino":
        is_amount = quantity.unit is not None and (quantity.unit.is_currency or "조" not in words)
        return (
            is_amount
            and (ends_word(text, quantity.end) or text.startswith("원정", quantity.end - 1))
            and text[quantity.start : quantity.end] not in vocabulary()["not_numbers"]
        )
    if kind == "native":
        if text[quantity.start : quantity.end] in vocabulary()["not_numbers"]:
            return False
        return quantity.unit is not None and ends_word(text, quantity.end)
    if quantity.scale > 1:
        return True
    if words in ("a", "an"):
        # "for an hour" is a duration, but "twice an hour" a rate and "a second time" neither.
        return quantity.dimension == "time" and _follows(text, quantity.start, "before_durations")
    return quantity.unit is not None or (kind == "english" and words != "one")


def _follows(text: str, at: int, listed: str) -> bool:
    before = text[max(at - 12, 0) : at].lower().split()[-1:]
    return any(re.sub(".*['’]s", "its", word) in vocabulary()[listed] for word in before)


@cache
def _pattern() -> re.Pattern[str]:
    """Finds number words. The name of the group that matched says of which kind."""
    words = vocabulary()["spelled"]
    number, scale = any_of(words["english"]), any_of(powers("english"))
    tens = any_of(word for word, value in words["english"].items() if value >= 20)
    ones = any_of(word for word, value in words["english"].items() if 0 < value < 10)
    small = rf"(?:{tens}[- ]{ones}{WORD_END}|{number}{WORD_END})"
    hundreds = rf"{small}(?: hundred(?: (?:and )?{small})?)?"
    korean_tens, korean_ones = any_of(words["korean_tens"]), any_of(words["korean_ones"])
    fractions = [form for word in words["fractions"] for form in (word, word.replace(" ", "-"))]
    sino = "".join([*words["sino_korean"], *powers("korean")])
    return re.compile(
        rf"(?:(?<![\w{HANGUL}-])|(?<=일금)|(?<=(?<![{HANGUL}])금))"
        rf"(?:(?P<whole>{any_of(words['whole'])}){WORD_END}"
        rf"|(?P<fraction>{any_of(fractions)})(?= of | the |(?<=[{HANGUL}]))(?! of an? )"
        rf"|(?P<ordinal>(?:{tens}-)?{any_of(words['ordinals'])}){WORD_END}"
        rf"(?![- ](?:quarter|half|party))"
        rf"|(?P<article>{any_of(words['english_articles'])})(?=[ -])"
        rf"|(?P<english>(?:{hundreds} {scale},? (?:and )?(?={small})){{0,3}}{hundreds}){WORD_END}"
        rf"|(?P<native>{korean_tens}{korean_ones}?|{korean_ones})"
        rf"(?=[ ]?{any_of(words['korean_counters'])})"
        rf"|(?P<sino>[{sino}]{{1,12}}(?:(?<=[만억조]) [{sino}]{{2,12}}){{0,3}})"
        rf"(?=[ ][{HANGUL}]|원))",
        re.IGNORECASE | re.ASCII,
    )


def _numeral(kind: str, words: str, end: int) -> Numeral | None:
    """The value of what `_pattern` found."""
    lists = vocabulary()["spelled"]
    words = spaced(words.lower())
    if kind == "article":
        value = Decimal(str(lists["english_articles"][words]))
    elif kind == "native":
        values = lists["korean_tens"] | lists["korean_ones"]
        value = sum(
            (Decimal(str(values[word])) for word in re.findall(any_of(values), words)), 0 * ONE
        )
    elif kind == "english":
        value = _added_up(re.findall("[a-z]+", words), lists["english"], powers("english"), 1000)
    elif powers("korean").keys() & set(words):
        value = _added_up(list(words), lists["sino_korean"], powers("korean"), 10_000)
    else:
        return None
    return from_digits(str(value), end)


def _added_up(
    words: list[str], numbers: dict[str, int], scales: dict[str, Decimal], large: int
) -> Decimal:
    total = section = pending = Decimal(0)
    for word in words:
        if word in numbers:
            pending += numbers[word]
        elif word in scales and scales[word] < large:
            section, pending = section + (pending or 1) * scales[word], Decimal(0)
        elif word in scales:
            total += (section + pending or 1) * scales[word]
            section = pending = Decimal(0)
    return total + section + pending
