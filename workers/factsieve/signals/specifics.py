"""How concrete a text is: 20 points each for a date, number, actor, place and mechanism."""

import re

from factsieve.signals.wording import WORDING, phrases, says
from factsieve.text.dates import find_dates
from factsieve.text.quantities import find_quantities
from factsieve.text.quantity import Quantity
from factsieve.text.sentences import find_sentences

A_FEW = 12

_POINTS = 20
_CAPITALISED = re.compile(
    r"(?<![A-Za-z0-9])[A-Z][A-Za-z0-9&-]{0,30}(?: [A-Z][A-Za-z0-9&-]{0,30}){0,5}"
)
_KIND_OF_PEOPLE = re.compile(r"[1-9]0(?:대(?![를을로]| 규모)|s\b)|[1-9]0[1-9]0 ?세대|1인")
_NOT_NAMES = frozenset(WORDING["not_names"])


def specificity(text: str) -> int:
    return _POINTS * len(specifics(text))


def specifics(text: str) -> set[str]:
    """Which kinds of specifics a folded text has."""
    dates = find_dates(text)
    undated = text
    for date in dates:
        undated = undated[: date.start] + "_" * (date.end - date.start) + undated[date.end :]
    elsewhere = phrases("place").sub(" ", undated)
    found = {
        "date": bool(dates),
        "number": bool(figures(text)),
        "actor": bool(names(elsewhere)) or says(text, "actor"),
        "place": elsewhere != undated,
        "mechanism": says(text, "mechanism"),
    }
    return {kind for kind, there in found.items() if there}


def figures(text: str) -> list[Quantity]:
    """The figures that say something: not "one day" or "people in their 20s"."""
    return [
        figure
        for figure in find_quantities(text)
        if (not figure.spelled or figure.value > A_FEW or figure.symbol == "%")
        and not _KIND_OF_PEOPLE.match(text, figure.start)
    ]


def names(text: str) -> list[str]:
    """Capitalised names. A lone word that opens an English sentence is not taken for one."""
    found = []
    for sentence in find_sentences(text):
        words = sentence.text.split()
        if len(words) > 3 and all(word[0].isupper() for word in words if len(word) > 4):
            continue  # A headline in title case.
        for match in _CAPITALISED.finditer(sentence.text):
            name = [word for word in match[0].split() if word not in _NOT_NAMES]
            opens = match.start() == 0 and sentence.text.isascii() and match[0][1:].islower()
            if name and not (opens and len(name) == 1) and len("".join(name)) > 1:
                found.append(" ".join(name))
    return found
