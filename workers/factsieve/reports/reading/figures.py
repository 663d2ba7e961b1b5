"""A figure of the report, with whatever could be told of it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from factsieve.reports.data.profile import FieldProfile
from factsieve.reports.reading.labels import Label
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.tags import Tag
from factsieve.text.document import Block, Range
from factsieve.text.quantity import Quantity
from factsieve.text.units import unit_named

Doubt = Literal["", "vague", "unclear", "former"]
"""Why a figure that differs from the data may still be right. A tag that names the data lifts
`vague`, and nothing lifts the others."""


@dataclass(eq=False, slots=True)
class Figure:
    start: int
    end: int
    quantity: Quantity
    label: Label
    block: Block
    clause: Range
    """The words around it; in a table, its row."""
    sentence: Range
    subject: Mention | None = None
    rivals: tuple[Mention, ...] = ()
    """Other entries that it may belong to."""
    shared: bool = False
    """It is said of the rivals as well."""
    doubt: Doubt = ""
    scale: Decimal = Decimal(1)
    """What a header's unit or a word such as "fell" multiplies it by."""
    tags: tuple[Tag, ...] = ()
    header: Range | None = None
    """Its column's header, if it fills a cell."""
    operands: tuple[Figure, ...] = ()
    """The two figures that it is the difference of, or those before its equals sign."""
    is_equated: bool = False
    is_distant: bool = False
    """Other words stand between the name and the label, so a source of its own may be right."""

    @property
    def place(self) -> Range:
        return self.start, self.end

    @property
    def value(self) -> Decimal:
        return self.quantity.value * self.scale

    @property
    def step(self) -> Decimal:
        return self.quantity.step * abs(self.scale)

    @property
    def is_weight(self) -> bool:
        return "weight" in self.label.cues

    @property
    def cites_data(self) -> bool:
        return any(tag.ours for tag in self.tags)

    @property
    def cites_elsewhere(self) -> bool:
        return any(tag.kind != "data" or tag.elsewhere for tag in self.tags)

    @property
    def is_firm(self) -> bool:
        """Its field is named outright, and it is no old value."""
        return not self.doubt and ("field" in self.label.cues or self.header is not None)


def suits(quantity: Quantity, field: FieldProfile) -> bool:
    """Whether a figure has the unit of a field, or none."""
    if field.unit == "level":
        return quantity.symbol in ("", "th") and quantity.step == 1 and 0 <= quantity.value < 100
    if quantity.unit is None:
        return quantity.scale == 1 or field.unit != "%"
    if field.unit == "%":
        return quantity.symbol == "%" or (quantity.symbol == "bp" and not field.periodic)
    unit = unit_named("count" if field.unit == "number" else field.unit)
    return unit is not None and unit.symbol == quantity.symbol
