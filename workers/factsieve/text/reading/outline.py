"""Walks down a document's blocks, and gives each sentence the heading and lead-in over it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from factsieve.text.block import Block
from factsieve.text.citations import Citable, Citation
from factsieve.text.reading import lines as layout
from factsieve.text.reading.cleaning import cleaned
from factsieve.text.reading.fields import Fields
from factsieve.text.reading.headings import BOLD, Headings, guessed_level
from factsieve.text.reading.paragraphs import Paragraph, find_paragraphs
from factsieve.text.reading.prose import attach, cut
from factsieve.text.reading.rows import Rows, table_sentences
from factsieve.text.reading.wrapping import Wrapping
from factsieve.text.sentence import Sentence
from factsieve.text.traced import Traced, trimmed
from factsieve.text.wordlists import word_list

_LABEL = re.compile(r"([^:.!?\s]{1,30}(?: [^:.!?\s]{1,30}){0,4}): \S")
_CAPTION = re.compile(
    r"(?i:table|\W?표) ?[0-9]|.*(?:단위|\b(?i:in (?:thousands|millions|billions)))"
)
_UNIT_NOTE = re.compile(
    r"[\W ]{0,3}(?:단위|(?i:units?:|(?:all )?(?:figures|amounts) (?:are )?in ))"
)


def _points_on(sentence: Sentence) -> bool:
    return word_list("text/layout.yaml", "pointers").search(sentence.text) is not None


def _heads_items(sentence: Sentence, following: list[Sentence]) -> bool:
    return any(one.kind == "item" for one in following) and not layout.is_finished(sentence.text)


@dataclass(slots=True)
class _Scope:
    """A lead-in or an item, for as long as what follows stands under it."""

    sentence: Sentence
    indent: int
    is_item: bool = False
    is_label: bool = False
    governs: str = ""
    """What it has introduced so far: "items", "lines" or nothing."""


class Outline:
    """`is_bold` tells of a range of the original; `read_prose` reads a text inside JSON."""

    def __init__(
        self,
        plain: Traced,
        citable: Citable | None,
        is_bold: Callable[[int, int], bool],
        read_prose: Callable[[Traced], list[Sentence]],
    ) -> None:
        self.sentences: list[Sentence] = []
        self.citations: list[Citation] = []
        self._plain, self._citable, self._wrapping = plain, citable, Wrapping(plain)
        self._is_bold, self._read_prose = is_bold, read_prose
        self._headings = Headings()
        self._scopes: list[_Scope] = []
        self._paragraphs = 0
        self._table_follows = False

    def read(self, blocks: Sequence[Block]) -> None:
        tables = {block for block, after in pairwise(blocks) if after.kind == "table"}
        for is_prose, group in groupby(blocks, lambda block: block.kind in ("paragraph", "item")):
            if not is_prose:
                for block in group:
                    self._block(block)
                continue
            prose = list(group)
            paragraphs, self._table_follows = (
                find_paragraphs(self._plain.text, prose, self._wrapping),
                prose[-1] in tables,
            )
            for paragraph, following in zip(paragraphs, [*paragraphs[1:], None], strict=True):
                self._paragraph(paragraph, following)

    def _add(self, sentences: Sequence[Sentence], lead_in: Sentence | None) -> None:
        """Takes the sentences of one paragraph, row or field."""
        self._paragraphs += 1
        for sentence in sentences:
            sentence.paragraph = self._paragraphs
            sentence.heading = sentence.heading or self._headings.nearest
            sentence.lead_in = sentence.lead_in or lead_in
        self.sentences += sentences

    def _clean(self, traced: Traced) -> tuple[Traced, list[Citation]]:
        traced, citations = cleaned(traced, self._citable)
        self.citations += citations
        return traced.part(*trimmed(traced.text, 0, len(traced.text))), citations

    def _block(self, block: Block) -> None:
        if block.kind == "heading":
            traced, citations = self._clean(self._plain.part(block.start, block.end))
            self._heading(Sentence("heading", traced, block, citations=(*citations,)), block.level)
            return
        if block.kind == "table":
            lead_in = self._caption(block)
            found = list(table_sentences(self._plain, block, self._citable))
        elif block.is_json:
            self._lead_in(block)  # A prefix such as "Result:" ends here, and is no part of a path.
            lead_in, found = None, list(Fields(self._plain, block, self._read_prose).sentences())
        else:
            lead_in = self._lead_in(block)
            code = self._plain.part(*trimmed(self._plain.text, block.start, block.end))
            code = code.changed((*found.span(), "") for found in re.finditer("\r", code.text))
            found = [Sentence("code", code, block)] if code.text else []
        for sentence in found:
            self._add([sentence], lead_in)
            self.citations += sentence.citations

    def _heading(self, sentence: Sentence, level: int) -> None:
        self._headings.close(level)
        self._scopes.clear()
        if sentence.text:
            self._add([sentence], None)
            self._headings.open(sentence, level)

    def _lead_in(self, block: Block) -> Sentence | None:
        """What introduces a table or a code block."""
        last = self.sentences[-1] if self.sentences else None
        if last and last.kind == "prose" and not last.path and _points_on(last):
            last.kind = "lead_in"
            return last
        return self._enter(1000 if block.parent else 0, is_item=False, after_gap=True, whole=True)

    def _caption(self, table: Block) -> Sentence | None:
        """Its `<caption>`, its lead-in, or the one or two short lines above it."""
        lead_in = self._lead_in(table)
        if table.caption and (traced := self._clean(self._plain.part(*table.caption))[0]).text:
            self._add([Sentence("lead_in", traced, table)], lead_in)
            return self.sentences[-1]
        if lead_in is None:
            for above in reversed(self.sentences[-2:]):
                if above.kind != "prose" or not (
                    layout.is_short(above.text) or _CAPTION.match(above.text)
                ):
                    break
                if lead_in:
                    self.sentences[-1].lead_in = above
                above.kind, lead_in = "lead_in", lead_in or above
        return lead_in

    def _enter(
        self, indent: int, *, is_item: bool, after_gap: bool, whole: bool = False
    ) -> Sentence | None:
        """Closes the scopes that end here, and gives the innermost that is left."""
        while self._scopes:
            scope = self._scopes[-1]
            if scope.is_item:
                stays = indent > scope.indent
            elif scope.is_label:
                stays = is_item or not (after_gap and scope.governs)
            elif is_item:
                stays = indent >= scope.indent and (scope.governs != "lines" or not after_gap)
            else:
                stays = not scope.governs or (scope.governs == "lines" and not after_gap)
            if stays:
                scope.governs = "items" if is_item else "whole" if whole else "lines"
                if scope.is_item and is_item and not layout.is_finished(scope.sentence.text):
                    scope.sentence.kind = "lead_in"
                return scope.sentence
            self._scopes.pop()
        return None

    def _paragraph(self, paragraph: Paragraph, following: Paragraph | None) -> None:
        first = paragraph.first
        if paragraph.header is not None:
            rows = Rows(self._plain, self._citable, [paragraph.header])
            row = rows.sentence([(line.start, line.end) for line in paragraph.lines], first.block)
            self._add([row] if row else [], self._enter(0, is_item=False, after_gap=False))
            self.citations += row.citations if row else ()
            return
        traced, citations = self._clean(self._wrapping.joined(paragraph.lines))
        if level := self._level(paragraph, traced, following):
            title = Sentence("heading", traced, first.block, step=first.step)
            title.citations = tuple(citations)
            title.is_marked = self._is_bold(*title.span())
            self._heading(title, level)
            return
        sentences = list(cut(traced, first.block, first.step))
        if citations and (sentences or self.sentences):
            attach(citations, sentences or self.sentences[-1:])
        if paragraph.is_furniture:
            self.sentences += sentences
        elif len(sentences) == 1 and self._follows_table(sentences[0], following):
            self._note_under_table(sentences[0])
        elif sentences:
            self._prose(paragraph, sentences, following)

    def _follows_table(self, note: Sentence, following: Paragraph | None) -> bool:
        """A note between two tables is the caption of the second."""
        is_after_row = bool(self.sentences) and self.sentences[-1].kind == "row"
        return (
            is_after_row
            and (bool(following) or not self._table_follows)
            and _UNIT_NOTE.match(note.text) is not None
        )

    def _note_under_table(self, note: Sentence) -> None:
        """A note such as "(단위: 억 원)" governs the table above it."""
        last = self.sentences[-1]
        rows = list(takewhile(lambda one: one.block is last.block, reversed(self.sentences)))
        self._add([note], last.lead_in)
        note.kind = "lead_in"
        for row in rows:
            row.lead_in = note

    def _level(self, paragraph: Paragraph, traced: Traced, following: Paragraph | None) -> int:
        """The level of a paragraph that is a heading in all but markup, or 0."""
        text, scope = traced.text, self._scopes[-1] if self._scopes else None
        level = 0 if _UNIT_NOTE.match(text) else self._headings.certain_level(paragraph, text)
        if level is not None:
            return level
        if following is None and paragraph.first.block.end >= len(self._plain.text.rstrip()):
            return self._headings.last_level(paragraph)
        if self._is_bold(*traced.span(0, len(text))):
            return BOLD
        if scope and not (paragraph.first.after_gap and (scope.governs or scope.is_item)):
            return 0  # It is what a lead-in introduces.
        before = self.sentences[-1] if self.sentences else None
        return guessed_level(paragraph, text, before, following)

    def _prose(
        self, paragraph: Paragraph, sentences: list[Sentence], following: Paragraph | None
    ) -> None:
        first, last = paragraph.first, sentences[-1]
        if first.after_gap and not (first.is_item or first.indent):
            self._headings.pass_paragraph()
        is_label = len(sentences) == 1 and not first.is_item and layout.is_label(last.text)
        if is_label:
            self._scopes.clear()
        elif not first.is_item and last.text.endswith(":"):
            while self._scopes and not (self._scopes[-1].is_item or self._scopes[-1].is_label):
                self._scopes.pop()
        lead_in = self._enter(first.indent, is_item=first.is_item, after_gap=first.after_gap)
        label = _LABEL.match(sentences[0].text)
        inline: Sentence | None = None
        for at, sentence in enumerate(sentences):
            if sentence.kind == "item":
                sentence.lead_in = inline
            elif sentence.text.endswith(":") or _heads_items(sentence, sentences[at + 1 : at + 2]):
                sentence.kind, inline = "lead_in", sentence
            elif first.is_item:
                sentence.kind = "item"
            sentence.step = sentence.step or first.step
            sentence.label = label[1] if label and at and not sentence.lead_in else ""
        self._add(sentences, lead_in)
        heads_list = following is not None and following.first.is_item and not first.is_item
        if is_label or (
            heads_list
            and last.kind == "prose"
            and (_points_on(last) or not layout.is_finished(last.text))
        ):
            last.kind = "lead_in"
        if paragraph.lines[-1].is_term and not is_label:
            last.kind = "lead_in"
            self._scopes.append(_Scope(last, first.indent, is_item=True))
        elif first.is_item:
            head = last if last.kind == "lead_in" else sentences[0]
            self._scopes.append(_Scope(head, first.indent, is_item=True))
        elif last.kind == "lead_in":
            self._scopes.append(_Scope(last, first.indent, is_label=is_label))
