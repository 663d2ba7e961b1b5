"""How concrete a text is: 20 points each for a date, number, actor, place and mechanism."""

import re

from factsieve.signals.reading.wording import phrases, said
from factsieve.text.document import Document, Sentence
from factsieve.text.quantity import Quantity

A_FEW = 12

_POINTS = 20
_KIND_OF_PEOPLE = re.compile(r"[1-9]0(?:대(?![를을로]| 규모)|s\b)|[1-9]0[1-9]0 ?세대|1인")
_PLACE = re.compile(r"\b(?:in|at|near|across|from) (?:the )?$")
_ACTS = re.compile(r"(?<!s) (?:says|said|claims|plans|will|has [a-z]+ed|[a-z]+ed)\b")


def specificity(text: str) -> int:
    return _POINTS * len(specifics(text))


def specifics(text: str) -> set[str]:
    """Which kinds of specifics a text has."""
    found = {kind for kind in ("actor", "place", "mechanism") if said(text, kind)}
    for sentence in _sentences(text):
        found.update(["date"] * bool(sentence.dates), ["number"] * bool(_figures(sentence)))
        for start, _ in _names(sentence):
            found.add("place" if _PLACE.search(sentence.text[:start]) else "actor")
    return found


def figures(text: str) -> list[Quantity]:
    """The figures that say something: not "one day" or "people in their 20s"."""
    return [figure for sentence in _sentences(text) for figure in _figures(sentence)]


def names(text: str) -> list[str]:
    return [name for sentence in _sentences(text) for _, name in _names(sentence)]


def _sentences(text: str) -> list[Sentence]:
    return Document(text.replace("\n", "\n\n"), plain=True).sentences


def _figures(sentence: Sentence) -> list[Quantity]:
    return [
        figure
        for figure in sentence.quantities
        if (not figure.spelled or figure.value > A_FEW or figure.symbol == "%")
        and not _KIND_OF_PEOPLE.match(sentence.text, figure.start)
    ]


def _names(sentence: Sentence) -> list[tuple[int, str]]:
    """A word that opens an English sentence is a name only if it acts."""
    words = sentence.text.split()
    if len(words) > 3 and all(word[0].isupper() for word in words if len(word) > 4):
        return []  # A headline in title case.
    return [
        (name.start, name.text)
        for name in sentence.names
        if (name.sure or _ACTS.match(sentence.text, name.end))
        and not phrases("not_names").fullmatch(name.text)
        and not any(day.start <= name.start < day.end for day in sentence.dates)
    ]
