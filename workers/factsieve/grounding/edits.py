"""Finds the sentences of long prose that the scorer must not be trusted with.

The scorer counts novel words, so it is blind to a passage with one word changed. It has also learnt
that readers forgive some sentences that have nothing to do with the sources.
"""

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.substitution import has_other_action, has_other_object, is_substituted

_SHORT = 10
_ALIGNED, _SOME = 0.6, 0.4
_CANDIDATES = 4
_UNRELATED, _LEAST_TERMS = 0.25, 4


def needs_strictness(case: Case) -> bool:
    """Whether a claim has next to nothing of the sources, or is a step with one word replaced."""
    if len(case.terms) >= _LEAST_TERMS and case.relatedness <= _UNRELATED:
        return True
    if not _is_aligned(case) or not case.is_close_to(best := case.ranked[0]):
        return False
    stated, found = case.statement.clauses, best.statement.clauses
    missing = [term for term in case.terms if term not in case.matches[best]]
    return any(
        has_other_object(clause, found)
        or (has_other_action(clause, found, missing) and clause.verb and not clause.verb.is_vague)
        for clause in stated
    )


def suspected_edit(case: Case) -> Objection | None:
    """A doubt for the model: the claim seems to have another negation, action or qualifier."""
    passage = _negated_otherwise(case) or _altered(case)
    return Objection(Reason("meaning", conflict=True), passage, firm=False) if passage else None


def _negated_otherwise(case: Case) -> Passage | None:
    """The closest passage to a clause, if one of the two denies words that the other asserts."""
    for stated in case.statement.clauses:
        options = [
            (len(shared), found.negated == stated.negated, passage, found)
            for passage in case.ranked[:_CANDIDATES]
            for found in passage.statement.clauses
            if (shared := [term for term in stated.terms if term.within(found.offers)])
        ]
        if not options:
            continue
        count, agree, passage, found = max(options, key=lambda option: option[:2])
        if agree or passage.is_flag or count < _SOME * len(stated.terms):
            continue
        denier, other = (stated, found) if stated.negated else (found, stated)
        if denier.head and denier.head.within(other.offers):
            return passage
    return None


def _altered(case: Case) -> Passage | None:
    if not _is_aligned(case):
        return None
    best = case.ranked[0]
    stated, found = case.statement.clauses, best.statement.clauses
    missing = [term for term in case.terms if term not in case.matches[best]]
    differs = (
        any(clause.negated for clause in stated) != any(clause.negated for clause in found)
        or any(has_other_action(clause, found, missing) for clause in stated)
        or is_substituted(case, [best])
    )
    return best if differs else None


def _is_aligned(case: Case) -> bool:
    is_short = 0 < len(case.terms) <= _SHORT
    return is_short and case.share(case.ranked[:1]) >= _ALIGNED and not case.ranked[0].field
