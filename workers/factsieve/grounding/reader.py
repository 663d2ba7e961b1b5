"""Asks the models about the claims that the rules left open. Everything here blocks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from factsieve.grounding import rulings
from factsieve.grounding.bars import Bar
from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Judgement
from factsieve.grounding.omissions import dropped_condition
from factsieve.grounding.passages import Passage
from factsieve.grounding.premises import Premise, as_pair, premises

if TYPE_CHECKING:
    from factsieve.models.models import Role

_SIMILAR = 3
_DENIED = 0.9
_GLOSS_DENIED, _TRANSLATION_DENIED = 0.5, 0.98
_GLOSS_SCORE = 0.8
_UNREACHED = 0.1


class Inference(Protocol):
    """What the engine needs of `factsieve.models.Models`."""

    @property
    def versions(self) -> dict[str, str]: ...

    async def ready(self, *roles: Role) -> None: ...

    def entail(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]: ...

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]: ...


class Reader:
    """Judges the claims of one call strictly, and embeds each passage at most once."""

    def __init__(self, models: Inference, threshold: float) -> None:
        self._models, self._threshold = models, threshold
        self._vectors: dict[Passage, NDArray[np.float32]] = {}

    def judge(self, case: Case, similar: Sequence[Passage] = ()) -> Judgement:
        best: tuple[float, Sequence[Passage]] = (0.0, case.ranked[:1])
        denial: Premise | None = None
        for premise in premises(case, similar):
            pair = as_pair(case, premise.passages)
            entailed, _, contradicted = self._models.entail([pair])[0]
            score = _score(case, premise, float(entailed), float(contradicted))
            if score > best[0]:
                best = score, _by_weight(case, premise.passages)
            if score >= self._threshold:
                if objection := dropped_condition(case, best[1][0]):
                    return rulings.overruled(case, [objection])
                return rulings.scored(case, score, "model", best[1], self._threshold)
            if contradicted >= _DENIED and premise.may_deny(case):
                denial = denial or premise
                if case.ranked[0] in premise.passages:
                    break
        if denial:
            return rulings.denied(case, min(best[0], 0.05), _by_weight(case, denial.passages))
        return rulings.scored(case, best[0], "model", best[1], self._threshold)

    def remember(self, passages: Sequence[Passage]) -> None:
        new = [passage for passage in passages if passage not in self._vectors]
        if new:
            self._vectors.update(zip(new, self._models.embed([p.text for p in new]), strict=True))

    def similar(self, case: Case, passages: Sequence[Passage]) -> list[Passage]:
        """The remembered passages that are closest to the claim in meaning."""
        vector = self._models.embed([case.statement.text])[0]
        return sorted(passages, key=lambda p: (-float(self._vectors[p] @ vector), p.text))[
            :_SIMILAR
        ]


def _score(case: Case, premise: Premise, entailed: float, contradicted: float) -> float:
    if premise.bar is Bar.UNREACHABLE:
        return entailed * _UNREACHED
    if premise.bar is not Bar.GLOSSED:
        return rulings.rescaled(entailed, premise.bar)
    # Across languages the model denies many a sound claim whose words it does not know.
    denied = contradicted >= (_TRANSLATION_DENIED if case.is_translated else _GLOSS_DENIED)
    return entailed / 2 if denied else max(entailed, _GLOSS_SCORE)


def _by_weight(case: Case, passages: Sequence[Passage]) -> list[Passage]:
    return sorted(passages, key=lambda passage: -case.share([passage]))
