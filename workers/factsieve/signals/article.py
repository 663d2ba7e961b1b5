"""A page's text, made ready for comparison."""

import re
from functools import cached_property
from itertools import accumulate

from factsieve.signals.wording import says
from factsieve.text.fold import fold
from factsieve.text.language import Language, language_of
from factsieve.text.negation import find_negations
from factsieve.text.sentences import find_sentences
from factsieve.web import Page

_IGNORED = re.compile(r"[\s\"'“”‘’]+")
_ENDINGS = ".…"
_SHORTEST_CUT = 12
_SHINGLE = 4
_COPIED_SHARE = 0.5
_WIRE = re.compile(
    r"^[^()\n]{0,40}\((?:[^()=\n]{1,15}=)?([^()\n]{2,30})\) ?(?:[-–—]|[^=\n]{0,20}=)"
)


class Article:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.text = fold(page.content).text
        self.sentences = [sentence.text for sentence in find_sentences(self.text)]
        byline = [sentence.text for sentence in find_sentences(fold(page.byline).text)]
        keys = [_key(sentence) for sentence in self.sentences + byline]
        self._joined = "".join(keys)
        self._bounds = {0, *accumulate(map(len, keys))}

    def has(self, words: str) -> bool:
        return _key(words) in self._joined

    def copies(self, sentence: str, cut_short: bool = False) -> bool:
        """Whether the page has this as whole sentences; if `cut_short`, as the start of one."""
        key = _key(sentence)
        at = self._joined.find(key) if key else -1
        for _ in range(50):
            if at < 0:
                break
            end = at + len(key)
            if at in self._bounds and (end in self._bounds or (cut_short and self._goes_on(key))):
                return True
            at = self._joined.find(key, at + 1)
        return False

    def is_copy_of(self, other: "Article") -> bool:
        """Whether both carry one story: mostly the same words, or the same agency's credit."""
        shared = len(self._shingles & other._shingles)
        if shared > _COPIED_SHARE * min(len(self._shingles), len(other._shingles)):
            return True
        return self.wire is not None and self.wire == other.wire

    @cached_property
    def wire(self) -> str | None:
        """The agency in a dateline: `OSLO (Northern Press) -`, `(서울=한빛통신) 기자 =`."""
        credit = _WIRE.match(self.page.text[:200])
        return credit[1].casefold() if credit else None

    @cached_property
    def language(self) -> Language:
        return language_of(self.text[:2000])

    @cached_property
    def _shingles(self) -> set[tuple[str, ...]]:
        words = self.page.text.casefold().split()
        return set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False))

    def _goes_on(self, key: str) -> bool:
        """Crawlers cut summaries in mid-sentence. The rest must not take back what was said."""
        whole = next((s for s in self.sentences if _key(s).startswith(key)), "")
        return len(key) >= _SHORTEST_CUT and not (
            find_negations(whole) or says(whole, "denied", "possible") or key[-1].isdigit()
        )


def _key(text: str) -> str:
    return _IGNORED.sub("", text).rstrip(_ENDINGS).casefold()
