"""Whether a figure agrees with a value, and how to make it agree."""

from collections.abc import Sequence
from decimal import Decimal

from factsieve.reports.audit import Audit, Correction
from factsieve.reports.reading.figures import Figure
from factsieve.text.figures import format_like, round_half_up
from factsieve_schemas import Edit

_CENTS = Decimal("0.01")


def agrees(figure: Figure, value: Decimal, tolerance: Decimal | None = None) -> bool:
    """Within the tolerance or, without one, the rounding shown. A bound need only hold."""
    quantity, shown = figure.quantity, figure.value
    if tolerance is not None and abs(shown - value) <= tolerance:
        return True
    if quantity.bound:
        is_lower = (quantity.bound in ("min", "from")) == (figure.scale > 0)
        return value >= shown if is_lower else value <= shown
    if quantity.approximate:
        return abs(shown - value) < _last_digit(figure)
    return tolerance is None and round_half_up(value, figure.step) == shown


def _last_digit(figure: Figure) -> Decimal:
    """What "about 3,500" may be out by: 100, though never more than a tenth of the figure."""
    significant = Decimal(1).scaleb(int(figure.value.normalize().as_tuple().exponent))
    if figure.quantity.step < figure.quantity.scale:
        return figure.step
    return max(figure.step, min(significant, abs(figure.value) / 10))


def plain(value: Decimal) -> str:
    """A value as `expected` gives it: no exponent, and no zeros beyond two decimals."""
    return f"{value if -2 <= int(value.as_tuple().exponent) <= 0 else value.normalize():f}"


def rewritten(audit: Audit, figure: Figure, value: Decimal, exact: bool = False) -> str | None:
    """The figure's text with another value in it, if the words around it would stay true.

    `exact` adds the decimals that the value has and the figure lacks.
    """
    quantity, shown = figure.quantity, audit.quote(figure.place)
    contradicts_verb = (figure.scale < 0 < value) or (value < 0 and "rise" in figure.label.cues)
    original = audit.reading.span(*figure.place).quote
    is_split = original.count("*") % 4 or original.count("$") != shown.count("$")
    if quantity.bound or quantity.spelled or contradicts_verb or is_split:
        return None
    step, own = quantity.step, value / figure.scale
    while exact and own % step and step > _CENTS / 100:
        step /= 10
    while own and abs(own) < step:
        step /= 10
    try:
        text = format_like(own, shown, step=step)
    except ValueError:
        return None
    return text.replace("%", original[-2:]) if original.endswith("\\%") else text


def follow(audit: Audit, figure: Figure, value: Decimal, inputs: Sequence[Figure]) -> bool:
    """Corrects a figure together with the first corrected input that it was worked out from."""
    cause = next(filter(None, map(audit.corrections.get, inputs)), None)
    if cause is None:
        return False
    if text := rewritten(audit, figure, value):
        span = audit.reading.span(*figure.place)
        cause.finding.follow_ups.append(Edit(span=span, replacement=text))
        audit.corrections[figure] = Correction(round_half_up(value, figure.step), cause.finding)
    return True
