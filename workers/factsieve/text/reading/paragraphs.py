"""Gathers lines into paragraphs and flattened rows, and sets page footers aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, pairwise

from factsieve.packaged import packaged
from factsieve.text.block import Block
from factsieve.text.reading.lines import (
    Line,
    Lines,
    is_field,
    is_finished,
    is_label,
    is_short,
    opens_section,
)
from factsieve.text.reading.wrapping import Wrapping
from factsieve.text.traced import Range

_DIRECTIVE = re.compile(
    r"\.\. (?:(?:image|figure|code|code-block|sourcecode|contents|toctree)::|_\S)|:[a-z-]+:(?: |$)"
)


@cache
def _footer() -> re.Pattern[str]:
    return re.compile(packaged("text/layout.yaml")["footer"], re.IGNORECASE)


@dataclass(slots=True)
class Paragraph:
    """Lines that belong together, or the cells of a row that was flattened to one cell a line."""

    lines: list[Line]
    header: list[Range] | None = None
    is_furniture: bool = False
    first: Line = field(init=False)

    def __post_init__(self) -> None:
        self.first = self.lines[0]


def find_paragraphs(text: str, blocks: Sequence[Block], wrapping: Wrapping) -> list[Paragraph]:
    """The paragraphs of neighbouring blocks. Page footers come last."""
    lines, furniture = _without_furniture(Lines(text).of(blocks))
    found: list[Paragraph] = []
    for paragraph in _with_rows(lines):
        is_prose = found and found[-1].header is None and paragraph.header is None
        if is_prose and wrapping.continues(found[-1].lines[-1], paragraph.first):
            found[-1].lines += paragraph.lines
        else:
            found.append(paragraph)
    return found + [Paragraph([line], is_furniture=True) for line in furniture]


def _without_furniture(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Parts the text from page numbers and the running titles beside them."""
    places: set[int] = set()
    directives: set[int] = set()
    for at, line in enumerate(lines):
        if _DIRECTIVE.match(line.text) and (line.text[0] == "." or at - 1 in directives):
            directives.add(at)  # reStructuredText's own markup.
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
    places |= directives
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
            line.is_item
            or line.is_term
            or is_entry
            or is_finished(text)
            or is_label(text)
            or is_field(text)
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
