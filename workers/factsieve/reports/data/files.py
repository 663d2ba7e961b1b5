"""Reads the rows of a JSON, CSV or Excel file in the shapes that people keep them."""

import csv
import datetime as dt
import hashlib
import io
import json
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from factsieve.errors import FactsieveError
from factsieve.settings.reports import DataFile

KEY, VALUE = "_key", "_value"
"""The columns of what a JSON object is keyed by, and of a bare value under that key."""

type Row = dict[str, Any]
type IsKey = Callable[[str], bool] | None
"""Whether a header is that of a column of names. Without it, a header is told by its shape."""

_SEPARATORS = ",;\t|"
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_MOST_TITLE_ROWS = 50


class Rows(NamedTuple):
    rows: list[Row]
    version: str = ""
    title: str = ""
    """What stands above the header."""


def read_rows(file: DataFile, is_key: IsKey) -> Rows:
    """The rows of a file. Its version ends in a digest of its content."""
    path = file.path
    try:
        content = path.read_bytes()
    except OSError as error:
        raise FactsieveError(f"cannot read {path}: {error.strerror}") from error
    if path.suffix.lower() in _WORKBOOKS:
        found = _from_grids(path, [_sheet(file, content)], is_key)
    else:
        text = _decoded(file, content)
        content = text.encode()
        is_json = path.suffix.lower() == ".json" or text.lstrip()[:1] in ("{", "[")
        found = _from_json(path, text) if is_json else _from_csv(path, text, is_key)
    if not found.rows:
        raise FactsieveError(f"{path} has no rows")
    digest = hashlib.sha256(content).hexdigest()[:12]
    return found._replace(version=f"{found.version} {digest}".strip())


def _decoded(file: DataFile, content: bytes) -> str:
    try:
        return content.decode(file.encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeError as error:
        raise FactsieveError(
            f"{file.path} is not {file.encoding or 'UTF-8'}: save it as UTF-8, or set the dataset's"
            " `encoding`, which is cp949 for the CSV of Korean Excel"
        ) from error


def _from_json(path: Path, text: str) -> Rows:
    try:
        content = json.loads(text, parse_float=str, parse_int=str, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        raise FactsieveError(f"{path} is not valid JSON: {error}") from error
    version = ""
    if isinstance(content, dict):
        meta = content.pop("_meta", None)
        version = str(meta.get("version", "")) if isinstance(meta, dict) else ""
        content = _unwrapped(content)
    if isinstance(content, dict):
        content = [
            {KEY: key, **row} if isinstance(row, dict) else {KEY: key, VALUE: row}
            for key, row in content.items()
        ]
    if not isinstance(content, list) or not all(isinstance(row, dict) for row in content):
        raise FactsieveError(f"{path} must hold a list of objects, or objects by name or code")
    return Rows(content, version)


def _unwrapped(content: dict[str, Any]) -> Any:
    """The rows inside an envelope such as `{"funds": [...]}`, or the content if it has none."""
    for key, inner in content.items():
        if isinstance(inner, list) and inner and isinstance(inner[0], dict):
            return inner
        if isinstance(inner, dict):
            holds_rows = all(isinstance(row, dict) for row in inner.values())
            if (inner and holds_rows) or key in ("fees", "funds"):
                return inner
    return content


def _sheet(file: DataFile, content: bytes) -> list[list[str]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = book.sheet_names
        if file.sheet not in (None, *names):
            raise FactsieveError(
                f"{file.path} has no sheet {file.sheet!r}: only {', '.join(names)}"
            )
        sheets = (
            book.get_sheet_by_name(name, load_merged_cells=False)
            for name in ([file.sheet] if file.sheet else names)
        )
        filled = [sheet for sheet in sheets if sheet.height]
    except CalamineError as error:
        raise FactsieveError(f"{file.path} is no workbook that can be read: {error}") from error
    if len(filled) > 1:
        choices = ", ".join(sheet.name for sheet in filled)
        raise FactsieveError(f"{file.path} has several sheets: set `sheet` to one of {choices}")
    return [[*map(_as_text, row)] for sheet in filled for row in sheet.to_python()]


def _as_text(cell: object) -> str:
    """A cell as Excel shows it, which is to 15 digits."""
    if isinstance(cell, float):
        return f"{Decimal(f'{cell:.15g}'):f}"
    return cell.isoformat()[:10] if isinstance(cell, dt.date) else str(cell)


def _from_csv(path: Path, text: str, is_key: IsKey) -> Rows:
    def grid(separator: str) -> list[list[str]]:
        lines = io.StringIO(text, newline="")
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))

    try:
        return _from_grids(path, [grid(each) for each in _SEPARATORS if each in text], is_key)
    except csv.Error as error:
        raise FactsieveError(f"{path} is not valid CSV: {error}") from error


def _from_grids(path: Path, grids: list[list[list[str]]], is_key: IsKey) -> Rows:
    """Of the ways to part the cells, the one whose header is widest and stands first."""
    headed = [(at, grid) for grid in grids if (at := _header_row(grid, is_key)) is not None]
    if not headed:
        what = "a column of names" if is_key else "two columns or more"
        raise FactsieveError(f"{path} has no header row with {what}")
    at, grid = max(headed, key=lambda pair: (_filled(pair[1][pair[0]]), -pair[0]))
    title = " ".join(cell.strip() for row in grid[:at] for cell in row if cell.strip())
    return Rows(list(_body(path, grid, at)), title=title)


def _header_row(grid: list[list[str]], is_key: IsKey) -> int | None:
    top = [(at, row) for at, row in enumerate(grid[:_MOST_TITLE_ROWS]) if len(row) > 1]
    if is_key:
        return next((at for at, row in top if any(map(is_key, row))), None)
    widths = Counter(_filled(row) for _, row in top if _filled(row) > 1).most_common(1)
    least = max(widths[0][0] - 1, 2) if widths else 2
    return next((at for at, row in top if _filled(row) >= least), None)


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _body(path: Path, grid: list[list[str]], at: int) -> Iterator[Row]:
    header = [cell.strip() or f"column {number}" for number, cell in enumerate(grid[at], 1)]
    header = [
        f"{title} " if title in header[:place] else title for place, title in enumerate(header)
    ]
    for line, row in enumerate(grid[at + 1 :], at + 2):
        if _filled(row[len(header) :]):
            raise FactsieveError(
                f"{path} has more cells on line {line} than in its header:"
                " put quotes around a value that holds the separator"
            )
        if _filled(row) > 1 and row != grid[at]:  # A row of one cell is a note beneath the table.
            yield dict(zip(header, row, strict=False))
