"""Makes a sentence of each row of a table: `Column: value; Column: value`."""

import re
from collections.abc import Iterator, Sequence

from factsieve.text.block import Block
from factsieve.text.citations import Citable, Citation
from factsieve.text.reading.cleaning import cleaned
from factsieve.text.sentence import Cell, Sentence
from factsieve.text.traced import Range, Traced, Writer, trimmed

_DITTO = frozenset(["〃", '"', "″", "↑", "상동", "동상", "ditto"])
_SIGNS = {**dict.fromkeys("✅✔✓☑⭕", "yes"), **dict.fromkeys("❌✗✘✖", "no")}
_TOTAL = re.compile(r"(?i:(?:sub|grand )?total|sum)\b|합계|총계|소계|계$")
_LONGEST_REPEAT = 300


class Rows:
    """Reads the rows of one table."""

    def __init__(self, plain: Traced, citable: Citable | None, header: list[list[Range]]) -> None:
        self._plain, self._citable = plain, citable
        self._titles: list[str] = []
        self._above: list[str] = []
        for row in header:
            self._titles += [""] * (len(row) - len(self._titles))
            for column, (start, end) in enumerate(row):
                title = self._cell((start, min(end, start + _LONGEST_REPEAT)))[0].text
                if not self._titles[column].endswith(title):
                    self._titles[column] = f"{self._titles[column]} {title}".strip()

    def _cell(self, place: Range) -> tuple[Traced, list[Citation]]:
        traced, citations = cleaned(self._plain.part(*place), self._citable)
        return traced.part(*trimmed(traced.text, 0, len(traced.text))), citations

    def sentence(self, row: Sequence[Range], block: Block, floor: int = 0) -> Sentence | None:
        """A row, with the blank cells of its group filled in. Cells before `floor` are above it."""
        # A cell that is merged into several places is cut short in all but the first.
        repeated = [
            start < floor or (n > 0 and row[n - 1] == row[n]) for n, (start, _) in enumerate(row)
        ]
        found = [
            self._cell((start, min(end, start + _LONGEST_REPEAT) if again else end))
            for (start, end), again in zip(row, repeated, strict=True)
        ]
        values = self._filled([traced.text for traced, _ in found])
        writer, cells = Writer(Traced(self._plain.original)), list[Cell]()
        for column, value in enumerate(values):
            if not value or (column and row[column] == row[column - 1]):
                continue
            title = self._titles[column] if column < len(self._titles) else ""
            if cells:
                writer.add("; " if title or cells[0].title or len(cells) > 1 else ": ")
            writer.add(f"{title}: " if title else "")
            cells.append(Cell(writer.size, writer.size + len(value), title))
            traced = found[column][0]
            if repeated[column] or not traced.text:
                writer.add(value)
            elif value == traced.text:
                writer.take(traced)
            else:
                writer.put(value, *traced.span(0, len(traced.text)))
        if not any(traced.text for traced, _ in found):
            return None
        own = (each for (_, each), again in zip(found, repeated, strict=True) if not again)
        citations = tuple(citation for each in own for citation in each)
        return Sentence("row", writer.done(), block, cells=tuple(cells), citations=citations)

    def _filled(self, values: list[str]) -> list[str]:
        leading = not _TOTAL.match(next(filter(None, values), ""))
        for column, value in enumerate(values):
            leading = leading and not value
            if (leading or value in _DITTO) and column < len(self._above):
                values[column] = self._above[column][:_LONGEST_REPEAT]
            else:
                values[column] = _SIGNS.get(value, value)
        self._above = values
        return values


def table_sentences(plain: Traced, table: Block, citable: Citable | None) -> Iterator[Sentence]:
    """A table that is all header is read as rows, so that nothing in it is passed over."""
    depth = table.header_rows if table.header_rows < len(table.rows) else len(table.rows) > 1
    rows, floor = Rows(plain, citable, table.rows[:depth]), 0
    for row in table.rows[depth:]:
        if sentence := rows.sentence(row, table, floor):
            yield sentence
        floor = max(floor, *(end for start, end in row if start < end), 0)
