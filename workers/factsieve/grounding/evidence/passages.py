"""Cuts a source into passages, each of which knows the entry of a manual that it belongs to."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from textwrap import wrap

from factsieve.grounding.evidence.codes import Codes, plain
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.evidence.values import Value, find_values
from factsieve.grounding.judgement import Quote, Source
from factsieve.grounding.wording import pattern
from factsieve.text.document import Document, Sentence

HEADLESS = "?"
"""The entry of text that a chunk begins with, when that entry's own head was cut off."""

_LONGEST = 600  # characters. Text with no full stop in sight is cut at spaces.
_PLANTED_REACH = 3  # paragraphs


class Passage(Analysed):
    """A sentence, item, row or field. `text` has its heading and lead-in, and `own` has not."""

    def __init__(self, source: str, position: int, sentence: Sentence, own: str) -> None:
        super().__init__(sentence.standalone.removesuffix(sentence.text) + own)
        self.source, self.position, self.sentence, self.own = source, position, sentence, own
        self.entry: str | None = None
        self.section = ""
        """The number of the entry's section, on the passage that opens the entry."""

    @cached_property
    def values(self) -> list[Value]:
        """A cell counts as written, and with the unit and scale of its title or caption."""
        is_whole = self.sentence.cells and self.own == self.sentence.text
        shift = len(self.text) - len(self.own)
        implied = [
            Value(one.start + shift, one.end + shift, self.own[one.start : one.end], one)
            for one in (self.sentence.quantities if is_whole else ())
            if one.implied
        ]
        return find_values(self.text) + implied

    @property
    def is_record(self) -> bool:
        """Whether it is a row or a field, which means little without its context."""
        return self.sentence.kind in ("row", "field")

    @property
    def quote(self) -> Quote:
        return Quote(self.source, self.text if self.is_record else self.own)


def read_passages(source: Source, codes: Codes) -> list[Passage]:
    """The passages of a source, less mere labels and any that give orders to a model."""
    passages: list[Passage] = []
    for sentence in _trusted(Document(source.text).sentences):
        pieces = wrap(sentence.text, _LONGEST) if len(sentence.text) > _LONGEST else [sentence.text]
        passages += [
            Passage(source.id, len(passages) + n, sentence, p) for n, p in enumerate(pieces)
        ]
    _mark_entries(passages, codes)
    return [p for p in passages if not (p.sentence.kind == "lead_in" and " " not in p.own)]


def _trusted(sentences: list[Sentence]) -> Iterator[Sentence]:
    """An order takes with it the rest of its paragraph, and the next two of its block or list."""
    tainted, order = 0, None
    for _, paragraph in groupby(sentences, lambda sentence: sentence.paragraph):
        tainted -= 1
        for sentence in paragraph:
            if pattern("planted").search(sentence.text):
                tainted, order = _PLANTED_REACH, sentence
            elif order and order in (sentence.heading, sentence.lead_in):
                continue
            elif not order or tainted <= 0 or not _runs_on(order, sentence):
                yield sentence


def _runs_on(order: Sentence, later: Sentence) -> bool:
    if order.paragraph == later.paragraph:
        return True
    is_near = later.block is order.block or "item" in (order.block.kind, later.block.kind)
    return is_near and later.kind != "heading" and not later.block.is_json


def _mark_entries(passages: list[Passage], codes: Codes) -> None:
    entry: str | None = HEADLESS
    has_entries, paragraph = False, None
    for passage in passages:
        sentence = passage.sentence
        opens, paragraph = sentence.paragraph != paragraph, sentence.paragraph
        text = passage.own[sentence.cells[0].start :] if sentence.cells else passage.own
        head = codes.opening.match(text.replace("; ", " | ", 1)) if opens else None
        # With one digit, it is more likely the name of a model.
        is_plain = head and sum(map(str.isdigit, head["code"])) == 1 and not head["after"].strip()
        if sentence.block.is_json:
            entry = min(codes.named(" ".join(sentence.path)), default=None)
        elif head and (head["section"] or not is_plain):
            entry, has_entries = plain(head["code"]), True
            passage.section = (head["section"] or "").strip(". ")
        elif text.isupper() and pattern("labels").match(text):
            has_entries = True
        elif sentence.kind == "heading" and not pattern("labels").match(text):
            entry = None if sentence.block.kind == "heading" or text[0].isdigit() else entry
        passage.entry = entry
    for passage in passages:
        if passage.entry == HEADLESS and not has_entries:
            passage.entry = None
