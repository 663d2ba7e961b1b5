"""Turns what the rules, the scorer and the model found into judgements."""

import math
from collections.abc import Sequence

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Judgement, Label, Quote, Reason, Stage
from factsieve.grounding.passages import Objection, Passage

PASS_MARK = 0.6
"""Each stage's scores are shifted so that its own line between backed and not falls here."""

_COPIED = 0.99
_GAP, _CONFLICT = 0.5, 0.25


def rescaled(probability: float, needed: float) -> float:
    """The score of a probability that has to reach `needed`."""
    return logistic(logit(probability) - logit(needed) + logit(PASS_MARK))


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def logistic(value: float) -> float:
    return 0.5 + 0.5 * math.tanh(value / 2)


def copied(case: Case, passage: Passage) -> Judgement:
    return _judgement(case, "supported", _COPIED, "rules", [passage])


def overruled(case: Case, objections: Sequence[Objection], score: float = 0.2) -> Judgement:
    """The judgement on a claim that a rule objects to, whatever its score."""
    ordered = sorted(objections, key=lambda objection: not objection.reason.conflict)
    conflict = ordered[0].reason.conflict
    return _judgement(
        case,
        "contradicted" if conflict else "unsupported",
        score * (_CONFLICT if conflict else _GAP),
        "rules",
        [objection.passage for objection in ordered if objection.passage] or case.ranked[:1],
        [objection.reason for objection in ordered],
    )


def scored(
    case: Case, score: float, stage: Stage, passages: Sequence[Passage], threshold: float
) -> Judgement:
    if score >= threshold:
        return _judgement(case, "supported", score, stage, passages)
    return _judgement(case, "unsupported", score, stage, passages, [Reason("meaning")])


def denied(case: Case, score: float, passages: Sequence[Passage]) -> Judgement:
    reasons = [Reason("meaning", conflict=True)]
    return _judgement(case, "contradicted", score, "model", passages, reasons)


def unsettled(case: Case) -> Judgement:
    score = case.share(case.cover) / 2
    return _judgement(case, "unsupported", score, "rules", case.cover, [Reason("unsettled")])


def _judgement(
    case: Case,
    label: Label,
    score: float,
    stage: Stage,
    passages: Sequence[Passage],
    reasons: Sequence[Reason] = (),
) -> Judgement:
    quotes = dict.fromkeys(Quote(passage.source, passage.text) for passage in passages)
    return Judgement(label, score, stage, case.relatedness, tuple(quotes), tuple(reasons))
