"""Sets aside the sources that bear on no claim, whose words would otherwise match by chance."""

from collections.abc import Sequence
from dataclasses import replace

from factsieve.grounding.case import Case
from factsieve.grounding.fields import mentions
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import offered
from factsieve.grounding.values import Value

_MOST = 0.6
_SOME_TERMS, _SOME = 3, 0.3


def narrowed(cases: Sequence[Case]) -> list[Case]:
    """The cases, kept to the sources that bear on any of them. If none does, all stay."""
    if not cases or len(cases[0].corpus.documents) < 2:
        return list(cases)
    bearing = {case: _bearing_on(case) for case in cases}
    pertinent = set().union(*bearing.values()) - _other_records(cases)
    return [_kept_to(case, pertinent, bearing[case]) if pertinent else case for case in cases]


def _kept_to(case: Case, pertinent: set[str], bearing: set[str]) -> Case:
    # Words say little across languages, so a claim that has found nothing may still look there.
    allowed = pertinent.union(() if bearing else (passage.source for passage in case.foreign))
    if all(document[0].source in allowed for document in case.corpus.documents if document):
        return case
    claim = replace(case.claim, sources=case.claim.sources or frozenset(allowed))
    return Case(claim, case.corpus, case.question)


def _bearing_on(case: Case) -> set[str]:
    found = {passage.source for passage in case.matches if _bears_on(case, passage)}
    found.update(mention.passage.source for mention in mentions(case))
    for value, holders in case.holders.items():
        found.update(p.source for p in holders[:_SOME_TERMS] if _measures(case, value, p))
    if case.subjects:
        found.update(passage.source for passage in case.corpus.own(case.subjects))
    return found


def _bears_on(case: Case, passage: Passage) -> bool:
    """Whether a passage has most of a claim's words, or some, and two of them side by side."""
    shared, terms = len(case.matches[passage]), len(case.terms)
    # Where the code has an entry of its own, a word or two from another source is chance.
    least = _SOME_TERMS if case.subjects else min(terms, 2)
    if shared >= max(_MOST * terms, least):
        return True
    has_some = shared >= (2 if passage.field else max(_SOME_TERMS, _SOME * terms))
    return has_some and not case.statement.pairs.isdisjoint(passage.statement.pairs)


def _measures(case: Case, value: Value, holder: Passage) -> bool:
    """Whether a passage has a claim's value where few words can be expected to match."""
    if holder.is_record and holder in case.matches:
        return True
    return not value.is_bare and "ko" in (holder.statement.language, case.statement.language)


def _other_records(cases: Sequence[Case]) -> set[str]:
    """If the answer names some JSON records, the sources that are about records of other names."""
    said = offered(t for case in cases for t in (*case.statement.tokens, *case.question.tokens))
    named = {
        passage.source: all(term.within(said) for term in passage.statement.terms[1:])
        for passage in cases[0].corpus.fields
        if passage.field and passage.field.is_title
    }
    return {source for source in named if not named[source]} if any(named.values()) else set()
