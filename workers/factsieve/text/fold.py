"""Gives look-alike characters one spelling, and keeps the way back to the original offsets."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from factsieve.text.traced import Change, Traced

_INVISIBLE = "\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
_MINUS_SIGNS = "\u2010-\u2012\u2212\ufe63"
_TILDES = "\u223c\u301c"
# Full-width ASCII, but for the signs that would become Markdown, HTML or JSON: ＂＃＊＜＞＼＿｀｜
_WIDE = "！＄-）＋-；＝？-［］＾ａ-｛｝～￠￡￥￦﹪"
_SQUEEZED = "℃℉\u2126\u212a\u00b5\u3380-\u33df\ufb00-\ufb04"  # ㎏, ㎞, ﬁ and the like
_MARKS = "\u0300-\u036f\u1160-\u11ff"  # accents, and the vowels and finals of decomposed Hangul

_ODD = re.compile(f"[{_INVISIBLE}{_SPACES}{_MINUS_SIGNS}{_TILDES}{_WIDE}{_SQUEEZED}{_MARKS}]")
_MARK_RUN = re.compile(f"[{_MARKS}]{{1,8}}")
_GROUPING = re.compile("(?<=[0-9])(?<![0-9]{4})[\u00a0\u2007\u2009\u202f][0-9]{3}(?![0-9])")
_PLAIN = ((_INVISIBLE, ""), (_SPACES, " "), (_MINUS_SIGNS, "-"), (_TILDES, "~"))


def fold(original: str | Traced) -> Traced:
    """Composes Hangul, narrows full-width forms, and makes spaces and minus signs plain."""
    source = Traced(original) if isinstance(original, str) else original
    return source if source.text.isascii() else source.changed(_changes(source.text))


def _changes(text: str) -> Iterator[Change]:
    done = 0
    while odd := _ODD.search(text, done):
        change = _replacement(text, odd.start(), done)
        done = change[1]
        yield change


def _replacement(text: str, at: int, floor: int) -> Change:
    if marks := _MARK_RUN.match(text, at):
        start = max(at - 1, floor)
        return start, marks.end(), unicodedata.normalize("NFC", text[start : marks.end()])
    if _GROUPING.match(text, at):
        return at, at + 1, ","  # A narrow or unbreakable space inside a number groups its digits.
    if text[at] == "，" and text[at + 1 : at + 2].isalpha():
        return at, at + 1, ", "  # The wide comma includes its space, and so ends a URL.
    return at, at + 1, _plain(text[at])


@cache
def _plain(character: str) -> str:
    for characters, plain in _PLAIN:
        if re.match(f"[{characters}]", character):
            return plain
    return unicodedata.normalize("NFKC", character).replace("\u2215", "/")
