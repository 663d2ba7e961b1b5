"""Reads what the words around figures say of them: limits, approximations and ranges."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

from factsieve.text.numerals import vocabulary
from factsieve.text.patterns import HANGUL, WORD_END, any_of, spaced
from factsieve.text.quantity import Quantity

_REACH = 32
_LONGEST_LINK = 10


@cache
def _meanings(side: str) -> dict[str, Any]:
    return {word: meaning for meaning, words in vocabulary()[side].items() for word in words}


@cache
def _before() -> re.Pattern[str]:
    """Matches the reversed text, since a pattern cannot be anchored at its end cheaply."""
    words = any_of(word[::-1] for word in _meanings("before"))
    return re.compile(rf"[\s*]{{0,4}}({words})(?:(?<!\w)|(?![A-Za-z{HANGUL}]))", re.IGNORECASE)


@cache
def _after() -> re.Pattern[str]:
    return re.compile(rf"\**(?:[을를이가은는] | )?({any_of(_meanings('after'))}){WORD_END}")


@cache
def _date_like() -> re.Pattern[str]:
    lasting = any_of(vocabulary()["after_durations"])
    return re.compile(
        rf"(?:19|20)[0-9]{{2}}(?![0-9 ]?[0-9일]|\.[0-9])|(?:[12]?[0-9]|3[01])일(?! ?{lasting})"
    )


def qualify(text: str, quantities: list[Quantity]) -> None:
    """Sets the bound and approximation of each figure, and shares a range's unit and scale."""
    before, after = _before().match, _after().match
    for quantity in quantities:
        backwards = text[max(quantity.start - _REACH, 0) : quantity.start][::-1]
        at = 0
        while word := before(backwards, at):
            at = word.end()
            if not _is_markup(word[1], backwards[at:]):
                _apply(quantity, _meanings("before").get(spaced(word[1][::-1].casefold())))
        at = quantity.end
        while word := after(text, at):
            at = word.end()
            _apply(quantity, _meanings("after")[spaced(word[1])])
        quantity.may_be_date = _date_like().match(text, quantity.start) is not None and (
            quantity.symbol in ("", "day") and quantity.scale == 1
        )
    for low, high in pairwise(quantities):
        if high.start - low.end <= _LONGEST_LINK and not low.in_range:
            _link(text, low, high)


def _is_markup(word: str, backwards: str) -> bool:
    """Whether a ">" opens a quotation, closes a tag or heads an arrow."""
    return word == ">" and re.match(r"[ >]*(?:\n|$)|[-=\"/a-z]", backwards) is not None


def _apply(quantity: Quantity, meaning: Any) -> None:
    if meaning == "approximate":
        quantity.approximate = True
    elif meaning == "negative":
        quantity.value, quantity.signed = -abs(quantity.value), True
    elif quantity.bound is None:
        quantity.bound = meaning


def _link(text: str, low: Quantity, high: Quantity) -> None:
    gap = text[low.end : high.start]
    link, words = gap.strip(" *"), vocabulary()["ranges"]
    if link not in _links():
        return
    opener = "".join(text[max(low.start - _REACH, 0) : low.start].lower().split()[-1:])
    closer = words["closed"].get(link)
    is_range = (
        link in words["links"]
        or words["opened"].get(opener) == link
        or (closer is not None and text[high.end : high.end + _REACH].lstrip().startswith(closer))
    )
    if not is_range or (low.unit and high.unit and not low.comparable(high)):
        return
    share_unit(low, high, scale=low.value * high.scale <= high.value)
    if link.isalpha() and opener in words["change"]:
        return
    if gap != " - " or low.value < high.value:
        low.bound, high.bound, high.approximate = "from", "to", low.approximate


def share_unit(first: Quantity, last: Quantity, *, scale: bool = True) -> None:
    """Gives the first figure of "3 to 5 million dollars" what only the last one shows."""
    is_prefixed = first.unit is not None and first.unit.is_currency and first.symbol != "KRW"
    shares_scale = (
        is_prefixed and last.scale >= 10**6 and first.value * last.scale < last.value * 50
    )
    if first.unit is None or shares_scale or (last.unit is None and first.unit.is_currency):
        if scale and first.scale == 1:
            first.value, first.step = first.value * last.scale, first.step * last.scale
            first.scale = last.scale
        first.unit = last.unit = first.unit or last.unit


@cache
def _links() -> frozenset[str]:
    words = vocabulary()["ranges"]
    return frozenset([*words["links"], *words["opened"].values(), *words["closed"]])
