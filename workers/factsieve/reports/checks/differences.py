"""A gap between two figures must be their difference."""

from decimal import Decimal
from functools import partial

from factsieve.reports.audit import Audit
from factsieve.reports.checks.derived import ValueOf, check_derived
from factsieve.reports.reading.figures import Figure
from factsieve.reports.statements.query import Formula, Given, Query


def check_differences(audit: Audit) -> None:
    for gap in (f for f in audit.reading.figures if f.operands and not f.is_equated):
        is_rate = all(operand.quantity.symbol == "%" for operand in gap.operands)
        is_exact = not any(operand.quantity.bound for operand in gap.operands)
        is_of_entry = any(operand.subject for operand in gap.operands)
        if is_rate and is_exact and is_of_entry and "supposed" not in gap.label.cues:
            check_derived(audit, gap, "wrong_difference", gap.operands, partial(_gaps, gap))


def _gaps(gap: Figure, value_of: ValueOf) -> list[Query]:
    """Either may be taken from the other, before or after rounding, and "%" may mean a ratio."""
    first, second = (Given(value_of(operand)) for operand in gap.operands)
    is_turned = (gap.operands[0].value < gap.operands[1].value) != (gap.value < 0)
    if not gap.quantity.signed and gap.header is None:
        is_turned = first.value < second.value
    pairs = [(second, first), (first, second)] if is_turned else [(first, second), (second, first)]
    found: list[Query] = [Formula("gap", *pair) for pair in pairs]
    if (slack := max(operand.step for operand in gap.operands)) > Decimal("0.01"):
        found += [Formula("gap", each, Given(by)) for each in found for by in (slack, -slack)]
    if gap.quantity.symbol == "%":
        found += [Formula("share", each, base) for each in found[:2] for base in (first, second)]
    return found
