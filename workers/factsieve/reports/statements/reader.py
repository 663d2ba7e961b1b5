"""Reads the statements of a whole report, block by block."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from factsieve.reports.data.headers import read_header
from factsieve.reports.data.table import NAMES, Party, union
from factsieve.reports.reading.report import Reading
from factsieve.reports.statements.context import Context, Focus, distinct
from factsieve.reports.statements.grammar import Grammar
from factsieve.reports.statements.phrases import Joiner
from factsieve.reports.statements.query import Evaluator
from factsieve.reports.statements.scanning import Scanner
from factsieve.reports.statements.sentence import read_sentence
from factsieve.reports.statements.statement import Statement
from factsieve.reports.statements.token import Token
from factsieve.text.document import Block, Range
from factsieve.text.implied import stated_measure
from factsieve.text.units import unit_named

_MOST_TOKENS = 150
_SMALL = 50
_SECTION = re.compile(r"[0-9]{1,2}(?:\.[0-9]{1,2}){0,3}\.? ")


class Statements:
    """`labels` are the names and periods, whose digits are no figures."""

    def __init__(self, reading: Reading) -> None:
        self._reading, vocabulary = reading, reading.data.vocabulary
        self._table = table = vocabulary.table
        self.evaluator = Evaluator(table)
        self._scanner = Scanner(reading.text, reading.cased, vocabulary)
        self._joiner = Joiner(reading.text, vocabulary)
        self._starts = [name.start for name in reading.names]
        named = tuple(
            {
                record: None
                for name in reading.names
                if len(name.records) == 1
                for record in name.records
            }
        )
        is_catalogue = not table.profile.general and len(table.whole.records) > _SMALL
        self._focus = Focus(Party("", named) if is_catalogue else table.whole)
        self._headings: dict[Block | None, Focus] = {None: replace(self._focus)}
        self._parties: dict[object, Party] = {}
        self.all: list[tuple[Block, Statement]] = []
        self.labels: list[Range] = []
        for block in reading.document.blocks:
            if not block.is_code or (block.rows and table.profile.general):
                self.all += ((block, statement) for statement in self._read_block(block))

    def _read_block(self, block: Block) -> Iterator[Statement]:
        above = (
            self._headings.get(block.parent)
            or self._headings.get(block.heading)
            or self._headings[None]
        )
        if block.kind == "heading":
            self._focus = replace(above, listed=self._focus.listed)
        focus = self._focus
        focus.heading, focus.is_fresh = [] if block.kind == "heading" else above.subjects, True
        if block.kind == "item" and focus.periods and above.periods:
            focus.periods = above.periods
        if block.rows:
            yield from self._read_table(block)
            return
        for start, end in self._reading.parts(block):
            if block.kind == "heading" and (
                number := _SECTION.match(self._reading.text, start, end)
            ):
                start = number.end()
            yield from self._read(self._tokens(start, end), (start, end))
        if block.kind in ("heading", "item"):
            self._headings[block] = replace(
                focus, subjects=[] if focus.is_fresh and block.kind == "item" else focus.subjects
            )

    def _tokens(self, start: int, end: int) -> list[Token]:
        tokens = [
            t
            for t in self._scanner.scan(start, end, self._names(start, end))
            if self._settle_maker(t)
        ]
        tokens = Grammar(self._reading.text, self._joiner.joined(tokens), start, end).tokens
        self.labels += (
            (t.start, t.end) for t in tokens if t.kind in ("period", "name", "extreme", "field")
        )
        return tokens

    def _names(self, start: int, end: int) -> Iterator[Token]:
        """Those of the reader of fund names, which knows share classes."""
        names = self._reading.names
        for name in names[bisect_left(self._starts, start) : bisect_left(self._starts, end)]:
            label = self._reading.cased[name.start : name.end]
            column = NAMES if len(name.records) == 1 else ""
            party = self._parties.setdefault(name.records, Party(label, name.records, column))
            yield (
                Token(name.start, name.end, "name", party=party)
                if name.records
                else Token(name.start, name.end, "word", sort="name")
            )

    def _settle_maker(self, token: Token) -> bool:
        """A maker names an entry if just one of its entries is under discussion."""
        if token.party is None or token.party.column != "maker":
            return True
        records = token.party.within(self._focus.universe).records
        if len(records) != 1:
            token.kind, token.party = "word", None
            return True
        token.party = self._parties.setdefault(records, Party(records[0].name, records, NAMES))
        return True

    def _read(self, tokens: list[Token], place: Range) -> list[Statement]:
        if len(tokens) > _MOST_TOKENS:
            return [
                Statement(token, (token.start, token.end), "unknown", lacks="subject")
                for token in tokens
                if token.kind == "number"
            ]
        if not tokens:
            return []
        text, cased = self._reading.text, self._reading.cased
        return read_sentence(Context(tokens, text, cased, self._focus, self.evaluator))

    def _read_table(self, block: Block) -> Iterator[Statement]:
        focus, reading = self._focus, self._reading
        rows = block.rows[block.header_rows :]
        if not self._table.profile.general:
            parties = distinct(t.party for t in self._names(block.start, block.end) if t.party)
            focus.listed = union(tuple(parties)) if len(parties) > 1 else focus.listed
            return
        if block.caption:
            yield from self._read(self._tokens(*block.caption), block.caption)
        width = len(block.rows[0])
        headers = [
            [
                t
                for row in block.rows[: block.header_rows]
                for cell in row[at : at + 1]
                for t in self._tokens(*cell)
            ]
            for at in range(width)
        ]
        titles = [reading.cased[slice(*cell)] for cell in block.rows[block.header_rows - 1]] + [
            ""
        ] * width
        cells = [[self._tokens(*cell) for cell in row[:width]] for row in rows]
        parties = distinct(
            t.party for row in cells for cell in row[:2] for t in cell[:1] if t.party
        )
        column = parties[-1].column if parties else ""
        parties = [party for party in parties if party.column == column]
        focus.listed = union(tuple(parties)) if len(parties) > 1 else focus.listed
        stated = (
            m for header in headers for t in header if t.kind == "field" for m in t.measures[:1]
        )
        focus.measures = tuple(distinct([*stated, *focus.measures]))
        for row, places in zip(cells, rows, strict=True):
            labels = [
                t
                for cell in row
                if not any(t.kind == "number" for t in cell)
                for t in cell
                if t.kind
                in (
                    "name",
                    "field",
                    "period",
                    "total",
                    "whole",
                    "average",
                    "growth",
                    "share",
                    "rest",
                )
            ]
            first = next((cell for cell in row if cell and cell[0].kind != "number"), [])
            if (
                parties
                and first
                and all(t.kind == "word" for t in first)
                and len(parties) * 2 >= len(rows)
                and not any(t.party for t in labels)
            ):
                yield Statement(first[0], (first[0].start, first[-1].end), "stranger")
                continue
            for at, cell in enumerate(row):
                if any(token.kind == "number" for token in cell) and titles[
                    at
                ].strip().lower() not in ("#", "no", "no.", "번호"):
                    label = reading.cased[slice(*places[0])] if at else ""
                    yield from self._read_cell(
                        cell,
                        [*labels, *headers[at]],
                        (
                            titles[at],
                            label,
                            reading.cased[
                                block.start - 200 if block.start > 200 else 0 : block.start
                            ]
                            .strip()
                            .rpartition("\n")[2],
                        ),
                    )

    def _read_cell(
        self, cell: list[Token], labels: list[Token], titles: tuple[str, ...]
    ) -> Iterator[Statement]:
        """A cell is a sentence of its row's labels, its header and itself."""
        is_rank = any(token.kind == "ranked" for token in labels)
        tokens = [
            replace(token, clause=0, members=[])
            for token in labels
            if token.kind not in ("number", "word", "noun", "extreme", "ranked")
        ]
        for token in tokens:
            token.role = "than" if token.role in ("than", "on", "from") else ""
        names = [token for token in tokens if token.party]
        for token in names:
            token.is_scope = (
                token.party is not None
                and token.party.column != NAMES
                and any(not other.is_scope and other is not token for other in names)
            )
        for token in cell:
            token.clause = 0
            if token.quantity and token.kind == "number":
                _imply(token, titles)
                token.sort = "rank" if is_rank else token.sort
        saved, self._focus = self._focus, replace(self._focus)
        is_told = (
            is_rank
            or any(token.kind not in ("name", "it") for token in tokens)
            or not any(t.kind == "word" for t in labels)
        )
        for statement in self._read([*tokens, *cell], (cell[0].start, cell[-1].end)):
            if statement.token in cell:
                if statement.state != "true" and not is_told:
                    statement.state = "aside"
                yield statement
        saved.hits = self._focus.hits
        self._focus = saved


def _imply(token: Token, titles: tuple[str, ...]) -> None:
    """Gives a bare number the unit of its column, its row or its table."""
    quantity = token.quantity
    if quantity is None or (quantity.unit and not quantity.unit.is_currency):
        return
    token.is_weak = True
    for title in titles[:2]:
        header = read_header(title)
        if header.unit or header.scale != 1:
            unit, scale = unit_named(header.unit), header.scale
            break
    else:
        stated = stated_measure(titles[2]) if quantity.unit else None
        if stated is None:
            return
        unit, scale = stated
    scale = scale if quantity.scale == 1 else scale / scale
    token.quantity = replace(
        quantity,
        value=quantity.value * scale,
        step=quantity.step * scale,
        scale=quantity.scale * scale,
        unit=quantity.unit or unit,
    )
    token.sort = {"%": "percent", "%p": "points"}.get(token.quantity.symbol, token.sort)
