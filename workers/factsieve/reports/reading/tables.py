"""Reads the figures of a table, each labelled by its column, its row and the heading above."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from factsieve.reports.data.columns import scale_in
from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.reading.figures import Figure, suits
from factsieve.reports.reading.grid import Grid
from factsieve.reports.reading.labels import NAMES_A_FIGURE, TELLING, Caption, Label, Token
from factsieve.reports.reading.mention import Mention
from factsieve.reports.reading.mentions import Mentions
from factsieve.reports.reading.sentence import Setting
from factsieve.reports.reading.sheets import Row, Sheet
from factsieve.reports.reading.table_names import WORDY, TableNames
from factsieve.reports.reading.tags import Tag, Tags
from factsieve.text.quantities import Quantity, find_quantities, parse_quantity

_DIGIT = re.compile("[0-9]")
_ONE_FIGURE = re.compile(r"(?:[-+~▲▼△] ?)?[0-9][0-9,.]{0,24}+(?:%p?)?")
_NOTED_LEVEL = re.compile(r"([0-9])(?:등급)? ?\([^()0-9]{1,16}\)")
# A range, a date, or one figure with a unit and a bound: nothing that could be a label or a name.
_WORDLESS = re.compile(
    r"[-+0-9.]{1,10}%? ?[-~] ?[-+0-9.]{1,8}%?"
    r"|[0-9,.]{1,12}(?:%|개|[만억조]? ?원|억)(?: 이[상하]| 미만)?"
)
_UNIT_NOTE = re.compile(
    r"[(\[](?:단위 ?: ?|in |units?: )?([^()\[\]]{1,24})[)\]]|단위 ?: ?(.{1,16})"
)
_FROM_THE_LEAD = frozenset({"field", "period", "cumulative", "supposed"})
_FIRM = frozenset({"field", "period", "absent"})
_EXACT = Decimal("0.01")
_LONGEST_LABEL = 24
_LONGEST_VALUE = 16
_PLAINLY_UNSCALED = 10**7


class TableReader:
    """Reads one table. `read_prose` takes the cells that hold more than a figure."""

    def __init__(
        self,
        setting: Setting,
        lead: str,
        data: Snapshot,
        tags: Tags,
        mentions: Mentions,
        read_prose: Callable[[int, int, Setting], list[Figure]],
    ) -> None:
        self._setting, self._data, self._tags, self._read_prose = setting, data, tags, read_prose
        self._grid = grid = Grid(setting.block, tags.masked, data.labels)
        self._labels: dict[object, tuple[tuple[Token, ...], Label]] = {}
        in_header = tags.within(grid.places[0][0][0], grid.places[0][-1][1])
        self._table_tags = tuple(in_header or tags.around(setting.block))
        self.names = TableNames(grid, mentions, data.labels, lead, setting.subjects)
        self._of_sources = [at for at, header in enumerate(grid.headers) if header.heads_sources]
        self._no_caption = data.labels.of("")
        self._of_figures = [
            bool(header.label.cues & TELLING) or column in self.names.in_columns
            for column, header in enumerate(grid.headers)
        ]
        self._lead_supposes = {token.kind for token in setting.tokens} & {"supposed"}
        self.figures: list[Figure] = []
        self.sheet = Sheet(setting.block, lead, [header.label for header in grid.headers])
        self.sheet.rows += map(self._read_row, grid.body)

    def _read_row(self, at: int) -> Row:
        places, names = self._grid.places[at], self.names.in_rows.get(at, {})
        row = Row((places[0][0], max(places)[1]))
        row.subject = names[max(names)] if names else None
        figures: list[Figure] = []
        caption, is_labelled = self._no_caption, False
        for column, text in enumerate(self._grid.texts[at]):
            if not text or column in self._of_sources:
                continue
            start, end = places[column]
            name = names.get(column) or self.names.in_columns.get(column)
            if name and start <= name.start < end:
                figures += self._read_beside(name, end, self._grid.texts[at][0] if column else "")
                continue
            if (
                not is_labelled
                and not self._of_figures[column]
                and self._is_caption(text, column, row)
            ):
                caption, is_labelled = self._take_caption(text, row, caption)
                if "%" not in text:
                    continue
            figures += self._read_cell(at, column, row, caption)
            is_labelled = False
        tags = self._row_tags(at, row)
        for figure in figures:
            figure.tags, figure.sentence = tags, row.place
        self.figures += figures
        if len(row.cells) > 2:
            _pair_differences(row)
        return row

    def _row_tags(self, at: int, row: Row) -> tuple[Tag, ...]:
        tags = self._tags.within(*row.place)
        for column in self._of_sources:
            if any(map(str.isalpha, self._grid.texts[at][column])):
                tags.append(self._tags.add(*self._grid.places[at][column], row.place))
        return tuple(tags) or self._table_tags

    def _is_caption(self, text: str, column: int, row: Row) -> bool:
        """Whether a cell says what the cells to its right are."""
        if not WORDY.search(text):
            return False
        is_last = column == self._grid.width - 1
        if not row.cells and not row.subject:
            return not column or not (is_last or parse_quantity(text))
        is_short = len(text) < _LONGEST_LABEL and "%" not in text
        return is_short and not is_last and not self._data.labels.of(text).is_free

    def _take_caption(self, text: str, row: Row, old: Caption) -> tuple[Caption, bool]:
        """The caption for the cells that follow, and whether this one says what they are."""
        cell = self._data.labels.of(text)
        is_telling = bool(cell.label.cues & TELLING)
        if not row.subject and not row.cells:
            row.cues |= cell.label.cues
            row.qualified |= cell.is_free
        return cell if not row.subject or (is_telling and not cell.is_free) else old, is_telling

    def _read_beside(self, name: Mention, end: int, row_title: str) -> list[Figure]:
        """Figures in the cell of a name, as in "A (총보수 0.4%)"."""
        if not _DIGIT.search(self._tags.masked, name.end, end):
            return []
        caption = self._data.labels.of(row_title)
        tokens = tuple(token.unplaced for token in caption.tokens if caption.label.field)
        return self._read_prose(name.end, end, Setting(self._setting.block, (name,), tokens))

    def _read_cell(self, at: int, column: int, row: Row, caption: Caption) -> list[Figure]:
        (start, end), text = self._grid.places[at][column], self._grid.texts[at][column]
        has_digit, is_short = _DIGIT.search(text), len(text) <= _LONGEST_LABEL
        if not has_digit and not (is_short and self._may_be_level(column, caption)):
            return []
        has_field = row.subject and self._grid.headers[column].label.field
        if has_field and not caption.label.cues & _FIRM:
            caption = self._no_caption  # A category such as 위험 or 금리, beside a name.
        tokens, label = self._label(column, caption)
        subjects, doubt = self.names.subjects(at, column, caption, label)
        if not has_digit:
            quantities: tuple[Quantity, ...] | None = self._level(text, label)
        else:
            quantities = _only_figures(text) if is_short else None
        if quantities is None:
            setting = Setting(self._setting.block, subjects, tokens, in_cell=True)
            found = self._read_prose(start, end, setting)
        else:
            start = self._tags.masked.index(text, start)
            found = [self._figure(start, each, label, row, subjects) for each in quantities]
        for figure in found:
            figure.doubt = figure.doubt or doubt
            if figure.label.field:
                self._apply_header(figure, at, column, caption)
        if found and (quantities or label.cues & TELLING or len(text) < _LONGEST_VALUE):
            stated = next((figure for figure in found if figure.doubt != "former"), found[0])
            stated.header, stated.clause = self._grid.places[0][column], row.place
            row.cells[column] = stated
        return found

    def _may_be_level(self, column: int, caption: Caption) -> bool:
        name = self._grid.headers[column].label.field
        return bool(caption.label.field or (name and self._data.profile.fields[name].levels))

    def _apply_header(self, figure: Figure, at: int, column: int, caption: Caption) -> None:
        grid = self._grid
        header = grid.headers[column]
        if (
            self._lead_supposes
            and figure.quantity.step <= _EXACT
            and "supposed" not in header.label.cues | caption.label.cues
        ):
            # A heading may speak of targets above a table of facts. Only facts have two decimals.
            figure.label = figure.label._replace(cues=figure.label.cues - self._lead_supposes)
        lacks_period = figure.label[:2] == (self._data.labels.periodic, "")
        if lacks_period and header.is_free and header.label.field:
            # "Return since purchase" is the reader's, not the fund's.
            figure.doubt = figure.doubt or "unclear"
        if figure.quantity.unit is None:
            self._apply_unit(figure, (grid.titles[column], *grid.texts[at][: min(column, 2)]))

    def _figure(
        self, start: int, quantity: Quantity, label: Label, row: Row, subjects: tuple[Mention, ...]
    ) -> Figure:
        field = self._data.profile.fields.get(label.field)
        if quantity.symbol == "%p":
            label = label._replace(cues=label.cues | {"difference"})
        elif field and not suits(quantity, field):
            label = label._replace(field="")
        return Figure(
            start + quantity.start,
            start + quantity.end,
            quantity,
            label,
            self._setting.block,
            clause=row.place,
            sentence=row.place,
            subject=subjects[0] if subjects else None,
            rivals=subjects[1:],
        )

    def _label(self, column: int, caption: Caption) -> tuple[tuple[Token, ...], Label]:
        """What the column and the row say together, with a field or a period from the heading."""
        key = (column, caption)
        if key not in self._labels:
            header = self._grid.headers[column]
            # The term of a deposit is no period of a return.
            in_row = (
                t for t in caption.tokens if t.kind != "period" or "other" not in caption.label.cues
            )
            own = tuple(in_row) + (() if column in self.names.in_columns else header.tokens)
            is_plain = (
                not caption.is_free
                and column >= self.names.first_column
                and (not header.is_free or column in self.names.in_columns)
            )
            tokens = tuple(token.unplaced for token in (*self._borrowed(own, is_plain), *own))
            self._labels[key] = tokens, self._data.labels.combine(tokens)
        return self._labels[key]

    def _borrowed(self, own: tuple[Token, ...], is_plain: bool) -> list[Token]:
        label, around = self._data.labels.combine(own), self._setting.tokens
        periods = [token for token in around if token.kind == "period"]
        fields = [token for token in around if token.kind == "field"]
        if label.field and label.field == self._data.labels.periodic and not label.period:
            return periods if len(periods) == 1 else []
        if len(fields) != 1 or label.cues & NAMES_A_FIGURE:
            return []
        field = self._data.profile.fields[fields[0].value]
        fits = (field.periodic or field.difference) if label.period else is_plain
        return [token for token in around if token.kind in _FROM_THE_LEAD] if fits else []

    def _level(self, text: str, label: Label) -> tuple[Quantity, ...]:
        """A level that is given by its name alone."""
        field = self._data.profile.fields.get(label.field)
        level = field.level_called(text, in_full=label.is_hinted) if field else None
        if level is None:
            return ()
        return (Quantity(0, len(text), Decimal(level), Decimal(1), spelled=True),)

    def _apply_unit(self, figure: Figure, captions: tuple[str, ...]) -> None:
        """Scales a bare amount by the unit in its header, as in "순자산(억원)"."""
        field = self._data.profile.fields[figure.label.field]
        if field.unit == "%" and any("(bp" in text for text in captions):
            figure.scale *= Decimal("0.01")
        elif field.unit not in ("%", "level") and figure.quantity.scale == 1:
            notes = (a or b for t in (*captions, self.sheet.lead) for a, b in _UNIT_NOTE.findall(t))
            parts = (part.strip() for note in notes for part in note.split(","))
            unit = next(filter(None, map(scale_in, parts)), None)
            figure.scale = unit or Decimal(1)
            if unit is None and field.scaled and figure.value < _PLAINLY_UNSCALED:
                figure.doubt = "unclear"


@lru_cache(maxsize=4096)
def _only_figures(text: str) -> tuple[Quantity, ...] | None:
    """The figures of a cell, if it has no words to read. Most cells are such, and many recur."""
    if not _ONE_FIGURE.fullmatch(text) and _WORDLESS.fullmatch(text):
        return tuple(find_quantities(text, spelled=False))
    level = _NOTED_LEVEL.fullmatch(text)
    quantity = (level or _ONE_FIGURE.fullmatch(text)) and parse_quantity(
        level[1] if level else text
    )
    return (quantity,) if quantity else None


def _pair_differences(row: Row) -> None:
    """A difference column beside two figures of one field is theirs."""
    gaps = [figure for figure in row.cells.values() if "difference" in figure.label.cues]
    if len(gaps) == 1:
        stated = [f for f in row.cells.values() if f.label.field and f is not gaps[0]]
        if len(stated) == 2 and stated[0].label[:2] == stated[1].label[:2]:
            gaps[0].operands = tuple(stated)
