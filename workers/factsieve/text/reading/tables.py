"""Tables that a Markdown parser does not see: in HTML or CSV, drawn in a fence, or badly formed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from factsieve.text.block import Block
from factsieve.text.traced import Range, trimmed

HTML_TABLE = re.compile(r"<table>(?:[^<]++|<(?!/?table>))*+(?:</table>|\Z)")

_HTML_CELL = re.compile(
    r"<tr\b|<(?P<tag>t[dh]|caption)\b(?P<attributes>[^<>]*+)>"
    r"(?P<content>(?:[^<]++|<(?!/?(?:t[dhr]|table|caption)\b))*+)",
    re.IGNORECASE,
)
_MERGED = re.compile(r"(row|col)span=[\"']?([0-9]{1,3})", re.IGNORECASE)
_LINE = re.compile(r"[^\n]+")
_DRAWN_CELL = re.compile(r"[^\s|│┃║]++(?: [^\s|│┃║]++)*+")
_BAR = "|│┃║"
_PIPED_LINES = re.compile(
    rf"(?P<piped>(?:^ *+(?:[{_BAR}].*[{_BAR}]|[+┌├└╞╔╠╚][-=+─-╬]{{3,}}+) *+(?:\n|$))++)"
    r"|(?P<barred>(?:^[^|\n]++ *+\|.*(?:\n|$)){2,}+)|(?P<tabbed>(?:^[^\t\n]++\t.*(?:\n|$)){2,}+)"
    r"|(?P<aligned>(?:^ *+(?:\S++(?: \S++){0,3}+ {2,}+){2,}+\S++(?: \S++){0,3}+ *+(?:\n|$)){3,}+)",
    re.MULTILINE,
)
_CELLS = {
    "piped": re.compile(rf"[{_BAR}] *+((?:\\\||[^{_BAR}\n])*+)(?=[{_BAR}])"),
    "barred": re.compile(r"(?:^|\|) *+([^|\n]*+)", re.MULTILINE),
    "tabbed": re.compile(r"(?:^|\t) *+([^\t\n]*+)", re.MULTILINE),
    "aligned": _DRAWN_CELL,
}
_MAY_HAVE_CELLS = re.compile(f"[{_BAR}\t]|   ")
_RULE = re.compile(r"[-─=═]{3}|\|:?-")
_CSV_HEADER = re.compile(r'(?:"?[^\W\d][^,\n.]{0,40}+,(?! )){1,64}+[^,\n.]{1,40}+\n')
_CSV_CELL = re.compile(r'(?:^|,)(?:"([^"\n]*+)"|([^,\n]*+))', re.MULTILINE)
_WORD = re.compile(r"\w")
_FIGURE = re.compile(r"[0-9]%|^\W{0,2}(?!(?:19|20)[0-9]{2}\b)[0-9][0-9,.]*(?: [A-Za-z°]{1,4})?$")
_MARKER = re.compile(r"\W{1,2}|\(?\w{1,2}[.)]")
_WIDEST = 64


def html_table(match: re.Match[str]) -> Block | None:
    """A merged cell is repeated at each place that it covers."""
    table = Block("table", *match.span(), header_rows=0)
    rows: list[dict[int, Range]] = []
    at, column, in_header, spare = -1, 0, True, len(match[0])
    for cell in _HTML_CELL.finditer(match.string, *match.span()):
        if cell["tag"] is None:
            table.header_rows += in_header and column > 0
            at, column = at + 1, 0
            continue
        place = trimmed(match.string, *cell.span("content"))
        if cell["tag"].lower() == "caption":
            table.caption = place
            continue
        at, in_header = max(at, 0), in_header and (cell["tag"].lower() == "th" or not cell[3])
        merged = {side.lower(): int(size) or 1 for side, size in _MERGED.findall(cell[2])}
        down, across = min(merged.get("row", 1), _WIDEST), min(merged.get("col", 1), _WIDEST)
        if (spare := spare - down * across) < 0:  # Merging must not make a table outgrow its text.
            down = across = 1
        rows += [{} for _ in range(at + down - len(rows))]
        while column in rows[at]:
            column += 1
        for row in rows[at : at + down]:
            row |= dict.fromkeys(range(column, column + across), place)
        column += across
    table.rows = [[row[n] for n in sorted(row)] for row in rows[: at + 1] if row]
    if not table.rows:
        return None
    if not table.header_rows:
        _add_missing_header(match.string, table.rows, match.start(), is_cut=not match.start())
    table.header_rows = max(table.header_rows, 1)
    return table


def with_odd_tables(text: str, blocks: list[Block]) -> list[Block]:
    found: list[Block] = []
    for block in blocks:
        if block.kind == "code" and block.language in ("", "text", "txt") and not block.is_json:
            block.rows = _drawn_rows(text, block)
            block.kind = "table" if block.rows else "code"
        is_piped = block.kind == "paragraph" and bool(
            _MAY_HAVE_CELLS.search(text, block.start, block.end)
        )
        if block.kind == "paragraph" and _CSV_HEADER.match(text, block.start, block.end):
            rows = _rows(text, block.start, block.end, _CSV_CELL)
            if _is_even(rows):
                block.kind, block.rows, is_piped = "table", rows, False
        for part in _split_at_bars(text, block) if is_piped else (block,):
            if part is not block and found and _continues(found[-1], part):
                found[-1].rows += part.rows[1:]
                found[-1].end = part.end
            else:
                found.append(part)
    return found


def _drawn_rows(text: str, code: Block) -> list[list[Range]]:
    """Cells that are parted by rules or by several spaces, under a line of headers."""
    rows = _rows(text, code.start, code.end, _DRAWN_CELL)
    return rows if _is_even(rows) and not _has_figures(text, rows[0]) else []


def _is_even(rows: list[list[Range]]) -> bool:
    return len(rows) > 1 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 1


def _split_at_bars(text: str, paragraph: Block) -> Iterator[Block]:
    """Lines with bars or tabs are a table, even if the line of dashes is missing or too short."""
    at = paragraph.start
    line = len(text[max(at - 80, 0) : at].rstrip(" ")) + max(at - 80, 0)
    for lines in _PIPED_LINES.finditer(text, line, paragraph.end):
        rows = _rows(text, *lines.span(), _CELLS[str(lines.lastgroup)])
        if not rows or not (
            lines["piped"] or (_is_even(rows) and not _MARKER.fullmatch(text, *rows[0][0]))
        ):
            continue
        # Rows that open a chunk with no rule among them were cut off from their header.
        is_cut = (
            bool(lines["piped"])
            and lines.start() < 4
            and not _RULE.search(text, lines.start(), rows[:2][-1][0][0])
        )
        _add_missing_header(text, rows, lines.start(), is_cut=is_cut)
        if text[at : lines.start()].strip():
            yield replace(paragraph, start=at, end=lines.start())
        at = lines.end()
        yield replace(paragraph, kind="table", start=lines.start(), end=at, rows=rows)
    if at == paragraph.start:
        yield paragraph
    elif text[at : paragraph.end].strip():
        yield replace(paragraph, start=at)


def _has_figures(text: str, row: list[Range]) -> bool:
    return any(_FIGURE.search(text[start:end]) for start, end in row)


def _add_missing_header(text: str, rows: list[list[Range]], at: int, *, is_cut: bool) -> None:
    is_prose = any(end - start > 20 and text[end - 1] == "." for start, end in rows[0])
    if is_cut or is_prose or _has_figures(text, rows[0]):
        rows.insert(0, [(at, at)] * len(rows[0]))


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
