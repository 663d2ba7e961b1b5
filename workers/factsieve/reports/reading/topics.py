"""Follows, from block to block, which entries the text is about and what its caption is."""

import re

from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import Labels, link
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.mentions import Mentions
from factsieve.text.document import Block

LONGEST_CAPTION = 300
_OPENING_WORDS = 24
_FULL_SENTENCE = re.compile(r"(?:[.!?]|[다요])\W*$")

Subjects = tuple[Mention, ...]


class Topics:
    """A name in a heading or a list item holds beneath it; one in a paragraph, until the next."""

    def __init__(self, text: str, mentions: Mentions, labels: Labels) -> None:
        self._text, self._mentions, self._labels = text, mentions, labels
        self._beneath: dict[Block | None, Subjects] = {None: ()}
        self._running: Subjects | None = None
        """What the paragraphs so far have put in place of the heading's entries."""
        self._caption: Block | None = None

    def enter(self, block: Block) -> tuple[Subjects, Block | None]:
        """The entries that a block is about unless it names others, and the block that leads in."""
        if block.kind == "heading":
            self._running, self._caption = None, None
            return self._beneath[block.heading], None
        above = self._beneath[block.heading] if self._running is None else self._running
        if block.parent:
            return self._beneath.get(block.parent, above), block.parent
        return above, self._caption or block.heading

    def of_heading(self, block: Block) -> Subjects:
        """The entries of a block's section, which its text may come back to without naming them."""
        return self._beneath[block.heading] if block.kind != "heading" else ()

    def leave_table(self, sole: Mention | None) -> None:
        """`sole` is the entry of a table that has just one."""
        self._caption = None
        self._running = (sole,) if sole else self._running

    def leave(self, block: Block, named: Subjects, above: Subjects, figures: list[Figure]) -> None:
        text = self._text[block.start : block.end].strip()
        is_title = 0 < len(text) < LONGEST_CAPTION and not _FULL_SENTENCE.search(text)
        states_fields = any(figure.label.field for figure in figures)
        turns_away = is_title and not named and not states_fields and self._is_no_entry(text)
        hint = text if block.kind == "heading" else text[:_OPENING_WORDS]
        inherited = () if turns_away else tuple(self._mentions.varied(n, hint) for n in above)
        self._beneath[block] = named or inherited
        if block.parent or not text:
            return
        if block.kind == "paragraph":
            self._caption = None if states_fields else block
            if block.heading and len(named) == 1 and self._is_labelled(block, named[0]):
                self._beneath[block.heading] = named  # A fact sheet, with sections of its own.
            if named or turns_away:
                self._running = named
            elif is_title and not figures and text[-1] != ":" and self._labels.of(text).is_free:
                self._running = None
        elif block.kind == "item" and named and is_title and not states_fields:
            self._running = named if self._heads_items(block, named[0]) else self._running

    def _is_no_entry(self, title: str) -> bool:
        """Whether a title is of the portfolio or a benchmark, rather than compares with one."""
        tokens = self._labels.of(title[:_OPENING_WORDS]).tokens
        if not tokens or any(token.kind in ("than", "difference") for token in tokens):
            return False
        is_aside = link("aside").match(title, tokens[0].end)
        return tokens[0].kind in ("other", "portfolio") and not is_aside

    def _heads_items(self, item: Block, name: Mention) -> bool:
        """Whether an item is "1. A" or "- 펀드명: A", so that those after it are about A."""
        is_numbered = self._text[max(item.start - 4, 0) : item.start].strip().endswith(".")
        return self._is_labelled(item, name) or (is_numbered and name.start == item.start)

    def _is_labelled(self, block: Block, name: Mention) -> bool:
        """Whether a block opens with a name under a label for names, as "펀드명: A" does."""
        before = self._text[block.start : min(name.start, block.start + LONGEST_CAPTION)]
        return self._labels.of(before.rstrip(": ")).heads_names
