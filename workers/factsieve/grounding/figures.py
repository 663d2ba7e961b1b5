"""Finds the figures and dates of a claim that the sources lack, or give for something else."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Kind, Reason
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.statement import Statement, Token, offered
from factsieve.grounding.values import Value
from factsieve.text.quantities import Quantity

_SEPARATOR = re.compile(r"[,;] | (?:and|but|while|whereas|or|및) |[고며] ")
_ALIGNED = 0.5
_SAME_SUBJECT = 0.75
_COUNTABLE = 12
_REACH = 12
_AROUND = 6
_FEW_TERMS = 4


def figure_objections(case: Case) -> Iterator[Objection]:
    return filter(None, (_objection(case, value) for value in case.statement.values))


def _objection(case: Case, value: Value) -> Objection | None:
    kind: Kind = "figure" if isinstance(value.reading, Quantity) else "date"
    subject = _subject(case, value)
    holders = case.holders[value]
    own = max((_overlap(subject, passage) for passage in holders), default=-1.0)
    closest = [passage for passage in holders if _overlap(subject, passage) == own]
    is_invented = not _is_told_nearby(case, holders) and not _may_be_derived(case, value)
    for passage in sorted(case.ranked, key=lambda passage: -_overlap(subject, passage)):
        if _overlap(subject, passage) < max(own, _ALIGNED):
            break
        rival = None if passage in holders else _rival(case, value, passage)
        if rival and all(_fits_better(subject, passage, holder) for holder in closest):
            reason = Reason(kind, value.text, rival.text, conflict=True)
            is_plain = passage.is_row or (case.is_close_to(passage) and not value.is_bare)
            return Objection(reason, passage, firm=is_invented or is_plain)
        if rival and _disagrees(subject, passage, holders):
            return Objection(Reason("disagreement", value.text, rival.text), passage, firm=False)
    if not holders:
        is_topic = value.is_bare and _is_asked(case, value) and _names_something(case, value)
        return None if is_topic else Objection(Reason(kind, value.text), None, is_invented)
    faults = [_misread(case, value, passage) for passage in closest]
    return faults[0] if all(faults) else None


def _is_told_nearby(case: Case, holders: list[Passage]) -> bool:
    """Whether a value stands near any word of the claim. A long source has many by chance."""
    return any(holder.field or case.share(case.corpus.around(holder, 1, 1)) for holder in holders)


def _fits_better(subject: list[Token], passage: Passage, holder: Passage) -> bool:
    """Whether a passage is clearly more about the subject than the one that has the value."""
    ahead = sum(max(_weight(term, passage) - _weight(term, holder), 0) for term in subject)
    behind = sum(max(_weight(term, holder) - _weight(term, passage), 0) for term in subject)
    return ahead > 2 * behind + (len(subject) > _FEW_TERMS)


def _may_be_derived(case: Case, value: Value) -> bool:
    """Whether a writer may have a value from the question, or by counting: `the three causes`."""
    reading = value.reading
    is_count = isinstance(reading, Quantity) and reading.spelled and reading.value <= _COUNTABLE
    return is_count or _is_asked(case, value)


def _is_asked(case: Case, value: Value) -> bool:
    return any(map(value.backed_by, case.question.values))


def _names_something(case: Case, value: Value) -> bool:
    """Whether a number stands beside a name, as in `Windows 11` and `a 2019 Transit`."""
    return any(name in case.statement.names for name in _beside(case.statement, value))


def _beside(statement: Statement, value: Value, reach: int = 1) -> list[Token]:
    """The terms that begin or end within `reach` characters of a value."""
    return [
        term
        for term in statement.terms
        if 0 <= value.start - term.end <= reach or 0 <= term.start - value.end <= reach
    ]


def _subject(case: Case, value: Value) -> list[Token]:
    """The terms that say what a value measures: those near it, or else all."""
    near = [term for term in _segment(case.statement, value) if term in case.terms]
    terms = near if len(near) > 1 else case.terms
    # A word that no source has tells nothing about which passage is meant.
    known = [term for term in terms if term in case.found]
    return known if 2 * len(known) >= len(terms) else terms


def _overlap(subject: list[Token], passage: Passage) -> float:
    return sum(_weight(term, passage) for term in subject) / len(subject) if subject else 0.0


def _weight(term: Token, passage: Passage) -> float:
    """1 if the passage has a term, and a half if its heading does."""
    if term.within(passage.statement.offers):
        return 1.0
    return 0.5 if passage.heading and term.within(passage.heading.statement.offers) else 0.0


def _segment(statement: Statement, value: Value) -> list[Token]:
    start, end = _stretch(statement, value)
    return [term for term in statement.terms if start <= term.start < end]


def _years(statement: Statement, value: Value) -> set[str]:
    start, end = _stretch(statement, value)
    return {v.text[:4] for v in statement.values if v.is_year and start <= v.start < end}


def _stretch(statement: Statement, value: Value) -> tuple[int, int]:
    """The part of a sentence that a value stands in, up to where another of its kind is told."""
    start, end = 0, len(statement.text)
    at = bisect_left(statement.values, value.start, key=lambda other: other.start)
    for other in statement.values[max(at - _AROUND, 0) : at + _AROUND]:
        if other is value or not other.rivals(value):
            continue
        earlier = other.start < value.start
        gap = (other.end, value.start) if earlier else (value.end, other.start)
        if cuts := list(_SEPARATOR.finditer(statement.text, *gap)):
            cut = cuts[-1].end()
            start, end = (max(start, cut), end) if earlier else (start, min(end, cut))
    return start, end


def _rival(case: Case, value: Value, passage: Passage) -> Value | None:
    """A value of the same kind in the passage, which no other value of the claim accounts for."""
    spare = [found for found in case.spare_values(passage) if value.rivals(found)]
    if value.is_bare and not case.is_close_to(passage):
        # Bare numbers count all kinds of things, so two are rivals only beside the same word.
        label = offered(_beside(case.statement, value, _REACH))
        spare = [
            rival
            for rival in spare
            if any(term.within(label) for term in _beside(passage.statement, rival, _REACH))
        ]
    offers = offered(_segment(case.statement, value))
    return max(
        spare,
        key=lambda rival: sum(t.within(offers) for t in _segment(passage.statement, rival)),
        default=None,
    )


def _disagrees(subject: list[Token], passage: Passage, holders: list[Passage]) -> bool:
    """Whether another source gives its own value for the very same thing."""
    if any(holder.source == passage.source for holder in holders) or len(subject) < 2:
        return False
    offers = offered(subject)
    terms = [term for term in passage.statement.terms if term.text.isalpha()]
    foreign = sum(not term.within(offers) for term in terms)
    return _overlap(subject, passage) >= _SAME_SUBJECT and 2 * foreign < len(terms)


def _misread(case: Case, value: Value, passage: Passage) -> Objection | None:
    """A value that the passage has, but as another limit or of another thing."""
    claim, source = case.statement, passage.statement
    twins = [found for found in source.values if value.backed_by(found)]
    if all({value.bound, twin.bound} == {"min", "max"} for twin in twins):
        stated, found = claim.clause_at(value.start), source.clause_at(twins[0].start)
        if stated.negated == found.negated and stated.role == found.role:
            wording = claim.wording(stated.tokens), source.wording(found.tokens)
            return Objection(Reason("bound", *wording, conflict=True), passage)
    for rival in source.values if len(twins) <= _AROUND else ():
        if rival in twins or not value.rivals(rival):
            continue
        if _belongs_to(claim, value, passage, rival) or _swapped(claim, value, source, rival):
            reason = Reason("figure", value.text, rival.text, conflict=True)
            return Objection(reason, passage, passage.is_row or not value.is_bare)
    return None


def _belongs_to(claim: Statement, value: Value, passage: Passage, rival: Value) -> bool:
    """Whether the claim gives a value the year or the label that the passage gives its rival."""
    source = passage.statement
    twins = [found for found in source.values if value.backed_by(found)]
    years, given = _years(claim, value), [_years(source, twin) for twin in twins]
    if len(years) == 1 and not value.is_year and all(len(one) == 1 for one in given):
        return years not in given and years == _years(source, rival)
    # A row's label belongs to all of its cells.
    label = source.clauses[0].terms if passage.is_row else []
    offers = offered(_segment(claim, value)) - offered(label)

    def closeness(found: Value) -> int:
        return sum(term.within(offers) for term in _segment(source, found))

    return (
        closeness(rival) > max(map(closeness, twins))
        and _is_labelled(source, rival, offers)
        and not any(_is_labelled(source, twin, offers) for twin in twins)
    )


def _is_labelled(statement: Statement, value: Value, offers: frozenset[str]) -> bool:
    """Whether a value's label is among `offers`: the word before it, or the one after `for`."""
    terms = _segment(statement, value)
    before = [term for term in terms if term.start < value.start]
    after = terms[len(before) :][:1]
    follows = statement.text.startswith((" for ", " in ", " on "), value.end)
    return any(term.within(offers) for term in (follows and after) or before[-1:] or after)


def _swapped(claim: Statement, value: Value, source: Statement, rival: Value) -> bool:
    """Whether two values change places between `from` and `to`."""
    stated, found = _end_of_change(claim, value), _end_of_change(source, rival)
    return (
        stated is not None
        and stated == found
        and any(
            value.backed_by(twin) and _end_of_change(source, twin) not in (None, stated)
            for twin in source.values
        )
        and not any(
            value.backed_by(twin) and _end_of_change(source, twin) == stated
            for twin in source.values
        )
    )


def _end_of_change(statement: Statement, value: Value) -> str | None:
    before = statement.text[max(value.start - 6, 0) : value.start]
    after = statement.text[value.end : value.end + 2]
    if before.endswith("from ") or after in ("에서", "부터"):
        return "from"
    return "to" if before.endswith(" to ") or after.startswith(("로", "으로")) else None
