"""Tells what a data file's headers mean, and turns its rows into records."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from factsieve.errors import FactsieveError
from factsieve.reports.data.cells import NOTE, is_empty, moment_in, number_of, text_of
from factsieve.reports.data.files import KEY, VALUE, Row
from factsieve.reports.data.headers import unit_in
from factsieve.reports.data.profile import FieldProfile, Profile
from factsieve.reports.data.records import Cell, Column, Key, Record
from factsieve.reports.data.reshape import is_total, pivoted
from factsieve.reports.moments import Moment
from factsieve.reports.periods import find_periods
from factsieve.settings.reports import DataFile
from factsieve.text.fold import fold
from factsieve.text.quantities import find_quantities


def is_among(header: str, names: Iterable[str]) -> bool:
    return _spelt(header) in map(_spelt, names)


def read_records(
    rows: list[Row], profile: Profile, file: DataFile, role: str
) -> tuple[list[Record], list[Key]]:
    """A record for each row that names something, and the keys that the file has values for."""
    rows = [row for row in rows if not is_total(row)] if profile.general else rows
    if profile.field_column:
        known = [*profile.name_columns, *profile.group_columns, *profile.period_columns]
        known += [profile.field_column, profile.unit_column or ""]
        numbers = [header for header in rows[0] if not is_among(header, known)]
        rows = pivoted(rows, profile.field_column, profile.unit_column, numbers)
    layout = _Layout(list({header: None for row in rows for header in row}), profile, file, role)
    if not (records := [record for row in rows if (record := layout.record(row))]):
        names = ", ".join(profile.name_columns)
        raise FactsieveError(f"{file.path} has no column of names: one of {names}")
    dated = (key for record in records for key in record.cells) if profile.period_columns else ()
    return records, [*dict.fromkeys(dated)] or [key for key, _ in layout.columns.values()]


class _Layout:
    """The meaning of one file's columns."""

    def __init__(self, headers: list[str], profile: Profile, file: DataFile, role: str) -> None:
        self._path: Path = file.path
        self._profile = profile
        self._code = re.compile(profile.code or "(?!)", re.IGNORECASE)
        self._names, self._codes, self._makers, self._groups, self._periods = (
            [header for name in names for header in headers if is_among(header, [name])]
            for names in (
                profile.name_columns,
                profile.code_columns,
                profile.maker_columns,
                profile.group_columns,
                profile.period_columns,
            )
        )
        marked = any(is_among(header, profile.cumulative_columns) for header in headers)
        cumulative = marked if file.cumulative is None else file.cumulative
        self.columns = {
            header: (key, Column(file.path.name, header, _scale(header, field, file), cumulative))
            for header in headers
            for key, field in _meanings(header, profile, role)
        }
        if not self.columns:
            raise FactsieveError(f"{file.path} has none of the columns that the profile names")
        self._spellings: dict[tuple[str, str], str] = {}
        self._moment = lru_cache(maxsize=None)(self._read_moment)

    def record(self, row: Row) -> Record | None:
        """The row's record, unless the row names nothing."""
        name, code = _first(row, self._names), _first(row, self._codes)
        if not self._profile.name_columns:
            name = self._path.stem
        elif key := _first(row, [KEY]):
            is_code = name or self._code.fullmatch(key)
            name, code = (name, code or key) if is_code else (key, code)
        if not name and not code and self._profile.general and self._names:
            cells = ", ".join(filter(None, (text_of(row, header) for header in row)))[:80]
            raise FactsieveError(
                f"{self._path}: the column {self._names[0]!r} is empty beside {cells}:"
                " give every row its name, also where cells were merged"
            )
        if not name and not code:
            return None
        record = Record([name] if name else [], "" if code == name else code.upper())
        record.maker = _first(row, self._makers)
        record.groups = {header: self._as_first(header, row) for header in self._groups}
        if self._profile.general:
            record.names += filter(None, (text_of(row, header) for header in self._names[1:]))
        period = self._moment(tuple(text_of(row, header) for header in self._periods))
        for header, (field, column) in self.columns.items():
            if (raw := row.get(header)) and (value := self._number(raw, header, name)) is not None:
                dated = Key(field.field, period) if period else field
                record.cells.setdefault(dated, []).append(Cell(value, column))
        return record

    def _as_first(self, header: str, row: Row) -> str:
        """A category in the spelling that it first had, so that "north." is "North"."""
        text = text_of(row, header)
        return self._spellings.setdefault((header, text.lower().rstrip(".")), text)

    def _read_moment(self, texts: tuple[str, ...]) -> str:
        """The period of a row, whose year may stand in a column of its own."""
        year, part = 0, Moment()
        for header, text in zip(self._periods, texts, strict=True):
            if (moment := moment_in(header, text)) is None:
                raise FactsieveError(f"{self._path}: {header} is {text[:40]!r}, not a period")
            year, part = moment.year or year, part if moment.grain == "Y" else moment
        return part._replace(year=year).key

    def _number(self, raw: object, header: str, name: str) -> Decimal | None:
        text = str(raw).strip()
        if (value := number_of(text)) is None and not is_empty(text):
            raise FactsieveError(f"{self._path}: {header} of {name} is {text[:40]!r}, not a number")
        return value


def _first(row: Row, headers: list[str]) -> str:
    for header in headers:
        if text := str(row.get(header) or "").strip():
            return fold(text).text
    return ""


def _spelt(header: str) -> str:
    return re.sub(r"[^\w%]|_", "", fold(header).text.lower())


def _meanings(header: str, profile: Profile, role: str) -> Iterator[tuple[Key, FieldProfile]]:
    bare = _spelt(header).replace("%", ""), _spelt(NOTE.sub("", fold(header).text))
    spellings = {_spelt(header), *(() if profile.general else bare)}
    for name, field in profile.fields.items():
        if header == VALUE and field.file == role == "fees":
            yield Key(name), field
        for column, period in field.periods.items():
            if _spelt(column) in spellings:
                yield Key(name, period), field
        for column in field.columns:
            before, periodic, after = map(_spelt, column.partition("{period}"))
            for spelt in spellings:
                if not periodic and spelt == before:
                    yield Key(name), field
                elif periodic and spelt.startswith(before) and spelt.endswith(after):
                    middle = spelt.removeprefix(before).removesuffix(after)
                    for found in find_periods(middle, 0, len(middle)):
                        if found.end - found.start == len(middle):
                            yield Key(name, found.kind), field


def _scale(header: str, field: FieldProfile, file: DataFile) -> Decimal | None:
    """What one stored unit is worth: as the profile or the header says, or else the settings."""
    note = NOTE.search(fold(header).text)
    unit = field.scale or (scale_in(note[1]) if note and field.unit != "%" else None)
    return unit or (file.net_assets_unit if field.scaled else Decimal(1))


def scale_in(note: str) -> Decimal | None:
    """The amount that a note such as "억원" or "KRW bn" makes of a 1 beneath it."""
    stated = unit_in(note)
    if stated and (stated.scale > 1 or (stated.unit and stated.unit.is_currency)):
        return stated.scale
    amounts = [q for q in find_quantities(note, spelled=False) if q.dimension.startswith("money")]
    return amounts[0].value if amounts else None
