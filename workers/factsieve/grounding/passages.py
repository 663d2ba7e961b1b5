"""Cuts a source into passages, each of which knows its heading and the entry that it belongs to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from factsieve.grounding.codes import Codes, plain
from factsieve.grounding.judgement import Reason, Source
from factsieve.grounding.lexicon import listed, pattern
from factsieve.grounding.lines import is_label, paragraphs
from factsieve.grounding.records import Field, read_fields
from factsieve.grounding.statement import Statement
from factsieve.grounding.tables import Row
from factsieve.text.fold import fold
from factsieve.text.sentences import find_sentences

HEADLESS = "?"
"""The entry of text that a chunk begins with, when that entry's own head was cut off."""

LONGEST_SENTENCE = 1000

_ITEM = re.compile(
    r"(?:^|(?<=[,;:.]) ?| (?=\([B-H나다라마]\)))(?:or |and )?\((?:[A-Ha-h1-9]|[가나다라마바])\) ?"
)
# Text scraped from a page: `...the lid.2  Add water.Stir.`
_RUN_ON = re.compile(r"(?<=[a-z)]{2})[.!?](?=[A-Z][a-z ]|[A-Z]{2,}[a-z :])")
_BARE_NUMBER = re.compile(r"(?:^|(?<=[a-z][.!?:]) ?)[0-9]{1,2} {2}(?=[A-Z])")
_STEP = re.compile(r"(?:(?i:step) )?([0-9]{1,2})(?:[.):]|단계[.:]?) ")
_SECTION = re.compile(r"#{1,6} |[0-9]{1,3}(?:\.[0-9]{1,3}){1,3}\.? [^\Wa-z\d]")
_HEADING_WORDS = 10
_PLANTED_REACH = 3


@dataclass(slots=True, eq=False)
class Passage:
    """A sentence, a list item, a table row or a JSON field."""

    source: str
    position: int
    statement: Statement
    heading: Passage | None = None
    entry: str | None = None
    section: str = ""
    """The number of the entry's section, on the passage that opens the entry."""
    paragraph: int = 0
    step: int = 0
    is_row: bool = False
    field: Field | None = None

    @property
    def text(self) -> str:
        return self.statement.text

    @property
    def is_record(self) -> bool:
        """Whether it is a row or a field, and so says nothing of its neighbours."""
        return self.is_row or self.field is not None

    @property
    def is_flag(self) -> bool:
        """Whether it is a field that is true, false or null."""
        return self.field is not None and not isinstance(self.field.value, str)


class Objection(NamedTuple):
    """A reason against a claim, and the passage that it rests on.

    One that is not firm may come of free rewording, so in long prose it needs a second opinion.
    """

    reason: Reason
    passage: Passage | None
    firm: bool = True


def read_passages(source: Source, codes: Codes) -> list[Passage]:
    """The passages of a source, less any that give orders to a model."""
    fields = read_fields(source.text)
    if fields is None:
        return _Reader(source.id, codes).read(fold(source.text).text)
    passages: list[Passage] = []
    for number, field in enumerate(fields):
        text = fold(str(field.value) if field.is_prose else field.text).text
        entry = next(iter(sorted(codes.named(field.owner))), None)
        for sentence in _sentences(text) if field.is_prose else _pieces(text):
            if _is_planted(sentence):
                break
            passage = Passage(source.id, len(passages), Statement(sentence), entry=entry)
            passage.paragraph, passage.field = number, None if field.is_prose else field
            passages.append(passage)
    return passages


class _Reader:
    """Follows headings and entries down one text."""

    def __init__(self, source: str, codes: Codes) -> None:
        self._source, self._codes = source, codes
        self._passages: list[Passage] = []
        self._heading: Passage | None = None
        self._entry: str | None = HEADLESS
        self._has_entries = False
        self._tainted = 0

    def read(self, text: str) -> list[Passage]:
        blocks = paragraphs(text, self._codes)
        for number, block in enumerate(blocks):
            if not block:
                self._tainted = 0
            elif is_label(block):
                self._has_entries |= block.isupper() and block.lower() in listed("labels")
            else:
                self._paragraph(block, number, any(map(is_label, blocks[number + 1 : number + 3])))
        for passage in self._passages:
            if passage.entry == HEADLESS and not self._has_entries:
                passage.entry = None
        return self._passages

    def _paragraph(self, block: str, number: int, labelled: bool) -> None:
        head = self._head(block, labelled)
        is_short = len(block.split()) <= _HEADING_WORDS and not block.endswith((".", "!", "?"))
        if head:
            self._entry, self._has_entries = plain(head["code"]), True
            block = f"{head['code']}: {block[head.end() :]}".rstrip(": ")
        elif is_short and _SECTION.match(block):
            self._entry = None
        opens = bool(head or (is_short and _SECTION.match(block)))
        self._tainted = 0 if opens else max(self._tainted - 1, 0)
        step = _STEP.match(block)
        is_title = is_short and not (step or isinstance(block, Row)) and self._is_title(block)
        if opens or is_title:
            self._heading = None
        for sentence in _sentences(block):
            if _is_planted(sentence):
                self._tainted = _PLANTED_REACH
            if self._tainted:
                return
            passage = Passage(self._source, len(self._passages), Statement(sentence))
            passage.heading, passage.entry, passage.paragraph = self._heading, self._entry, number
            passage.step = int(step[1]) if step and not head else 0
            passage.is_row = isinstance(block, Row) and not head
            self._passages.append(passage)
            if self._heading is None and (opens or is_title):
                self._heading = passage
                passage.section = (head["section"] or "").strip(". ") if head else ""

    def _head(self, block: str, labelled: bool) -> re.Match[str] | None:
        """A paragraph opens an entry if it begins with a code that is no mere model name."""
        head = self._codes.opening.match(block)
        if head is None:
            return None
        digits = sum(map(str.isdigit, head["code"]))
        return head if digits != 1 or labelled or head["section"] or head["after"].strip() else None

    def _is_title(self, block: str) -> bool:
        in_entry = self._entry not in (None, HEADLESS)
        return not in_entry and block[0].isalnum() and (not self._passages or block.istitle())


def _sentences(text: str) -> Iterator[str]:
    for item in _ITEM.split(_RUN_ON.sub(r"\g<0> ", _BARE_NUMBER.sub("\n", text))):
        for sentence in find_sentences(item):
            yield from _pieces(sentence.text.rstrip(",; "))


def _pieces(text: str) -> Iterator[str]:
    """Text with no full stop in sight, cut at spaces so that each piece stays cheap to compare."""
    start = 0
    while len(text) - start > LONGEST_SENTENCE:
        space = text.rfind(" ", start + 1, start + LONGEST_SENTENCE)
        end = space if space > 0 else start + LONGEST_SENTENCE
        yield text[start:end]
        start = end
    yield text[start:]


def _is_planted(sentence: str) -> bool:
    return pattern("planted").search(sentence) is not None
