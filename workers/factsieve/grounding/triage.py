"""Settles all that can be settled without a model."""

from collections.abc import Sequence

from factsieve.grounding import rulings
from factsieve.grounding.case import Case
from factsieve.grounding.codes import Codes
from factsieve.grounding.corpus import Corpus
from factsieve.grounding.judgement import Claim, Judgement, Source
from factsieve.grounding.objections import objections
from factsieve.grounding.omissions import dropped_condition
from factsieve.grounding.order import late_steps
from factsieve.grounding.passages import Objection
from factsieve.grounding.statement import Statement
from factsieve.grounding.verbatim import is_copy
from factsieve.text.fold import fold

_COPY_CANDIDATES = 4


def triage(
    claims: Sequence[Claim],
    sources: Sequence[Source],
    question: str,
    codes: Codes,
    threshold: float,
) -> list[Judgement | Case]:
    """A judgement for each claim, or its case if that has to go to the model."""
    corpus, asked = Corpus(sources, codes), Statement(fold(question).text)
    cases = [Case(claim, corpus, asked) for claim in claims]
    against = {case: objections(case) for case in cases}
    for case, objection in late_steps(cases):
        against[case].append(objection)
    return [_strictly(case, against[case], threshold) for case in cases]


def _strictly(case: Case, against: list[Objection], threshold: float) -> Judgement | Case:
    if against:
        return rulings.overruled(case, against)
    for passage in case.ranked[:_COPY_CANDIDATES]:
        if is_copy(case, passage):
            objection = dropped_condition(case, passage)
            return (
                rulings.overruled(case, [objection]) if objection else rulings.copied(case, passage)
            )
    if not case.ranked and not case.foreign:
        return rulings.scored(case, 0.0, "rules", [], threshold)
    return case
