"""Reads a whole report: every figure, with its subject, its label and the tags that cover it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.inference import infer_fields
from factsieve.reports.reading.labels import TELLING, Label, Token
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.mentions import Mentions
from factsieve.reports.reading.prose import ProseReader
from factsieve.reports.reading.sentence import Sentence, Setting
from factsieve.reports.reading.sheets import Row, Sheet
from factsieve.reports.reading.tables import TableReader
from factsieve.reports.reading.tags import Tags
from factsieve.reports.reading.topics import LONGEST_CAPTION, Topics
from factsieve.reports.wording import wording
from factsieve.text.document import Block, Document, Range
from factsieve.text.sentences import sentence_ranges
from factsieve.text.traced import between, trimmed
from factsieve_schemas import Span

_DIGIT = re.compile("[0-9]")
_MAY_HOLD_SEVERAL = re.compile(r"[.!?。다요] +\S|\n|[다요]\.\S")
_LINE_END = re.compile(r"\n")
_BEFORE_LABEL = re.compile(r"\n(?:(?<=  \n)|(?<=:\n)|(?=[^\n:]{1,40}:\s| *+[^\w\s(\[$+-]))")
_SECTION = re.compile(r"[0-9]{1,2}(?:\.[0-9]{1,2}){0,3}\.? ")
_UNNUMBERED = re.compile(r"^[\W0-9]++|\W++$")
_TELLING_ABOVE = TELLING | {"supposed", "cumulative", "limit"}
_MOST_SUBJECTS = 6
_LONGEST_PARTICLE = 6


class Reading:
    """What a report states."""

    def __init__(self, text: str, data: Snapshot) -> None:
        self.data = data
        self.document = document = Document(text)
        self.tags = Tags(document, data.file_names)
        self.lead_ins: dict[Block, Block | None] = {}
        """The nearest of each block's parent, its caption and its heading."""
        self.figures: list[Figure] = []
        self.names: list[Mention] = []
        self.sheets: list[Sheet] = []
        self.unread: list[Range] = []
        """The code blocks with numbers in lines that are about no entry."""
        self.text = self.tags.masked
        """The report in lower case, without markup and tags."""
        self._split: dict[Block, list[Range]] = {}
        self.cased = self.tags.hide(document.text)
        self._mentions = Mentions(self.text, data)
        self._topics = Topics(self.text, self._mentions, data.labels)
        self._lists: dict[tuple[int, Block | None], Sheet] = {}
        for block in document.blocks:
            self._read_block(block)
        for sheet in self.sheets:
            infer_fields(sheet, data.profile)
        self.figures.sort(key=lambda figure: figure.start)
        self._starts = [figure.start for figure in self.figures]
        self.names.sort(key=lambda name: name.start)

    def passages(self, pattern: re.Pattern[str]) -> Iterator[tuple[re.Match[str], Block, Range]]:
        """Each match outside code blocks, with its block and its sentence or table cell."""
        blocks = self.document.blocks
        for match in pattern.finditer(self.text):
            at = bisect_right(blocks, match.start(), key=lambda block: block.start)
            # A line that runs on from a table is a block that begins within the table's.
            for block in blocks[max(at - 2, 0) : at][::-1]:
                if match.start() < block.end and not block.is_code:
                    parts = self.parts(block)
                    start, end = parts[max(bisect_left(parts, (match.end(), 0)) - 1, 0)]
                    if start <= match.start() < end:
                        yield match, block, (start, end)
                    break

    def span(self, start: int, end: int) -> Span:
        """Where a range of the text stands in the event."""
        return Span.of("/text", self.document.original, *self.document.span(start, end))

    def drop_figures(self, places: list[Range]) -> None:
        """Forgets the numbers that turn out to be parts of names, periods and the like."""
        dropped = {figure for place in places for figure in self.figures_in(*place)}
        self.figures = [figure for figure in self.figures if figure not in dropped]
        self._starts = [figure.start for figure in self.figures]

    def figures_in(self, start: int, end: int) -> list[Figure]:
        return self.figures[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def parts(self, block: Block) -> list[Range]:
        """A block's sentences, or its cells."""
        if block not in self._split:
            cells = [cell for row in block.rows for cell in row]
            self._split[block] = cells or self._sentences(block) or [(block.start, block.end)]
        return self._split[block]

    def _sentences(self, block: Block) -> list[Range]:
        """A line is a sentence of its own in code, and where it opens with a label."""
        if not _MAY_HOLD_SEVERAL.search(self.cased, block.start, block.end):
            return [trimmed(self.cased, block.start, block.end)]
        text, breaks = self.cased, _LINE_END if block.kind == "code" else _BEFORE_LABEL
        gaps = (gap.span() for gap in breaks.finditer(text, block.start, block.end))
        lines = between(block.start, block.end, gaps)
        found = (trimmed(text, *each) for line in lines for each in sentence_ranges(text, *line))
        return [(start, end) for start, end in found if start < end]

    def _read_block(self, block: Block) -> None:
        above, lead_in = self._topics.enter(block)
        self.lead_ins[block] = lead_in
        read = self._read_table if block.kind == "table" else self._read_text
        figures = read(block, above, self.caption(block))
        self.figures += figures
        titles = (_UNNUMBERED.sub("", self.title(over)) for over in {block.heading, lead_in})
        if figures and any(map(wording("headings", "history").fullmatch, titles)):
            _mark_as_history(figures)

    def title(self, block: Block | None) -> str:
        """The text of a heading or a caption, unless it is too long to be one."""
        is_short = block and block.end - block.start < LONGEST_CAPTION
        return self.text[block.start : block.end] if block and is_short else ""

    def caption(self, block: Block) -> str:
        """The words that lead in to a block."""
        return (
            self.text[slice(*block.caption)] if block.caption else self.title(self.lead_ins[block])
        )

    def lead(self, block: Block, caption: str = "") -> str:
        """The heading that a block stands under, and then its caption."""
        heading = self.title(block.heading)
        return heading if caption in ("", heading) else f"{heading}\n{caption}"

    def _read_table(self, block: Block, above: tuple[Mention, ...], caption: str) -> list[Figure]:
        lead = self.lead(block, caption)
        setting = Setting(block, above, self._label_tokens(caption) or self._label_tokens(lead))
        table = TableReader(setting, lead, self.data, self.tags, self._mentions, self._read_cell)
        self.names += table.names.all
        self.sheets.append(table.sheet)
        rows = table.sheet.rows
        self._topics.leave_table(rows[0].subject if len(rows) == 1 else None)
        return table.figures

    def _label_tokens(self, lead: str) -> tuple[Token, ...]:
        """The words of a heading or a lead-in that say what the figures beneath it are."""
        if not (tokens := self.data.labels.of(lead).tokens):
            return ()
        telling = _TELLING_ABOVE
        if any(token.kind == "field" for token in tokens):
            telling -= {"unrelated"}  # A ranking of returns lists returns.
        if lead.rstrip().endswith("."):
            telling -= {"supposed", "limit"}  # In a whole sentence they may be of anything.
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
        may_matter = not setting.block.is_code or mentions or setting.subjects
        if not _DIGIT.search(self.text, start, end):
            return [], mentions
        if not may_matter and "=" not in self.text[start:end]:
            place = (setting.block.start, setting.block.end)
            self.unread += [place] * (place not in self.unread[-1:])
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
        for start, end in self.parts(block):
            setting = Setting(block, subjects, tokens, previous=previous)
            found, mentions = self._read_sentence(start, end, setting)
            previous = next((Label(*f.label[:2]) for f in found[::-1] if f.label.field), None)
            for figure in found:
                inline = self.tags.inline(start, figure.end, end, block.end)
                figure.tags = tuple(inline or self.tags.around(block))
            figures += found
            if mentions[1:] and found[1:]:
                self._add_listing(block, (start, end), mentions[0], found)
            if entries := _distinct(m for m in mentions if m.records or m.certain):
                kept = subjects[:2] if self._is_in_passing(entries[0], found) else ()
                subjects = _distinct((*kept, *entries, *self._topics.of_heading(block)))
                subjects = subjects[:_MOST_SUBJECTS]
                named += entries
            elif block.kind == "code" and not previous:
                subjects = ()
        self._topics.leave(block, _distinct(named)[:_MOST_SUBJECTS], above, figures)
        if block.kind == "item":
            self._add_item(block, named, figures, lead)
        return figures

    def _is_in_passing(self, name: Mention, figures: list[Figure]) -> bool:
        """Whether a sentence's first name follows a figure or is compared with, as in "A보다".

        The next sentence may then still be about the entry before it.
        """
        if figures and figures[0].start < name.start:
            return True
        end = name.end
        following = self.data.labels.tokens(self.text, end, end + _LONGEST_PARTICLE)
        return any(token.kind == "than" and token.start <= end + 1 for token in following)

    def _add_listing(
        self, block: Block, sentence: Range, first: Mention, figures: list[Figure]
    ) -> None:
        """A sentence such as "The portfolio consists of A 60% and B 40%" is an allocation too."""
        shares = _shares(figures)
        is_whole = shares and shares[0].start > first.start  # Not "70% of it consists of".
        if is_whole and wording("allocation", "listing").search(self.text, *sentence):
            opening = self.text[sentence[0] : first.start]
            rows = [Row(share.place, share.subject, cells={0: share}) for share in shares]
            self.sheets.append(Sheet(block, self.lead(block, opening), rows=rows))

    def _add_item(
        self, block: Block, named: list[Mention], figures: list[Figure], caption: str
    ) -> None:
        """A list of names and weights is an allocation, as a table of them is."""
        key = (block.group, block.parent)
        if key not in self._lists:
            self._lists[key] = Sheet(block, self.lead(block, caption))
            self.sheets.append(self._lists[key])
        row = Row((block.start, block.end), named[0] if len(named) == 1 else None)
        shares = _shares(figures)
        if shares and (row.subject or not named):
            row.cells[0] = shares[0]
            if not named:
                label = self.data.labels.of(self.text[block.start : shares[0].start])
                row.cues, row.qualified = label.label.cues, label.is_free
        self._lists[key].rows.append(row)


def _shares(figures: list[Figure]) -> list[Figure]:
    return [f for f in figures if f.quantity.symbol == "%" and not f.label.field]


def _mark_as_history(figures: list[Figure]) -> None:
    """In a change log, every figure is an old one but that which a change leads to."""
    is_new = False
    for figure in figures:
        was_old = figure.doubt == "former"
        figure.doubt = figure.doubt if is_new else "former"
        is_new = was_old


def _distinct(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    first: dict[object, Mention] = {}
    for mention in mentions:
        first.setdefault(mention.records or mention, mention)
    return tuple(first.values())
