"""Splits text into words, and strips what inflection adds so that forms of one word compare equal.

A stem is a key to compare, and need not be a word: "replace" and "replacing" both give "replac".
"""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL, is_hangul

_LETTER = rf"[^\W_{HANGUL}]"
_WORD = re.compile(rf"[{HANGUL}]+|{_LETTER}+(?:(?:['’&]|(?<=[0-9])[.,](?=[0-9])){_LETTER}+)*")
# -ㅂ니다 and -ㄴ다 begin inside the stem's last syllable: 누릅니다 is 누르 + ㅂ니다.
_FUSED_ENDING = re.compile(unicodedata.normalize("NFD", "(.+)(?:\u11b8니다|\u11ab다)"))
_LONGEST_SUFFIX = 7
_STEMMER, _STEMMING = Stemmer.Stemmer("english", 0), threading.Lock()


class Word(NamedTuple):
    start: int
    end: int
    text: str
    stem: str
    stop: bool
    """A function word, or the particle after a number or a Latin word."""


@cache
def _listed(language: str, name: str) -> frozenset[str]:
    return frozenset(packaged("text/words.yaml")[language][name])


@cache
def _korean_suffixes() -> frozenset[str]:
    endings = _listed("korean", "endings")
    verbs = {verb + ending for verb in _listed("korean", "light_verbs") for ending in endings}
    return _listed("korean", "particles") | _listed("korean", "light_forms") | endings | verbs


def find_words(text: str) -> list[Word]:
    """The words of a folded text. Scripts part words: "E211이" is "E211" and "이"."""
    return [Word(*match.span(), match[0], *_analysed(match[0])) for match in _WORD.finditer(text)]


def stems(text: str) -> list[str]:
    """The stems of a folded text's content words, in order."""
    return [stem for stem, stop in map(_analysed, _WORD.findall(text)) if not stop]


def stem(word: str) -> str:
    return _analysed(word)[0]


def strip_particle(word: str) -> str:
    """A Korean word without its particle: "" if it is only one."""
    particles = _listed("korean", "particles")
    return "" if word in particles else _stripped(word, particles)


def is_suffix(word: str) -> bool:
    """Whether Korean syllables can only end a word, as those after a line break in mid-word do."""
    return word in _bound_suffixes()


@cache
def _bound_suffixes() -> frozenset[str]:
    bound = _listed("korean", "particles") | _listed("korean", "endings") | {"니다", "시오", "요"}
    return bound - _listed("korean", "stop") - {"만", "도", "은", "과", "면", "기"}


@lru_cache(maxsize=65_536)
def _analysed(word: str) -> tuple[str, bool]:
    if is_hangul(word[:1]):
        root = _korean_stem(word)
        stop = _listed("korean", "stop")
        return root, word in stop or root in stop or word in _listed("korean", "particles")
    word = word.casefold().replace("’", "'").removesuffix("'s")
    return _english_stem(word), word in _listed("english", "stop")


def _korean_stem(word: str) -> str:
    root = _stripped(word, _korean_suffixes())
    if word[:-1] == root and (verb := _FUSED_ENDING.fullmatch(unicodedata.normalize("NFD", word))):
        return unicodedata.normalize("NFC", verb[1])
    # A noun may itself end like a particle, and 정확도 must equal 정확도를.
    return _stripped(root, _listed("korean", "particles") | {"들"}) if len(root) > 2 else root


def _stripped(word: str, suffixes: frozenset[str]) -> str:
    """Takes off the longest suffix, leaving one syllable only where safe: 값을, not 온도."""
    for length in range(min(len(word) - 1, _LONGEST_SUFFIX), 0, -1):
        suffix = word[-length:]
        if suffix in suffixes and (len(word) > 2 or suffix in "을를은는에"):
            return word[:-length]
    return word


def _english_stem(word: str) -> str:
    irregular: dict[str, str] = packaged("text/words.yaml")["english"]["irregular"]
    word = irregular.get(word, word)
    if not (word.isalpha() and word.isascii()):
        return word
    with _STEMMING:
        return str(_STEMMER.stemWord(word))
