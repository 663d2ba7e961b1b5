"""Finds the recent signal that another only rewords."""

import re
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from factsieve.settings.feedback import Duplicates
from factsieve.text.fold import fold
from factsieve.text.negation import is_negated
from factsieve.text.quantities import find_quantities
from factsieve.text.words import stems
from factsieve_schemas import SignalEvent
from factsieve_schemas.feedback import Fingerprint

_OPENING = 600
"""Characters of a title or summary that are compared: enough to say what a signal is about."""
_FEWEST_WORDS = 4
_NEWEST_PER_WORD = 30
_CANDIDATES = 5
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][A-Za-z0-9]+")


def fingerprint(signal: SignalEvent) -> Fingerprint:
    return _fingerprint(signal.title[:_OPENING], signal.summary[:_OPENING])


@lru_cache(maxsize=1024)  # It is asked for with the verdict, and again with the outcome.
def _fingerprint(title: str, summary: str) -> Fingerprint:
    title, summary = fold(title).text, fold(summary).text
    in_title, in_summary = stems(title), stems(summary)
    # A headline capitalises anything, and Korean nothing, but both open with their subject.
    names = stems(" ".join(_NAME.findall(summary))) + in_title[:1]
    figures = find_quantities(f"{title}\n{summary}", spelled=False)
    return Fingerprint(
        words=_hashed(word for word in in_title + in_summary if not word[0].isdigit()),
        names=_hashed(name for name in names if name in in_summary or not summary),
        figures=_hashed(
            f"{figure.value.normalize()}" for figure in figures if not figure.may_be_date
        ),
        negated=is_negated(title),
    )


def _hashed(words: Iterable[str]) -> list[int]:
    return sorted({crc32(word.encode()) for word in words})


class _Seen(NamedTuple):
    at: datetime
    fingerprint: Fingerprint


class RecentSignals:
    """The fingerprints of at most `capacity` signals, by id, indexed by their words."""

    def __init__(self, settings: Duplicates, capacity: int) -> None:
        self._settings, self._capacity = settings, capacity
        self._seen: OrderedDict[str, _Seen] = OrderedDict()
        self._by_word: defaultdict[int, dict[str, None]] = defaultdict(dict)

    def add(self, event_id: str, fingerprint: Fingerprint, at: datetime) -> None:
        """A signal that comes again keeps its place in time. Other text under its id is new."""
        if known := self._seen.get(event_id):
            if known.fingerprint.words == fingerprint.words:
                self._seen[event_id] = _Seen(min(at, known.at), fingerprint)
                return
            self._forget(event_id)
        self._seen[event_id] = _Seen(at, fingerprint)
        for word in fingerprint.words:
            self._by_word[word][event_id] = None
        if len(self._seen) > self._capacity:
            self._forget(next(iter(self._seen)))

    def original_of(self, event_id: str) -> str | None:
        """The earliest signal that one which was added rewords."""
        own = self._seen[event_id]
        since = own.at - timedelta(days=self._settings.days)
        earlier = [
            (seen.at, other)
            for other in self._candidates(own.fingerprint)
            if since <= (seen := self._seen[other]).at < own.at
            and _rewords(own.fingerprint, seen.fingerprint, self._settings.similarity)
        ]
        return min(earlier)[1] if earlier else None

    def _candidates(self, fingerprint: Fingerprint) -> list[str]:
        shared: Counter[str] = Counter()
        for word in fingerprint.words:
            shared.update(islice(reversed(self._by_word[word]), _NEWEST_PER_WORD))
        return [event_id for event_id, _ in shared.most_common(_CANDIDATES + 1)]

    def _forget(self, event_id: str) -> None:
        for word in self._seen.pop(event_id).fingerprint.words:
            self._by_word[word].pop(event_id, None)
            if not self._by_word.get(word):
                self._by_word.pop(word, None)


def _rewords(one: Fingerprint, other: Fingerprint, similarity: float) -> bool:
    """Like words are not enough: another actor, another figure or a denial is other news."""
    words, other_words = set(one.words), set(other.words)
    figures, other_figures = set(one.figures), set(other.figures)
    common = len(words & other_words)
    return (
        common >= max(_FEWEST_WORDS, similarity * (len(words) + len(other_words)) / 2)
        and one.negated == other.negated
        and (figures <= other_figures or other_figures <= figures)
        and (other_words.issuperset(one.names) or words.issuperset(other.names))
    )
