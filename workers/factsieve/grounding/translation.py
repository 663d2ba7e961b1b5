"""Finds a translation that has one thing in the place of another.

The entailment model takes a word that it does not know for whatever the passage has there, so
`lower the gain` in Korean follows from `lower the acceleration`. The glossary knows better.
"""

from collections.abc import Sequence

from factsieve.grounding.case import Case
from factsieve.grounding.korean import sound
from factsieve.grounding.lexicon import lexicon
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Token, korean_ending


def is_exchanged(case: Case, body: Sequence[Passage], missing: list[Token]) -> bool:
    """Whether each side has a word that the other lacks, and neither can translate the other."""
    offers = frozenset().union(*(passage.statement.offers for passage in body))
    qualifiers = filter(None, (_qualifier(t, offers) for t in case.terms if t not in missing))
    new = (*missing, *qualifiers)
    added = [term for term in new if _is_thing(term) and not term.within(case.question.offers)]
    dropped = _dropped(case, max(body, key=lambda passage: case.share([passage])))
    added, dropped = _unheard(added, dropped), _unheard(dropped, added)
    if not added or not dropped:
        return False
    # A word that the glossary lacks may translate any other, but for the name of a component.
    wild = sum(not term.word.senses for term in dropped)
    return (len(added) > wild and len(dropped) > wild) or any(map(_is_part, added))


def _qualifier(term: Token, offers: frozenset[str]) -> Token | None:
    """The start of a Korean compound of which only the end is matched, as 광 is of 광케이블."""
    whole = term.word.stem
    heads = [key for key in term.word.offers if key != whole and whole.endswith(key)]
    if whole.isascii() or not heads or f"en:{sound(whole)}" in offers:
        return None
    start = whole.removesuffix(max(heads, key=len))
    qualifier = Token(lexicon().word(start), term.start, term.start + len(start), start)
    return None if qualifier.within(offers) else qualifier


def _dropped(case: Case, passage: Passage) -> list[Token]:
    """The things that the claim leaves out of the clauses that it draws on."""
    offers = case.statement.offers
    return [
        term
        for clause in passage.statement.clauses
        if any(term.within(offers) for term in clause.terms)
        for term in clause.terms
        if term is not clause.verb and _is_thing(term) and not term.within(offers)
    ]


def _is_thing(term: Token) -> bool:
    """Whether a word names a thing or a state. An unknown Korean verb is often mere grammar."""
    if term.is_broad or term.word.discourse:
        return False
    if _is_part(term):
        return True
    if term.is_action or len(term.word.stem) < 2:
        return False
    if term.word.senses or term.text.isascii():
        return term.text.isalpha() or bool(term.word.senses)
    is_verb = korean_ending("other").search(term.text)
    return bool(korean_ending("noun").match(term.ending)) and not is_verb


def _is_part(term: Token) -> bool:
    return not term.word.senses.isdisjoint(lexicon().parts)


def _unheard(terms: list[Token], others: list[Token]) -> list[Token]:
    """The terms that are no loanword of the others. Side by side, a short sound is enough."""
    heard = {sound(spelling) for other in others for spelling in (other.text, other.word.stem)}
    return [term for term in terms if sound(term.word.stem) not in heard - {""}]
