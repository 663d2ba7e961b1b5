"""Settles all that the rules can, and says who is to judge the rest: the scorer or the model."""

from collections.abc import Sequence
from dataclasses import dataclass

from factsieve.errors import Undecidable
from factsieve.grounding import rulings
from factsieve.grounding.case import Case
from factsieve.grounding.codes import Codes
from factsieve.grounding.corpus import Corpus
from factsieve.grounding.edits import needs_strictness, suspected_edit
from factsieve.grounding.judgement import Claim, Judgement, Source
from factsieve.grounding.objections import objections
from factsieve.grounding.omissions import dropped_condition
from factsieve.grounding.order import keeps_order, late_steps
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.pertinence import narrowed
from factsieve.grounding.signs import Signs, read_signs
from factsieve.grounding.statement import Statement
from factsieve.grounding.verbatim import is_copy
from factsieve.settings.answers import Grounding
from factsieve.text.fold import fold

_COPY_CANDIDATES = 4
_UNCONFIRMED = 0.95
_BRIEF, _SHORT = 18, 10  # terms: of a text, less what it copies, and of one claim


@dataclass(slots=True, eq=False)
class Item:
    """A claim on its way through the cascade. English prose has `signs`, `risk` and `prior`."""

    case: Case
    against: list[Objection]
    original: Passage | None
    """The passage that it copies."""
    signs: Signs | None = None
    is_prose: bool = False
    """Whether the scorer judges it. If not, it is judged strictly."""
    risk: float = 0.0
    prior: float = 0.2
    """The score that its risk alone gives."""

    def unconfirmed(self, threshold: float) -> float:
        """Its score if nothing backs it: below the threshold, in the order of the scorer."""
        return self.prior * threshold * _UNCONFIRMED if self.signs else 0.0

    def settled(self, threshold: float) -> Judgement | None:
        """The judgement of the rules, if they have one."""
        case = self.case
        if against := [one for one in self.against if one.firm or not self.is_prose]:
            return rulings.overruled(case, against, self.prior)
        if self.original:
            objection = dropped_condition(case, self.original)
            if objection is None:
                return rulings.copied(case, self.original)
            if not self.is_prose:
                return rulings.overruled(case, [objection])
        if not (self.is_prose or case.ranked or case.foreign):
            return rulings.scored(case, self.unconfirmed(threshold), "rules", [], threshold)
        return None


def triage(
    claims: Sequence[Claim], sources: Sequence[Source], question: str, settings: Grounding
) -> list[Item]:
    """Each claim with all that the rules have found out about it."""
    corpus, asked = Corpus(sources, Codes(settings.code_patterns)), Statement(fold(question).text)
    cases = [Case(claim, corpus, asked) for claim in claims]
    for case in cases:
        parts = max(len(case.statement.values), len(case.statement.clauses))
        require_within(settings, "max_claim_parts", parts, "figures or clauses in one claim")
    items = [_examined(case) for case in narrowed(cases)]
    by_case = {item.case: item for item in items}
    text = [item for item in items if _suits_scorer(item.case)]
    is_brief = sum(len(item.case.terms) for item in text if not item.original) <= _BRIEF
    for item in text:
        case = item.case
        item.signs = read_signs(case, item.against)
        item.is_prose = (len(case.terms) > _SHORT or not is_brief) and not needs_strictness(case)
        if item.is_prose and not item.original and (doubt := suspected_edit(case)):
            item.against.append(doubt)
    for case, objection in late_steps(list(by_case)):
        by_case[case].against.append(objection)
    return items


def require_within(settings: Grounding, name: str, size: int, what: str) -> None:
    if size > (limit := getattr(settings, name)):
        raise Undecidable(f"{size:,} {what} are more than grounding.{name} ({limit:,})")


def _examined(case: Case) -> Item:
    against = objections(case)
    copies = (
        passage
        for passage in case.ranked[:_COPY_CANDIDATES]
        if is_copy(case, passage) or keeps_order(case, passage)
    )
    return Item(case, against, None if against else next(copies, None))


def _suits_scorer(case: Case) -> bool:
    """The scorer knows English prose. A manual's entries for error codes are judged strictly."""
    in_entry = case.subjects or (case.ranked and case.ranked[0].entry)
    is_english = case.statement.language == "en" and not case.is_translated
    return is_english and not case.claim.strict and not in_entry
