"""Gives look-alike characters one spelling, and keeps the way back to the original offsets."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

_INVISIBLE = "\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_SPACES = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
_MINUS_SIGNS = "\u2010-\u2012\u2212\ufe63"
_TILDES = "\u223c\u301c"
# Full-width ASCII, but for the signs that would become Markdown or HTML: ＃＊＜＞＼＿｀｜
_WIDE = "！＂＄-）＋-；＝？-［］＾ａ-｛｝～￠￡￥￦﹪"
_SQUEEZED = "℃℉\u2126\u212a\u00b5\u3380-\u33df\ufb00-\ufb04"  # ㎏, ㎞, ﬁ and the like
_MARKS = "\u0300-\u036f\u1160-\u11ff"  # accents, and the vowels and finals of decomposed Hangul

_ODD = re.compile(f"[{_INVISIBLE}{_SPACES}{_MINUS_SIGNS}{_TILDES}{_WIDE}{_SQUEEZED}{_MARKS}]")
_MARK_RUN = re.compile(f"[{_MARKS}]{{1,8}}")
_PLAIN = ((_INVISIBLE, ""), (_SPACES, " "), (_MINUS_SIGNS, "-"), (_TILDES, "~"))


class _Change(NamedTuple):
    """A stretch whose length changed, in folded and in original offsets."""

    start: int
    end: int
    original_start: int
    original_end: int


@dataclass(frozen=True, slots=True)
class Folded:
    text: str
    _changes: tuple[_Change, ...] = ()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the original."""
        if not self._changes:
            return start, end
        first = self._origin(start)[0]
        return first, self._origin(end - 1)[1] if end > start else first

    def _origin(self, offset: int) -> tuple[int, int]:
        index = bisect_right(self._changes, offset, key=lambda change: change.start)
        if index:
            change = self._changes[index - 1]
            if offset < change.end:
                return change.original_start, change.original_end
            offset += change.original_end - change.end
        return offset, offset + 1


def fold(original: str) -> Folded:
    """Composes Hangul, narrows full-width forms, and makes spaces and minus signs plain."""
    if original.isascii():
        return Folded(original)
    pieces: list[str] = []
    changes: list[_Change] = []
    done = shift = 0
    while odd := _ODD.search(original, done):
        start, end, plain = _replacement(original, odd.start(), done)
        pieces += original[done:start], plain
        if len(plain) != end - start:
            changes.append(_Change(start + shift, start + shift + len(plain), start, end))
            shift += len(plain) - (end - start)
        done = end
    return Folded("".join(pieces) + original[done:], tuple(changes))


def _replacement(text: str, at: int, floor: int) -> tuple[int, int, str]:
    if marks := _MARK_RUN.match(text, at):
        start = max(at - 1, floor)
        return start, marks.end(), unicodedata.normalize("NFC", text[start : marks.end()])
    if text[at] == "，" and text[at + 1 : at + 2].isalpha():
        return at, at + 1, ", "  # The wide comma includes its space, and so ends a URL.
    return at, at + 1, _plain(text[at])


@cache
def _plain(character: str) -> str:
    for characters, plain in _PLAIN:
        if re.match(f"[{characters}]", character):
            return plain
    return unicodedata.normalize("NFKC", character).replace("\u2215", "/")
