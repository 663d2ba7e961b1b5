"""Checks a figure that the report works out from its other figures."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal

from factsieve.reports.audit import Audit, Correction
from factsieve.reports.checks.agreement import agrees, follow, plain, rewritten
from factsieve.reports.reading.figures import Figure
from factsieve.reports.statements.query import Query
from factsieve.reports.statements.working import working
from factsieve.text.figures import round_half_up

type ValueOf = Callable[[Figure], Decimal]
type Queries = Callable[[ValueOf], Iterable[Query]]
"""The results that are defensible, the best first, given a way to read each input."""


def as_stated(figure: Figure) -> Decimal:
    return figure.value


def results_of(audit: Audit, queries: Iterable[Query]) -> list[Decimal]:
    values = (audit.evaluator.value(query, audit.evaluator.table.whole) for query in queries)
    return [value for value in values if value is not None]


def fits(audit: Audit, figure: Figure, queries: Iterable[Query]) -> bool:
    """Whether a result rounds to the figure. An exact half may have gone either way."""
    results = (result for query in queries for result in results_of(audit, [query]))
    return any(agrees(figure, r) or abs(figure.value - r) * 2 == figure.step for r in results)


def steps_of(audit: Audit, query: Query) -> str:
    return working(audit.evaluator, query, audit.evaluator.table.whole)


def check_derived(
    audit: Audit, figure: Figure, what: str, inputs: Sequence[Figure], formula: Queries
) -> None:
    """A result that is wrong only through a corrected input is part of that input's fix."""
    audit.checked.add(figure)
    if fits(audit, figure, formula(audit.value_of)):
        return
    best = next(iter(formula(audit.value_of)))
    if not (results := results_of(audit, [best])):
        return
    if fits(audit, figure, formula(as_stated)) and follow(audit, figure, results[0], inputs):
        return
    expected = plain(round_half_up(results[0], min(figure.step, Decimal("0.01"))))
    words = {"actual": expected, "working": steps_of(audit, best)}
    finding = audit.report_wrong(
        "ARITHMETIC_ERROR",
        figure.place,
        audit.say(what, stated=audit.quote(figure.place), **words),
        expected=expected,
        replacement=rewritten(audit, figure, results[0]),
    )
    if finding and finding.replacement:
        audit.corrections[figure] = Correction(round_half_up(results[0], figure.step), finding)
