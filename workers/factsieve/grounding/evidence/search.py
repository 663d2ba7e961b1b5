"""Finds the few passages that between them cover a claim."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from factsieve.grounding.evidence.terms import Analysed

type Matches = NDArray[np.float32]
"""How well each passage (a column) matches each part of a claim (a row), weighted by rarity."""

_WHOLE = 0.25  # What a passage gains for the parts that others cover already.


class Index:
    """Passages by their words, values and sounds."""

    def __init__(self, passages: Sequence[Analysed]) -> None:
        self._size = len(passages)
        self._having: dict[str, list[int]] = defaultdict(list)
        for number, passage in enumerate(passages):
            for key in passage.offers:
                self._having[key].append(number)

    def matches(self, claim: Analysed) -> Matches:
        """A row for each term of the claim."""
        found = np.zeros((len(claim.terms), self._size), np.float32)
        for row, term in zip(found, claim.terms, strict=True):
            for key, share in term.seeks:
                if having := self._having.get(key):
                    row[having] += share
        np.minimum(found, 1, out=found)
        return found / np.sqrt(np.maximum(found.sum(axis=1, keepdims=True), 1))


def covering(matches: Matches) -> Iterator[int]:
    """Every passage, each time the one that adds most to those before it."""
    worth = _WHOLE * matches.sum(axis=0)
    covered = np.zeros((len(matches), 1), np.float32)
    for _ in range(matches.shape[1]):
        best = int((np.maximum(matches - covered, 0).sum(axis=0) + worth).argmax())
        covered = np.maximum(covered, matches[:, best : best + 1])
        worth[best] = -np.inf
        yield best
