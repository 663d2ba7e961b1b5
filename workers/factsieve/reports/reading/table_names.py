"""Tells whose figure each cell holds: the entry of its row, its column or its heading."""

import re

from factsieve.reports.reading.figures import Doubt
from factsieve.reports.reading.grid import Grid
from factsieve.reports.reading.labels import NOT_AN_ENTRY, TELLING, Caption, Label, Labels
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.mentions import Mentions

WORDY = re.compile(r"[가-힣]{2}|[a-z]{2}|^[a-z]|^[가-힣]$|[0-9] ?[년ym]|^20[0-9]{2}$")
_SUMMARIES = NOT_AN_ENTRY - {"total"}
_ROWS_OF_NAMES = 4
_LONGEST_HINT = 16


class TableNames:
    """`above` are the entries that the text before the table is about."""

    def __init__(
        self, grid: Grid, mentions: Mentions, labels: Labels, lead: str, above: tuple[Mention, ...]
    ) -> None:
        self._grid, self._mentions, self._labels = grid, mentions, labels
        self._lead, self._above = lead, above
        self.in_columns = self._over_columns()
        self.in_rows = self._beside_rows()
        self.all = [name for row in self.in_rows.values() for name in row.values()]
        self.all += self.in_columns.values()
        self._continue_names()
        columns = {column for names in self.in_rows.values() for column in names}
        self.first_column = min(columns, default=0)
        """What stands left of the names, such as a rank, is none of their figures."""
        self._has_old_entry = any("former" in grid.headers[at].label.cues for at in columns)

    def subjects(
        self, row: int, column: int, caption: Caption, label: Label
    ) -> tuple[tuple[Mention, ...], Doubt]:
        """The entry that a cell is about, then any others that it may be about."""
        names = self.in_rows.get(row, {})
        doubt: Doubt = "former" if "former" in label.cues else ""
        if "other" in label.cues or (not names and label.cues & _SUMMARIES):
            return (), doubt
        # Beside "old fund", "old fee" is that fund's fee, and no old value.
        is_former, doubt = bool(doubt), "" if self._has_old_entry or len(names) > 1 else doubt
        if len(names) == 1:
            (name,) = names.values()
            return (self._mentions.narrowed(name, self._grid.titles[column]),), doubt
        if names:
            return _nearest(names, column, is_former), doubt
        if column in self.in_columns:
            return (self.in_columns[column],), doubt
        is_total = "total" in caption.label.cues and not caption.label.field
        if self.in_rows or self.in_columns or is_total:
            return (), doubt
        subjects, is_clear = self._from_above(row, column, caption)
        return subjects, doubt or ("" if is_clear else "unclear")

    def _from_above(
        self, row: int, column: int, caption: Caption
    ) -> tuple[tuple[Mention, ...], bool]:
        """The cell of a fact sheet. A label that we do not know may make it something else's."""
        if not self._above:
            return (), True
        grid = self._grid
        hint = f"{grid.titles[column]} | {grid.texts[row][0]}"
        subjects = tuple(self._mentions.varied(name, hint) for name in self._above)
        is_varied = any(a.records != b.records for a, b in zip(subjects, self._above, strict=True))
        is_plain = grid.width == 2 and not caption.is_free
        captions = (grid.headers[column], caption)
        is_known = all(not each.is_free or each.label.cues & TELLING for each in captions)
        return subjects, is_known or is_varied or is_plain

    def _over_columns(self) -> dict[int, Mention]:
        """The names in the header, or in a row near the top that is labelled as one of names."""
        found: dict[int, Mention] = {}
        for row, texts in enumerate(self._grid.texts[:_ROWS_OF_NAMES]):
            if not row or self._labels.of(texts[0]).heads_names:
                cells = {column: (row, column) for column in range(1, self._grid.width)}
                found |= self._names_in(cells, named=bool(row))
        for column, place in enumerate(self._grid.places[0]):
            is_open = column and column not in found and not self._grid.headers[column].tokens
            if is_open and (name := self._mentions.already_named(*place)):
                found[column] = name
        return {column: self._mentions.under(name, self._lead) for column, name in found.items()}

    def _beside_rows(self) -> dict[int, dict[int, Mention]]:
        found: dict[int, dict[int, Mention]] = {}
        for column, header in enumerate(self._grid.headers):
            has_figures = header.label.cues & TELLING and not header.heads_names
            if not (has_figures or header.heads_sources or column in self.in_columns):
                cells = {row: (row, column) for row in self._grid.body}
                named = header.heads_names and not self.in_columns
                for row, name in self._names_in(cells, named).items():
                    found.setdefault(row, {})[column] = name
        return {row: self._settled(row, names) for row, names in found.items()}

    def _names_in(self, cells: dict[int, tuple[int, int]], named: bool) -> dict[int, Mention]:
        """The names in a row or a column, which counts as one of names if a third of it is."""
        found: dict[int, Mention | None] = {}
        for key, (row, column) in cells.items():
            texts = self._grid.texts[row]
            if texts[column] and (named or WORDY.search(texts[column])):
                left = texts[column - 1] if column else ""
                found[key] = self._mentions.in_cell(*self._grid.places[row][column], named, left)
        known = sum(bool(name and name.records) for name in found.values())
        if not named and known and known * 3 >= len(found):
            return self._names_in({key: cells[key] for key in found}, named=True)
        return {
            key: name if name.records else name._replace(listed=named)
            for key, name in found.items()
            if name
        }

    def _settled(self, row: int, names: dict[int, Mention]) -> dict[int, Mention]:
        """A code or a class in another cell, or the heading, may settle an ambiguous name."""
        for column, name in names.items():
            if len(name.records) > 1:
                for other in names.values():
                    shared = tuple(record for record in name.records if record in other.records)
                    name = name.meaning(shared)
                hints = (
                    t for t in self._grid.texts[row] if len(t) < _LONGEST_HINT and "%" not in t
                )
                name = self._mentions.narrowed(name, " | ".join(hints))
                for title, text in zip(self._grid.titles, self._grid.texts[row], strict=True):
                    name = self._mentions.marked(name, title, text)
                names[column] = self._mentions.under(name, self._lead)
        return names

    def _continue_names(self) -> None:
        """An empty cell beneath a name continues it, in rows that each give one field."""
        for row in self._grid.body:
            above, texts = self.in_rows.get(row - 1), self._grid.texts[row]
            is_open = above and row not in self.in_rows and not any(texts[at] for at in above)
            if above and is_open and any(map(self._names_a_field, texts[:3])):
                self.in_rows[row] = above

    def _names_a_field(self, text: str) -> bool:
        cell = self._labels.of(text)
        return bool(cell.label.field) and not cell.is_free and not cell.label.cues & NOT_AN_ENTRY


def _nearest(names: dict[int, Mention], column: int, is_former: bool) -> tuple[Mention, ...]:
    """Of several names in a row, the nearest to the left; side by side, either may be meant."""
    left = [at for at in names if at < column] or [min(names)]
    beside = [names[at] for at in left[-2:] if left[-1] - at <= 1]
    beside = beside if is_former else beside[::-1]
    first, *others = [name for name in beside if name.records] or beside
    return first, *(name for name in others if name.records != first.records)
