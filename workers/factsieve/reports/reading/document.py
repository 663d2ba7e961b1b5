"""The blocks of a Markdown report, each with its place in the plain text."""

import re
from collections.abc import Iterator
from typing import Any

import pyromark

from factsieve.reports.reading.blocks import Block, BlockKind, Range
from factsieve.reports.reading.markup import PlainText
from factsieve.reports.reading.odd_tables import HTML_TABLE, html_table, with_odd_tables

_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
# The parser sees one byte a character, so that its offsets are ours, and no inline syntax.
_BLOCK_SYNTAX_ONLY = bytes.maketrans(b"[]<>&!\0", b"???????")
_FRONT_MATTER = re.compile(r"---(\n[\w-]++:.*+\n(?:(?:[\w-]++:| |- ).*+\n)*?)---(?=\n|$)")


class Document(PlainText):
    """A report as blocks. `lower` is its text in lower case, offset for offset."""

    def __init__(self, original: str) -> None:
        super().__init__(original)
        self.lower = self.text.replace("İ", "i").lower()
        tables = list(HTML_TABLE.finditer(self.lower))
        source = HTML_TABLE.sub(lambda table: "\n" * len(table[0]), self.lower)
        if matter := _FRONT_MATTER.match(source):
            source = f"~~~{matter[1]}~~~{source[matter.end() :]}"
        self.blocks = with_odd_tables(self.lower, _Reader(source).blocks)
        if tables:
            self.blocks += filter(None, map(html_table, tables))
            self.blocks.sort(key=lambda block: block.start)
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
                elif action == "Start" and name == "CodeBlock":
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
        """A line that runs on from a table is a paragraph, as are cells past the last column."""
        line = self.text[start:end].rstrip()
        if "|" in line:
            table.rows.append(row)
            table.end, spill = start + len(line), min(row[-1][1], end)
        else:
            spill = start
        if self.text[spill:end].strip("| \n\t"):
            self._open("paragraph", spill, 0).end = start + len(line)


def _place_under_headings(blocks: list[Block]) -> None:
    heading: Block | None = None
    for block in blocks:
        while block.kind == "heading" and heading and heading.level >= block.level:
            heading = heading.heading
        block.heading = heading
        if block.kind == "heading":
            heading = block
