"""Finds a claim that was taken from the entry of another error code."""

from collections import defaultdict
from collections.abc import Iterator

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import lexicon
from factsieve.grounding.passages import HEADLESS, Objection, Passage
from factsieve.grounding.statement import Token

_ALIGNED = 0.66


def neighbour_objections(case: Case) -> Iterator[Objection]:
    """Objects if another entry has most of the claim, with things that the right one lacks."""
    terms = [term for term in case.terms if not term.is_broad]
    if not case.subjects or case.found.issuperset(terms):
        return
    matches: dict[Passage, set[Token]] = defaultdict(set)
    for term in terms:
        for passage in case.corpus.index.having(term):
            if passage.entry and passage not in case.matches:
                matches[passage].add(term)
    own = max((len(found.intersection(terms)) for found in case.matches.values()), default=0)
    for passage, found in sorted(matches.items(), key=lambda pair: (-len(pair[1]), pair[0].text)):
        if len(found) <= own or len(found) < max(_ALIGNED * len(terms), 2):
            return
        new = found - case.found
        if len(new) > 1 or any(_is_specific(case, term) for term in new):
            other = "another code" if passage.entry == HEADLESS else str(passage.entry)
            yield Objection(Reason("neighbour", ", ".join(sorted(case.subjects)), other), passage)
            return


def _is_specific(case: Case, term: Token) -> bool:
    return term in case.statement.names or not term.word.senses.isdisjoint(lexicon().parts)
