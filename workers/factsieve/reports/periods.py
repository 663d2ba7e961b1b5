"""Reads the period of a figure: "1년", "1Y", "three-year" and "12개월" each have one key."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from factsieve.packaged import packaged
from factsieve.text.wordlists import Found, Lexicon, either


def _wording() -> Any:
    return packaged("reports/wording.yaml")["periods"]


@cache
def _named() -> Lexicon[str]:
    return Lexicon(_wording()["named"])


@cache
def _counted() -> re.Pattern[str]:
    """Matches "1/3/5년" and "one, three and five years", which share a unit. "$6m" is money."""
    years, months = either(_wording()["years"]), either(_wording()["months"])
    spelt = "|".join(f"{word[0]}(?<![a-z].){word[1:]}" for word in _wording()["counts"])
    count = f"(?:[0-9](?<![0-9.,$₩€£].)[0-9]?|{spelt})"
    return re.compile(
        rf"{count}(?:(?: ?[/·] ?|-?, |-?,? and ){count}){{0,5}}"
        rf"[ -]?(?:(?P<years>{years})|{months})(?![a-z])(?!{either(_wording()['not_before'])})"
    )


def find_periods(text: str, start: int, end: int) -> Iterator[Found[str]]:
    """The periods in lower-case text, though not in order."""
    yield from _named().scan(text, start, end)
    counts = _wording()["counts"]
    for match in _counted().finditer(text, start, end):
        for count in re.findall("|".join(["[0-9]+", *counts]), match[0]):
            months = int(counts.get(count, count)) * (12 if match["years"] else 1)
            yield Found(*match.span(), f"{months}m" if months % 12 else f"{months // 12}y")


def years_of(period: str) -> int:
    """The whole years of a period, or 0."""
    return int(period[:-1]) if period[:-1].isdigit() and period.endswith("y") else 0
