"""One reading of a text, which every verifier and the grounding engine share."""

from functools import cached_property

from factsieve.text.block import Block
from factsieve.text.citations import Citable, Citation
from factsieve.text.reading.blocks import find_blocks, find_paragraphs
from factsieve.text.reading.markup import plain_text
from factsieve.text.reading.outline import Outline
from factsieve.text.sentence import Cell, Sentence
from factsieve.text.traced import Range, Traced

__all__ = ["Block", "Cell", "Citable", "Citation", "Document", "Range", "Sentence"]

_DEEPEST = 3  # Texts inside the strings of JSON, inside the strings of JSON.


class Document:
    """Markdown, plain or PDF text, HTML or JSON. Each part is read on first need.

    `citable` names the sources that the text may cite. Without it, only unmistakable marks count.
    `plain` says that the text has no markup, so that a star or a `<b>` in it is a word.
    """

    def __init__(
        self, original: str | Traced, citable: Citable | None = None, *, plain: bool = False
    ) -> None:
        self._source = Traced(original) if isinstance(original, str) else original
        self._citable, self._depth, self._is_plain = citable, 0, plain
        self.original = self._source.original
        self._plain, self._json = plain_text(self._source, has_markup=not plain)
        self.text = self._plain.text
        """Folded and without inline markup, but with its lines, bars, links and citation marks."""

    def span(self, start: int, end: int) -> Range:
        """Where `text[start:end]` stands in the original."""
        return self._plain.span(start, end)

    def part(self, block: Block) -> Traced:
        """The text of a block."""
        return self._plain.part(block.start, block.end)

    def reread(self, original: str) -> Document:
        """An edited original, read as this one was. What stood before this text is left out."""
        start = self._source.span(0, 0)[0]
        edited = Traced(original).part(start, len(original))
        return Document(edited, self._citable, plain=self._is_plain)

    @property
    def code(self) -> list[Range]:
        """The ranges of `text` that were written as inline code."""
        return list(self._plain.code)

    @cached_property
    def blocks(self) -> list[Block]:
        return find_paragraphs(self.text) if self._is_plain else find_blocks(self.text, self._json)

    @property
    def sentences(self) -> list[Sentence]:
        """Every unit in order, but that page footers follow the prose which they interrupt."""
        return self._outline.sentences

    @property
    def citations(self) -> list[Citation]:
        return self._outline.citations

    @cached_property
    def _outline(self) -> Outline:
        outline = Outline(self._plain, self._citable, self._is_bold, self._read_string)
        outline.read(self.blocks)
        return outline

    def _is_bold(self, start: int, end: int) -> bool:
        before, after = self.original[max(start - 6, 0) : start], self.original[end : end + 4]
        return "**" in before and "**" in after and "**" not in self.original[start:end]

    def _read_string(self, string: Traced) -> list[Sentence]:
        inner = Document(string, self._citable)
        inner._depth = self._depth + 1
        if inner._depth >= _DEEPEST:
            inner._json = []
        return inner.sentences
