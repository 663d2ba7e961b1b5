"""The rows of the table of record."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple


class Key(NamedTuple):
    """A field, and its period where it has periods."""

    field: str
    period: str = ""


class Column(NamedTuple):
    """Where values came from. Without a `scale`, their unit is not known."""

    file: str
    header: str
    scale: Decimal | None
    cumulative: bool


class Cell(NamedTuple):
    stored: Decimal
    column: Column


@dataclass(eq=False, slots=True)
class Record:
    """One entry. Where files disagree on its name or on a value, it has each of them."""

    names: list[str]
    code: str = ""
    maker: str = ""
    groups: dict[str, str] = field(default_factory=dict)
    """What each column of categories says of it."""
    cells: dict[Key, list[Cell]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def file(self) -> str:
        """The first file that has a value for it."""
        return next((cells[0].column.file for cells in self.cells.values()), "")
