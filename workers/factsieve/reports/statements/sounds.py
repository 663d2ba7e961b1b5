"""Tells a name from its transcription: 부산 and Busan, 미래에셋 and Mirae Asset."""

import re
from functools import lru_cache

from rapidfuzz import fuzz

_INITIALS = "g kk n d tt r m b pp s ss - j jj ch k t p h".split()  # noqa: SIM905
_VOWELS = "a e ya ye o e yo ye o wa we we yo u wo we wi yu - ui i".split()  # noqa: SIM905
_FINALS = "- k k k n n n t l k m l l l l l m p p t t ng t t k t p t".split()  # noqa: SIM905
# What the two scripts cannot tell apart.
_ALIKE = {
    "ph": "p", "th": "s", "ch": "j", "sh": "s", "ck": "k", "ce": "se", "ci": "si", "ng": "N",
    "eu": "", "eo": "o", "ae": "e", "oo": "u", "ee": "i", "ey": "i", "ay": "ei", "wh": "w",
    "c": "k", "q": "k", "g": "k", "x": "ks", "d": "t", "b": "p", "v": "p", "f": "p", "z": "j",
    "y": "i",
}  # fmt: skip
_SPELLING = re.compile("|".join(_ALIKE))
_SILENT = re.compile(r"[^a-zN]|r(?![aeiouy-])")
_TWICE = re.compile(r"(.)\1")
_LEAST_LIKENESS = {1: 95, 2: 80}


def _romanised(letter: str) -> str:
    if not "가" <= letter <= "힣":
        return letter
    rest, final = divmod(ord(letter) - ord("가"), len(_FINALS))
    initial, vowel = divmod(rest, len(_VOWELS))
    return _INITIALS[initial] + _VOWELS[vowel] + _FINALS[final]


@lru_cache(maxsize=16_384)
def sound(name: str) -> str:
    text = _SPELLING.sub(lambda m: _ALIKE[m[0]], "".join(map(_romanised, name.lower())))
    return _TWICE.sub(r"\1", _SILENT.sub("", text).replace("l", "r"))


def consonants(name: str) -> str:
    return _TWICE.sub(r"\1", re.sub("[aeiouw]", "", sound(name)).replace("Nk", "N"))


def sounds_alike(one: str, other: str) -> bool:
    """Of names with the same consonants. The fewer those are, the more the vowels must agree."""
    return fuzz.ratio(sound(one), sound(other)) >= _LEAST_LIKENESS.get(len(consonants(one)), 62)
