"""Finds where the sentences of a paragraph end."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL, any_of
from factsieve.text.traced import Range

_CLOSERS = r"[\"'”’)\]*_」』]{0,4}+"
_CITATIONS = r"(?: ?\[[^\[\]\n]{1,300}\](?!\()){0,8}"
_LAST_WORD = re.compile(r"(?<![A-Za-z0-9.])[A-Za-z0-9.]{1,12}$")
_NEXT_WORD = re.compile(r"\s*[\"'“‘(*]*([A-Za-z]+|\S|$)")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_DOTTED_DATE = re.compile(r"[0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}\.")
_ASIDE = re.compile(r" ?\((?:[a-z]|Default)[^()]{2,60}\)(?:\.|$)")
_NUMBERING = re.compile(
    r"\s*(?:[0-9A-Z]{1,3}(?:\.[0-9]{1,3}){1,5}"
    r"|(?:Table|Figure|표|그림) [0-9.]{1,6})"
)
_QUOTING = re.compile(r"\s*(?:이?라(?:고|며|는|면서)|고|며|하고)(?!\w)|(?<=[”\"]) 참[조고]")


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(packaged("text/sentences.yaml")[name])


@cache
def _stop() -> re.Pattern[str]:
    endings = sorted(_words("korean_endings"))
    finals = "".join(ending[-1] for ending in endings)
    ending = "|".join(f"(?<={ending})" for ending in endings)
    openers = any_of(_words("openers"))  # Only these tell "the lid.Then" from "config.Load".
    return re.compile(
        rf"[.!?。{finals}](?:(?<=[.!?。])[.!?]{{0,8}}+(?P<closers>{_CLOSERS}){_CITATIONS}"
        rf"(?:(?!\S)|(?<=。)|(?<=[다요오][.!?])(?=[{HANGUL}A-Z])"
        rf"|(?<=[ (][a-z]{{2}}[.!?]|[a-z]{{3}}[.!?])(?={openers} ))"
        rf"|(?:{ending})(?= [{HANGUL}]))"
    )


def sentence_ranges(
    text: str, start: int, end: int, *, code: Sequence[Range] = ()
) -> Iterator[Range]:
    """The sentences of one paragraph. None ends inside `code`."""
    for stop in _stop().finditer(text, start, end):
        last_code = bisect_right(code, (stop.start(), len(text))) - 1
        in_code = last_code >= 0 and stop.start() < code[last_code][1]
        if not in_code and _ends_sentence(text, start, stop):
            yield start, stop.end()
            start = stop.end()
    yield start, end


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    if _QUOTING.match(text, stop.end()):
        return False
    if _ASIDE.match(text, stop.end()):
        return False
    if stop[0] == "." and _is_numbering(text, start, stop):
        return False
    following = _NEXT_WORD.match(text, stop.end())
    after = following[1] if following else ""
    last = _LAST_WORD.search(text, max(stop.start() - 12, start), stop.start())
    if stop[0] != "." or last is None:
        return not (after.islower() and (stop["closers"] or stop[0].startswith("..")))
    word = last[0]
    if word.isdigit():
        is_item_number = len(word) <= 2 and last.start() - start <= 1
        around = text[max(last.start() - 10, 0) : stop.end() + 10]
        return not (is_item_number or _is_in_date(around, min(last.start(), 10)))
    after_number = text[max(last.start() - 2, 0) : last.start()].rstrip(" °")[-1:].isdigit()
    if after_number and "." not in word and not after.isdigit():
        return True  # A unit: "400 V.", "500 ms."
    if word.lower() in _words("titles"):
        return False
    if word.lower() in _words("before_numbers") and after.isdigit():
        return False
    if word.lower() in _words("abbreviations") or _INITIALS.fullmatch(word):
        return after in _words("openers")
    return True


def _is_numbering(text: str, start: int, stop: re.Match[str]) -> bool:
    """Whether a full stop only follows a number such as "6.2." or "Table 3.", or is in "e. g."."""
    before, after = (
        text[max(stop.start() - 20, start) : stop.start()],
        text[stop.end() : stop.end() + 3],
    )
    if before.endswith(("e. g", "i. e")) or before[-1:] + after in ("e g.", "i e."):
        return True
    return bool(_NUMBERING.fullmatch(before) or (before[-2:-1].isdigit() and before[-1] == "절"))


def _is_in_date(text: str, at: int) -> bool:
    return any(date.start() <= at < date.end() for date in _DOTTED_DATE.finditer(text))
