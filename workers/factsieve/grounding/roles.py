"""Finds two parties that have changed places: who bought whom, from where to where."""

from factsieve.grounding.lexicon import listed, listed_stems
from factsieve.grounding.statement import Clause, Token, korean_ending, offered
from factsieve.text.patterns import is_hangul

_REACH = 4

Swap = tuple[Token, Token]


def swapped_roles(stated: Clause, found: Clause) -> Swap | None:
    """Two terms of the claim's clause that the source's clause has the other way round."""
    if any(token.word.stem in listed_stems("mutual") for token in stated.terms):
        return None
    korean = [any(is_hangul(t.text[0]) for t in clause.tokens) for clause in (stated, found)]
    if not any(korean):
        return _around_a_pivot(stated, found)
    for one, other in (("subject", "object"), ("origin", "goal")):
        claimed, given = _cast(stated, one, other), _cast(found, one, other)
        if claimed and given and _crossed(claimed, given):
            return claimed[0][-1], claimed[1][-1]
    return None


def _around_a_pivot(stated: Clause, found: Clause) -> Swap | None:
    for at, pivot in enumerate(stated.tokens):
        if pivot not in stated.terms and pivot.text not in listed("pivots"):
            continue
        twins = [n for n, token in enumerate(found.tokens) if token.word.stem == pivot.word.stem]
        twins = twins or [
            n for n, token in enumerate(found.tokens) if pivot.within(token.word.offers)
        ]
        if len(twins) != 1:
            continue
        claimed, given = _sides(stated, at), _sides(found, twins[0])
        if claimed and given and _crossed(claimed, given):
            named = all(any(t.text[0].isupper() for t in side) for side in (*claimed, *given))
            if named or _is_mirror(stated, pivot, found, found.tokens[twins[0]]):
                return claimed[0][-1], claimed[1][0]
    return None


def _is_mirror(stated: Clause, pivot: Token, found: Clause, twin: Token) -> bool:
    """Whether both clauses are built alike, and so cannot be free rewordings of each other."""
    shapes = []
    for clause, middle in ((stated, pivot), (found, twin)):
        at = clause.tokens.index(middle)
        shapes.append(
            [t.text for t in clause.tokens[at : at + 2] if t is middle or t not in clause.terms]
        )
    is_alike = shapes[0] == shapes[1] or any(shape[1:] == ["by"] for shape in shapes)
    return is_alike and all(term.within(found.offers) for term in stated.terms)


def _sides(clause: Clause, at: int) -> tuple[list[Token], list[Token]] | None:
    """The terms that act and those acted on, around an English verb or preposition."""
    before, after = clause.tokens[max(at - _REACH, 0) : at], clause.tokens[at + 1 :][:_REACH]
    if any(token.text in ("and", "or", "of") for token in (*before[-1:], *after[:1])):
        return None
    sides = [[token for token in side if token in clause.terms] for side in (before, after)]
    is_passive = any(token.text == "by" for token in after[:1])
    return (sides[1], sides[0]) if is_passive else (sides[0], sides[1])


def _cast(clause: Clause, one: str, other: str) -> tuple[list[Token], list[Token]] | None:
    """The terms in two grammatical roles: by particle in Korean, by position in English."""
    if any(is_hangul(token.text[0]) for token in clause.tokens):
        first, second = (
            [term for term in clause.terms if korean_ending(role).match(term.ending)]
            for role in (one, other)
        )
        return first, second
    for at, token in enumerate(clause.tokens):
        if one == "origin" and token.text == "to" and clause.has("from"):
            return _sides(clause, at)
    if one == "origin" or clause.has("by") or clause.verb:
        return None
    subject = next((n for n, term in enumerate(clause.terms) if term.text.islower()), 0)
    return clause.terms[:subject], clause.terms[subject + 1 :]


def _crossed(
    claimed: tuple[list[Token], list[Token]], given: tuple[list[Token], list[Token]]
) -> bool:
    first, second = map(offered, given)
    stay = [(t.within(first), t.within(second)) for t in claimed[0]]
    go = [(t.within(second), t.within(first)) for t in claimed[1]]
    return (False, True) in stay and (False, True) in go and (True, False) not in (*stay, *go)
