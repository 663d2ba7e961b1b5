"""A gap between two figures must be their difference."""

from decimal import Decimal
from functools import partial

from factsieve.reports.audit import Audit
from factsieve.reports.checks.derived import ValueOf, check_derived
from factsieve.reports.reading.figures import Figure


def check_differences(audit: Audit) -> None:
    for gap in (f for f in audit.reading.figures if f.operands and not f.is_equated):
        is_rate = all(operand.quantity.symbol == "%" for operand in gap.operands)
        is_exact = not any(operand.quantity.bound for operand in gap.operands)
        is_of_entry = any(operand.subject for operand in gap.operands)
        if is_rate and is_exact and is_of_entry and "supposed" not in gap.label.cues:
            check_derived(audit, gap, "wrong_difference", gap.operands, partial(_gaps, gap))


def _gaps(gap: Figure, value_of: ValueOf) -> list[Decimal]:
    """Either may be taken from the other, before or after rounding, and "%" may mean a ratio."""
    first, second = map(value_of, gap.operands)
    stated = gap.operands[0].value - gap.operands[1].value
    points = first - second if (stated < 0) == (gap.value < 0) else second - first
    if not gap.quantity.signed and gap.header is None:
        points = abs(points)
    slack = max(operand.step for operand in gap.operands)
    sizes = [points, points - slack, points + slack] if slack > Decimal("0.01") else [points]
    if gap.quantity.symbol == "%":
        sizes += (points / base * 100 for base in (first, second) if base)
    return [*sizes, *(-size for size in sizes)]
