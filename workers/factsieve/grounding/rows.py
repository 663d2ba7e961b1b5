"""Finds a claim that takes its particulars from the wrong row of a table, or the wrong field."""

from collections.abc import Sequence

from factsieve.grounding.case import Case
from factsieve.grounding.passages import Passage


def is_other_record(case: Case, body: Sequence[Passage]) -> bool:
    """Whether the claim draws on a row that it does not name, or changes a field's value."""
    rows = [passage for passage in body if passage.is_row]
    rivals = {
        *rows,
        *(p for p in case.ranked if p.is_row and any(_are_siblings(p, r) for r in rows)),
    }
    if len(rows) == 1:
        return any(_named(case, rival) > _named(case, rows[0]) for rival in rivals)
    return not all(_is_named(case, row, rows) for row in rows) or any(
        _changes_field(case, passage, body) for passage in body
    )


def _are_siblings(one: Passage, other: Passage) -> bool:
    return one.source == other.source and one.heading is other.heading


def _named(case: Case, row: Passage) -> int:
    """How many words of a row's label the claim has."""
    return sum(term.within(case.statement.offers) for term in row.statement.clauses[0].terms)


def _is_named(case: Case, row: Passage, rows: list[Passage]) -> bool:
    """Whether the claim has a word of a row's label that the other rows lack."""
    label = row.statement.clauses[0].terms
    others = [other.statement.clauses[0].offers for other in rows if other is not row]
    return any(
        term.within(case.statement.offers) and not any(map(term.within, others)) for term in label
    )


def _changes_field(case: Case, passage: Passage, body: Sequence[Passage]) -> bool:
    """Whether the claim has a field's name with another value, or its value at the other end."""
    field, claim = passage.field, case.statement
    if field is None or not isinstance(field.value, str) or passage.statement.values:
        return False
    if other_end := {"from": "to", "to": "from"}.get(field.name):
        return f"{other_end} {field.value}" in claim.text
    is_needed = case.share([passage]) > case.share(p for p in body if p is not passage)
    has_value = passage.statement.tokens[-1].within(claim.offers)
    return is_needed and not has_value and case.share(body) < 1
