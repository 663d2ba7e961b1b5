"""Chooses what the entailment model reads, and how sure it must be, for a claim judged strictly.

The model alone takes `check the cable` to follow from `replace the cable`, and doubts that `reboot
the robot` follows from `reboot`. So the closer the words, the less is asked of it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from factsieve.grounding.case import Case
from factsieve.grounding.flips import pairings
from factsieve.grounding.lexicon import lexicon, listed_senses, listed_stems
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Clause, Token, offered

# The probability of entailment that is needed when the claim...
GLOSSED = 0.0  # ...is an instruction, and one passage has every word of it or a synonym
MATCHED = 0.5  # ...has every word matched
UNKNOWN = 0.8  # ...has words that the glossary cannot place
NOVEL = 0.9  # ...has words that the passages lack
ALTERED = 0.995  # ...has another action or component than the passage, or a step more

_TRIES = 5
_NEAR_BEST = 0.6


@dataclass(frozen=True, slots=True)
class Premise:
    passages: tuple[Passage, ...]
    needed: float

    @property
    def text(self) -> str:
        return joined(self.passages)


def restated(case: Case, passages: Sequence[Passage]) -> str:
    """The claim with its values as the passages write them: the model cannot convert units."""
    text = case.statement.text
    found = [value for passage in passages for value in passage.statement.values]
    for value in reversed(case.statement.values):
        twin = next(filter(value.converts, found), value)
        text = text[: value.start] + twin.text + text[value.end :]
    return text


def joined(passages: Sequence[Passage]) -> str:
    """Passages as one text, each ending like a sentence."""
    ended = (p.text if p.text.endswith((".", "!", "?", ":")) else f"{p.text}." for p in passages)
    return " ".join(ended) if len(passages) > 1 else passages[0].text


def in_reading_order(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    return tuple(sorted(set(passages), key=lambda passage: (passage.source, passage.position)))


def premises(case: Case, similar: Sequence[Passage] = ()) -> list[Premise]:
    """What might back the claim, the likeliest first. `similar` are passages close in meaning."""
    groups = dict.fromkeys(_titled(case, group) for group in _groups(case, similar))
    found = [
        Premise(group, _needed(case, group)) for group in groups if _has_particulars(case, group)
    ]
    return sorted(found, key=lambda premise: premise.needed)[:_TRIES]


def _groups(case: Case, similar: Sequence[Passage]) -> Iterator[Sequence[Passage]]:
    best = case.ranked[:1]
    if best:
        yield best
        yield case.cover or best
    yield from ([passage] for passage in similar[:1])
    floor = _NEAR_BEST * case.share(best)
    yield from ([other] for other in case.ranked[1:3] if case.share([other]) >= floor)
    for passage in (*best, *similar[:1]):
        yield [*filter(case.allows, case.corpus.around(passage, 1, 1)), *case.cover]
    if similar:
        yield [*similar, *case.cover]


def _titled(case: Case, group: Sequence[Passage]) -> tuple[Passage, ...]:
    """The passages, under their headings if the claim draws on those."""
    share = case.share(group)
    headings = [
        passage.heading
        for passage in group
        if passage.heading and (case.codes or case.share([*group, passage.heading]) > share)
    ]
    return in_reading_order([*headings, *group])


def _has_particulars(case: Case, group: Sequence[Passage]) -> bool:
    """Whether the passages have each of the claim's values and part numbers."""
    offers = frozenset().union(*(passage.statement.offers for passage in group))
    values = [value for passage in group for value in passage.statement.values]
    numbers = [t for t in case.terms if t in case.statement.names and not t.text.isalpha()]
    return all(any(map(value.backed_by, values)) for value in case.statement.values) and all(
        number.within(offers) for number in numbers if number in case.found
    )


def _needed(case: Case, group: Sequence[Passage]) -> float:
    offers = frozenset().union(*(passage.statement.offers for passage in group))
    found = [clause for passage in group for clause in passage.statement.clauses]
    stated = [clause for clause in case.statement.clauses if clause.terms]
    missing = [term for term in case.terms if not term.within(offers) and not _is_broad(term)]
    if any(_alters(clause, found, missing) for clause in stated) or not case.share(group):
        return ALTERED
    same_language = all(p.statement.language == case.statement.language for p in group)
    if any(same_language or term.word.senses for term in missing):
        return NOVEL
    if any(pair.flips for passage in group for pair in pairings(case, passage)):
        return NOVEL
    if _drops_hedge(case, found) or sum(c.negated for c in stated) != _denials(stated, found):
        return NOVEL
    if missing:
        return UNKNOWN
    body = [passage for passage in group if all(other.heading is not passage for other in group)]
    if len(body) > 1:
        return UNKNOWN
    return GLOSSED if len(stated) == 1 and stated[0].verb and _is_plain(stated[0]) else MATCHED


def _is_broad(term: Token) -> bool:
    return not term.word.senses.isdisjoint(listed_senses("broad"))


def _is_plain(clause: Clause) -> bool:
    """Whether an instruction is free of words such as `all` and `only`, which no term shows."""
    return all(token.word.stem not in listed_stems("quantifiers") for token in clause.tokens)


def _drops_hedge(case: Case, found: list[Clause]) -> bool:
    hedges = listed_stems("doubt") - {"if"}
    hedged = any(token.word.stem in hedges for clause in found for token in clause.tokens)
    return hedged and not any(token.word.stem in hedges for token in case.statement.tokens)


def _denials(stated: list[Clause], found: list[Clause]) -> int:
    """How many of the passages' negations bear on words of the claim."""
    offers = frozenset().union(*(clause.offers for clause in stated))
    return sum(c.negated and any(term.within(offers) for term in c.terms) for c in found)


def _alters(stated: Clause, found: list[Clause], missing: list[Token]) -> bool:
    """Whether a step has an action or a component that the passages do not give it."""
    verb = stated.verb
    if verb is None:
        return False
    things = [term for term in stated.terms if term is not verb and not _is_broad(term)]
    doing = [clause for clause in found if verb.within(clause.offers)]
    if not doing:
        is_instruction = any(clause.verb for clause in found)
        return not _is_broad(verb) and (is_instruction or all(t in missing for t in things))
    return all(_has_other_object(stated, things, clause) for clause in doing)


def _has_other_object(stated: Clause, things: list[Token], found: Clause) -> bool:
    parts = lexicon().parts
    spare = [term for term in found.terms if not term.within(stated.offers)]
    lacking = [term for term in things if not term.within(found.offers)]
    if any(t.word.senses & parts for t in lacking) and any(t.word.senses & parts for t in spare):
        return True
    # `Replace the encoder` is not `Replace the encoder cable`.
    kept = offered(things)
    return any(
        one.within(kept)
        and one.word.senses & parts
        and not one.ending
        and other in spare
        and other.word.senses & parts
        and other.start - one.end == 1
        for one, other in pairwise(found.terms)
    )
