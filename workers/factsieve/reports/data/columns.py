"""Tells what a data file's headers mean, and turns its rows into records."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from factsieve.errors import FactsieveError
from factsieve.packaged import packaged
from factsieve.reports.data.files import KEY, VALUE
from factsieve.reports.data.profile import FieldProfile, Profile
from factsieve.reports.data.records import Cell, Column, Key, Record
from factsieve.reports.periods import find_periods
from factsieve.settings.reports import DataFile
from factsieve.text.fold import fold
from factsieve.text.quantities import find_quantities, parse_number, parse_quantity
from factsieve.text.units import currency_prefixes

_NOTE = re.compile(r"[(\[]([^()\[\]]*)[)\]]\s*$")
_PLAIN = re.compile(r"-?[0-9]{1,24}(?:\.[0-9]{1,24})?")


def is_among(header: str, names: Iterable[str]) -> bool:
    return _spelt(header) in map(_spelt, names)


class Layout:
    """The meaning of one file's columns."""

    def __init__(self, headers: list[str], profile: Profile, file: DataFile, role: str) -> None:
        self._path: Path = file.path
        self._code = re.compile(profile.code or "(?!)", re.IGNORECASE)
        self._names, self._codes, self._makers = (
            [header for header in headers if is_among(header, names)]
            for names in (profile.name_columns, profile.code_columns, profile.maker_columns)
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

    def record(self, row: dict[str, Any]) -> Record | None:
        """The row's record, unless the row names nothing."""
        name, code = _first(row, self._names), _first(row, self._codes)
        if key := _first(row, [KEY]):
            is_code = name or self._code.fullmatch(key)
            name, code = (name, code or key) if is_code else (key, code)
        if not name and not code:
            return None
        record = Record([name] if name else [], "" if code == name else code.upper())
        record.maker = _first(row, self._makers)
        for header, (field, column) in self.columns.items():
            if (raw := row.get(header)) and (value := self._number(raw, header, name)) is not None:
                record.cells.setdefault(field, []).append(Cell(value, column))
        return record

    def _number(self, raw: Any, header: str, name: str) -> Decimal | None:
        text = str(raw).strip()
        if _PLAIN.fullmatch(text):
            return Decimal(text)
        if fold(text).text.lower() in packaged("reports/wording.yaml")["empty"]:
            return None
        value = parse_number(_NOTE.sub("", text) or f"-{text[1:-1]}")
        if value is None:
            raise FactsieveError(f"{self._path}: {header} of {name} is {text[:40]!r}, not a number")
        return value


def _first(row: dict[str, Any], headers: list[str]) -> str:
    for header in headers:
        if text := str(row.get(header) or "").strip():
            return fold(text).text
    return ""


def _spelt(header: str) -> str:
    return re.sub(r"[\W_]", "", fold(header).text.lower())


def _meanings(header: str, profile: Profile, role: str) -> Iterator[tuple[Key, FieldProfile]]:
    spellings = {_spelt(header), _spelt(_NOTE.sub("", fold(header).text))}
    for name, field in profile.fields.items():
        if header == VALUE and field.file == role == "fees":
            yield Key(name), field
        for column in field.columns:
            before, periodic, after = map(_spelt, column.partition("{period}"))
            for spelt in spellings:
                if not periodic and spelt == before:
                    yield Key(name), field
                elif periodic and spelt.startswith(before) and spelt.endswith(after):
                    middle = spelt.removeprefix(before).removesuffix(after)
                    for period in find_periods(middle, 0, len(middle)):
                        if period.end - period.start == len(middle):
                            yield Key(name, period.kind), field


def _scale(header: str, field: FieldProfile, file: DataFile) -> Decimal | None:
    """What one stored unit is worth: as the header says, or else as the settings do."""
    note = _NOTE.search(fold(header).text)
    unit = unit_in(note[1]) if note and field.unit != "%" else None
    return unit or (file.net_assets_unit if field.scaled else Decimal(1))


def unit_in(note: str) -> Decimal | None:
    """The amount that a note such as "억원" or "KRW bn" makes of a 1 beneath it."""
    words = re.sub(r"^([₩$€£¥])", r"\1 ", note).split()
    words = [word.upper() if word.upper() in currency_prefixes() else word for word in words]
    for at in range(len(words) + 1):
        text = " ".join([*words[:at], "1", *words[at:]])
        quantity = parse_quantity(text) or parse_quantity(text.replace(" ", ""))
        if quantity and (quantity.scale > 1 or quantity.dimension.startswith("money")):
            return quantity.value
    amounts = [q for q in find_quantities(note, spelled=False) if q.dimension.startswith("money")]
    return amounts[0].value if amounts else None
