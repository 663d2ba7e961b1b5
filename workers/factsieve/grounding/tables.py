"""Turns tables, drawn with bars or flattened to one cell a line, into one line for each row."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

_RULE = re.compile(r"[\s|:+=-]+")
_SEPARATOR = re.compile(r"\s*[|\t]\s*")
_CELL_WORDS = 6
_WIDEST = 8


class Row(str):
    """A line that is complete as it stands: `Belt screws: Size M6, Torque 9 Nm`."""

    __slots__ = ()


def with_rows(lines: list[str], starts_entry: re.Pattern[str]) -> Iterator[str]:
    """The lines, with each table's cells gathered into rows that name their columns."""

    def kind(line: str) -> str:
        if "|" in line.strip("|") or "\t" in line:
            return "drawn"
        short = 0 < len(line.split()) <= _CELL_WORDS and not line.endswith((".", ":", "!", "?"))
        return "cell" if short and not (" " in line and starts_entry.match(line)) else "text"

    for what, group in groupby(lines, kind):
        run = list(group)
        if what == "drawn" and len(run) > 1:
            yield from _drawn(run)
        else:
            yield from _flattened(run) if what == "cell" else run


def _drawn(lines: list[str]) -> Iterator[str]:
    rows = [_SEPARATOR.split(line.strip("| ")) for line in lines if not _RULE.fullmatch(line)]
    is_titled = len(rows) > 1 and (_RULE.fullmatch(lines[1]) or not any(map(_is_value, rows[0])))
    header = rows.pop(0) if is_titled else []
    for cells in rows:
        yield _row(cells, header)


def _flattened(cells: list[str]) -> Iterator[str]:
    """Rows are recognised by their rhythm: a label, then values, at a steady distance."""
    labels = [n for n, pair in enumerate(pairwise(map(_is_value, cells))) if pair == (False, True)]
    done = 0
    for width, steps in groupby(pairwise(labels), lambda pair: pair[1] - pair[0]):
        starts = sorted({n for pair in steps for n in pair if n >= done})
        if width > _WIDEST or len(starts) < 2:
            continue
        first = starts[0]
        header = cells[first - width : first] if first - width >= done else []
        header = [] if any(map(_is_value, header)) else header
        yield from cells[done : first - len(header)]
        for start in starts:
            yield _row(cells[start : start + width], header)
        done = starts[-1] + width
    yield from cells[done:]


def _is_value(cell: str) -> bool:
    return any(letter.isdigit() for letter in cell.partition(" ")[0].partition("-")[2] or cell[:4])


def _row(cells: list[str], header: list[str]) -> Row:
    if len(header) == len(cells):
        cells = [cells[0], *map(_titled, header[1:], cells[1:], strict=False)]
    return Row(f"{cells[0]}: {', '.join(cells[1:])}")


def _titled(title: str, cell: str) -> str:
    """A cell under its column's title. The unit of `Torque (Nm)` goes after a bare number."""
    name, _, unit = title.rstrip(")]").replace("[", "(").partition("(")
    return f"{name.strip()} {cell} {unit}" if unit and cell[-1:].isdigit() else f"{title} {cell}"
