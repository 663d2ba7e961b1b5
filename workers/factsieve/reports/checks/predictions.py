"""An amount at a future date is an estimate, and must not be stated as an outcome."""

import re

from factsieve.reports.audit import Audit
from factsieve.reports.checks.certainty import is_hedged, sides
from factsieve.reports.reading.figures import Figure
from factsieve.reports.wording import wording
from factsieve.text.document import Range

_YEAR = re.compile(r"(end of )?(?<![0-9,.])(20[0-9]{2})(?![0-9,.]?[0-9%])(년? ?(?:연?말|하반기))?")


def check_predictions(audit: Audit) -> None:
    reading = audit.reading
    seen: set[Range] = set()
    for match, block, sentence in reading.passages(wording("predictions", "outcomes")):
        before, rest = sides(reading, match, sentence)
        figures = reading.figures_in(match.start() - len(before), match.start() + len(rest))
        amount = next((f for f in figures[::-1] if _is_amount(f) and f not in audit.checked), None)
        if sentence in seen or amount is None or is_hedged(before, rest):
            continue
        text = before + rest
        is_dated = wording("predictions", "dates").search(text) or any(
            int(year) + bool(end or late) > reading.data.year
            for end, year, late in _YEAR.findall(text)
        )
        lead = reading.lead(block)
        if is_dated and not wording("predictions", "aims").search(f"{lead} {text}"):
            seen.add(sentence)
            audit.outlook.update(figures)
            stated = audit.quote(amount.place)
            audit.report("FUTURE_PREDICTION", sentence, audit.say("prediction", stated=stated))


def _is_amount(figure: Figure) -> bool:
    quantity = figure.quantity
    is_level = quantity.dimension == "count" and quantity.value >= 1000 and not quantity.may_be_date
    return (quantity.dimension.startswith("money") or is_level) and not quantity.in_range
