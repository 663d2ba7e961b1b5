"""Finds names that the sources lack, and conditions that a claim leaves out."""

from collections.abc import Iterator
from itertools import pairwise

from rapidfuzz.distance import Prefix

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import lexicon, listed
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.statement import Clause, Statement, Token, korean_ending

_ALIGNED = 0.6
_SHORTEST_INITIALS = 2
_SAME_ROOT = 5
_FIELDS = 64


def name_objections(case: Case) -> Iterator[Objection]:
    best = case.ranked[0] if case.ranked and case.share(case.ranked[:1]) >= _ALIGNED else None
    for name in case.statement.names:
        if name not in case.terms:
            continue
        if _has_only_synonyms(case, name):
            yield Objection(Reason("name", name.text), None, firm=False)
        if best and name in case.matches[best]:
            continue
        if (len(name.text) == 1 and name.text.islower()) or (
            best and _spells(best.statement, name.text)
        ):
            continue
        rival = _in_its_place(case, name, best) if best else None
        if rival:
            yield Objection(Reason("name", name.text, rival.text, conflict=True), best, firm=False)
        elif name not in case.found and not _is_known_otherwise(case, name):
            yield Objection(Reason("name", name.text), None, firm=False)


def _has_only_synonyms(case: Case, name: Token) -> bool:
    """An English word in Korean text is a command or a label, and must be the source's own."""
    holders = [passage for passage, terms in case.matches.items() if name in terms]
    is_quoted = case.statement.language == "ko" and bool(holders)
    is_english = all(holder.statement.language == "en" for holder in holders)
    return (
        is_quoted and is_english and all(name.word.stem not in p.statement.offers for p in holders)
    )


def _in_its_place(case: Case, name: Token, passage: Passage) -> Token | None:
    """A name that the passage has between the same neighbours, and the claim has nowhere."""
    before, after = _neighbours(case.statement, name)
    source = passage.statement
    for rival in source.names:
        if rival.within(case.statement.offers) or rival.text.isalpha() != name.text.isalpha():
            continue
        left, right = _neighbours(source, rival)
        if left == before and right == after and not _is_alias(case, name, rival):
            return rival
    return None


def _neighbours(statement: Statement, name: Token) -> tuple[str, str]:
    others = [t for t in statement.tokens if t.word.role != "empty" and t not in statement.names]
    before = [token.word.stem for token in others if token.start < name.start]
    after = [token.word.stem for token in others if token.start > name.start]
    return "".join(before[-1:]), "".join(after[:1])


def _is_alias(case: Case, name: Token, rival: Token) -> bool:
    """Whether the sources use both in one name, as with a first name and a surname."""
    joined = (f"{name.text} {rival.text}", f"{rival.text} {name.text}")
    return any(one in passage.text for passage in case.corpus.index.having(name) for one in joined)


def _is_known_otherwise(case: Case, name: Token) -> bool:
    """Whether a name is the question's, or is in the sources under another spelling."""
    if name.text.isalpha() and name.within(case.question.offers):
        return True
    if name.text.isalpha() and case.statement.language == "en" and case.is_translated:
        return True  # Korean spells it in its own letters.
    wanted = name.text.removesuffix("'s")
    fields = filter(case.allows, case.corpus.fields[:_FIELDS])
    return any(_spells(passage.statement, wanted) for passage in (*case.ranked, *fields))


def _spells(source: Statement, name: str) -> bool:
    """Whether a sentence has a name in full, in short, spaced or inflected."""
    words = [token.text for token in source.tokens]
    initials = "".join(term.text[0] for term in source.terms).upper()
    return (
        (name.isupper() and len(name) >= _SHORTEST_INITIALS and name in initials)
        or any((one + other).lower() == name.lower() for one, other in pairwise(words))
        or (name.isalpha() and any(_is_variant(name, word) for word in words))
    )


def _is_variant(name: str, word: str) -> bool:
    if len(word) == 2 and word[0] == name[0] and name.istitle() and word.isalpha():
        return word[1].lower() in name[1:] and lexicon().word(word.lower()).role != "empty"
    shared = Prefix.similarity(name.lower(), word.lower())
    return shared >= max(_SAME_ROOT, min(len(name), len(word)) // 2 + 1) and word[0].isupper()


def dropped_condition(case: Case, passage: Passage) -> Objection | None:
    """A condition that the passage insists on, and that neither claim nor question has."""
    source = passage.statement
    if any(clause.role == "condition" for clause in case.statement.clauses):
        return None
    known = case.statement.offers | case.question.offers
    limited = _limited_to(source)
    is_cut = case.share([passage]) == 1 and not _limited_to(case.statement)
    if is_cut and limited and not any(term.within(known) for term in limited):
        return Objection(Reason("condition", found=f"only {source.wording(limited)}"), passage)
    for clause in source.clauses:
        if clause.role != "condition" or not _is_binding(source, clause):
            continue
        terms = [token for token in clause.tokens if token.word.role == "content"]
        if 2 * sum(term.within(known) for term in terms) <= len(terms):
            return Objection(Reason("condition", found=source.wording(clause.tokens)), passage)
    return None


def _limited_to(statement: Statement) -> list[Token]:
    """The words that `only` holds a statement to: `for members only`, `only in winter`."""
    for clause in statement.clauses:
        for at, token in enumerate(clause.tokens):
            is_word = token in clause.terms and not token.text[-1].isdigit()
            if is_word and korean_ending("only").search(token.ending):
                return [token]
            if token.text.lower() == "only" and not clause.has("not"):
                after = [term for term in clause.tokens[at:] if term in clause.terms]
                is_figure = any(0 < v.start - token.end < 3 for v in statement.values)
                return [] if is_figure else after[:2] or clause.terms[-1:]
    return []


def _is_binding(source: Statement, clause: Clause) -> bool:
    """`Only if`, `unless` and a threshold restrict. A plain `if` sets the scene."""
    start, end = clause.tokens[0].start, clause.tokens[-1].end
    words = {token.text.lower() for token in source.tokens}
    has_threshold = any(start <= value.start < end for value in source.values)
    return has_threshold or not words.isdisjoint(listed("restrictive"))
