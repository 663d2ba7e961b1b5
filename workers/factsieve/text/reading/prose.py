"""Cuts a paragraph into sentences, and into the items of a list that runs on inside it."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from factsieve.text.block import Block
from factsieve.text.citations import Citation
from factsieve.text.reading.lines import step_of
from factsieve.text.sentence import Sentence
from factsieve.text.sentences import sentence_ranges
from factsieve.text.traced import Range, Traced, trimmed

LONGEST_SENTENCE = 1000

_INLINE_ITEM = re.compile(
    r"(?:(?<=[,;:.])|(?<=\))(?= ?①)|(?= \([B-H나다라마]\)| [②-⑳])) ?(?:or |and )?"
    r"(?:\((?:(?P<letter>[A-Ha-h가나다라마바])|(?P<number>[1-9]))\)|(?P<circled>[①-⑳])"
    r"|(?<=[a-z][.!?:] )(?P<bare>[1-9])(?:[.)] | {2})(?=[A-Z])) ?"
)
_MAY_HAVE_ITEMS = re.compile(r"\(\w\)|[①-⑳]|[.!?:] [1-9][.) ] ")
_MEANS_SOMETHING = re.compile(r"[^\W_]")


def cut(traced: Traced, block: Block, step: int) -> Iterator[Sentence]:
    """The sentences of a clean paragraph. One that is an inline item has its number as `step`."""
    text = traced.text
    for start, end, number in (
        _items(text, step) if _MAY_HAVE_ITEMS.search(text) else [(0, len(text), 0)]
    ):
        for place in sentence_ranges(text, start, end, code=traced.code):
            for low, high in _pieces(text, *trimmed(text, *place, " ,;|")):
                if _MEANS_SOMETHING.search(text, low, high):
                    part = traced.part(low, high)
                    yield Sentence("item" if number else "prose", part, block, step=number)


def _items(text: str, step: int) -> list[tuple[int, int, int]]:
    """Markers count only in their order, from the first or from the paragraph's own."""
    items, start, number, last = [], 0, 0, step
    for marker in _INLINE_ITEM.finditer(text):
        found = step_of(marker)
        if found == last + 1 or (found == 1 and text[marker.start() - 1] in ":.)"):
            items.append((start, marker.start(), number))
            start, number, last = marker.end(), found, found
    is_list = len(items) > 1 or (items and last > 1)
    return [*items, (start, len(text), number)] if is_list else [(0, len(text), 0)]


def _pieces(text: str, start: int, end: int) -> Iterator[Range]:
    """Text with no full stop in sight, cut at spaces so that each piece stays cheap to compare."""
    while end - start > LONGEST_SENTENCE:
        half, limit = start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE
        stop = max(text.rfind("; ", half, limit), text.rfind(", ", half, limit)) + 1
        stop = stop or max(text.rfind(" ", half, limit), 0) or limit
        yield start, stop
        start = stop + (text[stop] == " ")
    yield start, end


def attach(citations: list[Citation], sentences: list[Sentence]) -> None:
    """Gives each citation to the sentence that it stands in or after."""
    starts = [sentence.span(0, 1)[0] for sentence in sentences]
    owned: dict[int, list[Citation]] = {}
    for citation in citations:
        owned.setdefault(max(bisect_right(starts, citation.start) - 1, 0), []).append(citation)
    for at, found in owned.items():
        sentences[at].citations += tuple(found)
