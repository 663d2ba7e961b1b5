"""Splits a sentence into its clauses."""

import re
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL, any_of
from factsieve.text.traced import between, trimmed


class Clause(NamedTuple):
    start: int
    end: int
    text: str


@cache
def _boundary() -> re.Pattern[str]:
    words = packaged("text/sentences.yaml")
    endings = "|".join(f"(?<=[{HANGUL}]{ending} )" for ending in words["korean_connectives"])
    return re.compile(
        rf"[,;:.!?](?!\S)|\n|\s[-–—]\s|—|\s(?=(?i:{any_of(words['conjunctions'])})\s)"
        rf"|[ ](?<=[{HANGUL}] )(?!{any_of(words['korean_auxiliaries'])})"
        rf"(?:{endings})"
    )


def find_clauses(text: str) -> list[Clause]:
    """The clauses of a folded text: parted at punctuation, conjunctions and Korean connectives."""
    gaps = (match.span() for match in _boundary().finditer(text))
    places = (trimmed(text, *place) for place in between(0, len(text), gaps))
    return [Clause(start, end, text[start:end]) for start, end in places if start < end]
