"""Reads a table of the report, in which a cell is a sentence with its labels and its header."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from factsieve.reports.data.glossary import listed
from factsieve.reports.data.headers import read_header
from factsieve.reports.data.table import NAMES, union
from factsieve.reports.reading.report import Reading
from factsieve.reports.statements.context import Focus, distinct
from factsieve.reports.statements.statement import Statement
from factsieve.reports.statements.token import BASES, TIME, Token
from factsieve.text.document import Block, Range
from factsieve.text.implied import Measure, stated_measure
from factsieve.text.units import unit_named

type Tokens = list[Token]

_LABELS = ("name", "field", "period", "total", "whole", "average", "growth", "share", "rest")
_NOT_IN_HEADERS = ("number", "word", "noun", "extreme", "ranked")


class TableStatements:
    def __init__(
        self,
        reading: Reading,
        table: Block,
        focus: Focus,
        tokens: Callable[[int, int], Tokens],
        read: Callable[[Tokens, Focus], list[Statement]],
    ) -> None:
        self._cased, self._focus, self._read = reading.cased, focus, read
        self._caption = reading.caption(table)
        self.all = read(tokens(*table.caption), focus) if table.caption else []
        heads, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
        columns = range(len(heads[0]))
        self._titles = [
            " ".join(self._cased[slice(*r[at])] for r in heads if r[at:]) for at in columns
        ]
        self._headers = [
            [t for row in heads if row[at:] for t in tokens(*row[at])] for at in columns
        ]
        rows = [[tokens(*cell) for cell in row[: len(columns)]] for row in body]
        named = distinct(t.party for row in rows for cell in row[:2] for t in cell[:1] if t.party)
        named = [party for party in named if party.column == named[-1].column]
        focus.listed = union(tuple(named)) if len(named) > 1 else focus.listed
        fields = (t.measures[0] for header in self._headers for t in header if t.kind == "field")
        focus.measures = tuple(distinct([*fields, *focus.measures]))
        for row, places in zip(rows, body, strict=True):
            self.all += self._read_row(row, places[0], is_of_entries=len(named) * 2 >= len(rows))

    def _read_row(
        self, row: list[Tokens], first: Range, is_of_entries: bool
    ) -> Iterator[Statement]:
        words = [cell for cell in row if cell and not any(map(_is_figure, cell))]
        labels = [token for cell in words for token in cell if token.kind in _LABELS]
        is_unknown = words and all(token.kind == "word" for token in words[0])
        if is_of_entries and is_unknown and not any(token.party for token in labels):
            yield Statement(words[0][0], (words[0][0].start, words[0][-1].end), "stranger")
            return
        for at, cell in enumerate(row):
            header, title = self._headers[at], self._titles[at]
            is_rank = any(token.kind == "ranked" for token in header)
            if any(map(_is_figure, cell)) and (is_rank or not _is_serial(title)):
                unit = self._unit(title, self._cased[slice(*first)] if at else "")
                for token in filter(_is_figure, cell):
                    self._imply(token, unit)
                    token.sort = "rank" if is_rank else token.sort
                    token.counted = _counted(header)
                yield from self._read_cell(cell, [*labels, *header], is_rank)

    def _read_cell(self, cell: Tokens, labels: Tokens, is_rank: bool) -> Iterator[Statement]:
        """A column whose header says nothing that we know may be the author's own."""
        tokens = [
            replace(token, clause=0, members=[], role="than" * (token.role in BASES))
            for token in labels
            if token.kind not in _NOT_IN_HEADERS
        ]
        names = [token for token in tokens if token.party]
        for name in names:
            has_other = any(other is not name and not other.is_scope for other in names)
            name.is_scope = has_other and name.parties[0].column != NAMES
        for token in cell:
            token.clause = 0
        is_told = is_rank or any(token.kind not in ("name", "it") for token in tokens)
        is_told = is_told or any(token.counted for token in cell)
        is_told = is_told or not any(token.kind == "word" for token in labels)
        focus = replace(self._focus)
        for statement in self._read([*tokens, *cell], focus):
            if statement.token in cell:
                statement.state = statement.state if is_told or statement.hit else "aside"
                yield statement
        self._focus.hits = focus.hits

    def _unit(self, *titles: str) -> Measure | None:
        """That of a cell's column, or else of its row."""
        headers = (
            header for header in map(read_header, titles) if header.unit or header.scale != 1
        )
        return next((Measure(unit_named(each.unit), each.scale) for each in headers), None)

    def _imply(self, token: Token, stated: Measure | None) -> None:
        """Gives a bare number its unit. An amount of money may take the caption's scale."""
        quantity = token.quantity
        if quantity is None or (quantity.unit and not quantity.unit.is_currency):
            return
        token.is_weak = True
        if stated := stated or (stated_measure(self._caption) if quantity.unit else None):
            scale = stated.scale if quantity.scale == 1 else Decimal(1)
            sizes = {key: getattr(quantity, key) * scale for key in ("value", "step", "scale")}
            token.quantity = replace(quantity, unit=quantity.unit or stated.unit, **sizes)
            token.sort = {"%": "percent", "%p": "points"}.get(token.quantity.symbol, token.sort)


def _is_figure(token: Token) -> bool:
    return token.kind in ("number", "unread")


def _counted(header: Tokens) -> str:
    """A column headed "Stores" or "매장 수", which is no field, counts the entries of each row."""
    told = [token for token in header if token.kind != "word"]
    is_count = len(told) == 1 and told[0].kind == "noun" and told[0].sort != TIME
    return told[0].sort if is_count and len(header) < 3 else ""


def _is_serial(title: str) -> bool:
    return listed("columns", "serial").fullmatch(title.strip().lower()) is not None
