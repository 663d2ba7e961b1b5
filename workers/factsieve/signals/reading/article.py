"""A page's text, made ready for comparison."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from factsieve.grounding import Source
from factsieve.text.document import Document
from factsieve.text.fold import fold
from factsieve.web import Page

_IGNORED = re.compile(r"[\s\"'“”‘’*]+")
_ENDINGS = ".…"
_PLACES_TRIED, _SHORT_LINE = 50, 30
_SHINGLE = 4
_COPIED_SHARE = 0.5
_WIRE = re.compile(
    r"^[^()\n]{0,40}\(([A-Z][^()=\n]{1,30})\) ?[-–—]"
    r"|[(\[][^()\[\]=\n]{1,15}= ?([^()\[\]\n]{2,20})[)\]]",
    re.M,
)


class Article:
    """The first `most` characters of a page. Past those, it is `partial`."""

    def __init__(self, page: Page, most: int) -> None:
        self.page = page
        whole = _paragraphs(page.content)
        self.text, self.partial = whole[:most], page.partial or len(whole) > most
        self.source = Source(page.url, self.text)
        self.sentences = _sentences(self.text)
        aside = _paragraphs("\n".join((page.byline, *page.other_titles)))
        # Short lines in a row are read as a table, which a crawler copies line by line.
        lines = f"{aside}\n\n{self.text}".split("\n\n")
        short = [fold(line).text for line in lines if 0 < len(line) < _SHORT_LINE]
        self._copyable = self.sentences + _sentences(aside) + short
        keys = list(map(_key, self._copyable))
        self._joined = "".join(keys)
        self._places = {at: n for n, at in enumerate(accumulate(map(len, keys), initial=0))}

    def copied(self, pieces: Sequence[str], cut_short: bool = False) -> tuple[int, int]:
        """How many of the first pieces copy whole sentences, and the place of the first of those.

        A crawler breaks a sentence around each link. If `cut_short`, the last may end anywhere.
        """
        keys = list(map(_key, pieces))
        at = self._joined.find(keys[0]) if keys[0] else -1
        for _ in range(_PLACES_TRIED):
            if at < 0:
                break
            end = at
            for count, key in enumerate(keys if at in self._places else (), 1):
                if not self._joined.startswith(key, end):
                    break
                end += len(key)
                if end in self._places or (cut_short and count == len(keys)):
                    return count, self._places[at]
            at = self._joined.find(keys[0], at + 1)
        return 0, 0

    def sentence(self, place: int) -> str:
        return self._copyable[place] if place < len(self._copyable) else ""

    def place_of(self, passage: str) -> int | None:
        """Of the sentence with which a quoted passage ends. A heading may stand before it."""
        key = _key(passage)
        ending = (n for n, each in enumerate(self.sentences) if key.endswith(_key(each)))
        return max(ending, key=lambda n: len(self.sentences[n]), default=None)

    def has(self, words: str) -> bool:
        return _key(words) in self._joined

    def is_copy_of(self, other: Article) -> bool:
        """Whether both carry one story: mostly the same words, or the same agency's credit."""
        shared = len(self._shingles & other._shingles)
        if shared > _COPIED_SHARE * min(len(self._shingles), len(other._shingles)):
            return True
        return self.wire is not None and self.wire == other.wire

    @cached_property
    def wire(self) -> str | None:
        """The agency in a dateline: `OSLO (Northern Press) -`, `(서울=한빛통신) 기자 =`."""
        credit = _WIRE.search(f"{self.page.byline[:200]}\n{self.page.text[:400]}")
        return credit[1] or credit[2] if credit else None

    @cached_property
    def _shingles(self) -> set[tuple[str, ...]]:
        words = self.page.text.casefold().split()
        return set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False))


def _paragraphs(lines: str) -> str:
    return lines.replace("\n", "\n\n")


def _sentences(text: str) -> list[str]:
    return [sentence.text for sentence in Document(text, plain=True).sentences]


def _key(text: str) -> str:
    return _IGNORED.sub("", text).rstrip(_ENDINGS).casefold()
