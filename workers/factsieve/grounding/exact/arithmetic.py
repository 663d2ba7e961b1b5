"""Does the sums that a claim may have done on the figures before it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, permutations, product

from factsieve.grounding.evidence.values import Value
from factsieve.text.quantity import Quantity

type Figure = tuple[str, Quantity]

_MOST_OPERANDS, _MOST_ADDENDS = 14, 8
_ROUNDING = Decimal("0.02")
_HUNDRED = Decimal(100)


def workings(stated: Sequence[Value], known: Sequence[Value]) -> list[str]:
    """`$12 × 3 = $36` for each stated figure that is not known, but follows from some that are.

    Whether that is the right sum to do is for the judge to say.
    """
    found, operands = [], list(known)
    for value in stated:
        if any(map(value.backed_by, known)):
            operands.insert(0, value)
        elif isinstance(goal := value.reading, Quantity) and not goal.spelled and not value.is_year:
            # The claim's own figures come first, so that its own sum is the one that is shown.
            figures = {
                v.measure: (v.text, v.reading)
                for v in operands
                if isinstance(v.reading, Quantity)
                and not v.is_year
                and v.reading.dimension != "rank"
            }
            sums = _sums(goal, list(figures.values())[:_MOST_OPERANDS])
            if working := next((text for text, result in sums if _shows(goal, result)), None):
                found.append(f"{working} = {value.text}")
                operands.insert(0, value)
    return found


def _shows(goal: Quantity, result: Decimal) -> bool:
    return goal.shows(result) and abs(result - goal.value) <= abs(goal.value) * _ROUNDING


def _sums(goal: Quantity, figures: list[Figure]) -> Iterator[tuple[str, Decimal]]:
    """Bare numbers may be in the goal's unit too, as a table's cells are."""
    alike = [(text, value) for text, figure in figures if (value := _in_unit_of(goal, figure))]
    bare = [(text, figure.value) for text, figure in figures if goal.unit and not figure.unit]
    for terms in (alike, bare):
        for (one, a), (other, b) in permutations(terms, 2):
            yield f"{one} + {other}", a + b
            yield f"{one} - {other}", a - b
    for (one, a), (other, factor) in product([*alike, *bare], figures):
        if factor.symbol == "%" and goal.symbol not in ("%", "%p"):
            part = a * factor.value / _HUNDRED
            yield from (
                (f"{one} × {other}", part),
                (f"{one} + {other}", a + part),
                (f"{one} - {other}", a - part),
            )
        elif (
            a != 1
            and factor.value > 1
            and other != one
            and not (goal.unit and factor.comparable(goal))
        ):
            yield f"{one} × {other}", a * factor.value
            yield f"{one} / {other}", a / factor.value
    for (one, first), (other, second) in permutations(figures, 2):
        if first.comparable(second) and second.value and (amount := first.value_in(second)):
            if goal.symbol == "%":
                yield f"{one} / {other}", amount / second.value * _HUNDRED
                yield f"({one} - {other}) / {other}", abs(amount / second.value - 1) * _HUNDRED
            elif first.unit and not goal.comparable(first):
                yield f"{one} / {other}", amount / second.value
    for three in combinations(alike[:_MOST_ADDENDS], 3):
        yield " + ".join(text for text, _ in three), sum((value for _, value in three), Decimal())


def _in_unit_of(goal: Quantity, figure: Quantity) -> Decimal | None:
    if (goal.symbol, figure.symbol) == ("%p", "%"):
        return figure.value
    return figure.value_in(goal) if figure.comparable(goal) else None
