"""The loss on one example."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn.functional import softplus

from factsieve.models.tokens import Spelt
from factsieve.text.traced import Range
from training.examples import Example

_BESIDE_A_FAULT = 0.4  # The words around a fault are backed only loosely.
_THREE_WAY = 0.5


def loss(example: Example, words: list[Spelt], marks: Tensor, odds: Mapping[str, Tensor]) -> Tensor:
    """No backed token may be marked, and some token of each fault must be."""
    total = marks.sum() * 0  # Every weight gets a gradient, if only of 0.
    for claim in example.claims:
        backed = _within(words, claim.place)
        for fault in claim.faults:
            if (wrong := _within(words, fault)).any():
                total = total + softplus(-marks[wrong].logsumexp(0)) / len(claim.faults) ** 0.5
                backed &= ~wrong
        if backed.any():
            weight = _BESIDE_A_FAULT if claim.faults else 1
            total = total + weight * softplus(marks[backed].logsumexp(0))
    if example.labels:
        right = torch.stack([odds[label] for label in example.labels]).logsumexp(0)
        total = total - (_THREE_WAY if example.claims else 1) * right
    return total


def _within(words: list[Spelt], place: Range) -> Tensor:
    """For each token, whether its word reaches into the place."""
    start, end = place
    return torch.tensor([w.start < end and w.end > start for w in words for _ in w.ids])
