"""Finds sums that a sentence spells out, such as "0.42% × 40% = 0.168%"."""

import re
from itertools import pairwise

from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import Label

_OPERATOR = re.compile(r"[ )]*+(?:[×*+÷/]|[-x] )[ (]*+")
_EQUALS = re.compile(r"[ )]*+[=≈≒] ?(?:약 |about )?")
_MOST_OPERANDS = 60


def mark_equations(text: str, figures: list[Figure]) -> None:
    """Gives each result its operands, and the label that stands before the whole sum."""
    operands = figures[:1]
    for before, figure in pairwise(figures):
        gap = (before.end, figure.start)
        follows = _OPERATOR.match(text, figure.end)
        if _EQUALS.fullmatch(text, *gap) and 1 < len(operands) <= _MOST_OPERANDS and not follows:
            figure.operands, figure.is_equated = tuple(operands), True
            for operand in operands:
                operand.label = Label() if operand.doubt == "vague" else operand.label
            _move_label(text, operands[0], figure)
        operands = [*operands, figure] if _OPERATOR.fullmatch(text, *gap) else [figure]
        del operands[: -_MOST_OPERANDS - 1]


def _move_label(text: str, first: Figure, result: Figure) -> None:
    """In "weighted fee = 0.4% × …", the label is the result's."""
    is_named = text[max(first.start - 6, 0) : first.start].rstrip(" (").endswith("=")
    if is_named or "weighted" in first.label.cues:
        result.label, first.label = first.label, Label()
