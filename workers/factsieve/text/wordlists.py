"""Compiles the word lists of `config/` into patterns that scan text quickly.

An entry is a regular expression with no capturing group. A space in it stands for an optional gap.
An entry that begins or ends with a Latin letter matches whole words, and a Korean one anywhere.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged

type Entries = Iterable[str] | Mapping[str, Iterable[str]]
"""A list, or one for each language."""

NOTHING = "(?!)"
_OPENING_CHOICE = re.compile(
    r"(?:\(\?:(?P<words>[^()]+)\)|\[(?P<letters>[가-힣]+)\]|\[(?P<low>[0-9])-(?P<high>[0-9])\])"
    r"(?P<optional>\?)?+(?![*+{])"
)
_BRACKETS = r"\\.|\[(?:\\.|[^\]\\])+\]"
_SPACE = re.compile(rf"{_BRACKETS}|\(\?<[=!][^()]*\)| [?*+]?")
_NESTING = re.compile(rf"{_BRACKETS}|[()|]")
_ENDS_IN_LATIN = re.compile(r"(?<!\\)[a-z][?)\]]*$")


class Found[K](NamedTuple):
    """A place where an entry of some kind stands."""

    start: int
    end: int
    kind: K


class Lexicon[K]:
    """Several lists, scanned in one pass over lower-case text. The longer entry wins."""

    def __init__(self, lists: Mapping[K, Iterable[str]]) -> None:
        entries = [(entry, kind) for kind, entries in lists.items() for entry in entries]
        source, self._kinds = _branches(entries, mark="()")
        self._pattern = re.compile(source)

    def scan(self, text: str, start: int, end: int) -> Iterator[Found[K]]:
        for match in self._pattern.finditer(text, start, end):
            yield Found(match.start(), match.end(), self._kinds[(match.lastindex or 0) - 1])


def words(entries: Entries, *, any_case: bool = False) -> re.Pattern[str]:
    """A pattern for any entry of one list. It is faster on lower-case text than in `any_case`."""
    if isinstance(entries, Mapping):
        entries = [entry for language in entries.values() for entry in language]
    source = _branches([(entry, None) for entry in entries], mark="")[0]
    return re.compile(source, re.IGNORECASE if any_case else 0)


@cache
def word_list(file: str, *path: str) -> re.Pattern[str]:
    """A pattern, in any case, for one list of a file of `config/`."""
    entries = packaged(file)
    for name in path:
        entries = entries[name]
    return words([entries] if isinstance(entries, str) else entries, any_case=True)


def either(entries: Iterable[str]) -> str:
    """A group for any of the entries, whatever stands beside it."""
    return f"(?:{'|'.join(sorted(entries, key=len, reverse=True)) or NOTHING})"


def _branches[K](entries: list[tuple[str, K]], mark: str) -> tuple[str, list[K]]:
    """Groups entries by their first letter, which lets `re` skip to the places that can match."""
    by_first: dict[str, list[tuple[str, K]]] = defaultdict(list)
    spelt_out = [
        (choice, kind)
        for entry, kind in entries
        for one in _alternatives(entry)
        for choice in _choices(one)
    ]
    for entry, kind in sorted(spelt_out, key=lambda pair: -len(_shortest(pair[0]))):
        entry = entry.lower() if "\\" not in entry else entry
        first = (
            entry[0]
            if (entry[0].isalnum() or entry[0] == "/") and entry[1:2] not in ("?", "*", "+", "{")
            else ""
        )
        rest = _SPACE.sub(_gap, entry[len(first) :])
        by_first[first].append((rest + ("(?![a-z])" if _ENDS_IN_LATIN.search(entry) else ""), kind))
    branches, kinds = [], []
    for first, group in sorted(by_first.items(), reverse=True):
        edge = "(?<![a-z].)" if first.isascii() and first.isalpha() else ""
        branches.append(f"{first}{edge}(?:{'|'.join(rest + mark for rest, _ in group)})")
        kinds += [kind for _, kind in group]
    return "|".join(branches) or NOTHING, kinds


def _gap(found: re.Match[str]) -> str:
    """A space is a gap, but in a set of characters and in a look behind."""
    return r"[\s-]{0,2}" if found[0][0] == " " else found[0]


def _alternatives(entry: str) -> Iterator[str]:
    depth = start = 0
    for sign in _NESTING.finditer(entry):
        depth += (sign[0] == "(") - (sign[0] == ")")
        if sign[0] == "|" and not depth:
            yield entry[start : sign.start()]
            start = sign.end()
    yield entry[start:]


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
