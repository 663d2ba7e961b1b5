"""Compares the names of publishers and authors."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from factsieve.signals.reading.wording import phrases, said
from factsieve.text.fold import fold

_SEVERAL = re.compile(r"[,;/|·()]| and | & | - ")
_WORD = re.compile(r"[^\W_]+")
_BYLINE_NAME = re.compile(
    r"\b[Bb]y:? ((?:[A-Z][\w'’.-]{1,20} ){1,2}[A-Z][\w'’-]{1,20})|([가-힣]{2,4}) ?(?:기자|특파원)"
)
_NEARLY_THE_SAME = 90


def name_key(name: str) -> str:
    """A name without case, spacing, punctuation and padding such as "The" or 기자."""
    return "".join(_words(name))


def names_in(field: str | None) -> list[str]:
    """The names that a field lists. "unknown" and "staff" are none."""
    names = (name.strip() for name in _SEVERAL.split(fold((field or "")[:500]).text))
    return [name for name in names if name_key(name) and not said(name, "nameless")]


def byline_names(byline: str) -> list[str]:
    return [found[1] or found[2] for found in _BYLINE_NAME.finditer(byline)]


def is_among(name: str, others: Iterable[str]) -> bool:
    """Whether another is this name: spelt nearly alike, shortened, reordered or as initials."""
    return any(_alike(_words(name), _words(other)) for other in others)


def is_named_in(name: str, text: str) -> bool:
    return len(key := name_key(name)) > 1 and key in name_key(text)


def can_compare(name: str, others: Iterable[str]) -> bool:
    """A Korean name and an English one may well be the same."""
    return any(name_key(other).isascii() == name_key(name).isascii() for other in others)


def _words(name: str) -> list[str]:
    text = fold(name).text.casefold()
    return _WORD.findall(phrases("name_padding").sub(" ", text)) or _WORD.findall(text)


def _alike(one: list[str], other: list[str]) -> bool:
    few, many = sorted((one, other), key=lambda words: len("".join(words)))
    short, long = "".join(few), "".join(many)
    if not short:
        return False
    initials = [[word[0] for word in many if len(word) > least] for least in (0, 2, 3)]
    return (
        set(few) <= set(many)
        or (short in long and (len(short) > 3 or not short.isascii()))
        or list(short) in initials
        or (len(few) > 1 and few[-1] == many[-1] and few[0] == many[0][0])
        or fuzz.ratio(short, long) >= _NEARLY_THE_SAME
    )
