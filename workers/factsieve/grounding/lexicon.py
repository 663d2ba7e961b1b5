"""Words, with the senses that tie synonyms, opposites and translations together."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Literal

from factsieve.grounding.korean import sound, verb_forms
from factsieve.packaged import packaged
from factsieve.text.patterns import is_hangul
from factsieve.text.words import find_words, stem, strip_particle

Role = Literal["content", "function", "empty"]

_GLOSSARIES = ("glossary", "glossary_news")
_LONGEST_WORD = 40
_SHORTEST_SOUND = 3
_SHORTEST_ROOT = 4


@dataclass(frozen=True, slots=True)
class Word:
    """A word. Another matches it by offering a key that it seeks: a stem, a sense or a sound."""

    stem: str
    role: Role = "content"
    senses: frozenset[str] = frozenset()
    offers: frozenset[str] = frozenset()
    seeks: frozenset[str] = frozenset()
    ending: str = ""
    discourse: bool = False


def grammar(name: str) -> Any:
    """An entry of `config/grounding/words.yaml`."""
    return packaged("grounding/words.yaml")[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    """A regular expression of `words.yaml`, or a list of them. `a.b` is the key `b` under `a`."""
    group, _, key = name.partition(".")
    entry = grammar(group)[key] if key else grammar(group)
    return re.compile(entry if isinstance(entry, str) else "|".join(entry), re.IGNORECASE)


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(grammar(name).split())


@cache
def listed_stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, listed(name)))


def _senses(names: Iterable[str]) -> frozenset[str]:
    return frozenset(f"#{name}" for name in names)


@cache
def listed_senses(name: str) -> frozenset[str]:
    return _senses(listed(name))


class Lexicon:
    """The glossary, ready for look-up. Senses are written `#replace`."""

    def __init__(self) -> None:
        glossary, news = (packaged(f"grounding/{name}.yaml") for name in _GLOSSARIES)
        sets = [*glossary["alternatives"].values(), *news["alternatives"].values()]
        groups = [glossary[name] for name in ("actions", "qualities", "parts", "things")]
        self.actions, self.parts = _senses(glossary["actions"]), _senses(glossary["parts"])
        self._senses: dict[str, set[str]] = defaultdict(set)
        self._verbs: dict[str, list[str]] = defaultdict(list)
        for group in (*groups, news["things"], *sets):
            for sense, words in group.items():
                for entry in (sense, *words.split()):
                    self._senses[" ".join(map(self._enter, entry.split("_")))].add(f"#{sense}")
        self._rivals: dict[str, set[str]] = defaultdict(set)
        opposites = map(str.split, (*glossary["opposites"], *news["opposites"]))
        for rivals in map(_senses, (*opposites, *sets)):
            for sense in rivals:
                self._rivals[sense] |= rivals - {sense}
        self._function = listed("function").union(
            *map(str.split, grammar("korean_clauses").values())
        )
        self._light_verb = re.compile(f"(?:{grammar('light_verbs')})$")
        self._verb_ending = re.compile(grammar("verb_endings"))
        self.word = lru_cache(50_000)(self._word)
        self.opposites = lru_cache(50_000)(self._opposites)

    def phrase(self, first: Word, second: Word) -> Word | None:
        """The one word that two make up, such as `back up`."""
        key = f"{first.stem} {second.stem}"
        if key not in self._senses:
            return None
        word = self._content(key)
        particle = frozenset() if second.stem in ("up", "down") else second.offers
        parts = (first.offers | particle) - self.opposites(word)
        return replace(word, offers=word.offers | parts, ending=second.ending)

    def _opposites(self, word: Word) -> frozenset[str]:
        """The keys of the words that this one rules out."""
        keys = {rival for sense in word.senses for rival in self._rivals.get(sense, ())}
        if len(word.stem) >= (_SHORTEST_ROOT if word.stem.isascii() else 2):
            for prefix in listed("negative_prefixes"):
                keys |= {prefix + word.stem, word.stem.removeprefix(prefix)}
        return frozenset(keys - word.offers)

    def _enter(self, word: str) -> str:
        if word.isascii():
            return stem(word)
        if word.endswith("다"):
            for form in verb_forms(word):
                self._verbs[form].append(word)
        return word

    def _word(self, text: str) -> Word:
        """The word that a lower-case token is."""
        if text in listed("empty") or (is_hangul(text[0]) and not strip_particle(text)):
            return Word(text, "empty")
        if len(text) > _LONGEST_WORD:
            return self._content(text)
        if text in self._function or any(word.stop for word in find_words(text)):
            return Word(text, "function")
        if is_hangul(text[0]):
            word = self._known_korean(text) or self._unknown_korean(text)
        else:
            word = self._english(text)
        return replace(word, discourse=word.stem in listed_stems("discourse"))

    def _content(self, key: str, *related: str) -> Word:
        senses = frozenset(sense for one in (key, *related) for sense in self._senses.get(one, ()))
        keys = senses | {key, *related}
        return Word(key, "content", senses, keys, keys)

    def _english(self, text: str) -> Word:
        key = stem(text)
        if not text.isalpha():
            return self._content(key)
        roots = {
            stem(root + ending)
            for suffix in listed("derivations")
            if _SHORTEST_ROOT <= len(root := key.removesuffix(stem(suffix))) < len(key)
            for ending in ("", "at")
        }
        word = self._content(key, *roots)
        if key in self._senses:
            word = replace(word, senses=frozenset(self._senses[key]))
        return _sounding(word, {text, text.removesuffix("s"), key}, own="en", other="ko")

    def _known_korean(self, text: str) -> Word | None:
        for cut in range(len(text), 0, -1):
            head, ending = text[:cut], text[cut:]
            is_noun = head in self._senses and (
                not strip_particle(ending.removeprefix("들"))
                or (cut > 1 and self._light_verb.match(ending))
            )
            if is_noun:
                word = replace(self._content(head), ending=ending)
                # The glossary has the translations of an action, and 백업 is no pickup.
                return word if word.senses & self.actions else _sounding(word, {head}, "ko", "en")
            if head in self._verbs and (not ending or self._verb_ending.fullmatch(ending)):
                return replace(self._content(*self._verbs[head]), ending=ending)
        return None

    def _unknown_korean(self, text: str) -> Word:
        predicate = self._light_verb.search(text, 2)
        key = stem(text[: predicate.start()] if predicate else text)
        word = replace(self._content(key, *self._nouns_within(key)), ending=text[len(key) :])
        return _sounding(word, {key, strip_particle(text), text}, own="ko", other="en")

    def _nouns_within(self, compound: str) -> list[str]:
        """The known nouns that a compound such as 전원케이블 begins or ends with."""
        return [
            part
            for cut in range(1, len(compound))
            if compound[:cut] not in listed("negative_prefixes")
            for part in (compound[:cut], compound[cut:])
            if len(part) > 1 and part in self._senses
        ]


def _sounding(word: Word, spellings: set[str], own: str, other: str) -> Word:
    """The word, matched as well by words of the other language that sound like it."""
    sounds = {heard for heard in map(sound, spellings) if len(heard) >= _SHORTEST_SOUND}
    return replace(
        word,
        offers=word.offers | {f"{own}:{heard}" for heard in sounds},
        seeks=word.seeks | {f"{other}:{heard}" for heard in sounds},
    )


@cache
def lexicon() -> Lexicon:
    return Lexicon()
