"""Reads the number of a figure: digits or words, with their scale words and unit."""

import re
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from factsieve.packaged import packaged
from factsieve.text.patterns import WORD_END, any_of
from factsieve.text.quantity import Quantity
from factsieve.text.units import ends_word, unit_at, unit_named

ONE = Decimal(1)
# A space surely groups digits only before a leading zero: "10 500" may be two cells of a table.
DIGITS = (
    r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,7}(?![0-9])|[1-9][0-9]{0,2}(?: 0[0-9]{2}){1,7}(?![0-9])"
    r"|[0-9]{1,24})(?:\.[0-9]{1,24})?"
)
_ORDINAL = re.compile(f"(?:st|nd|rd|th){WORD_END}")


class Numeral(NamedTuple):
    value: Decimal
    step: Decimal
    end: int
    scale: Decimal = ONE
    is_fraction: bool = False


def vocabulary() -> Any:
    return packaged("text/numbers.yaml")


@cache
def powers(kind: str) -> dict[str, Decimal]:
    return {word: Decimal(10**power) for word, power in vocabulary()["scales"][kind].items()}


@cache
def _step(decimals: int) -> Decimal:
    return ONE.scaleb(-decimals)


def from_digits(digits: str, end: int) -> Numeral:
    value = Decimal(digits.replace(",", "").replace(" ", ""))
    return Numeral(value, _step(len(digits.partition(".")[2])), end)


def fraction(part: int, whole: int, end: int) -> Numeral:
    return Numeral(Decimal(part) / whole, Decimal("0.01"), end, is_fraction=True)


@cache
def _scale_pattern(money: bool) -> re.Pattern[str]:
    letters = any_of(powers("letters") | (powers("money_letters") if money else {}))
    return re.compile(
        rf"여?[ ]?(?P<korean>{any_of(powers('korean'))})"
        rf"|(?:\s{{1,2}}|-)?(?P<word>(?ai:{any_of(powers('english'))})){WORD_END}"
        rf"|{'[ ]?' if money else ''}(?P<letter>{letters})(?![A-Za-z0-9])"
    )


def scaled(text: str, numeral: Numeral, *, money: bool = False) -> Numeral:
    """Applies the scale words that follow a number."""
    match = _scale_pattern(money).match(text, numeral.end)
    if match is None:
        return numeral
    if match["korean"]:
        return _korean_scaled(text, numeral)
    if match["word"]:
        scale = powers("english")[match["word"].lower()]
    else:
        scale = (powers("letters") | powers("money_letters"))[match["letter"]]
    return Numeral(numeral.value * scale, numeral.step * scale, match.end(), scale)


@cache
def _korean_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    no_scale = any_of(packaged("text/units.yaml")["not_units"])
    return (
        re.compile(rf"여?[ ]?(?!{no_scale})({any_of(powers('korean'))})"),
        re.compile(rf"[ ]?({DIGITS})"),
    )


def _korean_scaled(text: str, first: Numeral) -> Numeral:
    """Adds up groups such as those of 1조 2,345억 and 3천5백만, while their scales descend."""
    word_pattern, digits_pattern = _korean_patterns()
    best = first
    total = section = Decimal(0)
    large = small = Decimal("Infinity")
    pending, step, at = first.value, first.step, first.end
    while word := word_pattern.match(text, at):
        scale = powers("korean")[word[1]]
        if text[word.start(1) - 1] == " " and not _closes_scale(text, word.end()):
            break
        if scale >= 10_000 and (section + pending) * scale < large:
            total, section, large, small = (
                total + (section + pending) * scale,
                Decimal(0),
                scale,
                scale,
            )
        elif pending and pending * scale < small:
            section, small = section + pending * scale, scale
        else:
            break
        step, at, pending = step * scale, word.end(), Decimal(0)
        best = Numeral(total + section, step, at, large if total else scale)
        if digits := digits_pattern.match(text, at):
            pending, step, at, *_ = from_digits(digits[1], digits.end())
    if pending and best is not first and pending < small and _is_remainder(text, best.end, at):
        return Numeral(best.value + pending, step, at, best.scale)
    return best


def _closes_scale(text: str, at: int) -> bool:
    return ends_word(text, at) or text[at] in powers("korean") or unit_at(text, at) is not None


def _is_remainder(text: str, start: int, end: int) -> bool:
    """Whether digits finish an amount, as in "12만 5000원" and unlike in "5만 3개월"."""
    if text[end : end + 1] in powers("korean"):
        return False
    if text[start] != " ":
        return True
    unit = unit_at(text, end + text.startswith("여", end))
    return unit is not None and (
        unit[0].is_currency
        or unit[0].dimension == "count"
        or (end - start > 3 and unit[0].symbol != "year")
    )


def measured(text: str, start: int, numeral: Numeral, currency: str = "") -> Quantity | None:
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
    quantity = Quantity(start, end, numeral.value, numeral.step, unit, numeral.scale)
    quantity.approximate, quantity.is_fraction = approximate, numeral.is_fraction and unit is None
    return quantity
