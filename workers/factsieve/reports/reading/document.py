"""The blocks of a Markdown report, each with its place in the plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import pyromark

from factsieve.reports.reading.markup import PlainText

Range = tuple[int, int]
BlockKind = Literal["heading", "paragraph", "item", "code", "table"]

_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)
# The parser sees one byte a character, so that its offsets are ours, and no inline syntax.
_BLOCK_SYNTAX_ONLY = bytes.maketrans(b"[]<>&!\0", b"???????")
_HTML_TABLE = re.compile(r"<table\b(?:[^<]|<(?!/?table\b))*+</table>")
_LINE = re.compile(r"[^\n]+")
_ALIGNED_CELL = re.compile(r"[^\s|│┃║]++(?: [^\s|│┃║]++)*+")
_WORD, _RATE = re.compile(r"\w"), re.compile("[0-9]%")
_HTML_CELL = re.compile(r"<tr\b|<t[dh]\b[^<>]*+>\s*+([^<]*+)")


@dataclass(eq=False, slots=True)
class Block:
    kind: BlockKind
    start: int
    end: int
    heading: "Block | None" = None
    """The heading that it stands under."""
    parent: "Block | None" = None
    """The list item that it is nested in."""
    group: int = 0
    """The blocks of one list share it."""
    level: int = 0
    rows: list[list[Range]] = field(default_factory=list)
    """A table's cells, the header first."""
    is_code: bool = False


class Document(PlainText):
    """A report as blocks. `lower` is its text in lower case, offset for offset."""

    def __init__(self, original: str) -> None:
        super().__init__(original)
        self.lower = self.text.replace("İ", "i").lower()
        tables = list(_HTML_TABLE.finditer(self.lower))
        source = _HTML_TABLE.sub(lambda table: "\n" * len(table[0]), self.lower)
        self.blocks = _Reader(source).blocks
        if tables:
            self.blocks += filter(None, map(_html_table, tables))
            self.blocks.sort(key=lambda block: block.start)
        for block in self.blocks:
            if block.kind == "code":
                block.is_code, block.rows = True, _aligned_rows(self.lower, block)
                block.kind = "table" if block.rows else "code"
        _place_under_headings(self.blocks)


class _Reader:
    """Turns the parser's events into blocks."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.blocks: list[Block] = []
        self._items: list[Block | None] = []
        self._lists = 0
        self._group = 0
        source = text.encode("ascii", "replace").translate(_BLOCK_SYNTAX_ONLY).decode()
        self._events: Iterator[tuple[Any, Any]] = _PARSER.events_with_range(source)
        self._read()

    def _read(self) -> None:
        block: Block | None = None
        kind: BlockKind = "paragraph"
        level = 0
        for event, place in self._events:
            if isinstance(event, str):
                continue
            ((action, tag),) = event.items()
            name = next(iter(tag)) if isinstance(tag, dict) else tag
            if action not in ("Start", "End"):
                block = block or self._open(kind, place["start"], level)
                block.end = place["end"]
            elif name not in ("Emphasis", "Strong"):
                block, kind, level = None, "paragraph", 0
                if name == "Table":
                    self._read_table(self._open("table", place["start"], 0), place["end"])
                elif name in ("List", "Item"):
                    self._nest(name, action == "Start")
                elif action == "Start" and name == "Heading":
                    kind, level = "heading", int(tag[name]["level"][1])
                elif action == "Start" and name in ("CodeBlock", "MetadataBlock"):
                    kind = "paragraph" if tag[name] == "Indented" else "code"

    def _nest(self, name: str, opens: bool) -> None:
        if name == "List":
            self._group += not self._lists
            self._lists += 1 if opens else -1
        elif opens:
            self._items.append(None)
        else:
            self._items.pop()

    def _open(self, kind: BlockKind, start: int, level: int) -> Block:
        self._group += not self._lists
        block = Block(kind, start, start, group=self._group, level=level)
        if self._items:
            block.parent = self._items[-1] or (self._items[-2] if len(self._items) > 1 else None)
            if kind == "paragraph" and self._items[-1] is None:
                block.kind, self._items[-1] = "item", block
        self.blocks.append(block)
        return block

    def _read_table(self, table: Block, end: int) -> None:
        row: list[Range] = []
        for event, place in self._events:
            closed = event.get("End") if isinstance(event, dict) else None
            if closed == "TableCell":
                cell = self.text[place["start"] : place["end"]]
                start = place["end"] - len(cell.lstrip())
                row.append((start, start + len(cell.strip())))
            elif closed in ("TableRow", "TableHead"):
                self._add_row(table, row, place["start"], place["end"])
                row = []
            elif closed == "Table":
                break
        table.end = table.end or end

    def _add_row(self, table: Block, row: list[Range], start: int, end: int) -> None:
        """A line that runs on from a table is a paragraph, and so are cells beyond the last column."""
        line = self.text[start:end].rstrip()
        if "|" in line:
            table.rows.append(row)
            table.end, spill = start + len(line), min(row[-1][1], end)
        else:
            spill = start
        if self.text[spill:end].strip("| \n\t"):
            self._open("paragraph", spill, 0).end = start + len(line)


def _html_table(match: re.Match[str]) -> Block | None:
    rows: list[list[Range]] = [[]]
    for cell in _HTML_CELL.finditer(match.string, *match.span()):
        if cell[1] is None:
            rows.append([])
        else:
            rows[-1].append((cell.start(1), cell.start(1) + len(cell[1].rstrip())))
    if not (rows := [row for row in rows if row]):
        return None
    return Block("table", *match.span(), group=-match.end(), rows=rows)


def _aligned_rows(text: str, code: Block) -> list[list[Range]]:
    """The cells of a table that is drawn in a code block, with spaces or with rules."""
    lines = (line.span() for line in _LINE.finditer(text, code.start, code.end))
    rows = [[cell.span() for cell in _ALIGNED_CELL.finditer(text, *line)] for line in lines]
    rows = [row for row in rows if any(_WORD.search(text, *cell) for cell in row)]
    is_even = len(rows) > 1 and len({len(row) for row in rows}) == 1 and len(rows[0]) > 1
    return rows if is_even and not _RATE.search(text, rows[0][0][0], rows[0][-1][1]) else []


def _place_under_headings(blocks: list[Block]) -> None:
    heading: Block | None = None
    for block in blocks:
        while block.kind == "heading" and heading and heading.level >= block.level:
            heading = heading.heading
        block.heading = heading
        if block.kind == "heading":
            heading = block
