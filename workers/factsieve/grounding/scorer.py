"""The learned scorer: two logistic regressions and a table of words, in `scorer.yaml`."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from factsieve.grounding.rulings import PASS_MARK, logistic, logit
from factsieve.grounding.signs import Signs, features
from factsieve.packaged import packaged


@dataclass(frozen=True)
class Scorer:
    """A risk is the log of the odds that a claim is not backed."""

    weights: dict[str, float]
    """For the square root of each feature, and `bias`."""
    reading: dict[str, float]
    """For the `risk` and the model's `entailment` together, and `bias`."""
    line: float
    """The risk at which a claim scores the pass mark."""
    words: dict[str, float]
    """How much a stem counts when the sources lack it. Any other counts 1."""

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:12]

    def risks(self, answer: Sequence[Signs]) -> list[float]:
        """The risk of each claim of an answer, from its words alone."""
        return [
            self.weights["bias"] + sum(self.weights[name] * math.sqrt(row[name]) for name in row)
            for row in features(answer, lambda stem: self.words.get(stem, 1.0))
        ]

    def revised(self, risk: float, entailment: float) -> float:
        """A risk, once the model has given its probability of entailment."""
        weights = self.reading
        return weights["bias"] + weights["risk"] * risk + weights["entailment"] * logit(entailment)

    def score(self, risk: float) -> float:
        return logistic(self.line - risk + logit(PASS_MARK))


@cache
def packaged_scorer() -> Scorer:
    return Scorer(**packaged("grounding/scorer.yaml"))
