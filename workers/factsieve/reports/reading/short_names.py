"""Finds shortened names, which only the data can tell from ordinary words."""

import re
from collections.abc import Iterator
from functools import lru_cache

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.data.names import Match
from factsieve.reports.data.records import Record
from factsieve.reports.data.spelling import REMEMBERED, Parts
from factsieve.reports.reading.full_names import LONGEST_NAME, MOST_WORDS
from factsieve.reports.reading.mention import Mention
from factsieve.text.words import strip_particle

_MOST_CANDIDATES = 12
_SHORTEST_ALONE = 4
_SHORTEST_UNKNOWN = 7
# A number with a unit or a fraction is a figure, and no part of the name before it.
_WORD = re.compile(
    r"(?![0-9,]++(?:[%.][0-9]|%|~| ?(?:년|개월|등급|억|조|만|원|[ym]\b|-y|-m)))[\w&+][\w&+-]*"
)
_COPULA = re.compile(r"(?<=\w{4})(?:다|예요|죠)$")
# Within a name, as in "종합채권(AA-이상)액티브" and "CHINA2.0".
JOINT = re.compile(r" {1,2}|\([^()]{1,12}\)(?=[\w&]{2})|\.(?=[0-9])")


class ShortNames:
    """`known` are the records that the report has named so far, which may be shortened further."""

    def __init__(self, text: str, data: Snapshot, known: dict[Record, None]) -> None:
        self._text, self._labels, self._known = text, data.labels, known
        self._names, self._spelling = data.names, data.names.spelling

    def filling(self, start: int, stop: int, end: int, named: bool) -> Mention | None:
        """The entry that a cell names, up to a note at `stop`. `named`: its header says so."""
        readings = list(self._readings(start, stop, end))
        for typos in (False, True):
            for parts, last in readings:
                match = self._resolve(parts, typos)
                if match and self._is_meant(parts, match, named):
                    return Mention(start, last, match.records, match.inaccurate)
        return None

    def after_maker(self, maker: str, start: int, end: int) -> Mention | None:
        """The entry that a cell names together with the cell of makers on its left."""
        for parts, last in self._readings(start, end, end):
            if match := self._names.resolve(parts._replace(stem=maker + parts.stem), False):
                return Mention(start, last, match.records, match.inaccurate)
        return None

    def unknown(self, start: int, stop: int, end: int) -> Mention | None:
        """Words that name no entry, unless they only say what sort of thing something is."""
        *_, (parts, last) = self._readings(start, stop, end)
        is_led, is_common = self._names.is_led(parts.stem), self._names.is_common(parts.stem)
        if is_common:
            is_name = is_led and len(parts.stem) >= _SHORTEST_UNKNOWN
        else:
            is_name = len(parts.stem) >= _SHORTEST_ALONE
        certain = is_led and not is_common
        return Mention(start, max(stop, last), certain=certain) if is_name else None

    def may_open(self, start: int) -> bool:
        """A quick test that lets through the first word of every name, and of every typo."""
        word = found[0] if (found := _WORD.match(self._text, start)) else ""
        stem = self._spelling.key(word[: _length_without_particle(word)])
        names = self._names
        return names.could_begin(stem[:4]) or names.is_led(stem) or word[:1].isascii()

    def at(self, start: int, end: int) -> Mention | None:
        """The longest name that begins at a word of running text."""
        stops = list(self._stops(start, end))
        for stop in reversed(stops):
            words = self._text[start:stop]
            if record := self._names.by_code.get(words):
                return Mention(start, stop, (record,))
            if self._is_ordinary(self._spelling.key(words)):
                continue
            for parts, last in self._readings(start, stop, end):
                match = self._resolve(parts, False)
                if match and match.loose and self._is_name_and_particle(words):
                    break
                if match and self._is_said(parts, match, words, stop):
                    return Mention(start, last, match.records, match.inaccurate)
        # A brand alone is no name, so the word after it belongs to it.
        rest = (
            s for s in stops if self._spelling.key(self._text[start:s]) not in self._spelling.brands
        )
        return self._misspelt(start, stop, end) if (stop := next(rest, 0)) else None

    def _is_name_and_particle(self, words: str) -> bool:
        """Whether it is like "TIGER 증권의", which must not be read as the start of 의료기기."""
        bare = words[: _length_without_particle(words)]
        match = bare != words and self._names.resolve(Parts(self._spelling.key(bare)), False)
        return bool(match and not match.loose)

    def _misspelt(self, start: int, stop: int, end: int) -> Mention | None:
        """One word that begins with a maker: a typo, or perhaps an invented name."""
        if not self._names.is_led(self._spelling.key(self._text[start:stop])):
            return None
        *_, (parts, last) = self._readings(start, stop, end)
        if match := self._resolve(parts, typos=not self._names.is_common(parts.stem)):
            return Mention(start, last, match.records, True) if match.inaccurate else None
        is_long = len(parts.stem) >= _SHORTEST_UNKNOWN
        return Mention(start, last, certain=False) if is_long else None

    def _resolve(self, parts: Parts, typos: bool) -> Match | None:
        """Words without a maker mean an entry that is already named, rather than any other."""
        names = self._names
        if names.is_led(parts.stem) or names.is_whole(parts.stem):
            return names.resolve(parts, typos)
        match = None if names.is_common(parts.stem) else names.resolve(parts, typos)
        is_named = match and not match.loose and any(r in self._known for r in match.records)
        return match if is_named else names.resolve_among(parts, self._known) or match

    def _readings(self, start: int, stop: int, end: int) -> Iterator[tuple[Parts, int]]:
        """The ways to part a stem from its tail, the longest stem first."""
        tail, last = self._spelling.read_tail(self._text, stop, end)
        yield self._spelling.joined(self._text[start:stop], tail), last
        for cut in self._spelling.cuts(self._text, start + 2, stop):
            tail, last = self._spelling.read_tail(self._text, cut, end)
            if last >= stop:
                yield self._spelling.joined(self._text[start:cut], tail), last
                break

    def _is_meant(self, parts: Parts, match: Match, named: bool) -> bool:
        """Whether words that fit some records name them, or only say what sort they are."""
        is_led = self._names.is_led(parts.stem)
        if not self._names.is_common(parts.stem):
            is_telling = not match.loose or (named and len(parts.stem) >= _SHORTEST_ALONE)
            return is_led or (is_telling and len(match.records) <= _MOST_CANDIDATES)
        if is_led or self._names.is_whole(parts.stem):
            return not match.loose or (named and self._names.are_siblings(match.records))
        is_aside = self._labels.of(parts.stem).is_aside
        return named and not is_aside and self._spelling.is_specific(parts.stem)

    def _is_ordinary(self, stem: str) -> bool:
        """In running text, plain words such as 단기채권 are no name, unless they are all of one."""
        if self._names.is_led(stem) or (self._names.is_whole(stem) and len(stem) > 2):
            return False
        return len(stem) < _SHORTEST_ALONE or self._names.is_common(stem)

    def _is_said(self, parts: Parts, match: Match, words: str, stop: int) -> bool:
        """A maker and a category, as in 우리 채권, need some further sign of being a name."""
        is_spaced = " " in words and any(
            f" {words} " in f" {r.name.lower()} " for r in match.records
        )
        is_known = any(record in self._known for record in match.records)
        if not self._names.is_led(parts.stem):
            is_spelt_out = is_spaced and len(match.records) <= _MOST_CANDIDATES
            return not self._is_ordinary(parts.stem) and (
                not match.loose or is_known or is_spelt_out
            )
        if not self._names.is_common(parts.stem):
            return len(match.records) <= _MOST_CANDIDATES or not match.loose
        is_marked = (
            parts.variant or parts.share_class or self._spelling.has_suffix(self._text, stop)
        )
        are_siblings = self._names.are_siblings(match.records)
        return not match.loose or (are_siblings and bool(is_marked or is_known))

    def _stops(self, start: int, end: int) -> Iterator[int]:
        """Where a name that begins here may end: after a word, or before its particle."""
        at, end = start, min(end, start + LONGEST_NAME)
        for _ in range(MOST_WORDS):
            if (word := _WORD.match(self._text, at, end)) is None:
                return
            if (bare := at + _length_without_particle(word[0])) < word.end():
                yield bare
            yield word.end()
            joint = JOINT.match(self._text, word.end(), end)
            stem = self._spelling.key(self._text[start : word.end()])
            if not joint or not self._names.could_begin(stem):
                return
            at = joint.end()


@lru_cache(REMEMBERED)
def _length_without_particle(word: str) -> int:
    bare = strip_particle(word) or word
    return len(_COPULA.sub("", word) if bare == word else bare)
