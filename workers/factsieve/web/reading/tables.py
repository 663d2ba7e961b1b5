"""Writes data tables out as sentences, so that a figure stays with its row and its column."""

from collections.abc import Iterator

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.markup import text_of

_LONGEST_CELL = 400
_WIDEST_SPAN = 12
# Column names and merged cells are repeated, which must not blow a page up.
_MOST_GROWTH = 20

_signs_of_layout = etree.XPath(
    "boolean(.//table | .//h1 | .//h2 | .//h3 | .//li//a | .//td[count(p) > 1 or count(br) > 2])"
)


def flatten(table: HtmlElement) -> None:
    """Replaces a table by a line for each row. One that only lays a page out is left as it is."""
    if _signs_of_layout(table):
        return
    rows = list(_grid(table))
    if not rows or max(map(len, rows)) < 2:
        return
    if any(len(cell) > _LONGEST_CELL for row in rows for cell in row):
        return
    depth = _header_depth(table, rows)
    header = [" ".join(dict.fromkeys(column)) for column in zip(*rows[:depth], strict=False)]
    size = len(rows) * sum(map(len, header)) + sum(len(cell) for row in rows for cell in row)
    if size > _MOST_GROWTH * len(text_of(table)):
        return
    caption, tail = table.find("caption"), table.tail
    lines = [] if caption is None else [text_of(caption)]
    lines += [_sentence(header, row) for row in rows[depth:]]
    table.clear()
    table.tag, table.tail = "div", tail
    for line in lines:
        etree.SubElement(table, "p").text = line


def _grid(table: HtmlElement) -> Iterator[list[str]]:
    """The rows, with a merged cell repeated in each place that it covers."""
    reaching_down: dict[int, tuple[str, int]] = {}
    for row in table.iter("tr"):
        cells = {column: text for column, (text, _) in reaching_down.items()}
        reaching_down = {c: (text, n - 1) for c, (text, n) in reaching_down.items() if n > 1}
        column = 0
        for cell in row.iterchildren("td", "th"):
            text, below = text_of(cell), _span(cell, "rowspan") - 1
            for _ in range(_span(cell, "colspan")):
                while column in cells:
                    column += 1
                cells[column] = text
                if below:
                    reaching_down[column] = text, below
        yield [cells[column] for column in sorted(cells)]


def _span(cell: HtmlElement, name: str) -> int:
    given = cell.get(name, "").strip()[:4]
    return min(max(int(given), 1), _WIDEST_SPAN) if given.isdecimal() else 1


def _header_depth(table: HtmlElement, rows: list[list[str]]) -> int:
    """How many rows name the columns: those marked so, or else the first of a wide table."""
    depth = 0
    for row in table.findall(".//tr")[: min(len(rows) - 1, 3)]:
        if row.find("td") is not None and row.getparent().tag != "thead":
            break
        depth += 1
    unmarked = table.find(".//th") is None and len(rows) > 1 and len(rows[0]) > 2
    return depth or int(unmarked)


def _sentence(header: list[str], row: list[str]) -> str:
    if len(header) != len(row):
        return (": " if len(row) == 2 else ", ").join(dict.fromkeys(row))
    named = (f"{name}: {cell}" if name else cell for name, cell in zip(header, row, strict=True))
    return ", ".join(named)
