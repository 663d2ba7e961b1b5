"""Works out a profile from a table's headers and values."""

import re
from collections import Counter, defaultdict
from decimal import Decimal
from pathlib import Path
from typing import Any

from factsieve.errors import FactsieveError
from factsieve.reports.data.cells import is_empty, moment_in, number_of, quantity_of, text_of
from factsieve.reports.data.files import KEY, Row, Rows
from factsieve.reports.data.glossary import gloss, glossary, kind_of, listed
from factsieve.reports.data.headers import Header, read_header, unit_in
from factsieve.reports.data.reshape import is_total, pivoted
from factsieve.text.dates import parse_date
from factsieve.text.implied import stated_measure
from factsieve.text.units import Unit

_SAMPLE = 2000
_LONGEST_GROUP = 40
_POINTS_IN_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(?:\.[0-9]{3})+")
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,[0-9]{1,2}")
_CODE = re.compile(r"[A-Z]{0,6}[-_]?[0-9][-0-9A-Z]*")


def infer_profile(path: Path, table: Rows) -> dict[str, Any]:
    """The keys of a profile. A table that can be read in two ways is refused, with its column."""
    columns = _Columns(path, table.rows)
    pivot: dict[str, Any] = {}
    if fields := columns.field_column():
        units = next((h for h in columns.texts if _is(h, "unit")), None)
        pivot = {"field_column": fields} | ({"unit_column": units} if units else {})
        columns = _Columns(path, pivoted(table.rows, fields, units, columns.numbers))
    if not columns.numbers:
        raise FactsieveError(f"{path} has no column of numbers")
    names, groups = columns.keys()
    found = {
        "general": True,
        "name_columns": names,
        "group_columns": groups,
        "period_columns": columns.periods,
        **pivot,
        "fields": _fields(path, table.title, columns),
    }
    return {key: value for key, value in found.items() if value}


def _is(header: str, sort: str) -> bool:
    """Whether a header, or its last word, is one of the glossary's for a sort of column."""
    text = re.sub(r"[_ ]+", " ", header.lower()).strip()
    pattern = listed("columns", sort)
    return bool(pattern.fullmatch(text) or pattern.fullmatch(text.rpartition(" ")[2]))


class _Columns:
    """A table's columns, sorted into periods, numbers and texts."""

    def __init__(self, path: Path, rows: list[Row]) -> None:
        self._path = path
        self.rows = [row for row in rows if not is_total(row)]
        self.periods: list[str] = []
        self.numbers: list[str] = []
        self.texts: list[str] = []
        for header in {header: None for row in self.rows for header in row}:
            if values := self.values(header):
                self._sort(header, values)
        if len(self.periods) > 1 or self._are_attributes():
            self.periods = [] if self._are_attributes() else self._telling_periods()

    def values(self, header: str) -> list[str]:
        texts = (text_of(row, header) for row in self.rows[:_SAMPLE])
        return [text for text in texts if not is_empty(text)]

    def _sort(self, header: str, values: list[str]) -> None:
        distinct = [*dict.fromkeys(values)]
        words = [value for value in distinct if number_of(value) is None]
        is_dated = _is(header, "period") or bool(listed("columns", "period").search(header.lower()))
        is_dated = is_dated and gloss(header, False).meanings != ("founded",)
        may_be_period = words or (is_dated and not read_header(header).unit)
        if may_be_period and all(moment_in(header, value) for value in distinct):
            self.periods.append(header)
        elif _is(header, "serial") and not words:
            return
        elif _is(header, "code") or header == KEY or len(words) * 2 > len(distinct):
            self._refuse_unclear_dates(header, distinct)
            self.texts.append(header)
        elif words:
            raise FactsieveError(
                f"{self._path}: the column {header!r} has numbers, and also {words[0][:40]!r}:"
                " make that cell a number or leave it empty"
            )
        elif not header.startswith("column "):
            self._refuse_unclear_numbers(header, distinct)
            self.numbers.append(header)

    def _refuse_unclear_dates(self, header: str, values: list[str]) -> None:
        dates = ((value, parse_date(value)) for value in values if _is(header, "period"))
        if unclear := next((value for value, date in dates if date and date.ambiguous), None):
            raise FactsieveError(
                f"{self._path}: in the column {header!r}, {unclear} may have its day or its month"
                " first: write dates as 2026-03-15"
            )

    def _refuse_unclear_numbers(self, header: str, values: list[str]) -> None:
        """1.234 is a thousand in much of Europe, and 1,234 beside 2,87 is a little over one."""
        pointed = [value for value in values if "." in value]
        is_grouped = all(map(_POINTS_IN_THOUSANDS.fullmatch, pointed)) and "%" not in header
        unclear = pointed if is_grouped else []
        if any(map(_DECIMAL_COMMA.fullmatch, values)):
            unclear = unclear or [value for value in values if re.search(",[0-9]{3}$", value)]
        if unclear:
            raise FactsieveError(
                f"{self._path}: in the column {header!r}, {unclear[0]} may have thousands or"
                " decimals: write thousands with no separator, or add a fourth decimal"
            )

    def _distinct(self, headers: list[str]) -> int:
        return len({tuple(text_of(row, header) for header in headers) for row in self.rows})

    def _are_attributes(self) -> bool:
        """Whether the dates only describe entries, as a date of hire does."""
        is_named = any(self._distinct([header]) == len(self.rows) for header in self.texts[:2])
        return bool(self.periods) and is_named and self._distinct(self.periods) > 1

    def _telling_periods(self) -> list[str]:
        """A year and a month together, but not a month and the quarter that it lies in."""
        finest = max(self.periods, key=lambda header: self._distinct([header]))
        years = (h for h in self.periods if self.values(h)[0].rstrip("년").isdecimal())
        year = next((h for h in years if h != finest and len(self.values(h)[0]) > 3), None)
        return [year, finest] if year else [finest]

    def field_column(self) -> str | None:
        """The column whose values are what is measured, in a table of metrics by period."""
        headers = [read_header(header) for header in self.numbers]
        are_periods = all(header.period and not header.title for header in headers)
        if not are_periods and not (len(headers) == 1 and _is(self.numbers[0], "value")):
            return None
        for header in self.texts:
            labels = [read_header(value).title for value in dict.fromkeys(self.values(header))]
            known = sum(bool(gloss(label, True).meanings) for label in labels)
            if known * 2 >= len(labels) and (_is(header, "field") or known == len(labels) > 2):
                return header
        return None

    def keys(self) -> tuple[list[str], list[str]]:
        """The columns that name an entry, its main name first, and those that group entries."""
        texts = [h for h in self.texts if not _is(h, "unit") and not self._is_remark(h)]
        if self._distinct([*texts, *self.periods]) < len(self.rows):
            self._refuse_repeats(texts)
        texts = [header for header in texts if self._distinct([header]) > 1] or texts[:1]
        if not texts:
            return [], []
        main = max(texts, key=lambda header: (self._distinct([header]), not self._is_code(header)))
        size = self._distinct([main])
        names = [h for h in texts if self._distinct([h]) == size == self._distinct([h, main])]
        return [main, *(h for h in names if h != main)], [h for h in texts if h not in names]

    def _is_code(self, header: str) -> bool:
        return _is(header, "code") or all(map(_CODE.fullmatch, self.values(header)))

    def _is_remark(self, header: str) -> bool:
        values = self.values(header)
        is_sparse = len(values) * 2 < min(len(self.rows), _SAMPLE)
        return header != self.texts[0] and (is_sparse or max(map(len, values)) > 2 * _LONGEST_GROUP)

    def _refuse_repeats(self, texts: list[str]) -> None:
        if not (headers := [*texts, *self.periods]):
            raise FactsieveError(f"{self._path} has no column of names or of periods")
        keys = Counter(tuple(text_of(row, header) for header in headers) for row in self.rows)
        key, count = keys.most_common(1)[0]
        raise FactsieveError(
            f"{self._path}: the column {headers[0]!r} has {key[0]!r} in {count} rows that no other"
            " column of names or periods tells apart"
        )


def _fields(path: Path, title: str, columns: _Columns) -> dict[str, dict[str, Any]]:
    """Columns that differ only by their period are one field."""
    alike: dict[tuple[str, str], dict[str, Header]] = defaultdict(dict)
    is_dated = any(read_header(column).period for column in columns.numbers)
    for column in columns.numbers:
        if is_dated and listed("total_rows").fullmatch(read_header(column).title.lower()):
            continue  # It only sums up the other columns.
        header = _with_unit(read_header(column), title, columns.values(column))
        alike[header.title.lower(), header.unit][column] = header
    fields: dict[str, dict[str, Any]] = {}
    for (name, unit), headers in alike.items():
        first = next(iter(headers.values()))
        _refuse_twins(path, headers)
        label = first.title or _subject(title) or read_header(path.stem).title or "value"
        field: dict[str, Any] = {"title": label, "unit": unit or "number"}
        field |= {"scale": int(first.scale)} if first.scale != 1 else {}
        field["kind"] = kind_of(gloss(label, unit == "%"), unit == "%")
        if any(header.period for header in headers.values()):
            field["periods"] = {column: header.period for column, header in headers.items()}
        else:
            field["columns"] = [*headers]
        name = re.sub(r"\W+", "_", name or label.lower()).strip("_") or "value"
        fields[f"{name}_{len(fields) + 1}" if name in fields else name] = field
    return fields


def _refuse_twins(path: Path, headers: dict[str, Header]) -> None:
    seen: dict[str, str] = {}
    for column, header in headers.items():
        other = seen.setdefault(header.period, column)
        if other != column or header.scale != next(iter(headers.values())).scale:
            twin = other if other != column else next(iter(headers))
            raise FactsieveError(
                f"{path}: the columns {twin!r} and {column.strip()!r} seem to hold the same thing:"
                " give them different titles, or different periods and the same unit"
            )


def _with_unit(header: Header, title: str, values: list[str]) -> Header:
    """A unit that the header lacks may stand in the cells, or above the table."""
    if header.unit:
        return header
    units = {each.symbol for value in values[:50] if (each := quantity_of(value))} - {"", "count"}
    if len(units) == 1:
        return header._replace(unit=units.pop())
    meaning = gloss(header.title, True)
    if kind_of(meaning, False) in ("rate", "change", "share"):
        is_percent = re.search(r"[률율]|rate$|ratio$|margin|비중", header.title.lower())
        exceeds_one = any(abs(number_of(value) or Decimal(0)) > 1 for value in values)
        return header._replace(unit="%") if is_percent and exceeds_one else header
    above = stated_measure(title) or unit_in(title.rpartition(":")[2]) if title else None
    if above and header.scale == Decimal(1) and _takes(meaning.meanings, above.unit):
        return header._replace(unit=above.unit.symbol if above.unit else "", scale=above.scale)
    return header


def _takes(meanings: tuple[str, ...], unit: Unit | None) -> bool:
    """A note of money above a table says nothing of its column of people or of pieces."""
    is_counted = any("counters" in glossary()["meanings"][name] for name in meanings[-1:])
    return not (is_counted and unit and unit.is_currency)


def _subject(title: str) -> str:
    """What a title above the table says that it measures."""
    text = read_header(re.sub(r"(?i)\(?(?:단위|units?) ?:.*", "", title)).title
    return re.split(r"(?i) by |별 ", text)[0 if text.isascii() else -1][:_LONGEST_GROUP].strip()
