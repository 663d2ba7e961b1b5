"""A table or a list, once its figures are read."""

from dataclasses import dataclass, field

from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import Label
from factsieve.reports.reading.mention import Mention
from factsieve.text.document import Block, Range


@dataclass(eq=False, slots=True)
class Row:
    """A row of a table or an item of a list, with its figures by column."""

    place: Range
    subject: Mention | None = None
    cues: frozenset[str] = frozenset()
    """What its label says, if it names no entry."""
    qualified: bool = False
    """Its label has other words too, as "equity total" has."""
    cells: dict[int, Figure] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Sheet:
    block: Block
    """The table, or the first item of the list."""
    lead: str
    """The heading and the caption above it."""
    columns: list[Label] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
