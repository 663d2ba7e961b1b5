"""Tells Korean and English from each other and from the languages that we cannot judge."""

import re
from functools import cache
from typing import Literal

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL

Language = Literal["ko", "en", "other"]

_NOT_PROSE = re.compile(r"https?://[!-~]+|\[[!-~]{1,80}\]")
_KOREAN = re.compile(f"[{HANGUL}]+")
_LATIN = re.compile(r"(?<![A-Za-z0-9_])[A-Za-z\u00c0-\u024f\u1e00-\u1eff]{1,40}+(?![0-9_])")
_OTHER = re.compile(
    rf"[^\W\d_A-Za-z\u00aa-\u024f\u1e00-\u1eff\u2100-\u24ff\u3131-\u318eμΩ{HANGUL}]"
)


@cache
def _lists() -> tuple[frozenset[str], frozenset[str]]:
    words = packaged("text/language.yaml")
    english = frozenset(packaged("text/words.yaml")["english"]["stop"]) - {*words["shared"]}
    return english, frozenset(words["foreign"])


def language_of(text: str) -> Language:
    """The main language of a folded text. Korean may be full of English terms."""
    text = _NOT_PROSE.sub(" ", text)
    korean = len(_KOREAN.findall(text))
    latin = _LATIN.findall(text)
    other = 0 if text.isascii() else len(_OTHER.findall(text))
    if other > 2 * (korean + len(latin)):
        return "other"
    english_words, foreign_words = _lists()
    english = sum(word.lower() in english_words for word in latin)
    # Function words tell whose grammar it is: an English sentence may name a Korean fund.
    if korean and korean > english and 4 * korean >= sum(map(str.islower, latin)):
        return "ko"
    foreign = sum(
        word in foreign_words or (word.islower() and not word.isascii()) for word in latin
    )
    return "other" if foreign > 2 * english and foreign >= max(2, len(latin) / 10) else "en"
