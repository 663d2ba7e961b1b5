"""Checks a figure that the report works out from its other figures."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from factsieve.reports.audit import Audit, Correction
from factsieve.reports.checks.agreement import agrees, follow, plain, rewritten
from factsieve.reports.reading.figures import Figure
from factsieve.text.figures import round_half_up

ValueOf = Callable[[Figure], Decimal]
Formula = Callable[[ValueOf], Sequence[Decimal]]
"""The results that are defensible, the best first, given a way to read each input."""


def as_stated(figure: Figure) -> Decimal:
    return figure.value


def fits(figure: Figure, results: Sequence[Decimal]) -> bool:
    """Whether a result rounds to the figure. An exact half may have gone either way."""
    return any(agrees(figure, r) or abs(figure.value - r) * 2 == figure.step for r in results)


def check_derived(
    audit: Audit, figure: Figure, what: str, inputs: Sequence[Figure], formula: Formula
) -> None:
    """A result that is wrong only through a corrected input is part of that input's fix."""
    audit.checked.add(figure)
    results = formula(audit.value_of)
    if fits(figure, results):
        return
    if fits(figure, formula(as_stated)) and follow(audit, figure, results[0], inputs):
        return
    expected = round_half_up(results[0], min(figure.step, Decimal("0.01")))
    finding = audit.report_wrong(
        "ARITHMETIC_ERROR",
        figure.place,
        audit.say(what, stated=audit.quote(figure.place), actual=plain(expected)),
        expected=plain(expected),
        replacement=rewritten(audit, figure, results[0]),
    )
    if finding and finding.replacement:
        audit.corrections[figure] = Correction(round_half_up(results[0], figure.step), finding)
