"""Pairs the figures of "A, B and C have 1, 2 and 3, respectively" with what they belong to."""

import re
from collections.abc import Iterator

from factsieve.text.patterns import HANGUL, is_hangul
from factsieve.text.qualifiers import share_unit
from factsieve.text.quantity import Quantity
from factsieve.text.words import find_words, strip_particle

CUE = re.compile(r"respectively|각각")
_AND = rf",? (?:and|or|및|그리고) |(?<=[{HANGUL}A-Za-z0-9%)])[와과] |, | ?· ?"
_LINK = re.compile(_AND)
_BETWEEN_FIGURES = re.compile(rf"(?: ?[^\W\d]+?){{0,2}}?(?:{_AND})(?:about |약 )?")
_REACH = 400


def pair_up(text: str, quantities: list[Quantity]) -> None:
    """Sets each figure's owner, and shares a unit that only the last of them has."""
    for cue in CUE.finditer(text):
        low, high = max(cue.start() - _REACH, 0), cue.end() + _REACH
        near = [one for one in quantities if low <= one.start < high and not one.may_be_date]
        runs = [run for run in _runs(text, near) if len(run) > 1]
        before = [run for run in runs if run[0].start < cue.start()]
        after = runs[len(before) :]
        if not (
            chosen := after[:1] or before[-1:] if cue[0] == "각각" else before[-1:] or after[:1]
        ):
            continue
        run = chosen[0]
        sides = text[low : run[0].start].rpartition(". ")[2], text[run[-1].end : cue.start()]
        owners = next(filter(None, (_listed(side, len(run)) for side in sides)), [""] * len(run))
        for quantity, owner in zip(run, owners, strict=True):
            quantity.owner = owner
            share_unit(quantity, run[-1])


def _runs(text: str, quantities: list[Quantity]) -> Iterator[list[Quantity]]:
    run: list[Quantity] = []
    for quantity in quantities:
        if run and not _BETWEEN_FIGURES.fullmatch(text, run[-1].end, quantity.start):
            yield run
            run = []
        run.append(quantity)
    yield run


def _listed(text: str, size: int) -> list[str]:
    """The last list of so many members. Its outer ones are cut off from the words around them."""
    parts = [part.strip() for part in _LINK.split(text.rstrip(", "))]
    for first in reversed(range(len(parts) - size + 1)):
        members = parts[first : first + size]
        if all(members) and all(member.count(" ") < 4 for member in members[1:-1]):
            length = max((member.count(" ") + 1 for member in members[1:-1]), default=1)
            head = _edge(members[0].split()[::-1], length)[::-1]
            tail = _edge(members[-1].removeprefix("the ").split(), length)
            return [" ".join(head), *members[1:-1], " ".join(tail)]
    return []


def _edge(words: list[str], length: int) -> list[str]:
    """The first words that are one member: a whole name, or as many as the others have."""
    kept = words[:1]
    for word in words[1:]:
        is_name = word[0].isupper() and kept[-1][0].isupper()
        ends = any(one.stop for one in find_words(word)[:1])
        if ends or not (is_name or len(kept) < length):
            break
        kept.append(word)
    return [_without_particle(word) for word in kept]


def _without_particle(word: str) -> str:
    ending = re.search(f"[{HANGUL}]+$", word) if is_hangul(word[-1]) else None
    return word[: ending.start()] + strip_particle(ending[0]) if ending else word
