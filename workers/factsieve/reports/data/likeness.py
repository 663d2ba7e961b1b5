"""Whether one name is a shortening of another, or a slip of the finger."""

import re
import unicodedata

from rapidfuzz.distance import OSA

NUMBER = re.compile(r"\d+")
_MOST_PIECES = 4
_SHORTEST_WITH_TWO_SLIPS = 7


def is_made_of(query: str, stem: str) -> bool:
    """Whether the query is some whole words of the stem, as far as one can tell without spaces."""
    if len(query) < 2 or query[:2] not in stem:
        return False
    if not set(NUMBER.findall(query)) <= set(NUMBER.findall(stem)):
        return False
    for _ in range(_MOST_PIECES):
        size = 1
        while size < len(query) and query[: size + 1] in stem:
            size += 1
        size -= size > 2 and len(query) - size == 1
        if size < 2:
            return False
        stem, query = stem.replace(query[:size], " ", 1), query[size:]
        if not query:
            # One syllable left out before a word changes it, as 중장기 is not 장기.
            return not re.search(" [가-힣] ", stem)
    return False


def is_slip(typed: str, name: str) -> bool:
    """A letter dropped, doubled, swapped or mistyped; not another word or another number."""
    if NUMBER.findall(typed) != NUMBER.findall(name):
        return False
    is_moved = len(typed) != len(name) or sorted(typed) == sorted(name)
    if is_moved and OSA.distance(typed, name) == 1:
        return True
    strokes = OSA.distance(unicodedata.normalize("NFD", typed), unicodedata.normalize("NFD", name))
    return strokes <= (2 if len(name) >= _SHORTEST_WITH_TWO_SLIPS else 1)
