"""Tells what each cell of a table is, and whose, from its row, its column and the heading above."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal

from factsieve.reports.data.columns import unit_in
from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.document import Block, Range
from factsieve.reports.reading.figures import Doubt, Figure, suits
from factsieve.reports.reading.labels import NAMES_A_FIGURE, NOT_AN_ENTRY, Caption, Label, Token
from factsieve.reports.reading.mentions import Mention, Mentions
from factsieve.reports.reading.prose import Setting
from factsieve.reports.reading.tags import Tag, Tags
from factsieve.text.quantities import Quantity, parse_quantity

_DIGIT = re.compile("[0-9]")
_WORDY = re.compile(r"[가-힣]{2}|[a-z]{2}|^[a-z]|^[가-힣]$|[0-9] ?[년ym]")
_SIMPLE = re.compile(r"[-+~]?[0-9][0-9,.]*+%?")
_UNIT_NOTE = re.compile(r"[(\[](?:단위 ?: ?|in |unit: )?([^()\[\]]{1,24})[)\]]|단위 ?: ?(\S{1,12})")
_TELLING = NAMES_A_FIGURE | {"period"}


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
    columns: list[Label]
    rows: list[Row]


class TableReader:
    """Reads one table. `read_prose` takes the cells that hold more than a figure."""

    def __init__(
        self,
        setting: Setting,
        lead: str,
        parts: tuple[Snapshot, Tags, Mentions],
        read_prose: Callable[[int, int, Setting], list[Figure]],
    ) -> None:
        self._setting, self._lead, self._read_prose = setting, lead, read_prose
        self._data, self._tags, self._mentions = parts
        self._block = block = setting.block
        self._texts = [[self._tags.masked[a:b].strip() for a, b in row] for row in block.rows]
        self._headers = [self._data.labels.of(text) for text in self._texts[0]]
        self._sources = [at for at, t in enumerate(self._texts[0]) if self._tags.is_header(t)]
        self.figures: list[Figure] = []
        self.names: list[Mention] = []
        self._in_rows: dict[int, dict[int, Mention]] = {}
        self._in_columns: dict[int, Mention] = {}
        self._labels: dict[tuple[Caption, Caption], tuple[tuple[Token, ...], Label]] = {}
        self._find_names()
        self.column_names = [self._mentions.narrowed(n, lead) for n in self._in_columns.values()]
        rows = [self._read_row(at) for at in range(1, len(block.rows))]
        self.sheet = Sheet(block, [header.label for header in self._headers], rows)

    def _find_names(self) -> None:
        rows, labels = self._block.rows, self._data.labels
        for at, texts in enumerate(self._texts):
            if len(texts) > 1 and (not at or (at < 4 and labels.of(texts[0]).heads_names)):
                cells = {column: (at, column) for column in range(1, len(texts))}
                self._in_columns |= self._named(cells, named=bool(at))
        for column, header in enumerate(self._headers):
            has_figures = header.label.cues & _TELLING and not header.heads_names
            if not has_figures and column not in (*self._in_columns, *self._sources):
                cells = {at: (at, column) for at in range(1, len(rows)) if column < len(rows[at])}
                named = header.heads_names and not self._in_columns
                for at, mention in self._named(cells, named).items():
                    self._in_rows.setdefault(at, {})[column] = mention

    def _named(self, cells: dict[int, tuple[int, int]], named: bool) -> dict[int, Mention]:
        """The names in a row or a column. It counts as one of names if half of it is."""
        places = {
            key: self._block.rows[row][column]
            for key, (row, column) in cells.items()
            if _WORDY.search(self._texts[row][column]) or named
        }
        found = {key: self._mentions.in_cell(*place, named) for key, place in places.items()}
        known = sum(bool(mention and mention.records) for mention in found.values())
        if not named and known and known * 3 >= len(found):
            named = True
            found = {key: self._mentions.in_cell(*place, named) for key, place in places.items()}
        return {
            key: mention
            if mention.records
            else replace(mention, listed=named, among_known=bool(known))
            for key, mention in found.items()
            if mention
        }

    def _read_row(self, at: int) -> Row:
        places, texts = self._block.rows[at], self._texts[at]
        row = Row((places[0][0], max(end for _, end in places)))
        names = self._row_names(at)
        row.subject = next(reversed(names.values()), None)
        tags = self._row_tags(at, row.place)
        caption, labelled = self._data.labels.of(""), False
        for column, (place, text) in enumerate(
            zip(places, texts[: len(self._headers)], strict=False)
        ):
            name = names.get(column) or self._in_columns.get(column)
            if name and place[0] <= name.start < place[1]:
                self._read_beside(name, place, row, tags)
                continue
            if not text or column in self._sources:
                continue
            simple = _SIMPLE.fullmatch(text)
            if not simple and self._is_caption(text, column, row, labelled):
                cell = self._data.labels.of(text)
                labelled = bool(cell.label.cues & _TELLING)
                if not row.subject and not row.cells:
                    row.cues |= cell.label.cues
                    row.qualified |= cell.is_free
                if not row.subject or (labelled and not cell.is_free):
                    caption = cell
                if "%" not in text:
                    continue
            self._read_cell(at, column, row, names, caption, tags, simple=bool(simple))
            labelled = False
        self._pair_differences(row)
        return row

    def _row_names(self, at: int) -> dict[int, Mention]:
        """The row's names by column. A code, a class or a heading may settle an ambiguous one."""
        names = dict(self._in_rows.get(at, {}))
        if not names and at > 1 and (above := self._in_rows.get(at - 1)):
            # Beneath a name, an empty cell continues it for rows that each give one field.
            texts = self._texts[at]
            if all(c < len(texts) and not texts[c] for c in above) and any(
                (cell := self._data.labels.of(text)).label.field
                and not cell.is_free
                and not cell.label.cues & NOT_AN_ENTRY
                for text in texts[:3]
            ):
                self._in_rows[at] = above
                return {column: self._narrowed(name, at - 1) for column, name in above.items()}
        for column, name in names.items():
            for other in names.values():
                if shared := tuple(record for record in name.records if record in other.records):
                    name = replace(name, records=shared) if shared != name.records else name
            names[column] = self._narrowed(name, at)
        self.names += names.values()
        return names

    def _narrowed(self, name: Mention, at: int) -> Mention:
        if len(name.records) > 1:
            short = [text for text in self._texts[at] if len(text) < 16 and "%" not in text]
            name = self._mentions.narrowed(name, " | ".join(short))
            name = self._mentions.narrowed(name, self._lead)
        return name

    def _row_tags(self, at: int, place: Range) -> tuple[Tag, ...]:
        tags = self._tags.within(*place)
        for column in self._sources:
            start, end = self._block.rows[at][column] if column < len(self._texts[at]) else (0, 0)
            if any(map(str.isalpha, self._tags.masked[start:end])):
                tags.append(self._tags.add(start, end, place))
        header = self._block.rows[0]
        return tuple(
            tags or self._tags.within(header[0][0], header[-1][1]) or self._tags.around(self._block)
        )

    def _is_caption(self, text: str, column: int, row: Row, labelled: bool) -> bool:
        """Whether a cell says what the cells to its right are."""
        if (
            labelled
            or self._headers[column].label.cues & NAMES_A_FIGURE
            or column in self._in_columns
        ):
            return False
        if self._headers[column].label.period or not _WORDY.search(text):
            return False
        if not row.cells and not row.subject:
            return column < len(self._headers) - 1 and not parse_quantity(text) or not column
        return (
            len(text) < 24
            and "%" not in text
            and not self._data.labels.of(text).is_free
            and (column < len(self._headers) - 1)
        )

    def _read_beside(self, name: Mention, place: Range, row: Row, tags: tuple[Tag, ...]) -> None:
        """Figures in the cell of a name, as in "A (총보수 0.4%)"."""
        if _DIGIT.search(self._tags.masked, name.end, place[1]):
            found = self._read_prose(name.end, place[1], Setting(self._block, (name,)))
            self._keep(found, row, tags)

    def _read_cell(
        self,
        at: int,
        column: int,
        row: Row,
        names: dict[int, Mention],
        caption: Caption,
        tags: tuple[Tag, ...],
        simple: bool,
    ) -> None:
        start, end = self._block.rows[at][column]
        text, header = self._texts[at][column], self._headers[column]
        tokens, label = self._label(header, caption, column in self._in_columns)
        quantity = parse_quantity(text) if simple else self._level_in_words(text, label)
        if not quantity and not _DIGIT.search(text):
            return
        subjects, doubt = self._subjects(at, column, names, caption, label)
        if quantity:
            start = self._tags.masked.index(text, start)
            profile = self._data.profile.fields.get(label.field)
            if profile and not suits(quantity, profile):
                label = label._replace(field="")
            figure = Figure(
                start + quantity.start,
                start + quantity.end,
                quantity,
                label,
                self._block,
                row.place,
                row.place,
            )
            if subjects:
                figure.subject, figure.rivals = subjects[0], subjects[1:]
            found = [figure]
        else:
            found = self._read_prose(
                start, end, Setting(self._block, subjects, tokens, in_cell=True)
            )
        for figure in found:
            figure.doubt = figure.doubt or doubt
            if figure.label.field and figure.quantity.unit is None:
                self._apply_unit(figure, (self._texts[0][column], *self._texts[at][:column][:2]))
        stated = next((f for f in found if f.doubt != "former"), found[0] if found else None)
        if stated and (quantity or label.cues & _TELLING or len(text) < 16):
            row.cells[column], stated.header = stated, self._block.rows[0][column]
            stated.clause = row.place
        self._keep(found, row, tags)

    def _keep(self, figures: list[Figure], row: Row, tags: tuple[Tag, ...]) -> None:
        for figure in figures:
            figure.tags, figure.sentence = tags, row.place
        self.figures += figures

    def _label(
        self, header: Caption, caption: Caption, is_name: bool
    ) -> tuple[tuple[Token, ...], Label]:
        """What the column and the row say together, with a field or period from the heading."""
        key = (header, caption)
        if key not in self._labels:
            own = (*caption.tokens, *(() if is_name else header.tokens))
            tokens = tuple(Token(-1, -1, token.kind, token.value) for token in own)
            label, around = self._data.labels.combine(tokens), self._setting.tokens
            periods = [token for token in around if token.kind == "period"]
            fields = [token for token in around if token.kind == "field"]
            profile = self._data.profile.fields.get(label.field)
            if profile and profile.periodic and not label.period and len(periods) == 1:
                tokens = (*periods, *tokens)
            elif len(fields) == 1 and not label.cues & NAMES_A_FIGURE:
                if label.period or (not header.is_free and not caption.is_free):
                    tokens = (
                        *(
                            t
                            for t in around
                            if t.kind in ("field", "period", "cumulative", "supposed")
                        ),
                        *tokens,
                    )
            self._labels[key] = tokens, self._data.labels.combine(tokens)
        return self._labels[key]

    def _subjects(
        self, at: int, column: int, names: dict[int, Mention], caption: Caption, label: Label
    ) -> tuple[tuple[Mention, ...], Doubt]:
        header = self._headers[column]
        doubt: Doubt = "former" if "former" in label.cues else ""
        if "other" in label.cues or (label.cues & NOT_AN_ENTRY - {"total"} and not names):
            return (), doubt
        if len(names) == 1:
            (name,) = names.values()
            return (self._mentions.narrowed(name, self._texts[0][column]),), doubt
        if names:
            return self._of_several(column, names, doubt), doubt
        if name := self._in_columns.get(column):
            return (self._mentions.narrowed(name, self._lead),), doubt
        if (
            self._in_rows
            or self._in_columns
            or "total" in caption.label.cues - {"field"}
            and not caption.label.field
        ):
            return (), doubt
        hint = f"{self._texts[0][column]} | {self._texts[at][0]}"
        subjects = tuple(self._mentions.varied(name, hint) for name in self._setting.subjects)
        unknown = [c for c in (header, caption) if c.is_free and not c.label.cues & _TELLING]
        varied = any(
            a.records != b.records for a, b in zip(subjects, self._setting.subjects, strict=True)
        )
        plain = len(self._headers) == 2 and not caption.is_free
        return subjects, doubt or ("unclear" if unknown and not varied and not plain else "")

    def _of_several(
        self, column: int, names: dict[int, Mention], doubt: Doubt
    ) -> tuple[Mention, ...]:
        """Of several names in a row, the nearest to the left; side by side, either may be meant."""
        left = [at for at in names if at < column] or [min(names)]
        beside = [names[at] for at in left[-2:] if left[-1] - at <= 1]
        beside = beside if doubt else beside[::-1]
        known = [name for name in beside if name.records] or beside
        return known[0], *(name for name in known[1:] if name.records != known[0].records)

    def _level_in_words(self, text: str, label: Label) -> Quantity | None:
        profile = self._data.profile.fields.get(label.field)
        if profile is None or label.is_hinted or (level := profile.level_called(text)) is None:
            return None
        return Quantity(0, len(text), Decimal(level), Decimal(1), spelled=True)

    def _apply_unit(self, figure: Figure, captions: tuple[str, ...]) -> None:
        """Scales a bare amount by the unit in its header, as in "순자산(억원)"."""
        profile = self._data.profile.fields[figure.label.field]
        if profile.unit in ("%", "level"):
            in_points = profile.unit == "%" and any("(bp" in text for text in captions)
            figure.scale *= Decimal("0.01") if in_points else 1
        elif figure.quantity.scale == 1:
            notes = (
                a or b for text in (*captions, self._lead) for a, b in _UNIT_NOTE.findall(text)
            )
            unit = next(filter(None, map(unit_in, notes)), None)
            figure.scale = unit or Decimal(1)
            if unit is None and profile.scaled and figure.value < 10**7:
                figure.doubt = "unclear"

    def _pair_differences(self, row: Row) -> None:
        """A difference column beside two figures of one field is theirs."""
        gaps = [figure for figure in row.cells.values() if "difference" in figure.label.cues]
        stated = [f for f in row.cells.values() if f.label.field and f not in gaps]
        if len(gaps) == 1 and len(stated) == 2 and stated[0].label[:2] == stated[1].label[:2]:
            gaps[0].operands = tuple(stated)
