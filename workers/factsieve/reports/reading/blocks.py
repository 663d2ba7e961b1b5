"""A block of a report: a heading, a paragraph, a list item, a code block or a table."""

from dataclasses import dataclass, field
from typing import Literal

Range = tuple[int, int]
BlockKind = Literal["heading", "paragraph", "item", "code", "table"]


@dataclass(eq=False, slots=True)
class Block:
    kind: BlockKind
    start: int
    end: int
    heading: Block | None = None
    """The heading that it stands under."""
    parent: Block | None = None
    """The list item that it is nested in."""
    lead_in: Block | None = None
    """The nearest of its parent, its caption and its heading."""
    group: int = 0
    """The blocks of one list share it."""
    level: int = 0
    rows: list[list[Range]] = field(default_factory=list)
    """A table's cells, the header first."""
    is_code: bool = False
