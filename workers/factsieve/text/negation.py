"""Finds the words that negate or forbid."""

import re
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.text.patterns import WORD_END, WORD_START

_CLAUSE_END = re.compile(r"[,;:.!?](?!\S)|\n|\bbut\b|지만|으나")
_REACH = 80


class Negation(NamedTuple):
    start: int
    end: int
    local: bool
    """It negates one phrase and not the statement, as "without" and 없이 do."""


@cache
def _pattern() -> re.Pattern[str]:
    words = packaged("text/negation.yaml")
    groups = [
        rf"(?P<{kind}>{WORD_START}(?:{'|'.join(words['english'][kind])}){WORD_END}"
        rf"|{'|'.join(words['korean'][kind])})"
        for kind in ("idioms", "cues", "local")
    ]
    return re.compile("|".join(groups), re.IGNORECASE)


def find_negations(text: str) -> list[Negation]:
    """The negating words of a folded text. Idioms such as "not only" and 틀림없이 are none."""
    return [
        Negation(*match.span(), local=match.lastgroup == "local")
        for match in _pattern().finditer(text)
        if match.lastgroup != "idioms"
    ]


def is_negated(statement: str) -> bool:
    """The polarity of one clause. Two negations cancel, as in "하지 않으면 안 됩니다"."""
    cues = [
        statement[start:end].lower() for start, end, local in find_negations(statement) if not local
    ]
    return sum(cue != "nor" for cue in cues) % 2 == 1


def negates(text: str, start: int, end: int) -> bool:
    """Whether a negation governs `text[start:end]`: English before it or Korean after, in its clause."""
    before = _CLAUSE_END.split(text[max(start - _REACH, 0) : start])[-1]
    after = _CLAUSE_END.split(text[end : end + _REACH])[0]
    english = sum(before[cue.start].isascii() for cue in find_negations(before))
    korean = sum(not after[cue.start].isascii() for cue in find_negations(after))
    return (english + korean) % 2 == 1
