"""Splits text into sentences and list items."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL, is_hangul
from factsieve.text.traced import Range

_MARKER = (
    r"(?:[-*+·□○◦※–]|#{1,6}|>{1,6}|\(?[0-9]{1,3}(?:\.[0-9]{1,2}){0,3}[.)]|\(?[a-z]\))[ \t]+"
    r"|[①-⑳•▪■●▶][ \t]*"
)
_LEAD = re.compile(rf"\s*(?:(?:{_MARKER})){{0,3}}")
_NEW_BLOCK = re.compile(rf"[ \t]*(?:\r?\n|\||{_MARKER})")
_LINE = re.compile(r"[^\n]+")
_CLOSERS = r"[\"'”’)\]*_」』]{0,4}+"
_CITATIONS = r"(?: ?\[[^\[\]\n]{1,300}\](?!\()){0,8}"
_LAST_WORD = re.compile(r"(?<![A-Za-z0-9.])[A-Za-z0-9.]{1,12}$")
_NEXT_WORD = re.compile(r"\s*[\"'“‘(*]*([A-Za-z]+|\S|$)")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_DOTTED_DATE = re.compile(r"[0-9]{4}\. ?[0-9]{1,2}\. ?[0-9]{1,2}\.")
_QUOTING = re.compile(r"\s*(?:이?라(?:고|며|는|면서)|고|며|하고)(?!\w)")


class Sentence(NamedTuple):
    start: int
    end: int
    text: str


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(packaged("text/sentences.yaml")[name])


@cache
def _stop() -> re.Pattern[str]:
    endings = sorted(_words("korean_endings"))
    finals = "".join(ending[-1] for ending in endings)
    ending = "|".join(f"(?<={ending})" for ending in endings)
    return re.compile(
        rf"[.!?。{finals}](?:(?<=[.!?。])[.!?]{{0,8}}+(?P<closers>{_CLOSERS}){_CITATIONS}"
        rf"(?:(?!\S)|(?<=。)|(?<=[다요오][.!?])(?=[{HANGUL}A-Z])"
        rf"|(?<=[ (][a-z]{{2}}[.!?]|[a-z]{{3}}[.!?])(?=[A-Z][a-z]*+ [a-z]))"
        rf"|(?:{ending})(?= [{HANGUL}]))"
    )


def find_sentences(text: str, *, wrapped: bool = False) -> list[Sentence]:
    """The sentences of a folded text, without list markers and with the citations that trail them.

    A line break ends a sentence. With `wrapped`, for text from a PDF, it does so only before a
    blank line or a list item, and after a short line, such as a heading, that a capital follows.
    """
    found = []
    for start, end in _wrapped_blocks(text) if wrapped else _lines(text):
        lead = _LEAD.match(text, start, end)
        places = sentence_ranges(text, lead.end() if lead else start, end)
        found += [_trimmed(text, *place) for place in places]
    return [sentence for sentence in found if any(map(str.isalnum, sentence.text))]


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


def _lines(text: str) -> Iterator[tuple[int, int]]:
    return (line.span() for line in _LINE.finditer(text))


def _wrapped_blocks(text: str) -> Iterator[tuple[int, int]]:
    start = None
    for line_start, end in _lines(text):
        start = line_start if start is None else start
        if not _continues(text, text[line_start:end].strip(), end + 1):
            yield start, end
            start = None


def _continues(text: str, line: str, at: int) -> bool:
    following = text[at : at + 40].lstrip(" \t")[:1]
    if not line or not following or line[0] in "#|" or _NEW_BLOCK.match(text, at):
        return False
    if following.islower() or line[-1] in ",-":
        return True
    if is_hangul(following):
        return len(line) >= 20 and not line.endswith(("다", "요", "오", ":"))
    last = line.rsplit(maxsplit=1)[-1]
    is_function_word = last in packaged("text/words.yaml")["english"]["stop"]
    return is_function_word or (len(line) >= 60 and last[-1].isalpha())


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    if _QUOTING.match(text, stop.end()):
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


def _is_in_date(text: str, at: int) -> bool:
    return any(date.start() <= at < date.end() for date in _DOTTED_DATE.finditer(text))


def _trimmed(text: str, start: int, end: int) -> Sentence:
    piece = text[start:end].lstrip()
    start, piece = end - len(piece), piece.rstrip()
    return Sentence(start, start + len(piece), piece)
