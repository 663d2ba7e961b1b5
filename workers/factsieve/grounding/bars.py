"""How sure the entailment model must be that some passages back a claim.

The model alone takes `check the cable` to follow from `replace the cable`, and doubts that `reboot
the robot` follows from `reboot`. So the closer the words, the less is asked of it.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from factsieve.grounding.case import Case
from factsieve.grounding.flips import pairings
from factsieve.grounding.lexicon import listed, listed_stems
from factsieve.grounding.passages import Passage
from factsieve.grounding.rows import is_other_record
from factsieve.grounding.statement import Clause, Token, offered
from factsieve.grounding.substitution import (
    has_other_action,
    has_other_object,
    is_assembled,
    is_mistranslated,
    is_substituted,
    replaces_word,
)
from factsieve.grounding.translation import is_exchanged


class Bar(float, Enum):
    """The probability of entailment that is needed, by how the claim stands to the passages."""

    GLOSSED = 0.0
    """A plain instruction or a record's values, matched word for word: it must not be denied."""
    MATCHED = 0.35
    """One passage has every word or a synonym."""
    REWORDED = 0.75
    """It has words that the passages lack or other negations, or draws on several passages."""
    NOVEL = 0.87
    """It is a step with words that the passages lack."""
    REPLACED = 0.93
    """It is a passage with a word changed, which may or may not be a synonym."""
    ALTERED = 0.98
    """It seems to have a step more, or a word in the place of another."""
    UNREACHABLE = 1.0
    """It has another action, component or value. The model is only asked whether it conflicts."""


def bar_for(case: Case, group: Sequence[Passage]) -> Bar:
    body = [passage for passage in group if all(other.heading is not passage for other in group)]
    offers = frozenset().union(*(passage.statement.offers for passage in group))
    missing = [term for term in case.terms if not term.within(offers) and not term.is_broad]
    if not _has_particulars(case, group, offers) or is_other_record(case, body):
        return Bar.UNREACHABLE
    bar = _for_changes(case, group, body, missing)
    if bar is Bar.ALTERED and len(body) > 1 and case.is_translated:
        return Bar.UNREACHABLE  # The more the model reads, the likelier it agrees by chance.
    return _for_rewording(case, group, body, missing) if bar is None else bar


def _for_changes(
    case: Case, group: Sequence[Passage], body: Sequence[Passage], missing: list[Token]
) -> Bar | None:
    """The bar for a claim that seems to put one thing in the place of another, if it does."""
    found = [clause for passage in group for clause in passage.statement.clauses]
    steps = [clause for clause in case.statement.clauses if clause.verb]
    if not any(passage.is_record for passage in body) and any(
        is_assembled(case, step, body) or has_other_object(step, found) for step in steps
    ):
        return Bar.UNREACHABLE
    if (
        case.is_translated
        and steps
        and (_is_padded(case, body) or any(is_mistranslated(case, step, body) for step in steps))
    ):
        return Bar.UNREACHABLE
    if case.is_translated and (steps or case.subjects) and is_exchanged(case, body, missing):
        return Bar.UNREACHABLE
    if changed := [step.verb for step in steps if has_other_action(step, found, missing)]:
        is_vague = all(verb and verb.is_vague for verb in changed)
        may_reword = not case.is_translated and not any(clause.verb for clause in found)
        return Bar.ALTERED if is_vague or may_reword else Bar.UNREACHABLE
    added = [term for step in steps for term in step.terms if term in missing]
    adds_action = any(term.is_action and not term.is_vague for term in added)
    # Across languages the model hardly tells one action or qualifier from another.
    if case.is_translated and steps and (adds_action or is_substituted(case, body)):
        return Bar.UNREACHABLE
    is_unrelated = not case.share(group) and not case.statement.values
    if is_unrelated or is_substituted(case, body) or _generalises(case.statement.clauses, found):
        return Bar.ALTERED
    return Bar.REPLACED if not case.is_translated and replaces_word(case, body, missing) else None


def _for_rewording(
    case: Case, group: Sequence[Passage], body: Sequence[Passage], missing: list[Token]
) -> Bar:
    found = [clause for passage in group for clause in passage.statement.clauses]
    stated = [clause for clause in case.statement.clauses if clause.terms]
    if _adds_meaning(case, group, missing) or _turns(case, group, stated, found):
        return Bar.NOVEL if missing and any(clause.verb for clause in stated) else Bar.REWORDED
    if not missing and all(passage.field for passage in body):
        return Bar.GLOSSED
    if missing or len(body) > 1:
        return Bar.REWORDED
    if not all(map(_is_plain_instruction, stated)):
        return Bar.MATCHED
    is_told = body[0].is_row or any(clause.verb for clause in found)
    return Bar.GLOSSED if is_told else Bar.REWORDED if case.is_translated else Bar.MATCHED


def _is_padded(case: Case, body: Sequence[Passage]) -> bool:
    """Whether a passage adds no word of the claim, and so only a chance for the model to err."""
    share = case.share(body)
    others = ([other for other in body if other is not passage] for passage in body)
    return len(body) > 1 and any(case.share(rest) == share for rest in others)


def _generalises(stated: list[Clause], found: list[Clause]) -> bool:
    """Whether the claim says `all` of something, and the passages do not."""

    def says_all(clauses: list[Clause]) -> bool:
        pairs = (pair for clause in clauses for pair in pairwise(clause.tokens))
        universals = listed("universals")
        return any(one.text.lower() in universals and other.text.isalpha() for one, other in pairs)

    return says_all(stated) and not says_all(found)


def _has_particulars(case: Case, group: Sequence[Passage], offers: frozenset[str]) -> bool:
    """Whether the passages have each of the claim's values and part numbers."""
    values = [value for passage in group for value in passage.statement.values]
    numbers = [t for t in case.terms if t in case.statement.names and not t.text.isalpha()]
    return all(any(map(value.backed_by, values)) for value in case.statement.values) and all(
        number.within(offers) for number in numbers if number in case.found
    )


def _adds_meaning(case: Case, group: Sequence[Passage], missing: list[Token]) -> bool:
    """Whether words are missing that would have been matched, had the passages said the same."""
    same_language = all(p.statement.language == case.statement.language for p in group)
    return any(same_language or term.word.senses for term in missing)


def _turns(case: Case, group: Sequence[Passage], stated: list[Clause], found: list[Clause]) -> bool:
    """Whether the claim differs from the passages in its negations, or drops their hedge."""
    if all(passage.field for passage in group):
        return False  # The rule on fields has seen to it.
    if any(pair.flips for passage in group for pair in pairings(case, passage)):
        return True
    offers = offered(case.statement.tokens)
    denials = sum(c.negated and any(term.within(offers) for term in c.terms) for c in found)
    drops_hedge = _hedges(found) and not _hedges(stated)
    return drops_hedge or sum(clause.negated for clause in stated) != denials


def _hedges(clauses: list[Clause]) -> bool:
    hedges = listed_stems("doubt") - {"if"}
    return any(token.word.stem in hedges for clause in clauses for token in clause.tokens)


def _is_plain_instruction(clause: Clause) -> bool:
    """Whether it is an instruction free of words such as `all` and `only`, which no term shows."""
    quantifiers = listed_stems("quantifiers")
    is_step = clause.verb is not None and clause.role in ("main", "other")
    return is_step and all(token.word.stem not in quantifiers for token in clause.tokens)
