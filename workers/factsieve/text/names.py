"""Finds proper names and product codes. Korean names have no capitals, and are found in quotes."""

import re
from typing import NamedTuple

from factsieve.text.patterns import HANGUL
from factsieve.text.words import find_words

_CAPITALISED = r"(?:[A-ZÀ-Þ]|[a-z]{1,3}[A-Z])[A-Za-zÀ-ɏ0-9]*+(?:[-&.'’][A-Z0-9][A-Za-zÀ-ɏ0-9]*+)*+"
_NAME = re.compile(
    rf"(?<![A-Za-zÀ-ɏ0-9_°])(?P<latin>{_CAPITALISED}"
    rf"(?: (?:(?:of|de|van|von|der|al|bin|&) )?{_CAPITALISED}){{0,7}})"
    rf"|(?<!\w)['‘「『《〈](?P<quoted>[{HANGUL}][{HANGUL}A-Za-z0-9 ·]{{1,19}})['’」』》〉]"
)
_OPENS = re.compile(r"(?:^|[.!?:;\"“]) ?$")


class Name(NamedTuple):
    start: int
    end: int
    text: str
    sure: bool
    """False of one capitalised word that opens an English sentence, which any word may be."""


def find_names(text: str) -> list[Name]:
    """The names of a folded text. A unit after a number is none."""
    found = []
    for match in _NAME.finditer(text):
        start, end = match.span(match.lastgroup or 0)
        before = text[max(start - 2, 0) : start]
        if (
            match["latin"]
            and (first := find_words(match["latin"])[0]).stop
            and first.text.istitle()
        ):
            start, before = min(start + first.end + 1, end), "a "
        name = text[start:end]
        is_unit = before.rstrip()[-1:].isdigit() and len(name) <= 3
        if len(name) > 1 and not is_unit:
            is_plain = name.isalpha() and name.istitle() and text[end : end + 1] < "가"
            found.append(Name(start, end, name, not (is_plain and _OPENS.search(before))))
    return found
