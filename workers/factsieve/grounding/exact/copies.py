"""Recognises a claim that copies a passage, so that no model need be asked."""

from factsieve.grounding.evidence.corpus import Case, wording
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.evidence.terms import overlap
from factsieve.grounding.wording import pattern
from factsieve.text.negation import find_negations

_SAME_CONTEXT = 0.8


def original(case: Case, before: Passage | None) -> Passage | None:
    """The passage that a claim copies whole, if its context leaves it the same meaning.

    `before` is the passage that the claim before it copies.
    """
    cited = case.claim.sources or ()
    twins = case.pool.by_wording.get(wording(case.text), [])
    for passage in sorted(twins, key=lambda passage: passage.source not in cited):
        follows = before and (before.source, before.position + 1) == (
            passage.source,
            passage.position,
        )
        if _keeps_context(case, passage) and (follows or not pattern("leaning").search(case.text)):
            return passage
    return None


def _keeps_context(case: Case, passage: Passage) -> bool:
    theirs, ours = passage.sentence.context, case.claim.context
    if ours and theirs:
        return overlap(theirs, ours) >= _SAME_CONTEXT or (
            bool(passage.entry) and _is_plain(ours + theirs)
        )
    is_fragment = len(case.words) < 3 and case.corpus.question.text and not passage.entry
    return _is_plain(ours + theirs) and not is_fragment and not passage.sentence.path


def _is_plain(context: str) -> bool:
    return not find_negations(context) and not pattern("qualifying").search(context)
