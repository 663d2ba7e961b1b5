"""Reads a whole report: every figure, with its subject, its label and the tags that cover it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.lexicon import wording
from factsieve.reports.reading.blocks import Block, Range
from factsieve.reports.reading.document import Document
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.inference import infer_fields
from factsieve.reports.reading.labels import TELLING, Label, Token, free_words
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.mentions import Mentions
from factsieve.reports.reading.prose import ProseReader
from factsieve.reports.reading.sentence import Sentence, Setting
from factsieve.reports.reading.sheets import Row, Sheet
from factsieve.reports.reading.tables import TableReader
from factsieve.reports.reading.tags import Tags
from factsieve.text.sentences import find_sentences

_DIGIT = re.compile("[0-9]")
_MAY_HOLD_SEVERAL = re.compile(r"[.!?。다요] +\S|\n|[다요]\.\S")
_SECTION = re.compile(r"[0-9]{1,2}(?:\.[0-9]{1,2}){0,3}\.? ")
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
        self.text = self.tags.masked
        """The report in lower case, without markup and tags."""
        self._split: dict[Block, list[Range]] = {}
        self.cased = self.tags.hide(document.text)
        self._mentions = Mentions(self.text, data)
        self._subjects: dict[Block | None, tuple[Mention, ...]] = {None: ()}
        self._topic: tuple[Mention, ...] = ()
        self._caption: Block | None = None
        self._lists: dict[tuple[int, Block | None], Sheet] = {}
        for block in document.blocks:
            self._read_block(block)
        for sheet in self.sheets:
            infer_fields(sheet, data.profile)
        self.figures.sort(key=lambda figure: figure.start)
        self._starts = [figure.start for figure in self.figures]

    def passages(self, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Block, Range]]:
        """Each match outside code blocks, with its block and its sentence or table cell."""
        blocks = self.document.blocks
        for match in pattern.finditer(self.text):
            at = bisect_right(blocks, match.start(), key=lambda block: block.start)
            # A line that runs on from a table is a block that begins within the table's.
            for block in blocks[max(at - 2, 0) : at][::-1]:
                if match.start() < block.end and not block.is_code:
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
        over = None if block.kind == "heading" else block.parent or self._caption or block.heading
        if block.kind == "table":
            figures = self._read_table(block, above, self._title(over))
        else:
            figures = self._read_text(block, above, self._title(over))
        self.figures += figures
        if figures and wording("headings", "history").search(self.lead(block, self._title(over))):
            for figure in figures:
                figure.doubt = "former"

    def _title(self, block: Block | None) -> str:
        """The text of a heading or a caption, unless it is too long to be one."""
        is_short = block and block.end - block.start < _LONGEST_CAPTION
        return self.text[block.start : block.end] if block and is_short else ""

    def lead(self, block: Block, caption: str = "") -> str:
        """The heading that a block stands under, and then its caption."""
        heading = self._title(block.heading)
        return heading if caption in ("", heading) else f"{heading}\n{caption}"

    def _read_table(self, block: Block, above: tuple[Mention, ...], caption: str) -> list[Figure]:
        lead = self.lead(block, caption)
        setting = Setting(block, above, self._label_tokens(caption) or self._label_tokens(lead))
        table = TableReader(setting, lead, self.data, self.tags, self._mentions, self._read_cell)
        self.names += table.names.all
        self.sheets.append(table.sheet)
        self._caption = None
        if len(table.sheet.rows) == 1 and table.sheet.rows[0].subject:
            self._topic = (table.sheet.rows[0].subject,)
        return table.figures

    def _label_tokens(self, lead: str) -> tuple[Token, ...]:
        """The words of a heading or a lead-in that say what the figures beneath it are."""
        tokens = self.data.labels.of(lead).tokens
        telling = TELLING | {"supposed", "cumulative", "limit"}
        if any(token.kind == "field" for token in tokens):
            telling -= {"unrelated"}  # A ranking of returns lists returns.
        return tuple(token.unplaced for token in tokens if token.kind in telling)

    def _read_cell(self, start: int, end: int, setting: Setting) -> list[Figure]:
        return self._read_sentence(start, end, setting)[0]

    def _read_sentence(
        self, start: int, end: int, setting: Setting
    ) -> tuple[list[Figure], list[Mention]]:
        if setting.block.kind == "heading" and (number := _SECTION.match(self.text, start, end)):
            start = number.end()
        mentions = self._mentions.in_text(start, end)
        self.names += mentions
        is_bare_code = setting.block.is_code and not (mentions or setting.subjects)
        if not _DIGIT.search(self.text, start, end) or (
            is_bare_code and "=" not in self.text[start:end]
        ):
            return [], mentions
        sentence = Sentence(self.text, self.cased, start, end, mentions, self.data.labels)
        if not sentence.slots:
            return [], mentions
        return ProseReader(sentence, setting, self.data).figures, mentions

    def _read_text(self, block: Block, above: tuple[Mention, ...], lead: str) -> list[Figure]:
        subjects, previous = above, None
        named: list[Mention] = []
        figures: list[Figure] = []
        tokens = (
            self._label_tokens(lead) if _DIGIT.search(self.text, block.start, block.end) else ()
        )
        for start, end in self._parts(block):
            setting = Setting(block, subjects, tokens, previous=previous)
            found, mentions = self._read_sentence(start, end, setting)
            previous = Label(*found[-1].label[:2]) if found and found[-1].label.field else None
            for figure in found:
                inline = self.tags.inline(start, figure.end, end, block.end)
                figure.tags = tuple(inline or self.tags.around(block))
            figures += found
            if entries := _distinct(m for m in mentions if m.records or m.certain):
                subjects = entries[:_MOST_SUBJECTS]
                named += entries
            elif block.kind == "code":
                subjects = ()
        self._hand_down(block, _distinct(named)[:_MOST_SUBJECTS], above, figures)
        if block.kind == "item":
            self._add_item(block, named, figures, lead)
        return figures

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
        self, block: Block, named: list[Mention], figures: list[Figure], caption: str
    ) -> None:
        """A list of names and weights is an allocation, as a table of them is."""
        key = (block.group, block.parent)
        if key not in self._lists:
            self._lists[key] = Sheet(block, self.lead(block, caption))
            self.sheets.append(self._lists[key])
        row = Row((block.start, block.end), named[0] if len(named) == 1 else None)
        shares = [f for f in figures if f.quantity.symbol == "%" and not f.label.field]
        if shares and (row.subject or not named):
            row.cells[0] = shares[0]
            if not named:
                label = self.data.labels.of(self.text[block.start : shares[0].start])
                row.cues, row.qualified = label.label.cues, label.is_free
        self._lists[key].rows.append(row)


def _distinct(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    first: dict[object, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.records or mention, mention)
    return tuple(first.values())
