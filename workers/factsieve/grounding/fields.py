"""Checks what a claim says is there against JSON fields that are true, false or null."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import lexicon, listed_stems
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.records import Field
from factsieve.grounding.statement import Statement, Token


class Mention(NamedTuple):
    passage: Passage
    field: Field
    token: Token


def field_objections(case: Case) -> Iterator[Objection]:
    claim = case.statement
    for passage, field, token in _mentions(case):
        is_opposite = not _names(token, field.terms[-1])
        denied = claim.clause_at(token.start).denies(token) != is_opposite
        unknown = admits_ignorance(claim)
        if (field.value is None and not unknown) or (denied == field.value and not unknown):
            conflict = field.value is not None
            yield Objection(Reason("field", token.text, passage.text, conflict), passage)


def admits_ignorance(claim: Statement) -> bool:
    """Whether a claim says only that something is not known."""
    stems = {token.word.stem for token in claim.tokens}
    denies = any(clause.negated for clause in claim.clauses)
    return bool(stems & listed_stems("unknown") or (denies and stems & listed_stems("telling")))


def _mentions(case: Case) -> Iterator[Mention]:
    """The yes-or-no fields that the claim speaks of. Of several records, the one that it names."""
    by_name: dict[str, list[Mention]] = defaultdict(list)
    for passage in case.corpus.fields:
        field = passage.field
        if field and passage.is_flag and case.allows(passage):
            if token := _word_for(case.statement, field):
                by_name[field.name].append(Mention(passage, field, token))
    for rivals in by_name.values():
        best = max(case.share([rival.passage]) for rival in rivals)
        closest = [rival for rival in rivals if case.share([rival.passage]) == best]
        if len({rival.field.value for rival in closest}) == 1:
            yield closest[0]


def _word_for(claim: Statement, field: Field) -> Token | None:
    """The claim's word for a field, if it has most of the words of the field's name."""
    found = [
        next((term for term in claim.terms if _names(term, word) or _negates(term, word)), None)
        for word in field.terms
    ]
    if not found or found[-1] is None or found.count(None) > (len(found) > 2):
        return None
    token = found[-1]
    is_proper = token.text.istitle() and token.text.isalpha() and token.start > 0
    is_idiom = claim.text.startswith(" of ", token.end)
    return None if len(found) == 1 and (is_proper or is_idiom) else token


def _names(term: Token, word: Token) -> bool:
    """Synonyms count, but not the many that an action has in the same language."""
    senses = term.word.senses & word.word.senses
    if term.text.isascii() == word.text.isascii():
        return term.word.stem == word.word.stem or bool(senses - lexicon().actions)
    return term.within(word.word.offers)


def _negates(term: Token, word: Token) -> bool:
    return word.word.stem in lexicon().opposites(term.word)
