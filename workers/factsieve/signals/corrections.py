"""The one change to a signal's text that can be proved right: the page's figure."""

import re
from contextlib import suppress

from factsieve.grounding import Reason, overlap
from factsieve.signals.account import Account, Standing
from factsieve.signals.rulings import Note
from factsieve.text.figures import format_like
from factsieve.text.quantities import find_quantities, parse_quantity
from factsieve_schemas import Span


def right_figure(standing: Standing, reason: Reason) -> tuple[Span, str, str] | None:
    """Where the wrong figure stands, the page's in the signal's style, and its plain value.

    The page's sentence must have all the statement's other words, and one figure of that unit.
    """
    statement, passage = standing.statement, standing.passage
    claimed, found = parse_quantity(reason.claimed), parse_quantity(reason.found)
    places = list(re.finditer(rf"(?<![0-9.,]){re.escape(reason.claimed)}", statement.text))
    if not claimed or not found or len(places) != 1 or (value := found.value_in(claimed)) is None:
        return None
    rivals = [each for each in find_quantities(passage) if each.value_in(claimed) is not None]
    if len(rivals) != 1 or overlap(statement.text.replace(reason.claimed, ""), passage) < 1:
        return None
    with suppress(ValueError):
        shown = format_like(value, reason.claimed, step=min(claimed.step, found.step))
        return statement.part(*places[0].span()), shown, f"{value.normalize():f}"
    return None


def note(message: str, standing: Standing, account: Account) -> Note:
    return Note(message, standing.statement.span, evidence=(account.evidence(standing),))
