"""Compares a statement with a page by meaning, where shared words find too little."""

from collections.abc import Sequence

from factsieve.grounding import overlap
from factsieve.lanes import Lane
from factsieve.models import Models

_OPENING, _CANDIDATES = 6, 40  # in sentences
_WEIGHT_OF_WORDS = 0.3
_PREMISE_SIZES = (2, 3, 5)
_ENTAILED = 0.9


class Meaning:
    """The two models, each loaded on first need and run on its lane."""

    def __init__(self, models: Models, lane: Lane) -> None:
        self.models, self._lane = models, lane

    async def likeness(self, statement: str, sentences: Sequence[str]) -> float:
        """The greatest cosine between a statement and a page's opening sentences."""
        return max(await self._cosines(statement, sentences[:_OPENING]), default=0.0)

    async def nearest(self, statement: str, sentences: Sequence[str]) -> list[str]:
        """The few sentences that are closest to a statement, the closest first."""
        words = await self._lane.run(lambda: {s: overlap(statement, s) for s in sentences})
        by_words = sorted(words, key=lambda sentence: -words[sentence])
        candidates = list(dict.fromkeys([*sentences[:_OPENING], *by_words]))[:_CANDIDATES]
        cosines = dict(zip(candidates, await self._cosines(statement, candidates), strict=True))
        candidates.sort(key=lambda s: -cosines[s] - _WEIGHT_OF_WORDS * words[s])
        return candidates[: _PREMISE_SIZES[-1]]

    async def premise(self, statement: str, nearest: list[str], page: list[str]) -> list[str]:
        """The nearest sentences from which a statement follows, if it does in two readings.

        The model errs often on long premises, and each further reading is another chance to.
        """
        await self.models.ready("entailment")
        premises = [nearest[:size] for size in _PREMISE_SIZES]
        pairs = [(" ".join(sorted(premise, key=page.index)), statement) for premise in premises]
        entailed = (await self._lane.run(self.models.entail, pairs))[:, 0] >= _ENTAILED
        return premises[int(entailed.argmax())] if entailed.sum() > 1 else []

    async def _cosines(self, statement: str, sentences: Sequence[str]) -> list[float]:
        await self.models.ready("embedding")
        vectors = await self._lane.run(self.models.embed, [statement, *sentences])
        return [float(cosine) for cosine in vectors[1:] @ vectors[0]]
