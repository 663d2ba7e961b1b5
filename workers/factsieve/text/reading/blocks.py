"""Finds the blocks of a text whose inline markup is gone."""

import re
from collections.abc import Iterator
from typing import Any

import pyromark

from factsieve.text.block import Block, BlockKind
from factsieve.text.reading import json_text
from factsieve.text.reading.tables import HTML_TABLE, html_table, with_odd_tables
from factsieve.text.traced import Range, between, trimmed

_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
# The parser sees one byte a character, so that its offsets are ours, and no inline syntax.
_BLOCK_SYNTAX_ONLY = bytes.maketrans(b"[]<>&!\0", b"???????")
_FRONT_MATTER = re.compile(
    r"---[ \t]*\n((?:[\w-]{1,60}:.*\n)(?:[\w-]{1,60}:.*\n|[ \t].*\n|- .*\n|\n){0,200}+)"
    r"---[ \t]*(?=\n|$)"
)
_JSON_OPENING = re.compile(rf"\s*+(?={json_text.OPENING})")
_PARAGRAPH = re.compile(r"\S(?:[^\n]++|\n(?![^\S\n]*+\n))*+")
_ANNOUNCES_CODE = re.compile(r"::\Z|^\.\. (?:code|code-block|sourcecode)::.*\Z", re.MULTILINE)
_PREFIX = 200


def find_blocks(text: str, json: list[Range]) -> list[Block]:
    """The blocks in order. Every word of the text is in one of them."""
    apart = [(place, Block("code", *place, is_code=True, is_json=True)) for place in json]
    if front := _FRONT_MATTER.match(text):
        apart.append((front.span(), Block("code", *front.span(1), is_code=True, language="yaml")))
    source = _blanked(text, apart)
    if "<table>" in source:
        tables = ((found.span(), html_table(found)) for found in HTML_TABLE.finditer(source))
        found = [(place, table) for place, table in tables if table]
        source, apart = _blanked(source, found), apart + found
    blocks = _Reader(source).blocks
    _mark_fenced_json(text, blocks)
    blocks = with_odd_tables(text, blocks)
    if apart:
        for (_, end), block in apart:
            block.group = -end
        blocks = sorted([*blocks, *(block for _, block in apart)], key=lambda block: block.start)
    _place_under_headings(blocks)
    return blocks


def find_paragraphs(text: str) -> list[Block]:
    """The blocks of a text that has no markup."""
    places = (trimmed(text, *found.span()) for found in _PARAGRAPH.finditer(text))
    return [Block("paragraph", *place, group=number) for number, place in enumerate(places)]


def _blanked(text: str, apart: list[tuple[Range, Block]]) -> str:
    pieces, done = [], 0
    for start, end in between(0, len(text), sorted(place for place, _ in apart)):
        if start >= done and end >= start:
            pieces += ["\n" * (start - done), text[start:end]]
            done = end
    return "".join(pieces)


def _mark_fenced_json(text: str, blocks: list[Block]) -> None:
    """Fenced JSON is data where it is all that a text holds, and an example of code elsewhere."""
    if not 0 < len(blocks) <= 2 or blocks[-1].kind != "code" or blocks[-1].start > _PREFIX:
        return
    block = blocks[-1]
    if block.language in ("", "json") and (lead := _JSON_OPENING.match(text, block.start)):
        end = trimmed(text, block.start, block.end)[1]
        if (node := json_text.parse(text, lead.end(), end)[0]) and node.end == end:
            block.start, block.end, block.is_json = node.start, end, True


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
        level, language = 0, ""
        for event, place in self._events:
            if isinstance(event, str):
                continue
            ((action, tag),) = event.items()
            name = next(iter(tag)) if isinstance(tag, dict) else tag
            if action not in ("Start", "End") or name in ("Emphasis", "Strong"):
                if block is None:
                    block = self._open(kind, place["start"])
                    block.level, block.language, block.is_code = level, language, kind == "code"
                block.end = max(place["end"], block.end)
                continue
            block, kind, level, language = None, "paragraph", 0, ""
            if name == "Table":
                self._read_table(self._open("table", place["start"]), place["end"])
            elif name in ("List", "Item"):
                self._nest(name, action == "Start")
            elif action == "Start" and name == "Heading":
                kind, level = "heading", int(tag[name]["level"][1])
            elif action == "Start" and name == "CodeBlock" and tag[name] != "Indented":
                kind, language = "code", tag[name]["Fenced"].lower().partition(" ")[0]
            elif action == "Start" and name == "CodeBlock" and self.blocks:
                # Manuals indent prose too, but reStructuredText announces code.
                above = self.blocks[-1]
                kind = "code" if _ANNOUNCES_CODE.search(self.text, above.start, above.end) else kind

    def _nest(self, name: str, opens: bool) -> None:
        if name == "List":
            self._group += not self._lists
            self._lists += 1 if opens else -1
        elif opens:
            self._items.append(None)
        else:
            self._items.pop()

    def _open(self, kind: BlockKind, start: int) -> Block:
        self._group += not self._lists
        block = Block(kind, start, start, group=self._group)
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
                row.append(trimmed(self.text, place["start"], place["end"]))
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
            self._open("paragraph", spill).end = start + len(line)


def _place_under_headings(blocks: list[Block]) -> None:
    heading: Block | None = None
    for block in blocks:
        while block.kind == "heading" and heading and heading.level >= block.level:
            heading = heading.heading
        block.heading = heading
        if block.kind == "heading":
            heading = block
