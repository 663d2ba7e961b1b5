"""Reads the statements of a whole report, block by block."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from factsieve.reports.data.records import Record
from factsieve.reports.data.table import NAMES, Party, union
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.report import Reading
from factsieve.reports.statements.cells import TableStatements
from factsieve.reports.statements.context import Context, Focus, distinct
from factsieve.reports.statements.grammar import Grammar
from factsieve.reports.statements.phrases import Joiner
from factsieve.reports.statements.query import Evaluator
from factsieve.reports.statements.scanning import Scanner
from factsieve.reports.statements.sentence import read_sentence
from factsieve.reports.statements.statement import Statement
from factsieve.reports.statements.token import Token
from factsieve.text.document import Block, Range

_LONGEST_SENTENCE = 2000
_MOST_TOKENS = 120
_SMALL = 50
_SECTION = re.compile(r"[0-9]{1,2}(?:\.[0-9]{1,2}){0,3}\.? ")
_WHOLE_SENTENCE = re.compile(r"[.!?다요][ \n]*+(?:$|\w)")


class Statements:
    """`labels` are the names and periods, whose digits are no figures."""

    def __init__(self, reading: Reading, evaluator: Evaluator) -> None:
        self._reading, self._table = reading, reading.data.vocabulary.table
        self._is_general = self._table.profile.general
        self._evaluator = evaluator
        self._starts = [name.start for name in reading.names]
        self._parties: dict[object, Party] = {}
        self._focus = Focus(self._universe())
        self._beneath: dict[Block | None, Focus] = {None: replace(self._focus)}
        self._last_table: Block | None = None
        self.all: list[tuple[Block, Statement]] = []
        self.labels: list[Range] = []
        for block in reading.document.blocks:
            if self._may_state(block):
                self._read_block(block)
            elif block.rows:
                self._last_table = block

    def _universe(self) -> Party:
        """A report on a few of a catalogue's funds ranks and counts those few."""
        if self._is_general or len(self._table.whole.records) <= _SMALL:
            return self._table.whole
        named = (name.records[0] for name in self._reading.names if len(name.records) == 1)
        return Party("", tuple(distinct(named)))

    def _may_state(self, block: Block) -> bool:
        """The rules of funds read the tables, and the lines that only label a figure."""
        if self._is_general:
            return not block.is_code or bool(block.rows)
        if block.rows or block.is_code or block.kind == "heading":
            return False
        reading, place = self._reading, (block.start, block.end)
        if self._mentions(*place):
            return bool(
                _WHOLE_SENTENCE.search(reading.text, *place) or not reading.figures_in(*place)
            )
        tags = reading.tags.within(*place) or reading.tags.around(block)
        return any(tag.ours for tag in tags) and bool(reading.text[slice(*place)].strip())

    def _read_block(self, block: Block) -> None:
        if block.heading not in self._beneath and block.heading:
            self._read_block(block.heading)
        above = self._beneath.get(block.parent or block.heading) or self._beneath[block.heading]
        if block.kind == "heading":
            self._focus = replace(above, listed=self._focus.listed)
        focus = self._focus
        focus.heading, focus.is_fresh = [] if block.kind == "heading" else above.subjects, True
        focus.pair = ()
        if block.kind == "item" and focus.periods and above.periods:
            focus.periods = above.periods
        if table := self._last_table:
            listed = distinct(t.party for t in self._names(table.start, table.end) if t.party)
            focus.listed = union(tuple(listed)) if len(listed) > 1 else focus.listed
            self._last_table = None
        if block.rows:
            found = TableStatements(self._reading, block, focus, self._tokens, self._read).all
        else:
            found = [*self._read_text(block)]
        self.all += ((block, statement) for statement in found)
        if block.kind in ("heading", "item"):
            is_unnamed = focus.is_fresh and block.kind == "item"
            self._beneath[block] = replace(focus, subjects=[] if is_unnamed else focus.subjects)

    def _read_text(self, block: Block) -> Iterator[Statement]:
        for start, end in self._reading.parts(block):
            number = (
                _SECTION.match(self._reading.text, start, end) if block.kind == "heading" else None
            )
            yield from self._read(self._tokens(number.end() if number else start, end), self._focus)

    @cached_property
    def _readers(self) -> tuple[Scanner, Joiner]:
        reading, vocabulary = self._reading, self._reading.data.vocabulary
        return Scanner(reading.text, reading.cased, vocabulary), Joiner(reading.text, vocabulary)

    def _tokens(self, start: int, end: int) -> list[Token]:
        """Of a sentence past all reason, only its figures, which then cannot be established."""
        scanner, joiner = self._readers
        tokens = (
            scanner.scan(start, end, self._names(start, end))
            if end - start <= _LONGEST_SENTENCE
            else None
        )
        if tokens is None or len(tokens) > _MOST_TOKENS:
            figures = self._reading.figures_in(start, end)
            return [Token(f.start, f.end, "unread", quantity=f.quantity) for f in figures]
        for token in tokens if not self._is_general else ():
            self._narrow(token)
        tokens = Grammar(self._reading.text, joiner.joined(tokens), start, end).tokens
        self.labels += (
            (t.start, t.end) for t in tokens if t.kind in ("period", "name", "extreme", "field")
        )
        return tokens

    def _mentions(self, start: int, end: int) -> list[Mention]:
        return self._reading.names[
            bisect_left(self._starts, start) : bisect_left(self._starts, end)
        ]

    def _names(self, start: int, end: int) -> Iterator[Token]:
        """Those of the reader of fund names, which knows share classes."""
        for name in self._mentions(start, end):
            if name.records:
                party = self._party(self._reading.cased[name.start : name.end], name.records)
                yield Token(name.start, name.end, "name", party=party)
            else:
                yield Token(name.start, name.end, "word", sort="name")

    def _party(self, label: str, records: tuple[Record, ...]) -> Party:
        return self._parties.setdefault(records, Party(label, records, NAMES * (len(records) == 1)))

    def _narrow(self, token: Token) -> None:
        """A category is of the entries under discussion, and a maker stands for its only one."""
        if token.party is None or token.party.column not in ("maker", "kind"):
            return
        if token.party not in self._parties:
            self._parties[token.party] = token.party.within(self._focus.universe)
        party = self._parties[token.party]
        if party.column == "kind" and party.records:
            token.party = party
        elif len(party.records) == 1:
            token.party = self._party(party.records[0].name, party.records)
        else:
            token.kind, token.party = "word", None

    def _read(self, tokens: list[Token], focus: Focus) -> list[Statement]:
        if unread := [token for token in tokens if token.kind == "unread"]:
            return [Statement(token, (token.start, token.end), "unknown") for token in unread]
        text, cased = self._reading.text, self._reading.cased
        return read_sentence(Context(tokens, text, cased, focus, self._evaluator)) if tokens else []
