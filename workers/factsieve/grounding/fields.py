"""Checks what a claim says is there against JSON fields that are true, false or null."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import lexicon, listed_stems, pattern
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.records import Field
from factsieve.grounding.statement import Statement, Token
from factsieve.text.negation import find_negations


class Mention(NamedTuple):
    """A field, and the claim's word for it."""

    passage: Passage
    field: Field
    token: Token


def field_objections(case: Case) -> Iterator[Objection]:
    claim = case.statement
    if _admits_ignorance(claim):
        return
    found = list(mentions(case))
    for passage, field, token in found:
        is_opposite = not _names(token, field.terms[-1])
        denied = _denies(claim, token) != is_opposite
        if field.value is None or denied == field.value:
            # Where records disagree and the claim names none, it is not backed, but may be true.
            agree = all(m.field.value == field.value for m in found if m.field.name == field.name)
            conflict = agree and field.value is not None
            reason = Reason("field", token.text, passage.text, conflict)
            is_told = field.value is None and not denied and _is_in_prose(case, token)
            yield Objection(reason, passage, firm=not is_told and not _is_loose(token, field))


def mentions(case: Case) -> Iterator[Mention]:
    """The yes-or-no fields that the claim speaks of. Of several records, those that it names."""
    by_name: dict[str, list[Mention]] = defaultdict(list)
    for passage in case.matches.keys() | _negated_fields(case):
        field = passage.field
        if field and passage.is_flag and (token := _word_for(case.statement, field)):
            by_name[field.name].append(Mention(passage, field, token))
    for _, rivals in sorted(by_name.items()):
        best = max(case.share([rival.passage]) for rival in rivals)
        closest = [rival for rival in rivals if case.share([rival.passage]) == best]
        yield from sorted(closest, key=lambda rival: (rival.passage.text, rival.passage.source))


def _negated_fields(case: Case) -> set[Passage]:
    """The fields that the claim names by their opposite, as `unpaid` does `paid`."""
    if not case.corpus.fields:
        return set()
    keys = {key for term in case.terms for key in lexicon().opposites(term.word)}
    return set(filter(case.allows, case.index.offering(keys)))


def _denies(claim: Statement, token: Token) -> bool:
    """Whether a thing is said to be absent. One `no` reaches along a whole list of things."""
    if claim.language == "ko":
        return claim.clause_at(token.start).denies(token)
    before = pattern("assertions").split(claim.text[: token.start])[-1]
    after = pattern("assertions").split(claim.text[token.end :])[0]
    return bool(
        find_negations(before) or pattern("lack").search(before) or pattern("absent").match(after)
    )


def _admits_ignorance(claim: Statement) -> bool:
    """Whether a claim says only that something is not known."""
    stems = {token.word.stem for token in claim.tokens}
    denies = any(clause.negated for clause in claim.clauses)
    return bool(stems & listed_stems("unknown") or (denies and stems & listed_stems("telling")))


def _is_in_prose(case: Case, token: Token) -> bool:
    return any(token in terms and not passage.field for passage, terms in case.matches.items())


def _is_loose(token: Token, field: Field) -> bool:
    """Whether the claim has only a synonym of an unknown field, and so may mean something else."""
    same_script = token.text.isascii() == field.name.isascii()
    return field.value is None and same_script and token.word.stem[:4] != field.terms[-1].text[:4]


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
    """Synonyms count, but not the many that an action has, nor a mere likeness in sound."""
    senses = term.word.senses & word.word.senses
    return term.word.stem == word.word.stem or bool(senses - lexicon().actions)


def _negates(term: Token, word: Token) -> bool:
    return word.word.stem in lexicon().opposites(term.word)
