"""Makes paragraphs of lines: mends what a PDF wrapped, and finds the lists of plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby, pairwise

from factsieve.packaged import packaged
from factsieve.text.block import Block
from factsieve.text.patterns import HANGUL, is_hangul
from factsieve.text.traced import Range, Traced, Writer, trimmed
from factsieve.text.words import is_suffix

_LINE = re.compile(r"[^\n]+")
_MARKER = re.compile(
    r"(?:(?:[-*+·□○◦–ㆍ]|\(?(?P<number>[0-9]{1,3})[.)]|\(?(?P<letter>[a-hA-H가나다라마바사])\)"
    r"|(?P<dotted>[a-h가나다라마바사])\.)[ \t]++(?![0-9]{1,2}\. )"
    r"|(?P<circled>[①-⑳])[ \t]*+|(?P<keycap>[1-9])\ufe0f?\u20e3[ \t]*+|[•▪■●▶►‣✅✔✓☑]\ufe0f?[ \t]*+"
    r"|(?P<bare>[0-9]{1,2}) {2}(?=[A-Z]))(?:\[[ xX]\] )?"
)
_STEP = re.compile(r"(?i:step) ?([0-9]{1,2})\b|([0-9]{1,2})단계")
_SECTION = re.compile(
    r"[0-9]{1,3}(?:\.[0-9]{1,3}){1,4}\.? (?=[A-Z][A-Za-z0-9]{2}|[가-힣]{2})|제 ?[0-9]+[장절조]"
)
_ENTRY = re.compile(
    r"(?:(?i:error|alarm|fault|code|오류|에러) ){0,2}"
    r"\[?[A-Z]{1,5}[-.]?[0-9]{2,6}\w{0,5}\]?(?:$|:? [^a-z])"
)
_FINISHED = re.compile(r"(?:[.!?:。][\"'”’)\]]?|니다|[세어아해예에]요|시오|[한된있없이했었였]다)$")
_TRAILING_MARKS = re.compile(r"(?: ?(?:\[[^\[\]]{1,80}\]|【[^【】]{1,80}】)){1,8}$")
_OPEN_END = re.compile(r"(?:[,/(]|[^\W\d]-|\(\w\))$")
_KOREAN_OPEN_END = re.compile(f"[{HANGUL}](?:[을를의에와과로은는이가고며면]|에서|하여|거나)$")
_FIELD = re.compile(r"[^\s:][^:]{0,24}: \S")
_SPLIT_WORD = re.compile(r"([A-Za-z]{1,40})-$")
_LETTERS = ("abcdefgh", "ABCDEFGH", "가나다라마바사")
_TITLE_WORDS = 10
_NARROWEST, _WIDEST = 24, 130


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(packaged("text/layout.yaml")[name].split())


@cache
def _footer() -> re.Pattern[str]:
    return re.compile(packaged("text/layout.yaml")["footer"], re.IGNORECASE)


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
    step: int = 0


@dataclass(slots=True)
class Paragraph:
    """Lines that belong together, or the cells of a row that was flattened to one cell a line."""

    lines: list[Line]
    header: list[Range] | None = None
    is_furniture: bool = False
    first: Line = field(init=False)

    def __post_init__(self) -> None:
        self.first = self.lines[0]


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


def is_term(line: Line, following: Line) -> bool:
    """Whether a line is defined by an indented one under it, as a manual page's options are."""
    is_indented = following.indent > line.indent + 1 and not (
        following.after_gap or following.is_item
    )
    return (
        is_indented and not line.is_item and line.text.count(" ") < 5 and not is_finished(line.text)
    )


class Lines:
    """Reads the prose of one document."""

    def __init__(self, plain: Traced) -> None:
        self._plain, self._text = plain, plain.text
        self._letter = 0

    def paragraphs(self, blocks: Sequence[Block]) -> Iterator[Paragraph]:
        """The paragraphs of neighbouring blocks. Page footers come last."""
        lines, furniture = _without_furniture([line for b in blocks for line in self._lines(b)])
        pending: Paragraph | None = None
        for paragraph in _with_rows(lines):
            is_prose = pending and pending.header is None and paragraph.header is None
            if pending and is_prose and self._continues(pending.lines[-1], paragraph.first):
                pending.lines += paragraph.lines
                continue
            if pending:
                yield pending
            pending = paragraph
        yield from filter(None, [pending])
        yield from (Paragraph([line], is_furniture=True) for line in furniture)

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

    def _lines(self, block: Block) -> Iterator[Line]:
        text = self._text
        for found in _LINE.finditer(text, block.start, block.end):
            start, end = trimmed(text, *found.span())
            if start == end:
                continue
            before = text[max(start - 200, 0) : start]
            above, _, lead = before.rpartition("\n")
            indent = len(lead) - len(lead.lstrip())
            after_gap = not above.rpartition("\n")[2].strip(" \t-=*_")
            is_item = block.kind == "item" and found.start() == block.start
            marker = _MARKER.match(lead, indent) if is_item else _MARKER.match(text, start, end)
            if marker and (marker["letter"] or marker["dotted"]):
                # "다." may as well end a wrapped sentence, so letters come in their order.
                follows = step_of(marker) in (1, self._letter + 1) or text[start] == "("
                marker, self._letter = (
                    (marker, step_of(marker)) if follows else (None, self._letter)
                )
            if marker and not is_item and marker.end() < end:
                start, is_item = marker.end(), True
            elif is_item and (inner := _MARKER.match(text, start, end)) and inner.end() < end:
                start = inner.end()
            elif is_item and re.match(r"\[[ xX]\] ", text[start : start + 4]):
                start += 4
            line = Line(start, end, text[start:end], block, indent, after_gap, is_item)
            named = _STEP.match(line.text)
            line.step = int(named[1] or named[2]) if named else step_of(marker) if marker else 0
            yield line

    @cached_property
    def _width(self) -> int:
        return max(map(len, self._text.split("\n")))

    @cached_property
    def _is_wrapped(self) -> bool:
        """Whether long lines break off in mid-sentence, as those of a PDF do."""
        broken = rf"[^\n]{{20}}(?:[a-z,-]\n[a-z]|[{HANGUL}]\n[{HANGUL}][^\n:]*다\.)"
        return _NARROWEST <= self._width <= _WIDEST and re.search(broken, self._text) is not None

    def _continues(self, last: Line, line: Line) -> bool:
        above, text = last.text, line.text
        dangles = above.rpartition(" ")[2] in listed("dangling") or _OPEN_END.search(above[-3:])
        if is_label(above) or is_label(text) or above.endswith(":"):
            return False
        if line.is_item:
            return False
        if is_hangul(above[-1]) and text.startswith(("다.", "니다", "요.", "시오")):
            return True
        if is_finished(above):
            return not line.after_gap and above[-1] == "." and self._runs_on(last, line)
        if line.after_gap:
            return bool(dangles) and text[0].islower()
        if dangles or opens_section(text):
            return bool(dangles) and not is_field(text)
        if is_term(last, line) or (is_field(above) and text.endswith(":")):
            return False
        if is_field(text) and (is_field(above) or len(above) < 0.7 * self._width):
            return False
        if text[0].islower():
            return len(above) >= min(self._width / 2, 30)
        if len(above) >= 20 and _KOREAN_OPEN_END.search(above[-3:]) and not is_field(above):
            return is_finished(text) or self._is_wrapped
        if opens_section(above) or not self._is_wrapped:
            return False
        first = text.partition(" ")[0]
        is_full = len(above) + len(first) >= 0.8 * self._width
        return is_full and first not in packaged("text/sentences.yaml")["openers"]

    def _runs_on(self, last: Line, line: Line) -> bool:
        """A full stop may be an abbreviation's, which the sentence splitter can tell."""
        is_full = self._is_wrapped and len(last.text) >= 0.7 * self._width
        return (
            is_full
            and (line.text[0].islower() or line.text[0].isdigit())
            and not opens_section(line.text)
        )

    @cached_property
    def _compounds(self) -> frozenset[str]:
        return frozenset(re.findall(r"(?<![a-z])[a-z]++-[a-z]++", self._text.lower()))

    def _splits_word(self, first: str, rest: str) -> bool:
        """Whether a hyphen at a line's end splits one word, or joins two as in `power-up`."""
        first = first.lower()
        if not rest[:1].islower() or f"{first}-{rest}" in self._compounds:
            return False
        return first not in listed("compound_starts") and rest not in listed("compound_ends")


def _without_furniture(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Parts the text from page numbers and the running titles beside them."""
    places: set[int] = set()
    for at, line in enumerate(lines):
        is_number = len(line.text) < 5 and line.text.isdigit()
        if line.is_item or len(lines) < 2 or not (is_number or _footer().fullmatch(line.text)):
            continue
        beside = [n for n in (at - 1, at + 1) if 0 <= n < len(lines)]
        titles = [n for n in beside if _is_running_title(lines[n])]
        apart = line.after_gap or (at + 1 < len(lines) and lines[at + 1].after_gap)
        if not is_number or (titles and apart):
            places |= {at, *(n for n in titles if not lines[max(n, at)].after_gap)}
    for at in places:
        if at + 1 < len(lines):
            lines[at + 1].after_gap = False
    return [line for n, line in enumerate(lines) if n not in places], [
        lines[n] for n in sorted(places)
    ]


def _is_running_title(line: Line) -> bool:
    words = line.text.split()
    return (
        len(words) > 1
        and line.text.isascii()
        and is_short(line.text)
        and not (line.is_item or opens_section(line.text) or words[0].islower())
        and not any(word.islower() and len(word) > 3 for word in words)
    )


def _with_rows(lines: list[Line]) -> Iterator[Paragraph]:
    def may_be_cell(line: Line) -> bool:
        text = line.text
        is_entry = " " in text and opens_section(text)
        return text.count(" ") < 6 and not (
            line.is_item or is_entry or is_finished(text) or is_label(text) or is_field(text)
        )

    for are_cells, group in groupby(lines, may_be_cell):
        run = list(group)
        yield from _flattened(run) if are_cells and len(run) > 3 else _singly(run)


def _singly(lines: list[Line]) -> Iterator[Paragraph]:
    return (Paragraph([line]) for line in lines)


def _flattened(cells: list[Line]) -> Iterator[Paragraph]:
    """Rows are recognised by their rhythm: a label, then values, at a steady distance."""
    labels = [n for n, pair in enumerate(pairwise(map(_is_value, cells))) if pair == (False, True)]
    done = 0
    for width, steps in groupby(pairwise(labels), lambda pair: pair[1] - pair[0]):
        starts = sorted({n for pair in steps for n in pair if n >= done})
        if width > 8 or len(starts) < 2:
            continue
        first = starts[0]
        header = cells[first - width : first] if first - width >= done else []
        header = [] if any(map(_is_value, header)) else header
        yield from _singly(cells[done : first - len(header)])
        for start in starts:
            yield Paragraph(cells[start : start + width], [(one.start, one.end) for one in header])
        done = starts[-1] + width
    yield from _singly(cells[done:])


def _is_value(cell: Line) -> bool:
    return any(map(str.isdigit, cell.text.partition(" ")[0].partition("-")[2] or cell.text[:4]))
