"""Checks what a claim says is there against JSON fields that are true, false or null."""

from collections.abc import Iterator

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import lexicon, listed_stems
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.records import Field
from factsieve.grounding.statement import Statement, Token


def field_objections(case: Case) -> Iterator[Objection]:
    for passage, field, mention in mentioned_flags(case):
        claim = case.statement
        denied = claim.clause_at(mention.start).denies(mention) != _is_reversed(mention, field)
        if field.value is None:
            if not admits_ignorance(claim):
                yield Objection(Reason("field", mention.text, passage.text), passage)
        elif denied == field.value:
            conflict = not admits_ignorance(claim)
            yield Objection(Reason("field", mention.text, passage.text, conflict), passage)


def mentioned_flags(case: Case) -> Iterator[tuple[Passage, Field, Token]]:
    """The yes-or-no fields that the claim speaks of. Of several records, the one that it names."""
    by_name: dict[str, list[tuple[int, Passage, Field, Token]]] = {}
    for passage in case.corpus.flags:
        field = passage.field
        if field and case.allows(passage) and (mention := _mention(case.statement, field)):
            fit = len(case.matches.get(passage, ()))
            by_name.setdefault(field.name, []).append((fit, passage, field, mention))
    for rivals in by_name.values():
        best = max(fit for fit, *_ in rivals)
        closest = [rival[1:] for rival in rivals if rival[0] == best]
        if len({field.value for _, field, _ in closest}) == 1:
            yield closest[0]


def admits_ignorance(claim: Statement) -> bool:
    """Whether a claim says only that something is not known."""
    stems = {token.word.stem for token in claim.tokens}
    denies = any(clause.negated for clause in claim.clauses)
    return bool(stems & listed_stems("unknown") or (denies and stems & listed_stems("telling")))


def _mention(claim: Statement, field: Field) -> Token | None:
    """The claim's word for a field, if it has each word of the field's name."""
    wanted = field.terms
    found = [next((t for t in claim.terms if _names(t, word)), None) for word in wanted]
    if not wanted or found[-1] is None or 2 * found.count(None) > len(found) - (len(found) == 2):
        return None
    mention = found[-1]
    is_proper = mention.text.istitle() and mention.start > 0
    return None if is_proper or claim.text.startswith(" of ", mention.end) else mention


def _names(term: Token, word: Token) -> bool:
    return term.within(word.word.offers) or word.word.stem in lexicon().opposites(term.word)


def _is_reversed(mention: Token, field: Field) -> bool:
    return not mention.within(field.terms[-1].word.offers)
