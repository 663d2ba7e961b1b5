"""Tells where a line was only wrapped, and joins such lines."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median_high

from factsieve.packaged import packaged
from factsieve.text.patterns import HANGUL, is_hangul
from factsieve.text.reading.lines import (
    Line,
    is_field,
    is_finished,
    is_label,
    is_short,
    listed,
    opens_section,
)
from factsieve.text.traced import Traced, Writer
from factsieve.text.words import is_suffix

_OPEN_END = re.compile(r"(?:[,/(]|[^\W\d]-|\(\w\))$")
_KOREAN_OPEN_END = re.compile(f"[{HANGUL}](?:[을를의에와과로은는이가고며면]|에서|하여|거나)$")
_SPLIT_WORD = re.compile(r"([A-Za-z]{1,40})-$")
_BROKEN = re.compile(
    rf"^[^\n]{{24,130}}+(?:(?<=[a-z,-])(?=\n *+[a-z])|(?<=[{HANGUL}])(?=\n[{HANGUL}][^\n:]*다\.))",
    re.MULTILINE,
)
_WIDEST = 130


class Wrapping:
    """How one document's lines are wrapped."""

    def __init__(self, plain: Traced) -> None:
        self._plain, self._text = plain, plain.text

    def joined(self, lines: Sequence[Line]) -> Traced:
        if len(lines) == 1:
            return self._plain.part(lines[0].start, lines[0].end)
        writer = Writer(self._plain)
        for line, following in pairwise(lines):
            split = _SPLIT_WORD.search(line.text[-41:])
            rest = following.text.split(maxsplit=1)[0].rstrip(".,")
            writer.copy(line.start, line.end - bool(split and self._splits_word(split[1], rest)))
            if not split and not (is_hangul(line.text[-1]) and is_suffix(rest)):
                writer.add(" ")
        writer.copy(lines[-1].start, lines[-1].end)
        return writer.done()

    def continues(self, last: Line, line: Line) -> bool:
        above, text = last.text, line.text
        if line.is_item or line.is_term or last.is_term or above.endswith(":"):
            return False
        if is_label(above) or is_label(text):
            return False
        if is_hangul(above[-1]) and text.startswith(("다.", "니다", "요.", "시오")):
            return True
        if is_finished(above):
            # A full stop may be an abbreviation's, which the sentence splitter can tell.
            goes_on = not (text[0].isupper() or is_hangul(text[0]) or opens_section(text))
            return above[-1] == "." and goes_on and not line.after_gap and self._is_full(last, line)
        has_open_word = above.rpartition(" ")[2] in listed("dangling")
        dangles = has_open_word or _OPEN_END.search(above[-3:]) is not None
        if line.after_gap:
            links = has_open_word or text.partition(" ")[0] in ("and", "or", "및", "또는")
            are_keys = links and is_short(above) and is_short(text)  # "Tab or", "Ctrl+Tab"
            return are_keys or (dangles and text[0].islower())
        if dangles or opens_section(text):
            return dangles and (not is_field(text) or self._is_full(last, line))
        if is_field(text) and not self._is_full(last, line):
            return False
        if is_field(above) and (is_field(text) or text.endswith(":")):
            return self._is_full(last, line) and text[0].islower() and len(above) > 60
        return self._carries_on(last, line)

    def _carries_on(self, last: Line, line: Line) -> bool:
        """For a line whose last word says nothing of whether it has ended."""
        above, text = last.text, line.text
        if text[0].islower() or (text[0] == "(" and text[1:2].islower()):
            return self._is_full(last, line, 0.6) if self._width else len(above) >= 30
        if len(above) >= 20 and _KOREAN_OPEN_END.search(above[-3:]) and not is_field(above):
            return is_finished(text) or bool(self._width)
        opens = text.partition(" ")[0] in packaged("text/sentences.yaml")["openers"]
        return not opens and not opens_section(above) and self._is_full(last, line)

    def _is_full(self, last: Line, line: Line, share: float = 0.9) -> bool:
        """Whether the next word would hardly have fitted."""
        length = last.indent + len(last.text)
        needed = length + 1 + len(line.text.partition(" ")[0])
        return bool(self._width) and length <= _WIDEST and needed >= share * self._width

    @cached_property
    def _width(self) -> int:
        """The usual length of a line that breaks off in mid-sentence, or 0 if none does."""
        return median_high([len(line[0]) for line in _BROKEN.finditer(self._text)] or [0])

    @cached_property
    def _compounds(self) -> frozenset[str]:
        return frozenset(re.findall(r"(?<![a-z])[a-z]++-[a-z]++", self._text.lower()))

    def _splits_word(self, first: str, rest: str) -> bool:
        """Whether a hyphen at a line's end splits one word, or joins two as in `power-up`."""
        first = first.lower()
        if not rest[:1].islower() or f"{first}-{rest}" in self._compounds:
            return False
        return first not in listed("compound_starts") and rest not in listed("compound_ends")
