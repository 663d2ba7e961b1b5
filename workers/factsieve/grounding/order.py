"""Finds steps that a claim, or a run of claims, takes in another order than the sources."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import listed
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.statement import Clause, Statement, Token, offered

Steps = tuple[list[Token], list[Token]]

_CANDIDATES = 4
_LOOK_BACK = 12
_SAME_STEP = 0.6


def order_objections(case: Case) -> Iterator[Objection]:
    """Objects to the order within one claim."""
    for steps in sequences(case.statement):
        if passage := _reversed_in(case, steps):
            is_advice = any(clause.verb for clause in case.statement.clauses)
            yield Objection(Reason("order", conflict=True), passage, firm=is_advice)
            return


def late_steps(cases: Sequence[Case]) -> Iterator[tuple[Case, Objection]]:
    """Objects to each step that the sources want done before one that precedes it."""
    steps = [case for case in cases if case.claim.step and case.ranked]
    for number, case in enumerate(steps):
        for earlier in steps[max(number - _LOOK_BACK, 0) : number]:
            if earlier.claim.context != case.claim.context or earlier.subjects != case.subjects:
                continue
            if any(map(sequences, (earlier.statement, case.statement))):
                continue
            if passage := _reversed_in(case, (earlier.terms, case.terms)):
                yield case, Objection(Reason("order", conflict=True), passage)
                break


def sequences(statement: Statement) -> list[Steps]:
    """Each pair of things that a sentence puts in order, the earlier first."""
    clauses = [clause for clause in statement.clauses if clause.terms]
    found = []
    for one, other in pairwise(clauses):
        marked, main = (other, one) if _place(other) else (one, other)
        place = _place(marked)
        if place is None or (marked.has("until", "till") and not main.negated):
            continue
        if marked is one and (one.has("then") or (len(clauses) > 2 and one is not clauses[0])):
            continue
        waits = marked.has("until", "till") or not main.negated or marked.has("then")
        is_first = (place == "earlier") == waits
        found.append((marked.terms, main.terms) if is_first else (main.terms, marked.terms))
    return found


def _place(clause: Clause) -> str | None:
    if clause.role in ("earlier", "later"):
        return clause.role
    ends = {clause.tokens[0].text.lower(), clause.tokens[-1].text.lower()}
    korean = {token.text for token in clause.tokens if not token.text.isascii()}
    return "earlier" if not listed("first").isdisjoint(ends | korean) else None


def keeps_order(case: Case, passage: Passage) -> bool:
    """Whether a claim puts a passage's two steps in the same order, and says nothing else."""
    claimed, given = sequences(case.statement), sequences(passage.statement)
    if len(claimed) != 1 or len(given) != 1 or case.statement.values or passage.statement.values:
        return False
    if any(len(one.clauses) != 2 for one in (case.statement, passage.statement)):
        return False
    # Only `not A before B` and `not A until B` are put the other way round without loss.
    for one in (case.statement, passage.statement):
        waits = any(clause.role == "later" or clause.has("until") for clause in one.clauses)
        if any(clause.negated and (not waits or _place(clause)) for clause in one.clauses):
            return False
    return all(
        all(term.within(offered(theirs)) for term in ours)
        and all(term.within(offered(ours)) for term in theirs)
        for ours, theirs in zip(claimed[0], given[0], strict=True)
    )


def _reversed_in(case: Case, steps: Steps) -> Passage | None:
    """The passage that has these steps reversed, unless one that fits as well has them so."""
    readings = [
        (_fit(steps, given), agrees, passage)
        for passage in case.ranked[:_CANDIDATES]
        for given in (*sequences(passage.statement), *_numbered(case, passage))
        if (agrees := _agreement(steps, given)) is not None
    ]
    best = max(readings, key=lambda reading: reading[:2], default=None)
    return best[2] if best and not best[1] else None


def _fit(claimed: Steps, given: Steps) -> int:
    offers = offered([*given[0], *given[1]])
    return sum(term.within(offers) for terms in claimed for term in terms)


def _numbered(case: Case, passage: Passage) -> Iterator[Steps]:
    """A numbered step with each other of its list. The remedies of an error may be tried freely."""
    if not passage.step or passage.entry:
        return
    for other in case.corpus.around(passage, _LOOK_BACK, _LOOK_BACK):
        apart = other.paragraph - passage.paragraph
        if other.step and apart and 0 < apart / (other.step - passage.step or -apart) <= 2:
            first, second = sorted((passage, other), key=lambda one: one.position)
            yield first.statement.terms, second.statement.terms


def _agreement(claimed: Steps, given: Steps) -> bool | None:
    """True if both have the same two steps in one order, False if reversed, else None."""
    first, second = map(offered, given)
    places = []
    for terms in claimed:
        early, late = (sum(term.within(offers) for term in terms) for offers in (first, second))
        theirs = given[late > early]
        if early == late or max(early, late) < _SAME_STEP * min(len(terms), len(theirs) + 1):
            return None
        places.append(late > early)
    return None if places[0] == places[1] else places[1]
