"""Weights must add up to their subtotals and totals, and a whole portfolio's to 100%."""

import re
from collections import Counter
from decimal import Decimal
from itertools import accumulate

from factsieve.reports.audit import Audit
from factsieve.reports.checks.agreement import plain
from factsieve.reports.checks.allocation import WHOLE, Allocation
from factsieve.reports.checks.derived import steps_of
from factsieve.reports.reading.sheets import Row
from factsieve.reports.statements.query import Fold, Given
from factsieve.reports.wording import wording
from factsieve.text.document import Range

_NOTE_BENEATH = 200
_MOST_SUBTOTALS = 50
_MOST_TO_COMBINE = 40
_NEIGHBOURS = 3


def check_weights(audit: Audit, allocations: list[Allocation]) -> None:
    sums = [allocation.sum_of(allocation.holdings) for allocation in allocations]
    for at, allocation in enumerate(allocations):
        if not _is_of_weights(allocation):
            continue
        audit.checked.update(map(allocation.weight, allocation.holdings))
        if allocation.total:
            _check_total(audit, allocation, allocation.total)
        elif not allocation.subtotals and not _is_completed(sums, at):
            _check_whole(audit, allocation)
        for row in allocation.subtotals[:_MOST_SUBTOTALS]:
            _check_subtotal(audit, allocation, row)


def _is_of_weights(allocation: Allocation) -> bool:
    """A list has no header to say so, and its percentages may be facts that need a source."""
    sheet, rows = allocation.sheet, allocation.holdings
    if sheet.columns or allocation.total or _reaches(allocation, WHOLE):
        return True
    is_told = any(row.subject or allocation.weight(row).is_weight for row in rows)
    are_bare = all(
        (weight := allocation.weight(row)).step == 1 and weight.end == row.place[1] for row in rows
    )
    is_part = are_bare and wording("allocation", "part").search(sheet.lead)
    return is_told or bool(is_part or wording("allocation", "whole").search(sheet.lead))


def _reaches(allocation: Allocation, target: Decimal) -> bool:
    return allocation.adds_up(allocation.holdings, target) or allocation.adds_up(
        allocation.leaves, target
    )


def _check_total(audit: Audit, allocation: Allocation, row: Row) -> None:
    total = allocation.weight(row)
    audit.checked.add(total)
    if _reaches(allocation, total.value):
        if total.value != WHOLE and not allocation.adds_up(allocation.holdings, WHOLE):
            _check_whole(audit, allocation, total.place)
    elif not _is_in_groups(allocation, total.value):
        _report(audit, allocation, allocation.holdings, total.place, "wrong_total")


def _is_in_groups(allocation: Allocation, total: Decimal) -> bool:
    """Whether the table holds several breakdowns, each with a total of its own."""
    groups = 1 + sum(allocation.weight(row).value == total for row in allocation.subtotals)
    return groups > 1 and allocation.sum_of(allocation.holdings) == total * groups


def _check_subtotal(audit: Audit, allocation: Allocation, row: Row) -> None:
    """One between holdings adds up a run beside it. One beneath them all may add up any."""
    subtotal, holdings = allocation.weight(row), allocation.holdings
    audit.checked.add(subtotal)
    above = [holding for holding in holdings if holding.place < row.place]
    below = holdings[len(above) :]
    runs = [above[-size:] for size in range(1, min(len(above), _MOST_TO_COMBINE) + 1)]
    runs += [below[:size] for size in range(1, min(len(below), _MOST_TO_COMBINE) + 1)]
    if len(holdings) > _MOST_TO_COMBINE or any(allocation.adds_up(r, subtotal.value) for r in runs):
        return
    earlier = [other.place for other in allocation.subtotals if other.place < row.place]
    group = [holding for holding in above if not earlier or holding.place > max(earlier)]
    is_between = group and (below or len(group) < len(above))
    if is_between or not _some_add_up(allocation, subtotal.value):
        _report(audit, allocation, group or below or holdings, subtotal.place, "wrong_total")


def _some_add_up(allocation: Allocation, target: Decimal) -> bool:
    sums = {Decimal(0)}
    for row in allocation.holdings:
        weight = round(allocation.weight(row).value, 1)
        sums |= {total + weight for total in sums if 0 <= total + weight <= WHOLE}
    return any(abs(total - target) <= Decimal("0.2") for total in sums)


def _is_completed(sums: list[Decimal], at: int) -> bool:
    """Whether the tables next to this one hold the rest of the portfolio."""
    starts = range(max(at - _NEIGHBOURS, 0), at + 1)
    return any(
        WHOLE in list(accumulate(sums[start : at + _NEIGHBOURS]))[at - start :] for start in starts
    )


def _check_whole(audit: Audit, allocation: Allocation, place: Range | None = None) -> None:
    holdings, block = allocation.holdings, allocation.sheet.block
    total = allocation.sum_of(holdings)
    if _reaches(allocation, WHOLE):
        return
    entries = Counter(row.subject.records or row for row in holdings if row.subject)
    if entries and max(entries.values()) > 1:
        return
    lead, end = allocation.sheet.lead, holdings[-1].place[1]
    around = lead + audit.reading.text[end : end + _NOTE_BENEATH].partition("\n\n\n")[0]
    if wording("allocation", "rest").search(around) or _states(lead, total):
        return
    if len(entries) * 2 < len(holdings) and _is_overlapping(allocation):
        return
    is_part = wording("allocation", "part").search(lead)
    is_whole = wording("allocation", "whole").search(lead) and not is_part
    is_overfull = total > WHOLE and len(entries) == len(holdings) and block.kind == "table"
    if (is_whole and total * 2 > WHOLE) or (is_overfull and not lead.strip()):
        whole = (allocation.weight(holdings[0]).start, allocation.weight(holdings[-1]).end)
        _report(audit, allocation, holdings, place or whole, "not_whole")


def _states(lead: str, total: Decimal) -> bool:
    """Whether the heading gives this share, as "Core (80%)" does."""
    return any(Decimal(share) == total for share in re.findall(r"(\d{1,3}(?:\.\d{1,3})?) ?%", lead))


def _is_overlapping(allocation: Allocation) -> bool:
    """Whether rows of categories make 100% before they end, or come nowhere near it."""
    sums = list(accumulate(allocation.weight(row).value for row in allocation.holdings))
    return WHOLE in sums or abs(sums[-1] - WHOLE) > WHOLE / 4


def _report(audit: Audit, allocation: Allocation, rows: list[Row], place: Range, key: str) -> None:
    """Which weight is wrong is the author's to say, so there is no fix."""
    actual = plain(allocation.sum_of(rows))
    steps = steps_of(audit, Fold("sum", tuple(Given(allocation.weight(row).value) for row in rows)))
    text = audit.say(key, stated=audit.quote(place), actual=actual, working=steps)
    expected = actual if key == "wrong_total" else plain(WHOLE)
    audit.report_wrong("ARITHMETIC_ERROR", place, text, expected=expected)
