"""The lines of prose: their list markers, and what their shape says of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase

from factsieve.packaged import packaged
from factsieve.text.block import Block
from factsieve.text.traced import trimmed

_LINE = re.compile(r"[^\n]+")
_MARKER = re.compile(
    r"(?:(?:[-*+·□○◦–ㆍ]|\(?(?P<number>[0-9]{1,3})[.)]|\(?(?P<letter>[a-zA-Z가나다라마바사])\)"
    r"|(?P<dotted>[a-zA-Z가나다라마바사])\.)[ \t]++(?![0-9]{1,2}\. )"
    r"|(?P<circled>[①-⑳])[ \t]*+|(?P<keycap>[1-9])\ufe0f?\u20e3[ \t]*+|[•▪■●▶►‣✅✔✓☑]\ufe0f?[ \t]*+"
    r"|(?P<bare>[0-9]{1,2}) {2}(?=[A-Z]))(?:\[[ xX]\] )?"
)
_STEP = re.compile(r"(?i:step) ?([0-9]{1,2})\b|([0-9]{1,2})단계")
_SECTION = re.compile(
    r"[0-9]{1,3}(?:\.[0-9]{1,3}){1,4}(?:\. (?=\D)| (?=[A-Z][A-Za-z0-9]{2}|[가-힣]{2}))"
    r"|제 ?[0-9]+[장절조]"
)
_ENTRY = re.compile(
    r"(?:(?i:error|alarm|fault|code|오류|에러) ){0,2}"
    r"\[?[A-Z]{1,5}[-.]?[0-9]{2,6}\w{0,5}\]?(?:$|:? [^a-z])"
)
_FINISHED = re.compile(r"(?:[.!?:。][\"'”’)\]]?|니다|[세어아해예에]요|시오|[한된있없이했었였]다)$")
_TRAILING_MARKS = re.compile(r"(?: ?(?:\[[^\[\]]{1,80}\]|【[^【】]{1,80}】)){1,8}$")
_HANGING_TERM = re.compile(
    r"(-[\w?-]\S*+(?:,? \S++){0,4}?|[0-9]{1,3}(?= {3})|[\w./=-]{1,24}+(?= {4})) {2,}+(?=[^\W\d].* )"
)
_FIELD = re.compile(r"[^\s:][^:]{0,24}: \S")
_LETTERS = (ascii_lowercase, ascii_uppercase, "가나다라마바사")
_TITLE_WORDS = 10


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(packaged("text/layout.yaml")[name].split())


@dataclass(slots=True)
class Line:
    """A line without its list marker."""

    start: int
    end: int
    text: str
    block: Block
    indent: int
    after_gap: bool
    is_item: bool = False
    is_term: bool = False
    """An indented text defines it, as it does an option of a manual page."""
    step: int = 0


def step_of(marker: re.Match[str]) -> int:
    """The number that a list marker stands for, or 0."""
    sign = marker[marker.lastgroup] if marker.lastgroup else ""
    if sign.isdecimal() or not sign:
        return int(sign or 0)
    return next((row.index(sign) + 1 for row in _LETTERS if sign in row), ord(sign) - ord("①") + 1)


def is_label(line: str) -> bool:
    """Whether a line only says what follows, as SUGGESTION and WARNING do."""
    return len(line) < 24 and line.strip(":[]<>【】! ").lower().replace(" ", "") in listed("labels")


def is_finished(line: str) -> bool:
    line = _TRAILING_MARKS.sub("", line[-200:]) if line.endswith(("]", "】")) else line
    return _FINISHED.search(line[-4:]) is not None


def is_short(line: str) -> bool:
    """Whether a line has the size and the open end of a title."""
    return len(line) < 100 and line.count(" ") < _TITLE_WORDS and not is_finished(line)


def opens_section(line: str) -> bool:
    """Whether a line begins with the number of a section, or with a code that opens an entry."""
    return bool(_SECTION.match(line) or _ENTRY.match(line))


def is_field(line: str) -> bool:
    return _FIELD.match(line) is not None


class Lines:
    """Reads the lines of neighbouring blocks, with their list markers and indentation."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lines: list[Line] = []
        self._letter = self._number = 0

    def of(self, blocks: Sequence[Block]) -> list[Line]:
        for block in blocks:
            for found in _LINE.finditer(self._text, block.start, block.end):
                start, end = trimmed(self._text, *found.span())
                if start < end:
                    self._read(
                        start, end, block, block.kind == "item" and found.start() == block.start
                    )
        for line, following in pairwise(self._lines):
            line.is_term = line.is_term or _is_defined_by(line, following)
        self._restore_first_indent()
        return self._lines

    def _read(self, start: int, end: int, block: Block, opens_item: bool) -> None:
        text = self._text
        above, _, lead = text[max(start - 200, 0) : start].rpartition("\n")
        indent = len(lead) - len(lead.lstrip())
        after_gap = not above.rpartition("\n")[2].strip(" \t-=*_")
        if not opens_item and (term := _HANGING_TERM.match(text, start, end)):
            self._lines.append(Line(*term.span(1), term[1], block, indent, after_gap, is_term=True))
            start, indent, after_gap = term.end(), indent + len(term[0]), False
        marker = _MARKER.match(text, start, end)
        if marker and marker.end() < end and (opens_item or self._is_marker(marker, after_gap)):
            start = marker.end()
        else:
            marker = None
        if opens_item:
            start += 4 * text.startswith(("[ ] ", "[x] ", "[X] "), start, end)
            marker = _MARKER.match(lead, indent)
        line = Line(
            start, end, text[start:end], block, indent, after_gap, opens_item or bool(marker)
        )
        named = _STEP.match(line.text)
        line.step = int(named[1] or named[2]) if named else step_of(marker) if marker else 0
        self._number = line.step if marker and marker["number"] else self._number
        self._lines.append(line)

    def _is_marker(self, marker: re.Match[str], after_gap: bool) -> bool:
        """ "다." and "0." may as well end a wrapped sentence, so markers come in their order."""
        step = step_of(marker)
        if marker["letter"] or marker["dotted"]:
            follows = step in (1, self._letter + 1) or (marker[0][0] == "(" and step < 9)
            self._letter = step if follows else self._letter
            return follows
        above = self._lines[-1].text if self._lines and not after_gap else ""
        is_open = len(above) > 40 and not is_finished(above)
        return not (marker["number"] and is_open) or step in (1, self._number + 1)

    def _restore_first_indent(self) -> None:
        """A chunk cut from a nested list has lost the indentation of its first line."""
        items = [line for line in self._lines if line.is_item]
        if len(items) > 1 and items[0].start < 8:
            first, *rest = items
            least = min(line.indent for line in rest)
            first.indent = least if rest[0].indent > least else first.indent


def _is_defined_by(line: Line, following: Line) -> bool:
    if following.indent <= line.indent + 1 or following.after_gap or following.is_item:
        return False
    is_brief = line.text.count(" ") < 5 or line.text.startswith("-")
    return is_brief and not (line.is_item or is_finished(line.text))
