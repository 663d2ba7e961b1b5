"""Reads the rows of a JSON or CSV file in the shapes that people keep them."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from factsieve.errors import FactsieveError

KEY, VALUE = "_key", "_value"
"""The columns of what a JSON object is keyed by, and of a bare value under that key."""

_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 50


class Rows(NamedTuple):
    rows: list[dict[str, Any]]
    version: str = ""


def read_rows(path: Path, text: str, is_name_column: Callable[[str], bool]) -> Rows:
    """The rows of a file's text. A CSV's header is its first row with a column of names."""
    if path.suffix.lower() == ".json" or text.lstrip()[:1] in ("{", "["):
        return _from_json(path, text)
    try:
        return Rows(list(_from_csv(path, text, is_name_column)))
    except csv.Error as error:
        raise FactsieveError(f"{path} is not valid CSV: {error}") from error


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


def _from_csv(
    path: Path, text: str, is_name_column: Callable[[str], bool]
) -> Iterator[dict[str, str]]:
    for separator in _SEPARATORS:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        for _, header in zip(range(_MOST_TITLE_ROWS), reader, strict=False):
            if len(header) > 1 and any(map(is_name_column, header)):
                for row in reader:
                    if any(map(str.strip, row[len(header) :])):
                        raise FactsieveError(
                            f"{path} has more cells on line {reader.line_num} than in its header:"
                            f" put quotes around a value that holds {separator!r}"
                        )
                    # A row of one cell is a note beneath the table.
                    if sum(bool(cell.strip()) for cell in row) > 1 and row != header:
                        yield dict(zip(header, row, strict=False))
                return
    raise FactsieveError(f"{path} has no header row with a column of names")
