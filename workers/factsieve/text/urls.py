"""Finds web addresses, and where they end."""

import re
from typing import NamedTuple

from factsieve.text.patterns import HANGUL
from factsieve.text.words import strip_particle

_SCHEME = re.compile("[hH][tT][tT][pP][sS]?://")
_CHARACTERS = r"A-Za-z0-9\-._~:/?#@!$&'*+,;=%\u00c0-\u024f"
# Hangul belongs to an address where a segment or a value begins, and is a particle anywhere else.
_KOREAN = rf"(?<=[/=_+#\-])[{HANGUL}][{HANGUL}0-9]*+"
_BRACKETED = rf"[{_CHARACTERS}{HANGUL}]{{0,200}}+"
_REST = re.compile(
    rf"(?:\[[0-9A-Fa-f:.]{{2,45}}\])?(?:[{_CHARACTERS}](?<![,;](?=https?://))|{_KOREAN}"
    rf"|(?<=_)\({_BRACKETED}\)|\({_BRACKETED}\)(?=[/_A-Za-z0-9]|\.[a-z])|\[\w{{0,40}}\](?=[=\[]))++"
)
_LAST_KOREAN_WORD = re.compile(f"[{HANGUL}]{{1,40}}$")


class Url(NamedTuple):
    start: int
    end: int
    url: str


def find_urls(text: str) -> list[Url]:
    """The http and https addresses of a text, without the particle or punctuation after each."""
    found = []
    at = 0
    while scheme := _SCHEME.search(text, at):
        rest = _REST.match(text, scheme.end())
        at = rest.end() if rest else scheme.end()
        if address := _trimmed(text[scheme.end() : at]):
            found.append(Url(scheme.start(), scheme.end() + len(address), scheme[0] + address))
    return found


def _trimmed(address: str) -> str:
    address = address.rstrip(".,;:!?'*~")
    if word := _LAST_KOREAN_WORD.search(address, max(len(address) - 40, 0)):
        return address[: word.start()] + strip_particle(word[0])
    return address
