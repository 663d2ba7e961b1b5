"""Finds the words that negate or forbid."""

import re
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.text.clauses import find_clauses
from factsieve.text.patterns import HANGUL, WORD_END, WORD_START

_REACH = 80


class Negation(NamedTuple):
    start: int
    end: int
    local: bool
    """It negates one phrase and not the statement, as "without" and 없이 do."""


@cache
def _pattern(*kinds: str) -> re.Pattern[str]:
    words = packaged("text/negation.yaml")
    english, korean = (
        "|".join(cue for kind in kinds for cue in words[language][kind])
        for language in ("english", "korean")
    )
    return re.compile(
        rf"(?=[A-Za-z]){WORD_START}(?ai:{english}){WORD_END}|(?=[{HANGUL}])(?:{korean})"
    )


def find_negations(text: str) -> list[Negation]:
    """The negating words of a folded text.

    Idioms ("not only", 틀림없이) and double negatives (하지 않으면 안 됩니다) are none.
    """
    return [
        Negation(*match.span(), local=bool(_pattern("local").match(text, match.start())))
        for match in _pattern("idioms", "local", "cues").finditer(text)
        if not _pattern("idioms").match(text, match.start())
    ]


def is_negated(clause: str) -> bool:
    """Whether a clause denies or forbids."""
    return any(not negation.local for negation in find_negations(clause))


def negates(text: str, start: int, end: int) -> bool:
    """Whether the clause negates `text[start:end]`: in English before it, in Korean after it."""
    low = max(start - _REACH, 0)
    around, start, end = text[low : end + _REACH], start - low, end - low
    clauses = [one for one in find_clauses(around) if one.start < end and one.end > start]
    return any(
        clauses[0].start <= cue.start < start
        if around[cue.start].isascii()
        else end <= cue.start < clauses[-1].end
        for cue in (find_negations(around) if clauses else ())
    )
