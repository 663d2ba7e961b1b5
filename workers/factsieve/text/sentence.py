"""One unit of a document, with what governs it. What is costly is worked out on first need."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from factsieve.text.block import Block
from factsieve.text.citations import Citation
from factsieve.text.dates import Date, find_dates
from factsieve.text.implied import imply
from factsieve.text.names import Name, find_names
from factsieve.text.quantities import Quantity, find_quantities
from factsieve.text.traced import Range, Traced
from factsieve.text.wordlists import word_list
from factsieve.text.words import Word, find_words

type Kind = Literal["prose", "heading", "lead_in", "item", "row", "field", "code"]

_LONGEST_TITLE = 200
_MOST_LEAD_INS = 3


class Cell(NamedTuple):
    """A value of a row or a field: where it stands in the sentence's text, and under what title."""

    start: int
    end: int
    title: str


@dataclass(eq=False)
class Sentence:
    """A sentence, a heading, a lead-in, a list item's sentence, a row, a field or a code block.

    The offsets of its words, quantities and so on are into `text`. `span` maps them back.
    """

    kind: Kind
    traced: Traced
    block: Block
    paragraph: int = 0
    """Counts paragraphs, items, rows and fields. The sentences of one share it."""
    step: int = 0
    """Its number in a numbered or lettered list."""
    heading: Sentence | None = None
    lead_in: Sentence | None = None
    """What introduces it: a line ending in a colon, a label, the item above, a table's caption."""
    label: str = ""
    """The "Label:" that an earlier sentence of its paragraph begins with."""
    path: tuple[str, ...] = ()
    """In JSON, the keys and records that hold it. A field's own key is in its text."""
    cells: tuple[Cell, ...] = ()
    citations: tuple[Citation, ...] = ()
    is_marked: bool = True
    """False of a heading that only looks like one: a short line with no hashes and no bold."""

    def __repr__(self) -> str:
        return f"Sentence({self.kind}, {self.standalone!r})"

    @property
    def text(self) -> str:
        """Its words, without markup, citation marks, footnote marks or struck-out values."""
        return self.traced.text

    @property
    def code(self) -> list[Range]:
        """The ranges of `text` that were written as code."""
        return [(0, len(self.text))] if self.kind == "code" else list(self.traced.code)

    def span(self, start: int = 0, end: int | None = None) -> Range:
        """Where `text[start:end]` stands in the original."""
        return self.traced.span(start, len(self.text) if end is None else end)

    @property
    def lead_ins(self) -> list[Sentence]:
        """The nearest lead-ins that govern it, the outermost first."""
        found: list[Sentence] = []
        lead_in = self.lead_in
        while lead_in and len(found) < _MOST_LEAD_INS:
            found.insert(0, lead_in)
            lead_in = lead_in.lead_in
        return found

    @property
    def is_forbidden(self) -> bool:
        """Whether it is an item under a line such as "Never do the following:"."""
        above = self.lead_in or self.heading
        forbids = word_list("text/layout.yaml", "prohibitions").search
        return self.kind == "item" and above is not None and forbids(above.text) is not None

    @cached_property
    def context(self) -> str:
        """`Heading > Lead-in`, a table's caption, or a field's path."""
        above = [one.text for one in (self.heading, *self.lead_ins) if one]
        titles = (
            title.rstrip(" :.")[:_LONGEST_TITLE] for title in (*self.path, *above, self.label)
        )
        return " > ".join(filter(None, titles))

    @property
    def standalone(self) -> str:
        """It with its context: `Heading > Lead-in: text`, or `Caption > Column: value; …`."""
        if not self.context:
            return self.text
        return f"{self.context}{' > ' if self.kind in ('row', 'field') else ': '}{self.text}"

    @cached_property
    def words(self) -> list[Word]:
        return find_words(self.text)

    @cached_property
    def names(self) -> list[Name]:
        return find_names(self.text)

    @cached_property
    def dates(self) -> list[Date]:
        return find_dates(self.text)

    @cached_property
    def quantities(self) -> list[Quantity]:
        """A row's and a field's have the unit and scale that their titles and caption state."""
        found = find_quantities(self.text)
        return imply(self.text, self.cells, self.context, found) if self.cells else found
