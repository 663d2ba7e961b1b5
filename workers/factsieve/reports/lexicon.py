"""Compiles the word lists of `config/reports/` into patterns that scan lower-case text quickly.

An entry is a regular expression with no capturing group and no `|` outside brackets. A space in
it stands for an optional gap. An entry that begins or ends with a Latin letter matches whole words.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged

NOTHING = "(?!)"
_OPENING_CHOICE = re.compile(
    r"(?:\(\?:(?P<words>[^()]+)\)|\[(?P<letters>[가-힣]+)\]|\[(?P<low>[0-9])-(?P<high>[0-9])\])"
    r"(?P<optional>\?)?+(?![*+{])"
)
_ENDS_IN_LATIN = re.compile(r"(?<!\\)[a-z][?)\]]*$")


class Word[K](NamedTuple):
    """A place where an entry of some kind stands."""

    start: int
    end: int
    kind: K


class Lexicon[K]:
    """Several lists scanned in one pass. Of entries that start together, the longer wins."""

    def __init__(self, lists: Mapping[K, Iterable[str]]) -> None:
        entries = [(entry, kind) for kind, entries in lists.items() for entry in entries]
        source, self._kinds = _branches(entries, mark="()")
        self._pattern = re.compile(source)

    def scan(self, text: str, start: int, end: int) -> Iterator[Word[K]]:
        for match in self._pattern.finditer(text, start, end):
            yield Word(match.start(), match.end(), self._kinds[(match.lastindex or 0) - 1])


def words(entries: Iterable[str]) -> re.Pattern[str]:
    """A pattern for any entry of one list."""
    return re.compile(_branches([(entry, None) for entry in entries], mark="")[0])


@cache
def wording(group: str, name: str) -> re.Pattern[str]:
    """A pattern for one list of `config/reports/wording.yaml` or `outlook.yaml`."""
    groups = packaged("reports/wording.yaml") | packaged("reports/outlook.yaml")
    return words(groups[group][name])


def says(name: str, text: str) -> bool:
    """Whether text has a word of one of the lists that tell facts from plans and conditions."""
    return wording("sources", name).search(text) is not None


def either(entries: Iterable[str]) -> str:
    """A group for any of the entries, whatever stands beside it."""
    return f"(?:{'|'.join(sorted(entries, key=len, reverse=True)) or NOTHING})"


def _branches[K](entries: list[tuple[str, K]], mark: str) -> tuple[str, list[K]]:
    """Groups entries by their first letter, which lets `re` skip to the places that can match."""
    by_first: dict[str, list[tuple[str, K]]] = defaultdict(list)
    spelt_out = [(choice, kind) for entry, kind in entries for choice in _choices(entry)]
    for entry, kind in sorted(spelt_out, key=lambda pair: -len(_shortest(pair[0]))):
        entry = entry.lower() if "\\" not in entry else entry
        first = (
            entry[0]
            if (entry[0].isalnum() or entry[0] == "/") and entry[1:2] not in ("?", "*", "+", "{")
            else ""
        )
        rest = entry[len(first) :].replace(" ", r"[\s-]{0,2}")
        by_first[first].append((rest + ("(?![a-z])" if _ENDS_IN_LATIN.search(entry) else ""), kind))
    branches, kinds = [], []
    for first, group in sorted(by_first.items(), reverse=True):
        edge = "(?<![a-z].)" if first.isascii() and first.isalpha() else ""
        branches.append(f"{first}{edge}(?:{'|'.join(rest + mark for rest, _ in group)})")
        kinds += [kind for _, kind in group]
    return "|".join(branches) or NOTHING, kinds


def _choices(entry: str) -> list[str]:
    """An entry that opens with a choice, as one entry for each, so that all open with a letter."""
    if (opening := _OPENING_CHOICE.match(entry)) is None:
        return [entry]
    if opening["words"]:
        heads = opening["words"].split("|")
    elif opening["letters"]:
        heads = [*opening["letters"]]
    else:
        heads = [str(digit) for digit in range(int(opening["low"]), int(opening["high"]) + 1)]
    heads += [""] * bool(opening["optional"])
    return [choice for head in heads for choice in _choices(head + entry[opening.end() :])]


def _shortest(entry: str) -> str:
    """Roughly what an entry must match: without look-arounds, and with one choice of each group."""
    entry = re.sub(r"\(\?<?[=!][^()]*\)|\(\?:[^()]*\)\?", "", entry)
    return re.sub(r"\(\?:([^()|]*)[^()]*\)", r"\1", entry)
