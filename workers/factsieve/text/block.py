"""A block of a document: a heading, a paragraph, a list item, a code block or a table."""

from dataclasses import dataclass, field
from typing import Literal

from factsieve.text.traced import Range

type BlockKind = Literal["heading", "paragraph", "item", "code", "table"]


@dataclass(eq=False, slots=True)
class Block:
    """Its offsets are into `Document.text`, and leave out list markers, hashes and fences."""

    kind: BlockKind
    start: int
    end: int
    heading: Block | None = None
    """The heading that it stands under."""
    parent: Block | None = None
    """The list item that it is nested in."""
    group: int = 0
    """The blocks of one list share it."""
    level: int = 0
    """A heading's."""
    rows: list[list[Range]] = field(default_factory=list)
    """A table's cells, the header first. A merged cell stands at each place that it covers."""
    header_rows: int = 1
    """A table with no header has a first row of empty cells."""
    caption: Range | None = None
    """The `<caption>` of an HTML table."""
    is_code: bool = False
    """Also true of a table that is drawn inside a fence."""
    language: str = ""
    """A fence's label."""
    is_json: bool = False
    """It is data, and is read field by field."""
