"""What the judge learns from, and the loss on it."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import softplus

from factsieve.models.tokens import Spelt

type Range = tuple[int, int]

_BESIDE_A_FAULT = 0.4  # The words around a fault are backed only loosely.
_THREE_WAY = 0.5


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


def within(words: list[Spelt], place: Range) -> Tensor:
    """For each token, whether its word reaches into the place."""
    start, end = place
    return torch.tensor([w.start < end and w.end > start for w in words for _ in w.ids])


def loss(example: Example, words: list[Spelt], marks: Tensor, odds: Mapping[str, Tensor]) -> Tensor:
    """No backed token may be marked, and some token of each fault must be."""
    total = marks.sum() * 0  # Every weight gets a gradient, if only of 0.
    for claim in example.claims:
        backed = within(words, claim.place)
        for fault in claim.faults:
            if (wrong := within(words, fault)).any():
                total = total + softplus(-marks[wrong].logsumexp(0)) / len(claim.faults) ** 0.5
                backed &= ~wrong
        if backed.any():
            weight = _BESIDE_A_FAULT if claim.faults else 1
            total = total + weight * softplus(marks[backed].logsumexp(0))
    if example.labels:
        right = torch.stack([odds[label] for label in example.labels]).logsumexp(0)
        total = total - (_THREE_WAY if example.claims else 1) * right
    return total
