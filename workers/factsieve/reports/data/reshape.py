"""Brings a table's rows into one shape: entries in rows, and what is measured in columns."""

from factsieve.reports.data.cells import text_of
from factsieve.reports.data.files import Row
from factsieve.reports.data.glossary import listed
from factsieve.reports.data.headers import read_header


def is_total(row: Row) -> bool:
    """Whether a row only sums up the others."""
    labels = (text_of(row, header).lower() for header in list(row)[:3])
    return any(map(listed("total_rows").fullmatch, labels))


def pivoted(rows: list[Row], fields: str, units: str | None, numbers: list[str]) -> list[Row]:
    """Rows of one metric each, as rows with a column for each metric."""
    merged: dict[tuple[str, ...], Row] = {}
    for row in rows:
        rest = {header: row[header] for header in row if header not in (fields, units, *numbers)}
        metric = text_of(row, fields)
        metric += f" ({text_of(row, units)})" if units and text_of(row, units) else ""
        target = merged.setdefault(tuple(map(str, rest.values())), rest)
        for header in numbers:
            target[f"{header} {metric}" if read_header(header).period else metric] = row.get(header)
    return list(merged.values())
