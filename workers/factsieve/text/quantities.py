"""Finds the figures in a text. Dates, clock times, codes, URLs and list numbers are none."""

import re
from functools import cache

from factsieve.text.digits import in_digits
from factsieve.text.fold import fold
from factsieve.text.numerals import from_digits, vocabulary
from factsieve.text.patterns import any_of
from factsieve.text.qualifiers import qualify
from factsieve.text.quantity import Quantity
from factsieve.text.respectively import pair_up
from factsieve.text.spelled import in_words
from factsieve.text.units import unit_named

__all__ = ["Quantity", "find_quantities", "parse_quantity"]

_PARTS = {("h", "min"), ("min", "s"), ("year", "month"), ("ft", "inch")}
_PLAIN = re.compile(r"([-+]?)([0-9]{1,24}(?:\.[0-9]{1,24})?)(%?)")
_GROUPED = re.compile(r"(?<![0-9.,])[0-9]{1,3}(?:[ '’][0-9]{3}){1,7}(?![0-9])")
_CONTINENTAL = re.compile(r"(?<![0-9.,])[0-9]{1,3}(?:\.[0-9]{3}){0,7},[0-9]{1,2}(?![0-9.,])")


def find_quantities(text: str, *, spelled: bool = True) -> list[Quantity]:
    """The figures of a folded text, in order. `spelled=False` skips number words, and is faster."""
    found = list(in_digits(text))
    if spelled and (words := list(in_words(text))):
        found = _without_overlaps(found + words)
    found = _joined_durations(text, found)
    qualify(text, found)
    if len(found) > 1:
        pair_up(text, found)
    return found


def _without_overlaps(quantities: list[Quantity]) -> list[Quantity]:
    kept: list[Quantity] = []
    for quantity in sorted(quantities, key=lambda quantity: quantity.start):
        if not kept or quantity.start >= kept[-1].end:
            kept.append(quantity)
    return kept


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


def parse_quantity(cell: str) -> Quantity | None:
    """The figure of a cell that holds just one, such as "-1.2%", "약 3,482억원" or "**0.40%**".

    The span is in the cell as given. Any other words, or a second figure, give None.
    """
    if plain := _PLAIN.fullmatch(cell):
        sign, digits, percent = plain.groups()
        value, step, end, *_ = from_digits(digits, len(cell))
        unit = unit_named(percent) if percent else None
        return Quantity(0, end, -value if sign == "-" else value, step, unit, signed=bool(sign))
    folded = fold(cell)
    # Alone in a cell, "1 250" and "1.250,5" can only be one number. Lengths stay as they are.
    text = _GROUPED.sub(lambda match: re.sub("[ '’]", ",", match[0]), folded.text)
    text = _CONTINENTAL.sub(lambda match: match[0].translate(str.maketrans(",.", ".,")), text)
    text = re.sub(r"^([\s*]*)([-+–]) ", r"\1 \2", text)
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
