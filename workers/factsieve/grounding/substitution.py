"""Finds a claim that keeps a passage's frame but puts another action or thing into it."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from factsieve.grounding.case import Case
from factsieve.grounding.lexicon import lexicon
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Clause, Statement, Token, korean_ending, offered

# `Make sure that it is dry` rewords `let it dry`.
_ENSURING = ("make sure", "be sure", "ensure")


def has_other_action(stated: Clause, found: list[Clause], missing: list[Token]) -> bool:
    """Whether a step has an action that the passages do not give.

    A step may reword a passage that is no instruction, if it has its words and its language.
    """
    verb = stated.verb
    if (
        verb is None
        or not verb.is_action
        or verb.is_broad
        or verb.text.lower() in _ENSURING
        or any(_gives(clause, verb) for clause in found)
    ):
        return False
    is_translated = verb.text.isascii() != all(c.tokens[-1].text.isascii() for c in found)
    is_unrelated = all(term in missing for term in _things(stated))
    return is_translated or is_unrelated or any(clause.verb for clause in found)


def _gives(found: Clause, verb: Token) -> bool:
    """Whether a clause has an action, and not just a thing of its name: `restore from a backup`."""
    is_step = found.verb is not None and not found.verb.is_broad
    return any(
        verb.within(token.word.offers) and not (is_step and _is_means(found, token))
        for token in found.tokens
    )


def _is_means(clause: Clause, token: Token) -> bool:
    before = [t.text for t in clause.tokens if t.start < token.start and t.word.role != "empty"]
    return before[-1:] in (["from"], ["with"]) or bool(korean_ending("case").match(token.ending))


def is_mistranslated(case: Case, stated: Clause, body: Sequence[Passage]) -> bool:
    """Whether a translated step lacks the action, or every thing, that the glossary would match."""
    steps = [clause for passage in body for clause in passage.statement.clauses if clause.verb]
    doing = [step for step in steps if stated.verb and _gives(step, stated.verb)]
    if not doing:
        verbs = [step.verb for step in steps if step.verb and not step.verb.is_broad]
        is_light = stated.verb is not None and stated.verb.is_broad
        return bool(verbs) and not is_light and not any(v.within(stated.offers) for v in verbs)
    ours = [term for term in _things(stated) if term in case.terms]
    passages = [p for p in body if any(step in p.statement.clauses for step in doing)]
    return (
        any(term.word.senses for term in ours)
        and all(any(not term.is_action for term in _things(step)) for step in doing)
        and not any(_refers_back(passage.statement) for passage in passages)
        and not any(term.within(passage.statement.offers) for term in ours for passage in passages)
    )


def has_other_object(stated: Clause, found: list[Clause]) -> bool:
    """Whether the passages give a step's action only for another component."""
    doing = [clause for clause in found if stated.verb and stated.verb.within(clause.offers)]
    return bool(doing) and all(
        _is_other_component(stated, clause) or _objects_differ(stated, clause) for clause in doing
    )


def is_assembled(case: Case, stated: Clause, body: Sequence[Passage]) -> bool:
    """Whether a step takes its action from one passage and its object from another, or from none.

    It may take a name or a part number from elsewhere, and a thing that is only called `it`.
    """
    doers = [p for p in body if stated.verb and stated.verb.within(p.statement.offers)]
    if not doers or any(_refers_back(doer.statement) for doer in doers):
        return False
    things = [term for term in _things(stated) if term not in case.statement.names]
    backed = [term for term in things if any(term.within(p.statement.offers) for p in body)]
    return not any(
        all(term.within(_offers(doer)) for term in backed) and _has_head(case, stated, doer)
        for doer in doers
    )


def _has_head(case: Case, stated: Clause, doer: Passage) -> bool:
    """Whether a passage has the main noun of a step's object, or a word that may stand for it."""
    nouns = [term for term in _object(stated) if term in case.terms and not term.is_broad]
    nouns = [noun for noun in nouns if noun.text not in ("up", "down", "off", "on")]
    if not nouns or nouns[-1].within(doer.statement.offers):
        return True
    spare = [t for t in doer.statement.terms if not t.within(stated.offers) and not t.is_action]
    if not nouns[-1].word.senses:
        return case.is_translated or nouns[-1] not in case.found
    parts = lexicon().parts
    if case.is_translated and nouns[-1].word.senses & parts:
        return all(term.is_broad for term in spare)
    return nouns[-1] not in case.found and not any(term.word.senses & parts for term in spare)


def is_substituted(case: Case, body: Sequence[Passage]) -> bool:
    """Whether the claim qualifies a word otherwise than the closest passage does.

    `The oil filter` is not `the air filter`.
    """
    closest = max(body, key=lambda passage: case.share([passage]))
    claim, source = case.statement, closest.statement
    for new, head in _compounds(claim):
        if new.within(_offers(closest)) or new.is_broad or new.is_action or new not in case.terms:
            continue
        # Across languages, a word that the glossary lacks may well be the translation.
        if claim.language != source.language and new not in case.found and not new.word.senses:
            continue
        qualifiers = [old for old, twin in _compounds(source) if head.within(twin.word.offers)]
        if qualifiers and not any(old.within(claim.offers) or old.is_action for old in qualifiers):
            return True
    return False


def replaces_word(case: Case, body: Sequence[Passage], missing: list[Token]) -> bool:
    """Whether a word of the claim stands where the closest passage has one that the claim lacks."""
    closest = max(body, key=lambda passage: case.share([passage]))
    claim, source = case.statement, closest.statement
    spare = [term for term in source.terms if not term.within(claim.offers)]
    if missing and spare and case.is_close_to(closest):
        return True
    slots = {_slot(source, term) for term in spare} - {""}
    return len(missing) == 1 and _slot(claim, missing[0]) in slots


def _slot(statement: Statement, term: Token) -> str:
    """A word's place in its clause: its Korean particle, or the preposition before it."""
    if not term.text.isascii():
        return term.ending[:1]
    before = (t for t in reversed(statement.tokens) if t.start < term.start)
    return next((token.text for token in before if token.word.role != "empty"), "").lower()


def _compounds(statement: Statement) -> list[tuple[Token, Token]]:
    """Each noun with the word that stands directly before it."""
    return [
        (one, other)
        for one, other in pairwise(statement.terms)
        if other.start - one.end == 1
        and not one.ending
        and not (one.is_action and one is statement.terms[0])
        and not other.is_action
    ]


def _objects_differ(stated: Clause, found: Clause) -> bool:
    """Whether two steps do the same to things that the glossary knows, and knows apart."""
    if not (stated.verb and found.verb and stated.verb.within(found.verb.word.offers)):
        return False
    ours, theirs = _object(stated), _object(found)
    return (
        all(one and one[-1].word.senses for one in (ours, theirs))
        and not theirs[-1].is_broad
        and not any(term.within(found.offers) for term in ours)
        and not any(term.within(stated.offers) for term in theirs)
    )


def _object(clause: Clause) -> list[Token]:
    """A step's direct object: the nouns just after an English verb, or before a Korean one."""
    at = next(n for n, token in enumerate(clause.tokens) if token is clause.verb)
    if clause.tokens[at].text.isascii():
        following = takewhile(lambda token: token.word.role != "function", clause.tokens[at + 1 :])
        return [token for token in following if token in clause.terms]
    before = [term for term in clause.terms if term.start < clause.tokens[at].start]
    marked = [n for n, term in enumerate(before) if korean_ending("object").match(term.ending)]
    *rest, head = before[: marked[-1] + 1] if marked else before or [clause.tokens[at]]
    return [*reversed([*takewhile(lambda term: not term.ending, reversed(rest))]), head]


def _things(clause: Clause) -> list[Token]:
    """What a step is done to and with, up to where it tells its purpose."""
    purposes = (b.start for a, b in pairwise(clause.tokens) if a.text == "to" and b.is_action)
    end = next(purposes, clause.tokens[-1].end)
    return [t for t in clause.terms if t is not clause.verb and not t.is_broad and t.start < end]


def _offers(passage: Passage) -> frozenset[str]:
    above = passage.heading.statement.offers if passage.heading else frozenset()
    return passage.statement.offers | above


def _refers_back(statement: Statement) -> bool:
    """Whether a step leaves its object unnamed, or calls it `it` or `the unit`."""
    is_unnamed = len(statement.terms) < 2 or "#machine" in statement.offers
    return is_unnamed or any(clause.has("it", "them") for clause in statement.clauses)


def _is_other_component(stated: Clause, found: Clause) -> bool:
    parts, things = lexicon().parts, _things(stated)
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
