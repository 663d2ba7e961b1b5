"""What a text is searched by: its words and values, each under the keys that may match it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from factsieve.grounding.evidence.sounds import sound
from factsieve.grounding.evidence.values import Value, find_values
from factsieve.text.language import Language, language_of
from factsieve.text.patterns import is_hangul
from factsieve.text.words import Word, find_words

type Keys = tuple[tuple[str, float], ...]
"""Keys with how much of a match each is. They add up, to 1 at most."""

_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*")
_PREFIX = 5
_SURE_SOUND = 4  # consonants


@dataclass(frozen=True, slots=True)
class Term:
    start: int
    end: int
    seeks: Keys
    offers: tuple[str, ...]


class Analysed:
    """A claim or a passage. Each part is worked out when it is first needed."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[Word]:
        return [word for word in find_words(self.text) if not word.stop]

    @cached_property
    def values(self) -> list[Value]:
        return find_values(self.text)

    @cached_property
    def language(self) -> Language:
        return language_of(self.text)

    @cached_property
    def is_korean(self) -> bool:
        return not self.text.isascii() and self.language == "ko"

    @cached_property
    def terms(self) -> list[Term]:
        words = [Term(w.start, w.end, *_keys(w.text, w.stem)) for w in self.words]
        measures = [(value, f"={value.measure}") for value in self.values]
        return words + [Term(v.start, v.end, ((key, 1.0),), (key,)) for v, key in measures]

    @cached_property
    def offers(self) -> frozenset[str]:
        return frozenset(key for term in self.terms for key in term.offers)


def overlap(text: str, other: str) -> float:
    """The share of one text's content words that another has, by stem or by sound."""
    offers = {key for word in Analysed(other).words for key in _keys(word.text, word.stem)[1]}
    shares = [
        min(sum(share for key, share in _keys(word.text, word.stem)[0] if key in offers), 1)
        for word in Analysed(text).words
    ]
    return sum(shares) / len(shares) if shares else 0.0


@lru_cache(maxsize=65_536)
def _keys(word: str, stem: str) -> tuple[Keys, tuple[str, ...]]:
    """What a word seeks, and what it offers. Sounds match only across the two scripts."""
    seeks = [(stem, 1.0)]
    if number := _NUMBER.match(word):
        seeks.append((number[0].replace(",", ""), 0.7))
        return tuple(seeks), tuple(key for key, _ in seeks)
    korean = is_hangul(word[0])
    if korean:
        pairs = [first + second for first, second in pairwise(stem)]
        seeks += [(pair, 0.9 / len(pairs)) for pair in pairs if pair != stem]
    elif len(stem) >= _PREFIX:
        seeks.append((f"{stem[:_PREFIX]}…", 0.6))
    offers = [key for key, _ in seeks]
    forms = {word, stem, word[:-1]} if korean and len(word) > 2 else {word.removesuffix("'s"), stem}
    for heard in sorted({sound(form) for form in forms}):
        if len(heard) > 1:
            seeks.append((f"{not korean}~{heard}", 0.8 * (min(len(heard) / _SURE_SOUND, 1)) ** 2))
            offers.append(f"{korean}~{heard}")
    return tuple(seeks), tuple(offers)
