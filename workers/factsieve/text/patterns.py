"""Turns word lists into regular expressions that never backtrack far."""

import re
from collections.abc import Iterable
from itertools import groupby

HANGUL = "가-힣"
# `\b` is of no use here, since it sees no boundary between "bar" and the particle in "6 bar로".
WORD_START = "(?<![A-Za-z])"
WORD_END = "(?![A-Za-z])"


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of the phrases, in which a space stands for any white space."""
    return f"(?:{_trie(sorted(set(phrases))) or '(?!)'})"


def _trie(phrases: list[str]) -> str:
    branches = [
        (r"\s+" if first == " " else re.escape(first)) + _trie([phrase[1:] for phrase in group])
        for first, group in groupby(filter(None, phrases), key=lambda phrase: phrase[0])
    ]
    if branches and "" in phrases:
        return f"(?:{'|'.join(branches)})?"
    return f"(?:{'|'.join(branches)})" if len(branches) > 1 else "".join(branches)


def spaced(phrase: str) -> str:
    """The phrase as its list spells it, however it was wrapped."""
    return " ".join(phrase.split())


def is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"
