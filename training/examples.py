"""What the judge learns from."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from factsieve.text.traced import Range


@dataclass(frozen=True)
class Labelled:
    """A claim's place in a text, and those of its faults. A fault has an unbacked word in it."""

    place: Range
    faults: tuple[Range, ...] = ()


@dataclass(frozen=True)
class Example:
    """One pass. `labels` are the three-way labels of the whole text that would be right."""

    premise: str
    text: str
    claims: tuple[Labelled, ...] = ()
    labels: tuple[str, ...] = ()


type Lessons = Mapping[str, Callable[[Random], Example]]
"""By name, what gives an example: another one each time, if it can."""


def share_of(name: str) -> float:
    """A number from 0 to 1 that depends on a document's name alone, to split sets by."""
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:4]) / 2**32
