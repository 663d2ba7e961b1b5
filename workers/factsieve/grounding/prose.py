"""Judges long prose: the scorer rates every claim, and the model reads the most doubtful few."""

from collections.abc import Sequence
from dataclasses import replace

from factsieve.grounding import rulings
from factsieve.grounding.judgement import Judgement
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.premises import as_pair, widest
from factsieve.grounding.reader import Inference
from factsieve.grounding.scorer import Scorer
from factsieve.grounding.triage import Item

WORTH_READING = -3.0
"""The risk from which the model's reading may matter."""

_READ_AT_LEAST, _READ_ONE_IN = 3, 5
_DENIED, _BACKED = 0.9, 0.8
_SUSPECTS = 2


def rate(items: Sequence[Item], scorer: Scorer) -> None:
    """Gives its risk to each claim that has signs."""
    text = [(item, item.signs) for item in items if item.signs]
    for (item, _), risk in zip(text, scorer.risks([signs for _, signs in text]), strict=True):
        item.risk, item.prior = risk, scorer.score(risk)


def doubtful(items: Sequence[Item]) -> set[Item]:
    """Of the claims of one answer that the rules left open, those for the model to read."""
    risky = [item for item in items if item.risk >= WORTH_READING and item.case.cover]
    risky.sort(key=lambda item: (-item.risk, item.case.statement.text))
    return set(risky[: max(_READ_AT_LEAST, len(items) // _READ_ONE_IN)])


def is_disputed(item: Item) -> bool:
    return any(objection.reason.conflict for objection in item.against)


def from_words(item: Item, threshold: float) -> Judgement:
    return rulings.scored(item.case, item.prior, "scorer", item.case.cover, threshold)


def graded(item: Item, judgement: Judgement, threshold: float) -> Judgement:
    """The model's own score of what it rejects says little, so the scorer's ranks those claims."""
    if judgement.label != "unsupported":
        return judgement
    return replace(judgement, score=max(judgement.score, item.unconfirmed(threshold)))


def upheld(item: Item, models: Inference) -> Judgement | None:
    """A suspected conflict, if the model sees it too and finds no other backing. This blocks."""
    suspects: dict[Passage, Objection] = {}
    for objection in item.against:
        if objection.reason.conflict and objection.passage and len(suspects) < _SUSPECTS:
            suspects.setdefault(objection.passage, objection)
    for passage, objection in suspects.items():
        _, _, contradicted = models.entail([as_pair(item.case, [passage])])[0]
        if contradicted >= _DENIED and entailment(item, models) < _BACKED:
            return rulings.overruled(item.case, [objection], item.prior)
    return None


def entailment(item: Item, models: Inference) -> float:
    """How likely the model finds it that the sources say this. This blocks."""
    return float(models.entail([as_pair(item.case, widest(item.case))])[0][0])


def from_reading(item: Item, scorer: Scorer, models: Inference, threshold: float) -> Judgement:
    score = scorer.score(scorer.revised(item.risk, entailment(item, models)))
    return rulings.scored(item.case, score, "model", item.case.cover, threshold)
