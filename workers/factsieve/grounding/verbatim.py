"""Recognises a claim that copies a passage, so that no model need be asked."""

from collections.abc import Sequence

from factsieve.grounding.case import Case
from factsieve.grounding.lexicon import listed, listed_stems
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Clause, Statement, Token, korean_ending
from factsieve.grounding.values import Value
from factsieve.text.patterns import is_hangul

Item = Token | Value


def is_copy(case: Case, passage: Passage) -> bool:
    """Whether each clause of the claim is one of the passage's, less at most some modifiers."""
    claim, source = case.statement, passage.statement
    stated = [clause for clause in claim.clauses if _items(claim, clause, case.codes)]
    if not stated or _loses_doubt(claim, stated, source):
        return False
    places = []
    for clause in stated:
        items = _items(claim, clause, case.codes)
        twins = [
            number
            for number, found in enumerate(source.clauses)
            if _same_part(clause, found)
            and _copies(items, _items(source, found, _codes(case, found)))
        ]
        if not twins:
            return False
        places.append(next((twin for twin in twins if twin not in places), twins[0]))
    conditions = sum(clause.role == "condition" for clause in source.clauses)
    in_order = places == list(range(places[0], places[0] + len(places)))
    if conditions > 1 and any(clause.role == "condition" for clause in stated):
        return in_order and len(places) == len(source.clauses)
    return in_order or (len(places) == 2 and abs(places[0] - places[1]) == 1 and conditions == 1)


def _codes(case: Case, clause: Clause) -> list[Token]:
    return [term for term in clause.terms if case.corpus.codes.named(term.text) & case.subjects]


def _loses_doubt(claim: Statement, stated: list[Clause], source: Statement) -> bool:
    """Whether the passage hedges or denies, outside what the claim repeats."""
    if all(clause.verb for clause in stated if clause.role == "main"):
        return False
    kept = {token.word.stem for token in claim.tokens}
    dropped = {token.word.stem for token in source.tokens} - kept
    denials = [sum(clause.negated for clause in one.clauses) for one in (claim, source)]
    embeds = any(clause.has("that") for clause in source.clauses)
    return bool(dropped & listed_stems("doubt")) or (embeds and denials[0] != denials[1])


def _same_part(stated: Clause, found: Clause) -> bool:
    roles = {stated.role, found.role}
    alike = (
        len(roles) == 1
        or roles == {"main", "other"}
        or (roles == {"main", "later"} and (found.has("then") or stated.has("then")))
    )
    return alike and stated.negated == found.negated


def _items(statement: Statement, clause: Clause, codes: list[Token]) -> list[Item]:
    """A clause's words that matter, with each value as one."""
    items: list[Item] = []
    for token in clause.tokens:
        value = next((v for v in statement.values if v.start <= token.start < v.end), None)
        if token in codes:
            items = [
                item for item in items if isinstance(item, Value) or item.word.role == "content"
            ]
        elif value:
            items += [] if value in items else [value]
        elif token.word.role != "empty" and (items or token.text.lower() not in listed("openers")):
            items.append(token)
    return items


def _copies(stated: Sequence[Item], found: Sequence[Item]) -> bool:
    at = 0
    previous: Item | None = None
    for item in stated:
        while at < len(found) and not _same(item, found[at]):
            if not _is_modifier(found[at], previous):
                return False
            at += 1
        if at == len(found):
            return False
        previous, at = found[at], at + 1
    rest = found[at:]
    return not rest or (isinstance(rest[0], Token) and rest[0].text in listed("adjuncts"))


def _is_modifier(item: Item, previous: Item | None) -> bool:
    """Whether a word may be left out: `Replace the cable` copies `Replace the encoder cable`."""
    if isinstance(item, Value) or item.word.role != "content" or item.is_action:
        return False
    if is_hangul(item.text[0]) or item.ending or item.word.stem in listed_stems("doubt"):
        return False
    return isinstance(previous, Token) and (previous.is_action or previous.word.role == "function")


def _same(one: Item, other: Item) -> bool:
    if isinstance(one, Value) or isinstance(other, Value):
        return isinstance(one, Value) and isinstance(other, Value) and one.repeats(other)
    marks = [korean_ending("case").search(token.ending) for token in (one, other)]
    return one.word.stem == other.word.stem and len({mark and mark[0] for mark in marks}) == 1
