"""Finds where a claim turns a passage round: in polarity, direction or who does what."""

from collections.abc import Iterator
from dataclasses import dataclass

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import lexicon, listed_senses
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.roles import swapped_roles
from factsieve.grounding.statement import Clause, Statement, Token, korean_ending

_ALIGNED = 0.66
_CANDIDATES = 6
_ENOUGH = 6


@dataclass(frozen=True, slots=True)
class Pairing:
    """A clause of the claim, the passage's clause about the same thing, and how they differ."""

    stated: Clause
    found: Clause
    shared: int
    flips: list[Reason]


def flip_objections(case: Case) -> Iterator[Objection]:
    """Each clause answers to the passage that fits the claim best, a clean one before others."""
    # Opposites are no matches, so a passage may fall short by a word.
    near = [p for p in case.ranked[:_CANDIDATES] if 2 * len(case.matches[p]) + 2 >= _least(case)]
    readings = [(passage, pairings(case, passage)) for passage in near if not passage.is_flag]
    readings = [r for r in readings if 2 * sum(pair.shared for pair in r[1]) >= _least(case)]
    readings.sort(key=lambda r: (-sum(pair.shared for pair in r[1]), bool(_net_flips(r[1]))))
    settled: dict[Clause, Passage] = {}
    for passage, pairs in readings:
        flips = _net_flips(pairs)
        for pair in pairs:
            backer = settled.setdefault(pair.stated, passage)
            if pair in flips and backer is passage:
                yield Objection(pair.flips[0], passage, _is_firm(case, passage, pair.flips[0]))
            elif pair in flips and backer.source != passage.source and _forbids(pairs, passage):
                yield Objection(Reason("disagreement", backer.text, passage.text), passage)


def _is_firm(case: Case, passage: Passage, flip: Reason) -> bool:
    """The model sees most negations, but not one in a condition, nor two names changing places."""
    if flip.kind == "polarity":
        is_conditional = any(clause.role == "condition" for clause in case.statement.clauses)
        return is_conditional and case.is_close_to(passage)
    are_names = flip.claimed[:1].isupper() and flip.found[:1].isupper()
    return flip.kind == "actor" and are_names and case.is_close_to(passage)


def _least(case: Case) -> int:
    """Twice the number of terms that a passage must share to be about the same thing."""
    return min(len(case.terms), _ENOUGH)


def pairings(case: Case, passage: Passage) -> list[Pairing]:
    pairs = []
    for stated in case.statement.clauses:
        terms = [term for term in stated.terms if term in case.terms]
        options = [_paired(case, stated, terms, passage, c) for c in passage.statement.clauses]
        best = max(filter(None, options), key=lambda p: (p.shared, -len(p.flips)), default=None)
        if best:
            pairs.append(best)
    # In `tea is free, but coffee is not` the passage on tea is spoken for by the first clause.
    return [
        pair
        for pair in pairs
        if not pair.flips
        or not any(o.found is pair.found and not o.flips and o.shared >= pair.shared for o in pairs)
    ]


def _net_flips(pairs: list[Pairing]) -> list[Pairing]:
    """Two flips cancel within a clause, and between a condition and what depends on it."""
    odd = [pair for pair in pairs if len(pair.flips) % 2]
    conditional = sum("condition" in (pair.stated.role, pair.found.role) for pair in odd)
    return [] if len(odd) == 2 and conditional == 1 else odd


def _forbids(pairs: list[Pairing], passage: Passage) -> bool:
    """Whether a passage denies the claim outright, under no condition of its own."""
    clauses = passage.statement.clauses
    return (
        len(pairs) == 1
        and clauses[0] is pairs[0].found
        and (
            pairs[0].shared == len(clauses[0].terms) == len(pairs[0].stated.terms) > 1
            and all(clause.role != "condition" for clause in clauses)
        )
    )


def _paired(
    case: Case, stated: Clause, terms: list[Token], passage: Passage, found: Clause
) -> Pairing | None:
    matched = [term for term in terms if term.within(found.offers)]
    if not matched:
        return None
    spare = [term for term in found.terms if not term.within(stated.offers)]
    opposed = {
        term: rival
        for term in terms
        if term not in matched
        and not (term.within(passage.statement.offers) and len(spare) > 2)
        and (rival := _opposite(term, spare)) is not None
    }
    shared = len(matched) + len(opposed)
    whole = shared == len(found.terms) > 1 and found.negated
    if shared == 1 and len(found.terms) > 2 and len(case.terms) > 1:
        return None
    if shared < _ALIGNED * len(terms) and not whole:
        return None
    claim, source = case.statement, passage.statement
    flips = []
    is_supposed = [clause.role == "condition" for clause in (stated, found)]
    if len(set(is_supposed)) == 1 and not (_asks_whether(claim) or _asks_whether(source)):
        flips = [Reason("direction", t.text, r.text, conflict=True) for t, r in opposed.items()][:1]
        unmatched = [term for term in terms if term not in matched and term not in opposed]
        spare = [term for term in spare if term not in opposed.values()]
        differ = _differ_in_polarity(stated, found, unmatched, spare)
        # In `it covers fire, but not floods` the claim on floods answers to the second clause.
        elsewhere = (c for c in source.clauses if c is not found and c.negated == stated.negated)
        is_excepted = stated.negated and any(
            t.within(c.offers) for c in elsewhere for t in unmatched
        )
        if differ and not is_excepted and not _is_reframed(claim, stated, source, found):
            wording = claim.wording(stated.tokens), source.wording(found.tokens)
            flips.append(Reason("polarity", *wording, conflict=True))
    if swapped := swapped_roles(stated, found):
        flips.append(Reason("actor", swapped[0].text, swapped[1].text, conflict=True))
    return Pairing(stated, found, shared, flips)


def _opposite(term: Token, others: list[Token]) -> Token | None:
    ruled_out = lexicon().opposites(term.word)
    return next((other for other in others if not ruled_out.isdisjoint(other.word.offers)), None)


def _differ_in_polarity(
    stated: Clause, found: Clause, unmatched: list[Token], spare: list[Token]
) -> bool:
    """One clause denies a word that the other has, with no word such as `lost` to say as much."""
    if stated.negated == found.negated:
        return False
    denier, own, others = (
        (stated, unmatched, spare) if stated.negated else (found, spare, unmatched)
    )
    if denier.head is None or (denier.head in own and not _is_light(denier.head)):
        return False
    return all(term.word.senses.isdisjoint(listed_senses("privative")) for term in others)


def _is_light(term: Token) -> bool:
    return term.word.discourse or not term.word.senses.isdisjoint(listed_senses("light"))


def _asks_whether(statement: Statement) -> bool:
    """`Check whether it is loose` and `make sure that it is not loose` ask for the same."""
    return "#check" in statement.offers and any(
        token.text in ("if", "whether", "for") or korean_ending("whether").search(token.text)
        for token in statement.tokens
    )


def _is_reframed(claim: Statement, stated: Clause, source: Statement, found: Clause) -> bool:
    """`Not A before B` says the same as `B before A` and `A after B`: the rule on order tells."""
    orders = [{c.role for c in one.clauses} & {"earlier", "later"} for one in (claim, source)]
    return all(orders) and (orders[0] != orders[1] or stated.role != found.role)
