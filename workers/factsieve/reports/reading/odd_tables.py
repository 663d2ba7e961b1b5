"""Tables that a Markdown parser does not see: in HTML, drawn in a code block, or badly formed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from factsieve.reports.reading.blocks import Block, Range

HTML_TABLE = re.compile(r"<table\b(?:[^<]|<(?!/?table\b))*+</table>")
_HTML_CELL = re.compile(r"<tr\b|<t[dh]\b[^<>]*+>\s*+([^<]*+)")
_LINE = re.compile(r"[^\n]+")
_DRAWN_CELL = re.compile(r"[^\s|│┃║]++(?: [^\s|│┃║]++)*+")
_PIPED_LINES = re.compile(r"(?:^ *+\|.*\| *+(?:\n|$))++", re.MULTILINE)
_PIPED_CELL = re.compile(r"\| *+([^|\n]*+)(?=\|)")
_WORD, _RATE = re.compile(r"\w"), re.compile("[0-9]%")


def html_table(match: re.Match[str]) -> Block | None:
    rows: list[list[Range]] = [[]]
    for cell in _HTML_CELL.finditer(match.string, *match.span()):
        if cell[1] is None:
            rows.append([])
        else:
            rows[-1].append(_trimmed(cell))
    if not (rows := [row for row in rows if row]):
        return None
    return Block("table", *match.span(), group=-match.end(), rows=rows)


def with_odd_tables(text: str, blocks: list[Block]) -> list[Block]:
    found: list[Block] = []
    for block in blocks:
        if block.kind == "code":
            block.is_code, block.rows = True, _drawn_rows(text, block)
            block.kind = "table" if block.rows else "code"
        is_piped = block.kind == "paragraph" and text.find("|", block.start, block.end) >= 0
        for part in _split_at_pipes(text, block) if is_piped else (block,):
            if part is not block and found and _continues(found[-1], part):
                found[-1].rows += part.rows[1:]
                found[-1].end = part.end
            else:
                found.append(part)
    return found


def _drawn_rows(text: str, code: Block) -> list[list[Range]]:
    """Cells that are parted by rules or by several spaces, under a line of headers."""
    rows = _rows(text, code.start, code.end, _DRAWN_CELL)
    is_even = len(rows) > 1 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 1
    return rows if is_even and not _RATE.search(text, rows[0][0][0], rows[0][-1][1]) else []


def _split_at_pipes(text: str, paragraph: Block) -> Iterator[Block]:
    """Lines between pipes are a table, even if the line of dashes is missing or too short."""
    at = paragraph.start
    for lines in _PIPED_LINES.finditer(text, paragraph.start, paragraph.end):
        if rows := _rows(text, *lines.span(), _PIPED_CELL):
            if _RATE.search(text, lines.start(), rows[0][-1][1]):
                rows.insert(0, [(lines.start(), lines.start())] * len(rows[0]))  # No header.
            if text[at : lines.start()].strip():
                yield replace(paragraph, start=at, end=lines.start())
            at = lines.end()
            yield replace(paragraph, kind="table", start=lines.start(), end=at, rows=rows)
    if at == paragraph.start:
        yield paragraph
    elif text[at : paragraph.end].strip():
        yield replace(paragraph, start=at)


def _continues(table: Block, more: Block) -> bool:
    """Whether rows of figures were only parted from their table by an empty line."""
    if not (table.rows and more.rows) or len(table.rows[0]) != len(more.rows[0]):
        return False
    return more.rows[0][-1] == (more.start, more.start)


def _rows(text: str, start: int, end: int, cell: re.Pattern[str]) -> list[list[Range]]:
    lines = (line.span() for line in _LINE.finditer(text, start, end) if _WORD.search(line[0]))
    rows = ([_trimmed(found) for found in cell.finditer(text, *line)] for line in lines)
    return [row for row in rows if row]


def _trimmed(cell: re.Match[str]) -> Range:
    group = cell.lastindex or 0
    return cell.start(group), cell.start(group) + len(cell[group].rstrip())
