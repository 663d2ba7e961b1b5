"""The one change to a signal's text that can be proved right: the page's figure for a wrong one."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from factsieve.signals.evidence.account import Standing
from factsieve.signals.reading.claims import Statement
from factsieve.text.figures import format_like
from factsieve.text.quantities import find_quantities, parse_quantity
from factsieve.text.quantity import Quantity
from factsieve_schemas import Span


class Correction(NamedTuple):
    span: Span
    replacement: str
    """The page's figure, in the signal's style."""
    expected: str


def corrections(unbacked: list[Standing], headline: Statement | None) -> dict[Standing, Correction]:
    """A headline that repeats a figure of the summary is corrected with it."""
    proved = {standing: list(_proved(standing)) for standing in unbacked}
    found = {}
    for standing, own in proved.items():
        is_headline = standing.statement is headline
        pairs = own or [pair for pairs in proved.values() for pair in pairs if is_headline]
        if len(pairs) == 1 and (correction := _correction(standing.statement, *pairs[0])):
            found[standing] = correction
    return found


def _proved(standing: Standing) -> Iterator[tuple[Quantity, Quantity]]:
    for reason in standing.judgement.reasons:
        # A power has no spelling in the style of a plain figure.
        if reason.provable and "^" not in reason.found:
            claimed, right = parse_quantity(reason.claimed), parse_quantity(reason.found)
            if claimed and right:
                yield claimed, right


def _correction(statement: Statement, claimed: Quantity, right: Quantity) -> Correction | None:
    text = statement.text
    same = [
        each for each in find_quantities(text) if each.comparable(claimed) and each.equals(claimed)
    ]
    if len(same) != 1 or (value := right.value_in(wrong := same[0])) is None:
        return None
    with suppress(ValueError):
        shown = format_like(value, text[wrong.start : wrong.end], step=min(wrong.step, right.step))
        return Correction(statement.part(wrong.start, wrong.end), shown, f"{value.normalize():f}")
    return None
