"""A page's text, made ready for comparison."""

import re
from bisect import bisect_left
from collections.abc import Container
from functools import cached_property
from itertools import accumulate

from factsieve.grounding import Judgement, Source
from factsieve.signals.shares import with_figures_beside
from factsieve.text.fold import fold
from factsieve.text.language import Language, language_of
from factsieve.text.sentences import find_sentences
from factsieve.web import Page

_IGNORED = re.compile(r"[\s\"'“”‘’]+")
_ENDED = re.compile(r"[.!?:。][\"'”’)\]]?$")
_BROKEN_LINE = re.compile(r"(?<![.!?\n])\n(?=[a-z,.;:)’])|(?:,| (?:the|an?|of|in|to|and|by))\n")
_ENDINGS = ".…"
_PLACES_TRIED = 50
_SHINGLE = 4
_COPIED_SHARE = 0.5
_WIRE = re.compile(
    r"^[^()\n]{0,40}\(([A-Z][^()=\n]{1,30})\) ?[-–—]"
    r"|[(\[][^()\[\]=\n]{1,15}= ?([^()\[\]\n]{2,20})[)\]]",
    re.M,
)


class Article:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.text = rejoined(fold(page.content).text)
        self.sentences = [sentence.text for sentence in find_sentences(self.text)]
        aside = fold("\n".join((page.byline, *page.other_titles))).text
        self._copyable = self.sentences + [sentence.text for sentence in find_sentences(aside)]
        keys = list(map(_key, self._copyable))
        self._joined = "".join(keys)
        self._ends = list(accumulate(map(len, keys)))

    def source(self, only: Container[str] | None = None) -> Source:
        """The page for the grounder: a sentence a line, so that no heading runs into its text."""
        lines = (line for line, given in self._prepared.items() if only is None or given in only)
        return Source(self.page.url, "\n".join(lines))

    def quoted_in(self, judgement: Judgement) -> list[str]:
        """The sentences that a judgement quotes, as the page words them."""
        return [
            sentence
            for quote in judgement.quotes
            for prepared, sentence in self._prepared.items()
            if prepared in quote.text or quote.text in prepared
        ]

    def after(self, sentence: str, count: int) -> list[str]:
        place = self.sentences.index(sentence) + 1 if sentence in self.sentences else 0
        return self.sentences[place : place + count] if place else []

    def has(self, words: str) -> bool:
        return _key(words) in self._joined

    def copied_by(self, statement: str, cut_short: bool = False) -> str | None:
        """The sentence that ends what a statement copies whole, or if `cut_short`, in part."""
        key = _key(statement)
        at = self._joined.find(key) if key else -1
        for _ in range(_PLACES_TRIED):
            if at < 0:
                break
            end = at + len(key)
            last = bisect_left(self._ends, end)
            if at == 0 or self._ends[bisect_left(self._ends, at)] == at:
                sentence = self._copyable[last]
                if self._ends[last] == end or cut_short:
                    return sentence
            at = self._joined.find(key, at + 1)
        return None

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
    def language(self) -> Language:
        return language_of(self.text[:600])

    @cached_property
    def _shingles(self) -> set[tuple[str, ...]]:
        words = self.page.text.casefold().split()
        return set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False))

    @cached_property
    def _prepared(self) -> dict[str, str]:
        return {
            with_figures_beside(sentence) + ("" if _ENDED.search(sentence) else "."): sentence
            for sentence in self.sentences
        }


def rejoined(text: str) -> str:
    """With a space for each line break inside a sentence, as crawlers leave around links."""
    return _BROKEN_LINE.sub(lambda found: found[0][:-1] + " ", text)


def _key(text: str) -> str:
    return _IGNORED.sub("", text).rstrip(_ENDINGS).casefold()
