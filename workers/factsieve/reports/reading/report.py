"""Reads a whole report: every figure, with its subject, its label and the tags that cover it."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.document import Block, Document, Range
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import NAMES_A_FIGURE, Token, free_words
from factsieve.reports.reading.mentions import Mention, Mentions
from factsieve.reports.reading.prose import ProseReader, Setting
from factsieve.reports.reading.sentence import Sentence
from factsieve.reports.reading.tables import Row, Sheet, TableReader
from factsieve.reports.reading.tags import Tags
from factsieve.text.sentences import find_sentences

_DIGIT = re.compile("[0-9]")
_MAY_HOLD_SEVERAL = re.compile(r"[.!?。다요] +\S|\n|[다요]\.\S")
_FULL_SENTENCE = re.compile(r"(?:[.!?]|[다요])\W*$")
_LONGEST_CAPTION = 300
_MOST_SUBJECTS = 6


class Reading:
    """What a report states."""

    def __init__(self, text: str, data: Snapshot) -> None:
        self.data = data
        self.document = document = Document(text)
        self.tags = Tags(document, data.file_names)
        self.figures: list[Figure] = []
        self.names: list[Mention] = []
        self.sheets: list[Sheet] = []
        self.leads: dict[Block, str] = {}
        """The heading and the caption of each table and list."""
        self.text = self.tags.masked
        """The report in lower case, without markup and tags."""
        self._split: dict[Block, list[Range]] = {}
        self.cased = self.tags.hide(document.text)
        self._mentions = Mentions(self.text, data)
        self._subjects: dict[Block | None, tuple[Mention, ...]] = {None: ()}
        self._topic: tuple[Mention, ...] = ()
        self._caption: Block | None = None
        self._lists: dict[tuple[int, Block | None], list[Row]] = defaultdict(list)
        self._first_items: dict[tuple[int, Block | None], Block] = {}
        for block in document.blocks:
            self._read_block(block)
        self.sheets += (
            Sheet(self._first_items[key], [], rows) for key, rows in self._lists.items()
        )
        self.figures.sort(key=lambda figure: figure.start)
        self._starts = [figure.start for figure in self.figures]

    def passages(self, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Block, Range]]:
        """Each match outside code blocks, with its block and its sentence or table cell."""
        blocks = self.document.blocks
        for match in pattern.finditer(self.text):
            at = bisect_right(blocks, match.start(), key=lambda block: block.start)
            # A line that runs on from a table is a block that begins within the table's.
            for block in blocks[max(at - 2, 0) : at][::-1]:
                if match.start() < block.end and block.kind != "code":
                    parts = self._parts(block)
                    start, end = parts[max(bisect_left(parts, (match.end(), 0)) - 1, 0)]
                    if start <= match.start() < end:
                        yield match, block, (start, end)
                    break

    def figures_in(self, start: int, end: int) -> list[Figure]:
        return self.figures[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _parts(self, block: Block) -> list[Range]:
        if block not in self._split:
            cells = [cell for row in block.rows for cell in row]
            self._split[block] = cells or self._sentences(block) or [(block.start, block.end)]
        return self._split[block]

    def _sentences(self, block: Block) -> list[Range]:
        text = self.cased[block.start : block.end]
        if not _MAY_HOLD_SEVERAL.search(text):
            return [(block.start, block.start + len(text.rstrip()))]
        found = find_sentences(text, wrapped=block.kind != "code")
        return [(block.start + sentence.start, block.start + sentence.end) for sentence in found]

    def _read_block(self, block: Block) -> None:
        if block.kind == "heading":
            self._topic, self._caption = (), None
        above = self._subjects.get(block.parent) or self._topic or self._subjects[block.heading]
        over = block.parent or self._caption or block.heading
        if over and block.kind != "heading" and over.end - over.start < _LONGEST_CAPTION:
            lead = self.text[over.start : over.end]
        else:
            lead = ""
        if block.kind == "table":
            self._read_table(block, above, lead)
            self._caption = None
        else:
            self._read_text(block, above, lead)

    def _lead(self, block: Block, lead: str) -> str:
        heading = block.heading
        title = self.text[heading.start : heading.end][:_LONGEST_CAPTION] if heading else ""
        self.leads[block] = lead if lead == title else f"{title}\n{lead}"
        return self.leads[block]

    def _read_table(self, block: Block, above: tuple[Mention, ...], lead: str) -> None:
        lead = self._lead(block, lead)
        setting = Setting(
            block, above, self._label_tokens(lead.rpartition("\n")[2]) or self._label_tokens(lead)
        )
        table = TableReader(setting, lead, (self.data, self.tags, self._mentions), self._read_cell)
        self.figures += table.figures
        self.names += table.names + table.column_names
        self.sheets.append(table.sheet)
        if len(table.sheet.rows) == 1 and table.sheet.rows[0].subject:
            self._topic = (table.sheet.rows[0].subject,)

    def _label_tokens(self, lead: str) -> tuple[Token, ...]:
        """The telling words of a heading or lead-in, placed so that none is taken for the text's own."""
        tokens = self.data.labels.of(lead).tokens
        telling = NAMES_A_FIGURE | {"period", "supposed", "cumulative", "limit"}
        return tuple(Token(-1, -1, t.kind, t.value) for t in tokens if t.kind in telling)

    def _read_cell(self, start: int, end: int, setting: Setting) -> list[Figure]:
        return self._read_sentence(start, end, setting)[0]

    def _read_sentence(
        self, start: int, end: int, setting: Setting
    ) -> tuple[list[Figure], list[Mention]]:
        mentions = self._mentions.in_text(start, end)
        self.names += mentions
        if not _DIGIT.search(self.text, start, end):
            return [], mentions
        sentence = Sentence(self.text, self.cased, start, end, mentions, self.data.labels)
        if not sentence.slots:
            return [], mentions
        return ProseReader(sentence, setting, self.data).figures, mentions

    def _read_text(self, block: Block, above: tuple[Mention, ...], lead: str) -> None:
        subjects, named = above, []
        figures: list[Figure] = []
        tokens = (
            self._label_tokens(lead) if _DIGIT.search(self.text, block.start, block.end) else ()
        )
        for start, end in self._parts(block):
            found, mentions = self._read_sentence(start, end, Setting(block, subjects, tokens))
            for figure in found:
                inline = self.tags.inline(start, figure.end, end, block.end)
                figure.tags = tuple(inline or self.tags.around(block))
            figures += found
            if mentions := _distinct(m for m in mentions if m.records or m.certain):
                subjects = mentions[:_MOST_SUBJECTS]
                named += mentions
            elif block.kind == "code":
                subjects = ()
        self.figures += figures
        self._hand_down(block, _distinct(named)[:_MOST_SUBJECTS], above, figures)
        if block.kind == "item":
            self._add_item(block, named, figures, lead)

    def _hand_down(
        self,
        block: Block,
        named: tuple[Mention, ...],
        above: tuple[Mention, ...],
        figures: list[Figure],
    ) -> None:
        """Notes whose figures the blocks beneath and after this one give."""
        text = self.text[block.start : block.end].strip()
        if block.kind == "heading":
            inherited = tuple(self._mentions.varied(name, text) for name in above)
            self._subjects[block] = named or inherited
            return
        is_title = not _FULL_SENTENCE.search(text) and len(text) < _LONGEST_CAPTION
        states_fields = any(figure.label.field for figure in figures)
        self._subjects[block] = named or tuple(self._mentions.varied(n, text[:24]) for n in above)
        if block.kind == "paragraph" and not block.parent and text:
            self._caption = None if states_fields else block
            if named or (is_title and not figures and self._is_other_title(text)):
                self._topic = named
        elif block.kind == "item" and not block.parent and named and is_title and not states_fields:
            # "1. A", or "- 펀드명: A", heads the items that follow.
            before = self.text[block.start : named[0].start].rstrip(": ")
            numbered = self.text[max(block.start - 4, 0) : block.start].strip().endswith(".")
            if self.data.labels.of(before).heads_names or (numbered and not before):
                self._topic = named

    def _is_other_title(self, text: str) -> bool:
        return (
            self.data.labels.of(text).is_free and not text.endswith(":") and bool(free_words(text))
        )

    def _add_item(
        self, block: Block, named: list[Mention], figures: list[Figure], lead: str
    ) -> None:
        """A list of names and weights is an allocation, as a table of them is."""
        key = (block.group, block.parent)
        if key not in self._first_items:
            self._first_items[key] = block
            self._lead(block, lead)
        row = Row((block.start, block.end), named[0] if len(named) == 1 else None)
        shares = [f for f in figures if f.quantity.symbol == "%" and not f.label.field]
        if shares and (row.subject or not named):
            row.cells[0] = shares[0]
            words = self.text[block.start : shares[0].start]
            if not named:
                caption = self.data.labels.of(words)
                row.cues, row.qualified = caption.label.cues, caption.is_free
        self._lists[key].append(row)


def _distinct(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    first: dict[object, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.records or mention, mention)
    return tuple(first.values())
