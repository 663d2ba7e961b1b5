"""Ranks a claim's passages by words and by meaning, for the first look and for the second."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from factsieve.grounding.evidence.search import Index, Matches, covering
from factsieve.grounding.evidence.terms import Analysed
from factsieve.models import Words
from factsieve.text.traced import Range

type Embed = Callable[[str], Words]

_SHARPNESS = 0.08  # A passage whose best word is this much less alike counts 1/e as much.
_LEAD = 0.4  # the weight of the words before the claim


class Ranking:
    """The query is a claim after its `lead`: the question, or the heading that it stands under.

    `texts` has what is embedded of each passage. Without `embed`, words alone decide.
    """

    def __init__(
        self,
        lead: str,
        claim: str,
        passages: Sequence[Analysed],
        texts: Sequence[str],
        embed: Embed | None,
    ) -> None:
        query = Analysed(f"{lead} {claim}" if lead else claim)
        places = [(term.start, term.end) for term in query.terms]
        matches = Index(passages).matches(query)
        if embed:
            words = embed(query.text)
            places += words.places
            matches = np.vstack([matches, _by_meaning(words, list(map(embed, texts)))])
        self._places = np.array(places).reshape(-1, 2) - (len(query.text) - len(claim))
        self._matches: Matches = matches
        self._matches[self._places[:, 1] <= 0] *= _LEAD

    def favour(self, passages: Sequence[bool], factor: float) -> None:
        self._matches[:, np.array(passages, bool)] *= factor

    def best(self) -> Iterator[int]:
        return covering(self._matches)

    def best_for(self, marked: Sequence[Range]) -> Iterator[int]:
        """The passages for some words of the claim. The rest of it only breaks ties."""
        starts, ends = self._places.T
        weights = np.full((len(starts), 1), 0.15, np.float32)
        for start, end in marked:
            weights[(starts < end) & (ends > start)] = 1
        return covering(self._matches * weights)


def _by_meaning(query: Words, passages: Sequence[Words]) -> Matches:
    """Each word's likeness to its nearest in each passage, less where many passages are as near."""
    nearest = np.array([(query.vectors @ words.vectors.T).max(axis=1) for words in passages]).T
    best = nearest.max(axis=1, keepdims=True)
    shares = np.exp((nearest - best) / _SHARPNESS)
    return np.asarray(shares / np.sqrt(shares.sum(axis=1, keepdims=True)) * best, np.float32)
