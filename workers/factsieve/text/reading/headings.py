"""Keeps the headings that are open, and tells which plain lines are headings too."""

from factsieve.text.reading.lines import is_field, is_label, is_short, opens_section
from factsieve.text.reading.paragraphs import Paragraph
from factsieve.text.sentence import Sentence

# The levels of headings that have no hashes.
BOLD, _ENTRY, _PLAIN = 7, 8, 9
# A plain heading may be a headline or a caption, so it governs only this many paragraphs.
_REACH, _HEADLINE_WORDS = 3, 6


class Headings:
    def __init__(self) -> None:
        self._open: list[tuple[int, Sentence]] = []
        self._plain = self._reach = 0

    @property
    def nearest(self) -> Sentence | None:
        return self._open[-1][1] if self._open else None

    def close(self, level: int) -> None:
        while self._open and self._open[-1][0] >= level:
            self._open.pop()

    def open(self, heading: Sentence, level: int) -> None:
        self._open.append((level, heading))
        self._plain += level == _PLAIN
        self._reach = 1 if len(heading.text.split()) >= _HEADLINE_WORDS else _REACH

    def pass_paragraph(self) -> None:
        self._reach -= 1
        if self._reach < 0 and self.nearest and not _is_manual_section(self.nearest.text):
            self.close(_PLAIN)

    def certain_level(self, paragraph: Paragraph, text: str) -> int | None:
        """The level that a paragraph's own shape gives it, 0 if it is no heading, or None."""
        first = paragraph.first
        if first.is_item or first.block.parent or paragraph.is_furniture or text[-1:] in ",":
            return 0
        if is_label(text):  # DESCRIPTION is a section of a manual page, and a label elsewhere.
            titles = (text, self.nearest.text if self.nearest else "")
            return _PLAIN if first.after_gap and all(map(_is_manual_section, titles)) else 0
        if opens_section(text) and (is_short(text) or (text[0].isdigit() and text[-1] == "?")):
            return BOLD if text[0].isdigit() else _ENTRY
        if paragraph.lines[-1].is_term:
            return _PLAIN if _is_manual_section(text) else 0
        return None if is_short(text) else 0

    def last_level(self, paragraph: Paragraph) -> int:
        """A chunk with several plain headings may end with one whose text it has lost."""
        return _PLAIN if paragraph.first.after_gap and self._plain > 1 else 0


def guessed_level(
    paragraph: Paragraph, text: str, before: Sentence | None, following: Paragraph | None
) -> int:
    """The level of a short line with no markup, from what stands around it."""
    if following is None or is_field(text) or is_label(following.first.text):
        return 0
    heads = following.first.is_item or not is_short(following.lines[-1].text)
    if heads and text.istitle():
        return _PLAIN
    is_among_short = before is not None and before.kind == "prose" and is_short(before.text)
    is_title = before is None or ((text.istitle() or text.isupper()) and not is_among_short)
    begins = (text[0].isalnum() or text[0] in "[<【") and not (text[0].islower() and " " in text)
    is_apart = paragraph.first.after_gap and begins
    return _PLAIN if is_apart and (heads or (is_title and not text[0].islower())) else 0


def _is_manual_section(text: str) -> bool:
    return len(text) > 3 and text.isupper() and text.replace(" ", "").isalpha()
