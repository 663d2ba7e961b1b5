"""Finds a figure that is set against another period than the page's, or counted over another."""

from factsieve.grounding import Reason
from factsieve.signals.specifics import figures
from factsieve.signals.wording import WORDING, phrases


def changed_base(statement: str, passages: list[str]) -> Reason | None:
    """ "From a month earlier" for "from a year earlier", or "a day" for "a month"."""
    claimed = figures(statement)
    holders = [p for p in passages if any(c.agrees_with(f) for c in claimed for f in figures(p))]
    for kind in WORDING["bases"]:
        stated, given = _periods(kind, statement), _periods(kind, " ".join(holders))
        if stated and given and stated.keys().isdisjoint(given):
            return Reason("date", next(iter(stated.values())), next(iter(given.values())), True)
    return None


def _periods(kind: str, text: str) -> dict[str, str]:
    found = {name: phrases("bases", kind, name).search(text) for name in WORDING["bases"][kind]}
    return {name: match[0].strip() for name, match in found.items() if match}
